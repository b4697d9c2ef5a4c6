"""Whom things belong to. An owner is an account's id, or `LOCAL` where there are no accounts."""

from contextvars import ContextVar

LOCAL = "local"
SHARED = "shared"
"""Owns the work that serves everyone, such as filling the law library."""

acting_for: ContextVar[str] = ContextVar("acting_for", default=LOCAL)
"""Whose request or hearing the running task serves. It labels audit entries and log lines, and grants nothing."""
