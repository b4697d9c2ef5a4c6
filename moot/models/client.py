"""The model client. litellm takes seconds to import, so it is loaded only when a model is configured."""

import asyncio
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from moot.models.chat import Completion, NoToolsError, Request, ToolCall
from moot.models.contract import RateLimitedError, TooLongError, UnreachableError, UnusableReplyError
from moot.settings import Endpoint, Settings
from moot_base.errors import NeedsAttentionError

STAY_LOCAL = (
    "LITELLM_LOCAL_MODEL_COST_MAP",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS",
    "LITELLM_LOCAL_BLOG_POSTS",
    "LITELLM_LOCAL_POLICY_TEMPLATES",
)
TOO_LONG = re.compile(r"context[ _](?:length|window|size)|too many tokens|prompt is too long")
OUT_OF_CREDIT = re.compile(r"insufficient[_ ](?:quota|balance|credit)|credit balance")
WRONG_KEY = re.compile(r"(?:invalid|incorrect|missing)[ _]api[ _-]key|api[ _]key (?:not valid|client option)")
NO_CONNECTION = {"ConnectError", "ClientConnectorError", "ConnectionRefusedError", "gaierror"}


@cache
def load_litellm() -> Any:
    # Without these it reads `.env` and may call out at import.
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    for name in STAY_LOCAL:
        os.environ.setdefault(name, "True")
    import litellm

    # Its hints go to standard output, where they would break `--json` and MCP.
    litellm.suppress_debug_info = True
    return litellm


class LiteLlm:
    def __init__(self, endpoint: Endpoint, settings: Settings) -> None:
        self._litellm = load_litellm()
        self._name, self._timeout = endpoint.model or "", settings.model_timeout
        self._takes_tools, self._takes_schema = settings.tool_calls == "native", True
        self._options = {
            "model": self._name,
            "api_base": endpoint.api_base,
            # An address of the user's own gets no key that was not set for it, and some clients insist on one.
            "api_key": endpoint.api_key.get_secret_value() if endpoint.api_key else endpoint.api_base and "none",
            "timeout": self._timeout,
            "max_tokens": settings.max_reply_tokens,
            "max_retries": 0,
        }

    async def complete(self, request: Request) -> Completion:
        if request.tools and not self._takes_tools:
            raise NoToolsError
        options: dict[str, Any] = {"tools": list(request.tools)} if request.tools else {}
        if request.schema and self._takes_schema:
            shape = {"name": "reply", "schema": request.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": shape}
        try:
            # The client's own limit is on each read, which a server that drips bytes would never reach.
            async with asyncio.timeout(self._timeout):
                response = await self._litellm.acompletion(messages=self._cached(request), **self._options, **options)
            return self._read(response)
        except Exception as error:
            fault = self._fault(error)
            if type(fault) is UnusableReplyError and getattr(error, "status_code", None) in (400, 422, 500, 501):
                if request.tools and re.search("tool|function", str(error), re.IGNORECASE):
                    self._takes_tools = False
                    raise NoToolsError from None
                if "response_format" in options:
                    self._takes_schema = False
                    return await self.complete(replace(request, schema=None))
            raise fault from None

    def _cached(self, request: Request) -> list[dict[str, Any]]:
        """Most providers cache a prefix unasked. Anthropic's models must be told where it ends."""
        messages = [dict(message) for message in request.messages]
        if self._name.startswith(("anthropic/", "claude")) and messages[0]["role"] == "system":
            block = {"type": "text", "text": messages[0]["content"], "cache_control": {"type": "ephemeral"}}
            messages[0]["content"] = [block]
        return messages

    def _read(self, response: Any) -> Completion:
        choice, usage = response.choices[0], getattr(response, "usage", None)
        message = choice.message
        declined = getattr(message, "refusal", None) or (message.provider_specific_fields or {}).get("refusal")
        ending = "refusal" if declined or choice.finish_reason == "content_filter" else choice.finish_reason
        try:
            cost = float(self._litellm.completion_cost(response, model=self._name)) or None
        except Exception:
            cost = None
        return Completion(
            text=str(message.content or ""),
            calls=tuple(ToolCall(c.id, c.function.name or "", c.function.arguments) for c in message.tool_calls or ()),
            ending=ending if ending in ("length", "refusal") else "stop",
            input_tokens=getattr(usage, "prompt_tokens", 0) or 0,
            output_tokens=getattr(usage, "completion_tokens", 0) or 0,
            cost=cost,
        )

    def _fault(self, error: Exception) -> Exception:
        """The provider's own message may quote the prompt or the key, so it is never passed on."""
        errors, said, name = self._litellm.exceptions, str(error).lower(), self._name
        status = getattr(error, "status_code", None)
        if isinstance(error, errors.Timeout | TimeoutError):
            return UnreachableError("model-timeout")
        if status in (401, 403) or WRONG_KEY.search(said):
            return NeedsAttentionError("key-refused", model=name)
        if status == 402 or OUT_OF_CREDIT.search(said):
            return NeedsAttentionError("out-of-credit", model=name)
        if "provider not provided" in said:
            return NeedsAttentionError("provider-missing")
        if status == 404 and "tool" not in said:
            return NeedsAttentionError("model-unknown", model=name)
        if status == 429:
            headers = getattr(error, "litellm_response_headers", None) or {}
            after = str(headers.get("retry-after", ""))
            return RateLimitedError(float(after) if after.isdigit() else None)
        if isinstance(error, errors.ContextWindowExceededError) or TOO_LONG.search(said):
            return TooLongError("prompt-too-long")
        if isinstance(error, errors.ContentPolicyViolationError):
            return UnreachableError("model-declined")
        causes = {type(cause).__name__ for cause in _causes(error)}
        if causes & NO_CONNECTION:
            return NeedsAttentionError("server-unreachable", model=name)
        if "APIConnectionError" in causes:
            return UnusableReplyError("connection-cut")
        return UnusableReplyError("call-failed", error=type(error).__name__)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__
