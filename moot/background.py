"""What a long-running process does in the background: it follows the log, and picks up work that nobody holds."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial

from moot.storage.event_store import EventStore, Notice
from moot.storage.outages import OUTAGES, cause_of

log = logging.getLogger(__name__)

ROUND_SECONDS = 2.0
Routine = Callable[[], Awaitable[None]]


class Background:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self.on_events: list[Callable[[Sequence[Notice]], Awaitable[None]]] = []
        """Each is told of what any process has appended, in order."""
        self.on_signal: list[Callable[[str], None]] = []
        self.when_working: list[Routine] = []
        """Run at start-up and every two seconds, in each process that takes on work."""
        self.upkeep: list[Routine] = []
        """The same, in every process."""

    @contextlib.asynccontextmanager
    async def running(self, *, working: bool = True) -> AsyncIterator[None]:
        news: asyncio.Queue[str | list[Notice]] = asyncio.Queue()
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def tell(item: str | list[Notice]) -> None:
            with contextlib.suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(news.put_nowait, item)

        position = await asyncio.to_thread(self._store.position)
        threading.Thread(target=self._follow, args=(position, tell, stop), daemon=True).start()
        routines = [*self.upkeep, *(self.when_working if working else ())]
        tasks = [asyncio.create_task(each) for each in (self._spread(news), *map(_again_and_again, routines))]
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _follow(self, position: int, tell: Callable[[str | list[Notice]], object], stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                for signal in self._store.listen():
                    notices = [] if signal or stop.is_set() else list(self._store.notifications(position))
                    if stop.is_set():
                        return
                    if signal or notices:
                        tell(signal or notices)
                    position = notices[-1].position if notices else position
            except OUTAGES as error:
                log.warning("The database cannot be followed (%s).", cause_of(error))
                stop.wait(0.5)

    async def _spread(self, news: asyncio.Queue[str | list[Notice]]) -> None:
        while True:
            if isinstance(item := await news.get(), str):
                for hear in self.on_signal:
                    await _guarded(partial(_at_once, hear, item))
            else:
                for take_in in self.on_events:
                    await _guarded(partial(take_in, item))


async def _at_once(hear: Callable[[str], None], signal: str) -> None:
    hear(signal)


async def _again_and_again(routine: Routine) -> None:
    while True:
        await _guarded(routine)
        await asyncio.sleep(ROUND_SECONDS)


async def _guarded(routine: Routine) -> None:
    try:
        await routine()
    except OUTAGES as error:
        log.warning("Background work must wait for the database (%s).", cause_of(error))
    except Exception:
        log.exception("Background work failed.")
