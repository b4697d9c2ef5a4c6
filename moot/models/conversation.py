"""The bounded tool loop, by native tool calls or by JSON actions."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from moot.models.chat import ChatModel, Completion, Message, NoToolsError, Request
from moot.models.contract import Progress, RateLimitedError, UnreachableError, UnusableReplyError
from moot.models.prompting import prompts
from moot.models.replies import Shape, object_in, parsed
from moot.models.toolbox import Definition, arguments_in, run_tool
from tools_gateway.gateway import Handle
from tools_gateway.schemas import lean_schema

ROUNDS, CALLS_A_ROUND = 4, 4
WAITS = (2.0, 8.0)
"""Seconds before each further try after a rate limit, unless the provider names its own."""
LONGEST_WAIT = 30.0
TOO_LONG = "reply-too-long"
LAST_ROUND = "\nYou have no more look-ups. Give your reply now."


@dataclass(frozen=True)
class Conversation:
    model: ChatModel
    gateway: Handle
    progress: Progress
    moment: str
    rounds: int = ROUNDS
    calls_a_round: int = CALLS_A_ROUND
    run: Callable[[Handle, list[Definition], str, dict[str, Any]], Awaitable[str]] = run_tool
    """Runs one tool, and gives what the model is told."""

    async def ask(
        self, messages: Sequence[Message], shape: type[Shape], tools: Sequence[Definition] = (), *, strict: bool = False
    ) -> Shape:
        """`strict` has the provider hold the reply to its shape, which a small model needs."""
        schema = lean_schema(shape) | {"required": list(shape.model_fields)[:2]} if strict else None
        completion = await self._looked_up(Request(messages, list(tools), schema, self.moment), set(shape.model_fields))
        try:
            return parsed(completion.text, shape)
        except UnusableReplyError:
            if completion.ending == "length":
                raise UnusableReplyError(TOO_LONG) from None
            raise

    async def say(self, messages: Sequence[Message], tools: Sequence[Definition] = ()) -> Completion:
        """A reply in prose, which may have been cut short."""
        completion = await self._looked_up(Request(messages, list(tools), None, self.moment), set())
        if not completion.text.strip():
            raise UnusableReplyError(TOO_LONG if completion.ending == "length" else "reply-empty")
        return completion

    async def _looked_up(self, request: Request, keys: set[str]) -> Completion:
        offered = list(request.tools)
        for left in range(self.rounds, -1, -1):
            try:
                completion = await self._complete(request)
            except NoToolsError:
                system, *rest = request.messages
                actions = prompts().get_template("_json_actions.jinja").render(tools=[t["function"] for t in offered])
                system = system | {"content": f"{system['content']}\n\n{actions.strip()}"}
                completion = await self._complete(request := replace(request, messages=[system, *rest], tools=()))
            action = object_in(completion.text, {"tool", *keys}) or {}
            if not completion.calls and not action.get("tool"):
                if completion.ending == "refusal":
                    raise UnreachableError("model-declined")
                return completion
            if left:
                self.progress("researching")
                said = await (self._native if completion.calls else self._by_action)(completion, offered)
                said[-1]["content"] += LAST_ROUND * (left == 1)
                request = replace(request, messages=[*request.messages, *said])
        raise UnusableReplyError("tools-endless", rounds=f"{self.rounds}")

    async def _complete(self, request: Request) -> Completion:
        for wait in WAITS:
            self.progress("thinking")
            try:
                return await self.model.complete(request)
            except RateLimitedError as error:
                if (error.after or 0) > LONGEST_WAIT:
                    raise
                self.progress("waiting")
                await asyncio.sleep(wait if error.after is None else error.after)
        self.progress("thinking")
        return await self.model.complete(request)

    async def _native(self, completion: Completion, offered: list[Definition]) -> list[Message]:
        calls = completion.calls[: self.calls_a_round]
        made = [{"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}} for c in calls]
        said: list[Message] = [{"role": "assistant", "content": completion.text or None, "tool_calls": made}]
        for call in calls:
            result = await self._result(offered, call.name, call.arguments)
            said.append({"role": "tool", "tool_call_id": call.id, "content": result})
        if left_out := len(completion.calls) - len(calls):
            said[-1]["content"] += f"\nOnly {len(calls)} calls are run at a time. Your last {left_out} were not."
        return said

    async def _by_action(self, completion: Completion, offered: list[Definition]) -> list[Message]:
        action = object_in(completion.text, {"tool"}) or {}
        result = await self._result(offered, str(action.get("tool")), action.get("arguments") or {})
        return [{"role": "assistant", "content": completion.text}, {"role": "user", "content": result}]

    async def _result(self, offered: list[Definition], name: str, written: object) -> str:
        if (arguments := arguments_in(written)) is None:
            return "The arguments must be one JSON object."
        return await self.run(self.gateway, offered, name, arguments)
