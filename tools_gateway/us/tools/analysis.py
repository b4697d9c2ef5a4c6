"""`legal_analysis`: four kinds of checking behind one name."""

import datetime
from typing import Literal

from pydantic import ConfigDict, Field, RootModel

from moot_base.messages import message
from tools_gateway.citations.tools import LONGEST_TEXT, verify_text
from tools_gateway.citations.verdicts import Report
from tools_gateway.registry import ToolError
from tools_gateway.us.law import Law
from tools_gateway.us.tools.applicable_law import ApplicableLaw, applicable_law
from tools_gateway.us.tools.cite_check import CiteCheck, cite_check
from tools_gateway.us.tools.decisions import WhichCase
from tools_gateway.us.tools.impact_map import ImpactMap, impact_map
from tools_gateway.us.tools.shapes import AtPlace, Verbatim, needed


class AnalysisQuery(AtPlace, WhichCase):
    mode: Literal["verify_citations", "cite_check", "applicable_law", "impact_map"]
    text: Verbatim | None = Field(None, max_length=LONGEST_TEXT)
    date: datetime.date | None = None


class Analysis(RootModel[Report | CiteCheck | ApplicableLaw | ImpactMap]):
    model_config = ConfigDict(defer_build=True)


async def legal_analysis(query: AnalysisQuery, law: Law) -> Analysis:
    if query.mode == "verify_citations":
        if query.text is None:
            raise ToolError("text-needed")
        return Analysis(await verify_text(law, query.text, [query.date] if query.date else []))
    if query.mode == "cite_check":
        return Analysis(await cite_check(query, law))
    dotted = "." in (query.section or "")
    place = query.place("cfr", "usc", "rule") if dotted else query.place("usc", "cfr", "rule", "constitution")
    if query.mode == "applicable_law":
        return Analysis(await applicable_law(place, needed(query.date, message("date-needed")), law))
    return Analysis(await impact_map(place, law))


def reports_a_failure(analysis: Analysis) -> bool:
    result = analysis.root
    if isinstance(result, Report):
        return result.summary.exit_code != 0
    return isinstance(result, CiteCheck) and result.signal in ("NEGATIVE_SIGNAL", "INCOMPLETE")
