"""Every error leaves as `{detail, code}`, where `detail` says in the reader's language what can be done."""

import logging
import re
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from moot.storage.data_folder import is_full
from moot.storage.outages import OUTAGES, cause_of
from moot_base.errors import MootError, Refusal, SignedOutError, UnavailableError
from moot_base.messages import Message, as_written, has_message, joined, message, reader_language
from moot_base.validation import field_problem

log = logging.getLogger(__name__)

MOST_FIELDS = 5


class Problem(BaseModel):
    detail: Message
    code: str
    cursor: str | None = None
    """Where the branch now is, when the cursor that was sent is stale."""


RESPONSES: dict[int | str, dict[str, Any]] = {status: {"model": Problem} for status in (404, 409, 422)}


def install(app: FastAPI) -> None:
    for kind in (MootError, RequestValidationError, HTTPException, OSError, *OUTAGES):
        app.add_exception_handler(kind, _handle)


def _handle(_: Request, error: Exception) -> JSONResponse:
    return reply_to(error)


def reply_to(error: BaseException) -> JSONResponse:
    """Raises anything that is a fault in Moot."""
    if isinstance(error, OUTAGES) or is_full(error):
        log.warning("A request found storage unavailable (%s).", cause_of(error))
        error = UnavailableError("storage-unavailable")
    match error:
        case MootError():
            headers = {"Retry-After": str(error.retry_after)} if error.retry_after else {}
            headers |= {"WWW-Authenticate": "Bearer"} if isinstance(error, SignedOutError) else {}
            return problem(error.status, error.code, error.message, headers, **error.particulars())
        case RequestValidationError():
            return problem(Refusal.status, "invalid_request", explained(error.errors()))
        # FastAPI calls a body malformed whatever stopped it from being read, such as its size or a full disk.
        case HTTPException(__cause__=BaseException() as cause) if isinstance(cause, MootError) or is_full(cause):
            return reply_to(cause)
        case HTTPException():
            return problem(error.status_code, f"http_{error.status_code}", error.detail, dict(error.headers or {}))
    raise error


def problem(status: int, code: str, detail: str, headers: dict[str, str] | None = None, **more: Any) -> JSONResponse:
    words = as_written(detail).into(reader_language.get()).encode(errors="replace").decode()
    return JSONResponse({"detail": words, "code": code, **more}, status, headers)


def explained(errors: Sequence[Any]) -> Message:
    """pydantic's errors in a line, without echoing the input."""
    if errors[0]["type"] == "json_invalid":
        return message("body-not-json")
    said = (message("about", subject=_field(each["loc"]), said=field_problem(each)) for each in errors[:MOST_FIELDS])
    return joined(*said)


def _field(location: Sequence[str | int]) -> str:
    """A program is given the field's path. A reader is given its label on the form: `Exhibit 4 › Title`."""
    path = ".".join(str(part) for part in location if part != "body")[:100] or "body"
    # A seat's form shows its own refusal, so the seat need not be named.
    steps = re.findall(r"([^.]+)(?:\.(\d+))?", re.sub(r"^(?:query|seats\.\w+)\.", "", path))
    if not (reader_language.get() and all(has_message(f"label.{name}") for name, _ in steps)):
        return f"`{path}`"
    labels = [(message(f"label.{name}"), at) for name, at in steps]
    numbered = (message("label-numbered", label=label, number=int(at) + 1) if at else label for label, at in labels)
    return joined(*numbered, by="between-labels")
