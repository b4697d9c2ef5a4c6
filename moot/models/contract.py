"""The contract between the runner and a brain, and the rules brain's side of it."""

from collections.abc import Callable
from dataclasses import dataclass

from court_engine.actors.rules import rules_turn
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView, SeatView
from court_engine.language.matching import Tokenise
from projections.advice import advise
from tools_gateway.gateway import Handle

Progress = Callable[[str], None]
"""Told what a seat is doing: `thinking`, `researching`, `checking`, or `waiting` out a rate limit."""


class UnusableReplyError(Exception):
    """The brain gave nothing that could be used. The message is fit to show to the user and to the model."""


class UnreachableError(UnusableReplyError):
    """The model did not answer at all, so that asking again at once is pointless."""


class RateLimitedError(UnreachableError):
    def __init__(self, after: float | None = None) -> None:
        super().__init__("The provider's rate limit was reached.")
        self.after = after


class TooLongError(UnreachableError):
    """The prompt does not fit the model's context."""


class NeedsAttentionError(Exception):
    """Only the user can put this right, as with a wrong key. The hearing pauses and says so."""


@dataclass(frozen=True)
class Seated:
    """All that a brain is given: one seat's view, and the gateway bound to that seat."""

    view: SeatView
    gateway: Handle
    progress: Progress


@dataclass(frozen=True)
class Rejection:
    """Why an attempt at a turn was not accepted. It is for the seat alone."""

    why: str
    speech: str | None = None
    """None if the reply could not even be read."""


class RulesBrain:
    def __init__(self, tokenise: Tokenise) -> None:
        self._tokenise = tokenise

    async def take_turn(self, seated: Seated) -> Draft:
        return rules_turn(seated.view, self._tokenise)

    async def advise(self, seated: Seated, question: str) -> Draft:
        assert isinstance(seated.view, CounselView)
        return Draft(advise(seated.view, self._tokenise, question))
