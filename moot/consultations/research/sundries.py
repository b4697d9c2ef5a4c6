"""Errands that are not a search of the law: the user's citations and files, the web, and companies."""

import re

from moot.consultations.phrases import literal, quoted
from moot.consultations.research.errand import Findings, Json, NothingFoundError, Trip
from tools_gateway.papers import as_of

_ASPECTS = {
    "shareholders": "股东|股权结构|shareholder",
    "key_people": "高管|主要人员|董事|officer|director|key people",
    "investments": "对外投资|子公司|investment|subsidiar",
    "listing": "上市|listing|listed",
    "contacts": "联系方式|电话|contact",
    "registration": "工商|登记|注册|法定代表人|regist",
}


def _verdict(trip: Trip, citation: str, checked: Json) -> str:
    return trip.say.verdict(citation, checked["verdict"], checked["flags"], checked["note"])


async def citations(trip: Trip) -> Findings:
    days = as_of(trip.work.dates.days)
    found = (await trip.call("verify_citations", text=trip.work.question.text, **days))["citations"]
    return Findings(["\n".join(_verdict(trip, each["text"], each) for each in found)])


async def check_file(trip: Trip) -> Findings:
    if not trip.work.uploads:
        raise NothingFoundError(trip.say("no_file"))
    made = await trip.call("check_document", document=trip.about)
    summary = trip.say(
        "checked_file", comments=made["comments"], name=literal(made["file"]["name"]), **made["citations"]
    )
    doubts = "\n".join(_verdict(trip, each["citation"], each) for each in made["doubtful"])
    return Findings([summary, *map(trip.say.note, made["warnings"]), doubts])


async def files(trip: Trip) -> Findings:
    found = (await trip.call("search_documents", query=" ".join(trip.enquiry.issues)[:500], limit=3))["passages"]
    shown = [
        f"{trip.say('passage', **each | {'name': literal(each['name'])})}\n\n{quoted(each['text'], 500)}"
        for each in found
    ]
    return Findings(shown or [trip.say("no_passage")])


def _link(title: str, url: str) -> str:
    return f"[{literal(title or url)}](<{re.sub(r'[<> ]', lambda found: f'%{ord(found[0]):02X}', url)}>)"


async def page(trip: Trip) -> Findings:
    read = await trip.call("read_page", url=trip.about)
    return Findings([trip.say("untrusted"), _link(read["title"], read["url"]), quoted(read["text"], 1500)])


async def web(trip: Trip) -> Findings:
    hits = (await trip.call("web_search", query=" ".join(trip.enquiry.issues)[:300], limit=5))["results"]
    listed = "\n".join(f"- {_link(each['title'], each['url'])}: {literal(each['content'])}" for each in hits)
    return Findings([trip.say("untrusted"), listed] if hits else [trip.say("no_passage")])


async def company(trip: Trip) -> Findings:
    asked = [aspect for aspect, cue in _ASPECTS.items() if re.search(cue, trip.enquiry.text, re.IGNORECASE)]
    records = [await trip.call("lookup_company", company=trip.about, aspect=each) for each in asked or ["profile"]]
    return Findings([quoted(each["text"], 3000) for each in records])
