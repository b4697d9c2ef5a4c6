"""Puts every tool into one registry. They open their files on first use."""

from collections.abc import Iterator
from typing import Any

from tools_gateway.audit import Audit
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Gateway
from tools_gateway.library.store import Library
from tools_gateway.registry import Registry, Tool
from tools_gateway.search.embedding import Embedder, open_embedder


def open_library(config: GatewayConfig) -> Library:
    from tools_gateway.prc.jurisdiction import Prc
    from tools_gateway.us.jurisdiction import UnitedStates

    return Library(config.home, [UnitedStates(), Prc()])


def build_gateway(config: GatewayConfig, audit: Audit, embedder: Embedder | None = None) -> Gateway:
    return Gateway(Registry(_tools(config, embedder or open_embedder(config))), audit)


def _tools(config: GatewayConfig, embedder: Embedder) -> Iterator[Tool[Any, Any]]:
    from tools_gateway import case_file, discovery
    from tools_gateway.citations.tools import citation_tools
    from tools_gateway.documents import tools as documents
    from tools_gateway.library.tools import library_tools
    from tools_gateway.output_check import tools as output_check
    from tools_gateway.prc.tools import prc_tools
    from tools_gateway.us.tools.catalogue import us_tools
    from tools_gateway.workbench.tools import workbench_tools

    library = open_library(config)
    yield from case_file.TOOLS
    yield from output_check.TOOLS
    yield from us_tools(library, config)
    yield from discovery.TOOLS
    yield from documents.TOOLS
    yield from workbench_tools(config)
    yield from citation_tools(library, config)
    yield from library_tools(library, config)
    yield from prc_tools(library, config, embedder)
