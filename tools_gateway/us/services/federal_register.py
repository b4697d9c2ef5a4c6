"""The Federal Register since 1994: search, and a document by its number or by any page of it."""

from collections.abc import Mapping
from typing import Any

from tools_gateway.us.markup import html_text
from tools_gateway.us.places import Page
from tools_gateway.us.records import Publication
from tools_gateway.us.services.catalogue import DAY, FEDERAL_REGISTER, HOUR
from tools_gateway.us.services.web import Reply, UnavailableError, Web, segment
from tools_gateway.us.words import word_set

FIRST_VOLUME = 59
_FIELDS = sorted(
    word_set(
        "document_number title type abstract agencies publication_date effective_on volume start_page end_page html_url"
    )
)


def _publication(document: dict[str, Any]) -> Publication:
    paged = document.get("volume") and document.get("start_page")
    agencies = [agency.get("name") or agency.get("raw_name", "") for agency in document.get("agencies") or ()]
    return Publication(
        document["document_number"],
        Page(str(document["volume"]), "Fed. Reg.", str(document["start_page"])) if paged else None,
        document.get("end_page"),
        document["title"],
        document.get("type") or "",
        "; ".join(agencies),
        document.get("publication_date") or "",
        document.get("effective_on") or "",
        document.get("abstract") or "",
        url=document.get("html_url"),
    )


async def search(
    web: Web, conditions: Mapping[str, Any], limit: int, newest: bool = False
) -> tuple[list[Publication], int]:
    """`conditions` are the service's own, such as `{"[term]": "drone", "[cfr][title]": 14}`."""

    def read(reply: Reply) -> tuple[list[Publication], int, str | None]:
        page = reply.json()
        return [_publication(each) for each in page.get("results", ())], int(page["count"]), page.get("next_page_url")

    query = {f"conditions{name}": value for name, value in conditions.items()}
    # A page of one is silently taken for a page of twenty.
    query |= {"fields[]": _FIELDS, "per_page": max(2, min(limit, 100)), "order": "newest" if newest else "relevance"}
    found, count, following = await web.need(FEDERAL_REGISTER, "/api/v1/documents.json", read, query, keep=6 * HOUR)
    while following and len(found) < limit:
        more, _, following = await web.need(
            FEDERAL_REGISTER, web.path_of(FEDERAL_REGISTER, following), read, keep=6 * HOUR
        )
        found, following = found + more, following if more else None
    return found[:limit], count


def on_a_part(title: str, part: str) -> dict[str, str]:
    """The conditions for documents on a CFR part. The service reads `60-741` as a range, and refuses `1b`."""
    if part.isdecimal():
        return {"[cfr][title]": title, "[cfr][part]": part}
    return {"[cfr][title]": title, "[term]": f'"{title} CFR part {part}"'}


async def document(web: Web, number: str) -> tuple[Publication, str | None] | None:
    """With the link to its text."""

    def read(reply: Reply) -> tuple[Publication, str | None]:
        return _publication(reply.json()), reply.json().get("raw_text_url")

    return await web.get(FEDERAL_REGISTER, f"/api/v1/documents/{segment(number)}.json", read, keep=30 * DAY)


async def text(web: Web, link: str, number: str) -> str:
    def read(reply: Reply) -> str:
        if number not in reply.text:
            raise ValueError("not this document")
        return html_text(reply.text if "<pre" in reply.text else f"<pre>{reply.text}</pre>")

    return await web.need(FEDERAL_REGISTER, web.path_of(FEDERAL_REGISTER, link), read, keep=30 * DAY)


async def on_page(web: Web, page: Page) -> list[Publication]:
    """The documents that span a page."""
    if int(page.volume) < FIRST_VOLUME:
        raise UnavailableError("register-too-early", volume=FIRST_VOLUME)

    def read(reply: Reply) -> list[Publication]:
        body = reply.json()
        found = [_publication(each) for each in body.get("results", ())] if "count" in body else [_publication(body)]
        first = [(each, each.first.number or 0) for each in found if each.first and each.first.volume == page.volume]
        return [each for each, start in first if start <= int(page.page) <= (each.last_page or start)]

    path = f"/api/v1/documents/{segment(f'{page.volume} FR {page.page}')}.json"
    return await web.get(FEDERAL_REGISTER, path, read, {"fields[]": _FIELDS}) or []
