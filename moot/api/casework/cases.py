"""Routes for listing, beginning, importing, offering and erasing a case."""

from fastapi import APIRouter, UploadFile

from court_engine.case.dossier import Dossier
from moot.api.casework.refusals import HELD, INVALID
from moot.api.identity import Asking, Owner
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.casework.draft import Line
from moot.casework.holders import Holders
from moot.casework.own_cases import OwnCase
from moot.casework.templates import TemplateEntry, template_entry, templates
from moot.casework.uploads import Hearings
from moot_base.datafile import MAX_CHARACTERS
from moot_base.documented import Documented
from moot_base.errors import Refusal
from moot_base.text.decoding import UndecodableError, decode
from projections.catalogue import CaseEntry, case_entry


class NewCase(Documented):
    copy_of: Line | None = None
    """The id of a case to start from."""


def add(routes: APIRouter, services: Services) -> None:
    casework = services.casework

    @routes.get("/templates")
    def list_templates(language: ReadsIn) -> list[TemplateEntry]:
        return [template_entry(each, language) for each in templates().values()]

    @routes.get("/own-cases")
    def list_own_cases(owner: Owner, language: ReadsIn) -> list[OwnCase]:
        return [each.read_in(language) for each in casework.cases.all(owner)]

    @routes.get("/copyable-cases")
    def list_copyable_cases(owner: Owner, visitor: Asking, language: ReadsIn) -> list[CaseEntry]:
        """Those that `copy_of` may name."""
        found = casework.cases.copyable(owner, shipped=visitor.admin).values()
        return [case_entry(Dossier.of(each.case, each.procedure), language) for each in found]

    @routes.post("/own-cases")
    def begin_case(owner: Owner, visitor: Asking, language: ReadsIn, order: NewCase | None = None) -> OwnCase:
        return casework.cases.begin(owner, order.copy_of if order else None, may_copy_shipped=visitor.admin).read_in(
            language
        )

    @routes.post("/own-cases/import", responses=INVALID)
    def import_case(owner: Owner, file: UploadFile, language: ReadsIn) -> OwnCase:
        """A case file in YAML or JSON. Each problem comes with its line."""
        try:
            return casework.cases.take_in(owner, "case", decode(file.file.read(4 * MAX_CHARACTERS + 4))).read_in(
                language
            )
        except UndecodableError as error:
            raise Refusal(error.message) from None

    @routes.get("/own-cases/{id}")
    def get_own_case(owner: Owner, id: str, language: ReadsIn) -> OwnCase:
        return casework.cases.get(owner, id).read_in(language)

    @routes.put("/own-cases/{id}/offer")
    def offer_case(owner: Owner, id: str, language: ReadsIn) -> OwnCase:
        """Lets everyone on the server play it, as it is edited, without your private papers and notes."""
        return casework.cases.offer(owner, id, offered=True).read_in(language)

    @routes.delete("/own-cases/{id}/offer")
    def withdraw_case(owner: Owner, id: str, language: ReadsIn) -> OwnCase:
        """Others' hearings that have begun keep their copy."""
        return casework.cases.offer(owner, id, offered=False).read_in(language)

    @routes.get("/own-cases/{id}/holders")
    def case_holders(owner: Owner, id: str, file: str | None = None) -> Holders:
        """What holds a copy of the case or, given `file`, of that file."""
        return casework.uploads.holders.of(owner, id, file)

    @routes.delete("/own-cases/{id}", status_code=204, responses=HELD)
    async def delete_own_case(owner: Owner, id: str, hearings: Hearings | None = None) -> None:
        """Erases the case and its papers. If anything holds a copy, `hearings` must be given."""
        await casework.uploads.erase(owner, id, None, hearings)
