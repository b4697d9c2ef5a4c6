"""A citation as it was read, before any source is asked."""

from dataclasses import dataclass, field
from enum import IntEnum

from tools_gateway.us.places import Page, Place, PublicLaw


class Tie(IntEnum):
    """How surely a text attributes some words to an authority."""

    POSSIBLE = 0
    """They stand near it, and may as well be a witness's or the writer's. """
    INFERRED = 1
    """The attribution is our inference, so that failing to find the words contradicts nothing."""
    FIRM = 2


@dataclass(frozen=True)
class Claim:
    """Words that a text attributes to an authority: a quotation, or what the authority is about."""

    words: str
    tie: Tie = Tie.FIRM
    lead: str = field(default="", compare=False)
    """The writer's own words before a quotation, in its sentence."""


@dataclass
class Reference:
    kind: str
    start: int
    end: int
    target: Place | Page | PublicLaw | None = None
    label: str | None = None
    """How to write a reference that has no target."""
    unknown_reporter: str | None = None
    """What follows a case's name in the shape of a citation, but names no reporter that exists: `F.5th`."""
    range_to: str | None = None
    siblings: list[tuple[str, ...]] = field(default_factory=list)
    """Further subsections of the same section: the (b) of `§ 362(a), (b)`."""
    plaintiff: str | None = None
    defendant: str | None = None
    year: int | None = None
    """The year of a decision, or of the edition of a code."""
    court: str | None = None
    pin: int | None = None
    more_pins: list[int] = field(default_factory=list)
    """The end of a range, and any further pages."""
    paged: bool = False
    """A short form that gives a page, even a database's, and so is not of a statute."""
    short: bool = False
    """A short form, which leans on another citation for its target."""
    inferred: bool = False
    """The target is our guess, so a source that disagrees contradicts the guess and not the writer."""
    of_another_law: bool = False
    """The text says what it is a part of, and that is not federal law."""
    history: bool = False
    """A later step of the case before it (`cert. denied`, `aff'd`), whose caption may differ."""
    section: str | None = None
    """The section of a public law."""
    law: PublicLaw | None = None
    """For a page of the Statutes at Large, the public law that it is given as the place of."""
    parallel: bool = False
    """The case before it, in another reporter."""
    listed: bool = False
    """It continues the list of sections before it."""
    in_passing: bool = False
    """Named in a sentence or inside a quotation, not cited: `id.` does not point at it."""
    remarks: str = ""
    """The parentheticals that follow."""
    tail: int = 0
    """Where those parentheticals end."""
    quotations: list[Claim] = field(default_factory=list)
    subject: Claim | None = None
    statement: Claim | None = None
    """What a sentence says that a provision provides."""
    described: bool = False
    """The text says what the case held, which no comparison of words can confirm."""

    @property
    def normalized(self) -> str | None:
        return str(self.target) if self.target else self.label

    @property
    def pages(self) -> list[int]:
        return [self.pin, *self.more_pins] if self.pin else []

    @property
    def name(self) -> str | None:
        return f"{self.plaintiff} v. {self.defendant}" if self.defendant else self.plaintiff
