"""The web application: the API, `/mcp` and the front end."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from moot.api import branches, errors, exports, hearings, library, review, seats, settings, verify
from moot.api.guards import LoopbackOnly
from moot.api.web import WebApp
from moot.wiring import Services
from projections.readable import Readable
from tools_gateway.mcp_server import McpEndpoint


class Health(Readable):
    status: str
    version: str
    model: str | None
    """None means that the rules brain plays every seat."""
    offline: bool


def create_app(services: Services) -> FastAPI:
    mcp = McpEndpoint(services.gateway)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with mcp.running(), services.duties.running(working=services.court.runner.working):
            warming = asyncio.create_task(asyncio.to_thread(services.cases.all))
            yield
            await warming
            await services.odds.close()
            await services.court.runner.close()

    # The interactive docs load scripts from elsewhere, which the content security policy forbids.
    app = FastAPI(title="Moot", version=version("moot"), lifespan=lifespan, docs_url=None, redoc_url=None)

    @app.get("/health", tags=["server"])
    def health() -> Health:
        return Health(
            status="ok", version=app.version, model=services.roster.settings.model, offline=services.settings.offline
        )

    app.include_router(exports.router(services))
    app.include_router(review.router(services))
    app.include_router(hearings.router(services))
    app.include_router(branches.router(services.court))
    app.include_router(seats.router(services))
    app.include_router(settings.router(services.roster))
    app.include_router(library.router(services.gateway))
    app.include_router(verify.router(services.gateway))
    app.routes.append(mcp.route)
    app.router.default = WebApp()
    app.add_middleware(LoopbackOnly)
    errors.install(app)
    return app
