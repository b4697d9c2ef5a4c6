"""A thread for long work that must stay in this process, as work with a loaded model must."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Done = TypeVar("Done")


async def in_thread_with_progress(
    work: Callable[..., Done], *arguments: Any, progress: Callable[..., None], grace: float
) -> Done:
    """Calls `work` with one more argument: a function that is passed on to `progress`.

    If this is cancelled, the work ends when it next reports. It is given `grace` seconds for that, and then holds up
    nothing, not even the end of the process.
    """
    stopped, outcome = threading.Event(), Future[Done]()

    def report(*figures: object) -> None:
        if stopped.is_set():
            raise asyncio.CancelledError
        progress(*figures)

    def run() -> None:
        try:
            outcome.set_result(work(*arguments, report))
        except BaseException as error:
            outcome.set_exception(error)

    outcome.set_running_or_notify_cancel()
    (thread := threading.Thread(target=run, daemon=True)).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        stopped.set()
        await asyncio.to_thread(thread.join, grace)
