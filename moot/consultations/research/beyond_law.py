"""Steps that are not a search of the law: the user's citations and files, the web, and companies."""

import re

from moot.consultations.phrases import literal, quoted
from moot.consultations.research.step import Json, NothingFoundError, StepContext, StepResult
from tools_gateway.papers import as_of

_ASPECTS = {
    "shareholders": "股东|股权结构|shareholder",
    "key_people": "高管|主要人员|董事|officer|director|key people",
    "investments": "对外投资|子公司|investment|subsidiar",
    "listing": "上市|listing|listed",
    "contacts": "联系方式|电话|contact",
    "registration": "工商|登记|注册|法定代表人|regist",
}


def _verdict(context: StepContext, citation: str, checked: Json) -> str:
    return context.say.verdict(citation, checked["verdict"], checked["flags"], checked["note"])


async def citations(context: StepContext) -> StepResult:
    days = as_of(context.work.dates.days)
    found = (await context.call("verify_citations", text=context.work.question.text, **days))["citations"]
    return StepResult(["\n".join(_verdict(context, each["text"], each) for each in found)])


async def check_file(context: StepContext) -> StepResult:
    if not context.work.uploads:
        raise NothingFoundError(context.say("no_file"))
    made = await context.call("check_document", document=context.about)
    summary = context.say(
        "checked_file", comments=made["comments"], name=literal(made["file"]["name"]), **made["citations"]
    )
    doubts = "\n".join(_verdict(context, each["citation"], each) for each in made["doubtful"])
    return StepResult([summary, *map(context.say.note, made["warnings"]), doubts])


async def files(context: StepContext) -> StepResult:
    found = (await context.call("search_documents", query=" ".join(context.enquiry.issues)[:500], limit=3))["passages"]
    shown = [
        f"{context.say('passage', **each | {'name': literal(each['name'])})}\n\n{quoted(each['text'], 500)}"
        for each in found
    ]
    return StepResult(shown or [context.say("no_passage")])


def _link(title: str, url: str) -> str:
    return f"[{literal(title or url)}](<{re.sub(r'[<> ]', lambda found: f'%{ord(found[0]):02X}', url)}>)"


async def page(context: StepContext) -> StepResult:
    read = await context.call("read_page", url=context.about)
    return StepResult([context.say("untrusted"), _link(read["title"], read["url"]), quoted(read["text"], 1500)])


async def web(context: StepContext) -> StepResult:
    hits = (await context.call("web_search", query=" ".join(context.enquiry.issues)[:300], limit=5))["results"]
    listed = "\n".join(f"- {_link(each['title'], each['url'])}: {literal(each['content'])}" for each in hits)
    return StepResult([context.say("untrusted"), listed] if hits else [context.say("no_passage")])


async def company(context: StepContext) -> StepResult:
    asked = [aspect for aspect, cue in _ASPECTS.items() if re.search(cue, context.enquiry.text, re.IGNORECASE)]
    records = [
        await context.call("lookup_company", company=context.about, aspect=each) for each in asked or ["profile"]
    ]
    return StepResult([quoted(each["text"], 3000) for each in records])
