"""Keeps the data folder to its owner, and tells whether it has room."""

import errno
import os
import tempfile
from contextlib import suppress
from pathlib import Path


def make_private(home: Path) -> None:
    """Makes the folder if need be. One that belongs to another user, such as a shared volume, is left as it is."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path in (home, *home.glob("*.sqlite*"), *home.glob("config.toml")):
        with suppress(PermissionError, FileNotFoundError):
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)


def private_file(path: Path) -> Path:
    """SQLite would make it readable by all, and gives its journals the same mode."""
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    return path


def is_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def check_room(home: Path) -> None:
    """Raises `OSError` unless a block can be written."""
    with tempfile.TemporaryFile(dir=home, buffering=0) as file:
        file.write(os.urandom(4096))
