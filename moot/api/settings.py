"""Routes for choosing models and law services. A key goes in and never comes out."""

import asyncio
import os
import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr, StringConstraints

from court_engine.legality import Refusal
from moot import config_file
from moot.api.errors import RESPONSES
from moot.brains.chat import Request
from moot.brains.contract import NeedsAttentionError, UnusableReplyError
from moot.brains.roster import Roster
from moot.disclosure import Recipient, recipients
from moot.settings import MODEL_SEATS, Endpoint, ModelSeat, Settings
from projections.readable import Readable

GREETING = "Reply with the one word: ready"
SERVICE_KEYS = ("govinfo_api_key", "courtlistener_token", "congress_api_key", "qichacha_api_key")
READ_AT_START = ("offline", "us_law_enable_lii_fallback", *SERVICE_KEYS)
"""The gateway is built once, so a change to one of these waits for the next start."""
PURPOSES = {
    "For recall": "recall",
    "What you search": "lookups",
    "What a seat": "seat_lookups",
    "A consultation's web": "web_search",
    "The companies": "companies",
}


def _web_address(address: str) -> str:
    parts = urlsplit(address)
    if address and (parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc or parts.query):
        raise ValueError("give an address such as http://127.0.0.1:8080/v1, with no key or password in it")
    return address


Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[^\x00-\x1f]*$")]


class EndpointChange(BaseModel):
    """What is left out stays as it is. Null or an empty string clears it."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    model: Line | None = None
    api_base: Annotated[Line, AfterValidator(_web_address)] | None = None
    api_key: Line | None = Field(None, repr=False)


class SettingsChange(EndpointChange):
    seats: dict[ModelSeat, EndpointChange | None] = {}
    tool_calls: Literal["native", "json"] | None = None
    model_timeout: float | None = Field(None, gt=0, le=3600)
    max_cost: float | None = Field(None, gt=0)
    max_tokens: int | None = Field(None, gt=0, le=10**12)
    memory_embeddings: bool | None = None
    offline: bool | None = None
    us_law_enable_lii_fallback: bool | None = None
    govinfo_api_key: Line | None = Field(None, repr=False)
    courtlistener_token: Line | None = Field(None, repr=False)
    congress_api_key: Line | None = Field(None, repr=False)
    qichacha_api_key: Line | None = Field(None, repr=False)


class Trial(EndpointChange):
    """Tries a seat's saved settings, or the default ones, with these changes. Nothing is saved."""

    seat: ModelSeat | None = None


class EndpointShown(Readable):
    model: str | None
    api_base: str | None
    has_key: bool


class SeatShown(EndpointShown):
    seat: ModelSeat
    in_use: str | None
    """The model that plays this seat, its own or the default. None means the rules."""


class RecipientShown(Recipient):
    purposes: list[str]
    """A code for each sentence of `what`: a seat, `recall`, a kind of look-up such as `lookups`, or `other`."""


class SettingsShown(EndpointShown):
    seats: list[SeatShown]
    tool_calls: Literal["native", "json"]
    model_timeout: float
    max_cost: float
    max_tokens: int
    memory_embeddings: bool
    offline: bool
    us_law_enable_lii_fallback: bool
    service_keys: list[str]
    """The law services' keys that are set, by the names of their settings."""
    awaiting_restart: list[str]
    """Settings that are saved, and take effect when the server next starts."""
    from_environment: list[str]
    """Settings that an environment variable fixes, and that cannot be saved here."""
    recipients: list[RecipientShown]
    """Of the server as it is running."""


class TrialResult(Readable):
    ok: bool
    detail: str
    sent: str = GREETING
    """All that the trial sends, beside the key."""


def router(roster: Roster) -> APIRouter:
    routes = APIRouter(prefix="/api/settings", tags=["settings"], responses=RESPONSES)
    saving, started = asyncio.Lock(), roster.settings

    @routes.get("")
    def get_settings() -> SettingsShown:
        return _shown(roster.settings, started)

    @routes.patch("")
    async def save_settings(change: SettingsChange) -> SettingsShown:
        """Writes `config.toml`, and takes effect from the next turn. A new provider or address drops the old key."""
        async with saving:
            return _shown(await asyncio.to_thread(_save, roster, change), started)

    @routes.post("/test")
    async def test_connection(trial: Trial) -> TrialResult:
        settings = roster.settings
        changes = _changes(trial, settings.seats.get(trial.seat, Endpoint()) if trial.seat else settings.endpoint())
        changes.pop("seat", None)
        endpoint = _applied(settings, {"seats": {trial.seat: changes}} if trial.seat else changes).endpoint(trial.seat)
        if endpoint.model is None:
            return TrialResult(ok=False, detail="No model is named, so nothing was sent.")
        try:
            model = await asyncio.to_thread(roster.connect, endpoint, settings)
            await model.complete(Request([{"role": "user", "content": GREETING}], moment="trial"))
        except (NeedsAttentionError, UnusableReplyError) as error:
            return TrialResult(ok=False, detail=str(error).replace(", then resume.", "."))
        return TrialResult(ok=True, detail=f"{endpoint.model} answered.")

    return routes


