"""The local reading models, under /api/models."""

import asyncio
from typing import get_args

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from court_engine.procedure.model import Language
from moot.api.identity import Asking
from moot.model_fetches import ModelFetches
from moot.models.local.service import ReadingStatus
from projections.readable import Readable


class LocalModels(Readable):
    reading: list[ReadingStatus]
    offline: bool
    """Nothing is downloaded. A fetch installs only files that were put in the models' folder."""


class ModelsWanted(BaseModel):
    model_config = ConfigDict(extra="forbid")

    language: Language | None = None


def router(fetches: ModelFetches) -> APIRouter:
    routes = APIRouter(prefix="/api/models", tags=["models"])

    @routes.get("")
    def local_models(visitor: Asking) -> LocalModels:
        """The state of each language's models. Only an administrator gets `detail`, which names the server's files."""
        hidden = {} if visitor.admin else {"detail": None}
        shown = [each.model_copy(update=hidden) for each in fetches.status()]
        return LocalModels(reading=shown, offline=fetches.reading.offline)

    @routes.post("/fetch")
    async def fetch_local_models(visitor: Asking, wanted: ModelsWanted | None = None) -> LocalModels:
        """Starts or resumes the download, for one language or for all, and answers at once."""
        await fetches.start([wanted.language] if wanted and wanted.language else list(get_args(Language)))
        return await asyncio.to_thread(local_models, visitor)

    return routes
