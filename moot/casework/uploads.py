"""A case's papers: adding, marking and erasing them, with whatever holds a copy."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from court_engine.case.model import Case
from court_engine.case.writing import case_data
from moot.casework.own_cases import FORM, ID, JOB, OwnCase, OwnCases, drafted_from
from moot.hearings.court import Court
from moot.hearings.listing import HearingSummary
from projections.readable import Readable
from tools_gateway.workspace import Added, Visibility

Hearings = Literal["erase", "keep"]


class Holders(Readable):
    hearings: list[HearingSummary]
    """Those that hold a copy."""
    discards_case: bool
    """The drafted case holds a copy too, and goes with it."""


class HeldError(Exception):
    """Something else holds a copy of what is to be erased, and the user has not said what becomes of it."""

    def __init__(self, message: str, holders: Holders) -> None:
        super().__init__(message)
        self.holders = holders


class Uploads:
    def __init__(self, cases: OwnCases, court: Court) -> None:
        self._cases, self._court = cases, court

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
                if self._drafted_from(owner, name, file) and not discard:
                    raise HeldError(
                        "The case was drafted from this paper, so those who could see it can still read what it said. "
                        "Confirm with `discard=true` to discard the drafted case, and then draft it again.",
                        Holders(hearings=[], discards_case=True),
                    )
                self._forget(owner, name, file)
            folder.mark(file, visibility)
            self._cases.attach(owner, name)
        return self._cases.get(owner, name)

    def holders(self, owner: str, name: str, file: str | None = None) -> Holders:
        folder, hearings = self._cases.folder(owner, name), self._court.listing.of_case(owner, name)
        if file is None:
            return Holders(hearings=hearings, discards_case=False)
        folder.file(file)
        held = [each for each in hearings if file in _papers_in(self._court.archive.docket(each.id).matter.case)]
        return Holders(hearings=held, discards_case=self._drafted_from(owner, name, file))

    async def erase(self, owner: str, name: str, file: str | None, hearings: Hearings | None) -> None:
        """Erases the case or one of its files, with whatever was drafted from it."""
        holders = await asyncio.to_thread(self.holders, owner, name, file)
        if hearings is None and (holders.hearings or holders.discards_case):
            message = "A drafted case or a hearing holds a copy. Say `hearings=erase` or `hearings=keep` to go on."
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
            self._forget(owner, name, file)
            if found := self._cases.library.own(owner).get(name):
                kept = tuple(each for each in found.case.documents if each.id != file)
                self._cases.save(owner, case_data(found.case.model_copy(update={"documents": kept})))
            return folder.erase_file(file)

    def _forget(self, owner: str, name: str, file: str) -> None:
        """Drops what may quote or paraphrase a file: a draft in progress, and a case and form drafted from it."""
        folder = self._cases.folder(owner, name)
        folder.erase_note(JOB)
        if self._drafted_from(owner, name, file):
            folder.erase_note(FORM)
            self._cases.library.erase(owner, name)

    def _drafted_from(self, owner: str, name: str, file: str) -> bool:
        return file in drafted_from(self._cases.library.own(owner).get(name))


def _papers_in(case: Case) -> set[str]:
    return {*(each.id for each in case.documents), *(case.origin.papers if case.origin else ())}
