"""Wakes whoever is listening to a branch. Listeners read the store themselves, so a slow one holds nothing up."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass

from cachetools import LRUCache

from projections.seats import Seat

SPEECHES_KEPT = 1024
"""A process that dies in the middle of one never takes it back."""


@dataclass(frozen=True)
class Activity:
    seat: Seat
    doing: str
    share: float | None = None
    """How much of it is done, from 0 to 1, where that is known."""

    @property
    def told(self) -> dict[str, object]:
        return {name: value for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class Speech:
    """What has been heard of a turn that is not yet on the record."""

    cursor: str
    """Of the branch that the turn would follow on."""
    text: str = ""


class Notifier:
    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}
        self.activity: dict[str, Activity] = {}
        self.on_activity: list[Callable[[str, Activity], None]] = []
        self.speeches: LRUCache[str, Speech] = LRUCache(SPEECHES_KEPT)
        self.on_speech: list[Callable[[str, Speech, int], None]] = []
        """Each is also given how many characters of it are as they were."""

    def speak(self, branch: str, speech: Speech) -> None:
        """In every process. A speech with no text takes back what was heard."""
        before = self.speeches[branch].text if branch in self.speeches else ""
        if speech.text != before:
            self.show_speech(branch, speech)
            for tell in self.on_speech:
                tell(branch, speech, len(before) if speech.text.startswith(before) else 0)

    def show_speech(self, branch: str, speech: Speech) -> None:
        if speech.text:
            self.speeches[branch] = speech
        else:
            self.speeches.pop(branch, None)
        self.notify(branch)

    def may_be_heard(self, branch: str) -> bool:
        """Whether this process has a listener, or another may have."""
        return self.has_listeners(branch) or bool(self.on_speech)

    def announce(self, branch: str, activity: Activity | None = None) -> None:
        """Says what is being done on a stream, in every process. None says that nothing is."""
        if activity is None:
            self.activity.pop(branch, None)
            self.notify(branch)
        elif activity != self.activity.get(branch):
            self.show(branch, activity)
            for tell in self.on_activity:
                tell(branch, activity)

    def show(self, branch: str, activity: Activity) -> None:
        self.activity[branch] = activity
        self.notify(branch)

    def notify(self, stream: str) -> None:
        for listener in self._listeners.get(stream, ()):
            listener.set()

    def has_listeners(self, stream: str) -> bool:
        return stream in self._listeners

    @property
    def listeners(self) -> int:
        return sum(map(len, list(self._listeners.values())))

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
