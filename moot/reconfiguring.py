"""Changing the settings while Moot runs."""

import os
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, ConfigDict, Field, SecretStr, StringConstraints

from moot import config_file
from moot.models.roster import Roster
from moot.settings import Endpoint, ModelSeat, Settings
from moot_base.documented import Documented
from moot_base.errors import Refusal, WrongMomentError
from moot_base.messages import message

SERVICE_KEYS = ("govinfo_api_key", "courtlistener_token", "congress_api_key", "qichacha_api_key")


def _web_address(address: str) -> str:
    try:
        parts = urlsplit(address)
        usable = parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc and not parts.query
    except ValueError:
        usable = False
    if address and not usable:
        raise ValueError(message("address-invalid"))
    return address


Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[^\x00-\x1f]*$")]


class EndpointChange(Documented):
    """What is left out stays as it is. Null or an empty string clears it."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    model: Line | None = None
    """A litellm name, or `rules`."""
    api_base: Annotated[Line, AfterValidator(_web_address)] | None = None
    """The address of the model's server."""
    api_key: Line | None = Field(None, repr=False)
    """It is never sent back."""


class SettingsChange(EndpointChange):
    seats: dict[ModelSeat, EndpointChange | None] = {}
    tool_calls: Literal["native", "json"] | None = None
    model_timeout: float | None = Field(None, gt=0, le=3600)
    max_cost: float | None = Field(None, gt=0)
    max_tokens: int | None = Field(None, gt=0, le=10**12)
    max_reply_tokens: int | None = Field(None, ge=256, le=10**6)
    ollama_context: int | None = Field(None, ge=4096, le=10**7)
    memory_embeddings: bool | None = None
    offline: bool | None = None
    sign_up: bool | None = None
    send_citations: bool | None = None
    us_law_enable_lii_fallback: bool | None = None
    govinfo_api_key: Line | None = Field(None, repr=False)
    courtlistener_token: Line | None = Field(None, repr=False)
    congress_api_key: Line | None = Field(None, repr=False)
    qichacha_api_key: Line | None = Field(None, repr=False)


def fixed_by_environment() -> list[str]:
    given = [name.upper() for name, value in os.environ.items() if value]
    return [name for name in SettingsChange.model_fields if _variable(name) in given]


def _variable(name: str) -> str:
    return str(Settings.model_fields[name].validation_alias or f"MOOT_{name.upper()}")


def changes_in(change: EndpointChange, old: Endpoint) -> dict[str, Any]:
    """A key is never carried over to an address or a provider that it was not given for."""
    changes = {name: None if value == "" else value for name, value in change.model_dump(exclude_unset=True).items()}
    new = old.model_copy(update={name: changes[name] for name in ("model", "api_base") if name in changes})
    moved = new.server != old.server or (new.model and old.model and new.provider != old.provider)
    return {"api_key": None} | changes if moved and old.api_key else changes


def _refuse_to_drop_a_key(change: EndpointChange, old: Endpoint) -> None:
    if "api_key" in changes_in(change, old) and "api_key" not in change.model_fields_set:
        raise WrongMomentError(
            "key-not-carried",
        )


def applied(settings: Settings, changes: dict[str, Any]) -> Settings:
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


def save(roster: Roster, change: SettingsChange) -> Settings:
    settings = roster.settings
    _refuse_to_drop_a_key(change, settings.endpoint())
    for seat, each in change.seats.items():
        _refuse_to_drop_a_key(each or EndpointChange(), settings.seats.get(seat, Endpoint()))
    changes = changes_in(change, settings.endpoint())
    if change.seats:
        changes["seats"] = {
            seat: each and changes_in(each, settings.seats.get(seat, Endpoint())) for seat, each in change.seats.items()
        }
    new = applied(settings, changes)
    for name in fixed_by_environment():
        if getattr(new, name) != getattr(settings, name):
            raise Refusal("set-by-environment", variable=_variable(name))
        changes.pop(name, None)
    config_file.save(settings.home, changes)
    roster.configure(new)
    return new
