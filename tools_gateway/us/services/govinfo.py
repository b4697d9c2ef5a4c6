"""govinfo: the annual editions of the U.S. Code, public laws, the Statutes at Large and bills."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from moot_base.messages import message
from tools_gateway.us.dates import dates_in
from tools_gateway.us.importers.headings import spread, status_of
from tools_gateway.us.markup import html_text
from tools_gateway.us.places import DASHES, Page, Place, PublicLaw, section_key
from tools_gateway.us.records import Edition, Provision, Publication
from tools_gateway.us.services.catalogue import DAY, GOVINFO, GOVINFO_LINKS
from tools_gateway.us.services.web import Reply, UnavailableError, Web, segment
from tools_gateway.us.store.queries import phrase, terms

FIRST_EDITION = 1994
FIRST_CONGRESS_OF_LAWS = 104


@dataclass(frozen=True)
class Hit:
    title: str
    package: str
    granule: str
    issued: str
    text_link: str

    @property
    def url(self) -> str:
        return f"{GOVINFO_LINKS.base}/app/details/{self.package}/{self.granule}".rstrip("/")

    @property
    def edition(self) -> int:
        return int(self.package.split("-")[1])

    @property
    def place(self) -> Place | None:
        match = re.fullmatch(r"USCODE-\d+-title(\d+)(-app)?.*-sec(\d[\w-]*)", self.granule)
        return Place("usc", match[1] + ("a" if match[2] else ""), match[3]) if match else None


def keywords(text: str) -> str:
    """Each word in quotation marks, so that none is read as an operator or a field."""
    return " AND ".join(map(phrase, terms(text)))


async def search(web: Web, query: str, limit: int, historical: bool = False) -> tuple[list[Hit], int]:
    def read(reply: Reply) -> tuple[list[Hit], int, str | None]:
        page = reply.json()
        return [_hit(result) for result in page.get("results") or ()], int(page["count"]), page.get("offsetMark")

    hits: list[Hit] = []
    mark: str | None = "*"
    while True:
        body = {"query": query, "pageSize": min(limit, 100), "offsetMark": mark, "historical": historical}
        body["sorts"] = [{"field": "score", "sortOrder": "DESC"}]
        found, count, following = await web.need(GOVINFO, "/search", read, body=body)
        hits += found
        if not found or following in (None, mark) or len(hits) >= min(limit, count):
            return hits[:limit], count
        mark = following


def _hit(result: dict[str, Any]) -> Hit:
    link = (result.get("download") or {}).get("txtLink", "")
    return Hit(result["title"], result["packageId"], result.get("granuleId") or "", result.get("dateIssued", ""), link)


async def editions(web: Web, place: Place) -> list[Hit]:
    """Each annual edition that has the section, newest first."""
    hits, _ = await search(web, f'collection:USCODE citation:"{place.title} U.S.C. {place.section}"', 100, True)
    own = [hit for hit in hits if hit.place and hit.place.title == place.title]
    same = [hit for hit in own if hit.place and section_key(hit.place.section) == section_key(place.section)]
    return sorted(same, key=lambda hit: hit.edition, reverse=True)


async def title_editions(web: Web, title: str) -> list[int]:
    hits, _ = await search(web, f'collection:USCODE usctitlenum:{int(title)} AND "front matter"', 200, True)
    return sorted({hit.edition for hit in hits if hit.package.endswith(f"-title{title}")}, reverse=True)


async def section(web: Web, place: Place, year: int | None = None) -> Provision | None:
    """From the API if there is a key, else through the link service. None: the edition does not have it."""

    def read(reply: Reply) -> Provision:
        return read_section_page(reply.text, place)

    if web.has_key(GOVINFO) and web.reaches(GOVINFO) and not place.title.endswith("a"):
        try:
            hit = next((hit for hit in await editions(web, place) if not year or hit.edition <= year), None)
            if hit:
                found = await web.need(GOVINFO, web.path_of(GOVINFO, hit.text_link), read, keep=30 * DAY)
                return _from_edition(found, hit.edition, hit.url)
            if not web.reaches(GOVINFO_LINKS):
                return None
        except UnavailableError:
            if not web.reaches(GOVINFO_LINKS):
                raise
    path = f"/link/uscode/{segment(place.title.removesuffix('a'))}/{segment(place.section)}"
    query = {
        "year": year or "mostrecent",
        "type": "uscappendix" if place.title.endswith("a") else "usc",
        "link-type": "html",
    }
    linked = await web.get(GOVINFO_LINKS, path, lambda reply: (read(reply), reply.url), query, keep=7 * DAY)
    if not linked:
        return None
    named = re.search(r"USCODE-(\d{4})", linked[1])
    return _from_edition(linked[0], int(named[1]) if named else year, linked[1])


def _from_edition(provision: Provision, year: int | None, url: str) -> Provision:
    label = message("edition.govinfo" if year else "edition.govinfo-latest", title=provision.place.title, year=year)
    return replace(provision, edition=replace(provision.edition, label=label), url=url)


def read_section_page(page: str, place: Place) -> Provision:
    """A section's HTML. Raises ValueError for an error page, or for the page of another section."""

    def field(name: str) -> str:
        return "\n".join(re.findall(rf"<!-- field-start:{name} -->(.*?)<!-- field-end:{name} -->", page, re.S))

    identity = re.search(r"documentid:(\d+a?)_\S+.*?currentthrough:(\d{4})(\d\d)(\d\d)", page, re.S | re.I)
    head = re.match(r"\[?§§? ?([^.]+)\. ?(.*?)\]?$", html_text(field("head")))
    if not identity or not head or identity[1].lower() != place.title:
        raise ValueError("not the page of this section")
    notes = page[page.find("<!-- field-start:notes -->") :] if "field-start:notes" in page else ""
    notes = re.sub(r"<h4[^<>]*>", "<p># ", notes.partition("<!-- field-end:notes -->")[0])
    provision = Provision(
        place.whole,
        head[2],
        html_text(re.sub(r"<sup>.*?</sup>", "", field("statute"), flags=re.S)),
        html_text(field("sourcecredit")),
        html_text(notes),
        status_of(head[2]),
        html_text(field("expcite")).replace("\n", " / "),
        edition=Edition("", date(*map(int, identity.groups()[1:]))),
    )
    key = section_key(place.section)
    for each in spread(head[1], provision):
        if section_key(each.place.section) <= key <= section_key(each.last or each.place.section):
            return each
    raise ValueError("the page of another section")


