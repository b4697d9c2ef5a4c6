"""One version of an instrument, and its standing on any given day."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from moot_base.messages import message
from tools_gateway.prc.numerals import ArticleNumber
from tools_gateway.prc.titles import Kind, bracketed


class Status(StrEnum):
    IN_FORCE = "有效"
    PRESUMED = "推定有效"
    """No source gives a status, and the library knows of no repeal."""
    AMENDED = "已修改"
    REPEALED = "已废止"
    NOT_YET = "尚未生效"
    UNKNOWN = "未知"
    """It has ended, but the library cannot tell whether before or after the day asked."""


IN_FORCE = (Status.IN_FORCE, Status.PRESUMED)


@dataclass(frozen=True)
class Amendment:
    """A change that a held text does not show."""

    day: date
    by: Version | None = None
    """None when only a later version's enactment history tells of it."""
    articles: frozenset[ArticleNumber] = frozenset()


@dataclass(eq=False)
class Version:
    id: int
    title: str
    key: str
    kind: Kind
    issuer: str
    doc_no: str | None
    url: str | None
    source_id: str | None
    published: date | None
    history: list[date]
    revised: bool
    complete: bool
    source_status: Status | None
    starts: date | None
    start_estimated: bool = False
    """True when no effective date is known, and the date of publication stands in for it."""
    ending: Status | None = None
    """How it ended or will end: amended or repealed."""
    ends: date | None = None
    """The first day on which it is not in force. None with an `ending` means that the day is unknown."""
    ended_by_then: date | None = None
    """With an unknown end, a day by which it had certainly come."""
    successor: Version | None = field(default=None, repr=False)
    repealing_label: str = ""
    family: list[Version] = field(default_factory=list, repr=False)
    """Every held version of the same instrument, oldest first."""
    lacks: list[Amendment] = field(default_factory=list, repr=False)

    def status(self, day: date) -> Status:
        if self.starts and day < self.starts:
            return Status.NOT_YET
        if not self.ending:
            return Status.IN_FORCE if self.source_status else Status.PRESUMED
        if self.ends:
            return self.ending if day >= self.ends else Status.IN_FORCE
        return self.ending if self.ended_by_then and day >= self.ended_by_then else Status.UNKNOWN

    def had_an_earlier_text(self, day: date) -> bool:
        """Whether the instrument already existed on a day before the oldest version held."""
        if self is not self.family[0] or len(self.history) < 2 or not self.starts:
            return False
        return self.history[0] <= day < self.starts

    def missing_on(self, day: date, article: ArticleNumber | None) -> list[Amendment]:
        """The amendments in force that this text lacks, other than those known to leave the article alone."""
        return [
            amendment
            for amendment in self.lacks
            if amendment.day <= day and (not amendment.articles or article is None or article in amendment.articles)
        ]

    @property
    def name(self) -> str:
        """The title as cited, with the year where there is more than one text."""
        several = len(self.family) > 1 or len(self.history) > 1
        if not (several and self.published) or self.title.endswith(("年）", "文本）")):
            return bracketed(self.title)
        twice = sum(bool(other.published and other.published.year == self.published.year) for other in self.family) > 1
        when = f"{self.published.year}年" + (f"{self.published.month}月" if twice else "")
        how = "" if len(self.history) < 2 else "修订" if self.revised else "修正"
        return f"{bracketed(self.title)}（{when}{how}）"

    @property
    def replacement(self) -> str | None:
        return self.successor.name if self.successor else None

    def fate(self) -> str:
        """A sentence on how it ends, or nothing if it does not."""
        if not self.ending:
            return ""
        code = "repealed" if self.ending is Status.REPEALED else "replaced"
        if not self.ends:
            return message(f"{code}.undated")
        if self.successor:
            return message(f"{code}.by", day=self.ends, by=f"{self.replacement}{self.repealing_label}")
        return message(code, day=self.ends)

    def caveats(self, day: date, article: ArticleNumber | None) -> list[str]:
        """What a lawyer should know before relying on this text for that day."""
        notes = [self.fate()] if self.ending else []
        if self.status(day) is Status.NOT_YET:
            notes.insert(0, message("not-yet-in-force", starts=self.starts))
        if self.status(day) is Status.PRESUMED:
            notes.append(message("status-unknown"))
        if not self.starts:
            notes.append(message("effective-date-unknown"))
        elif self.start_estimated and abs((day - self.starts).days) < 366:
            notes.append(message("effective-date-unknown-published", day=self.starts))
        for amendment in self.missing_on(day, article):
            if amendment.by:
                notes.append(message("amendment-not-shown", name=amendment.by.name, day=amendment.day))
            else:
                notes.append(message("amendment-not-shown.unnamed", day=amendment.day))
        return notes


def text_on(family: list[Version], day: date) -> Version:
    """The version that had most recently begun on that day, or else the first."""
    return next((version for version in reversed(family) if not version.starts or version.starts <= day), family[0])
