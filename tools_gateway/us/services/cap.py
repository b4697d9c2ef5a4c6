"""The Caselaw Access Project's static files: every case of a volume, and the text of each."""

from dataclasses import replace
from typing import Any

from tools_gateway.us.importers.opinions import cap_decision
from tools_gateway.us.places import Page
from tools_gateway.us.reading.reporters import letters
from tools_gateway.us.records import Decision
from tools_gateway.us.services.catalogue import CAP, DAY
from tools_gateway.us.services.web import Reply, Web, segment

_UNCHANGING = 365 * DAY


def _listing(reply: Reply) -> list[dict[str, Any]]:
    listing = reply.json()
    if not (isinstance(listing, list) and listing and all(isinstance(entry, dict) for entry in listing)):
        raise ValueError("an empty list is a fault, not an empty volume")
    return listing


async def volume(web: Web, page: Page) -> list[Decision] | None:
    """Every case in the volume of `page`, without text; None if the project does not hold the volume."""

    def slugs(reply: Reply) -> list[str]:
        named = [each for each in _listing(reply) if letters(each["short_name"]) == letters(page.reporter)]
        # A bare `Ct. Cl.` is the federal court's reporter. West Virginia's has the same short name.
        federal = [each for each in named if any(place["name"] == "U.S." for place in each.get("jurisdictions", ()))]
        return [each["slug"] for each in federal or named]

    def folders(reply: Reply) -> list[str]:
        return [each["volume_folder"] for each in _listing(reply) if each["volume_number"] == page.volume]

    cases: list[Decision] = []
    for slug in await web.need(CAP, "/ReportersMetadata.json", slugs, keep=_UNCHANGING):
        for folder in await web.need(CAP, f"/{segment(slug)}/VolumesMetadata.json", folders, keep=_UNCHANGING):
            cases += await _cases(web, f"/{segment(slug)}/{segment(folder)}", page)
    return cases or None


async def _cases(web: Web, folder: str, page: Page) -> list[Decision]:
    def one(case: dict[str, Any]) -> Decision:
        decision = cap_decision(case, f"{CAP.base}{folder}/cases/{segment(case['file_name'])}.json")
        own, last = replace(page, page=str(case["first_page"])), str(case["last_page"])
        others = [cite for cite in decision.cites if letters(cite.reporter) != letters(page.reporter)]
        return replace(decision, cites=(own, *others), last_page=int(last) if last.isdecimal() else None)

    return await web.need(
        CAP, f"{folder}/CasesMetadata.json", lambda reply: list(map(one, _listing(reply))), keep=_UNCHANGING
    )


async def with_opinions(web: Web, decision: Decision) -> Decision:
    def read(reply: Reply) -> Decision:
        return replace(decision, opinions=cap_decision(reply.json()).opinions)

    return await web.need(CAP, web.path_of(CAP, decision.url or ""), read, keep=_UNCHANGING)
