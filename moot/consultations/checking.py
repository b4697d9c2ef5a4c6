"""Puts a consultation's words through the output check, as a hearing's are."""

import asyncio
import contextlib
import re
from dataclasses import dataclass, replace
from functools import partial

from court_engine.hearing.turns import Draft
from moot.consultations.consultant import CALLS_A_ROUND, definitions
from moot.consultations.events import Mark
from moot.consultations.phrases import Phrases
from moot.consultations.sources import read_for
from moot.consultations.work import QuestionWork
from moot.hearings.checking import FALSE
from moot.models import checker
from moot.models.chat import ChatModel
from moot.models.conversation import Conversation
from moot.models.prompting import rendered
from moot.models.routine import OF_THE_RECORD
from moot_base.messages import as_written
from tools_gateway.papers import Papers, as_of
from tools_gateway.registry import Exposure, ToolError

LONGEST_TEXT = 400_000
_REPORTED = re.compile(r"- (?P<citation>.+?) — \*\*(?P<verdict>[^*]+)\*\*[.。] ?(?P<note>.*)")


@dataclass(frozen=True, slots=True)
class Checked:
    text: str
    marks: tuple[Mark, ...] = ()

    @property
    def problems(self) -> list[str]:
        return [f"{mark.text}: {mark.note}" for mark in self.marks if mark.verdict in FALSE]


async def checked(work: QuestionWork, text: str, *, quotes_files: bool = True) -> Checked:
    """The deterministic pass, on the local library."""
    papers = work.papers if quotes_files else work.papers.model_copy(update={"shared": None})
    order = {"text": text.encode(errors="replace").decode()[:LONGEST_TEXT]}
    result = (await work.checking_handle(Exposure.AGENT, papers).call("check_output", order)).json()
    marks = (_as_reported(work, result["text"], Mark.model_validate(each)) for each in result["citations"])
    return Checked(result["text"], tuple(marks))


def _as_reported(work: QuestionWork, text: str, mark: Mark) -> Mark:
    """A line that reports on a user's citation repeats it without its quotation, so alone it could pass the check."""
    start, end = mark.span
    line = _REPORTED.match(text, text.rfind("\n", 0, start) + 1)
    if not line or end > line.end("citation"):
        return mark
    say = Phrases(work.chinese)
    verdict = next((each for each in (*FALSE, "UNVERIFIED") if say(f"verdict_{each}") == line["verdict"]), mark.verdict)
    note = as_written(re.sub(r"\\(.)", r"\1", line["note"]))
    return mark if verdict == mark.verdict else mark.model_copy(update={"verdict": verdict, "flags": (), "note": note})


async def cleaned(work: QuestionWork, text: str) -> str:
    return text and (await checked(work, text, quotes_files=False)).text


async def with_services(work: QuestionWork, draft: Checked) -> Checked:
    """Asks the law services about what the library could not verify, as `moot verify` does."""
    settings = work.resources.roster.settings
    unsure = {mark.span for mark in draft.marks if mark.verdict == "UNVERIFIED" and mark.kind not in OF_THE_RECORD}
    if not unsure or (settings.offline and not settings.endpoints):
        return draft
    days = as_of(work.dates.days)
    order = {"text": draft.text, "default_rules": work.papers.default_rules, **days}
    with contextlib.suppress(TimeoutError, ToolError):
        async with asyncio.timeout(settings.check_timeout):
            report = await work.checking_handle(Exposure.AGENT, Papers()).call("verify_citations", order)
        later = {
            each.span: each for each in map(Mark.model_validate, report.json()["citations"]) if each.span in unsure
        }
        return replace(draft, marks=tuple(later.get(mark.span, mark) for mark in draft.marks))
    return draft


async def reviewed(work: QuestionWork, draft: Checked, model: ChatModel) -> Checked:
    """The checker's reading of the sources. If it fails, the marks say that their support was not checked."""
    language, before = Phrases(work.chinese).language, Draft(draft.text, citations=draft.marks)
    claims = [mark for mark in checker.claims_in(before) if isinstance(mark, Mark)][: checker.MOST_CLAIMS]
    if not claims and not checker.has_layout(draft.text):
        return draft
    held = work.papers.shared
    sources = (*held.exhibits, *held.others) if held else ()
    quoted = {place: (source.name, text[:4000]) for source in sources for place, text in source.passages}
    passages = {str(mark.source): quoted[mark.source] for mark in claims if mark.source in quoted}
    for at, mark in enumerate(claims):
        if (read := read_for(mark, work.read)) and read.whole:
            name = f"{read.title} [{read.edition}]"
            passages[name], claims[at] = (read.title, read.text), mark.model_copy(update={"source": name})
    days = work.dates.days or (work.question.today,)
    context = {"case": {"event_date": days[0], "hearing_date": days[-1]}, "language": language, "text": draft.text}
    handle = work.checking_handle(Exposure.OCP_REVIEWER, Papers(dates=days))
    talk = Conversation(model, handle, lambda _: None, work.moment("checker"), calls_a_round=CALLS_A_ROUND)
    context |= {"parties": {}, "speaker": "the consultant", "shown": draft.text}
    messages = rendered("checker", context | {"claims": claims, "passages": passages})

    async def check(text: str) -> Draft:
        again = await checked(work, text)
        return Draft(again.text, citations=again.marks)

    asking, patience = (
        talk.ask(messages, checker.Opinion, definitions(handle)),
        work.resources.roster.settings.check_timeout,
    )
    after = await checker.reviewed(before, asking, patience, language, check, partial(cleaned, work))
    return Checked(after.text, tuple(mark for mark in after.citations if isinstance(mark, Mark)))
