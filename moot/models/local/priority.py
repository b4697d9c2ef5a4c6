"""Shares the processor between someone who waits for an answer and work that nobody waits for."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

AT_ONCE = max(2, (os.cpu_count() or 1) // 2)
"""One inference leaves cores idle between its steps."""


class Priority:
    """Knows whether anyone is waiting for any model."""

    def __init__(self) -> None:
        self._calls = 0
        self._changed = threading.Condition()

    @contextmanager
    def call(self, *, background: bool) -> Iterator[None]:
        """Surrounds all the inferences of one question, so that no background work starts between two of them."""
        with self._changed:
            self._calls += not background
        try:
            yield
        finally:
            with self._changed:
                self._calls -= not background
                self._changed.notify_all()

    def give_way(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._calls)


class Queue:
    """For one model. The foreground never queues behind the background, nor a quick model behind a slow one."""

    def __init__(self, priority: Priority) -> None:
        self._priority = priority
        self._foreground, self._background = threading.Semaphore(AT_ONCE), threading.Semaphore()

    @contextmanager
    def inference(self, *, background: bool) -> Iterator[None]:
        with self._background if background else self._foreground:
            if background:
                self._priority.give_way()
            yield
