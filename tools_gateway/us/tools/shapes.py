"""What the tools' arguments and results have in common."""

import datetime
from typing import Annotated, TypeVar

from pydantic import ConfigDict, Field, StringConstraints
from pydantic.alias_generators import to_camel

from moot_base.messages import Message, joined, message
from tools_gateway.registry import ToolError, UnconfirmedError
from tools_gateway.us import dates
from tools_gateway.us.checking.provisions import Day, missing
from tools_gateway.us.places import Code, Place
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.records import Publication
from tools_gateway.us.shape import Shape
from tools_gateway.us.store.provisions import Held
from tools_gateway.us.words import excerpt

T = TypeVar("T")
PAGE_OF_TEXT = 20_000
Words = Annotated[str, Field(min_length=1, max_length=1000)]
Verbatim = Annotated[str, StringConstraints(strip_whitespace=False)]
"""Text in which positions are reported."""
Limit = Annotated[int, Field(ge=1, le=50)]
Offset = Annotated[int, Field(ge=0, description="next_offset of the last reply, for more text")]
Title = Annotated[str, Field(pattern=r"^[1-9]\d?$")]
_EXAMPLES = {
    "usc": "17 U.S.C. § 107",
    "cfr": "40 C.F.R. § 261.11",
    "rule": "Fed. R. Evid. 403",
    "constitution": "U.S. Const. amend. IV",
}


class Arguments(Shape):
    """Names are listed in camelCase; snake_case is accepted too."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        populate_by_name=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
    )

    govinfo_key: str | None = Field(None, repr=False)
    courtlistener_token: str | None = Field(None, repr=False)
    congress_key: str | None = Field(None, repr=False)

    def service_keys(self) -> dict[str, str]:
        keys = {
            "GOVINFO_API_KEY": self.govinfo_key,
            "COURTLISTENER_TOKEN": self.courtlistener_token,
            "CONGRESS_API_KEY": self.congress_key,
        }
        return {name: key for name, key in keys.items() if key}


class AtPlace(Arguments):
    """A provision, by its citation or by its numbers."""

    citation: Words | None = None
    title: Title | None = None
    section: Words | None = None

    def place(self, *codes: Code, part: str | None = None) -> Place:
        """Numbers alone are taken to be of the first of `codes`."""
        written = self.citation
        if not written and self.title and (self.section or part):
            section = (self.section or "").lstrip("§ ")
            number = f"{part}.{section}" if part and section and "." not in section else section
            written = f"{self.title} {codes[0].upper()} " + (f"§ {number}" if number else f"part {part}")
        for reference in extract(written or ""):
            if isinstance(reference.target, Place) and reference.target.code in codes:
                return reference.target
        problem = message("citation-unread", written=repr(written[:80])) if written else message("provision-unnamed")
        raise ToolError(
            joined(problem, message("give-citation", examples=" or ".join(_EXAMPLES[code] for code in codes)))
        )


class Document(Shape):
    """A Federal Register document."""

    number: str
    citation: str | None
    title: str
    type: str
    agency: str
    published: str
    effective: str | None
    abstract: str
    url: str | None


def document_of(paper: Publication, length: int = 400) -> Document:
    return Document(
        number=paper.number,
        citation=str(paper.first) if paper.first else None,
        title=paper.title,
        type=paper.type,
        agency=paper.agency,
        published=paper.published,
        effective=paper.effective or None,
        abstract=excerpt(paper.abstract, length),
        url=paper.url,
    )


def needed(value: T | None, why: Message | ToolError) -> T:
    if not value:
        raise why if isinstance(why, ToolError) else ToolError(why)
    return value


def present(place: Place, held: Held, day: datetime.date | None = None) -> Held:
    """Raises for a provision that no source has, saying whether that shows it not to exist."""
    if not held.versions:
        finding = missing(place, held, Day(day or dates.today(), day is not None))
        raise UnconfirmedError(finding.verdict, f"{place.whole}.", finding.note)
    return held


def page_of_text(text: str, offset: int, size: int = PAGE_OF_TEXT) -> tuple[str, int | None]:
    """A stretch that ends with a line where it can, and where the next one starts."""
    if offset and offset >= len(text):
        raise ToolError("offset-past-end", length=len(text), offset=offset)
    if len(text) - offset <= size:
        return text[offset:], None
    end = text.rfind("\n", offset + size // 2, offset + size) + 1 or offset + size
    return text[offset:end], end
