"""One text of one instrument, as a file gives it."""

from dataclasses import dataclass, field
from datetime import date

from tools_gateway.prc.provisions import Provision
from tools_gateway.prc.titles import Kind


@dataclass
class Instrument:
    title: str
    provisions: list[Provision] = field(default_factory=list)
    kind: Kind | None = None
    issuer: str = ""
    doc_no: str | None = None
    published: date | None = None
    effective: date | None = None
    abolished: date | None = None
    status: str | None = None
    """What the source said on the day it was collected: 有效, 已修改, 已废止 or 尚未生效."""
    history: list[date] = field(default_factory=list)
    """When it was first passed, and each time that it was amended."""
    revised: bool = False
    """True when the last change was a revision of the whole (修订), not an amendment of parts (修正)."""
    source_id: str | None = None
    url: str | None = None
    catalogued: bool = False
    """True when a catalogue gave the dates, false when they were read out of the text."""
    excerpt: bool = False
    """True when the file says that it holds only part of the instrument."""


_STATUSES = {
    "有效": ("有效", "现行有效", "现行", "effective", "in force", "3"),
    "已修改": ("已修改", "已修订", "已被修改", "amended", "2"),
    "已废止": ("已废止", "废止", "失效", "已失效", "repealed", "1"),
    "尚未生效": ("尚未生效", "未生效", "尚未施行", "pending", "4"),
}


def read_status(written: object) -> str | None:
    """One word for each status, whatever the source calls it. The digits are the national database's codes."""
    return next((status for status, words in _STATUSES.items() if str(written).strip().lower() in words), None)
