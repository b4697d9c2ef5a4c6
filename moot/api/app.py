"""The web application: the API, `/mcp` and the front end."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from moot.api import (
    access,
    accounts,
    assignments,
    audit,
    bearings,
    branches,
    casework,
    classes,
    consultations,
    errors,
    exports,
    guests,
    hearings,
    library,
    models,
    quotas,
    review,
    seats,
    settings,
    shares,
    speech,
    verify,
)
from moot.api.guards import Guarded
from moot.api.language import InReadersLanguage
from moot.api.observing import Observed
from moot.api.rates import Rates
from moot.api.signing_in import AccountsRequired, SignedIn
from moot.api.web import WebApp
from moot.bootstrap import Services
from moot.storage.data_folder import check_room
from projections.readable import Readable
from tools_gateway.mcp_server import McpEndpoint


class Health(Readable):
    status: str
    version: str
    model: str | None
    """None means that the rules brain plays every seat."""
    offline: bool


def create_app(services: Services, *, exposed: bool = False) -> FastAPI:
    """An `exposed` server, one that other machines can reach, requires accounts."""
    required = AccountsRequired(services.accounts.people, always=exposed or services.settings.accounts)
    mcp = McpEndpoint(services.gateway, ["*"])

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with mcp.running(), services.running():
            await asyncio.to_thread(services.cases.all)
            yield

    # The interactive docs load scripts from elsewhere, which the content security policy forbids.
    app = FastAPI(
        title="Moot",
        version=version("moot"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        dependencies=[access.enforced(services.court, services.classes)],
    )

    @app.get("/health", tags=["server"], responses={503: {"model": errors.Problem}})
    def health() -> Health:
        """200 when the database answers and the data folder has room."""
        services.database.connect().close()
        check_room(services.settings.home)
        return Health(
            status="ok",
            version=app.version,
            model=services.roster.settings.model,
            offline=services.roster.settings.offline,
        )

    @app.get("/metrics", tags=["server"], response_class=PlainTextResponse)
    def metrics() -> Response:
        """This process's figures, for Prometheus."""
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    for router in _routers(services):
        app.include_router(router)
    app.routes.append(mcp.route)
    app.router.default = WebApp()
    errors.install(app)
    _guard(app, services, required)
    return app


def _routers(services: Services) -> list[APIRouter]:
    return [
        accounts.router(services),
        quotas.router(services),
        classes.router(services),
        assignments.router(services),
        branches.router(services),
        bearings.router(services),
        guests.router(services),
        exports.router(services),
        hearings.router(services),
        review.router(services),
        seats.router(services),
        shares.router(services),
        casework.router(services),
        settings.router(services.roster, services.gateway),
        models.router(services.model_fetches, services.transcriber),
        speech.router(services),
        library.router(services.gateway, services.imports, services.vectors),
        verify.router(services.gateway),
        consultations.router(services.consultations, services.casework),
        audit.router(services.audit, services.court.archive),
    ]


def _guard(app: FastAPI, services: Services, required: AccountsRequired) -> None:
    """A request meets these from the last to the first."""
    chosen = services.settings
    app.add_middleware(SignedIn, services.accounts.credentials, Rates(chosen), required)
    # Another origin never gets the cookie's rights: it sends a token.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=chosen.cors_origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Retry-After", "Content-Disposition"],
    )
    app.add_middleware(Guarded, any_host=required, origins=chosen.cors_origins)
    app.add_middleware(InReadersLanguage)
    app.add_middleware(Observed)
    if chosen.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, chosen.trusted_proxies)
