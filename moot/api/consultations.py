"""The routes of consultations, under /api/consultations."""

import asyncio
import datetime
import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response, UploadFile
from pydantic import Field, StringConstraints
from sse_starlette import EventSourceResponse, ServerSentEvent

from court_engine.procedure.model import Language
from moot.api.downloads import download
from moot.api.errors import RESPONSES
from moot.api.identity import Owner
from moot.api.language import ReadsIn
from moot.casework.holders import Holders
from moot.casework.own_cases import OwnCase
from moot.casework.service import Casework
from moot.consultations import events as e
from moot.consultations import exporting, views
from moot.consultations.copies import copies_of
from moot.consultations.listing import ConsultationSummary
from moot.consultations.service import ConsultationService, question
from moot.consultations.state import Consultation
from moot.consultations.streams import stream_of
from moot.consultations.to_case import draft_case
from moot.consultations.views import ConsultationView
from moot_base.documented import Documented
from moot_base.errors import NotFoundError
from tools_gateway.documents.document import LARGEST_FILE
from tools_gateway.workbench.desk import Remembered
from tools_gateway.workspace import Added, Area


class NewConsultation(Documented):
    tie: e.Tie | None = None
    """The case or hearing that it is about."""


class NewQuestion(Documented):
    text: str
    """The question."""
    mode: e.Mode = "direct"
    """Whether it is answered directly, or by a plan of steps."""
    date: datetime.date | None = None
    """Give the law as it stood on this day."""


class EditedQuestion(NewQuestion):
    keep: int = Field(ge=0)
    """The index of the question that this one replaces."""


class ConsultationName(Documented):
    name: str = Field(max_length=200)
    """Empty goes back to the first question."""


class MemoryText(Documented):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    """What is to be remembered."""


async def _changes(service: ConsultationService, name: str) -> AsyncIterator[ServerSentEvent]:
    notifier, stream, sent = service.resources.notifier, stream_of(name), None
    with notifier.listening(stream) as changed:
        changed.set()
        while True:
            try:
                state = await service.runner.next_change(name, changed)
            except NotFoundError:
                yield ServerSentEvent("{}", event="gone")
                return
            doing = (
                activity.doing if (activity := notifier.activity.get(stream)) and state.status == "working" else None
            )
            if sent != (now := {"version": state.version, "status": state.status, "doing": doing}):
                yield ServerSentEvent(json.dumps(sent := now), event="state")