async def public_law(web: Web, law: PublicLaw) -> Publication | None:
    """Text from the 104th Congress on; before it, the entry in the Statutes at Large."""
    number = f"{law.congress}-{law.number}"
    if law.congress < FIRST_CONGRESS_OF_LAWS:
        return await _in_the_statutes(web, law)

    def read(reply: Reply) -> Publication:
        text = html_text(reply.text)
        if not re.search(rf"Public Law {number}\b", text[:2000].translate(DASHES)):
            raise ValueError("not this law")
        pages = re.findall(r"\[\[Page (\d+) STAT\. (\d+)\]\]", text)
        title = re.search(r"(?:An Act|Joint Resolution)\s+(.{10,600}?\.)\s", " ".join(text[:4000].split()))
        approved = dates_in(text[text.rfind("Approved ") :][:40]) if "Approved " in text else []
        return Publication(
            number,
            Page(pages[0][0], "Stat.", pages[0][1]) if pages else None,
            int(pages[-1][1]) if pages else None,
            title[1] if title else f"Public Law {number}",
            "Public Law",
            published=str(approved[0]) if approved else "",
            text=re.sub(r"\[\[Page [^\]]*\]\]\n?|<<NOTE:.*?>> ?", "", text, flags=re.S),
            url=f"{GOVINFO_LINKS.base}/app/details/{package}",
        )

    package = f"PLAW-{law.congress}publ{law.number}"
    if (web.has_key(GOVINFO) and web.reaches(GOVINFO)) or not web.reaches(GOVINFO_LINKS):
        return await web.get(GOVINFO, f"/packages/{package}/htm", read, keep=30 * DAY)
    path = f"/link/plaw/{law.congress}/public/{law.number}"
    return await web.get(GOVINFO_LINKS, path, read, {"link-type": "html"}, keep=30 * DAY)


async def _in_the_statutes(web: Web, law: PublicLaw) -> Publication | None:
    number = f"{law.congress}-{law.number}"

    def read(reply: Reply) -> Publication:
        if not (entry := re.search(r"STATUTE-(\d+)-Pg(\d+)", reply.url)):
            raise ValueError("an error page")
        first = Page(entry[1], "Stat.", entry[2])
        return Publication(number, first, None, f"Public Law {number}", "Public Law", url=reply.url)

    path = f"/link/statute/{law.congress}/public/{law.number}"
    return await web.get(GOVINFO_LINKS, path, read, {"link-type": "details"}, keep=30 * DAY)


async def statute_page(web: Web, page: Page) -> str | None:
    """The address of the document in which a page of the Statutes at Large lies."""

    def read(reply: Reply) -> str:
        if not re.search(rf"STATUTE-{page.volume}\b|PLAW-\d+", reply.url):
            raise ValueError("an error page")
        return reply.url

    path = f"/link/statute/{segment(page.volume)}/{segment(page.page)}"
    return await web.get(GOVINFO_LINKS, path, read, {"link-type": "details"}, keep=30 * DAY)
