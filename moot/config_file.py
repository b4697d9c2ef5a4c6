"""Changes `config.toml`, keeping its comments and whatever else it holds."""

import asyncio
import os
import tempfile
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from filelock import FileLock

from moot.models.roster import Roster
from moot.settings import Settings


def save(home: Path, changes: Mapping[str, Any]) -> None:
    """None removes a setting, and a table is merged. The file holds keys, so only its owner may read it."""
    path = home / "config.toml"
    with FileLock(home / "config.lock"):
        document = tomlkit.parse(path.read_text(encoding="utf-8") if path.exists() else "")
        _merge(document, changes)
        descriptor, draft = tempfile.mkstemp(dir=home, suffix=".toml")
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(tomlkit.dumps(document))
        Path(draft).replace(path)


def _merge(table: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    for name, value in changes.items():
        if value is None:
            table.pop(name, None)
        elif isinstance(value, Mapping):
            if name not in table:
                table[name] = {}
            _merge(table[name], value)
        else:
            table[name] = value


class Watcher:
    """Takes up what another process has saved. Only the settings that changed are replaced."""

    def __init__(self, roster: Roster) -> None:
        self._roster, self._home = roster, roster.settings.home
        self._text = self._read()
        self._seen = Settings(home=self._home)
        self._checking = asyncio.Lock()

    async def check(self) -> None:
        """Returns once what was saved holds here, even if another caller began to load it."""
        async with self._checking:
            if (text := self._read()) != self._text:
                self._text = text
                await asyncio.to_thread(self._reload)

    def _read(self) -> bytes:
        path = self._home / "config.toml"
        return path.read_bytes() if path.exists() else b""

    def _reload(self) -> None:
        before, self._seen = self._seen, Settings(home=self._home)
        changed = {name: value for name, value in self._seen if value != getattr(before, name)}
        self._roster.configure(self._roster.settings.model_copy(update=changed))
