"""What one model must be told beyond the prompt: room to think, how hard, its context, and what to cache."""

from typing import Any

from moot.models.chat import Message, Request
from moot.models.contract import TooLongError
from moot.settings import USUAL_TIMEOUT, Settings
from projections.memory.recall import tokens_in

ROOM_TO_THINK = 12_288
"""Providers count thinking against the limit on a reply, so a model that thinks is given this much more."""
LEAST_REPLY = 1024
WORTH_CACHING = 600
LOCAL_SERVERS = ("openai/", "ollama_chat/", "lm_studio/", "llamafile/", "hosted_vllm/")
LOCAL_TIMEOUT = 900.0
"""Seconds. A processor can take minutes to read a prompt."""
LOCAL_TEMPERATURE = 0.3
"""At local servers' usual 0.8 a small model embroiders its papers. A speech keeps that, since it loops at less."""
UNDERCOUNT = 1.25
"""Ids and JSON take more tokens than `tokens_in` allows for."""


class Dialect:
    def __init__(self, name: str, listed: dict[str, Any], settings: Settings, *, nearby: bool) -> None:
        """`listed` is the model's entry in litellm's price list, or empty. A `nearby` server is on loopback."""
        self._name, self._listed, self._settings = name, listed, settings
        self.small = nearby and name.startswith(LOCAL_SERVERS) and not listed.get("input_cost_per_token")
        """It runs on the user's own machine, and is taken to be small and slow. One with a price is only relayed."""
        unchanged = settings.model_timeout == USUAL_TIMEOUT
        self.timeout = LOCAL_TIMEOUT if self.small and unchanged else settings.model_timeout
        self.thinks = _thinks_unasked(name, listed)
        """Also set once the model is seen to think."""
        self.takes_effort, self.takes_temperature = True, True

    def options(self, request: Request) -> dict[str, Any]:
        """Raises `TooLongError` where the server would cut the prompt and say nothing."""
        limit = self._settings.max_reply_tokens + ROOM_TO_THINK * self.thinks
        options: dict[str, Any] = {"max_tokens": min(limit, self._listed.get("max_output_tokens") or limit)}
        ollama = self._name.startswith("ollama_chat/")
        # Naming an effort would make a model think that otherwise does not.
        if request.routine and self.thinks and self.takes_effort:
            options["reasoning_effort"] = "none" if ollama and "gpt-oss" not in self._name else "low"
        if self.small and request.routine and self.takes_temperature:
            options["temperature"] = LOCAL_TEMPERATURE
        if ollama:
            # The window is the same for every call, since Ollama loads the model again when it changes.
            window = self._settings.ollama_context
            room = window - int(tokens_in(f"{request.messages}{request.tools}") * UNDERCOUNT)
            if room < LEAST_REPLY:
                raise TooLongError("prompt-too-long")
            options |= {"num_ctx": window, "max_tokens": min(limit, room)}
        return options

    def messages(self, request: Request) -> list[Message]:
        """Most providers cache a prefix unasked. Claude, whoever serves it, must be told where the prefix ends."""
        messages = [dict(message) for message in request.messages]
        if "claude" in self._name and messages[0]["role"] == "system":
            messages[0]["content"] = [_cached(messages[0]["content"])]
            # The first section of what follows is the evidence, which is settled long before the argument is.
            first, heading, rest = messages[1]["content"].partition("\n# ")
            if rest and tokens_in(first) >= WORTH_CACHING:
                messages[1]["content"] = [_cached(first), {"type": "text", "text": heading + rest}]
        return messages


def _cached(text: str) -> dict[str, Any]:
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}


def _thinks_unasked(name: str, listed: dict[str, Any]) -> bool:
    if "claude" in name:
        return bool(listed.get("thinking_always_on") or listed.get("thinking_on_by_default"))
    only_if_asked = name.startswith("dashscope/") or listed.get("default_reasoning_effort") == "none"
    return bool(listed.get("supports_reasoning")) and not only_if_asked
