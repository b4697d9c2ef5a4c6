"""Classes and their work, each user's caps and spending, and whose secrets each has seen."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

TEXT, TIME = sa.String(), sa.DateTime(timezone=True)


def _table(table: str, keys: str, /, *more: Any, indexed: str = "", **columns: Any) -> None:
    required = (
        sa.Column(name, kind, nullable=False, primary_key=name in keys.split(), index=name == indexed)
        for name, kind in (dict.fromkeys(keys.split(), TEXT) | columns).items()
    )
    op.create_table(table, *required, *more)


def upgrade() -> None:
    _table("caps", "account", caps=sa.JSON)
    _table("spending", "account month", dollars=sa.Float, tokens=sa.BigInteger)
    _table("secrets_seen", "account case_id seat")
    _table(
        "classes", "id", sa.UniqueConstraint("code"), indexed="coach", name=TEXT, coach=TEXT, code=TEXT, created=TIME
    )
    _table("enrolments", "class_id student", indexed="student", joined=TIME)
    _table("assignments", "id", indexed="class_id", class_id=TEXT, created=TIME, terms=sa.JSON)
    once = sa.UniqueConstraint("assignment", "student", "number")
    _table("tries", "hearing", once, indexed="student", assignment=TEXT, student=TEXT, number=sa.Integer)
    _table("comments", "id", indexed="hearing", hearing=TEXT, anchor=TEXT, quote=TEXT, text=TEXT, created=TIME)
    _table("grades", "assignment student", grade=TEXT, remarks=TEXT)
