"""Every refusal leaves as `{detail, code}`, where `detail` is a sentence that says what can be done."""

import logging
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from court_engine.hearing.legality import Refusal
from moot.accounts.lockout import LockedOutError
from moot.accounts.people import WrongPasswordError
from moot.api.identity import ForbiddenError
from moot.api.language import preferred
from moot.hearings.runner import StaleError
from moot.models.contract import NeedsAttentionError
from moot.storage.archive import NotFoundError
from moot.storage.data_folder import is_full
from moot.storage.event_store import NewerFormatError
from moot.storage.outages import OUTAGES, cause_of
from moot_base.validation import complaint
from tools_gateway.workspace import NoSuchFileError

log = logging.getLogger(__name__)

WRONG_MOMENT = {
    "stopped",
    "ended",
    "not_ended",
    "paused",
    "not_paused",
    "out_of_turn",
    "already_deciding",
    "nothing_to_undo",
    "stale_revision",
    "not_drafted",
    "no_model",
    "key_not_carried",
}


class Problem(BaseModel):
    detail: str
    code: str | None = None
    cursor: str | None = None
    """Where the branch now is, when the cursor that was sent is stale."""


RESPONSES: dict[int | str, dict[str, Any]] = {status: {"model": Problem} for status in (404, 409, 422)}


def explained(errors: Sequence[Any]) -> str:
    """pydantic's errors in a line, without echoing the input."""
    if errors[0]["type"] == "json_invalid":
        return "The body is not valid JSON."
    places = (".".join(str(part) for part in error["loc"] if part != "body") or "body" for error in errors)
    said = " ".join(
        f"`{place[:100]}`: {complaint(error)[:300]}" for place, error in zip(places, errors[:5], strict=False)
    )
    return said.encode(errors="replace").decode()


def refused(status: int, code: str, detail: str, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": detail, "code": code}, status, headers)


def unavailable(error: Exception) -> JSONResponse:
    log.warning("A request found storage unavailable (%s).", cause_of(error))
    detail = (
        "The database cannot be reached, or the disk is full. Nothing already saved is lost; try again in a moment."
    )
    return refused(503, "unavailable", detail, {"Retry-After": "2"})


def install(app: FastAPI) -> None:
    missing = (NotFoundError, NoSuchFileError)
    for kind in (Refusal, StaleError, *missing, NewerFormatError, NeedsAttentionError, RequestValidationError):
        app.add_exception_handler(kind, _respond)
    for denial in (ForbiddenError, WrongPasswordError, LockedOutError):
        app.add_exception_handler(denial, _deny)
    for outage in OUTAGES:
        app.add_exception_handler(outage, lambda _, error: unavailable(error))
    app.add_exception_handler(OSError, _out_of_room)
    app.add_exception_handler(HTTPException, _unparsed)


def _out_of_room(_: Request, error: Exception) -> JSONResponse:
    if not is_full(error):
        raise error
    return unavailable(error)


async def _unparsed(request: Request, error: Exception) -> Response:
    """FastAPI calls an upload malformed when there was no room to spool it."""
    assert isinstance(error, HTTPException)
    if isinstance(error.__cause__, OSError) and is_full(error.__cause__):
        return unavailable(error.__cause__)
    return await http_exception_handler(request, error)


def _deny(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, LockedOutError):
        return refused(429, "locked_out", str(error), {"Retry-After": str(error.seconds)})
    if isinstance(error, WrongPasswordError):
        return refused(401, "wrong_password", str(error))
    return refused(403, "forbidden", str(error))


def _respond(request: Request, error: Exception) -> JSONResponse:
    match error:
        case Refusal():
            status = 409 if error.code in WRONG_MOMENT else 422
            problem = Problem(detail=error.said_in(preferred(request)), code=error.code)
        case StaleError():
            status, problem = 409, Problem(detail=str(error), code="stale_cursor", cursor=error.cursor)
        case NotFoundError() | NoSuchFileError():
            status, problem = 404, Problem(detail=str(error), code="not_found")
        case RequestValidationError():
            status, problem = 422, Problem(detail=explained(error.errors()), code="invalid_request")
        case _:
            status, problem = 409, Problem(detail=str(error), code="needs_attention")
    return JSONResponse(problem.model_dump(exclude_none=True), status)
