"""The local reading models, under /api/models."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from court_engine.procedure.model import Language
from moot.api.identity import Asking
from moot.models.local.service import ReadingModels, ReadingStatus
from projections.readable import Readable


class LocalModels(Readable):
    reading: list[ReadingStatus]
    offline: bool
    """Nothing is downloaded. A fetch installs only files that were put in the models' folder."""


class ModelsWanted(BaseModel):
    model_config = ConfigDict(extra="forbid")

    language: Language | None = None


def router(reading: ReadingModels) -> APIRouter:
    routes = APIRouter(prefix="/api/models", tags=["models"])

    @routes.get("")
    def local_models(visitor: Asking) -> LocalModels:
        """The state of each language's models. Only an administrator gets `detail`, which names the server's files."""
        hidden = {} if visitor.admin else {"detail": None}
        shown = [each.model_copy(update=hidden) for each in reading.status()]
        return LocalModels(reading=shown, offline=reading.offline)

    @routes.post("/fetch")
    def fetch_local_models(visitor: Asking, wanted: ModelsWanted | None = None) -> LocalModels:
        """Starts or resumes the download, for one language or for all, and answers at once."""
        reading.start_fetch(wanted.language if wanted else None)
        return local_models(visitor)

    return routes