def router(service: ConsultationService, casework: Casework) -> APIRouter:
    routes = APIRouter(prefix="/api/consultations", tags=["consultations"], responses=RESPONSES)

    async def their_own(id: str, owner: Owner) -> Consultation:
        return await service.get(owner, id)

    async def shown(language: Language | None, state: Consultation) -> ConsultationView:
        return await asyncio.to_thread(views.view_of, service.resources, state, language)

    held = Depends(their_own)

    @routes.get("")
    def list_consultations(
        owner: Owner,
        q: Annotated[str, Query(max_length=200)] = "",
        limit: Annotated[int, Query(ge=1, le=200)] = 50,
        offset: Annotated[int, Query(ge=0, le=10**6)] = 0,
    ) -> list[ConsultationSummary]:
        """The latest first. `q` searches their names, questions and answers."""
        return service.listing.latest(owner, q, limit, offset)

    @routes.post("")
    async def open_consultation(order: NewConsultation, owner: Owner, language: ReadsIn) -> ConsultationView:
        return await shown(language, await service.open(owner, order.tie))

    @routes.get("/{id}")
    async def read_consultation(language: ReadsIn, state: Consultation = held) -> ConsultationView:
        return await shown(language, state)

    @routes.patch("/{id}")
    async def rename_consultation(
        order: ConsultationName, language: ReadsIn, state: Consultation = held
    ) -> ConsultationView:
        return await shown(language, await service.rename(state.owner, state.id, order.name))

    @routes.get("/{id}/holders")
    def list_copies(state: Consultation = held) -> Holders:
        """The copies that would stay if it were erased."""
        return Holders(stays=copies_of(state, service, casework.cases))

    @routes.delete("/{id}", status_code=204)
    async def delete_consultation(state: Consultation = held) -> None:
        """Erases it for good, with its files and its audit entries."""
        await service.erase(state.owner, state.id)

    @routes.put("/{id}/tie")
    async def tie_consultation(
        order: NewConsultation, language: ReadsIn, state: Consultation = held
    ) -> ConsultationView:
        return await shown(language, await service.tie(state.owner, state.id, order.tie))

    @routes.post("/{id}/questions")
    async def ask_question(order: NewQuestion, language: ReadsIn, state: Consultation = held) -> ConsultationView:
        """Returns at once. The answer is there when `status` is no longer `working`."""
        return await shown(
            language, await service.ask(state.owner, state.id, question(order.text, order.mode, order.date))
        )

    @routes.post("/{id}/stop")
    async def stop_answer(language: ReadsIn, state: Consultation = held) -> ConsultationView:
        return await shown(language, await service.stop(state.owner, state.id))

    @routes.post("/{id}/resume")
    async def resume_answer(language: ReadsIn, state: Consultation = held) -> ConsultationView:
        return await shown(language, await service.resume(state.owner, state.id))

    @routes.post("/{id}/fork")
    async def fork_consultation(
        order: EditedQuestion, language: ReadsIn, state: Consultation = held
    ) -> ConsultationView:
        return await shown(
            language,
            await service.fork(state.owner, state.id, order.keep, question(order.text, order.mode, order.date)),
        )

    @routes.post("/{id}/case")
    def make_case(language: ReadsIn, state: Consultation = held) -> OwnCase:
        """Drafts a case of the user's own from its facts and files."""
        return draft_case(service.resources, casework, state).read_in(language)

    @routes.get("/{id}/events", response_class=EventSourceResponse)
    async def follow_consultation(state: Consultation = held) -> EventSourceResponse:
        """`state` whenever it changes, and `gone` when it is deleted."""
        return EventSourceResponse(_changes(service, state.id))

    @routes.get("/{id}/exchanges/{exchange}/calls/{index}")
    def read_call(exchange: int, index: int, state: Consultation = held) -> views.CallDetail:
        calls = state.exchanges[exchange].calls if 0 <= exchange < len(state.exchanges) else ()
        if not 0 <= index < len(calls):
            raise NotFoundError("no-such-call")
        return views.call_detail(index, calls[index])

    @routes.get("/{id}/export", response_class=Response)
    def export_consultation(language: ReadsIn, format: exporting.Format = "md", state: Consultation = held) -> Response:
        export = exporting.exported(state, format, language)
        return download(export.name, export.data, export.media_type)

    @routes.post("/{id}/files")
    async def attach_file(file: UploadFile, state: Consultation = held) -> Added:
        return await service.upload(state.owner, state.id, file.filename or "", await file.read(LARGEST_FILE + 1))

    @routes.get("/{id}/files/{file}", response_class=Response)
    def download_file(file: str, area: Area = "results", state: Consultation = held) -> Response:
        folder = service.resources.folder(state)
        return download(folder.file(file, area).name.rpartition("/")[2], folder.content(file, area))

    @routes.delete("/{id}/files/{file}", status_code=204)
    def remove_file(file: str, area: Area = "uploads", state: Consultation = held) -> None:
        """What an answer or a tool call quoted of it stays, until the consultation is deleted."""
        service.resources.folder(state).erase_file(file, area)

    @routes.get("/{id}/memories")
    def read_memories(
        about: Annotated[str, Query(max_length=500)] = "", state: Consultation = held
    ) -> list[Remembered]:
        """What the user has said or, with `about`, what recall finds for it."""
        return service.resources.recollections(state).about(about)

    @routes.put("/{id}/memories/{memory}", status_code=204)
    async def correct_memory(memory: str, order: MemoryText, state: Consultation = held) -> None:
        await service.amend_memory(state.owner, state.id, memory, order.text)

    @routes.delete("/{id}/memories/{memory}", status_code=204)
    async def forget_memory(memory: str, state: Consultation = held) -> None:
        """It is never recalled again. The question that held it stays in the conversation."""
        await service.amend_memory(state.owner, state.id, memory, None)

    return routes
