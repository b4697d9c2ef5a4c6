"""The consultant that needs no model: it plans steps by rule, runs them, and sets out what they found."""

import json
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from functools import cached_property

from moot.consultations import events as e
from moot.consultations.language import ADDRESS
from moot.consultations.phrases import Phrases, literal, quoted
from moot.consultations.research import beyond_law, comparing, prc, us
from moot.consultations.research.declining import DECLINED
from moot.consultations.research.enquiry import Enquiry, enquiry_of
from moot.consultations.research.step import StepContext, StepResult
from moot.consultations.state import MOST_STEPS
from moot.consultations.work import QuestionWork
from projections.memory.dialogue import USER, is_question
from tools_gateway.registry import ToolError

STEPS: dict[str, Callable[[StepContext], Awaitable[StepResult]]] = {
    "prc_statutes": prc.statutes,
    "prc_any_time": prc.of_any_time,
    "prc_transition": prc.transition,
    "prc_cases": prc.cases,
    "prc_compare": comparing.precedents,
    "us_statutes": us.statutes,
    "us_regulations": us.regulations,
    "us_cases": us.cases,
    "us_chain": us.chain,
    "citations": beyond_law.citations,
    "check_file": beyond_law.check_file,
    "files": beyond_law.files,
    "page": beyond_law.page,
    "web": beyond_law.web,
    "company": beyond_law.company,
}
INSTEAD = {"prc_statutes": "prc_any_time", "us_statutes": "us_regulations"}
WAITS_FOR = {
    **dict.fromkeys(("prc_transition", "prc_cases"), "prc_statutes"),
    **dict.fromkeys(("us_cases", "us_chain"), "us_statutes"),
}
MOST_TOLD, MOST_LIMITS = 8, 6

_CHECK = re.compile(
    r"\b(?:(?:cite-?)?check|verify|review|annotate)\b|核查|核对|核实|检查|审查|审阅|批注", re.IGNORECASE
)
_A_FILE = re.compile(
    r"\b(?:brief|file|document|memo|motion|draft|attach\w+|upload\w*)s?\b|文件|文书|附件|[诉辩]状|代理词|这份", re.I
)
_A_CITATION = re.compile(
    r"\d+ (?:[A-Z][\w.]*\.? ?){1,3}(?:\dd |\dth )?§* ?\d+|Fed\. R\."
    r"|[》法典]第?[\d一二三四五六七八九十百千零]+条|指导性?案例第?\d+号"
)
_COMPANY = re.compile(
    r"(?:查一下|查询?|了解|[Ll]ook up )\s*"
    r"([\u3400-\u9fff（）()]{2,40}?(?:有限责任|股份有限|有限)公司|[0-9A-HJ-NP-Y]{18})"
)
_A_PROVISION = re.compile(r"§|U\.?S\.?C|\b(?:[Ss]tatute|[Ss]ection|Rule|Act|Amendment)\b")
_WEB = re.compile(r"\b(?:search the web|on the web|web search|latest news)\b|联网|上网|网上搜|最新消息", re.IGNORECASE)
_WRITE = re.compile(
    r"\b(?:write|draft|prepare)\b.{0,30}\b(memo|complaint|brief)"
    r"|(?:写|起草|生成|整理).{0,30}(备忘录|意见书|[诉辩]状|代理词)",
    re.I,
)


