"""What the tools need to know of their surroundings. The application fills it from its settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class GatewayConfig:
    home: Path
    offline: bool = False
    """No download and no law or web service; only an endpoint that the user configured is called."""
    keys: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Service keys by their environment names, such as `GOVINFO_API_KEY`."""
    endpoints: Mapping[str, str] = field(default_factory=dict)
    """Base addresses that replace a service's or a collection's own, by its name: a mirror or a test server."""
    send_citations: bool = True
    """Whether a text's citations may go to the services when the caller has not said."""
    lii_fallback: bool = True
    service_timeout: float = 20
    """Seconds that one request to a law service may take."""
    rate_factors: Mapping[str, float] = field(default_factory=dict)
    """By a service's name, how many times its published allowance this user's account has."""
    searxng_url: str | None = None
    qdrant_url: str | None = None
    qdrant_api_key: str | None = field(default=None, repr=False)
    embedding_model: str | None = None
    embedding_api_base: str | None = None
    embedding_api_key: str | None = field(default=None, repr=False)
    api_base: str | None = None
    api_key: str | None = field(default=None, repr=False)
