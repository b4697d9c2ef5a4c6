"""Tries every endpoint once, past the cache, on law that is known to be there."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any, Literal

from moot_base.messages import NOTHING, Message, message
from tools_gateway.us.law import Law
from tools_gateway.us.places import Page, Place, PublicLaw
from tools_gateway.us.records import Decision
from tools_gateway.us.services import cap, congress, courtlistener, ecfr, federal_register, govinfo, lii
from tools_gateway.us.services.catalogue import (
    CAP,
    CONGRESS,
    COURTLISTENER,
    ECFR,
    FEDERAL_REGISTER,
    GOVINFO,
    GOVINFO_LINKS,
    LII,
    OLRC,
    Service,
)
from tools_gateway.us.services.web import UnavailableError, Web
from tools_gateway.us.shape import Shape
from tools_gateway.us.tools.shapes import Arguments

_SECTION = Place("usc", "42", "1396w-5")
_IQBAL = Page("556", "U.S.", "662")
_ALASKA = Page("1", "Alaska", "1")
_LAW = PublicLaw(118, 108)
_DAY = date(2024, 5, 17)
_BILL = (117, "hr", 3076)


class Trial(Shape):
    service: str
    endpoint: str
    outcome: Literal["ok", "failed", "skipped"]
    detail: Message = NOTHING


class Trials(Shape):
    trials: list[Trial]


async def _first(found: Awaitable[tuple[list[Any], int]]) -> list[Any]:
    return (await found)[0]


async def _cap_case(web: Web) -> object:
    cases = await cap.volume(web, _ALASKA)
    return cases and (await cap.with_opinions(web, cases[0])).opinions


async def _opinions(web: Web) -> object:
    return (await courtlistener.with_opinions(web, Decision("courtlistener:2673149", ""))).opinions


async def _register_text(web: Web) -> object:
    found = await federal_register.document(web, "2026-13726")
    return found and found[1] and await federal_register.text(web, found[1], found[0].number)


async def _download_page(web: Web) -> object:
    return await web.get(OLRC, "/download.html", lambda reply: "xml_usc17@" in reply.text)


_Probe = tuple[Service, str, bool, Callable[[Web], Awaitable[object]]]
"""The service, the endpoint, whether it needs the user's own key, and a call whose answer is not empty."""
_PROBES: list[_Probe] = [
    (GOVINFO, "search, bills", False, lambda web: _first(govinfo.search(web, 'collection:BILLS "postal"', 2))),
    (GOVINFO, "search, editions of a title", False, lambda web: govinfo.title_editions(web, "17")),
    (GOVINFO, "search and text, U.S. Code", True, lambda web: govinfo.section(web.without(GOVINFO_LINKS), _SECTION)),
    (GOVINFO, "text of a public law", True, lambda web: govinfo.public_law(web, _LAW)),
    (GOVINFO, "search, Statutes at Large", False, lambda web: govinfo.public_law(web, PublicLaw(94, 553))),
    (GOVINFO_LINKS, "U.S. Code", False, lambda web: govinfo.section(web.without(GOVINFO), _SECTION)),
    (GOVINFO_LINKS, "public law", False, lambda web: govinfo.public_law(web.without(GOVINFO), _LAW)),
    (GOVINFO_LINKS, "Statutes at Large", False, lambda web: govinfo.statute_page(web, Page("90", "Stat.", "2541"))),
    (ECFR, "titles", False, lambda web: ecfr.covered_day(web, "1", None)),
    (ECFR, "text of a part", False, lambda web: ecfr.part(web, "1", "51", _DAY)),
    (ECFR, "text of a section", False, lambda web: ecfr.part(web, "1", "51", _DAY, "51.1")),
    (ECFR, "structure", False, lambda web: ecfr.structure(web, "3", _DAY)),
    (ECFR, "versions", False, lambda web: ecfr.versions(web, Place("cfr", "15", "744.3"))),
    (ECFR, "search", False, lambda web: _first(ecfr.search(web, "drone", 1))),
    (ECFR, "agencies", False, ecfr.agencies),
    (FEDERAL_REGISTER, "search", False, lambda web: _first(federal_register.search(web, {"[term]": "drone"}, 2))),
    (
        FEDERAL_REGISTER,
        "search by CFR part",
        False,
        lambda web: _first(federal_register.search(web, {"[cfr][title]": 14, "[cfr][part]": 39}, 2)),
    ),
    (FEDERAL_REGISTER, "document and text", False, _register_text),
    (
        FEDERAL_REGISTER,
        "by citation",
        False,
        lambda web: federal_register.on_page(web, Page("91", "Fed. Reg.", "41591")),
    ),
    (COURTLISTENER, "search by citation", False, lambda web: courtlistener.at_page(web, _IQBAL)),
    (COURTLISTENER, "citing cases", False, lambda web: _first(courtlistener.search(web, {"q": "cites:(145875)"}, 1))),
    (COURTLISTENER, "search by opinion", False, lambda web: courtlistener.by_opinion(web, 145875)),
    (COURTLISTENER, "citation lookup", True, lambda web: courtlistener.look_up(web, [_IQBAL])),
    (COURTLISTENER, "opinions", True, _opinions),
    (CAP, "reporters, volumes, cases and text", False, _cap_case),
    (CONGRESS, "bill", False, lambda web: congress.bill(web, *_BILL)),
    (CONGRESS, "actions", False, lambda web: congress.bill_list(web, *_BILL, "actions", 1)),
    (CONGRESS, "summaries", False, lambda web: congress.bill_list(web, *_BILL, "summaries", 1)),
    (CONGRESS, "texts", False, lambda web: congress.bill_list(web, *_BILL, "text", 1)),
    (CONGRESS, "law", False, lambda web: congress.bill_behind(web, _LAW)),
    (LII, "U.S. Code", False, lambda web: lii.section(web, _SECTION)),
    (OLRC, "download page", False, _download_page),
]


async def check_services(query: Arguments, law: Law) -> Trials:
    web, trials = law.web.afresh(), []
    for service, endpoint, needs_key, probe in _PROBES:
        trial = Trial(service=service.name, endpoint=endpoint, outcome="skipped")
        if not web.reaches(service):
            trial.detail = message("trial-skipped")
        elif needs_key and not web.has_key(service):
            trial.detail = message("trial-skipped.key", key=service.key_name)
        else:
            try:
                trial.detail = NOTHING if await probe(web) else message("trial-empty")
            except UnavailableError as error:
                trial.detail = error.message
            trial.outcome = "failed" if trial.detail else "ok"
        trials.append(trial)
    return Trials(trials=trials)
