"""Routes for choosing models and law services. A key goes in and never comes out."""

import asyncio
from typing import Any, Literal
from urllib.parse import urlsplit

from fastapi import APIRouter

from moot.api.errors import RESPONSES
from moot.disclosure import Recipient, recipients
from moot.models.connection import QUESTION, try_turn
from moot.models.contract import UnusableReplyError
from moot.models.estimate import Estimate, estimate
from moot.models.nearby import FoundModel, models_nearby
from moot.models.roster import Roster
from moot.reconfiguring import (
    SERVICE_KEYS,
    EndpointChange,
    SettingsChange,
    applied,
    changes_in,
    fixed_by_environment,
    save,
)
from moot.settings import MODEL_SEATS, Endpoint, ModelSeat, Settings
from moot_base.errors import NeedsAttentionError
from moot_base.messages import Message, message
from projections.readable import Readable
from tools_gateway.gateway import Gateway


class Trial(EndpointChange):
    """Tries a seat's saved settings, or the default ones, with these changes. Nothing is saved."""

    seat: ModelSeat | None = None
    """Whose settings are tried."""


class EndpointShown(Readable):
    model: str | None
    api_base: str | None
    has_key: bool


class SeatShown(EndpointShown):
    seat: ModelSeat
    in_use: str | None
    """The model that plays this seat, its own or the default. None means the rules."""
    sent: Message
    """What a model in this seat is sent."""


class SettingsShown(EndpointShown):
    seats: list[SeatShown]
    tool_calls: Literal["native", "json"]
    model_timeout: float
    max_cost: float
    max_tokens: int
    max_reply_tokens: int
    ollama_context: int
    memory_embeddings: bool
    offline: bool
    sign_up: bool
    send_citations: bool | None
    us_law_enable_lii_fallback: bool
    service_keys: list[str]
    """The law services' keys that are set, by the names of their settings."""
    from_environment: list[str]
    """Settings that an environment variable fixes, and that cannot be saved here."""
    recipients: list[Recipient]


class TrialResult(Readable):
    ok: bool
    detail: Message
    sent: str = QUESTION
    """What the model is asked, about a made-up paper. Nothing of the user's is sent but the key."""


def router(roster: Roster, gateway: Gateway) -> APIRouter:
    routes = APIRouter(prefix="/api/settings", tags=["settings"], responses=RESPONSES)
    saving = asyncio.Lock()

    @routes.get("")
    def get_settings() -> SettingsShown:
        return _shown(roster.settings)

    @routes.patch("")
    async def save_settings(change: SettingsChange) -> SettingsShown:
        """Writes `config.toml`, and takes effect from the next turn. A new provider or server needs `api_key`."""
        async with saving:
            return _shown(await asyncio.to_thread(save, roster, change))

    @routes.post("/test")
    async def test_connection(trial: Trial) -> TrialResult:
        settings = roster.settings
        changes = changes_in(trial, settings.seats.get(trial.seat, Endpoint()) if trial.seat else settings.endpoint())
        changes.pop("seat", None)
        endpoint = applied(settings, {"seats": {trial.seat: changes}} if trial.seat else changes).endpoint(trial.seat)
        if endpoint.model is None:
            return TrialResult(ok=False, detail=message("no-model-named"))
        try:
            model = await asyncio.to_thread(roster.connect, endpoint, settings)
            return TrialResult(ok=True, detail=await try_turn(model, endpoint.model, gateway))
        except (NeedsAttentionError, UnusableReplyError) as error:
            return TrialResult(ok=False, detail=error.message)

    @routes.get("/estimate")
    def estimate_hearing(auto: bool = False) -> Estimate:
        """What a whole hearing is likely to cost. With `auto`, the assistant speaks for the user."""
        return estimate(roster.settings, auto=auto)

    @routes.post("/find")
    async def find_models() -> list[FoundModel]:
        """The models of Ollama, LM Studio and llama-server, if they run on the server's own machine."""
        return await models_nearby(roster.settings.local_ports)

    return routes


def _endpoint(endpoint: Endpoint) -> dict[str, Any]:
    """An address from the environment or the file may have a password in it."""
    parts = urlsplit(endpoint.api_base or "")
    address = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl() or None
    return {"model": endpoint.model, "api_base": address, "has_key": endpoint.api_key is not None}


def _shown(settings: Settings) -> SettingsShown:
    seats = [
        SeatShown(
            seat=seat,
            sent=message(f"sent-for.{seat}"),
            in_use=settings.endpoint(seat).model,
            **_endpoint(settings.seats.get(seat, Endpoint())),
        )
        for seat in MODEL_SEATS
    ]
    plain = {"tool_calls", "model_timeout", "max_cost", "max_tokens", "memory_embeddings", "offline"}
    plain |= {"max_reply_tokens", "ollama_context", "sign_up"}
    return SettingsShown(
        seats=seats,
        send_citations=settings.send_citations,
        from_environment=fixed_by_environment(),
        us_law_enable_lii_fallback=settings.us_law_enable_lii_fallback,
        service_keys=[name for name in SERVICE_KEYS if getattr(settings, name)],
        recipients=recipients(settings),
        **_endpoint(settings.endpoint()),
        **settings.model_dump(include=plain),
    )
