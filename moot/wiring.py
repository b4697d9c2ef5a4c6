"""The one place where real adapters are built. Tests call it too, with their own settings and fakes."""

from moot import audit_log
from moot.database import open_database
from moot.settings import Settings
from tools_gateway.assembly import build_gateway
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Gateway


def gateway_config(settings: Settings) -> GatewayConfig:
    return GatewayConfig(
        home=settings.home,
        offline=settings.offline,
        keys=settings.service_keys(),
        endpoints=settings.endpoints,
        service_timeout=settings.service_timeout,
        rate_factors=settings.rate_factors,
        lii_fallback=settings.us_law_enable_lii_fallback,
        qdrant_url=settings.qdrant_url,
        qdrant_api_key=settings.qdrant_api_key.get_secret_value() if settings.qdrant_api_key else None,
        embedding_model=settings.embedding_model,
        embedding_api_base=settings.embedding_api_base,
        embedding_api_key=settings.embedding_api_key.get_secret_value() if settings.embedding_api_key else None,
        api_base=settings.api_base,
        api_key=settings.api_key.get_secret_value() if settings.api_key else None,
    )


def open_gateway(settings: Settings) -> Gateway:
    log = audit_log.AuditLog(open_database(settings.home, audit_log.metadata))
    return build_gateway(gateway_config(settings), log.record)
