"""The papers as they were read for one hearing, and what each counsel made ready from them."""

from dataclasses import dataclass
from functools import cached_property

from court_engine.case.model import Argument
from court_engine.case.papers import received_as
from court_engine.case.passages import Passage
from court_engine.case.preparation import PlannedQuestion, Source
from court_engine.proof.weights import Bearings, WeighedBearing
from moot_base.frozen import Frozen


class Tie(Argument):
    """An argument that counsel has prepared by tying one passage to one element."""

    id: str
    evidence: tuple[str, ...]


class Plan(Frozen):
    """One counsel's, made from the papers that they hold and no others."""

    questions: tuple[PlannedQuestion, ...] = ()
    arguments: tuple[Tie, ...] = ()


@dataclass(frozen=True, eq=False)
class Preparation:
    """No seat is handed this. A bearing joins the ledger when its passage comes into evidence."""

    reader: Source | None
    """None until the papers have been read."""
    passages: dict[str, Passage]
    weighed: tuple[WeighedBearing, ...]
    plans: dict[str, Plan]
    amendments: int = 0

    @cached_property
    def bearings(self) -> Bearings:
        found: dict[str, tuple[WeighedBearing, ...]] = {}
        for each in self.weighed:
            found[received_as(each.passage)] = (*found.get(received_as(each.passage), ()), each)
        return found

    @cached_property
    def corrections(self) -> tuple[WeighedBearing, ...]:
        """The bearings whose direction is the user's."""
        return tuple(each for each in self.weighed if each.as_read)

    @cached_property
    def arguments(self) -> dict[str, Argument]:
        return {argument.id: argument for plan in self.plans.values() for argument in plan.arguments}
