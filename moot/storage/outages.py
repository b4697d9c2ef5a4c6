"""What a database that is down or full looks like, and how to wait it out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from sqlalchemy import exc

from moot.storage.event_store import StorageUnavailableError

log = logging.getLogger(__name__)

Done = TypeVar("Done")
OUTAGES = (StorageUnavailableError, exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
LONGEST_WAIT = 5.0


async def patiently(write: Callable[[], Awaitable[Done]]) -> Done:
    """For a write of something that has been paid for, such as a model's turn. It is tried until it succeeds."""
    wait = 0.2
    while True:
        try:
            return await write()
        except OUTAGES as error:
            log.warning("The database refused a write (%s). Trying again in %.1f s.", cause_of(error), wait)
        await asyncio.sleep(wait)
        wait = min(2 * wait, LONGEST_WAIT)


def cause_of(error: BaseException) -> str:
    """The driver's first line, which holds no statement and no value."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]
