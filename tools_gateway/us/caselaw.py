"""Cases for one call: the library first, then the Caselaw Access Project, and CourtListener's small allowance last."""

import asyncio
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from moot_base.messages import message
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.names import Likeness, compare, parties
from tools_gateway.us.places import Page
from tools_gateway.us.reading.reporters import cap_has_every_case, same_page
from tools_gateway.us.records import Decision, Overruling
from tools_gateway.us.services import cap, courtlistener
from tools_gateway.us.services.catalogue import CAP, COURTLISTENER
from tools_gateway.us.store import decisions
from tools_gateway.us.store.queries import phrase, terms

_BEST_DATED = ("cap", "courtlistener", "scdb", "dates", "text", "conan", "fowler", "lii")
_BEST_NAMED = ("cap", "courtlistener", "conan", "fowler", "dates", "scdb", "text", "lii")


@dataclass
class OnPage:
    """What the sources have on one page of a reporter."""

    starting: list[Decision] = field(default_factory=list)
    before: list[Decision] = field(default_factory=list)
    """Cases that start earlier in the volume and may run on to this page."""
    whole: bool = False
    """The list of every case in the volume was read."""
    next_start: int | None = None
    searched: list[str] = field(default_factory=lambda: [message("the-library")])
    problems: list[str] = field(default_factory=list)

    @property
    def settled(self) -> bool:
        return self.whole or any(each.name and not each.shares_page for each in self.starting)


@dataclass(frozen=True)
class Case:
    """One case, put together from every record of it."""

    records: tuple[Decision, ...]
    overrulings: tuple[Overruling, ...] = ()

    @property
    def decision(self) -> Decision:
        named = [each for each in self._ranked(_BEST_NAMED) if each.name] or self.records
        dated = [each for each in self._ranked(_BEST_DATED) if each.decided] or self.records
        court = next((each for each in self.records if each.court), named[0])
        cites = {(cite.volume, cite.reporter): cite for each in reversed(named) for cite in each.cites}
        official_first = sorted(
            cites.values(), key=lambda cite: (cite.reporter != "U.S.", cite not in named[0].cites[:1])
        )
        return replace(
            named[0],
            cites=tuple(official_first),
            decided=dated[0].decided,
            court=court.court,
            court_id=court.court_id,
            docket=next((each.docket for each in self.records if each.docket), ""),
            url=next((each.url for each in self.records if each.url), None),
        )

    def _ranked(self, order: tuple[str, ...]) -> list[Decision]:
        return sorted(self.records, key=lambda each: order.index(each.key.partition(":")[0]))


def case_of(db: sqlite3.Connection, found: Sequence[Decision]) -> Case:
    """Joins records that are known to be one case with the library's other records of it."""
    records = {each.key: each for each in found}
    named = next((each for each in found if each.name), None)
    for other in [other for each in found for other in decisions.same_case(db, each)]:
        if not named or compare(*parties(named.name), other) != Likeness.DIFFERENT:
            records.setdefault(other.key, other)
    pages = [page for each in records.values() for page in each.cites]
    table = [
        entry
        for entry in decisions.overrulings(db, pages)
        if any(compare(*parties(entry.name), each) > Likeness.UNKNOWN for each in records.values())
    ]
    return Case(tuple(records.values()), tuple(table))


def _in_library(db: sqlite3.Connection, pages: Sequence[Page]) -> dict[Page, OnPage]:
    found = {}
    for page in pages:
        number = page.number_or_pin
        before = decisions.starting_before(db, page, number - (page.number is not None)) if number else []
        starting = decisions.starting_on(db, page)
        whole = decisions.is_whole(db, page) and cap_has_every_case(page.reporter)
        found[page] = OnPage(starting, before, whole, decisions.next_start(db, page))
    return found


async def on_pages(law: Law, pages: Sequence[Page]) -> dict[Page, OnPage]:
    """`page` may be `at 678`, for a short form whose first page is not known."""
    found = await law.read(_in_library, pages)
    if law.web.reaches(CAP):
        volumes: dict[Page, list[Page]] = {}
        for page in pages:
            if not found[page].settled and not page.in_a_database:
                volumes.setdefault(replace(page, page=""), []).append(page)
        few_at_once = asyncio.Semaphore(4)

        async def ask(volume: Page) -> None:
            async with few_at_once:
                await _ask_cap(law, volume, {page: found[page] for page in volumes[volume]})

        await asyncio.gather(*map(ask, volumes))
    if law.web.reaches(COURTLISTENER):
        missing = [page for page in pages if page.number and not (found[page].settled and found[page].starting)]
        await _ask_courtlistener(law, {page: found[page] for page in missing})
    return found


