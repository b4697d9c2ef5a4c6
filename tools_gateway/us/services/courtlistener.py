"""CourtListener: search (open to all), and citation lookup and opinions (with a token)."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tools_gateway.us.importers.opinions import opinion_kind, page_of, split_opinions
from tools_gateway.us.markup import html_text, squeeze
from tools_gateway.us.places import Page
from tools_gateway.us.reading.reporters import same_page
from tools_gateway.us.records import Decision, Opinion
from tools_gateway.us.services.catalogue import COURTLISTENER, DAY
from tools_gateway.us.services.web import Reply, UnavailableError, Web
from tools_gateway.us.store.queries import phrase

LOOKUPS_A_MINUTE = 60
_SITE = "https://www.courtlistener.com"
_EVERY_STATUS = {"stat_Published": "on", "stat_Unpublished": "on", "stat_Unknown": "on"}
_TEXTS = ("html_with_citations", "xml_harvard", "html_columbia", "html_lawbox", "html_anon_2020", "html")


@dataclass(frozen=True)
class Hit:
    decision: Decision
    cited_by: int
    passages: tuple[str, ...]
    opinion_ids: tuple[int, ...]


def _decision(cluster: int, name: str, full_name: str, cites: Sequence[str], filed: str, link: str) -> Decision:
    pages = tuple(filter(None, map(page_of, cites)))
    return Decision(f"courtlistener:{cluster}", "CourtListener", name, full_name, pages, filed, url=_SITE + link)


def _hit(result: dict[str, Any]) -> Hit:
    names = (html_text(result.get(key) or "") for key in ("caseName", "caseNameFull"))
    cites = [html_text(cite) for cite in result.get("citation") or ()]
    decision = _decision(
        result["cluster_id"], next(names), next(names), cites, result["dateFiled"] or "", result["absolute_url"]
    )
    docket = html_text(result.get("docketNumber") or "")
    return Hit(
        replace(
            decision,
            court=result["court"],
            court_id=result["court_id"],
            docket=docket,
            cited_by=result.get("citeCount"),
        ),
        result.get("citeCount") or 0,
        tuple(filter(None, (squeeze(html_text(opinion.get("snippet") or "")) for opinion in result["opinions"]))),
        tuple(opinion["id"] for opinion in result["opinions"]),
    )


def _cluster(cluster: dict[str, Any]) -> Decision:
    cites = [f"{cite['volume']} {cite['reporter']} {cite['page']}" for cite in cluster["citations"]]
    names = cluster["case_name"], cluster.get("case_name_full") or ""
    decision = _decision(cluster["id"], *names, cites, cluster["date_filed"] or "", cluster["absolute_url"])
    return replace(decision, cited_by=cluster.get("citation_count"))


async def search(web: Web, filters: Mapping[str, Any], limit: int) -> tuple[list[Hit], int]:
    def read(reply: Reply) -> tuple[list[Hit], int, str | None]:
        page = reply.json()
        return [_hit(result) for result in page["results"]], int(page["count"]), page.get("next")

    query = {"type": "o", **_EVERY_STATUS, "highlight": "on", **filters}
    hits, count, following = await web.need(COURTLISTENER, "/search/", read, query)
    while following and len(hits) < limit:
        more, _, following = await web.need(COURTLISTENER, web.path_of(COURTLISTENER, following), read)
        hits, following = hits + more, following if more else None
    return hits[:limit], count


async def at_page(web: Web, page: Page) -> list[Hit]:
    """The service matches citations word by word, so each hit is confirmed."""
    hits, _ = await search(web, {"citation": phrase(str(page))}, 20)
    return [hit for hit in hits if any(same_page(cite, page) for cite in hit.decision.cites)]


async def look_up(web: Web, pages: Sequence[Page]) -> dict[Page, list[Decision]]:
    """Up to a minute's allowance of citations in one request. A case that only spans a page is returned for it too."""
    lines = [f"{page};" for page in pages]
    starts = {sum(len(line) + 1 for line in lines[:number]): page for number, page in enumerate(pages)}

    def read(reply: Reply) -> dict[Page, list[Decision]]:
        items = reply.json()
        if not isinstance(items, list) or any(item["status"] == 429 for item in items):
            raise ValueError("not every citation was looked up")
        found: dict[Page, list[Decision]] = {}
        for item in items:
            named = [page for cite in item["normalized_citations"] if (page := page_of(cite))]
            page = next((each for each in pages if any(same_page(each, name) for name in named)), None)
            if page := page or starts.get(item["start_index"]):
                found[page] = [_cluster(cluster) for cluster in item["clusters"]]
        return found

    return await web.need(COURTLISTENER, "/citation-lookup/", read, body={"text": "\n".join(lines)})


async def with_opinions(web: Web, decision: Decision) -> Decision:
    if not web.has_key(COURTLISTENER):
        raise UnavailableError("courtlistener-token")

    def read(reply: Reply) -> tuple[list[Opinion], bool, str | None]:
        page = reply.json()
        results = sorted(page["results"], key=lambda result: result["type"])
        scanned = any(result.get("extracted_by_ocr") or result.get("xml_harvard") for result in results)
        return [_opinion(result) for result in results], scanned, page.get("next")

    cluster = {"cluster": decision.key.partition(":")[2]}
    opinions, scanned, following = await web.need(COURTLISTENER, "/opinions/", read, cluster, keep=30 * DAY)
    while following and len(opinions) < 60:
        more, _, following = await web.need(COURTLISTENER, web.path_of(COURTLISTENER, following), read, keep=30 * DAY)
        opinions, following = opinions + more, following if more else None
    opinions = [opinion for opinion in opinions if opinion.text]
    # A cluster can hold the combined opinion as well as its parts.
    parts = [opinion for opinion in opinions if opinion.kind != "combined"]
    if not any(opinion.kind in ("majority", "plurality") for opinion in parts):
        whole = [opinion for opinion in opinions if opinion.kind == "combined"]
        parts = [
            replace(part, author=part.author or each.author) for each in whole for part in split_opinions(each.text)
        ] + parts
    return replace(decision, opinions=tuple(parts), ocr=scanned)


def _opinion(result: dict[str, Any]) -> Opinion:
    markup = next((result[name] for name in _TEXTS if result.get(name)), "")
    text = html_text(markup) if markup else result.get("plain_text") or ""
    return Opinion(opinion_kind(result["type"]), result.get("author_str") or "", text)


async def by_opinion(web: Web, opinion: int) -> Hit | None:
    """The case that an opinion belongs to. The number in a page's address is a cluster's, and is tried second."""
    for field in ("id", "cluster_id"):
        hits, _ = await search(web, {"q": f"{field}:{opinion}"}, 5)
        for hit in hits:
            if opinion in hit.opinion_ids if field == "id" else hit.decision.key.endswith(f":{opinion}"):
                return hit
    return None


def plain_words(text: str) -> str:
    """A user's query with balanced phrases kept and every operator of the query language made a space."""
    pieces = re.split(r"[\"“]([^\"“”]+)[\"”]", text)
    words = (re.sub(r"[^\w\s'.§]|\b(?:AND|OR|NOT)\b", " ", piece) for piece in pieces)
    return squeeze(" ".join(phrase(piece) if number % 2 else piece for number, piece in enumerate(words)))
