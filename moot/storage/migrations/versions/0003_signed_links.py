"""The name under which a link's maker appears to its guests."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("shares", sa.Column("advocate", sa.String(), nullable=False, server_default=""))
