"""Wakes whoever is listening to a branch. Listeners read the store themselves, so a slow one holds nothing up."""

import asyncio
import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from court_engine.turns import Seat


@dataclass(frozen=True)
class Activity:
    seat: Seat
    doing: str


class Bell:
    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}
        self.activity: dict[str, Activity] = {}

    def ring(self, branch: str, activity: Activity | None = None) -> None:
        if activity:
            self.activity[branch] = activity
        else:
            self.activity.pop(branch, None)
        for listener in self._listeners.get(branch, ()):
            listener.set()

    @contextlib.contextmanager
    def listening(self, branch: str) -> Iterator[asyncio.Event]:
        listener = asyncio.Event()
        self._listeners.setdefault(branch, set()).add(listener)
        try:
            yield listener
        finally:
            self._listeners[branch].discard(listener)
            if not self._listeners[branch]:
                del self._listeners[branch]
