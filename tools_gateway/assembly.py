"""Puts every tool into one registry. Building is cheap: a tool opens its files and services on first use."""

from tools_gateway import case_file, discovery
from tools_gateway.audit import Audit
from tools_gateway.citations.tools import citation_tools
from tools_gateway.config import GatewayConfig
from tools_gateway.documents import tools as documents
from tools_gateway.gateway import Gateway
from tools_gateway.library.shelf import Shelf
from tools_gateway.library.store import Library
from tools_gateway.library.tools import library_tools
from tools_gateway.output_check import tools as output_check
from tools_gateway.prc.shelf import PrcShelf
from tools_gateway.prc.tools import prc_tools
from tools_gateway.registry import Registry
from tools_gateway.search.embedding import Embedder, open_embedder
from tools_gateway.us.shelf.shelf import UsShelf
from tools_gateway.us.tools.catalogue import us_tools
from tools_gateway.workbench.tools import workbench_tools


def open_library(config: GatewayConfig) -> Library:
    shelves: list[Shelf] = [
        UsShelf(),
        PrcShelf(),
    ]
    return Library(config.home, shelves)


def build_gateway(config: GatewayConfig, audit: Audit, embedder: Embedder | None = None) -> Gateway:
    library = open_library(config)
    tools = [
        *case_file.TOOLS,
        *output_check.TOOLS,
        *us_tools(library, config),
        *discovery.TOOLS,
        *documents.TOOLS,
        *workbench_tools(config),
        *citation_tools(library, config),
        *library_tools(library, config),
        *prc_tools(library, config, embedder or open_embedder(config)),
    ]
    return Gateway(Registry(tools), audit)
