"""What the heading of a section says of it, and what the name of a release says of its date."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from moot_base.messages import message
from tools_gateway.us.dates import dates_in, first_year_of
from tools_gateway.us.places import DASHES
from tools_gateway.us.records import Edition, Provision

_STATUS = re.compile(
    r"(?:^\[?|[\[(])(Repealed|Omitted|Transferred|Renumbered|Reserved|Abrogated|Vacant)"
    r"(?:$|[\]).]| (?:[A-Z§]|or |to Rule))",
    re.I,
)
_RULE_SETS = {"EVIDENCE": "evid", "CIVIL": "civ", "CRIMINAL": "crim", "APPELLATE": "app", "BANKRUPTCY": "bankr"}


def status_of(heading: str) -> str:
    match = _STATUS.search(heading.strip())
    return match[1].lower() if match and match[1][0].isupper() and _is_stub(heading, match) else ""


def _is_stub(heading: str, match: re.Match[str]) -> bool:
    """`Reserved Water Rights` is a subject; `Repealed. Pub. L. ...` and `[Reserved]` are not."""
    rest = heading.strip()[match.end(1) :]
    return not re.match(r" (?!Pub|Rule|or [A-Z]|to Rule|[A-Z][a-z]+\.? \d)[A-Za-z]", rest)


def spread(numbers: str, provision: Provision) -> Iterator[Provision]:
    """One provision for each number or range in a heading such as `§§ 438, 439` or `§§ 5010 to 5026`."""
    for piece in re.split(r", ?(?:and )?| and ", numbers.translate(DASHES).strip("[]§. \u202f\xa0")):
        first, _, last = (part.strip("§ ") for part in piece.replace("...", " to ").partition(" to "))
        if first:
            yield replace(provision, place=replace(provision.place, section=first), last=last or None)


def rule_set_of(heading: str) -> str | None:
    match = re.search(r"RULES\W+OF\W+(\w+)", heading.upper())
    return _RULE_SETS.get(match[1]) if match else None


def code_edition(title: str, release: str | None, made: date | None = None) -> Edition:
    """A release is named for the last public law in it, so it was current when that Congress first met."""
    name = message("usc-title.appendix" if title.endswith("a") else "usc-title", title=title.removesuffix("a"))
    if release:
        return Edition(
            message("edition.release", name=name, release=release),
            date(first_year_of(int(release.partition("-")[0])), 1, 3),
        )
    return Edition(message("edition.published" if made else "edition.undated", name=name, day=made), made)


def renumbered_on(enacting_note: str) -> date | None:
    return max(dates_in(enacting_note), default=None) if "was enacted by" in enacting_note else None
