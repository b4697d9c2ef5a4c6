"""The workbench's tools, as the gateway lists them."""

from typing import Any

from tools_gateway.config import GatewayConfig
from tools_gateway.registry import Tool


def workbench_tools(config: GatewayConfig) -> list[Tool[Any, Any]]:
    return []
