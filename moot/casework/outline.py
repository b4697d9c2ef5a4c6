"""A case in brief, as the form and a model both give it. The builder makes the case.

`at` is always a few words of the papers, by which the passage is found. A model's reply is read leniently: what is
null or unknown is left out, and one value stands for a list of one.
"""

from typing import Annotated, Any, Literal, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticUseDefault

from court_engine.case.model import EvidenceKind, Location
from court_engine.procedure.grounds import Excuse, Ground
from court_engine.procedure.model import Language
from moot.casework.reading.figures import sums
from moot.casework.remarks import Gap
from moot.casework.roles import Role
from moot_base.fields import Day, Money

_ROLES = dict.fromkeys(("plaintiff", "prosecution", "government", "appellant", "petitioner", "原告"), "first")
_ROLES |= dict.fromkeys(("defendant", "defence", "defense", "appellee", "respondent", "被告"), "second")


def other(role: Role) -> Role:
    return "second" if role == "first" else "first"


def _as_role(value: object) -> object:
    return _ROLES.get(value.strip().lower(), value) if isinstance(value, str) else value


def _as_figure(value: object) -> object:
    return found[0].value if isinstance(value, str) and len(found := sums(value)) == 1 else value


def _or_default(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticUseDefault from None


Side = Annotated[Role, BeforeValidator(_as_role)]
Amount = Annotated[Money, BeforeValidator(_as_figure)]
Dispensable = WrapValidator(_or_default)
"""For a detail whose loss is not worth another call to a model."""


class Part(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        lists = {name for name, field in cls.model_fields.items() if get_origin(field.annotation) is list}
        given = {name: value for name, value in data.items() if value is not None and value != ""}
        return {name: [each] if name in lists and not isinstance(each, list) else each for name, each in given.items()}


class Stated(Part):
    text: str = ""
    date: str = ""
    at: str = ""


class OutlineParty(Part):
    name: str = ""
    details: str = ""
    pleading: str = ""
    position: str = ""


class OutlineClaim(Part):
    id: str
    title: str
    by: Side
    elements: list[str] = []
    needs: Literal["all", "any"] = "all"
    against: list[str] = []
    requires: list[str] = []
    secondary: bool = False
    amount: Amount | None = None
    reduces_by: Amount | None = None
    order: str = ""
    refusal: str = ""
    law: list[str] = []


class OutlineElement(Part):
    id: str
    statement: str
    denial: str
    issue: str
    burden: Side
    standard: str = ""
    admitted: bool = False
    law: list[str] = []
    cues: list[str] = []
    affirmed: list[str] = []
    denied: list[str] = []


class Law(Part):
    id: str
    citation: str
    summary: str = ""
    dated: Annotated[Day | None, Dispensable] = None
    aliases: list[str] = []


class Flaw(Part):
    ground: Ground
    speech: str
    response: str = ""
    reason: str = ""
    excuse: Annotated[Excuse | None, Dispensable] = None
    effect: Annotated[Literal["exclude", "weaken"], Dispensable] = "weaken"


class OutlineExhibit(Part):
    id: str
    title: str = ""
    side: Side = "first"
    label: str = ""
    kind: Annotated[EvidenceKind, Dispensable] = "document"
    text: str = ""
    purpose: str = ""
    about: list[str] = []
    exchanged: bool = False
    stipulated: bool = False
    comment: str = ""
    flaw: Annotated[Flaw | None, Dispensable] = None
    at: str = ""
    to: str = ""
    source: Location | None = None


class Said(Part):
    id: str
    ask: str
    answer: str
    topic: str = ""
    lead: str = ""
    helps: Side | None = None
    about: list[str] = []
    cues: list[str] = []


class OutlineWitness(Part):
    name: str
    side: Side
    role: str = ""
    statement: list[str] = []
    says: list[Said] = []
    at: str = ""
    to: str = ""
    source: Location | None = None


class Point(Part):
    element: str
    title: str
    speech: str
    finding: str = ""
    strength: Annotated[float, Dispensable] = 2
    """1 slight, 2 fair, 3 strong."""
    evidence: list[str] = []
    law: list[str] = []
    cues: list[str] = []
    at: str = ""
    supposed: bool = False


class Question(Part):
    to: Side
    element: str
    text: str


class Preparation(Part):
    """What one side alone knows."""

    brief: str = ""
    opening: str = ""
    closing: str = ""
    supposes: list[str] = []
    exhibits: list[OutlineExhibit] = []
    points: list[Point] = []


class Notes(Part):
    """For the user alone. Nothing else in a draft is made from a private paper."""

    advice: str = ""
    facts: list[Stated] = []


class Frame(Part):
    """What every seat may know."""

    claims: list[OutlineClaim]
    elements: list[OutlineElement]
    procedure: str
    title: str = ""
    court: str = ""
    docket: str = ""
    cause: str = ""
    event_date: Annotated[Day | None, Dispensable] = None
    summary: str = ""
    first: OutlineParty = OutlineParty()
    second: OutlineParty = OutlineParty()
    timeline: list[Stated] = []
    agreed: list[Stated] = []
    main_issues: list[str] = []
    """The elements that are most contested, the foremost first."""
    authorities: list[Law] = []
    exhibits: list[OutlineExhibit] = []
    witnesses: list[OutlineWitness] = []
    questions: list[Question] = []
    missing: list[str] = []

    def party(self, role: Role) -> OutlineParty:
        return self.first if role == "first" else self.second


class Outline(BaseModel):
    frame: Frame
    side: Role
    """The user's."""
    prepared: dict[Role, Preparation]
    notes: Notes = Notes()
    gaps: list[Gap] = []
    """Those that Moot found. A model's own are in `frame.missing`."""
    issues: dict[str, dict[Language, str]] = {}
    """How a gap names each element that came from a template."""
