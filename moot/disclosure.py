"""Says plainly what the settings send off this machine, and to whom."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from moot.settings import MODEL_SEATS, Endpoint, Settings
from moot_base.messages import Message, as_written, message
from projections.readable import Readable
from tools_gateway.search.embedding import runs_here


class Recipient(Readable):
    to: Message
    leaves_machine: bool
    """False for a server on this machine, which may still pass things on by its own settings."""
    what: list[Message]
    purposes: list[str]
    """A code for each sentence of `what`: a seat, `recall`, or a kind of look-up such as `lookups`."""


def recipients(settings: Settings) -> list[Recipient]:
    sent: dict[tuple[str, bool], list[str]] = {}
    for place, purpose in _sendings(settings):
        sent.setdefault(place, []).append(purpose)
    return [
        Recipient(
            to=as_written(to),
            leaves_machine=leaves,
            what=[message(f"sent-for.{each}") for each in purposes],
            purposes=purposes,
        )
        for (to, leaves), purposes in sent.items()
    ]


def _sendings(settings: Settings) -> Iterator[tuple[tuple[str, bool], str]]:
    seated = {seat: endpoint for seat in MODEL_SEATS if (endpoint := settings.endpoint(seat)).model}
    yield from ((_place(endpoint), seat) for seat, endpoint in seated.items())
    if settings.memory_embeddings and settings.embedding_model and not runs_here(settings.embedding_model):
        yield _place(Endpoint(model=settings.embedding_model, api_base=settings.embedding_api_base)), "recall"
    if settings.searxng_url:
        yield _place(Endpoint(model="SearXNG", api_base=settings.searxng_url)), "web_search"
    if settings.qichacha_api_key and (not settings.offline or "qichacha" in settings.endpoints):
        yield (message("sent-to.companies"), True), "companies"
    if not settings.offline:
        services = (message("sent-to.lookups"), True)
        yield services, "lookups"
        if seated:
            yield services, "seat_lookups"
        if "consultant" in seated:
            yield (message("sent-to.web_pages"), True), "web_pages"


def _place(endpoint: Endpoint) -> tuple[str, bool]:
    return urlsplit(endpoint.api_base or "").hostname or endpoint.provider, not endpoint.on_this_machine
