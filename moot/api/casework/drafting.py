"""Routes for drafting a case, by the form or by a model."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from moot.api.identity import Owner
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.casework.form import Form, Name, Suggestions
from moot.casework.jobs import Drafting
from moot.casework.own_cases import OwnCase
from moot.casework.roles import Role

Matter = Annotated[int, Field(ge=1, le=1000)]


class DraftOrder(BaseModel):
    side: Role | None = None
    template: Name | None = None
    """A hint as to the procedure and the cause of action."""
    matter: Matter = 1


def add(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.get("/own-cases/{id}/suggestions")
    def suggest_form(
        owner: Owner,
        id: str,
        language: ReadsIn,
        template: str | None = None,
        side: Role | None = None,
        matter: Annotated[int, Query(ge=1, le=1000)] = 1,
    ) -> Suggestions:
        """The form, filled in from the papers. Ask again when the template or the side is changed."""
        return casework.forms.suggestions(owner, id, template, side, matter, language)

    @routes.get("/own-cases/{id}/form")
    def get_form(owner: Owner, id: str) -> Form | None:
        """The form as it was last sent."""
        return casework.forms.last(owner, id)

    @routes.put("/own-cases/{id}/form")
    def fill_form(owner: Owner, id: str, form: Form, language: ReadsIn) -> OwnCase:
        """Drafts the case from the form, in place of any earlier draft."""
        return casework.forms.fill(owner, id, form).read_in(language)

    @routes.post("/own-cases/{id}/drafting", status_code=202)
    async def start_drafting(owner: Owner, id: str, order: DraftOrder, language: ReadsIn) -> Drafting:
        """Has a model draft the case, in place of any earlier draft. Poll `GET` until it is no longer running."""
        return await casework.drafts.start(owner, id, order.side, order.template, order.matter, language)

    @routes.get("/own-cases/{id}/drafting")
    def get_drafting(owner: Owner, id: str) -> Drafting:
        return casework.drafts.status(owner, id)

    @routes.delete("/own-cases/{id}/drafting", status_code=204)
    def stop_drafting(owner: Owner, id: str) -> None:
        casework.drafts.stop(owner, id)
