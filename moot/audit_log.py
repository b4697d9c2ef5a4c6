"""The audit trail of tool calls, kept in SQL."""

from dataclasses import asdict

from sqlalchemy import Column, DateTime, Engine, Float, Integer, MetaData, String, Table, delete, insert, select

from tools_gateway.audit import AuditEntry

metadata = MetaData()
audit = Table(
    "audit",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("scope", String, nullable=False, index=True),
    Column("exposure", String, nullable=False),
    Column("tool", String, nullable=False),
    Column("outcome", String, nullable=False),
    Column("milliseconds", Float, nullable=False),
)


class AuditLog:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def record(self, entry: AuditEntry) -> None:
        with self._engine.begin() as connection:
            connection.execute(insert(audit), asdict(entry))

    def entries(self, scope: str) -> list[AuditEntry]:
        columns = [column for column in audit.c if column.name != "id"]
        with self._engine.connect() as connection:
            rows = connection.execute(select(*columns).where(audit.c.scope == scope).order_by(audit.c.id))
            return [AuditEntry(**row) for row in rows.mappings()]

    def erase(self, scope_prefix: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(audit).where(audit.c.scope.startswith(scope_prefix, autoescape=True)))
