"""Accounts, share links, and what several processes need to work together."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

TEXT, TIME = sa.String(), sa.DateTime(timezone=True)


def _table(name: str, key: str, /, *more: Any, indexed: tuple[str, ...] = (), **columns: Any) -> None:
    required = (sa.Column(column, kind, nullable=False, index=column in indexed) for column, kind in columns.items())
    op.create_table(name, sa.Column(key, TEXT, primary_key=True), *required, *more)


def upgrade() -> None:
    op.add_column("audit", sa.Column("owner", TEXT, nullable=False, server_default="local"))
    op.create_index("ix_audit_owner", "audit", ["owner"])
    _table(
        "accounts",
        "id",
        sa.UniqueConstraint("folded_name"),
        name=TEXT,
        folded_name=TEXT,
        password=TEXT,
        admin=sa.Boolean,
        disabled=sa.Boolean,
        created=TIME,
    )
    _table(
        "credentials",
        "id",
        sa.Column("expires", TIME),
        sa.UniqueConstraint("digest"),
        indexed=("account",),
        digest=TEXT,
        account=TEXT,
        kind=TEXT,
        name=TEXT,
        created=TIME,
    )
    _table("login_attempts", "digest", attempts=sa.Integer, until=TIME)
    _table(
        "shares",
        "token",
        indexed=("hearing", "branch"),
        owner=TEXT,
        hearing=TEXT,
        branch=TEXT,
        label=TEXT,
        with_review=sa.Boolean,
        created=TIME,
    )
    _table("leases", "work", holder=TEXT, expires=TIME)
    _table("play_outs", "id", indexed=("hearing",), hearing=TEXT, updated=TIME, state=sa.JSON)
    _table("read_models", "name", version=sa.Integer, position=sa.BigInteger)
