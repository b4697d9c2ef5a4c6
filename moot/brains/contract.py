"""The contract between the runner and a brain, and the rules brain's side of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from court_engine.actors.rules import rules_turn
from court_engine.reading.matching import Tokenise
from court_engine.turns import Draft
from court_engine.view import CounselView, SeatView
from projections.advice import advise
from tools_gateway.gateway import Handle

Progress = Callable[[str], None]
"""Told what a seat is doing: `thinking`, `researching` or `checking`."""


class UnusableReplyError(Exception):
    """The brain gave nothing that could be used. The message is fit to show to the user and to the model."""


class UnreachableError(UnusableReplyError):
    """The model did not answer at all, so that asking again at once is pointless."""


class NeedsAttentionError(Exception):
    """Only the user can put this right, as with a wrong key. The hearing pauses and says so."""


@dataclass(frozen=True)
class Seated:
    """All that a brain is given: one seat's view, and the gateway bound to that seat."""

    view: SeatView
    gateway: Handle
    progress: Progress


class Brain(Protocol):
    async def take_turn(self, seated: Seated, refusals: Sequence[str]) -> Draft:
        """`refusals` says why each earlier attempt at this turn was not accepted."""

    async def advise(self, seated: Seated, question: str) -> Draft: ...

    async def comment(self, seated: Seated) -> Draft:
        """The reviewer's judgement of the advocacy. It quotes only what was said."""


class RulesBrain:
    def __init__(self, tokenise: Tokenise) -> None:
        self._tokenise = tokenise

    async def take_turn(self, seated: Seated, refusals: Sequence[str] = ()) -> Draft:
        return rules_turn(seated.view, self._tokenise)

    async def advise(self, seated: Seated, question: str) -> Draft:
        assert isinstance(seated.view, CounselView)
        return Draft(advise(seated.view, self._tokenise, question))
