"""Keeps this process's court abreast of the others that share its database."""

import asyncio
import contextlib
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from court_engine.hearing import events as e
from moot.duties import Duties
from moot.hearings.bell import Activity
from moot.hearings.court import Court
from moot.hearings.listing import OF_A_BRANCH
from moot.storage.archive import new_id
from moot.storage.event_store import Notice
from moot_base.errors import NotFoundError

INTERRUPTIONS = {e.ContinuedFrom.topic, e.HearingPaused.topic, e.HearingCutShort.topic}


class Relay:
    def __init__(self, court: Court, duties: Duties, *, signals: bool) -> None:
        self._court, self._name = court, new_id()
        self._sender = ThreadPoolExecutor(1)
        duties.on_events.append(self._take_in)
        duties.chores.append(court.resume_all)
        if signals:
            duties.on_signal.append(self._hear)
            court.bell.on_activity.append(lambda branch, doing: self._say(branch, **doing.told))
            court.on_stop.append(self._say)

    async def _take_in(self, notices: Sequence[Notice]) -> None:
        court, moved = self._court, dict[str, bool]()
        for notice in notices:
            known = court.archive.last_seen(notice.stream)
            if notice.topic == e.HearingErased.topic:
                for stream in court.archive.forget(notice.stream.removeprefix("erased-")):
                    await court.runner.interrupt(stream)
                    court.bell.ring(stream)
            elif notice.topic not in OF_A_BRANCH:
                court.bell.stir(notice.stream)
            elif known is None or known.version < notice.version:
                moved[notice.stream] = moved.get(notice.stream, False) or notice.topic in INTERRUPTIONS
            else:
                # A request may have loaded it first, and told no listener.
                court.bell.stir(notice.stream)
        await asyncio.gather(*(self._moved(stream, cut) for stream, cut in moved.items()))

    async def _moved(self, stream: str, interrupted: bool) -> None:
        runner, bell = self._court.runner, self._court.bell
        interrupted = interrupted and await runner.interrupt(stream)
        if interrupted or runner.eager or bell.is_heard(stream):
            with contextlib.suppress(NotFoundError):
                branch = await runner.load(stream)
                if interrupted or runner.eager:
                    runner.wake(branch)
            bell.ring(stream)

    def _say(self, branch: str, **activity: object) -> None:
        # A signal that cannot be sent is not worth an error: the future is dropped.
        self._sender.submit(self._court.archive.store.signal, json.dumps([self._name, branch, activity]))

    def _hear(self, signal: str) -> None:
        sender, branch, activity = json.loads(signal)
        if sender != self._name and not activity:
            self._court.drop_assistance(branch)
        elif sender != self._name and self._court.bell.is_heard(branch):
            self._court.bell.show(branch, Activity(**activity))
