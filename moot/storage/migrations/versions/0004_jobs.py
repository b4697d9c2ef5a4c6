"""One table for every kind of background job. Play-outs were kept for a day, and are not carried over."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.drop_table("play_outs")
    op.create_table(
        "jobs",
        sa.Column("id", sa.String, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("kind", "owner", "run")),
        *(sa.Column(name, sa.String, nullable=False, index=True) for name in ("scope", "status")),
        *(sa.Column(name, sa.DateTime(timezone=True), nullable=False) for name in ("started", "updated")),
        sa.Column("state", sa.JSON, nullable=False),
    )
