"""A folder under `cache` in the data folder, which every process shares and no backup holds."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from diskcache import DEFAULT_SETTINGS, Cache, JSONDisk
from filelock import FileLock

T = TypeVar("T")


class DiskCache:
    """Losing the folder loses nothing but time, so its name carries its format and a damaged one is replaced."""

    def __init__(self, home: Path, name: str, most_bytes: int = DEFAULT_SETTINGS["size_limit"]) -> None:
        """Beyond `most_bytes`, what was stored first is dropped."""
        self.folder, self._most_bytes = home / "cache" / name, most_bytes

    def use(self, action: Callable[[Cache], T]) -> T:
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder.with_suffix(".lock"), timeout=30):
            try:
                return self._opened(action)
            except sqlite3.OperationalError:
                raise
            except sqlite3.DatabaseError:
                pass
            with suppress(FileNotFoundError):
                shutil.rmtree(self.folder)
            return self._opened(action)

    def _opened(self, action: Callable[[Cache], T]) -> T:
        # JSON, so that nothing is unpickled; no write-ahead log, which a network disk cannot share.
        with Cache(
            self.folder,
            disk=JSONDisk,
            size_limit=self._most_bytes,
            sqlite_journal_mode="truncate",
            sqlite_synchronous=0,
        ) as cache:
            return action(cache)
