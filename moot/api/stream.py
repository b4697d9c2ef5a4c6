"""A branch as server-sent events. Each listener reads the store from its own cursor, so it can never miss a turn."""

import asyncio
import contextlib
import json
import re
from collections.abc import AsyncIterator
from dataclasses import asdict

from sse_starlette import ServerSentEvent

from court_engine.archive import NotFoundError
from moot.hearings.court import Court
from projections.seat_views import counsel_view
from projections.transcript import turn_line, waiting_for

POLL_SECONDS = 2
"""Another process, such as `moot play`, may write without ringing this one's bell."""


def _event(name: str, data: object, cursor: str | None = None) -> ServerSentEvent:
    return ServerSentEvent(json.dumps(data), event=name, id=cursor)


async def follow(court: Court, stream: str, last_seen: str | None) -> AsyncIterator[ServerSentEvent]:
    resumed = re.fullmatch(r"(\d{1,9})\.(\d{1,9})", last_seen or "")
    epoch, sent = (int(resumed[1]), int(resumed[2])) if resumed else (-1 if last_seen else None, 0)
    state = activity = None
    with court.bell.listening(stream) as rung:
        while True:
            rung.clear()
            try:
                branch = court.runner.wake(await court.branch(stream))
            except NotFoundError:
                yield _event("gone", {})
                return
            view = counsel_view(branch.state)
            if epoch not in (None, branch.epoch) or sent > len(view.record.turns):
                sent = 0
                yield _event("reset", {"cursor": branch.cursor}, f"{branch.epoch}.0")
            epoch = branch.epoch
            for turn in view.record.turns[sent:]:
                yield _event("turn", turn_line(view, turn).model_dump(mode="json"), f"{epoch}.{turn.index + 1}")
            sent = len(view.record.turns)
            now = {"cursor": branch.cursor, "waiting_for": waiting_for(branch.state), "advice": len(view.advice)}
            if now != state:
                yield _event("state", state := now)
            if (doing := court.bell.activity.get(stream)) and doing != activity:
                yield _event("progress", asdict(doing))
            activity = doing
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(rung.wait(), POLL_SECONDS)
