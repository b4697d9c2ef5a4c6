"""The PRC law tools. They run in threads, and load the indexes and their libraries on first use."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from tools_gateway.gateway import Handle
from tools_gateway.prc import results
from tools_gateway.prc.cases import results as case_results
from tools_gateway.registry import EVERYONE, Tool
from tools_gateway.searches import Searches

In = TypeVar("In")
Out = TypeVar("Out")


def _in_a_thread(work: Callable[[In], Out]) -> Callable[[In, Handle], Awaitable[Out]]:
    return lambda query, handle: asyncio.to_thread(work, query)


def prc_tools(services: Searches) -> list[Tool[Any, Any]]:
    def compare(query: case_results.Comparing) -> case_results.Comparison:
        return services.precedents.compare(query, services.chinese if services.chinese.ready else None)

    return [
        Tool(
            name="query_statutes",
            description="Search PRC statutes and judicial interpretations as in force on a date. Returns each "
            "article's text, status, dates, related articles and the form in which to cite it.",
            input=results.StatuteQuery,
            output=results.StatuteResults,
            exposure=EVERYONE,
            run=_in_a_thread(lambda query: services.statutes.search(query)),
            untrusted=True,
        ),
        Tool(
            name="compare_precedents",
            description="Compare PRC cases on one point: holdings ranked by relevance, and where they agree and "
            "conflict. The tool search_precedents finds ids.",
            input=case_results.Comparing,
            output=case_results.Comparison,
            exposure=EVERYONE,
            run=_in_a_thread(compare),
            untrusted=True,
            failed=lambda comparison: bool(comparison.unknown_ids),
        ),
        _discoverable(
            "get_article",
            "Read one article of a PRC statute as of a date. With in_full, also its other versions and what changed.",
            results.ArticleQuery,
            results.ArticleReading,
            lambda query: services.statutes.article(query),
        ),
        _discoverable(
            "get_instrument",
            "Read a PRC law, regulation or judicial interpretation a page at a time, with its contents and versions.",
            results.InstrumentQuery,
            results.InstrumentReading,
            lambda query: services.statutes.instrument(query),
        ),
        _discoverable(
            "find_instruments",
            "List the PRC laws, regulations and judicial interpretations whose titles have given words.",
            results.TitleQuery,
            results.Instruments,
            lambda query: services.statutes.titles(query),
        ),
        _discoverable(
            "search_precedents",
            "Search PRC guiding and typical cases by issue, party or number.",
            case_results.CaseQuery,
            case_results.CaseResults,
            lambda query: services.precedents.search(query),
        ),
        _discoverable(
            "get_precedent",
            "Read a PRC guiding or typical case in full.",
            case_results.CaseName,
            case_results.Decision,
            lambda query: services.precedents.read(query),
        ),
    ]


def _discoverable(name: str, description: str, input: Any, output: Any, work: Callable[[Any], Any]) -> Tool[Any, Any]:
    return Tool(name, description, input, output, EVERYONE, _in_a_thread(work), advertised=False, untrusted=True)
