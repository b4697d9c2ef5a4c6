"""`verify_citations`: the U.S. and PRC citations of a text, in one report."""

import asyncio
import datetime
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tools_gateway.citations.layout import Prose, Span
from tools_gateway.citations.statements import StatementReader
from tools_gateway.citations.verdicts import Citation, Report, report_on
from tools_gateway.documents.document import Note
from tools_gateway.gateway import Handle
from tools_gateway.prc.citing.days import judged_in_time
from tools_gateway.prc.verifier import check_citations
from tools_gateway.registry import EVERYONE, Exposure, Tool
from tools_gateway.searches import Searches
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
    notes: list[Note] = Field([], description="The text's footnotes, as `extract_text` gives them.")
    indented: list[Span] = Field([], description="Its indented paragraphs, likewise.")


async def verify_text(
    law: Law,
    text: str,
    days: Sequence[datetime.date],
    default_rules: Sequence[str] = (),
    notes: Sequence[Note] = (),
    indented: Sequence[Span] = (),
) -> Report:
    prose, reader = Prose(text, notes, indented), StatementReader(law.searches.local, "zh")
    found = await verify(law, prose.text, days, default_rules)
    check = partial(check_citations, law.library, prose.text, reader=reader)
    found += await asyncio.to_thread(judged_in_time, prose.text, days, check)
    spans = [prose.span(*each.span) for each in found]
    citations = [
        each.model_copy(update={"span": span, "text": text[slice(*span)]})
        for each, span in zip(found, spans, strict=True)
    ]
    if _is_chinese(text, citations):
        citations = [each.model_copy(update={"note": each.note.into("zh")}) for each in citations]
    return report_on(citations)


def _is_chinese(text: str, citations: list[Citation]) -> bool:
    """The writer's own words decide, and the citations only when there are no others."""

    def lead(words: str) -> int:
        return len(re.findall("[一-鿿]", words)) - len(re.findall("[A-Za-z]{2,}", words))

    whole = lead(text)
    return (whole - sum(lead(each.text) for each in citations) or whole) > 0


def citation_tools(searches: Searches) -> list[Tool[Any, Any]]:
    config = searches.config

    async def run(order: Verification, handle: Handle) -> Report:
        local_only = not config.send_citations if order.local_only is None else order.local_only
        law = Law(searches, Web(config, handle.caller.keys, local_only))
        days = [day for day in (order.date, order.other_date, *order.more_dates) if day]
        return await verify_text(law, order.text, days, order.default_rules, order.notes, order.indented)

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
