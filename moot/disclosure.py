"""Says plainly what the settings send off this machine, and to whom."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from moot.settings import MODEL_SEATS, Endpoint, ModelSeat, Settings
from projections.readable import Readable

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
SENT: dict[ModelSeat, str] = {
    "judge": "the pleadings, the exhibits offered and everything said in court",
    "opponent": "the record, with the other side's brief and exhibits",
    "assistant": "the record, with your brief, your notes, your exhibits and your private questions",
    "witness": "each witness's statement, knowledge and examination",
    "reviewer": "the whole record and both briefs, after the ruling",
    "checker": "a model's drafts and advice, with the sources that they cite",
    "reader": "your speeches and your prepared arguments",
    "consultant": "your questions, what it recalls, the files that it reads, and your side of a case",
}


class Recipient(Readable):
    to: str
    leaves_machine: bool
    """False for a server on this machine, which may still pass things on by its own settings."""
    what: list[str]


def recipients(settings: Settings) -> Iterator[Recipient]:
    sent: dict[tuple[str, bool], list[str]] = {}
    for seat in MODEL_SEATS:
        if (endpoint := settings.endpoint(seat)).model:
            sent.setdefault(_place(endpoint), []).append(f"For the {seat}: {SENT[seat]}.")
    lookups = ["What you search for or verify in U.S. law."]
    lookups += ["What a seat looks up in U.S. law, which may reflect its brief."] if sent else []
    if settings.memory_embeddings and (settings.embedding_api_base or settings.embedding_model):
        from fastembed import TextEmbedding

        name = settings.embedding_model or ""
        listed = name.lower() in {model["model"].lower() for model in TextEmbedding.list_supported_models()}
        if not listed and not settings.home.joinpath(name).expanduser().is_dir():
            place = _place(Endpoint(model=name, api_base=settings.embedding_api_base))
            sent.setdefault(place, []).append("For recall: the record, exhibits, notes and advice.")
    yield from (Recipient(to=to, leaves_machine=leaves, what=what) for (to, leaves), what in sent.items())
    if settings.searxng_url:
        to, leaves = _place(Endpoint(model="SearXNG", api_base=settings.searxng_url))
        yield Recipient(
            to=to, leaves_machine=leaves, what=["A consultation's web searches, which it passes to engines."]
        )
    if settings.qichacha_api_key and (not settings.offline or "qichacha" in settings.endpoints):
        yield Recipient(to="Qichacha", leaves_machine=True, what=["The companies that are looked up."])
    if not settings.offline:
        yield Recipient(to="U.S. law services, such as GovInfo and CourtListener", leaves_machine=True, what=lookups)


def _place(endpoint: Endpoint) -> tuple[str, bool]:
    host = urlsplit(endpoint.api_base or "").hostname
    return (host, host not in LOOPBACK) if host else (endpoint.provider, not endpoint.provider.startswith("ollama"))
