"""The route that turns a recording into words."""

from fastapi import APIRouter, Request

from moot.api.errors import RESPONSES
from moot.api.exports import FILE_BODY
from moot.api.identity import Viewer
from moot.bootstrap import Services
from moot.speech.names import CaseNames
from moot.speech.transcriber import Transcription
from projections.seat_views import counsel_view


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api/branches/{id}", tags=["branches"], responses=RESPONSES)

    @routes.post("/transcribe", openapi_extra=FILE_BODY)
    async def transcribe(id: str, viewer: Viewer, request: Request) -> Transcription:
        """The body is the recording: WAV, or WebM, Ogg or MP4 as browsers record it. Nothing is stored."""
        view = counsel_view((await services.court.branch(id, viewer=viewer)).state)
        return await services.transcriber.transcribe(await request.body(), CaseNames.known_to(view))

    return routes
