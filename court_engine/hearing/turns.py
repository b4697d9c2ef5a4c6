"""A turn on the record, and the draft that a seat hands in to become one."""

from dataclasses import dataclass
from typing import Literal

from court_engine.case.preparation import Source
from court_engine.hearing.delivery import Delivery
from court_engine.hearing.moves import Fault, Move
from court_engine.hearing.participants import Participant, Player
from court_engine.proof.effects import Effect
from moot_base.frozen import Frozen
from moot_base.messages import NOTHING, Message

Audience = Literal["open_court", "sidebar"]
"""A jury does not hear a sidebar."""

Support = Literal["supported", "contradicted", "unsupported", "none"]
"""`none` is for law, rhetoric and requests, which state no fact."""

MAX_SPEECH = 12_000
"""Characters in one turn of a person's speech: about a quarter of an hour of English."""


class CitationNote(Frozen):
    """The output check's verdict on one citation in a text."""

    text: str
    span: tuple[int, int]
    kind: str
    normalized: str | None
    verdict: Literal["OK", "MISMATCH", "NOT_FOUND", "UNVERIFIED"]
    flags: tuple[str, ...] = ()
    note: Message = NOTHING
    source: Message | None = None

    @property
    def of_law(self) -> bool:
        return self.kind not in {"exhibit", "testimony", "quotation", "hypothetical"}


class Statement(Frozen):
    """One sentence of a speech, checked against the record as it then stood."""

    words: str
    support: Support
    sources: tuple[str, ...] = ()
    """The evidence that bears it out, or that contradicts it."""

    @property
    def doubtful(self) -> bool:
        return self.support in ("contradicted", "unsupported")


class Turn(Frozen):
    index: int
    author: Participant
    speaker: str
    """The author as the record labels them."""
    audience: Audience = "open_court"
    stage: str
    task: str
    text: str
    seconds: int = 0
    """How long it took to say."""
    delivery: Delivery | None = None
    reader: Source | None = None
    """What read the words that it depends on: a person's own, or the question that a witness answers."""
    fallback: Message | None = None
    """Why the rules brain took a turn that was a model's."""
    moves: tuple[Move, ...] = ()
    effects: tuple[Effect, ...] = ()
    statements: tuple[Statement, ...] = ()
    faults: tuple[Fault, ...] = ()
    citations: tuple[CitationNote, ...] = ()
    introduces: str | None = None
    """The name by which counsel has introduced themselves in it."""

    @property
    def side(self) -> str | None:
        return self.author.party

    @property
    def only_moves_the_court(self) -> bool:
        return bool(self.moves) and all(move.kind == "motion" for move in self.moves)

    @property
    def brain(self) -> Player:
        return self.author.player


@dataclass(frozen=True, slots=True)
class Draft:
    """What either brain, or a person, proposes to say. With no text it lets the moment pass in silence."""

    text: str = ""
    moves: tuple[Move, ...] = ()
    brain: Player = "rules"
    notes: tuple[str, ...] = ()
    """Private: they go to this seat's own memory."""
    judge: str | None = None
    """Which member of the bench speaks, if not the one who presides."""
    delivery: Delivery | None = None
    reader: Source | None = None
    fallback: Message | None = None
    statements: tuple[Statement, ...] = ()
    faults: tuple[Fault, ...] = ()
    citations: tuple[CitationNote, ...] = ()
    introduces: str | None = None
