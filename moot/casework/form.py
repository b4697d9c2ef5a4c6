"""The guided form: what a user confirms so that a template and their papers become a case."""

from datetime import date
from typing import Annotated

from pydantic import Field, StringConstraints

from court_engine.case.model import EvidenceKind, Location
from moot.casework.roles import Role
from projections.readable import Readable

LONGEST_TEXT = 20_000
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)]


class FormParty(Readable):
    name: Name = ""
    details: Prose = ""
    pleading: Prose = ""
    """What it asks for and why. Every seat sees this."""


class FormClaim(Readable):
    id: Name
    """One of the template's claims or defences."""
    amount: Annotated[float, Field(gt=0, lt=1e15)] | None = None
    source: Location | None = None


class FormQuestion(Readable):
    text: Prose
    appellant_says_yes: bool = True


class FormExhibit(Readable):
    include: bool = True
    label: Name = ""
    title: Name
    side: Role
    kind: EvidenceKind = "document"
    text: Prose = ""
    purpose: Prose = ""
    proves: Annotated[list[Name], Field(max_length=50)] = []
    """The elements on which it helps its side."""
    exchanged: bool = False
    """The other side has already seen it."""
    source: Location | None = None


class FormWitness(Readable):
    include: bool = True
    name: Name
    role: Name = ""
    side: Role
    statement: Prose
    """Both counsel see this."""
    source: Location | None = None


class Form(Readable):
    """`first` is the side that brought the case."""

    template: Name
    side: Role = "first"
    """The user's."""
    title: Name = ""
    court: Name = ""
    docket: Name = ""
    event_date: date | None = None
    first: FormParty = FormParty()
    second: FormParty = FormParty()
    facts: Prose = ""
    """A neutral account of the facts, if the papers give one. Every seat sees this."""
    questions: Annotated[list[FormQuestion], Field(max_length=6)] = []
    """On appeal, the questions presented."""
    claims: Annotated[list[FormClaim], Field(max_length=50)] = []
    """The claims and defences that are raised."""
    admitted: Annotated[list[Name], Field(max_length=50)] = []
    """Elements that are not in dispute."""
    main_issue: Name | None = None
    """The element on which the hearing is to turn. Left out, it is the one that the papers contest most."""
    exhibits: Annotated[list[FormExhibit], Field(max_length=200)] = []
    witnesses: Annotated[list[FormWitness], Field(max_length=30)] = []
    notes: Prose = ""
    """For the user's own brief alone."""


class Quotation(Readable):
    text: str
    source: Location | None = None


class Inconsistency(Readable):
    """Two passages that seem not to agree. It becomes an argument for the side that it helps."""

    helps: Role
    one: Quotation
    other: Quotation


class Suggestions(Readable):
    form: Form
    """Filled in as far as the papers allow. What every seat will see comes from public papers alone."""
    matters: list[str]
    """The titles of the cases in the papers, if they hold more than one."""
    inconsistencies: list[Inconsistency]
    missing: list[str]
