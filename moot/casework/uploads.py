"""A case's papers: adding, marking and erasing them, with whatever holds a copy."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from moot.casework.forms import Forms
from moot.casework.holders import Holders, HolderSearch
from moot.casework.own_cases import ID, OwnCase, OwnCases
from moot.hearings.court import Court
from moot_base.errors import WrongMomentError
from moot_base.messages import message
from projections.readable import Readable
from tools_gateway.workspace import Added, Visibility

Hearings = Literal["erase", "keep"]
_PROGRESS = "pages-read"
"""A note in the case's folder, so that whichever server is asked can tell."""


class PagesRead(Readable):
    name: str
    done: int
    total: int


class HeldError(WrongMomentError):
    """Something else holds a copy of what is to be erased, and the user has not said what becomes of it."""

    def __init__(self, code: str, holders: Holders) -> None:
        super().__init__(code)
        self.holders = holders


class Uploads:
    def __init__(self, cases: OwnCases, forms: Forms, court: Court, holders: HolderSearch) -> None:
        self._cases, self._forms, self._court, self.holders = cases, forms, court, holders

    def add(self, owner: str, name: str, files: Sequence[tuple[str, bytes]], visibility: Visibility) -> Added:
        folder, added = self._cases.folder(owner, name), Added()
        folder.write_note(ID, name)

        def progress(file: str, done: int, total: int) -> None:
            folder.write_note(_PROGRESS, PagesRead(name=file, done=done, total=total).model_dump_json())

        try:
            for each in (folder.upload(file, data, visibility, progress) for file, data in files):
                added.files += each.files
                added.refused += each.refused
        finally:
            folder.erase_note(_PROGRESS)
        with folder.locked():
            if folder.note(ID) is None:
                folder.erase()
            self._cases.attach(owner, name)
        return added

    def progress(self, owner: str, name: str) -> PagesRead | None:
        note = self._cases.folder(owner, name).note(_PROGRESS)
        return PagesRead.model_validate_json(note) if note else None

    def mark(self, owner: str, name: str, file: str, visibility: Visibility, *, discard: bool) -> OwnCase:
        folder = self._cases.folder(owner, name)
        with folder.locked():
            if visibility not in (folder.file(file).visibility, "public"):
                if not discard and (removes := self.holders.of(owner, name, file).removes):
                    raise HeldError(
                        message("held"),
                        Holders(removes=removes),
                    )
                self._forms.take_out(owner, name, file)
            folder.mark(file, visibility)
            self._cases.attach(owner, name)
        return self._cases.get(owner, name)

    async def erase(self, owner: str, name: str, file: str | None, hearings: Hearings | None) -> None:
        """Erases the case, or one of its files with what came from it."""
        holders = await asyncio.to_thread(self.holders.of, owner, name, file)
        if hearings is None and holders.any:
            raise HeldError("copy-held", holders)
        for hearing in holders.hearings if hearings == "erase" else ():
            await self._court.erase(hearing.id)
        await asyncio.to_thread(self._erase, owner, name, file)

    def _erase(self, owner: str, name: str, file: str | None) -> None:
        folder = self._cases.folder(owner, name)
        with folder.locked():
            if file is None:
                self._forms.cancel(owner, name)
                self._cases.library.erase(owner, name)
                return folder.erase()
            self._forms.take_out(owner, name, file)
            return folder.erase_file(file)
