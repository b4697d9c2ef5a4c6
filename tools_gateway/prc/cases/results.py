"""What the case tools are asked, and what they answer."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from tools_gateway.prc.results import Day, Name, Words

Leaning = Literal["granted", "refused", "mixed", "unclear"]


class CaseQuery(BaseModel, extra="forbid"):
    query: Words = Field(description="The issue in Chinese, a party, a guiding-case number or a case number.")
    issued_by: Day = Field(None, description="Leave out cases issued after this day.")
    top_k: int = Field(5, ge=1, le=50)


class CaseHit(BaseModel):
    id: str
    cite_as: str
    kind: str
    issued: date | None
    summary: str
    url: str | None
    note: str
    score: float


class CaseResults(BaseModel):
    count: int
    results: list[CaseHit]
    notes: list[str]


class CaseName(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    id: Name = Field(description="An id from `search_precedents`, or 指导案例166号.")


class Comparing(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    precedent_ids: list[Name] = Field(min_length=1, max_length=12, description="Such as guiding-166 or 指导案例189号.")
    focus_point: Words


class Row(BaseModel):
    id: str
    cite_as: str
    issued: date | None
    relevance: float
    holding: str
    """The sentence that is closest to the focus, word for word."""
    holding_from: Literal["holdings", "reasoning", "result", "commentary", "facts"]
    leaning: Leaning
    """Whether that sentence allows or denies what was sought, going by its words."""
    holdings: list[str]
    reasons: list[str]
    result: str
    statutes: list[str]
    url: str | None
    note: str


class Relation(BaseModel):
    between: tuple[str, str]
    point: str
    passages: list[str] = []


class Comparison(BaseModel):
    focus_point: str
    matrix: list[Row]
    agreements: list[Relation]
    conflicts: list[Relation]
    unknown_ids: list[str]
    notes: list[str]
