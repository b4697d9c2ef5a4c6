"""The files in a zip. Nothing is written to disk, and a member's name is only ever a label."""

import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from lzma import LZMAError

from pydantic import BaseModel

from moot_base.text.decoding import decode_short
from tools_gateway.documents.document import LARGEST_FILE

MOST_MEMBERS = 500
LARGEST_UNPACKED = 500 << 20

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_OFFICE_PARTS = {"[Content_Types].xml", "word/document.xml", "mimetype"}
_FAULTS = (zipfile.BadZipFile, zlib.error, LZMAError, EOFError, ValueError, RuntimeError, OSError)


class Refused(BaseModel):
    name: str
    reason: str
    """The cause, and what can be done."""


def unpacked(name: str, data: bytes) -> Iterator[tuple[str, bytes] | Refused]:
    """The file itself or, for a zip, each file in it, in the order of their names."""
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")) or len(data) > LARGEST_FILE:
        yield name, data
        return
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _FAULTS:
        word = name.lower().endswith(".docx")
        yield (name, data) if word else Refused(name=name, reason="This zip is damaged or cut short. Make it again.")
        return
    members = sorted((each for each in archive.infolist() if not (each.is_dir() or is_litter(_name(each)))), key=_name)
    if _OFFICE_PARTS & set(archive.namelist()):
        yield name, data
    elif not members:
        yield Refused(name=name, reason="This zip is empty.")
    elif len(members) > MOST_MEMBERS:
        yield Refused(name=name, reason=f"This zip holds more than {MOST_MEMBERS} files. Leave out what is not needed.")
    elif sum(member.file_size for member in members) > LARGEST_UNPACKED:
        yield Refused(name=name, reason=f"This zip unpacks to more than {LARGEST_UNPACKED >> 20} MB. Split it.")
    else:
        yield from (_member(archive, member) for member in members)


def is_litter(name: str) -> bool:
    """What operating systems and editors leave beside people's files."""
    steps = [step for step in name.replace("\\", "/").split("/") if step.strip(".")]
    return any(
        step.startswith((".", "~$")) or step.lower() in ("__macosx", "thumbs.db", "desktop.ini") for step in steps
    )


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> tuple[str, bytes] | Refused:
    name = _name(member)
    if stat.S_ISLNK(member.external_attr >> 16):
        return Refused(name=name, reason="This is a link, not a file. Put the file itself in the zip.")
    if member.flag_bits & _ENCRYPTED:
        return Refused(name=name, reason="This zip is protected by a password. Unpack it and add its files.")
    if member.file_size > LARGEST_FILE:
        return Refused(name=name, reason=f"This file is larger than {LARGEST_FILE >> 20} MB. Split it.")
    try:
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
    except _FAULTS:
        return Refused(name=name, reason="This part of the zip is damaged. Unpack the zip and add its files.")
    if name.lower().endswith(".zip"):
        return Refused(name=name, reason="This is a zip inside a zip. Add it by itself.")
    return name, data


def _name(member: zipfile.ZipInfo) -> str:
    """Windows writes names in the local code page, and macOS in UTF-8, without saying so."""
    if member.flag_bits & _UTF8_NAME or member.filename.isascii():
        return member.filename
    return decode_short(member.filename.encode("cp437", errors="replace"))
