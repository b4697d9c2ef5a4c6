"""Routes for a case's papers, on the desk and in court."""

from typing import Annotated

import fastapi
from fastapi import APIRouter, UploadFile

from moot.api.casework.refusals import HELD
from moot.api.identity import Owner, Viewer
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.casework.own_cases import OwnCase
from moot.casework.uploads import Hearings, PagesRead
from moot.hearings.papers import paged_text
from moot_base.documented import Documented
from projections.readable import Readable
from projections.seat_views import counsel_view
from tools_gateway.documents.document import LARGEST_FILE
from tools_gateway.papers import PagedText
from tools_gateway.workspace import Added, NoSuchFileError, Visibility


class FileMark(Documented):
    visibility: Visibility
    """Who may see the file."""


class DocumentLine(Readable):
    id: str
    name: str
    public: bool


def add(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.post("/own-cases/{id}/files")
    def upload_papers(
        owner: Owner,
        id: str,
        files: list[UploadFile],
        visibility: Annotated[Visibility, fastapi.Form()] = "mine",
    ) -> Added:
        """Keeps each file that can be read, and gives the cause and the remedy for each that cannot."""
        read = [(file.filename or "", file.file.read(LARGEST_FILE + 1)) for file in files]
        return casework.uploads.add(owner, id, read, visibility)

    @routes.get("/own-cases/{id}/uploading")
    def get_uploading(owner: Owner, id: str) -> PagesRead | None:
        """How far an upload of a PDF or a picture has been read, while it is under way."""
        return casework.uploads.progress(owner, id)

    @routes.get("/own-cases/{id}/files/{file}")
    def read_paper(owner: Owner, id: str, file: str) -> PagedText:
        folder, found = casework.cases.folder(owner, id), casework.cases.library.own(owner).get(id)
        # A paper that the case's author wrote for one party is no upload.
        attached = (paged_text(each) for each in (found.case.documents if found else ()) if each.id == file)
        return next(attached, None) or folder.text(file)

    @routes.patch("/own-cases/{id}/files/{file}", responses=HELD)
    def mark_paper(
        owner: Owner, id: str, file: str, mark: FileMark, language: ReadsIn, discard: bool = False
    ) -> OwnCase:
        """Taking a paper from a side, after the case was drafted from it, needs `discard`."""
        return casework.uploads.mark(owner, id, file, mark.visibility, discard=discard).read_in(language)

    @routes.delete("/own-cases/{id}/files/{file}", status_code=204, responses=HELD)
    async def delete_paper(owner: Owner, id: str, file: str, hearings: Hearings | None = None) -> None:
        """Erases the file and what came from it. If anything holds a copy, `hearings` must be given."""
        await casework.uploads.erase(owner, id, file, hearings)

    @routes.get("/branches/{id}/documents")
    async def list_documents(id: str, viewer: Viewer) -> list[DocumentLine]:
        """The papers that the user's side may see, as the hearing pinned them."""
        view = counsel_view((await services.court.branch(id, viewer=viewer)).state)
        return [
            DocumentLine(id=each.id, name=each.name, public=set(each.seen_by) >= view.dossier.parties.keys())
            for each in view.documents
        ]

    @routes.get("/branches/{id}/document")
    async def read_document(id: str, viewer: Viewer, file: str) -> PagedText:
        for each in counsel_view((await services.court.branch(id, viewer=viewer)).state).documents:
            if each.id == file:
                return paged_text(each)
        raise NoSuchFileError
