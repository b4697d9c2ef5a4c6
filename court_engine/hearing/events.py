"""Everything that is stored. A topic is a promise: it outlives any renaming of its class.

A hearing has one stream of its own, for what no rollback can touch, and one stream for each branch.
"""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from court_engine.case.model import Case
from court_engine.case.passages import Passage
from court_engine.case.preparation import Source
from court_engine.hearing.floor import Floor
from court_engine.hearing.participants import Participant, Player
from court_engine.hearing.preparation import Plan, Preparation
from court_engine.hearing.turns import CitationNote, Turn
from court_engine.procedure.model import Procedure
from court_engine.procedure.rounds import Round
from court_engine.proof.findings import Ruling
from court_engine.proof.weights import WeighedBearing
from moot_base.frozen import Frozen
from moot_base.messages import Message

Difficulty = Literal["easy", "standard", "hard"]
LOCAL = "local"
"""The owner of everything where there are no accounts, and the id of the first account."""
EVENTS: dict[str, "type[Event]"] = {}


class Event(Frozen):
    """Any subclass that names a topic can be stored, wherever it is defined."""

    topic: ClassVar[str]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "topic" in vars(cls):
            EVENTS[cls.topic] = cls


class Setup(Frozen):
    """How the hearing is to be played."""

    people: Annotated[tuple[Participant, ...], Field(min_length=1)]
    """The seats that people hold. The first is the owner's, and Moot plays every seat that is not listed."""
    notes: str = ""
    """Joins the owner's private brief."""
    difficulty: Difficulty = "standard"
    start_at: str | None = None
    """The assistant speaks for counsel until this stage."""
    drill: str | None = None
    minutes: float | None = None
    witness: str | None = None
    """The assistant speaks until counsel may question this witness."""
    objections: bool = True
    """Whether the counsel that Moot plays object to questions."""
    round: Round | None = None
    """The rules of the competition that it is played under."""

    @staticmethod
    def arguing(*sides: str, **choices: Any) -> "Setup":
        """For one person, as counsel for these parties."""
        people = tuple(Participant(role="counsel", party=side, player="human") for side in dict.fromkeys(sides))
        return Setup(people=people, **choices)

    @staticmethod
    def testifying(witness: str, **choices: Any) -> "Setup":
        """For one person, as this witness. Moot plays every counsel, and calls them."""
        return Setup(people=(Participant(role="witness", witness=witness, player="human"),), witness=witness, **choices)

    @staticmethod
    def presiding(**choices: Any) -> "Setup":
        """For one person, as the judge."""
        return Setup(people=(Participant(role="judge", player="human"),), **choices)

    @property
    def side(self) -> str:
        """The party that the owner acts for or, of several, the first. It is empty for a witness or a judge."""
        return self.people[0].party or ""

    @property
    def sides(self) -> tuple[str, ...]:
        """Every party that the owner acts for."""
        return tuple(each.party for each in self.people if each.party and each.account is None)


class HearingOpened(Event):
    """Pins the case and its procedure, so that editing either never changes a hearing that has begun."""

    topic = "hearing_opened.v2"
    case: Case
    procedure: Procedure
    setup: Setup
    owner: str = LOCAL
    sealed: bool = False
    """The case is another author's, so the owner may not take the hearing away whole."""
    upcast: bool = False
    """It was opened in format 1, whose turns keep the weights that they had then."""


class CurtainLifted(Event):
    """The user has seen what the other side holds."""

    topic = "curtain_lifted.v1"
    reason: str


class BranchRenamed(Event):
    topic = "branch_renamed.v1"
    branch: str
    name: str


class ReviewWritten(Event):
    """A report on one branch as it stood at one cursor. It reaches no actor."""

    topic = "review_written.v1"
    branch: str
    cursor: str
    report: dict[str, Any]
    reader: str | None = None
    """The guest and seat that it was written for, if not the owner."""


class ModelCalled(Event):
    """What one call cost. It is in the hearing's own stream, so no rollback refunds it, and it reaches no actor."""

    topic = "model_called.v1"
    input_tokens: int
    output_tokens: int
    cost: float | None = None


class HearingErased(Event):
    """All that is left of a deleted hearing. It tells other processes to forget it too."""

    topic = "hearing_erased.v1"
    hearing: str


class ContinuedFrom(Event):
    """First in a stream it is a fork; later in one, a rollback. Version 0 stands for the start of the hearing."""

    topic = "continued_from.v1"
    stream: str
    version: int
    undoes: bool = False
    """It restores what the last rollback set aside."""


class BranchOpened(Event):
    topic = "branch_opened.v1"
    hearing: str
    seed: int
    auto: bool = False
    name: str | None = None
    parent: str | None = None
    keep: int = 0


class Prepared(Event):
    """The papers were read for their bearing on the elements, and each counsel prepared. A later one replaces it."""

    topic = "prepared.v1"
    reader: Source
    passages: tuple[Passage, ...]
    bearings: tuple[WeighedBearing, ...]
    plans: dict[str, Plan]
    amendments: int = 0
    """How many that add an element had been made."""

    @cached_property
    def preparation(self) -> Preparation:
        return Preparation(
            self.reader, {each.id: each for each in self.passages}, self.bearings, self.plans, self.amendments
        )


class TurnTaken(Event):
    """Carries the turn's effects and the floor that followed, so that replay never applies a rule again."""

    topic = "turn_taken.v2"
    turn: Turn
    floor: Floor
    ruling: Ruling | None = None


class FloorYielded(Event):
    """A seat let its moment pass in silence."""

    topic = "floor_yielded.v2"
    by: Participant
    floor: Floor


class HearingCutShort(Event):
    topic = "hearing_cut_short.v1"
    floor: Floor


class NoteMade(Event):
    """A private memory."""

    topic = "note_made.v2"
    owner: str
    """A participant's `seat`."""
    text: str


class AdviceGiven(Event):
    """Private between one person and their assistant."""

    topic = "advice_given.v2"
    party: str
    account: str | None = None
    """The guest who asked, if not the owner."""
    after: int
    """How many turns were on the record."""
    question: str
    text: str
    brain: Player
    fallback: Message | None = None
    citations: tuple[CitationNote, ...] = ()


class HearingPaused(Event):
    topic = "hearing_paused.v2"
    reason: Message


class HearingResumed(Event):
    topic = "hearing_resumed.v1"
