"""`check_output`: cleans a draft and gives a verdict on each citation in it."""

import datetime
from typing import Any

from pydantic import BaseModel, Field

from tools_gateway.citations.verdicts import Citation, Report
from tools_gateway.gateway import Handle
from tools_gateway.output_check.sanitiser import sanitise
from tools_gateway.registry import EVERYONE, Exposure, Tool


class OutputToCheck(BaseModel):
    text: str = Field(max_length=400_000)
    dates: list[datetime.date] = Field([], max_length=2, description="Law in force on either day is accepted.")
    rewrite: bool = Field(True, description="False for a person's speech, which is annotated and never changed.")
    own_names: list[str] = Field([], description="The case's own title and docket number, which are not authorities.")


class CheckedOutput(BaseModel):
    text: str
    citations: list[Citation]


async def check_output(draft: OutputToCheck, handle: Handle) -> CheckedOutput:
    text = sanitise(draft.text) if draft.rewrite else draft.text
    days = dict(zip(("date", "other_date"), draft.dates, strict=False))
    # Only the local library is asked: a hearing never waits on a service, or sends its words to one.
    report = (await handle.call("verify_citations", {"text": text, "local_only": True, **days})).value
    assert isinstance(report, Report)
    cited = [
        each for each in report.citations if not any(name in each.text or each.text in name for name in draft.own_names)
    ]
    return CheckedOutput(text=text, citations=cited)


TOOLS: list[Tool[Any, Any]] = [
    Tool(
        name="check_output",
        description="Clean a draft and check each citation in it before you speak.",
        input=OutputToCheck,
        output=CheckedOutput,
        exposure=EVERYONE - {Exposure.PUBLIC},
        run=check_output,
        advertised=False,
    )
]
