"""Public laws and bills."""

import re

from pydantic import Field

from moot_base.messages import message
from tools_gateway.registry import ToolError, UnconfirmedError
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.markup import html_text
from tools_gateway.us.places import DASHES, PublicLaw
from tools_gateway.us.results import Answer
from tools_gateway.us.services import congress, govinfo
from tools_gateway.us.services.catalogue import CONGRESS
from tools_gateway.us.shape import Shape
from tools_gateway.us.tools.shapes import Arguments, Limit, Offset, Words, needed, page_of_text
from tools_gateway.us.words import excerpt

_BILL = re.compile(r"\b((?:[HS]|House|Senate)[A-Za-z. ]{0,12}?) ?(\d{1,5})\b", re.I)


class LawQuery(Arguments):
    citation: Words | None = Field(None, description="Such as Pub. L. 117-108")
    congress: int | None = Field(None, ge=1, le=200)
    number: int | None = Field(None, ge=1)
    offset: Offset = 0


class LawText(Answer):
    citation: str
    title: str
    approved: str | None
    statutes_at_large: str | None
    bill: str | None
    url: str | None
    text: str
    next_offset: int | None


async def get_public_law(query: LawQuery, law: Law) -> LawText:
    written = re.search(
        r"(\d{2,3}) ?- ?(\d{1,4})\b", (query.citation or f"{query.congress}-{query.number}").translate(DASHES)
    )
    numbers = needed(written, message("public-law-needed"))
    wanted = PublicLaw(int(numbers[1]), int(numbers[2]))
    published = await law.public_law(wanted)
    paper = needed(
        published.found,
        UnconfirmedError("UNVERIFIED", message("no-source-at-hand", wanted=wanted), *published.problems),
    )[0]
    gaps = published.problems + ([] if paper.text else [message("text-at-link")])
    bill = await attempt(congress.bill_behind(law.web, wanted), gaps) if law.web.reaches(CONGRESS) else None
    text, next_offset = page_of_text(paper.text, query.offset)
    return LawText(
        citation=str(wanted),
        title=paper.title,
        approved=paper.published or None,
        statutes_at_large=str(paper.first) if paper.first else None,
        bill=f"{bill['type']} {bill['number']}" if bill else None,
        url=paper.url,
        text=text,
        next_offset=next_offset,
        gaps=gaps,
        notes=[message("law-as-enacted")],
    )


class BillQuery(Arguments):
    congress: int = Field(ge=1, le=200)
    bill: Words = Field(description="Such as H.R. 3076 or S.J.Res. 7")
    actions: int = Field(20, ge=1, le=500, description="How many of the latest actions to list")


class Step(Shape):
    date: str | None
    text: str
    url: str | None = None


class Bill(Answer):
    bill: str
    title: str
    introduced: str | None
    sponsors: list[str]
    became: list[str]
    latest_action: str | None
    summary: str | None
    actions: list[Step]
    texts: list[Step]
    url: str


async def get_bill(query: BillQuery, law: Law) -> Bill:
    written = _BILL.search(query.bill)
    kind = re.sub(r"[^a-z]", "", written[1].lower()) if written else ""
    if not written or kind not in congress.BILL_TYPES:
        raise ToolError("bill-invalid", bill=repr(query.bill[:40]))
    which = query.congress, kind, int(written[2])
    name = f"{kind.upper()} {which[2]} (Congress {query.congress})"
    bill = needed(
        await congress.bill(law.web, *which), UnconfirmedError("UNVERIFIED", message("no-such-bill", name=name))
    )
    gaps: list[str] = []
    actions, summaries, texts = [
        await attempt(congress.bill_list(law.web, *which, what, limit), gaps) or []
        for what, limit in (("actions", query.actions), ("summaries", 50), ("text", 50))
    ]
    summary = max(summaries, key=lambda each: each.get("actionDate") or "", default={}).get("text")
    return Bill(
        bill=name,
        title=bill["title"],
        introduced=bill.get("introducedDate"),
        sponsors=[each.get("fullName", "") for each in bill.get("sponsors") or ()],
        became=[f"{each.get('type')} {each.get('number')}" for each in bill.get("laws") or ()],
        latest_action=(bill.get("latestAction") or {}).get("text"),
        summary=excerpt(html_text(summary), 4000) if summary else None,
        actions=[Step(date=each.get("actionDate"), text=each.get("text") or "") for each in actions],
        texts=[
            Step(
                date=each.get("date"),
                text=each.get("type") or "",
                url=next((f.get("url") for f in each.get("formats") or ()), None),
            )
            for each in texts
        ],
        url=congress.address(*which),
        gaps=gaps,
    )


class BillSearch(Arguments):
    query: Words
    congress: int | None = Field(None, ge=1, le=200)
    limit: Limit = 10


class BillHit(Shape):
    congress: int
    bill: str
    title: str
    issued: str
    url: str


class Bills(Answer):
    matching_texts: int
    """A bill counts once for each printing."""
    results: list[BillHit]


async def search_bills(query: BillSearch, law: Law) -> Bills:
    words = needed(govinfo.keywords(query.query), message("query-empty"))
    within = f" congress:{query.congress}" if query.congress else ""
    hits, count = await govinfo.search(law.web, f"collection:BILLS{within} {words}", 3 * query.limit)
    found: dict[tuple[str, ...], BillHit] = {}
    for hit in hits:
        if match := re.match(r"BILLS-(\d+)([a-z]+)(\d+)", hit.package):
            bill = f"{match[2].upper()} {match[3]}"
            found.setdefault(
                match.groups(),
                BillHit(congress=int(match[1]), bill=bill, title=hit.title, issued=hit.issued, url=hit.url),
            )
    return Bills(matching_texts=count, results=list(found.values())[: query.limit])
