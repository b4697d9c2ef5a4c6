"""`legal_research`: chains of the other tools. A step that fails or cannot start stays in the report, and says so."""

import datetime
from collections.abc import Awaitable, Callable
from typing import Any, Literal

from pydantic import Field

from moot_base.messages import Message, joined, message
from tools_gateway.citations.tools import LONGEST_TEXT
from tools_gateway.gateway import Handle
from tools_gateway.registry import ToolError
from tools_gateway.us.places import Place
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.shape import Shape
from tools_gateway.us.tools.shapes import Arguments, Verbatim, Words, needed
from tools_gateway.us.words import excerpt

Task = Literal[
    "full_research",
    "statutory_scheme",
    "agency_action",
    "litigation_prep",
    "amendment_track",
    "compliance_check",
    "document_review",
]
_LONGEST_PASSAGE = 3000
_CASES_CHECKED = 3


class ResearchQuery(Arguments):
    task: Task = "full_research"
    query: Words | None = Field(None, description="A question, a citation or an act's name")
    text: Verbatim | None = Field(None, max_length=LONGEST_TEXT, description="For document_review")
    date: datetime.date | None = Field(None, description="When the events happened")


class Step(Shape):
    title: Message
    tool: str
    status: Literal["[OK]", "[INCOMPLETE]", "[SKIPPED]"]
    reason: Message | None = None
    adverse: bool = False
    """The step ran and found something wrong: a bad citation, or a sign of overruling."""
    result: dict[str, Any] | None = None


class Research(Shape):
    task: Task
    complete: bool
    steps: list[Step]


class _Chain:
    def __init__(self, query: ResearchQuery, handle: Handle) -> None:
        self.query, self.steps = query, list[Step]()
        self.words = query.query or ""
        self._handle = handle
        self._keys = query.model_dump(include=set(Arguments.model_fields), exclude_none=True)

    async def run(self, title: str, tool: str, unless: str = "", /, **arguments: Any) -> dict[str, Any]:
        """With `unless` as the reason, the step is skipped if an argument is missing."""
        if unless and None in arguments.values():
            self.steps.append(Step(title=title, tool=tool, status="[SKIPPED]", reason=unless))
            return {}
        try:
            result = await self._handle.call(tool, arguments | self._keys)
        except ToolError as error:
            self.steps.append(Step(title=title, tool=tool, status="[INCOMPLETE]", reason=str(error)))
            return {}
        value = result.json()
        unchecked = value.get("summary", {}).get("unverified") if tool == "legal_analysis" else 0
        gaps = joined(*value.pop("gaps", ())) or (
            message("citations-unchecked", count=unchecked) if unchecked else None
        )
        adverse = value.get("signal") == "NEGATIVE_SIGNAL" or (
            "citations" in value and value["summary"]["exit_code"] == 1
        )
        status: Any = "[INCOMPLETE]" if gaps or value.get("signal") == "INCOMPLETE" else "[OK]"
        self.steps.append(
            Step(title=title, tool=tool, status=status, reason=gaps, adverse=adverse, result=_shortened(value))
        )
        return value

    def cited(self, *codes: str) -> str | None:
        places = (each.target for each in extract(self.words))
        return next((str(place) for place in places if isinstance(place, Place) and place.code in codes), None)

    async def statute(self) -> str | None:
        """The statute that the query cites or is most about, after reading it."""
        citation = self.cited("usc", "rule", "constitution")
        if not citation:
            citation = _first(await self.run(message("step-statutes"), "search_law", query=self.words, limit=5))
        await self.run(message("step-statute-text"), "get_law_text", message("no-statute-found"), citation=citation)
        return citation

    async def regulation(self) -> str | None:
        citation = self.cited("cfr")
        if not citation:
            citation = _first(
                await self.run(message("step-regulations"), "search_regulations", query=self.words, limit=5)
            )
        await self.run(
            message("step-regulation-text"), "get_regulation_text", message("no-regulation-found"), citation=citation
        )
        return citation

    async def cases(self, title: str, **filters: str) -> str | None:
        found = await self.run(title, "search_decisions", query=self.words, limit=5, **filters)
        return next(
            (f"{each['name']}, {each['citations'][0]}" for each in found.get("results", ()) if each["citations"]), None
        )

    async def check(self, citation: str | None) -> None:
        title = message("step-later-treatment", case=citation or message("the-leading-case"))
        await self.run(title, "legal_analysis", message("no-case-found"), mode="cite_check", citation=citation)

    async def then(self, citation: str | None) -> None:
        why = message("no-date-given") if citation else message("no-provision-found")
        await self.run(
            message("step-law-at-the-time"),
            "legal_analysis",
            why,
            mode="applicable_law",
            citation=citation,
            date=self.query.date,
        )


