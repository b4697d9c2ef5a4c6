"""The files in a zip. Nothing is written to disk, and a member's name is only ever a label."""

import stat
import zipfile
import zlib
from collections.abc import Iterator
from lzma import LZMAError
from typing import IO

from pydantic import BaseModel

from moot_base.messages import Message, message
from moot_base.text.decoding import decode_short

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, LZMAError, EOFError, ValueError, RuntimeError, OSError)
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_OFFICE_PARTS = {"[Content_Types].xml", "word/document.xml", "mimetype"}


class Refused(BaseModel):
    name: str
    reason: Message
    """The cause, and what can be done."""


class Zip:
    """Opening one that is damaged raises one of `ZIP_FAULTS`."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._archive = zipfile.ZipFile(stream)
        named = ((_name(member), member) for member in self._archive.infolist() if not member.is_dir())
        self._members = sorted((each for each in named if not is_litter(each[0])), key=lambda each: each[0])

    @property
    def is_office(self) -> bool:
        """Whether it is one document, such as a Word file, and no folder of them."""
        return not _OFFICE_PARTS.isdisjoint(self._archive.namelist())

    @property
    def sizes(self) -> list[int]:
        """Of each file, unpacked."""
        return [member.file_size for _, member in self._members]

    def files(self, largest: int) -> Iterator[tuple[str, bytes] | Refused]:
        """Each file's name and content, in the order of their names."""
        return (self._read(name, member, largest) for name, member in self._members)

    def _read(self, name: str, member: zipfile.ZipInfo, largest: int) -> tuple[str, bytes] | Refused:
        if stat.S_ISLNK(member.external_attr >> 16):
            return Refused(name=name, reason=message("zip-link"))
        if member.flag_bits & _ENCRYPTED:
            return Refused(name=name, reason=message("zip-password"))
        if member.file_size > largest:
            return Refused(name=name, reason=message("file-too-large", megabytes=largest >> 20))
        try:
            with self._archive.open(member) as file:
                return name, file.read(member.file_size + 1)
        except ZIP_FAULTS:
            return Refused(name=name, reason=message("zip-part-damaged"))


def is_litter(name: str) -> bool:
    """What operating systems, editors and version control leave beside people's files."""
    steps = [step for step in name.replace("\\", "/").split("/") if step.strip(".")]
    return any(
        step.startswith((".", "~$")) or step.lower() in ("__macosx", "thumbs.db", "desktop.ini") for step in steps
    )


def _name(member: zipfile.ZipInfo) -> str:
    """Windows writes names in the local code page, and macOS in UTF-8, without saying so."""
    if member.flag_bits & _UTF8_NAME or member.filename.isascii():
        return member.filename
    return decode_short(member.filename.encode("cp437", errors="replace"))
