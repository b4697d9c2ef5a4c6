"""The papers that a caller brings to the gateway: all that the court's tools can read on its behalf."""

import datetime
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, ConfigDict


class Paper(BaseModel):
    """A pleading, exhibit, statement, authority or brief."""

    model_config = ConfigDict(frozen=True)

    id: str
    kind: str
    title: str
    text: str


class PagedText(BaseModel):
    """An uploaded document. Pages count from 1, and lines from 1 on each page."""

    model_config = ConfigDict(frozen=True)

    id: str
    name: str
    pages: tuple[tuple[str, ...], ...]

    def numbered(self) -> Iterator[tuple[int, int, str]]:
        """The page, line and text of each line that is not blank."""
        for page, lines in enumerate(self.pages, 1):
            yield from ((page, line, text) for line, text in enumerate(lines, 1) if text)


class RecordLine(BaseModel):
    model_config = ConfigDict(frozen=True)

    index: int
    speaker: str
    text: str


class Source(BaseModel):
    """An exhibit, a witness or anything else that can be quoted."""

    model_config = ConfigDict(frozen=True)

    name: str
    aliases: tuple[str, ...] = ()
    passages: tuple[tuple[str, str], ...] = ()
    """Each is a place, such as `exhibit:<id>` or `turn:<index>`, and its text."""
    excluded: bool = False


class Sources(BaseModel):
    """What the output check holds references to evidence against."""

    model_config = ConfigDict(frozen=True)

    exhibits: tuple[Source, ...] = ()
    witnesses: tuple[Source, ...] = ()
    others: tuple[Source, ...] = ()
    more_to_come: bool = False
    """An exhibit that is not here may yet be offered."""
    from_the_bench: bool = False
    """The speaker names an excluded exhibit to rule on it, not to rely on it."""
    testimony_on_paper: bool = False
    """As on appeal, where the witnesses were heard below."""
    chinese: bool = False


class Papers(BaseModel):
    """Built from one seat's view, so a tool cannot reach what that seat may not know."""

    model_config = ConfigDict(frozen=True)

    file: tuple[Paper, ...] = ()
    documents: tuple[PagedText, ...] = ()
    """The uploads that the caller may see, and no others."""
    record: tuple[RecordLine, ...] = ()
    dates: tuple[datetime.date, ...] = ()
    own_names: tuple[str, ...] = ()
    """The case's own title and docket number, which are not authorities."""
    default_rules: tuple[str, ...] = ()
    shared: Sources | None = None
    """What everyone who will hear the caller may see. Marks rest on this alone."""
    own: Sources | None = None
    """That, and the caller's own file."""


def as_of(days: Sequence[datetime.date]) -> dict[str, object]:
    """The arguments with which `verify_citations` accepts the law of any of these days."""
    return {"date": days[0], "more_dates": list(days[1:])} if days else {}