class Researcher:
    def __init__(self, work: QuestionWork) -> None:
        self._work, self._say = work, Phrases(work.chinese)

    @cached_property
    def _enquiry(self) -> Enquiry:
        return enquiry_of(self._work)

    def plan(self, failed: Sequence[str] = ()) -> list[e.PlannedStep]:
        earlier = self._work.exchange.steps
        wanted = self._other_ways(earlier, failed) if failed else self._research_steps()
        return self._numbered(wanted, len(earlier))

    async def work_on(
        self, step: e.PlannedStep, ended: Mapping[str, e.StepEnded], *, shown: bool = True
    ) -> e.StepEnded:
        research = step.research or e.ResearchStep(kind=f"{self._enquiry.laws[0]}_statutes", about=step.title)
        leads = tuple(dict.fromkeys(lead for name in step.needs for lead in ended[name].leads))
        if leads == (DECLINED,):
            return e.StepEnded(step=step.id, leads=leads)
        leads = tuple(each for each in leads if each != DECLINED)
        try:
            found = await STEPS[research.kind](
                StepContext(self._work, step.id if shown else None, self._enquiry, research.about, leads)
            )
        except ToolError as error:
            return e.StepEnded(step=step.id, lacking=str(error))
        return e.StepEnded(step=step.id, findings="\n\n".join(filter(None, found.paragraphs)), leads=found.leads)

    async def answer(self, fallback: str | None) -> str:
        say, exchange = self._say, self._work.exchange
        steps, ended = exchange.steps, exchange.ended
        if not exchange.plans:
            for step in (steps := self._numbered(self._research_steps(), 0)):
                self._work.progress("researching")
                ended[step.id] = await self.work_on(step, ended, shown=False)
        if not steps:
            return "\n\n".join(
                [say("noted" if self._enquiry.only_tells else "nothing_to_search"), *self._told(), self._days()]
            )
        if all(ended[step.id].leads == (DECLINED,) for step in steps):
            return "\n\n".join(dict.fromkeys(filter(None, (ended[step.id].findings for step in steps))))
        body = [self._days(), *self._told(), *self._sections(steps, ended), *self._limits()]
        return "\n\n".join(
            filter(None, [say("model_failed" if fallback else "no_model"), *await self._memo(body), *body])
        )

    def _research_steps(self) -> Iterator[tuple[e.ResearchStep, str | None]]:
        work, enquiry = self._work, self._enquiry
        text, cites = enquiry.text, _A_CITATION.search(enquiry.text)
        if _CHECK.search(text) and not cites and (_A_FILE.search(text) or (work.uploads and len(text) < 40)):
            named = [each for each in work.uploads if each.name.rpartition(".")[0] in text] or work.uploads[-1:]
            yield from (
                (e.ResearchStep(kind="check_file", about=each), None) for each in [file.name for file in named] or [""]
            )
            return
        if comparing.ASKED.match(text):
            yield e.ResearchStep(kind="prc_compare"), None
            return
        kinds = [("company", name) for name in _COMPANY.findall(text)[:2]]
        kinds += [("page", address) for address in ADDRESS.findall(work.question.text)[:2]]
        kinds += [("web", "")] * bool(_WEB.search(text))
        if not kinds and not enquiry.only_tells and enquiry.issues:
            kinds += [("citations", "")] * bool(cites) + [("files", "")] * bool(work.papers.documents)
            kinds += [] if cites and _CHECK.search(text) else self._of_law()
        yield from ((e.ResearchStep(kind=kind, about=about), None) for kind, about in kinds)

    def _of_law(self) -> list[tuple[str, str]]:
        kinds: list[tuple[str, str]] = []
        if (
            us.CASE_NAME.search(text := self._enquiry.text)
            and not _A_PROVISION.search(text)
            and len(self._enquiry.issues) == 1
        ):
            return [("us_cases", "")]
        for law in self._enquiry.laws:
            kinds += [(f"{law}_statutes", issue) for issue in self._enquiry.issues[: 4 // len(self._enquiry.laws)]]
            wanted = {
                "prc_transition": len(self._work.dates.days) > 1,
                "prc_cases": True,
                "us_regulations": bool(us.REGULATORY.search(self._enquiry.text)),
                "us_cases": True,
                "us_chain": self._work.question.mode == "plan",
            }
            kinds += [(kind, "") for kind, needed in wanted.items() if needed and kind.startswith(law)]
        return kinds

    def _other_ways(
        self, steps: Sequence[e.PlannedStep], failed: Sequence[str]
    ) -> Iterator[tuple[e.ResearchStep, str | None]]:
        tried = {step.research for step in steps}
        for step in (each for each in steps if each.id in failed):
            other = e.ResearchStep(kind=f"{self._enquiry.laws[0]}_statutes", about=step.title)
            if step.research:
                other = e.ResearchStep(kind=INSTEAD.get(step.research.kind, ""))
            if other.kind and other not in tried:
                tried.add(other)
                yield other, step.id

    def _numbered(self, wanted: Iterator[tuple[e.ResearchStep, str | None]], after: int) -> list[e.PlannedStep]:
        steps: list[e.PlannedStep] = []
        for number, (research, replaces) in zip(range(after + 1, MOST_STEPS + 1), wanted, strict=False):
            source = WAITS_FOR.get(research.kind)
            needs = tuple(step.id for step in steps if step.research and step.research.kind == source)
            title = self._say(f"step_{research.kind}", about=research.about)
            steps.append(e.PlannedStep(id=str(number), title=title, needs=needs, replaces=replaces, research=research))
        return steps

    def _sections(self, steps: Sequence[e.PlannedStep], ended: Mapping[str, e.StepEnded]) -> Iterator[str]:
        """In a plan, the failed steps are listed after the answer. A provision is quoted only once."""
        shown: set[str] = set()
        for step in steps:
            ending, planned = ended[step.id], bool(self._work.exchange.plans)
            lacking = (
                self._say("incomplete", why=self._say.note(ending.lacking)) if ending.lacking and not planned else ""
            )
            if ending.findings or lacking:
                about = step.research.about if step.research and step.research.kind.endswith("_statutes") else ""
                paragraphs = ending.findings.split("\n\n")
                findings = "\n\n".join(self._say("quoted_above") if each in shown else each for each in paragraphs)
                shown.update(each for each in paragraphs if each.startswith(">"))
                yield from (
                    f"## {literal(about if about and len(about) < 120 else step.title[:160])}",
                    findings,
                    lacking,
                )

    def _days(self) -> str:
        dates, say, today = self._work.dates, self._say, self._work.question.today
        named = {"day_events" if dates.suit else "day_law": dates.events}
        named["day_today" if dates.suit and dates.suit.first == today else "day_suit"] = dates.suit
        lines = [
            say(phrase, day=each.first if each.first == each.last else say("period", first=each.first, last=each.last))
            for phrase, each in named.items()
            if each
        ]
        return say("day_joint").join(lines) or say("day_law", day=today)

    def _told(self) -> list[str]:
        index = self._work.exchange.index
        said = self._work.recollections.all if self._enquiry.only_tells else self._work.recalled
        told = [
            each
            for each in said
            if each.speaker == USER and not is_question(each.text) and not _CHECK.search(each.text)
        ]
        wanted = set(self._work.resources.tokenise(self._enquiry.text))

        def bearing(text: str) -> int:
            return len(wanted & set(self._work.resources.tokenise(text)))

        best = sorted(told, key=lambda each: (-each.priority, each.at != index, -bearing(each.text)))[:MOST_TOLD]
        return (
            [self._say("told"), "\n".join(f"- {literal(each.text)}" for each in told if each in best)] if best else []
        )

    def _limits(self) -> list[str]:
        lists = (
            found for call in self._work.exchange.calls for found in re.findall(r'"gaps": (\[".*?"\])', call.result)
        )
        worded = {gap: gap for gap in self._work.gaps}
        gaps = dict.fromkeys(
            worded.get(gap, gap)
            for found in lists
            for gap in json.loads(found)
            if re.search("not asked|not |fail", gap)
        )
        kept = [each for each in gaps if not re.search(r"\d{4}-\d\d-\d\d", each)][:MOST_LIMITS]
        return [self._say("limits"), "\n".join(f"- {self._say.note(each)}" for each in kept)] if kept else []

    async def _memo(self, body: list[str]) -> list[str]:
        if not (asked := _WRITE.search(self._enquiry.text)):
            return []
        say = self._say
        text = "\n\n".join([say("no_model"), say("memo_question"), quoted(self._work.question.text, 4000), *body])
        made = await self._work.call(None, "write_document", {"form": "memo", "title": say("memo_title"), "body": text})
        only_a_memo = [] if (asked[1] or asked[2]).lower() in ("memo", "备忘录", "意见书") else [say("needs_model")]
        return [*only_a_memo, say("memo_made", name=literal(made.json()["file"]["name"]))]
