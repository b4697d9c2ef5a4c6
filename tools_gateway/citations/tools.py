"""`verify_citations`: the U.S. and PRC citations of a text, in one report."""

import asyncio
import datetime
import re
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from moot_base.messages import joined, message
from tools_gateway.citations.verdicts import Citation, Report, Verdict, report_on
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Handle
from tools_gateway.library.store import Library
from tools_gateway.prc.verifier import check_citations
from tools_gateway.registry import EVERYONE, Exposure, Tool
from tools_gateway.us.law import Law
from tools_gateway.us.services.web import Web
from tools_gateway.us.verifier import verify

LONGEST_TEXT = 20_000_000


class Verification(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(max_length=LONGEST_TEXT)
    date: datetime.date | None = Field(None, description="Judge the law as it stood on this day.")
    other_date: datetime.date | None = Field(None, description="Accept law in force on this day as well.")
    more_dates: list[datetime.date] = Field([], max_length=4, description="And on these.")
    local_only: bool | None = Field(None, description="Use the library and no service. By default, as the user chose.")
    default_rules: list[Literal["evid", "civ", "crim", "app", "bankr"]] = Field(
        [], description="The federal rules that a bare `Rule 403` refers to."
    )


async def verify_text(law: Law, text: str, days: Sequence[datetime.date], default_rules: Sequence[str] = ()) -> Report:
    citations = await verify(law, text, days, default_rules)
    citations += await asyncio.to_thread(_prc_citations, law.library, text, days)
    if _is_chinese(text, citations):
        citations = [each.model_copy(update={"note": each.note.into("zh")}) for each in citations]
    return report_on(citations)


def _is_chinese(text: str, citations: list[Citation]) -> bool:
    """The writer's own words decide, and the citations only when there are no others."""

    def lead(words: str) -> int:
        return len(re.findall("[一-鿿]", words)) - len(re.findall("[A-Za-z]{2,}", words))

    whole = lead(text)
    return (whole - sum(lead(each.text) for each in citations) or whole) > 0


def _prc_citations(library: Library, text: str, days: Sequence[datetime.date]) -> list[Citation]:
    readings: dict[tuple[int, int], list[tuple[datetime.date | None, Citation]]] = {}
    each_day: list[datetime.date | None] = [*dict.fromkeys(days)] or [None]
    for day in each_day:
        for citation in check_citations(library, text, day):
            readings.setdefault(citation.span, []).append((day, citation))
    return [_best(reading) for reading in readings.values()]


def _best(readings: list[tuple[datetime.date | None, Citation]]) -> Citation:
    day, best = min(readings, key=lambda reading: reading[1].verdict.gravity)
    others = [other for other, citation in readings if citation.verdict != Verdict.OK]
    if best.verdict != Verdict.OK or not others:
        return best
    return best.model_copy(update={"note": joined(best.note, message("accepted-as-of", day=day, other=others[0]))})


def citation_tools(library: Library, config: GatewayConfig) -> list[Tool[Any, Any]]:
    async def run(order: Verification, handle: Handle) -> Report:
        local_only = not config.send_citations if order.local_only is None else order.local_only
        law = Law(library, Web(config, handle.caller.keys, local_only))
        days = [day for day in (order.date, order.other_date, *order.more_dates) if day]
        return await verify_text(law, order.text, days, order.default_rules)

    return [
        Tool(
            name="verify_citations",
            description="Check every U.S. and PRC citation in a text against the law itself.",
            input=Verification,
            output=Report,
            exposure=EVERYONE - {Exposure.PUBLIC},
            run=run,
            advertised=False,
            untrusted=True,
            failed=lambda report: report.summary.exit_code != 0,
        )
    ]
