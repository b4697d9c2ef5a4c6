"""The model client."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any

from moot.models.chat import Completion, Message, NoToolsError, Request, ToolCall
from moot.models.dialect import Dialect
from moot.models.failures import Failure, lasting_error, other_error
from moot.models.replies import has_strayed, runs_on
from moot.settings import Endpoint, Settings
from tools_gateway.litellm_loading import load_litellm

OLLAMA_ENTRY = {
    "litellm_provider": "ollama_chat",
    "mode": "chat",
    "input_cost_per_token": 0,
    "output_cost_per_token": 0,
}


def listing_of(name: str) -> dict[str, Any]:
    """The model's entry in litellm's price list, which is read from its package. Empty if it has none."""
    prices = load_litellm().model_cost
    return dict(prices.get(name) or prices.get(name.partition("/")[2]) or {})


class _NoStreamError(Exception):
    """The server was asked for a stream and answered otherwise."""


class LiteLlm:
    """What a provider turns down (tools, a schema, an effort, streaming) is left out from then on."""

    def __init__(self, endpoint: Endpoint, settings: Settings) -> None:
        self._litellm, self._endpoint = load_litellm(), endpoint
        self._name = endpoint.model or ""
        if endpoint.provider in ("ollama", "ollama_chat"):
            # `ollama/` is litellm's route to plain completion, which has neither roles nor tools.
            self._name = f"ollama_chat/{self._name.partition('/')[2]}"
            # Of a model that it does not list, litellm asks the server, and blocks the event loop to do so.
            self._litellm.model_cost.setdefault(self._name, OLLAMA_ENTRY)
        self._dialect = Dialect(self._name, listing_of(self._name), settings, nearby=endpoint.on_this_machine)
        self._timeout = self._dialect.timeout
        self._takes_tools, self._takes_schema, self._streams = settings.tool_calls == "native", True, True
        self._needs_holding = self._has_looked_up = False
        self._options = {
            "model": self._name,
            "api_base": endpoint.api_base,
            # An address of the user's own gets no key that was not set for it, and some clients insist on one.
            "api_key": endpoint.api_key.get_secret_value() if endpoint.api_key else endpoint.api_base and "none",
            "timeout": self._timeout,
            "max_retries": 0,
        }

    async def complete(self, request: Request) -> Completion:
        small = self._dialect.small and request.form is not None
        # No server holds a reply to a schema and lets it call tools too. A model that has used none loses nothing.
        self._needs_holding |= small and request.schema is not None and not self._has_looked_up
        if small and self._needs_holding:
            request = replace(request, tools=())
        if request.tools and not self._takes_tools:
            raise NoToolsError
        options = self._dialect.options(request) | ({"tools": list(request.tools)} if request.tools else {})
        schema = request.schema or (request.form if small and not request.tools else None)
        if schema and self._takes_schema:
            shape = {"name": "reply", "schema": schema}
            options["response_format"] = {"type": "json_schema", "json_schema": shape}
        if (request.hear or (small and not schema)) and self._streams:
            options |= {"stream": True, "stream_options": {"include_usage": True}}
        try:
            # The client's own limit is on each read, which a server that drips bytes would never reach.
            async with asyncio.timeout(self._timeout):
                messages = self._dialect.messages(request)
                response = await self._litellm.acompletion(messages=messages, **self._options, **options)
                if "stream" not in options:
                    return self._read(response)
                return self._read(await self._gathered(response, messages, request.hear or (lambda _: None)))
        except _NoStreamError:
            self._streams = False
            return await self.complete(request)
        except Exception as error:
            failure, kind = Failure.of(error), type(error).__name__
        if lasting := lasting_error(failure, self._endpoint, request):
            raise lasting
        if "stream" in options and failure.refuses(r"\bstream"):
            self._streams = False
        elif "reasoning_effort" in options and failure.refuses("effort|think"):
            self._dialect.takes_effort = False
        elif "temperature" in options and failure.refuses("temperature"):
            self._dialect.takes_temperature = False
        elif "tools" in options and failure.refuses("tool|function"):
            self._takes_tools = False
        elif "response_format" in options and failure.refuses("schema|format|grammar|json"):
            self._takes_schema = False
        else:
            raise other_error(failure, self._endpoint, request, kind)
        return await self.complete(request)

    async def _gathered(self, stream: Any, messages: list[Message], hear: Callable[[str], None]) -> Any:
        chunks, text = [], ""
        async with aclosing(stream):
            async for chunk in stream:
                chunks.append(chunk)
                if chunk.choices and (more := chunk.choices[0].delta.content):
                    hear(text := text + more)
                    if runs_on(text) or (self._dialect.small and has_strayed(text)):
                        break
        if len(chunks) <= 1 and not text and not any(each.choices[0].delta.tool_calls for each in chunks):
            raise _NoStreamError
        return await asyncio.to_thread(self._litellm.stream_chunk_builder, chunks, messages)

    def _read(self, response: Any) -> Completion:
        choice, usage = response.choices[0], getattr(response, "usage", None)
        message, whole = choice.message, choice.message.model_dump(exclude_none=True)
        declined = whole.get("refusal") or whole.get("provider_specific_fields", {}).get("refusal")
        ending = "refusal" if declined or choice.finish_reason == "content_filter" else choice.finish_reason
        thought = getattr(getattr(usage, "completion_tokens_details", None), "reasoning_tokens", 0)
        if (
            thought
            or whole.get("reasoning_content")
            or whole.get("thinking_blocks")
            or "<think>" in str(message.content)
        ):
            self._dialect.thinks = True
        self._has_looked_up |= bool(message.tool_calls)
        cost = None
        with suppress(Exception):  # litellm raises a bare `Exception` for a model with no price.
            cost = float(self._litellm.completion_cost(response, model=self._name)) or None
        return Completion(
            text=str(message.content or ""),
            calls=tuple(ToolCall(c.id, c.function.name or "", c.function.arguments) for c in message.tool_calls or ()),
            ending=ending if ending in ("length", "refusal") else "stop",
            input_tokens=getattr(usage, "prompt_tokens", 0) or 0,
            output_tokens=getattr(usage, "completion_tokens", 0) or 0,
            cost=cost,
            whole=whole,
        )
