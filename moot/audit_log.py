"""The audit trail of tool calls, kept in SQL."""

import atexit
import logging
import threading
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import ColumnElement, Engine, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from moot import metrics
from moot.owners import acting_for
from moot.storage.tables import audit
from tools_gateway.audit import AuditEntry

log = logging.getLogger(__name__)

DELAY = 0.25
"""Seconds for which entries are gathered, so that no tool call waits for the database."""
MOST_HELD = 100_000


class AuditLog:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._held: list[dict[str, Any]] = []
        self._adding, self._writing = threading.Lock(), threading.Lock()
        self._timer: threading.Timer | None = None

    def record(self, entry: AuditEntry) -> None:
        metrics.tool_called(entry.tool, entry.outcome, entry.milliseconds / 1000)
        # The name is the caller's own text, and PostgreSQL stores no NUL.
        tool = "".join(character if character.isprintable() else "?" for character in entry.tool)
        self._hold([asdict(entry) | {"tool": tool, "owner": acting_for.get()}])

    def entries(self, scope: str) -> list[AuditEntry]:
        return self._where(audit.c.scope == scope)[::-1]

    def latest(self, owner: str, *conditions: ColumnElement[bool], limit: int, offset: int = 0) -> list[AuditEntry]:
        """The newest first."""
        return self._where(audit.c.owner == owner, *conditions, limit=limit, offset=offset)

    def erase(self, scope_prefix: str = "", *, owner: str | None = None) -> None:
        self.flush()
        chosen = delete(audit).where(audit.c.scope.startswith(scope_prefix, autoescape=True))
        with self._engine.begin() as connection:
            connection.execute(chosen if owner is None else chosen.where(audit.c.owner == owner))

    def flush(self) -> None:
        with self._writing:
            with self._adding:
                rows, self._held = self._held, []
                if self._timer:
                    self._timer.cancel()
                self._timer = None
                atexit.unregister(self.flush)
            try:
                if rows:
                    with self._engine.begin() as connection:
                        connection.execute(insert(audit), rows)
            except SQLAlchemyError as error:
                log.warning("The audit trail could not be written (%s), and is held.", type(error).__name__)
                self._hold(rows[-MOST_HELD:], delay=5)

    def _hold(self, rows: list[dict[str, Any]], delay: float = DELAY) -> None:
        with self._adding:
            self._held += rows
            if self._timer is None:
                atexit.register(self.flush)
                self._timer = threading.Timer(delay, self.flush)
                self._timer.daemon = True
                self._timer.start()

    def _where(self, *conditions: ColumnElement[bool], limit: int | None = None, offset: int = 0) -> list[AuditEntry]:
        self.flush()
        chosen = select(*(audit.c[field.name] for field in fields(AuditEntry))).where(*conditions)
        with self._engine.connect() as connection:
            rows = connection.execute(chosen.order_by(audit.c.id.desc()).limit(limit).offset(offset))
            return [AuditEntry(**row) for row in rows.mappings()]
