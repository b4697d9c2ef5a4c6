"""A turn on the record, and the draft that a seat hands in to become one."""

from dataclasses import dataclass
from typing import Literal

from court_engine.hearing.moves import Fault, Move
from moot_base.frozen import Frozen

Seat = Literal["judge", "clerk", "witness", "user", "assistant", "opponent", "reviewer"]
BrainName = Literal["human", "rules", "model"]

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
    note: str = ""
    source: str | None = None

    @property
    def of_law(self) -> bool:
        return self.kind not in {"exhibit", "testimony", "quotation", "hypothetical"}


class Turn(Frozen):
    index: int
    seat: Seat
    side: str | None = None
    speaker: str
    stage: str
    task: str
    text: str
    brain: BrainName
    fallback: str | None = None
    """Why the rules brain took a turn that was a model's."""
    moves: tuple[Move, ...] = ()
    faults: tuple[Fault, ...] = ()
    citations: tuple[CitationNote, ...] = ()


@dataclass(frozen=True, slots=True)
class Draft:
    """What either brain, or a person, proposes to say. With no text it lets the moment pass in silence."""

    text: str = ""
    moves: tuple[Move, ...] = ()
    brain: BrainName = "rules"
    notes: tuple[str, ...] = ()
    """Private: they go to this seat's own memory."""
    judge: str | None = None
    """Which member of the bench speaks, if not the one who presides."""
    fallback: str | None = None
    faults: tuple[Fault, ...] = ()
    citations: tuple[CitationNote, ...] = ()
