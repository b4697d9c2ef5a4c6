"""Congress.gov: a bill with its actions, summaries and texts, and the bill behind a law."""

from typing import Any

from tools_gateway.us.places import PublicLaw
from tools_gateway.us.services.catalogue import CONGRESS, HOUR
from tools_gateway.us.services.web import Reply, Web

BILL_TYPES = {
    "hr": "house-bill",
    "s": "senate-bill",
    "hjres": "house-joint-resolution",
    "sjres": "senate-joint-resolution",
    "hconres": "house-concurrent-resolution",
    "sconres": "senate-concurrent-resolution",
    "hres": "house-resolution",
    "sres": "senate-resolution",
}
_LISTS = {"actions": "actions", "summaries": "summaries", "text": "textVersions"}


def _bill(reply: Reply) -> dict[str, Any]:
    bill: dict[str, Any] = reply.json()["bill"]
    if not {"title", "number", "type", "congress"} <= bill.keys():
        raise ValueError("not a bill")
    return bill


async def bill(web: Web, congress: int, kind: str, number: int) -> dict[str, Any] | None:
    return await web.get(CONGRESS, f"/bill/{congress}/{kind}/{number}", _bill, {"format": "json"}, keep=6 * HOUR)


async def bill_behind(web: Web, law: PublicLaw) -> dict[str, Any] | None:
    def read(reply: Reply) -> dict[str, Any]:
        if not any(each["number"] == f"{law.congress}-{law.number}" for each in _bill(reply)["laws"]):
            raise ValueError("another law")
        return _bill(reply)

    return await web.get(CONGRESS, f"/law/{law.congress}/pub/{law.number}", read, {"format": "json"})


async def bill_list(web: Web, congress: int, kind: str, number: int, what: str, limit: int) -> list[dict[str, Any]]:
    """A bill's `actions`, `summaries` or `text` versions."""

    def read(reply: Reply) -> tuple[list[dict[str, Any]], int]:
        page = reply.json()
        return list(page[_LISTS[what]]), int(page["pagination"]["count"])

    found: list[dict[str, Any]] = []
    while True:
        query = {"format": "json", "limit": min(limit, 250), "offset": len(found)}
        page, count = await web.need(CONGRESS, f"/bill/{congress}/{kind}/{number}/{what}", read, query, keep=6 * HOUR)
        found += page
        if not page or len(found) >= min(limit, count):
            return found[:limit]


def address(congress: int, kind: str, number: int) -> str:
    suffix = "th" if congress % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(congress % 10, "th")
    return f"https://www.congress.gov/bill/{congress}{suffix}-congress/{BILL_TYPES[kind]}/{number}"
