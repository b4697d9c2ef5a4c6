"""Files, folders and archives, walked into named byte sources.

`walk(paths)` yields a `Source` for each file, looking inside zip and tar archives and gzip, xz and bzip2 compression
by content, however they are nested. What cannot be opened comes out as `Skipped`, and the walk goes on. Nothing is
unpacked to disk.
"""

import bz2
import gzip
import io
import lzma
import os
import re
import tarfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from pydantic import BaseModel

from moot_base.messages import Message, message
from moot_base.text.decoding import UndecodableError, decode, decode_short, unify_lines
from tools_gateway.documents.archives import ZIP_FAULTS, ZIP_MARKS, Refused, Zip, is_litter

LARGEST_FILE = 1 << 30
DEEPEST_NESTING = 6
_DAMAGE = (*ZIP_FAULTS, tarfile.TarError)
_COMPRESSIONS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\x00": lzma.open,
    b"BZh9": bz2.open,
}
_FOREIGN_ARCHIVES = (b"Rar!\x1a", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd")


class Skipped(BaseModel):
    name: str
    reason: Message
    unreadable: bool = True
    """False for a file that is sound but holds no law, such as a README."""


@dataclass(frozen=True)
class Source:
    name: str
    """Its path, continued through any archive and without a compression suffix: `laws.tar/content/a.md`."""
    data: bytes
    done: float = 0.0
    """How much of the whole walk lies behind it, from 0 to 1."""

    @property
    def filename(self) -> str:
        return self.name.rpartition("/")[2]

    @cached_property
    def text(self) -> str:
        """The content with line feeds for line ends. Raises `UndecodableError` if it is not text."""
        return unify_lines(decode(self.data))

    @cached_property
    def head(self) -> str:
        """The first 4,000 characters, to tell a format by; empty if the content is not text."""
        try:
            return self.text[:4000]
        except UndecodableError:
            return ""


def walk(paths: Iterable[Path]) -> Iterator[Source | Skipped]:
    files = [file for path in paths for file in _files(path)]
    sizes = [file.stat().st_size if file.is_file() else 0 for file in files]
    total, behind = sum(sizes) or 1, 0
    for file, size in zip(files, sizes, strict=True):
        name = decode_short(os.fsencode(file.as_posix()))
        try:
            with file.open("rb") as stream:
                for found in _unpack(name, stream, 0):
                    if isinstance(found, Source):
                        found = Source(found.name, found.data, (behind + min(stream.tell(), size)) / total)
                    yield found
        except OSError as error:
            yield Skipped(name=name, reason=message("import-unopened", cause=error.strerror or error))
        behind += size


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if not is_litter(file.relative_to(path).as_posix()))
    return sorted(file for file in found if file.is_file())


def _unpack(name: str, stream: IO[bytes], depth: int) -> Iterator[Source | Skipped]:
    try:
        magic = stream.read(512)
        stream.seek(0)
        opener = next((opener for mark, opener in _COMPRESSIONS.items() if magic.startswith(mark)), None)
        if depth > DEEPEST_NESTING:
            yield Skipped(name=name, reason=message("import-nested"))
        elif opener:
            yield from _unpack(re.sub(r"\.(gz|xz|bz2)$", "", name, flags=re.I), opener(stream), depth + 1)
        elif magic[257:262] == b"ustar":
            yield from _untar(name, stream, depth)
        elif magic.startswith(ZIP_MARKS) and not (archive := Zip(stream)).is_office:
            yield from _unzip(name, archive, depth)
        elif magic.startswith(_FOREIGN_ARCHIVES):
            yield Skipped(name=name, reason=message("import-archive-kind"))
        else:
            stream.seek(0)
            data = stream.read(LARGEST_FILE + 1)
            yield _too_large(name) if len(data) > LARGEST_FILE else Source(name, data)
    except _DAMAGE as error:
        yield Skipped(name=name, reason=message("import-damaged", error=error))


def _untar(name: str, stream: IO[bytes], depth: int) -> Iterator[Source | Skipped]:
    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for member in archive:
            inner = f"{name}/{decode_short(os.fsencode(member.name)).removeprefix('./')}"
            if not member.isfile() or is_litter(member.name):
                continue
            if member.size > LARGEST_FILE:
                yield _too_large(inner)
            elif content := archive.extractfile(member):
                yield from _unpack(inner, io.BytesIO(content.read()), depth + 1)


def _unzip(name: str, archive: Zip, depth: int) -> Iterator[Source | Skipped]:
    for file in archive.files(LARGEST_FILE):
        if isinstance(file, Refused):
            yield Skipped(name=f"{name}/{file.name}", reason=file.reason)
        else:
            yield from _unpack(f"{name}/{file[0]}", io.BytesIO(file[1]), depth + 1)


def _too_large(name: str) -> Skipped:
    return Skipped(name=name, reason=message("import-too-large", gigabytes=LARGEST_FILE >> 30))
