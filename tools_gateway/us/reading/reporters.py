"""Finds volume, reporter and page with eyecite's tokenizer, which knows every reporter in reporters-db.

eyecite runs every pattern that a text might need over all of it. Handing it only the stretches around numbers gives the
same tokens several times faster, and a text with no such stretch never imports it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from courts_db import courts
from eyecite.models import CitationToken
from eyecite.tokenizers import default_tokenizer
from reporters_db import EDITIONS, REPORTERS

from tools_gateway.us.places import Page

_CANDIDATE = re.compile(
    r"(?<![A-Za-z0-9])\d{1,5}[ -]?\(?[A-Z][^;§]{0,45}?(?:\d|__|[ .][ivxl]{1,6}\b)[\w-]{0,12}"
    r"|(?:T\. ?C\.|Bankr\. L\.|[A-Z][a-z.]+ (?:\(CCH\)|\(BNA\)))[A-Za-z .¶]{0,20}\d[\d,-]{0,9}"
)
_LOOSE = re.compile(r"(?<![\w.])(\d{1,4}) ([A-Za-z][A-Za-z. ]{0,14}?(?:\d(?:d|th|nd|rd)\.?)?) (\d{1,5})\b")
_LOWER_CASE = re.compile(r"(?<![\w.])\d{1,4} (?:u\.s\.|f\.\dd|f\.4th|s\. ?ct\.) \d")
_UNOFFICIAL = re.compile(r"(?:a|ne|nw|p|se|sw|so|calrptr|nys|illdec)(?:[23]d)?")
_LAST_CAP_YEAR = 2019
_CAP_VOLUMES = {"U.S.": range(1, 573), "S. Ct.": range(134, 141)}


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    page: Page
    short: bool = False
    """The `at` form: `556 U.S. at 678`."""
    journal: bool = False


def reporter_tokens(text: str) -> list[Token]:
    found: list[Token] = []
    for start, end in _stretches(text):
        tokens = _tokenize(text[start:end])
        found += [Token(start + t.start, start + t.end, t.page, t.short, t.journal) for t in tokens]
    return found


def _stretches(text: str) -> Iterator[tuple[int, int]]:
    """Stretches that never overlap and never cut a candidate, each short enough to keep the work linear."""
    spans, position = [match.span() for match in _LOWER_CASE.finditer(text)], 0
    while match := _CANDIDATE.search(text, position):
        spans.append(match.span())
        position = match.start() + 1
    start = end = 0
    for left, right in sorted(spans):
        if left > end or (end - start > 400 and text[left - 2 : left] in (", ", "; ")):
            if end:
                yield start, min(end, left)
            start = left
        end = max(end, min(len(text), right + 24))
        while end < len(text) and text[end].isalnum() and end < right + 60:
            end += 1
    if end:
        yield start, end


@lru_cache(maxsize=256)
def _tokenize(stretch: str) -> tuple[Token, ...]:
    found = []
    for _, token in default_tokenizer.tokenize(stretch)[1]:
        if not isinstance(token, CitationToken) or not token.groups.get("page"):
            continue
        edition = (token.exact_editions or token.variation_editions)[0]
        if edition.reporter.source == "laws":
            continue
        names = {each.short_name for each in token.exact_editions or token.variation_editions}
        reporter = names.pop() if len(names) == 1 else _federal_first(names, token.groups["reporter"])
        page = Page(token.groups.get("volume") or token.groups.get("year") or "", reporter, token.groups["page"])
        found.append(Token(token.start, token.end, page, token.short, edition.reporter.source == "journals"))
    for match in _LOOSE.finditer(stretch):
        known = _by_letters().get(letters(match[2]))
        if known and not any(token.start < match.end() and match.start() < token.end for token in found):
            found.append(Token(*match.span(), Page(match[1], known, match[3])))
    return tuple(sorted(found, key=lambda token: token.start))


def _federal_first(names: set[str], written: str) -> str:
    """An abbreviation that several reporters share is kept as written, unless one is the Supreme Court's."""
    return next((name for name in sorted(names) if Page("1", name, "1").official.reporter == "U.S."), written.strip())


@lru_cache(maxsize=4096)
def letters(reporter: str) -> str:
    """A reporter's name without the spacing and points that writers and databases vary."""
    return re.sub(r"[^a-z0-9]", "", reporter.lower())


@cache
def _by_letters() -> dict[str, str]:
    """Reporters that cannot be mistaken for a word when their points are left out: `F 4th`, `u.s.`."""
    return {letters(name): name for name in EDITIONS if re.search(r"\d(d|th)$", name) or name in ("U.S.", "S. Ct.")}


@lru_cache(maxsize=1024)
def court_id(written: str) -> str | None:
    """The CourtListener id of the court in a parenthetical such as `S.D.N.Y.`."""
    return _courts().get(letters(written).replace("2nd", "2d").replace("3rd", "3d"))


@cache
def _courts() -> dict[str, str]:
    known = {letters(court["citation_string"]): court["id"] for court in reversed(courts) if court["citation_string"]}
    circuits = {f"ca{number}": f"ca{number}" for number in range(1, 12)}
    return known | circuits | {"cadc": "cadc", "cafed": "cafc", "us": "scotus"}


def slug(reporter: str) -> str:
    """A reporter's folder at the Caselaw Access Project, by its usual rule: `f-supp-2d`."""
    usual = re.sub(r"[^a-z0-9]+", "-", re.sub(r"[.']", "", reporter.lower())).strip("-")
    return "us-ct-cl" if usual == "ct-cl" else usual


def cap_has_every_case(reporter: str) -> bool:
    """Of a regional reporter, the project holds only the cases for which it is the official one."""
    return not _UNOFFICIAL.fullmatch(letters(reporter))


def same_page(one: Page, other: Page) -> bool:
    return (one.volume, letters(one.reporter), one.page) == (other.volume, letters(other.reporter), other.page)


@lru_cache(maxsize=256)
def first_year(reporter: str) -> int:
    """When the series began; 0 if that is not known."""
    series = (each["editions"].get(reporter) for named in REPORTERS.values() for each in named)
    return int(min((each["start"].year for each in series if each), default=0))


def cap_collection(page: Page, year: int | None) -> str | None:
    """The collection with this page's volume, unless the Caselaw Access Project is known to stop before it."""
    volumes = _CAP_VOLUMES.get(page.reporter)
    if max(first_year(page.reporter), year or 0) > _LAST_CAP_YEAR or (volumes and page.volume not in map(str, volumes)):
        return None
    return f"cap-{slug(page.reporter)}-{page.volume}"
