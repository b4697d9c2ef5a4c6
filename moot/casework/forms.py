"""Drafting a stored case by the guided form."""

from datetime import date

from court_engine.procedure.model import Language
from moot.casework.form import Form, Suggestions
from moot.casework.form_case import case_from
from moot.casework.own_cases import FORM, JOB, OwnCase, OwnCases
from moot.casework.reading.suggestions import suggest
from moot.casework.roles import Role


class Forms:
    def __init__(self, cases: OwnCases) -> None:
        self._cases = cases

    def suggestions(
        self,
        owner: str,
        name: str,
        template: str | None,
        side: Role | None,
        matter: int,
        language: Language | None = None,
    ) -> Suggestions:
        side = side or self._cases.drafted_for(owner, name)
        return suggest(self._cases.packet(owner, name), template, side, matter, language)

    def last(self, owner: str, name: str) -> Form | None:
        saved = self._cases.folder(owner, name).note(FORM)
        form = Form.model_validate_json(saved) if saved else None
        # A model may since have drafted the case for the other side.
        return form and form.model_copy(update={"side": self._cases.drafted_for(owner, name) or form.side})

    def fill(self, owner: str, name: str, form: Form) -> OwnCase:
        folder = self._cases.folder(owner, name)
        with folder.locked():
            self._cases.keep(owner, case_from(form, self._cases.packet(owner, name), name, date.today()))
            folder.write_note(FORM, form.model_dump_json())
            folder.erase_note(JOB)
        return self._cases.get(owner, name)
