"""What is kept of each tool call. Arguments and results are left out: they may hold keys or private text."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Outcome = Literal["ok", "failed", "refused", "error"]


@dataclass(frozen=True)
class AuditEntry:
    at: datetime
    scope: str
    exposure: str
    tool: str
    outcome: Outcome
    milliseconds: float


Audit = Callable[[AuditEntry], None]
