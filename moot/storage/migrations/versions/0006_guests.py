"""Invitations to a seat in a hearing, and who is present."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "invitations",
        sa.Column("token", sa.String, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("host", "hearing", "seat")),
        sa.Column("branch", sa.String, nullable=False, index=True),
        sa.Column("guest", sa.String, index=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "presence",
        *(sa.Column(name, sa.String, primary_key=True) for name in ("branch", "account")),
        sa.Column("seen", sa.DateTime(timezone=True), nullable=False),
    )
