"""Puts every tool into one registry. They open their files on first use."""

from collections.abc import Iterator
from typing import Any

from tools_gateway import case_file, discovery
from tools_gateway.audit import Audit
from tools_gateway.citations.tools import citation_tools
from tools_gateway.config import GatewayConfig
from tools_gateway.documents import tools as documents
from tools_gateway.gateway import Gateway
from tools_gateway.library.store import Library
from tools_gateway.library.tools import library_tools
from tools_gateway.local_models import LocalModels
from tools_gateway.output_check import tools as output_check
from tools_gateway.prc.jurisdiction import Prc
from tools_gateway.prc.tools import prc_tools
from tools_gateway.registry import Registry, Tool
from tools_gateway.search.embedding import Embedder, NoEmbedder, named_embedder
from tools_gateway.searches import Searches
from tools_gateway.us.jurisdiction import UnitedStates
from tools_gateway.us.tools.catalogue import us_tools
from tools_gateway.workbench.tools import workbench_tools


def open_library(config: GatewayConfig) -> Library:
    return Library(config.home, [UnitedStates(), Prc()])


def open_searches(
    config: GatewayConfig, embedder: Embedder | None = None, local: LocalModels | None = None
) -> Searches:
    """PRC law is embedded by `embedder`, or else the model that the user named, or else the local one."""
    chinese, english = (local.embedder("zh"), local.embedder("en")) if local else (NoEmbedder(), NoEmbedder())
    return Searches(open_library(config), config, embedder or named_embedder(config) or chinese, english, local)


def build_gateway(config: GatewayConfig, audit: Audit, searches: Searches | None = None) -> Gateway:
    return Gateway(Registry(_tools(config, searches or open_searches(config))), audit)


def _tools(config: GatewayConfig, searches: Searches) -> Iterator[Tool[Any, Any]]:
    yield from case_file.TOOLS
    yield from output_check.TOOLS
    yield from us_tools(searches)
    yield from discovery.TOOLS
    yield from documents.TOOLS
    yield from workbench_tools(config)
    yield from citation_tools(searches)
    yield from library_tools(searches.library, config)
    yield from prc_tools(searches)
