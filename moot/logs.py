"""The log of a server or a worker: plain lines, or one JSON object a line."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from moot.owners import acting_for
from moot.settings import Settings

OURS = ("moot", "court_engine", "projections", "tools_gateway", "uvicorn")


def _where(error: BaseException | None) -> str:
    """An exception's kind and frames. Its message may quote a speech, a brief or a key, so it is left out."""
    parts: list[str] = []
    while error is not None and len(parts) < 5:
        parts.append("".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__)
        inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        error = inner or error.__cause__ or error.__context__
    return "\nwhich came from:\n".join(parts)


def _message(record: logging.LogRecord) -> str:
    """A library may log a URL with a key in it, or a piece of a user's file, so only its place is kept."""
    if record.name.partition(".")[0] in OURS:
        return record.getMessage()
    return f"{record.name} reported something at {record.filename}:{record.lineno}."


class Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        where = f"\n{_where(record.exc_info[1])}" if record.exc_info else ""
        return f"{record.levelname}: {_message(record)}{where}"


class Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
            "owner": acting_for.get(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["error"] = _where(record.exc_info[1])
        return json.dumps(line)


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Json() if settings.log_format == "json" else Plain())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("moot").setLevel(settings.log_level.upper())
    # litellm writes to a handler of its own, and may quote a prompt.
    for name in ("LiteLLM", "LiteLLM Router", "LiteLLM Proxy"):
        logging.getLogger(name).disabled = True
