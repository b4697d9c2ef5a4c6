"""Causes of action as data: their elements, burdens, standards, and the usual defences and challenges."""

from functools import cache, partial
from typing import Any, Literal

from court_engine.case.model import Authority, Claim, Defect, Element, EvidenceKind
from court_engine.procedure.loading import shipped
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import fill
from court_engine.procedure.translation import translated
from moot.case_library import SCENARIOS, data_files, read_text
from moot.casework.roles import Role, called
from moot_base.datafile import Document, suggestion
from moot_base.errors import Refusal
from moot_base.fields import Id, Ids, Text, Texts
from moot_base.frozen import Frozen
from moot_base.messages import joined, message
from projections.readable import Readable

_PARTS = ("claims", "elements", "authorities", "challenges")


class StockPoint(Frozen):
    """An argument that is open in any case of this kind. It asserts no fact."""

    title: Text
    speech: Text
    cues: Texts = ()


class TemplateElement(Element):
    """Its wording may hold `{first}` and `{second}`, the parties, and `{sum}`, the amount of its claim."""

    burden: Role
    usual: bool = False
    """Where such a case usually turns, if the papers do not tell."""
    presumed: bool = False
    """Seldom disputed, so it is suggested as admitted unless a paper speaks against it."""
    topic: Text | None = None
    """What a witness would be asked about."""
    shown_by: Text | None = None
    """The evidence that usually proves it."""
    helps: Texts = ()
    """Words in a paper that tend to show that it is so."""
    hurts: Texts = ()
    """Words that tend to show that it is not."""
    pro: tuple[StockPoint, ...] = ()
    con: tuple[StockPoint, ...] = ()


class TemplateClaim(Claim):
    by: Role
    against: Ids = ()
    """In a template, the claims that this defence defeats."""
    cues: Texts = ()
    """Words by which a pleading raises it. With none, it is always suggested."""
    money: Literal["none", "optional", "required"] = "none"
    """Whether it has an amount: what a claim asks for, or what a defence takes off."""
    reduces: bool = False
    """It is a plea to reduce a sum, which the papers give as what should be left."""


class Challenge(Defect):
    """A usual objection to an exhibit of these kinds that is described with one of `cues` and none of `unless`."""

    kinds: tuple[EvidenceKind, ...] = ()
    cues: Texts = ()
    unless: Texts = ()


class Template(Frozen):
    format: Literal["moot-template/1"]
    id: Id
    title: Text
    procedure: Id
    cause: Text
    cues: Texts = ()
    """Words that tell papers of this kind. A template with none is the one to fall back on."""
    unless: Texts = ()
    """Words that tell papers which only look like this kind."""
    include: Ids = ()
    """Files beside this one whose claims, elements, authorities and challenges are added."""
    note: Text | None = None
    """What the user should know of its limits."""
    claims: tuple[TemplateClaim, ...]
    elements: tuple[TemplateElement, ...]
    authorities: tuple[Authority, ...] = ()
    challenges: tuple[Challenge, ...] = ()

    @property
    def language(self) -> Language:
        return shipped(self.procedure).language


@cache
def templates() -> dict[str, Template]:
    documents = {path.stem: Document(str(path), read_text(path)) for path in data_files(SCENARIOS / "templates")}
    found = {}
    for name, document in documents.items():
        if not name.startswith("_"):
            included: list[dict[str, Any]] = [documents[each].data for each in document.data.get("include", ())]
            for part in _PARTS:
                document.data[part] = [entry for data in (document.data, *included) for entry in data.get(part, ())]
            found[name] = document.accept(document.validate(Template))
    return found


@cache
def template_translations(language: Language) -> dict[str, str]:
    path = SCENARIOS / "templates" / "translations" / f"{language}.yaml"
    return Document(str(path), read_text(path)).data


def template_text(text: str, language: Language | None) -> str:
    """A template's or its procedure's wording for this reader, looked up by its text."""
    return translated(template_translations(language).get(text, text), language) if language else text


def template_named(name: str) -> Template:
    if name not in templates():
        raise Refusal(joined(message("no-template", name=name[:80]), suggestion(name[:80], list(templates()))))
    return templates()[name]


class ClaimChoice(Readable):
    id: str
    title: str
    by: Role
    defence: bool
    required: bool
    """The form must include it."""
    money: Literal["none", "optional", "required"]
    """Whether to ask for an amount: what a claim asks for, or what a defence takes off."""
    elements: list[str]


class ElementChoice(Readable):
    id: str
    statement: str
    """As the case will put it, in the court's language."""
    issue: str
    burden: Role
    standard: str
    shown_by: str | None


class TemplateEntry(Readable):
    id: str
    title: str
    procedure: str
    procedure_title: str
    language: Language
    """The court's, in which the case is drafted. Titles, roles, issues and the note are in the reader's."""
    roles: dict[Role, str]
    asks_questions: bool
    """The form must give the questions presented, which become elements `question-1`, `question-2` and so on."""
    note: str | None
    claims: list[ClaimChoice]
    elements: list[ElementChoice]
    authorities: list[str]


def template_entry(template: Template, language: Language | None = None) -> TemplateEntry:
    procedure, read = shipped(template.procedure), partial(template_text, language=language)
    slots = {"first": procedure.roles["claimant"], "second": procedure.roles["respondent"], "sum": ""}
    return TemplateEntry(
        id=template.id,
        title=read(template.title),
        procedure=procedure.id,
        procedure_title=read(procedure.title),
        language=procedure.language,
        roles={role: read(name) for role, name in called(procedure).items()},
        asks_questions=any(element.id == "question" for element in template.elements),
        note=template.note and read(template.note),
        claims=[
            ClaimChoice(
                id=claim.id,
                title=read(claim.title),
                by=claim.by,
                defence=bool(claim.against),
                required=claim is template.claims[0],
                money=claim.money,
                elements=[name for name in claim.elements if name != "question"],
            )
            for claim in template.claims
        ],
        elements=[
            ElementChoice(
                id=element.id,
                statement=fill(element.statement, **slots),
                issue=fill(read(element.issue), **{name: read(text) for name, text in slots.items()}),
                burden=element.burden,
                standard=read(procedure.standards[element.standard or procedure.standard].title),
                shown_by=element.shown_by and read(element.shown_by),
            )
            for element in template.elements
            if element.id != "question"
        ],
        authorities=[authority.citation for authority in template.authorities],
    )
