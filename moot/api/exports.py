"""Routes for downloads, and for importing a hearing."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from moot.api.downloads import download
from moot.api.errors import RESPONSES
from moot.api.identity import Owner, Viewer
from moot.api.language import ReadsIn
from moot.api.review import More
from moot.bootstrap import Services
from moot.exports.exporter import Export
from moot.exports.formats import FormatName
from moot.exports.hearing_document import Part
from moot.hearings.listing import HearingSummary

FILE_BODY = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}


def _download(export: Export) -> Response:
    return download(export.name, export.data, export.media_type)


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["exports"], responses=RESPONSES)

    @routes.get("/branches/{id}/export", response_class=Response)
    async def export_document(
        id: str,
        viewer: Viewer,
        language: ReadsIn,
        format: FormatName = "html",
        part: Annotated[list[Part] | None, Query()] = None,
    ) -> Response:
        """The transcript and ruling, unless `part` says otherwise. The review lifts the curtain."""
        branch = await services.court.branch(id, viewer=viewer)
        return _download(await services.exporter.document(branch, part or ["transcript", "ruling"], format, language))

    @routes.get("/branches/{id}/script", response_class=Response)
    async def export_script(id: str) -> Response:
        return _download(await services.exporter.script(await services.court.branch(id)))

    @routes.get("/compare/export", response_class=Response)
    async def export_comparison(
        a: str, b: str, language: ReadsIn, more: More = None, format: FormatName = "html"
    ) -> Response:
        return _download(await services.exporter.comparison([a, b, *(more or [])], format, language))

    @routes.get("/hearings/{id}/export", response_class=Response)
    async def export_hearing(id: str, private: bool = False) -> Response:
        """Every branch in one file. It holds both briefs, so later play on this case is labelled informed.

        Your private papers are left out unless `private` is set.
        """
        return _download(await services.exporter.whole_hearing(id, personal=private))

    @routes.post("/hearings/import", openapi_extra=FILE_BODY)
    async def import_hearing(request: Request, owner: Owner) -> HearingSummary:
        """The body is the file itself."""
        return await services.exporter.import_file(await request.body(), owner)

    return routes
