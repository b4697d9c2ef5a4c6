"""The local models, under /api/models."""

import asyncio
from typing import get_args

from fastapi import APIRouter
from pydantic import ConfigDict

from court_engine.procedure.model import Language
from moot.api.identity import Asking
from moot.model_fetches import ModelFetches
from moot.models.local.catalogue import SPEECH
from moot.models.local.groups import ModelStatus
from moot.models.local.service import ReadingStatus
from moot.speech.transcriber import Transcriber
from moot_base.documented import Documented
from projections.readable import Readable


class LocalModels(Readable):
    reading: list[ReadingStatus]
    speech: ModelStatus
    offline: bool
    """Nothing is downloaded. A fetch installs only files that were put in the models' folder."""


class ModelsWanted(Documented):
    model_config = ConfigDict(extra="forbid")

    language: Language | None = None
    """Only the models that this language needs."""


def router(fetches: ModelFetches, transcriber: Transcriber) -> APIRouter:
    routes = APIRouter(prefix="/api/models", tags=["models"])

    @routes.get("")
    def local_models(visitor: Asking) -> LocalModels:
        """The state of the models. Only an administrator gets `detail`, which names the server's files."""
        hidden = {} if visitor.admin else {"detail": None}
        shown = {group: fetches.status_of(group).model_copy(update=hidden) for group in (*get_args(Language), SPEECH)}
        reading = [ReadingStatus(language=each, **dict(shown[each])) for each in get_args(Language)]
        return LocalModels(reading=reading, speech=shown[SPEECH], offline=fetches.models.offline)

    @routes.post("/fetch")
    async def fetch_local_models(visitor: Asking, wanted: ModelsWanted | None = None) -> LocalModels:
        """Starts or resumes the download of the reading models, for one language or for all, and answers at once."""
        await fetches.start([wanted.language] if wanted and wanted.language else list(get_args(Language)))
        return await asyncio.to_thread(local_models, visitor)

    @routes.post("/speech")
    async def ready_speech_model(visitor: Asking) -> LocalModels:
        """Starts to download the speech model or, if it is here, to load it. Any user may, by turning voice on."""
        await fetches.start([SPEECH])
        transcriber.warm()
        return await asyncio.to_thread(local_models, visitor)

    return routes
