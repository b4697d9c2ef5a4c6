"""Routes for bringing a case of one's own: papers, the form, drafting by a model, the editor, and erasure."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import quote

import fastapi
from fastapi import APIRouter, Query, Request, Response, UploadFile
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field

from court_engine.archive import NotFoundError
from court_engine.cases.writing import case_data, case_yaml
from court_engine.datafile import MAX_CHARACTERS, FileProblems
from court_engine.legality import Refusal
from court_engine.procedures.model import Role
from moot.api.errors import RESPONSES, Problem
from moot.api.identity import Asking, Owner
from moot.casework.checks import AuthorityCheck, CaseBalance, balance_of, check_authorities
from moot.casework.editor import Editable, Located, editable, located
from moot.casework.form import Form, Name, Suggestions
from moot.casework.jobs import Drafting
from moot.casework.messages import localised
from moot.casework.service import Hearings, HeldError, Holders, OwnCase
from moot.casework.templates import TemplateEntry, template_entry, templates
from moot.hearings.papers import paged_text
from moot.wiring import Services
from projections.readable import Readable
from projections.seat_views import counsel_view
from tools_gateway.decoding import UndecodableError, decode
from tools_gateway.documents.document import LARGEST_FILE
from tools_gateway.papers import PagedText
from tools_gateway.workspace import Added, NoSuchFileError, Visibility

Matter = Annotated[int, Field(ge=1, le=1000)]


class NewCase(BaseModel):
    copy_of: Name | None = None
    """The id of a case to start from."""


class FileMark(BaseModel):
    visibility: Visibility


class DraftOrder(BaseModel):
    side: Role | None = None
    template: Name | None = None
    """A hint as to the procedure and the cause of action."""
    matter: Matter = 1


class CaseEdit(BaseModel):
    case: dict[str, Any]
    """As `GET` gives it, valid or not."""
    revision: Name | None = None


class DocumentLine(Readable):
    id: str
    name: str
    public: bool


class InvalidCase(Problem):
    problems: list[Located] = []


class StillHeld(Problem):
    holders: Holders | None = None


INVALID: dict[int | str, dict[str, Any]] = {422: {"model": InvalidCase}}
HELD: dict[int | str, dict[str, Any]] = {409: {"model": StillHeld}}


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            try:
                return await handle(request)
            except NoSuchFileError as error:
                raise NotFoundError(str(error)) from None
            except HeldError as error:
                return JSONResponse(
                    StillHeld(detail=str(error), code="held", holders=error.holders).model_dump(mode="json"), 409
                )
            except FileProblems as error:
                problems = located(error, lines=request.url.path.endswith("/import"))
                invalid = InvalidCase(detail=problems[0].message, code="invalid_case", problems=problems)
                return JSONResponse(invalid.model_dump(mode="json"), 422)
            except Refusal as error:
                said = localised(str(error), request.headers.get("accept-language"))
                wrong_moment = error.code in ("stale_revision", "not_drafted", "no_model")
                return JSONResponse({"detail": said, "code": error.code}, 409 if wrong_moment else 422)

        return explained


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["own cases"], responses=RESPONSES, route_class=_Route)
    _cases(routes, services)
    _papers(routes, services)
    _papers_in_court(routes, services)
    _drafting(routes, services)
    _editing(routes, services)
    return routes


def _cases(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.get("/templates")
    def list_templates() -> list[TemplateEntry]:
        return [template_entry(each) for each in templates().values()]

    @routes.get("/own-cases")
    def list_own_cases(owner: Owner) -> list[OwnCase]:
        return casework.all(owner)

    @routes.post("/own-cases")
    def begin_case(owner: Owner, visitor: Asking, order: NewCase | None = None) -> OwnCase:
        return casework.begin(owner, order.copy_of if order else None, may_copy_shipped=visitor.admin)

    @routes.post("/own-cases/import", responses=INVALID)
    def import_case(owner: Owner, file: UploadFile) -> OwnCase:
        """A case file in YAML or JSON. Each problem comes with its line."""
        try:
            return casework.take_in(owner, "case", decode(file.file.read(4 * MAX_CHARACTERS + 4)))
        except UndecodableError as error:
            raise Refusal("unreadable", str(error)) from None

    @routes.get("/own-cases/{id}")
    def get_own_case(request: Request, owner: Owner, id: str) -> OwnCase:
        own = casework.get(owner, id)
        for file in own.files:
            file.warnings = [localised(each, request.headers.get("accept-language")) for each in file.warnings]
        return own

    @routes.put("/own-cases/{id}/offer")
    def offer_case(owner: Owner, id: str) -> OwnCase:
        """Lets everyone on the server play it, as it is now and as it is edited. Only its author can open it."""
        return casework.offer(owner, id, offered=True)

    @routes.delete("/own-cases/{id}/offer")
    def withdraw_case(owner: Owner, id: str) -> OwnCase:
        """Others' hearings that have begun keep their copy."""
        return casework.offer(owner, id, offered=False)

    @routes.get("/own-cases/{id}/holders")
    def case_holders(owner: Owner, id: str, file: str | None = None) -> Holders:
        """What holds a copy of the case or, given `file`, of that file."""
        return casework.holders(owner, id, file)

    @routes.delete("/own-cases/{id}", status_code=204, responses=HELD)
    async def delete_own_case(owner: Owner, id: str, hearings: Hearings | None = None) -> None:
        """Erases the case and its papers. If hearings hold a copy, `hearings` must say what becomes of them."""
        await casework.erase(owner, id, None, hearings)


