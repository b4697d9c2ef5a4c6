"""Puts every tool into one registry. Building is cheap: a tool opens its files and services on first use."""

from tools_gateway import case_file
from tools_gateway.audit import Audit
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Gateway
from tools_gateway.registry import Registry


def build_gateway(config: GatewayConfig, audit: Audit) -> Gateway:
    tools = [
        *case_file.TOOLS,
    ]
    return Gateway(Registry(tools), audit)
