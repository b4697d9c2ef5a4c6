"""The bounded tool loop, by native tool calls or by JSON actions."""

import math
from asyncio import sleep
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from moot.models.chat import ChatModel, Completion, Message, NoToolsError, Request
from moot.models.contract import BusyError, Progress, UnreachableError, UnusableReplyError
from moot.models.prompting import prompts
from moot.models.replies import Kinds, Shape, object_in, parsed, strict_schema
from moot.models.toolbox import Definition, arguments_in, run_tool
from moot_base.errors import NeedsAttentionError
from moot_base.messages import joined, message
from tools_gateway.gateway import Handle

ROUNDS, CALLS_A_ROUND = 4, 4
WAITS = (2.0, 8.0)
"""Seconds before each further try after a rate limit or an overload, unless the provider names its own."""
LONGEST_WAIT = 65.0
"""Enough to sit out a limit by the minute. A longer wait pauses the work, and the user is told how long."""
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
    waits: Sequence[float] = WAITS
    routine: bool = False
    hear: Callable[[str], None] | None = None
    """Told the text so far of each reply that `ask` is given, and nothing at the end of one that is not the last."""

    async def ask(
        self,
        messages: Sequence[Message],
        shape: type[Shape],
        tools: Sequence[Definition] = (),
        *,
        strict: bool = False,
        kinds: Kinds | None = None,
    ) -> Shape:
        """`strict` has the provider hold the reply to its shape and to these kinds of move, as a small model needs."""
        schema = strict_schema(shape, kinds or {}) if strict else None
        form = strict_schema(shape, kinds) if kinds else None
        request = Request(messages, list(tools), schema, self.moment, self.routine, self.hear, form)
        completion = await self._looked_up(request, set(shape.model_fields))
        try:
            return parsed(completion.text, shape)
        except UnusableReplyError:
            if completion.ending == "length":
                raise UnusableReplyError(TOO_LONG) from None
            if not completion.text.strip():
                raise UnusableReplyError("reply-empty") from None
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
                completion = await self._complete(
                    request := replace(request, messages=[system, *rest], tools=(), form=None)
                )
            action = object_in(completion.text, {"tool", *keys}) or {}
            if not completion.calls and not action.get("tool"):
                if completion.ending == "refusal":
                    raise UnreachableError("model-declined")
                return completion
            self._forget(request)
            if left:
                self.progress("researching")
                said = await (self._native if completion.calls else self._by_action)(completion, offered)
                said[-1]["content"] += LAST_ROUND * (left == 1)
                request = replace(request, messages=[*request.messages, *said])
        raise UnusableReplyError("tools-endless", rounds=f"{self.rounds}")

    async def _complete(self, request: Request) -> Completion:
        waits = list(self.waits)
        while True:
            self.progress("thinking")
            try:
                return await self.model.complete(request)
            except BusyError as error:
                self._forget(request)
                if error.after and error.after > LONGEST_WAIT:
                    wait = message("come-back-later", minutes=math.ceil(error.after / 60))
                    raise NeedsAttentionError(joined(wait, error.message)) from None
                if not waits:
                    raise
                self.progress("waiting")
                usual = waits.pop(0)
                await sleep(usual if error.after is None else error.after)

    def _forget(self, request: Request) -> None:
        if request.hear:
            request.hear("")

    async def _native(self, completion: Completion, offered: list[Definition]) -> list[Message]:
        """Providers require an answer to every call, even one that is not run."""
        calls = completion.calls
        made = [{"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}} for c in calls]
        said = [completion.whole or {"role": "assistant", "content": completion.text or None, "tool_calls": made}]
        for number, call in enumerate(calls):
            result = f"Not run: only {self.calls_a_round} calls are run at a time."
            if number < self.calls_a_round:
                result = await self._result(offered, call.name, call.arguments)
            said.append({"role": "tool", "tool_call_id": call.id, "content": result})
        return said

    async def _by_action(self, completion: Completion, offered: list[Definition]) -> list[Message]:
        action = object_in(completion.text, {"tool"}) or {}
        result = await self._result(offered, str(action.get("tool")), action.get("arguments") or {})
        return [
            completion.whole or {"role": "assistant", "content": completion.text},
            {"role": "user", "content": result},
        ]

    async def _result(self, offered: list[Definition], name: str, written: object) -> str:
        if (arguments := arguments_in(written)) is None:
            return "The arguments must be one JSON object."
        return await self.run(self.gateway, offered, name, arguments)
