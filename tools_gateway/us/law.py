"""Statutes and regulations for one call: the library first, then whichever services may be reached."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Concatenate, ParamSpec, TypeVar

from moot_base.messages import Message, message
from tools_gateway.library.store import Library
from tools_gateway.searches import Searches
from tools_gateway.us.places import Page, Place, PublicLaw, section_key
from tools_gateway.us.records import Edition, Provision, Publication
from tools_gateway.us.services import congress, ecfr, federal_register, govinfo, lii
from tools_gateway.us.services.catalogue import CONGRESS, ECFR, FEDERAL_REGISTER, GOVINFO, GOVINFO_LINKS, LII
from tools_gateway.us.services.web import UnavailableError, Web
from tools_gateway.us.store import decisions
from tools_gateway.us.store.provisions import Held, held_at
from tools_gateway.us.timeline import text_on

T = TypeVar("T")
P = ParamSpec("P")


async def attempt(asking: Awaitable[T], problems: list[str] | list[Message]) -> T | None:
    """A service's answer; or None, with the reason added to `problems`."""
    try:
        return await asking
    except UnavailableError as error:
        if error.message not in problems:
            problems.append(error.message)
        return None


@dataclass
class Published:
    found: list[Publication] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Law:
    searches: Searches
    web: Web

    @property
    def library(self) -> Library:
        return self.searches.library

    async def read(self, query: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **named: P.kwargs) -> T:
        def run() -> T:
            with self.library.reading() as db:
                return query(db, *args, **named)

        return await asyncio.to_thread(run)

    @property
    def reaches_the_code(self) -> bool:
        return self.web.reaches(GOVINFO_LINKS) or (self.web.reaches(GOVINFO) and self.web.has_key(GOVINFO))

    async def provision(self, place: Place, day: date | None = None, current: bool = False) -> Held:
        """A service is asked if the library lacks the text of `day`. With `current`, eCFR is asked regardless."""
        place = place.whole
        held = await self.read(held_at, place)
        enough = bool(held.versions) and (not day or text_on(held.versions, day).exact)
        if place.code == "usc" and place.unit == "section" and not enough:
            await self._ask_for_statute(place, day, held)
        elif place.code == "cfr" and self.web.reaches(ECFR):
            latest = held.versions[0].edition.as_of if held.versions else None
            if current or not enough or (day and (not latest or day > latest)):
                await attempt(self._ask_for_regulation(place, day, held), held.problems)
        held.versions.sort(key=lambda version: version.edition.as_of or date.min, reverse=True)
        return held

    async def _ask_for_statute(self, place: Place, day: date | None, held: Held) -> None:
        if not held.versions:
            found = await attempt(govinfo.section(self.web, place), held.problems) if self.reaches_the_code else None
            absent = self.reaches_the_code and not found and not held.problems
            # Cornell follows the Code between annual editions, but a complete title in the library does so too.
            if not found and self.web.reaches(LII) and not (absent and held.covering) and not place.title.endswith("a"):
                found = await attempt(lii.section(self.web, place), held.problems)
                if absent and not found and not held.problems:
                    held.covering = Edition("govinfo's latest annual edition or Cornell LII's current copy")
            if absent and not found and not held.covering:
                held.problems.append(message("newer-than-edition"))
            held.versions += [found] if found else []
        if day and held.versions and self.reaches_the_code:
            # An edition runs to the end of its year, so the text on a day is in that year's or the one before.
            for year in (day.year, day.year - 1):
                if year >= govinfo.FIRST_EDITION and not text_on(held.versions, day).exact:
                    older = await attempt(govinfo.section(self.web, place, year), held.problems)
                    held.versions += [older] if older else []

    async def _ask_for_regulation(self, place: Place, day: date | None, held: Held) -> None:
        asked = await ecfr.covered_day(self.web, place.title, day)
        edition = Edition(message("edition.ecfr", title=place.title, day=asked), asked)
        found: list[Provision] | None = None
        if place.unit == "section":
            found = await ecfr.part(self.web, place.title, place.part, asked, place.section)
            if not found and (neighbours := await self._around_a_gap(place, asked)) is not None:
                held.covering, held.neighbours = edition, neighbours
                await self._ask_whether_removed(place, edition, held)
                return
        found = found or await ecfr.part(self.web, place.title, place.part, asked)
        if found is None:
            # A 404 has several meanings, so only the title's own structure can show that a part is not in it.
            numbers = _identifiers(await ecfr.structure(self.web, place.title, asked))
            if place.part in numbers or place.section in numbers:
                raise UnavailableError("ecfr-withheld", place=place)
        key = section_key(place.section)
        alike = [each for each in found or () if each.place.unit == place.unit]
        own = [
            each
            for each in alike
            if section_key(each.place.section) <= key <= section_key(each.last or each.place.section)
        ]
        held.versions, held.covering = own + held.versions, edition
        if not own:
            before = [each.place.section for each in alike if section_key(each.place.section) < key]
            held.neighbours = before[-1:] + [each.place.section for each in alike[len(before) :]][:1]
            await self._ask_whether_removed(place, edition, held)

    async def _around_a_gap(self, place: Place, day: date) -> list[str] | None:
        """The sections on either side of one that the title's structure lacks. A part can be too large to download."""
        tree = await attempt(ecfr.structure(self.web, place.title, day), [])
        listed = [str(each) for each in _identifiers(tree or {})]
        own = sorted((each for each in listed if each.startswith(f"{place.part}.")), key=section_key)
        before = [each for each in own if section_key(each) <= section_key(place.section)]
        # A reserved range, such as 102.104-102.109, may hold it.
        if not tree or place.section in listed or (before and f"-{place.part}." in before[-1]):
            return None
        return before[-1:] + own[len(before) :][:1]

    async def _ask_whether_removed(self, place: Place, edition: Edition, held: Held) -> None:
        history = await attempt(ecfr.versions(self.web, place), []) if place.unit == "section" else None
        removals = [
            each.amended for each in history or () if each.removed and each.amended <= (edition.as_of or date.max)
        ]
        if removals:
            heading = f"Removed {removals[-1]:%b} {removals[-1].day}, {removals[-1].year}"
            held.versions.insert(0, Provision(place, heading, status="repealed", edition=edition))

    async def public_law(self, law: PublicLaw) -> Published:
        local = await self.read(decisions.publication, "Stat.", f"{law.congress}-{law.number}")
        result = Published([local] if local else [])
        old = law.congress < govinfo.FIRST_CONGRESS_OF_LAWS
        if not local and (self.web.reaches(GOVINFO_LINKS) or (self.web.reaches(GOVINFO) and not old)):
            found = await attempt(govinfo.public_law(self.web, law), result.problems)
            result.found += [found] if found else []
        if not result.found and self.web.reaches(CONGRESS):
            bill = await attempt(congress.bill_behind(self.web, law), result.problems)
            if bill:
                link = congress.address(bill["congress"], bill["type"].lower(), int(bill["number"]))
                result.found.append(
                    Publication(f"{law.congress}-{law.number}", None, None, bill["title"], "Public Law", url=link)
                )
        return result

    async def on_page(self, page: Page) -> Published:
        """What is printed on a page of the Federal Register or the Statutes at Large."""
        result = Published(await self.read(decisions.publications_on, page))
        if not result.found and page.reporter == "Fed. Reg." and self.web.reaches(FEDERAL_REGISTER):
            result.found = await attempt(federal_register.on_page(self.web, page), result.problems) or []
        elif not result.found and page.reporter == "Stat." and self.web.reaches(GOVINFO_LINKS):
            link = await attempt(govinfo.statute_page(self.web, page), result.problems)
            result.found = [Publication("", None, None, "a law in the Statutes at Large", url=link)] if link else []
        return result


def _identifiers(node: dict[str, object]) -> set[object]:
    children = node.get("children")
    below = [_identifiers(child) for child in children] if isinstance(children, list) else []
    return set().union({node.get("identifier")} if node.get("type") in ("part", "section") else set(), *below)