async def _ask_cap(law: Law, volume: Page, found: dict[Page, OnPage]) -> None:
    problems: list[str] = []
    cases = await attempt(cap.volume(law.web, volume), problems)
    for page, entry in found.items():
        entry.problems += problems
        if not problems:
            entry.searched.append("the Caselaw Access Project")
        if cases:
            number = page.number_or_pin
            entry.whole = cap_has_every_case(page.reporter)
            entry.starting += [case for case in cases if case.cites[0].page == page.page]
            spanning = [
                case for case in cases if (case.cites[0].number or number + 1) <= number <= (case.last_page or 0)
            ]
            entry.before = [case for case in spanning if case.cites[0].page != page.page]


async def _ask_courtlistener(law: Law, found: dict[Page, OnPage]) -> None:
    pages = list(found)
    size = courtlistener.LOOKUPS_A_MINUTE if law.web.has_key(COURTLISTENER) else 1
    for start in range(0, len(pages), size):
        batch = pages[start : start + size]
        problems: list[str] = []
        if law.web.has_key(COURTLISTENER):
            answers = await attempt(courtlistener.look_up(law.web, batch), problems) or {}
        else:
            hits = await attempt(courtlistener.at_page(law.web, batch[0]), problems)
            answers = {batch[0]: [hit.decision for hit in hits or ()]}
        for page in batch:
            entry = found[page]
            entry.problems += problems
            entry.searched += [] if problems else ["CourtListener"]
            for decision in answers.get(page, ()):
                begins = any(same_page(cite, page) for cite in decision.cites)
                (entry.starting if begins else entry.before).append(decision)


async def text_of(law: Law, case: Case, problems: list[str]) -> Decision | None:
    """The record of a case that has its opinions."""

    def held(db: sqlite3.Connection) -> Decision | None:
        texts = (decisions.with_opinions(db, record) for record in case.records)
        return min((text for text in texts if text.opinions), key=lambda text: text.ocr, default=None)

    if local := await law.read(held):
        return local
    page = next(iter(case.decision.cites), None)
    if law.web.reaches(CAP):
        listed = [each for each in case.records if (each.url or "").startswith(CAP.base)]
        if page and not listed:
            volume = await attempt(cap.volume(law.web, page), problems) or []
            listed = [each for each in volume if same_page(each.cites[0], page) and is_same(case, each)]
        text = await attempt(cap.with_opinions(law.web, listed[0]), problems) if listed else None
        if text and text.opinions:
            return text
    if law.web.reaches(COURTLISTENER):
        listed = [each for each in case.records if each.key.startswith("courtlistener:")]
        if page and not listed and law.web.has_key(COURTLISTENER):
            answers = await attempt(courtlistener.look_up(law.web, [page]), problems) or {}
            listed = [each for each in answers.get(page, ()) if is_same(case, each)]
        text = await attempt(courtlistener.with_opinions(law.web, listed[0]), problems) if listed else None
        if text and text.opinions:
            return text
    return None


def is_same(case: Case, other: Decision) -> bool:
    return compare(*parties(case.decision.name), other) != Likeness.DIFFERENT


def cases_named(db: sqlite3.Connection, plaintiff: str, defendant: str | None) -> list[Case]:
    """The library's cases of this name, the most cited first."""
    words = [word for word in terms(f"{plaintiff} {defendant or ''}") if len(word) > 1]
    if not words:
        return []
    exact = decisions.named(db, " AND ".join(map(phrase, words)), 60)
    found = exact or decisions.named(db, " OR ".join(map(phrase, words)), 30)
    cases: list[Case] = []
    for decision in found:
        known = any(decision.key == record.key for case in cases for record in case.records)
        if not known and compare(plaintiff, defendant, decision) == Likeness.SAME:
            cases.append(case_of(db, [decision]))
    return sorted(cases, key=lambda case: -weight(db, case))


def weight(db: sqlite3.Connection, case: Case) -> int:
    """How often the library's cases cite it; a full opinion outranks an order that nobody cites."""
    return sum(decisions.times_cited(db, each) + (not each.shares_page) for each in case.records)
