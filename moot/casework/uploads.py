"""A case's papers: adding, marking and erasing them, with whatever holds a copy."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from court_engine.case.removal import Copying, copying_from, without_papers
from court_engine.case.writing import case_data
from moot.casework.form import Form, FormExhibit, FormWitness
from moot.casework.holders import Holders, HolderSearch
from moot.casework.own_cases import FORM, ID, JOB, OwnCase, OwnCases
from moot.hearings.court import Court
from moot_base.errors import WrongMomentError
from moot_base.messages import message
from tools_gateway.workspace import Added, Visibility

Hearings = Literal["erase", "keep"]


class HeldError(WrongMomentError):
    """Something else holds a copy of what is to be erased, and the user has not said what becomes of it."""

    def __init__(self, code: str, holders: Holders) -> None:
        super().__init__(code)
        self.holders = holders


class Uploads:
    def __init__(self, cases: OwnCases, court: Court, holders: HolderSearch) -> None:
        self._cases, self._court, self.holders = cases, court, holders

    def add(self, owner: str, name: str, files: Sequence[tuple[str, bytes]], visibility: Visibility) -> Added:
        folder, added = self._cases.folder(owner, name), Added()
        folder.write_note(ID, name)
        for each in (folder.upload(file, data, visibility) for file, data in files):
            added.files += each.files
            added.refused += each.refused
        with folder.locked():
            if folder.note(ID) is None:
                folder.erase()
            self._cases.attach(owner, name)
        return added

    def mark(self, owner: str, name: str, file: str, visibility: Visibility, *, discard: bool) -> OwnCase:
        folder = self._cases.folder(owner, name)
        with folder.locked():
            if visibility not in (folder.file(file).visibility, "public"):
                if not discard and (removes := self.holders.of(owner, name, file).removes):
                    raise HeldError(
                        message("held"),
                        Holders(removes=removes),
                    )
                self._take_out(owner, name, file)
            folder.mark(file, visibility)
            self._cases.attach(owner, name)
        return self._cases.get(owner, name)

    async def erase(self, owner: str, name: str, file: str | None, hearings: Hearings | None) -> None:
        """Erases the case, or one of its files with what came from it."""
        holders = await asyncio.to_thread(self.holders.of, owner, name, file)
        if hearings is None and holders.any:
            message = "Something holds a copy: see `holders`. Say `hearings=erase` or `hearings=keep` to go on."
            raise HeldError(message, holders)
        for hearing in holders.hearings if hearings == "erase" else ():
            await self._court.erase(hearing.id)
        await asyncio.to_thread(self._erase, owner, name, file)

    def _erase(self, owner: str, name: str, file: str | None) -> None:
        folder = self._cases.folder(owner, name)
        with folder.locked():
            if file is None:
                self._cases.library.erase(owner, name)
                return folder.erase()
            self._take_out(owner, name, file)
            return folder.erase_file(file)

    def _take_out(self, owner: str, name: str, file: str) -> None:
        """From the case, from the form as last sent, and from a draft in progress."""
        folder = self._cases.folder(owner, name)
        folder.erase_note(JOB)
        if (found := self._cases.library.own(owner).get(name)) is None:
            return
        if saved := folder.note(FORM):
            form = _form_without(Form.model_validate_json(saved), file, copying_from(found.case, {file}))
            folder.write_note(FORM, form.model_dump_json())
        self._cases.save(owner, case_data(without_papers(found.case, {file})[0]))


def _form_without(form: Form, file: str, copied: Copying) -> Form:
    def stays(entry: FormExhibit | FormWitness, text: str) -> bool:
        return not (entry.source and entry.source.document == file) and not copied(text)

    form.exhibits = [each for each in form.exhibits if stays(each, each.text)]
    form.witnesses = [each for each in form.witnesses if stays(each, each.statement)]
    form.facts, form.notes = copied.cut(form.facts)[0], copied.cut(form.notes)[0]
    for party in (form.first, form.second):
        party.pleading, party.details = copied.cut(party.pleading)[0], copied.cut(party.details)[0]
    for exhibit in form.exhibits:
        exhibit.purpose = copied.cut(exhibit.purpose)[0]
    return form
