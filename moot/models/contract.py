"""The contract between the runner and a brain, and the rules brain's side of it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from court_engine.actors.rules import rules_turn
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView, SeatView, WitnessView
from court_engine.language.meaning import Meaning
from court_engine.language.testimony.faithfulness import Fault
from moot_base.errors import MootError, Refusal
from projections.advice import advise
from tools_gateway.gateway import Handle

Progress = Callable[[str], None]
"""Told what a seat is doing: `preparing`, `thinking`, `researching`, `checking`, or `waiting` out a rate limit."""


class UnusableReplyError(MootError):
    """The brain gave nothing that could be used. The message is fit to show to the user and to the model."""

    status = 502


class UnreachableError(UnusableReplyError):
    """The model did not answer at all, so that asking again at once is pointless."""


class BusyError(UnreachableError):
    """A rate limit or an overload: the same request may succeed after a wait, which the provider may have named."""

    def __init__(self, why: str, after: float | None = None) -> None:
        super().__init__(why)
        self.after = after


class TooLongError(UnreachableError):
    """The prompt does not fit the model's context."""


class UnfaithfulError(Refusal):
    """A witness's answer says what their papers do not."""

    def __init__(self, fault: Fault) -> None:
        super().__init__("unfaithful", why=fault.why)
        self.fault = fault


@dataclass(frozen=True)
class Seated:
    """All that a brain is given: one seat's view, the gateway bound to that seat, and a source of Meaning."""

    view: SeatView
    gateway: Handle
    progress: Progress
    meaning: Meaning
    hear: Callable[[str], None] | None = None
    """Told a model's reply as it is written, where someone may be waiting to hear the speech in it."""


@dataclass(frozen=True)
class Rejection:
    """Why an attempt at a turn was not accepted. It is for the seat alone."""

    why: str
    speech: str | None = None
    """None if the reply could not even be read."""
    fault: Fault | None = None
    """For a witness, with the stance and the passages that the next answer is to have."""
    out_of_order: bool = False
    """The court would not have allowed it."""


class RulesBrain:
    """Whatever reads a person's words may run the local models, and so is kept off the event loop."""

    async def take_turn(self, seated: Seated) -> Draft:
        view = seated.view
        if isinstance(view, WitnessView) and not view.record.sitting.asked[-1].prepared:
            return await asyncio.to_thread(rules_turn, view, seated.meaning)
        return rules_turn(view, seated.meaning)

    async def advise(self, seated: Seated, question: str) -> Draft:
        assert isinstance(seated.view, CounselView)
        return Draft(await asyncio.to_thread(advise, seated.view, seated.meaning, question))
