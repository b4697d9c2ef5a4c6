"""A branch as server-sent events. Each listener reads the store from its own cursor, so it can never miss a turn."""

import asyncio
import contextlib
import json
import re
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from dataclasses import asdict, replace

from eventsourcing.application import LRUCache
from sse_starlette import EventSourceResponse, ServerSentEvent

from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import speaker_of
from court_engine.hearing.participants import Participant
from court_engine.hearing.turns import Draft
from court_engine.procedure.labels import speaker_in
from court_engine.procedure.model import Language
from moot.hearings.court import Court
from moot.notifier import Speech
from moot.storage.outages import OUTAGES
from moot_base.errors import NotFoundError
from projections.seat_views import counsel_view, public_view
from projections.seats import moot_is_due, seat_seen
from projections.transcript import turn_line, waiting_for

RECHECK_SECONDS = 60
"""Listeners are notified of every write by any process. This is for news that was lost while the database was down."""
_told: LRUCache[tuple[str, int, int, Language | None, Participant | None], ServerSentEvent] = LRUCache(maxsize=1000)
"""Turns by branch, epoch, index, language and audience, written out once for all who listen."""


def _event(name: str, data: object, cursor: str | None = None) -> ServerSentEvent:
    return ServerSentEvent(json.dumps(data), event=name, id=cursor)


GONE = _event("gone", {})


def _turn(branch: Branch, index: int, language: Language | None, *, as_guest: bool) -> ServerSentEvent:
    key = (branch.id, branch.epoch, index, language, None if as_guest else branch.state.user)
    try:
        return _told.get(key)
    except KeyError:
        view = public_view(branch.state, language) if as_guest else counsel_view(branch.state, language=language)
        line = turn_line(view, branch.state.record.turns[index])
        _told.put(key, event := _event("turn", line.model_dump(mode="json"), f"{branch.epoch}.{index + 1}"))
        return event


def _speech(court: Court, branch: Branch, heard: Speech | None) -> Speech | None:
    """What a listener is to have of the turn to come. It has no text once what they had `heard` is taken back."""
    speech = court.notifier.speeches.get(branch.id)
    if speech and speech.cursor == branch.cursor and moot_is_due(branch.state):
        return speech
    return replace(heard, text="") if heard and heard.cursor == branch.cursor else None


def _spoken(branch: Branch, speech: Speech, language: Language | None, *, as_guest: bool) -> ServerSentEvent:
    state, said = branch.state, asdict(speech)
    if speech.text and (by := state.due):
        speaker = speaker_in(state.matter.procedure.titles, speaker_of(state, by, Draft()), language)
        said |= {"seat": seat_seen(by, public_view(state).participant if as_guest else state.user), "speaker": speaker}
    return _event("speech", said)


async def news(
    court: Court,
    stream: str,
    last_seen: str | None,
    *,
    as_guest: bool = False,
    language: Language | None = None,
    viewer: str | None = None,
) -> AsyncGenerator[list[ServerSentEvent]]:
    """All that is new, at each waking. Only the user is told of what passes between them and their assistant.

    `as_guest` is for someone who only watches, and `viewer` for a guest with a seat.
    """
    resumed = re.fullmatch(r"(\d{1,9})\.(\d{1,9})", last_seen or "")
    epoch, sent = (int(resumed[1]), int(resumed[2])) if resumed else (-1 if last_seen else None, 0)
    state: dict[str, object] = {}
    activity = None
    speech: Speech | None = None
    with court.notifier.listening(stream) as changed:
        while True:
            known = court.archive.last_seen(stream) if changed.is_set() and state else None
            changed.clear()
            try:
                branch = known or court.runner.wake(await court.branch(stream))
            except NotFoundError:
                yield [GONE]
                return
            except OUTAGES:
                await asyncio.sleep(1)
                continue
            seating = branch.state.seating
            if viewer and seating.seat_of(viewer) is None:
                yield [GONE]
                return
            branch = branch.seen_by(viewer)
            turns, events = len(branch.state.record.turns), []
            if epoch not in (None, branch.epoch) or sent > turns:
                sent = 0
                events.append(_event("reset", {"cursor": branch.cursor}, f"{branch.epoch}.0"))
            events += (_turn(branch, index, language, as_guest=as_guest) for index in range(sent, turns))
            epoch, sent = branch.epoch, turns
            heard, speech = speech, _speech(court, branch, speech)
            if speech and speech != heard:
                events.append(_spoken(branch, speech, language, as_guest=as_guest))
            now: dict[str, object] = {"cursor": branch.cursor, "waiting_for": waiting_for(branch.state)}
            if not as_guest:
                now["advice"] = sum(each.account == viewer for each in branch.state.advice)
            if seating.shared:
                now |= {"seating": seating.changes, "floor": (due := branch.state.due) and due.seat}
            if now != state:
                events.append(_event("state", state := now))
            doing = court.notifier.activity.get(stream)
            if doing and doing != activity and not ((as_guest or seating.shared) and doing.seat == "assistant"):
                events.append(_event("progress", doing.told))
            activity = doing
            yield events
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    await changed.wait()


async def so_long_as(
    allowed: Callable[[], bool], batches: AsyncGenerator[list[ServerSentEvent]]
) -> AsyncGenerator[list[ServerSentEvent]]:
    """Asks before each batch, and ends with `gone` once the listener has lost the right to it."""
    async with contextlib.aclosing(batches):
        async for events in batches:
            try:
                if not await asyncio.to_thread(allowed):
                    yield [GONE]
                    return
            except OUTAGES:
                return
            yield events


def respond(batches: AsyncGenerator[list[ServerSentEvent]]) -> EventSourceResponse:
    """One write for each batch. A listener that has not read for half a minute is dropped, and may reconnect."""

    async def written() -> AsyncIterator[bytes]:
        async with contextlib.aclosing(batches):
            async for events in batches:
                if events:
                    yield b"".join(event.encode() for event in events)

    return EventSourceResponse(written(), send_timeout=30)
