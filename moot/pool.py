"""Other processes, at low priority, for long computations. They neither slow a live hearing nor outlive the server."""

import asyncio
import gc
import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import Any, TypeVar

Done = TypeVar("Done")
WORKERS = max(2, min(4, os.cpu_count() or 1))
"""An import of law may hold one for minutes."""
REPORT_SECONDS = 0.1
IDLE_SECONDS = 120
"""After this the processes end, and give back their memory."""


class _Pool:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._executor: ProcessPoolExecutor | None = None
        self._busy = 0
        self._ending: threading.Timer | None = None

    def submit(self, compute: Callable[..., Done], *arguments: Any) -> Future[Done]:
        with self._lock:
            if self._ending:
                self._ending.cancel()
            try:
                future = self._started().submit(compute, *arguments)
            except BrokenProcessPool:  # One of its processes was killed, perhaps for want of memory.
                self._executor = None
                future = self._started().submit(compute, *arguments)
            self._busy += 1
        future.add_done_callback(self._done)
        return future

    def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            self._executor = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _step_aside)
        return self._executor

    def _done(self, _: object) -> None:
        with self._lock:
            self._busy -= 1
            if not self._busy:
                self._ending = threading.Timer(IDLE_SECONDS, self._end)
                self._ending.daemon = True
                self._ending.start()

    def _end(self) -> None:
        with self._lock:
            if self._executor and not self._busy:
                self._executor.shutdown(wait=False)
                self._executor = None

    def close(self) -> None:
        with self._lock:
            executor, self._executor = self._executor, None
        if executor:
            for process in multiprocessing.active_children():
                process.terminate()
            executor.shutdown(cancel_futures=True)


_pool = _Pool()


def close_pool() -> None:
    """Ends the processes at once, and gives back their semaphores, which an exit by signal would leave behind."""
    _pool.close()


async def apart(compute: Callable[..., Done], *arguments: Any) -> Done:
    """The function, its arguments and its result must all pickle."""
    return await asyncio.wrap_future(_pool.submit(compute, *arguments))


def apart_from_thread(compute: Callable[..., Done], *arguments: Any) -> Done:
    return _pool.submit(compute, *arguments).result()


async def apart_with_progress(compute: Callable[..., Done], *arguments: Any, progress: Callable[..., None]) -> Done:
    """As `apart`, with one more argument: a function that is passed on to `progress`, a step and then its figures.

    If this is cancelled, the computation ends when it next reports.
    """
    receiving, sending = multiprocessing.Pipe(duplex=False)
    with receiving, sending:
        outcome: asyncio.Future[Done] = asyncio.wrap_future(_pool.submit(_reporting, compute, arguments, sending))
        try:
            while not outcome.done():
                await asyncio.wait([outcome], timeout=REPORT_SECONDS)
                while receiving.poll():
                    progress(*receiving.recv())
            return outcome.result()
        finally:
            outcome.cancel()


def _reporting(compute: Callable[..., Done], arguments: tuple[Any, ...], sending: Connection) -> Done:
    """Sends a report at once if its step is new, and otherwise only now and then; and always the last."""
    latest: tuple[object, ...] = ()
    sent_at = 0.0

    def send() -> None:
        nonlocal sent_at
        sent_at = time.monotonic()
        try:
            sending.send(latest)
        except OSError:
            raise asyncio.CancelledError from None

    def report(*figures: object) -> None:
        nonlocal latest
        earlier, latest = latest, figures
        if latest[:1] != earlier[:1] or time.monotonic() - sent_at > REPORT_SECONDS:
            send()

    with sending:
        outcome = compute(*arguments, report)
        if latest:
            send()
        return outcome


def _step_aside() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    # Play-outs make many small objects and few cycles, so the usual pace of collection is wasted on them.
    gc.set_threshold(50_000, 20, 100)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A server that is killed tells its pool nothing, and the pool would wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
