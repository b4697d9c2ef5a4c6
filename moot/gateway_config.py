"""What the tools are told of the settings."""

from moot.settings import Settings
from tools_gateway.config import GatewayConfig


def gateway_config(settings: Settings) -> GatewayConfig:
    return GatewayConfig(
        home=settings.home,
        offline=settings.offline,
        keys=settings.service_keys(),
        send_citations=bool(settings.send_citations),
        endpoints=settings.endpoints,
        service_timeout=settings.service_timeout,
        rate_factors=settings.rate_factors,
        searxng_url=settings.searxng_url,
        lii_fallback=settings.us_law_enable_lii_fallback,
        qdrant_url=settings.qdrant_url,
        qdrant_api_key=settings.qdrant_api_key.get_secret_value() if settings.qdrant_api_key else None,
        embedding_model=settings.embedding_model,
        embedding_api_base=settings.embedding_api_base,
        embedding_api_key=settings.embedding_api_key.get_secret_value() if settings.embedding_api_key else None,
        api_base=settings.api_base,
        api_key=settings.api_key.get_secret_value() if settings.api_key else None,
    )