def _fixed() -> list[str]:
    given = [name.upper() for name, value in os.environ.items() if value]
    return [name for name in SettingsChange.model_fields if _variable(name) in given]


def _variable(name: str) -> str:
    return str(Settings.model_fields[name].validation_alias or f"MOOT_{name.upper()}")


def _changes(change: EndpointChange, old: Endpoint) -> dict[str, Any]:
    """A key is never carried over to an address or a provider that it was not given for."""
    changes = {name: None if value == "" else value for name, value in change.model_dump(exclude_unset=True).items()}
    new = old.model_copy(update={name: changes[name] for name in ("model", "api_base") if name in changes})
    moved = new.api_base != old.api_base or (new.model and old.model and new.provider != old.provider)
    return {"api_key": None} | changes if moved and old.api_key else changes


def _applied(settings: Settings, changes: dict[str, Any]) -> Settings:
    seats = dict(settings.seats)
    for seat, change in changes.get("seats", {}).items():
        seats[seat] = (
            Endpoint.model_validate(dict(seats.get(seat, Endpoint())) | change) if change is not None else Endpoint()
        )
    plain = {
        name: Settings.model_fields[name].default if value is None else value
        for name, value in changes.items()
        if name != "seats"
    }
    default = Endpoint.model_validate(
        {name: plain.get(name, getattr(settings, name)) for name in Endpoint.model_fields}
    )
    keys = {name: SecretStr(plain[name]) for name in SERVICE_KEYS if plain.get(name)}
    return settings.model_copy(update=plain | keys | dict(default) | {"seats": seats})


def _save(roster: Roster, change: SettingsChange) -> Settings:
    settings = roster.settings
    changes = _changes(change, settings.endpoint())
    if change.seats:
        changes["seats"] = {
            seat: each and _changes(each, settings.seats.get(seat, Endpoint())) for seat, each in change.seats.items()
        }
    new = _applied(settings, changes)
    for name in _fixed():
        if getattr(new, name) != getattr(settings, name):
            raise Refusal("set_by_environment", f"{_variable(name)} is set in the environment. Change it there.")
        changes.pop(name, None)
    config_file.save(settings.home, changes)
    roster.configure(new)
    return new


def _endpoint(endpoint: Endpoint) -> dict[str, Any]:
    """An address from the environment or the file may have a password in it."""
    parts = urlsplit(endpoint.api_base or "")
    address = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl() or None
    return {"model": endpoint.model, "api_base": address, "has_key": endpoint.api_key is not None}


def _purpose(sentence: str) -> str:
    if seat := re.match(r"For the (\w+):", sentence):
        return seat[1]
    return next((code for start, code in PURPOSES.items() if sentence.startswith(start)), "other")


def _recipients(settings: Settings) -> Iterator[RecipientShown]:
    for each in recipients(settings):
        yield RecipientShown(**dict(each), purposes=[_purpose(sentence) for sentence in each.what])
    if settings.endpoint("consultant").model and not settings.offline:
        what = ["A request for each page that a consultation reads."]
        yield RecipientShown(to="Web sites", leaves_machine=True, what=what, purposes=["web_pages"])


def _shown(settings: Settings, started: Settings) -> SettingsShown:
    seats = [
        SeatShown(seat=seat, in_use=settings.endpoint(seat).model, **_endpoint(settings.seats.get(seat, Endpoint())))
        for seat in MODEL_SEATS
    ]
    plain = {"tool_calls", "model_timeout", "max_cost", "max_tokens", "memory_embeddings", "offline"}
    running = settings.model_copy(update={name: getattr(started, name) for name in READ_AT_START})
    return SettingsShown(
        seats=seats,
        from_environment=_fixed(),
        us_law_enable_lii_fallback=settings.us_law_enable_lii_fallback,
        service_keys=[name for name in SERVICE_KEYS if getattr(settings, name)],
        awaiting_restart=[name for name in READ_AT_START if getattr(settings, name) != getattr(started, name)],
        recipients=list(_recipients(running)),
        **_endpoint(settings.endpoint()),
        **settings.model_dump(include=plain),
    )
