"""What the case tools are asked, and what they answer."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from moot_base.messages import Message, message
from tools_gateway.prc.results import Day, Name, Words

Leaning = Literal["granted", "refused", "mixed", "unclear"]
# Withdrawn by 法〔2020〕343号. No source marks it on the cases themselves.
WITHDRAWN = {9: date(2021, 1, 1), 20: date(2021, 1, 1)}


class Decision(BaseModel):
    id: str
    kind: Literal["guiding", "gazette", "typical"]
    title: str
    number: int | None = None
    headline: str = ""
    """The point for which a typical case was published, in its editor's words."""
    issued: date | None = None
    url: str | None = None
    keywords: list[str] = []
    holdings: list[str] = []
    facts: list[str] = []
    result: list[str] = []
    reasoning: list[str] = []
    commentary: list[str] = []
    """Editorial: no part of the decision."""
    statutes: list[str] = []

    @property
    def cite_as(self) -> str:
        return f"指导案例{self.number}号：{self.title}" if self.number else self.title

    @property
    def caveat(self) -> str:
        if self.number in WITHDRAWN:
            return message("case-withdrawn", day=WITHDRAWN[self.number])
        return "" if self.number else message("not-guiding")

    @property
    def text(self) -> str:
        return "\n".join((*self.holdings, *self.facts, *self.result, *self.reasoning, *self.commentary))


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
    note: Message
    score: float


class CaseResults(BaseModel):
    count: int
    results: list[CaseHit]
    notes: list[Message]


class CaseName(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    id: Name = Field(description="An id from `search_precedents`, or 指导案例166号.")


class Comparing(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    precedent_ids: list[Name] = Field(min_length=1, max_length=12, description="Such as guiding-166 or 指导案例189号.")
    focus_point: Words | None = Field(None, description="By default, what the cases have in common.")


class Row(BaseModel):
    id: str
    cite_as: str
    issued: date | None
    relevance: float
    holding: str
    """The sentence that is closest to the focus, word for word; empty if none addresses it."""
    holding_from: Literal["holdings", "reasoning", "result", "commentary", "facts"] | None
    leaning: Leaning
    """Whether that sentence allows or denies what was sought, going by its words."""
    holdings: list[str]
    reasons: list[str]
    result: str
    statutes: list[str]
    url: str | None
    note: Message


class Relation(BaseModel):
    between: tuple[str, str]
    point: Message
    passages: list[str] = []


class Comparison(BaseModel):
    focus_point: str
    matrix: list[Row]
    agreements: list[Relation]
    conflicts: list[Relation]
    unknown_ids: list[str]
    notes: list[Message]
