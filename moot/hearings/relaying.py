"""Keeps this process's court abreast of the others that share its database."""

import asyncio
import contextlib
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace

from court_engine.hearing import events as e
from court_engine.hearing.seating import SeatHandedOver, SeatTaken
from moot.background import Background
from moot.hearings.court import Court
from moot.hearings.listing import OF_A_BRANCH
from moot.notifier import Activity, Speech
from moot.storage.event_store import Notice
from moot.storage.streams import ERASED, new_id
from moot_base.errors import NotFoundError

INTERRUPTIONS = {
    e.ContinuedFrom.topic,
    e.HearingPaused.topic,
    e.HearingCutShort.topic,
    SeatTaken.topic,
    SeatHandedOver.topic,
}
PIECE = 500
"""Characters of a speech in one signal, which PostgreSQL limits to 8,000 bytes."""


class Relay:
    def __init__(self, court: Court, background: Background, *, signals: bool, eager: bool) -> None:
        """An `eager` process, a worker, goes at once for every branch that any process calls the court to."""
        self._eager = eager
        self._court, self._name = court, new_id()
        self._sender = ThreadPoolExecutor(1)
        background.on_events.append(self._take_in)
        if signals:
            background.on_signal.append(self._hear)
            court.notifier.on_activity.append(lambda branch, doing: self._say(branch, **doing.told))
            court.notifier.on_speech.append(self._pass_on)
            court.on_stop.append(self._say)

    async def _take_in(self, notices: Sequence[Notice]) -> None:
        court, moved = self._court, dict[str, bool]()
        for notice in notices:
            known = court.archive.last_seen(notice.stream)
            if notice.topic == e.HearingErased.topic:
                for stream in court.archive.forget(notice.stream.removeprefix(ERASED)):
                    await court.runner.interrupt(stream)
                    court.notifier.announce(stream)
            elif notice.topic not in OF_A_BRANCH:
                court.notifier.notify(notice.stream)
            elif known is None or known.version < notice.version:
                moved[notice.stream] = moved.get(notice.stream, False) or notice.topic in INTERRUPTIONS
            else:
                # A request may have loaded it first, and told no listener.
                court.notifier.notify(notice.stream)
        await asyncio.gather(*(self._moved(stream, cut) for stream, cut in moved.items()))

    async def _moved(self, stream: str, interrupted: bool) -> None:
        runner, notifier = self._court.runner, self._court.notifier
        interrupted = interrupted and await runner.interrupt(stream)
        if interrupted or self._eager or notifier.has_listeners(stream):
            with contextlib.suppress(NotFoundError):
                branch = await runner.load(stream)
                if interrupted or self._eager:
                    runner.wake(branch)
            notifier.announce(stream)

    def _say(self, branch: str, **activity: object) -> None:
        # A signal that cannot be sent is not worth an error: the future is dropped.
        self._sender.submit(self._court.archive.store.signal, json.dumps([self._name, branch, activity]))

    def _pass_on(self, branch: str, speech: Speech, same: int) -> None:
        for at in range(same, len(speech.text) or 1, PIECE):
            self._say(branch, at=at, **asdict(speech) | {"text": speech.text[at : at + PIECE]})

    def _piece_together(self, branch: str, at: int, piece: Speech) -> None:
        """If an earlier piece was lost, the rest waits for the record."""
        known = self._court.notifier.speeches.get(branch)
        before = known.text if at and known and known.cursor == piece.cursor else ""
        if len(before) == at:
            self._court.notifier.show_speech(branch, replace(piece, text=before + piece.text))

    def _hear(self, signal: str) -> None:
        sender, branch, activity = json.loads(signal)
        if sender != self._name and "at" in activity:
            self._piece_together(branch, activity.pop("at"), Speech(**activity))
        elif sender != self._name and not activity:
            self._court.speaking.drop_assistance(branch)
        elif sender != self._name and self._court.notifier.has_listeners(branch):
            self._court.notifier.show(branch, Activity(**activity))
