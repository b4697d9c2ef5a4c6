"""Routes for the editor, and for its checks."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from court_engine.case.personal import for_others
from court_engine.case.writing import case_data, case_yaml
from moot.api.casework.refusals import INVALID
from moot.api.downloads import download
from moot.api.identity import Owner
from moot.bootstrap import Services
from moot.casework.checks import AuthorityCheck, CaseBalance, balance_of, check_authorities
from moot.casework.draft import Key
from moot.casework.editor import Editable, Located, editable
from moot_base.documented import Documented


class CaseEdit(Documented):
    case: dict[str, Any]
    """As `GET` gives it, valid or not."""
    revision: Key | None = None
    """As `GET` gave it. With it, the edit is refused if the case has been saved since."""


def add(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.get("/own-cases/{id}/case")
    def load_case(owner: Owner, id: str) -> Editable:
        return editable(casework.cases.playable(owner, id).case)

    @routes.put("/own-cases/{id}/case", responses=INVALID)
    def save_case(owner: Owner, id: str, edit: CaseEdit) -> Editable:
        """Saves only a valid case. No hearing that has begun is changed."""
        return casework.editing.save(owner, id, edit.case, edit.revision)

    @routes.post("/own-cases/{id}/check")
    def check_case(owner: Owner, id: str, edit: CaseEdit) -> list[Located]:
        """Every problem in an edited case. Nothing is saved."""
        return casework.editing.check(owner, id, edit.case)

    @routes.post("/own-cases/{id}/curtain")
    async def show_other_side(owner: Owner, id: str) -> Editable:
        """Shows the other side's brief, so all later play on this case is labelled informed."""
        return editable(await casework.editing.lift_curtain(owner, id))

    @routes.post("/own-cases/{id}/balance")
    async def check_balance(owner: Owner, id: str, games: Annotated[int, Query(ge=2, le=100)] = 30) -> CaseBalance:
        """Plays the saved case many times with the rules brain. It takes some seconds."""
        playable = await asyncio.to_thread(casework.cases.playable, owner, id)
        return await balance_of(playable, games, services.reading.meaning(playable.procedure.language, background=True))

    @routes.get("/own-cases/{id}/authorities")
    async def verify_authorities(owner: Owner, id: str) -> list[AuthorityCheck]:
        """The saved case's authorities, in order, checked against the law."""
        case = (await asyncio.to_thread(casework.cases.playable, owner, id)).case
        cited = [each.citation for each in case.authorities]
        return await check_authorities(services.gateway, cited, (case.hearing_date, case.event_date))

    @routes.post(
        "/own-cases/{id}/export", response_class=Response, responses={200: {"content": {"application/yaml": {}}}}
    )
    async def export_case(owner: Owner, id: str, private: bool = False) -> Response:
        """The case file. It holds both briefs, so later play on this case is labelled informed.

        Your private papers and notes are left out unless `private` is set.
        """
        case = await casework.editing.lift_curtain(owner, id)
        text = await asyncio.to_thread(lambda: case_yaml(case_data(case if private else for_others(case))))
        return download(f"{id}.yaml", text.encode(), "application/yaml")
