"""The U.S. law tools, as the gateway lists them. Advertised descriptions are short: every listing carries them."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel

from tools_gateway.gateway import Handle
from tools_gateway.registry import EVERYONE, Exposure, Tool
from tools_gateway.searches import Searches
from tools_gateway.us.law import Law
from tools_gateway.us.services.web import Web
from tools_gateway.us.tools import (
    analysis,
    decisions,
    legislation,
    opinions,
    radar,
    regulations,
    research,
    sections,
    statutes,
    texts,
)
from tools_gateway.us.tools.live_check import check_services
from tools_gateway.us.tools.routing import route_lookup
from tools_gateway.us.tools.shapes import Arguments

In = TypeVar("In", bound=Arguments)
Out = TypeVar("Out", bound=BaseModel)
_Work = Callable[[Any, Law], Awaitable[Any]]

_ADVERTISED: dict[_Work, str] = {
    analysis.legal_analysis: (
        "Check law. verify_citations (text, date?): test each U.S. or PRC citation's existence, subsection, name, "
        "year and quotation; run it on any draft. cite_check (citation, caseName or opinionId): signs that a case was "
        "overruled. applicable_law (citation, date): a provision's text then, and changes since. impact_map "
        "(citation): what cites it."
    ),
    sections.search_law: "Find sections of the U.S. Code and the federal rules by citation, popular name or question.",
    texts.get_law_text: (
        "The text of a U.S. Code section, federal rule or clause of the Constitution, with its edition. "
        "Give a citation (17 U.S.C. § 107), or title and section."
    ),
    regulations.search_regulations: "Search the Code of Federal Regulations, with recent Federal Register rulemaking.",
    texts.get_regulation_text: "The text of a CFR section or part (40 CFR 261.11), now or on a past date.",
    radar.regulatory_radar: "Whether the statutes behind a CFR part (title, part) changed after its last revision.",
    decisions.search_decisions: "Search U.S. federal and state court decisions, by court level and date.",
    opinions.get_decision_text: (
        "A U.S. decision's text by citation, caseName or opinionId: majority, concurrences and dissents apart. "
        "Use find or page in a long one."
    ),
}
_DISCOVERED: dict[_Work, str] = {
    legislation.get_public_law: "The text of a public law (an act of Congress) as enacted, by its number.",
    legislation.get_bill: "A bill in Congress: its sponsors, status, actions, summary and printed texts.",
    legislation.search_bills: "Search bills and other proposed or pending legislation in Congress by keywords.",
    regulations.compare_cfr_versions: "Compare a regulation (CFR section or part) across dates: what changed.",
    regulations.get_cfr_structure: "The table of contents of a CFR title or part: chapters, parts and sections.",
    regulations.list_agencies: "List federal agencies and departments, with their slugs and their chapters of the CFR.",
    regulations.get_federal_register_document: (
        "A Federal Register document (rule, proposed rule, notice, executive order) by its number or citation."
    ),
    statutes.get_statute_history: "The amendment history of a statute (U.S. Code section), law by law.",
    statutes.list_usc_editions: "Which editions (years, releases) of the U.S. Code can be read.",
    statutes.list_popular_names: "Popular names, short titles and acronyms of acts, with their citations.",
}
_FOR_COMMANDS: dict[_Work, str] = {
    route_lookup: "Which tool answers a citation, a name or a few words.",
    check_services: "Try every endpoint of the U.S. law services once.",
}
_FAILURES: dict[_Work, Callable[[Any], bool]] = {
    analysis.legal_analysis: analysis.reports_a_failure,
    opinions.get_decision_text: lambda result: not result.opinions,
}


def us_tools(searches: Searches) -> list[Tool[Any, Any]]:
    def tool(work: Callable[[In, Law], Awaitable[Out]], description: str) -> Tool[In, Out]:
        async def run(query: In, handle: Handle) -> Out:
            web = Web(searches.config, {**handle.caller.keys, **query.service_keys()})
            return await work(query, Law(searches, web))

        arguments, _, result = get_type_hints(work).values()
        exposure = frozenset({Exposure.INTERNAL}) if work in _FOR_COMMANDS else EVERYONE
        return Tool(
            work.__name__, description, arguments, result, exposure, run, work in _ADVERTISED, True, _FAILURES.get(work)
        )

    chains = Tool(
        name="legal_research",
        description="Research U.S. federal law in several steps. A failed step shows as [INCOMPLETE] or [SKIPPED].",
        input=research.ResearchQuery,
        output=research.Research,
        exposure=EVERYONE,
        run=research.legal_research,
        untrusted=True,
        failed=research.reports_a_failure,
    )
    return [chains, *(tool(*entry) for entry in (_ADVERTISED | _DISCOVERED | _FOR_COMMANDS).items())]
