"""The entailment model's judgements of a case's papers, on disk, so that no process has to make them again."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tools_gateway.disk_cache import DiskCache

MOST_BYTES = 50_000_000
"""Enough for about a thousand cases."""


class KeptJudgements:
    """Each is two figures under a digest. A sentence's vector is never kept, since its words could be recovered."""

    def __init__(self, home: Path) -> None:
        self._disk = DiskCache(home, "judgements-1", MOST_BYTES)

    def of(self, digest: bytes, judge: Callable[[], list[float]]) -> list[float]:
        """A disk that is full or out of reach only costs time."""
        figures: list[float] | None = None
        with suppress(OSError, sqlite3.Error):
            figures = self._disk.use(lambda cache: cache.get(digest.hex()))
        if figures is None:
            figures = judge()
            with suppress(OSError, sqlite3.Error):
                self._disk.use(lambda cache: cache.set(digest.hex(), figures))
        return figures
