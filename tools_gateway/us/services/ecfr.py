"""eCFR: regulations on any day since January 2017, their versions and structure, search, and the agencies."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from moot_base.messages import message
from tools_gateway.us.importers.cfr import read_regulations
from tools_gateway.us.markup import html_text
from tools_gateway.us.places import Place
from tools_gateway.us.records import Edition, Provision
from tools_gateway.us.services.catalogue import DAY, ECFR, HOUR
from tools_gateway.us.services.web import Reply, UnavailableError, Web, segment

FIRST_DAY = date(2017, 1, 3)
_MOST_PAGES, _ROWS_A_PAGE = 20, 1000


@dataclass(frozen=True)
class Version:
    section: str
    amended: date
    removed: bool


@dataclass(frozen=True)
class Hit:
    place: Place
    heading: str
    excerpt: str


def address(place: Place, day: date | None = None) -> str:
    return f"https://www.ecfr.gov/{f'on/{day}' if day else 'current'}/title-{place.title}/{place.unit}-{place.section}"


async def covered_day(web: Web, title: str | None, day: date | None) -> date:
    """The day to ask for. eCFR answers 404 for any day after its latest, which is usually before today."""

    def read(reply: Reply) -> dict[str, date]:
        titles = [each for each in reply.json()["titles"] if each.get("up_to_date_as_of")]
        return {str(each["number"]): date.fromisoformat(each["up_to_date_as_of"]) for each in titles}

    if day and day < FIRST_DAY:
        raise UnavailableError("ecfr-too-early", first_day=FIRST_DAY, year=day.year)
    latest = await web.need(ECFR, "/versioner/v1/titles.json", read, keep=6 * HOUR)
    if not latest or (title and title not in latest):
        raise UnavailableError("ecfr-no-title", title=title)
    last = latest[title] if title else min(latest.values())
    return min(day or last, last)


async def part(web: Web, title: str, number: str, day: date, section: str | None = None) -> list[Provision] | None:
    """A part's sections and then the part itself, or just one section. `day` must be a covered day."""
    edition = Edition(message("edition.ecfr", title=title, day=day), day)

    def read(reply: Reply) -> list[Provision]:
        found = [provision for _, provision in read_regulations(reply.text, title)]
        if not found:
            raise ValueError("no regulation")
        return [replace(each, edition=edition, url=address(each.place, day)) for each in found]

    path = f"/versioner/v1/full/{day}/title-{segment(title)}.xml"
    return await web.get(ECFR, path, read, {"part": number, "section": section}, keep=30 * DAY)


async def structure(web: Web, title: str, day: date) -> dict[str, Any]:
    def read(reply: Reply) -> dict[str, Any]:
        tree: dict[str, Any] = reply.json()
        if tree["type"] != "title" or not tree["children"]:
            raise ValueError("not a title")
        return tree

    return await web.need(ECFR, f"/versioner/v1/structure/{day}/title-{segment(title)}.json", read, keep=30 * DAY)


async def versions(web: Web, place: Place) -> list[Version]:
    """Substantive changes to a section or to the sections of a part, oldest first.

    The versions with which the data begins are not amendments, and are left out.
    """

    def read(reply: Reply) -> tuple[list[Version], int, bool]:
        page = reply.json()
        rows = [row for row in page["content_versions"] if row["substantive"] or row["removed"]]
        found = [Version(row["identifier"], date.fromisoformat(row["amendment_date"]), row["removed"]) for row in rows]
        return found, int(page.get("meta", {}).get("total_pages", 0)), len(page["content_versions"]) >= _ROWS_A_PAGE

    query = {"part": place.part, "section": place.section if place.unit == "section" else None}
    path = f"/versioner/v1/versions/title-{segment(place.title)}.json"
    found: list[Version] = []
    for number in range(1, _MOST_PAGES + 1):
        more, pages, full = await web.need(ECFR, path, read, {**query, "page": number if number > 1 else None})
        found += more
        # A filtered reply does not say how many pages there are.
        if number >= pages if pages else not full:
            break
    else:
        raise UnavailableError("too-many-versions", place=place)
    return sorted({each for each in found if each.amended > FIRST_DAY}, key=lambda each: (each.amended, each.section))


async def search(
    web: Web, words: str, limit: int, title: str | None = None, agency: str | None = None, day: date | None = None
) -> tuple[list[Hit], int]:
    def read(reply: Reply) -> tuple[list[Hit], int, int]:
        page = reply.json()
        hits = [_hit(result) for result in page["results"] if result["hierarchy"].get("part")]
        return hits, int(page["meta"]["total_count"]), int(page["meta"]["total_pages"])

    # Without a date the search returns superseded versions too.
    query = {"query": words, "date": await covered_day(web, title, day), "per_page": limit}
    query |= {"hierarchy[title]": title, "agency_slugs[]": agency}
    hits: dict[Place, Hit] = {}
    for number in range(1, 4):
        found, count, pages = await web.need(ECFR, "/search/v1/results", read, {**query, "page": number})
        hits |= {hit.place: hit for hit in found if hit.place not in hits}
        if not found or len(hits) >= limit or number >= pages:
            break
    return list(hits.values())[:limit], count


def _hit(result: dict[str, Any]) -> Hit:
    where = result["hierarchy"]
    unit: Any = "section" if where.get("section") else "part"
    place = Place("cfr", str(where["title"]), where[unit], unit=unit)
    return Hit(place, html_text(result["headings"].get(unit) or ""), html_text(result.get("full_text_excerpt") or ""))


async def agencies(web: Web) -> list[dict[str, Any]]:
    def read(reply: Reply) -> list[dict[str, Any]]:
        top = reply.json()["agencies"]
        return [*top, *({**child, "parent": each["name"]} for each in top for child in each.get("children") or ())]

    return await web.need(ECFR, "/admin/v1/agencies.json", read, keep=7 * DAY)
