"""The tables that cannot be rebuilt from events. A change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Float,
    Integer,
    MetaData,
    String,
    Table,
    TypeDecorator,
    UniqueConstraint,
)


class Instant(TypeDecorator[datetime]):
    """A time in UTC. SQLite would hand it back with no zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


metadata = MetaData()
audit = Table(
    "audit",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("at", Instant, nullable=False),
    Column("scope", String, nullable=False, index=True),
    Column("exposure", String, nullable=False),
    Column("tool", String, nullable=False),
    Column("outcome", String, nullable=False),
    Column("milliseconds", Float, nullable=False),
    Column("owner", String, nullable=False, server_default="local", index=True),
)
accounts = Table(
    "accounts",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("folded_name", String, nullable=False, unique=True),
    Column("password", String, nullable=False),
    Column("admin", Boolean, nullable=False),
    Column("disabled", Boolean, nullable=False),
    Column("created", Instant, nullable=False),
)
credentials = Table(
    "credentials",
    metadata,
    Column("id", String, primary_key=True),
    Column("digest", String, nullable=False, unique=True),
    Column("account", String, nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("name", String, nullable=False),
    Column("created", Instant, nullable=False),
    Column("expires", Instant),
)
login_attempts = Table(
    "login_attempts",
    metadata,
    Column("digest", String, primary_key=True),
    Column("attempts", Integer, nullable=False),
    Column("until", Instant, nullable=False),
)
shares = Table(
    "shares",
    metadata,
    Column("token", String, primary_key=True),
    Column("owner", String, nullable=False),
    Column("hearing", String, nullable=False, index=True),
    Column("branch", String, nullable=False, index=True),
    Column("label", String, nullable=False),
    Column("advocate", String, nullable=False, server_default=""),
    Column("with_review", Boolean, nullable=False),
    Column("created", Instant, nullable=False),
)
caps = Table(
    "caps",
    metadata,
    Column("account", String, primary_key=True),
    Column("caps", JSON, nullable=False),
)
spending = Table(
    "spending",
    metadata,
    Column("account", String, primary_key=True),
    Column("month", String, primary_key=True),
    Column("dollars", Float, nullable=False),
    Column("tokens", BigInteger, nullable=False),
)
secrets_seen = Table(
    "secrets_seen",
    metadata,
    Column("account", String, primary_key=True),
    Column("case_id", String, primary_key=True),
    Column("seat", String, primary_key=True),
)
classes = Table(
    "classes",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("coach", String, nullable=False, index=True),
    Column("code", String, nullable=False, unique=True),
    Column("created", Instant, nullable=False),
)
enrolments = Table(
    "enrolments",
    metadata,
    Column("class_id", String, primary_key=True),
    Column("student", String, primary_key=True, index=True),
    Column("joined", Instant, nullable=False),
)
assignments = Table(
    "assignments",
    metadata,
    Column("id", String, primary_key=True),
    Column("class_id", String, nullable=False, index=True),
    Column("created", Instant, nullable=False),
    Column("terms", JSON, nullable=False),
)
tries = Table(
    "tries",
    metadata,
    Column("hearing", String, primary_key=True),
    Column("assignment", String, nullable=False),
    Column("student", String, nullable=False, index=True),
    Column("number", Integer, nullable=False),
    UniqueConstraint("assignment", "student", "number"),
)
comments = Table(
    "comments",
    metadata,
    Column("id", String, primary_key=True),
    Column("hearing", String, nullable=False, index=True),
    Column("anchor", String, nullable=False),
    Column("quote", String, nullable=False),
    Column("text", String, nullable=False),
    Column("created", Instant, nullable=False),
)
grades = Table(
    "grades",
    metadata,
    Column("assignment", String, primary_key=True),
    Column("student", String, primary_key=True),
    Column("grade", String, nullable=False),
    Column("remarks", String, nullable=False),
)
invitations = Table(
    "invitations",
    metadata,
    Column("token", String, primary_key=True),
    Column("host", String, nullable=False),
    Column("hearing", String, nullable=False),
    Column("branch", String, nullable=False, index=True),
    Column("seat", String, nullable=False),
    Column("guest", String, index=True),
    Column("created", Instant, nullable=False),
)
presence = Table(
    "presence",
    metadata,
    Column("branch", String, primary_key=True),
    Column("account", String, primary_key=True),
    Column("seen", Instant, nullable=False),
)
leases = Table(
    "leases",
    metadata,
    Column("work", String, primary_key=True),
    Column("holder", String, nullable=False),
    Column("expires", Instant, nullable=False),
)
jobs = Table(
    "jobs",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("owner", String, nullable=False),
    Column("run", String, nullable=False),
    Column("scope", String, nullable=False, index=True),
    Column("status", String, nullable=False, index=True),
    Column("started", Instant, nullable=False),
    Column("updated", Instant, nullable=False),
    Column("state", JSON, nullable=False),
)
read_models = Table(
    "read_models",
    metadata,
    Column("name", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("position", BigInteger, nullable=False),
)
