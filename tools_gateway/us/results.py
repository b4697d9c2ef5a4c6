"""What every U.S. tool answers with, and the results that the Library page shows as they are."""

import datetime
from typing import Literal

from pydantic import Field

from moot_base.messages import Message
from tools_gateway.us.shape import Shape

Elsewhere = Literal["state", "foreign", "not_held", "empty", "none"]


class Answer(Shape):
    gaps: list[Message] = Field(default_factory=list)
    """Sources that failed or were not asked, so that the answer may be short of the whole."""
    notes: list[Message] = Field(default_factory=list)


class Found(Shape):
    citation: str
    heading: str
    excerpt: str = ""
    status: str | None = None
    edition: Message | None = None
    url: str | None = None
    score: float | None = None


class LawResults(Answer):
    matched_by: str
    """`citation`, `popular name` or `keywords`."""
    results: list[Found]
    elsewhere: Elsewhere | None = None
    """Set when the results are only the nearest: the matter is one of state or foreign law, its title is not held,
    the library is empty, or nothing fits."""
    collection: str | None = None
    """What to fetch, if the title is not held."""


class LawText(Answer):
    citation: str
    heading: str
    status: str
    """`in force`, or `repealed`, `transferred` and the like."""
    edition: Message
    current_to: datetime.date | None
    """The text is known to be current to this day, and may have changed since."""
    url: str | None
    official_url: str | None = None
    """Where its publisher shows its latest edition, which may differ from this one."""
    text: str
    next_offset: int | None
    source_credit: str


class CaseSummary(Shape):
    name: str
    citations: list[str]
    court: str
    court_level: str | None
    decided: str
    url: str | None
    overruled_by: list[str]
    cited_by: int | None = None
    cited_by_source: Message | None = None
    excerpt: str | None = None


class Decisions(Answer):
    results: list[CaseSummary]


class OpinionText(Shape):
    """An opinion, or a stretch of one."""

    index: int
    kind: str
    author: str
    characters: int
    offset: int
    page: int | None
    """The reporter's page on which the stretch begins, where the source's own marks show it."""
    text: str
    next_offset: int | None


class DecisionText(Answer):
    case: CaseSummary
    source: Message | None
    opinions: list[OpinionText]
