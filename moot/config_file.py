"""Changes `config.toml`, keeping its comments and whatever else it holds."""

import os
import tempfile
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from filelock import FileLock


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
