"""Says plainly what the settings send off this machine, and to whom."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from moot.settings import MODEL_SEATS, Endpoint, Settings
from projections.readable import Readable
from tools_gateway.search.embedding import runs_here

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
SENT = {
    "judge": "For the judge: the pleadings, the exhibits offered and everything said in court.",
    "opponent": "For the opponent: the record, with the other side's brief and exhibits.",
    "assistant": "For the assistant: the record, with your brief, notes, exhibits and private questions.",
    "witness": "For the witness: each witness's statement, knowledge and examination.",
    "reviewer": "For the reviewer: the whole record and both briefs, after the ruling.",
    "checker": "For the checker: a model's drafts and advice, with the sources that they cite.",
    "reader": "For the reader: your speeches and your prepared arguments.",
    "consultant": "For the consultant: your questions, what it recalls, the files it reads, and your side of a case.",
    "recall": "For recall: the record, exhibits, notes and advice.",
    "lookups": "What you search for in U.S. law and, if you allow it, the citations that you verify.",
    "seat_lookups": "What a seat looks up in U.S. law, which may reflect its brief.",
    "web_search": "A consultation's web searches, which it passes to engines.",
    "web_pages": "A request for each page that a consultation reads.",
    "companies": "The companies that are looked up.",
}


class Recipient(Readable):
    to: str
    leaves_machine: bool
    """False for a server on this machine, which may still pass things on by its own settings."""
    what: list[str]
    purposes: list[str]
    """A code for each sentence of `what`: a seat, `recall`, or a kind of look-up such as `lookups`."""


def recipients(settings: Settings) -> list[Recipient]:
    sent: dict[tuple[str, bool], list[str]] = {}
    for place, purpose in _sendings(settings):
        sent.setdefault(place, []).append(purpose)
    return [
        Recipient(to=to, leaves_machine=leaves, what=[SENT[each] for each in purposes], purposes=purposes)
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
        yield ("Qichacha", True), "companies"
    if not settings.offline:
        services = ("U.S. law services, such as GovInfo and CourtListener", True)
        yield services, "lookups"
        if seated:
            yield services, "seat_lookups"
        if "consultant" in seated:
            yield ("Web sites", True), "web_pages"


def _place(endpoint: Endpoint) -> tuple[str, bool]:
    host = urlsplit(endpoint.api_base or "").hostname
    return (host, host not in LOOPBACK) if host else (endpoint.provider, not endpoint.provider.startswith("ollama"))
