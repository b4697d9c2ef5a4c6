"""The PRC law tools. They run in threads, and load the indexes and their libraries on first use."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Handle
from tools_gateway.library.store import Library
from tools_gateway.prc import results
from tools_gateway.prc.cases import results as case_results
from tools_gateway.registry import EVERYONE, Exposure, Tool
from tools_gateway.search.embedding import Embedder

if TYPE_CHECKING:
    from tools_gateway.prc.cases.precedents import Precedents
    from tools_gateway.prc.statutes import Statutes

In = TypeVar("In")
Out = TypeVar("Out")


class _Services:
    def __init__(self, library: Library, config: GatewayConfig, embedder: Embedder) -> None:
        self._library = library
        self._config = config
        self._embedder = embedder

    @cached_property
    def statutes(self) -> Statutes:
        from tools_gateway.prc.statutes import Statutes

        return Statutes(self._library, self._config, self._embedder)

    @cached_property
    def precedents(self) -> Precedents:
        from tools_gateway.prc.cases.precedents import Precedents

        return Precedents(self._library)

    def compare(self, query: case_results.Comparing) -> case_results.Comparison:
        """Meaning counts only once a person has asked for search by meaning, since a model may be downloaded."""
        return self.precedents.compare(query, self._embedder if self.statutes.dense.asked_for() else None)


def _in_a_thread(work: Callable[[In], Out]) -> Callable[[In, Handle], Awaitable[Out]]:
    return lambda query, handle: asyncio.to_thread(work, query)


def prc_tools(library: Library, config: GatewayConfig, embedder: Embedder) -> list[Tool[Any, Any]]:
    services = _Services(library, config, embedder)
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
            run=_in_a_thread(services.compare),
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
        Tool(
            name="statute_vectors",
            description="Report on the statutes' vectors, or start to build them.",
            input=results.VectorOrder,
            output=results.VectorState,
            exposure=frozenset({Exposure.INTERNAL}),
            run=_in_a_thread(lambda order: services.statutes.vectors(order)),
        ),
    ]


def _discoverable(name: str, description: str, input: Any, output: Any, work: Callable[[Any], Any]) -> Tool[Any, Any]:
    return Tool(name, description, input, output, EVERYONE, _in_a_thread(work), advertised=False, untrusted=True)