def _first(found: dict[str, Any]) -> str | None:
    """The nearest section to a question that federal law does not answer is not the statute for it."""
    answers = () if found.get("elsewhere") in ("state", "foreign") else found.get("results", ())
    return next((each["citation"] for each in answers), None)


def _shortened(value: dict[str, Any]) -> dict[str, Any]:
    """A chain gathers many texts; the tool that gave one gives the whole of it."""
    short: dict[str, Any] = {key: _shortened(part) if isinstance(part, dict) else part for key, part in value.items()}
    if len(short.get("text") or "") > _LONGEST_PASSAGE:
        short["text"], short["next_offset"] = short["text"][:_LONGEST_PASSAGE], _LONGEST_PASSAGE
    return short


async def _full_research(chain: _Chain) -> None:
    statute = await chain.statute()
    await chain.run(message("step-regulations"), "search_regulations", query=chain.words, limit=5)
    await chain.check(await chain.cases(message("step-decisions")))
    if chain.query.date:
        await chain.then(statute)


async def _statutory_scheme(chain: _Chain) -> None:
    statute = await chain.statute()
    await chain.run(message("step-history"), "get_statute_history", message("no-statute-found"), citation=statute)
    await chain.run(
        message("step-dependants"), "legal_analysis", message("no-statute-found"), mode="impact_map", citation=statute
    )


async def _agency_action(chain: _Chain) -> None:
    regulation = await chain.regulation()
    await chain.run(message("step-authority"), "regulatory_radar", message("no-regulation-found"), citation=regulation)
    await chain.run(message("step-standard-of-review"), "get_law_text", citation="5 U.S.C. § 706")
    await chain.cases(message("step-appellate-review"), court_level="circuit")


async def _litigation_prep(chain: _Chain) -> None:
    await chain.statute()
    supreme = await chain.cases(message("step-supreme-court"), court_level="supreme")
    circuit = await chain.cases(message("step-courts-of-appeals"), court_level="circuit")
    await chain.check(supreme or circuit)


async def _amendment_track(chain: _Chain) -> None:
    if regulation := chain.cited("cfr"):
        await chain.run(
            message("step-changes"),
            "compare_cfr_versions",
            message("no-date-given"),
            citation=regulation,
            from_date=chain.query.date,
        )
        await chain.run(message("step-rulemaking"), "search_regulations", query=regulation, limit=5)
        return
    statute = await chain.statute()
    await chain.run(message("step-history"), "get_statute_history", message("no-statute-found"), citation=statute)
    await chain.then(statute)
    await chain.run(message("step-bills"), "search_bills", query=chain.words, limit=5)


async def _compliance_check(chain: _Chain) -> None:
    regulation = await chain.regulation()
    radar = await chain.run(
        message("step-authority"), "regulatory_radar", message("no-regulation-found"), citation=regulation
    )
    statute = chain.cited("usc") or next((each["citation"] for each in radar.get("authorities", ())), None)
    await chain.run(message("step-statute-text"), "get_law_text", message("no-statute-found"), citation=statute)
    await chain.then(regulation or statute)


async def _document_review(chain: _Chain) -> None:
    text = needed(chain.query.text or chain.words, message("review-text-needed"))
    report = await chain.run(
        message("step-citations"), "legal_analysis", mode="verify_citations", text=text, date=chain.query.date
    )
    cases = [
        each
        for each in report.get("citations", ())
        if each["kind"] == "case" and each["source"] and "wrong_name" not in each["flags"]
    ]
    distinct = {each["plaintiff"] or each["normalized"]: each for each in reversed(cases)}
    for number, case in enumerate(
        sorted(distinct.values(), key=lambda each: ("overruled" not in each["flags"], each["span"]))
    ):
        if number < _CASES_CHECKED:
            await chain.check(case["normalized"])
        else:
            reason = message("cases-followed-up", count=_CASES_CHECKED)
            await chain.run(
                message("step-later-treatment", case=excerpt(case["text"])), "legal_analysis", reason, citation=None
            )


_CHAINS: dict[Task, Callable[[_Chain], Awaitable[None]]] = {
    "full_research": _full_research,
    "statutory_scheme": _statutory_scheme,
    "agency_action": _agency_action,
    "litigation_prep": _litigation_prep,
    "amendment_track": _amendment_track,
    "compliance_check": _compliance_check,
    "document_review": _document_review,
}


async def legal_research(query: ResearchQuery, handle: Handle) -> Research:
    if query.task != "document_review":
        needed(query.query, message("query-needed", task=query.task))
    chain = _Chain(query, handle)
    await _CHAINS[query.task](chain)
    return Research(task=query.task, complete=all(step.status == "[OK]" for step in chain.steps), steps=chain.steps)


def reports_a_failure(research: Research) -> bool:
    """A review fails as `moot verify` would; any other task, only if it has nothing to show."""
    if research.task == "document_review":
        return research.steps[0].status != "[OK]" or any(step.adverse for step in research.steps)
    return not any(step.result for step in research.steps)
