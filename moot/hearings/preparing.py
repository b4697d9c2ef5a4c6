"""Prepares a hearing's papers in another thread, which stops soon after whoever is waiting for it does."""

import asyncio
import contextvars
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from court_engine.actors.preparing import prepare
from court_engine.actors.reading_papers import ByModel
from court_engine.case.preparation import Source
from court_engine.hearing.events import Prepared
from court_engine.hearing.state import Matter
from court_engine.language.meaning import Judgement, Meaning

_threads = ThreadPoolExecutor(64)
"""A class that opens a case together would otherwise take every thread that the server has for requests."""


@dataclass(frozen=True)
class _Stoppable:
    meaning: Meaning
    stopped: threading.Event = field(default_factory=threading.Event)

    @property
    def source(self) -> Source:
        return self.meaning.source

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        return self._going().nearness(text, passages)

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        return [judgement for pair in pairs for judgement in self._going().judge([pair])]

    def _going(self) -> Meaning:
        if self.stopped.is_set():
            raise InterruptedError
        return self.meaning


async def prepare_in_background(
    matter: Matter, meaning: Meaning, tell: Callable[[float], None] = lambda _: None, by_model: ByModel | None = None
) -> Prepared:
    """`tell` is given the share of the papers that has been read, on the event loop, and never after the end."""
    stoppable, loop = _Stoppable(meaning), asyncio.get_running_loop()

    def told(share: float) -> None:
        if not stoppable.stopped.is_set():
            tell(share)

    def read() -> Prepared:
        return prepare(matter, stoppable, lambda share: loop.call_soon_threadsafe(told, share), by_model)

    try:
        return await loop.run_in_executor(_threads, contextvars.copy_context().run, read)
    finally:
        stoppable.stopped.set()
