"""Routes for drafting a case, by rule or by a model."""

from typing import Annotated

from fastapi import APIRouter, Query

from moot.api.identity import Owner
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.casework.draft import CaseDraft
from moot.casework.forms import OpenDraft, SavedDraft
from moot.casework.jobs import Drafting, DraftingOrder
from moot.casework.suggesting import DraftOrder, Suggestions


def add(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.get("/own-cases/{id}/suggestions")
    def suggest_form(owner: Owner, id: str, order: Annotated[DraftOrder, Query()]) -> Suggestions:
        """A draft that is read from the papers by rule. Nothing is saved."""
        return casework.forms.suggestions(owner, id, order)

    @routes.get("/own-cases/{id}/form")
    def get_form(owner: Owner, id: str) -> OpenDraft | None:
        """The draft as it stands, with any change that the editor has made."""
        return casework.forms.last(owner, id)

    @routes.put("/own-cases/{id}/form")
    def fill_form(owner: Owner, id: str, form: CaseDraft, language: ReadsIn) -> SavedDraft:
        """Keeps the draft, finished or not, and makes the case of it. 409 if its `revision` is stale."""
        return casework.forms.fill(owner, id, form).read_in(language)

    @routes.post("/own-cases/{id}/drafting", status_code=202)
    async def start_drafting(owner: Owner, id: str, order: DraftingOrder, language: ReadsIn) -> Drafting:
        """Reads the papers, in place of any earlier draft. Poll `GET` until it is no longer running."""
        return await casework.drafts.start(owner, id, order, language)

    @routes.get("/own-cases/{id}/drafting")
    def get_drafting(owner: Owner, id: str) -> Drafting:
        return casework.drafts.status(owner, id)

    @routes.delete("/own-cases/{id}/drafting", status_code=204)
    async def stop_drafting(owner: Owner, id: str) -> None:
        await casework.drafts.stop(owner, id)
