"""Law as it is held, whether it came from the library or from a service."""

from dataclasses import dataclass, field
from datetime import date

from moot_base.messages import message, unpacked
from tools_gateway.us.case_titles import as_written
from tools_gateway.us.dates import dates_in
from tools_gateway.us.places import Page, Place


@dataclass(frozen=True)
class Edition:
    label: str
    """As a reader should see it: `U.S. Code title 17, release 117-80`."""
    as_of: date | None = None
    """A day on which the text is known to have been current. The edition may reach somewhat later."""
    complete: bool = False
    """It holds every section of its title."""
    since: date | None = None
    """When the title was last re-enacted and renumbered. Sections repealed by that act leave no trace."""


@dataclass(frozen=True)
class Provision:
    """A section or rule. For a CFR part, `text` is its authority note and `credit` its source note."""

    place: Place
    heading: str
    text: str = ""
    """One paragraph a line."""
    credit: str = ""
    notes: str = ""
    """Editorial notes, each under a line that begins with `# `."""
    status: str = ""
    """Empty for law in force; else `repealed`, `abrogated`, `omitted`, `transferred`, `renumbered` or `reserved`."""
    context: str = ""
    """The headings above it."""
    last: str | None = None
    """The last section, when one entry stands for a range."""
    edition: Edition = Edition("")
    url: str | None = None

    @property
    def changes(self) -> list[date]:
        """The days on which it was enacted and amended, from its source credit."""
        return sorted(set(dates_in(self.credit)))

    @property
    def source(self) -> str:
        return self.url or self.edition.label


@dataclass(frozen=True)
class Opinion:
    kind: str
    """`majority`, `plurality`, `concurrence`, `dissent`, `in_part`, `syllabus` or `combined`."""
    author: str
    text: str


@dataclass(frozen=True)
class Decision:
    """One source's record of a decided case. Several may describe the same case."""

    key: str
    """Unique among all sources, and begins with the source's name: `scdb:1972-048`."""
    source: str
    name: str = ""
    full_name: str = ""
    cites: tuple[Page, ...] = ()
    decided: str = ""
    """A date, or as much of one as the source has."""
    court: str = ""
    court_id: str = ""
    docket: str = ""
    last_page: int | None = None
    """Of the first citation."""
    shares_page: bool = False
    """It may be an order, which shares its page with others that the source does not list."""
    ocr: bool = False
    url: str | None = None
    opinions: tuple[Opinion, ...] = field(default=(), repr=False)
    cited_by: int | None = field(default=None, compare=False)
    """How many decisions cite it, where a service says. The library does not keep it."""

    @property
    def year(self) -> int | None:
        return int(self.decided[:4]) if self.decided[:4].isdecimal() else None

    @property
    def caption(self) -> str:
        """The name to show."""
        return as_written(self.name or self.full_name)

    @property
    def title(self) -> str:
        return f"{self.caption}{f' ({self.year})' if self.year else ''}"


@dataclass(frozen=True)
class Overruling:
    overruled: Page
    name: str
    year: int | None
    by: str
    by_year: int | None
    in_part: bool


@dataclass(frozen=True)
class Publication:
    """A Federal Register document or a public law, with the pages it fills."""

    number: str
    first: Page | None
    last_page: int | None
    title: str
    type: str = ""
    agency: str = ""
    published: str = ""
    effective: str = ""
    abstract: str = ""
    text: str = ""
    url: str | None = None


@dataclass(frozen=True)
class PopularName:
    name: str
    place: Place
    amending: bool = False
    """The act amended others; `place` is only where its short title is noted."""


def known_name(name: str) -> str:
    """A source or a court that the library stores by its English name, as a message if the catalogue has it."""
    return next((each for each in _KNOWN_NAMES if each == name), unpacked(name))


_KNOWN_NAMES = [
    message(code)
    for code in (
        "source-cap",
        "source-lii",
        "source-scdb",
        "source-fowler",
        "source-early-dates",
        "source-overruled",
        "us-supreme-court",
    )
]
