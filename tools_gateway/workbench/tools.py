"""The workbench's tools, as the gateway lists them."""

from typing import Any

from tools_gateway.config import GatewayConfig
from tools_gateway.http.public import PageFetcher
from tools_gateway.registry import Tool
from tools_gateway.workbench import memory, results
from tools_gateway.workbench.companies import company_tool
from tools_gateway.workbench.web import web_tools


def workbench_tools(config: GatewayConfig) -> list[Tool[Any, Any]]:
    web = web_tools(config, PageFetcher(config.service_timeout))
    return [*results.TOOLS, *web, company_tool(config), *memory.TOOLS]
