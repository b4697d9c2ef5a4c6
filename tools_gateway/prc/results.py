"""What the PRC tools are asked, and what they answer."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints

from moot_base.messages import Message, joined
from tools_gateway.prc.numerals import narrow, to_date
from tools_gateway.prc.titles import Kind
from tools_gateway.prc.versions import Status, Version


def _read_day(written: object) -> object:
    if not isinstance(written, str):
        return written
    day = to_date(narrow(written))
    if written.strip() and day is None:
        raise ValueError(f"{written[:40]!r} is not a date. Write it as YYYY-MM-DD")
    return day


Day = Annotated[date | None, BeforeValidator(_read_day)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]
Matched = Literal["asked", "same text", "similar text", "position"]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class StatuteQuery(BaseModel, extra="forbid"):
    legal_issue: Words = Field(description="The issue in Chinese, a citation or a short title.")
    effective_only: bool = True
    incident_date: Day = Field(None, description="Search the law in force on this day. Default: today.")
    top_k: int = Field(5, ge=1, le=100)


class Article(BaseModel):
    law: str
    article: str
    content: str
    doc_no: str | None
    status: Status
    """On the day asked."""
    effective_date: date | None
    abolish_date: date | None
    """The first day on which this text is no longer in force."""
    related: list[str]
    url: str | None
    cite_as: str
    heading: str
    replaced_by: str | None
    note: Message
    version: int
    """The id by which `get_instrument` reads this text."""


class Hit(Article):
    score: float


Elsewhere = Literal["foreign", "local", "empty", "none"]
"""The matter is one of foreign law, or of local policy; the library is empty; or nothing in it fits."""


class StatuteResults(BaseModel):
    count: int
    results: list[Hit]
    not_in_force: list[Article] = []
    """Articles that the query cites and that are not in force on the day, each followed by any that has its place."""
    as_of: date
    method: Literal["citation", "keywords", "hybrid"]
    elsewhere: Elsewhere | None = None
    """Set when the results are only the nearest, and unlikely to answer the question."""
    notes: list[Message]


class VersionInfo(BaseModel):
    version: int
    law: str
    name: str
    kind: Kind
    issuer: str
    doc_no: str | None
    status: Status
    publication_date: date | None
    effective_date: date | None
    abolish_date: date | None
    replaced_by: str | None
    url: str | None
    note: Message

    @classmethod
    def of(cls, version: Version, day: date) -> "VersionInfo":
        return cls(
            version=version.id,
            law=version.title,
            name=version.name,
            kind=version.kind,
            issuer=version.issuer,
            doc_no=version.doc_no,
            status=version.status(day),
            publication_date=version.published,
            effective_date=version.starts,
            abolish_date=version.ends,
            replaced_by=version.replacement,
            url=version.url,
            note=joined(*version.caveats(day, None)),
        )


class ArticleQuery(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    law: Name = Field(description="A full or short title, or a whole citation such as 民法典第585条.")
    article: Name | None = Field(None, description="第五百八十五条, 585 or 133之一.")
    incident_date: Day = Field(None, description="Read the text in force on this day. Default: today.")
    version: int | None = Field(None, description="Read this version instead.")
    in_full: bool = Field(False, description="Add its numbered paragraphs, and its text in every other version.")


class Edit(BaseModel):
    change: Literal["kept", "removed", "added"]
    text: str


class ArticleVersion(BaseModel):
    """The article in one version of its instrument, or its counterpart in the instrument that replaced it."""

    source: VersionInfo
    article: str
    """Its number there, which may differ."""
    content: str
    matched_by: Matched
    edits: list[Edit]
    """From the entry before; empty if there is none, or no difference."""


class ParagraphText(BaseModel):
    number: int
    text: str
    items: dict[int, str]


class ArticleReading(Article):
    worded_otherwise_in: list[str]
    """The article's counterparts whose words differ, each with the day from which it ran."""
    paragraphs: list[ParagraphText]
    versions: list[ArticleVersion]
    """This and `paragraphs` are empty unless it was asked for in full."""


class InstrumentQuery(BaseModel, extra="forbid"):
    law: Name | None = Field(None, description="A full or short title, or a document number.")
    version: int | None = None
    incident_date: Day = None
    start: int = Field(0, ge=0, description="How many provisions to pass over.")
    limit: int = Field(30, ge=1, le=2000)


class ProvisionText(BaseModel):
    article: str
    heading: str
    content: str


class Section(BaseModel):
    heading: str
    start: int


class InstrumentReading(VersionInfo):
    versions: list[VersionInfo]
    contents: list[Section]
    total: int
    provisions: list[ProvisionText]


class TitleQuery(BaseModel, extra="forbid"):
    title: str = Field("", max_length=300, description="Words of the title. Leave out to list them all.")
    kind: Kind | None = None
    incident_date: Day = None
    start: int = Field(0, ge=0)
    limit: int = Field(20, ge=1, le=200)


class Instruments(BaseModel):
    total: int
    instruments: list[VersionInfo]
