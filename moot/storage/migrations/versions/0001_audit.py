"""The audit trail."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "audit",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("scope", "exposure", "tool", "outcome")),
        sa.Column("milliseconds", sa.Float, nullable=False),
    )
    op.create_index("ix_audit_scope", "audit", ["scope"])