def _papers(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.post("/own-cases/{id}/files")
    def upload_papers(
        request: Request,
        owner: Owner,
        id: str,
        files: list[UploadFile],
        visibility: Annotated[Visibility, fastapi.Form()] = "mine",
    ) -> Added:
        """Keeps each file that can be read, and gives the cause and the remedy for each that cannot."""
        read = [(file.filename or "", file.file.read(LARGEST_FILE + 1)) for file in files]
        added, accepted = casework.upload(owner, id, read, visibility), request.headers.get("accept-language")
        for refused in added.refused:
            refused.reason = localised(refused.reason, accepted)
        return added

    @routes.get("/own-cases/{id}/files/{file}")
    def read_paper(owner: Owner, id: str, file: str) -> PagedText:
        folder, found = casework.folder(owner, id), casework.library.own(owner).get(id)
        # A case that was imported or copied has the text of its papers, and no uploads.
        attached = (paged_text(each) for each in (found.case.documents if found else ()) if each.id == file)
        return next(attached, None) or folder.text(file)

    @routes.patch("/own-cases/{id}/files/{file}", responses=HELD)
    def mark_paper(owner: Owner, id: str, file: str, mark: FileMark, discard: bool = False) -> OwnCase:
        """Taking a paper from a side, after the case was drafted from it, needs `discard`."""
        return casework.mark(owner, id, file, mark.visibility, discard=discard)

    @routes.delete("/own-cases/{id}/files/{file}", status_code=204, responses=HELD)
    async def delete_paper(owner: Owner, id: str, file: str, hearings: Hearings | None = None) -> None:
        """Erases the file and a case drafted from it. If anything holds a copy, `hearings` must be given."""
        await casework.erase(owner, id, file, hearings)


def _papers_in_court(routes: APIRouter, services: Services) -> None:
    @routes.get("/branches/{id}/documents")
    async def list_documents(id: str) -> list[DocumentLine]:
        """The papers that the user's side may see, as the hearing pinned them."""
        view = counsel_view((await services.court.branch(id)).state)
        return [
            DocumentLine(id=each.id, name=each.name, public=set(each.seen_by) >= view.dossier.parties.keys())
            for each in view.documents
        ]

    @routes.get("/branches/{id}/document")
    async def read_document(id: str, file: str) -> PagedText:
        for each in counsel_view((await services.court.branch(id)).state).documents:
            if each.id == file:
                return paged_text(each)
        raise NoSuchFileError


def _drafting(routes: APIRouter, services: Services) -> None:
    casework, drafts = services.casework, services.drafts

    @routes.get("/own-cases/{id}/suggestions")
    def suggest_form(
        owner: Owner,
        id: str,
        template: str | None = None,
        side: Role | None = None,
        matter: Annotated[int, Query(ge=1, le=1000)] = 1,
    ) -> Suggestions:
        """The form, filled in from the papers. Ask again when the template or the side is changed."""
        return casework.suggestions(owner, id, template, side, matter)

    @routes.get("/own-cases/{id}/form")
    def get_form(owner: Owner, id: str) -> Form | None:
        """The form as it was last sent."""
        return casework.form(owner, id)

    @routes.put("/own-cases/{id}/form")
    def fill_form(owner: Owner, id: str, form: Form) -> OwnCase:
        """Drafts the case from the form, in place of any earlier draft."""
        return casework.fill(owner, id, form)

    @routes.post("/own-cases/{id}/drafting", status_code=202)
    async def start_drafting(owner: Owner, id: str, order: DraftOrder) -> Drafting:
        """Has a model draft the case, in place of any earlier draft. Poll `GET` until it is no longer running."""
        return await drafts.start(owner, id, order.side, order.template, order.matter)

    @routes.get("/own-cases/{id}/drafting")
    def get_drafting(request: Request, owner: Owner, id: str) -> Drafting:
        status = drafts.status(owner, id)
        status.error = status.error and localised(status.error, request.headers.get("accept-language"))
        return status

    @routes.delete("/own-cases/{id}/drafting", status_code=204)
    def stop_drafting(owner: Owner, id: str) -> None:
        drafts.stop(owner, id)


def _editing(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.get("/own-cases/{id}/case")
    def load_case(owner: Owner, id: str) -> Editable:
        return editable(casework.playable(owner, id).case)

    @routes.put("/own-cases/{id}/case", responses=INVALID)
    def save_case(owner: Owner, id: str, edit: CaseEdit) -> Editable:
        """Saves only a valid case. No hearing that has begun is changed."""
        return casework.edit(owner, id, edit.case, edit.revision)

    @routes.post("/own-cases/{id}/check")
    def check_case(owner: Owner, id: str, edit: CaseEdit) -> list[Located]:
        """Every problem in an edited case. Nothing is saved."""
        return casework.check(owner, id, edit.case)

    @routes.post("/own-cases/{id}/curtain")
    async def show_other_side(owner: Owner, id: str) -> Editable:
        """Shows the other side's brief, so all later play on this case is labelled informed."""
        return editable(await casework.lift_curtain(owner, id))

    @routes.post("/own-cases/{id}/balance")
    async def check_balance(owner: Owner, id: str, games: Annotated[int, Query(ge=2, le=100)] = 30) -> CaseBalance:
        """Plays the saved case many times with the rules brain. It takes some seconds."""
        return await balance_of(await asyncio.to_thread(casework.playable, owner, id), games, services.court.tokenise)

    @routes.get("/own-cases/{id}/authorities")
    async def verify_authorities(owner: Owner, id: str) -> list[AuthorityCheck]:
        """The saved case's authorities, in order, checked against the law."""
        case = (await asyncio.to_thread(casework.playable, owner, id)).case
        cited = [each.citation for each in case.authorities]
        return await check_authorities(services.gateway, cited, (case.hearing_date, case.event_date))

    @routes.post(
        "/own-cases/{id}/export", response_class=Response, responses={200: {"content": {"application/yaml": {}}}}
    )
    async def export_case(owner: Owner, id: str) -> Response:
        """The case file, with its papers. It holds both briefs, so later play on this case is labelled informed."""
        text = await asyncio.to_thread(case_yaml, case_data(await casework.lift_curtain(owner, id)))
        saved_as = f"attachment; filename*=UTF-8''{quote(id)}.yaml"
        return Response(text, media_type="application/yaml", headers={"Content-Disposition": saved_as})
