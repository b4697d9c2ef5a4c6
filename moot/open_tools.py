"""Opens the tools alone, for a command that holds no hearing and so need not load the rest of the application."""

from moot.audit_log import AuditLog
from moot.models.local.for_gateway import GatewayModels
from moot.settings import Settings
from moot.storage.database import open_database
from tools_gateway.assembly import build_gateway, open_searches
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Gateway
from tools_gateway.searches import Searches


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


def open_law(settings: Settings) -> Searches:
    return open_searches(gateway_config(settings), local=GatewayModels(settings))


def open_gateway(settings: Settings) -> Gateway:
    law = open_law(settings)
    return build_gateway(law.config, AuditLog(open_database(settings)).record, law)
