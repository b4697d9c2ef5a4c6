"""`check_output`: cleans a draft and gives a verdict on each citation, exhibit and quotation in it."""

import datetime
from typing import Any

from pydantic import BaseModel, Field

from tools_gateway.citations.verdicts import Citation, Report, Verdict
from tools_gateway.gateway import Handle
from tools_gateway.output_check.evidence import EvidenceCheck
from tools_gateway.output_check.recital import recites
from tools_gateway.output_check.sanitiser import sanitise
from tools_gateway.papers import Papers, as_of
from tools_gateway.registry import EVERYONE, Exposure, Tool

FALSE = (Verdict.MISMATCH, Verdict.NOT_FOUND)


class OutputToCheck(BaseModel):
    text: str = Field(max_length=400_000)
    dates: list[datetime.date] = Field([], max_length=4, description="Law in force on any of them is accepted.")
    rewrite: bool = Field(True, description="False for a person's speech, which is annotated and never changed.")


class CheckedOutput(BaseModel):
    text: str
    citations: list[Citation]
    """Fit to show with the text: they rest only on what its audience may see."""
    problems: list[str] = []
    """For the speaker alone: they also rest on the speaker's own file."""
    recites_brief: bool = False


async def check_output(draft: OutputToCheck, handle: Handle) -> CheckedOutput:
    papers, text = handle.caller.papers, sanitise(draft.text) if draft.rewrite else draft.text
    days = as_of(draft.dates or papers.dates)
    # Only the local library is asked: the check never waits on a service, or sends its words to one.
    order = {"text": text, "local_only": True, "default_rules": papers.default_rules, **days}
    report = (await handle.call("verify_citations", order)).value
    assert isinstance(report, Report)
    law = [
        each
        for each in report.citations
        if not any(name in each.text or each.text in name for name in papers.own_names if name)
    ]
    marks = [*law, *(EvidenceCheck(text, papers.shared, law).marks() if papers.shared else ())]
    own = EvidenceCheck(text, papers.own, law).marks() if papers.own else ()
    wrong = {each.span: each for each in (*own, *marks) if each.verdict in FALSE}
    return CheckedOutput(
        text=text,
        citations=sorted(marks, key=lambda each: each.span),
        problems=[f"{each.text}: {each.note}" for _, each in sorted(wrong.items())],
        recites_brief=_recites_brief(text, papers),
    )


def _recites_brief(text: str, papers: Papers) -> bool:
    sayable = [*(paper.text for paper in papers.file if paper.kind != "brief"), *(line.text for line in papers.record)]
    return any(recites(text, paper.text, sayable) for paper in papers.file if paper.kind == "brief")


TOOLS: list[Tool[Any, Any]] = [
    Tool(
        name="check_output",
        description="Check the citations, exhibits and quotations in a draft before you speak.",
        input=OutputToCheck,
        output=CheckedOutput,
        exposure=EVERYONE - {Exposure.PUBLIC},
        run=check_output,
        advertised=False,
    )
]
