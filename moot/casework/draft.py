"""A case as it is drafted and checked: each item with its passage. It may be unfinished, as a case may not."""

from collections.abc import Iterable
from datetime import date
from itertools import count
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from court_engine.case.model import Authority, EvidenceKind, JudgmentBelow, Location, PartyRole
from projections.readable import Readable

LONGEST_TEXT = 200_000
Key = Annotated[str, StringConstraints(max_length=64)]
Keys = Annotated[list[Key], Field(max_length=1000)]
Line = Annotated[str, StringConstraints(max_length=4000)]
Prose = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
Part = Literal["party", "claim", "element", "sum", "stipulation", "witness", "exhibit", "paper", "decision"]


class Item(Readable):
    id: Key = ""
    source: Location | None = None
    """Where its passage begins."""
    guess: bool = False
    """The papers do not say all of this outright, and nobody has confirmed it."""


class DraftParty(Item):
    name: Line = ""
    role: PartyRole
    aliases: list[Line] = []
    details: Prose = ""
    counsel: Line = ""
    pleading: Prose = ""
    """What it alleges. Every seat sees this."""


class DraftElement(Item):
    statement: Line = ""
    burden: Key = ""
    """The party that must prove it; whoever brings its claim, if left out."""
    admitted: bool = False
    law: Keys = []


class DraftClaim(Item):
    kind: Literal["claim", "defence", "sentence"] = "claim"
    """A counterclaim is a `claim` by a defendant. A `sentence` is a plea about the sentence alone."""
    title: Line = ""
    by: Key = ""
    against: Keys = []
    amount: Annotated[float, Field(ge=0, lt=1e15)] | None = None
    """What a claim asks for, or what a defence takes off. A defence with none defeats the whole claim."""
    percent: Annotated[float, Field(gt=0, lt=100)] | None = None
    """For a defence, the claimant's own share of the fault, which it takes off in place of a sum."""
    elements: Keys = []
    needs: Literal["all", "any"] = "all"
    defeats: Keys = []
    requires: Keys = []
    secondary: bool = False
    alternative_to: Key | None = None
    order: Line = ""
    law: Keys = []


class DraftFact(Item):
    kind: Literal["stipulation", "admission", "record"] = "stipulation"
    """Agreed by the parties, admitted in an answer, or found by the court below."""
    text: Prose = ""


class Evidence(Item):
    party: Key = ""
    include: bool = True
    """What is found in a private paper is left out until its owner, seeing the words, includes it."""


class DraftExhibit(Evidence):
    label: Line = ""
    title: Line = ""
    kind: EvidenceKind = "document"
    text: Prose = ""
    purpose: Prose = ""
    described: bool = False
    """The papers do not hold it, so its text is what a party says of it."""


class DraftWitness(Evidence):
    name: Line = ""
    role: Line = ""
    statement: list[Prose] = []
    """One entry for each of the witness's own paragraphs. Both counsel see it."""


class Unplaced(Readable):
    """Something in the papers that is not in the case."""

    part: Part
    text: Line
    source: Location | None = None


class Stretch(Readable):
    first: Location
    last: Location | None
    """The first line after it; None if it runs to the end of its file."""


class CaseDraft(Readable):
    procedure: Line
    side: Key = ""
    """The user's party."""
    by: Literal["form", "model"] = "form"
    title: Line = ""
    court: Line = ""
    docket: Line = ""
    cause: Line = ""
    event_date: date | None = None
    summary: Prose = ""
    below: JudgmentBelow | None = None
    parties: Annotated[list[DraftParty], Field(max_length=100)] = []
    claims: Annotated[list[DraftClaim], Field(max_length=1000)] = []
    elements: Annotated[list[DraftElement], Field(max_length=5000)] = []
    agreed: Annotated[list[DraftFact], Field(max_length=5000)] = []
    exhibits: Annotated[list[DraftExhibit], Field(max_length=5000)] = []
    witnesses: Annotated[list[DraftWitness], Field(max_length=2000)] = []
    authorities: list[Authority] = []
    unplaced: list[Unplaced] = []
    withheld: list[Stretch] = []
    """The court's own decision of the case, which no seat is given."""
    doubts: list[Line] = []
    """A model's, as it gave them."""
    notes: Prose = ""
    """For the user's own brief alone."""
    papers: Keys = []
    """The public papers that it was read from."""
    matters: list[Line] = []
    """The titles of the cases in those papers, if they hold more than one."""
    matter: int = 1
    revision: Key | None = None
    """Of the stored draft that this one changes."""

    def party(self, name: str) -> DraftParty | None:
        return next((each for each in self.parties if each.id == name), None)


def free_id(stem: str, items: Iterable[Item]) -> str:
    taken = {each.id for each in items}
    return next(name for number in count(1) if (name := f"{stem}-{number}") not in taken)
