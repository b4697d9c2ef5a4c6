"""`lookup_company`: PRC company records from Qichacha's MCP server. What it sends is passed on as text."""

import re
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Handle
from tools_gateway.registry import Exposure, Tool, ToolError
from tools_gateway.workbench.fetching import Fetched, ask_service

KEY = "QICHACHA_API_KEY"
ADDRESS = "https://agent.qcc.com/mcp/company/stream"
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


class _Part(BaseModel):
    text: str = ""


class _Result(BaseModel):
    content: list[_Part]
    failed: bool = Field(False, alias="isError")


class _Error(BaseModel):
    code: int | str | None = None
    message: str = ""


class _Message(BaseModel):
    result: _Result | None = None
    error: _Error | None = None


async def _look_up(config: GatewayConfig, query: CompanyQuery, handle: Handle) -> CompanyRecord:
    key = (handle.caller.keys.get(KEY) or config.keys.get(KEY, "")).strip()
    if not key:
        raise ToolError(f"Company look-up is not configured. Set {KEY} to a Qichacha key.")
    if not (key.isascii() and key.isprintable()):
        raise ToolError(f"{KEY} holds characters that no key has. Copy it again.")
    if config.offline and "qichacha" not in config.endpoints:
        raise ToolError("Qichacha was not asked: Moot is set to work offline.")
    call = {"name": _THEIR_NAMES[query.aspect], "arguments": {"searchKey": query.company}}
    reply = await ask_service(
        "Qichacha",
        config.service_timeout,
        "POST",
        config.endpoints.get("qichacha", ADDRESS),
        headers={"Authorization": f"Bearer {key}", "Accept": "application/json, text/event-stream"},
        json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call},
    )
    message = _message_in(reply)
    if reply.status in (401, 403) or (message.error and str(message.error.code) == str(_BAD_KEY)):
        raise ToolError(f"Qichacha refused the key. Check {KEY}.")
    if message.error:
        raise ToolError(f"Qichacha reported an error: {message.error.message.replace(key, '…')[:200]}")
    if reply.status != 200 or message.result is None:
        raise ToolError(f"Qichacha sent an error page or a reply of unknown shape ({reply.status}).")
    text = "\n".join(part.text for part in message.result.content).replace(key, "…").strip()
    if message.result.failed or not text:
        raise ToolError(f"Qichacha gave no record. {text[:200]}".strip())
    return CompanyRecord(company=query.company, aspect=query.aspect, text=text[:_LONGEST])


def _message_in(reply: Fetched) -> _Message:
    """The reply is one JSON-RPC message, or server-sent events of which one is the answer."""
    body = reply.content.decode(errors="replace").replace("\r\n", "\n")
    events = ("\n".join(re.findall(r"^data: ?(.*)$", event, re.MULTILINE)) for event in body.split("\n\n"))
    for written in (body, *events):
        try:
            message = _Message.model_validate_json(written)
        except ValidationError:
            continue
        if message.result or message.error:
            return message
    return _Message()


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
