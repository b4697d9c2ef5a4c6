"""`lookup_company`: PRC company records from Qichacha's MCP server. What it sends is passed on as text."""

from typing import Any, Literal

import httpx2
from pydantic import BaseModel, Field, ValidationError

from moot_base.messages import message
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Handle
from tools_gateway.http.client import connect
from tools_gateway.registry import Exposure, Tool, ToolError

KEY = "QICHACHA_API_KEY"
ADDRESS = "https://agent.qcc.com/mcp/company/stream"
_KEY_REFUSED = message("companies-key-refused", key=KEY)
_BAD_KEY, _LONGEST = 200001, 20_000

Aspect = Literal["profile", "registration", "shareholders", "key_people", "investments", "listing", "contacts"]
_THEIR_NAMES: dict[Aspect, str] = {
    "profile": "get_company_profile",
    "registration": "get_company_registration_info",
    "shareholders": "get_shareholder_info",
    "key_people": "get_key_personnel",
    "investments": "get_external_investments",
    "listing": "get_listing_info",
    "contacts": "get_contact_info",
}


class CompanyQuery(BaseModel, extra="forbid", str_strip_whitespace=True):
    company: str = Field(min_length=2, max_length=200, description="Its full name, or its unified social credit code.")
    aspect: Aspect = "profile"


class CompanyRecord(BaseModel):
    company: str
    aspect: Aspect
    source: str = "Qichacha"
    text: str


async def _look_up(config: GatewayConfig, query: CompanyQuery, handle: Handle) -> CompanyRecord:
    key = (handle.caller.keys.get(KEY) or config.keys.get(KEY, "")).strip()
    if not key:
        raise ToolError("companies-unconfigured", key=KEY)
    if not (key.isascii() and key.isprintable()):
        raise ToolError("key-malformed", key=KEY)
    if config.offline and "qichacha" not in config.endpoints:
        raise ToolError("companies-offline")
    address = config.endpoints.get("qichacha", ADDRESS)
    async with connect(
        "Qichacha", config.service_timeout, headers={"Authorization": f"Bearer {key}"}, site=address
    ) as http:
        http.event_hooks["response"].append(_check_key)
        text, failed = await _call(http, address, query, key)
    if failed or not text:
        raise ToolError("company-not-found", reply=text[:200])
    return CompanyRecord(company=query.company, aspect=query.aspect, text=text[:_LONGEST])


async def _check_key(response: httpx2.Response) -> None:
    if response.request.method == "POST" and response.status_code in (401, 403):
        raise ToolError(_KEY_REFUSED)


async def _call(http: httpx2.AsyncClient, address: str, query: CompanyQuery, key: str) -> tuple[str, bool]:
    """The record's text, without the key should it be echoed, and whether the tool reported a failure."""
    from mcp import Client, MCPError  # noqa: PLC0415
    from mcp.client.streamable_http import streamable_http_client  # noqa: PLC0415

    transport = streamable_http_client(address, http_client=http)
    try:
        async with Client(transport, mode="legacy", validate_tool_results=False) as client:
            result = await client.call_tool(_THEIR_NAMES[query.aspect], {"searchKey": query.company})
    except (ExceptionGroup, MCPError, ValidationError) as raised:
        error: BaseException = raised
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, MCPError):
            said = message("companies-failed", error=error.message.replace(key, "…")[:200])
            raise ToolError(_KEY_REFUSED if error.code == _BAD_KEY else said) from None
        if isinstance(error, ValidationError):
            raise ToolError("companies-malformed") from None
        raise error from None
    text = "\n".join(part.text for part in result.content if part.type == "text")
    return text.replace(key, "…").strip(), result.is_error


def company_tool(config: GatewayConfig) -> Tool[Any, Any]:
    return Tool(
        name="lookup_company",
        description="Look up a PRC company in Qichacha: profile, registration, shareholders, key people, investments, "
        "listing or contacts.",
        input=CompanyQuery,
        output=CompanyRecord,
        exposure=frozenset({Exposure.AGENT, Exposure.COURT}),
        run=lambda query, handle: _look_up(config, query, handle),
        untrusted=True,
    )
