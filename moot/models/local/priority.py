"""Shares the processor between someone who waits for an answer and work that nobody waits for."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Priority:
    """At most two inferences run at once, one of each kind, so the foreground never queues behind the background."""

    def __init__(self) -> None:
        self._calls = 0
        self._changed = threading.Condition()
        self._foreground, self._background = threading.Lock(), threading.Lock()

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

    @contextmanager
    def inference(self, *, background: bool) -> Iterator[None]:
        with self._background if background else self._foreground:
            if background:
                with self._changed:
                    self._changed.wait_for(lambda: not self._calls)
            yield
