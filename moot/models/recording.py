"""Records a model's replies and plays them back. A reply is keyed by its moment in the hearing, never by its prompt."""

import json
from collections import defaultdict, deque
from pathlib import Path
from typing import Any

from moot.models.chat import ChatModel, Completion, Request, ToolCall
from moot_base.errors import NeedsAttentionError


class Recorder:
    """Appends one JSON line for each reply. It holds no prompt, but does hold the seats' private notes."""

    def __init__(self, model: ChatModel, path: Path) -> None:
        self._model, self._path = model, path

    async def complete(self, request: Request) -> Completion:
        completion = await self._model.complete(request)
        line: dict[str, Any] = {"moment": request.moment, "written_by": "model", "text": completion.text}
        if completion.calls:
            line["calls"] = [{"name": call.name, "arguments": call.arguments} for call in completion.calls]
        with self._path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(json.dumps(line, ensure_ascii=False) + "\n")
        return completion


class Replay:
    """Give it to `open_services` as the model, with the same case, side, seed and speeches of the user."""

    def __init__(self, path: Path) -> None:
        self._replies: dict[str, deque[Completion]] = defaultdict(deque)
        for line in map(json.loads, filter(None, path.read_text(encoding="utf-8").split("\n"))):
            calls = tuple(ToolCall(f"call_{at}", **call) for at, call in enumerate(line.get("calls", ())))
            self._replies[line["moment"]].append(Completion(line["text"], calls))

    @property
    def unused(self) -> list[str]:
        return [moment for moment, replies in self._replies.items() if replies]

    async def complete(self, request: Request) -> Completion:
        if not self._replies[request.moment]:
            raise NeedsAttentionError("recording-missing", moment=request.moment)
        return self._replies[request.moment].popleft()
