"""Adds one entry to an MCP client's JSON settings and leaves every other character, comments included, as it was."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from moot_base.errors import MootError

_TOKEN = re.compile(r'(?P<skip>\s+|//[^\n]*|/\*.*?\*/)|"(?:[^"\\]|\\.)*"|[{}\[\]:,]|[^\s{}\[\]:,"/]+|.', re.S)


class ConfigError(MootError):
    """The file was left alone. The message says why."""


@dataclass(frozen=True)
class _Member:
    name: str
    start: int
    end: int
    """Of its value."""


def parse(text: str) -> object:
    """JSON as editors allow it, with comments and trailing commas."""
    tokens = [token[0] for token in _TOKEN.finditer(text) if not token["skip"]]
    kept = (
        token
        for token, after in zip(tokens, [*tokens[1:], ""], strict=True)
        if (token, after) not in ((",", "}"), (",", "]"))
    )
    return json.loads(" ".join(kept)) if tokens else {}


def with_server(text: str, section: str, name: str, entry: dict[str, object]) -> str:
    """`text` with `entry` under `section` and `name`. Settings that the user added to an earlier entry are kept."""
    try:
        settings = parse(text)
    except ValueError as error:
        raise ConfigError("config-not-json") from error
    servers = settings.get(section, {}) if isinstance(settings, dict) else None
    if not isinstance(servers, dict):
        raise ConfigError("config-wrong-shape", section=section)
    earlier = servers[name] if isinstance(servers.get(name), dict) else {}
    merged = {**earlier, **entry}
    if isinstance(earlier.get("env"), dict) and isinstance(added := entry.get("env"), dict):
        merged["env"] = earlier["env"] | added
    if merged == earlier:
        return text
    root = next((token.start() for token in _TOKEN.finditer(text) if not token["skip"]), None)
    if root is None:
        return with_server(f"{text}\n{{}}\n".lstrip("\n"), section, name, entry)
    held = [member for member in _members(text, root) if member.name == section]
    return _put(text, held[-1].start, name, merged, 2) if held else _put(text, root, section, {name: merged}, 1)


def _members(text: str, opening: int) -> Iterator[_Member]:
    depth, name, start, previous = 0, None, None, None
    for token in (token for token in _TOKEN.finditer(text, opening) if not token["skip"]):
        if depth == 1 and token[0] in ",}":
            if name is not None and start is not None and previous:
                yield _Member(name, start, previous.end())
            name = start = None
            if token[0] == "}":
                return
        elif depth == 1 and name is None:
            name = json.loads(token[0])
        elif depth == 1 and start is None and token[0] != ":":
            start = token.start()
        depth += (token[0] in "{[") - (token[0] in "}]")
        previous = token


def _put(text: str, opening: int, name: str, value: object, depth: int) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    step = found[1] if (found := re.search(r'^([ \t]+)"', text, re.M)) else "  "
    written = json.dumps(value, indent=step, ensure_ascii=False).replace("\n", newline + step * depth)
    members = list(_members(text, opening))
    for member in reversed(members):
        if member.name == name:
            return text[: member.start] + written + text[member.end :]
    closing = "," if members else newline + step * (depth - 1)
    return f"{text[: opening + 1]}{newline}{step * depth}{json.dumps(name)}: {written}{closing}{text[opening + 1 :]}"


def add_server(path: Path, section: str, name: str, entry: dict[str, object]) -> tuple[bool, Path | None]:
    """Returns whether the file changed, and its backup. A new file is readable by its owner alone."""
    try:
        target = path.resolve()
        before = target.read_bytes().decode() if target.exists() else ""
        mark = "\ufeff" if before.startswith("\ufeff") else ""
        after = mark + with_server(before.removeprefix(mark), section, name, entry)
        if after == before:
            return False, None
        target.parent.mkdir(parents=True, exist_ok=True)
        backup = target.with_name(f"{target.name}.{datetime.now():%Y%m%d-%H%M%S-%f}.bak") if target.exists() else None
        if backup:
            shutil.copy2(target, backup)
        descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
        with os.fdopen(descriptor, "wb") as file:
            file.write(after.encode())
        if backup:
            shutil.copymode(target, draft)
        Path(draft).replace(target)
    except UnicodeDecodeError as error:
        raise ConfigError("config-not-utf8") from error
    except OSError as error:
        raise ConfigError("config-unusable", cause=error.strerror or error) from error
    return True, backup
