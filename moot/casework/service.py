"""Everything that a user can do to a case of their own. The HTTP API is a door to this."""

import asyncio
import secrets
from collections.abc import Sequence
from datetime import date
from typing import Any, Literal

from court_engine.archive import NotFoundError
from court_engine.cases.model import Case
from court_engine.cases.writing import case_data, case_yaml
from court_engine.datafile import MAX_CHARACTERS
from court_engine.decide import check_setup
from court_engine.events import Setup
from court_engine.legality import Refusal
from court_engine.procedures.model import Role
from moot.case_library import CaseLibrary, Playable, shipped_cases
from moot.casework import editor
from moot.casework.builder import attachment, build
from moot.casework.by_form import outline_of
from moot.casework.form import Form, Suggestions
from moot.casework.packet import Brought, Packet
from moot.casework.reading.sections import looks_public
from moot.casework.reading.suggestions import suggest, without_outcome
from moot.hearings.court import Court
from moot.hearings.listing import HearingSummary
from projections.readable import Readable
from tools_gateway.workspace import Added, Folder, StoredFile, Visibility, Workspace

Hearings = Literal["erase", "keep"]
JOB, _FORM, _ID = "drafting", "form", "id"


class CaseFile(StoredFile, Readable):
    looks_public: bool
    """It reads like a paper that was filed or served. It stays private until the user marks it."""
    drafted_from: bool
    """The case was drafted from it, so erasing it or making it more private discards the drafted case."""


class OwnCase(Readable):
    id: str
    title: str | None
    playable: bool
    """It has been drafted or imported, and `POST /api/hearings` takes its id."""
    side: str | None
    """The side for which it was drafted."""
    drafted_by: Literal["form", "model"] | None
    missing: list[str]
    """What the papers lacked, and what was assumed in its place."""
    informed: bool
    offered: bool
    """Everyone on the server may play it."""
    files: list[CaseFile]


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


class Casework:
    def __init__(self, workspace: Workspace, library: CaseLibrary, court: Court) -> None:
        self.workspace, self.library, self._court = workspace, library, court

    def all(self, owner: str) -> list[OwnCase]:
        cases = self.library.own(owner)
        begun = filter(None, (folder.note(_ID) for folder in self.workspace.folders(owner, "case")))
        names = sorted({*begun, *cases}, reverse=True)
        return [self._shown(owner, name, self.workspace.folder(owner, "case", name), cases.get(name)) for name in names]

    def get(self, owner: str, name: str) -> OwnCase:
        return self._shown(owner, name, self.folder(owner, name), self.library.own(owner).get(name))

    def offer(self, owner: str, name: str, *, offered: bool) -> OwnCase:
        self.playable(owner, name)
        if not offered:
            self.library.offers.withdraw(owner, name)
        elif name in shipped_cases() or not self.library.offers.make(owner, name):
            raise Refusal(
                "id_taken", "Everyone already has a case with this id. Start a new case from this one, and offer that."
            )
        return self.get(owner, name)

    def begin(self, owner: str, copy_of: str | None = None, *, may_copy_shipped: bool = True) -> OwnCase:
        copied = self.library.get(copy_of, owner).case if copy_of else None
        if (
            copied
            and copied.id not in self.library.own(owner)
            and not (may_copy_shipped and copied.id in shipped_cases())
        ):
            raise Refusal("authors_alone", "Only its author may open this case in the editor. You can play it.")
        name = _new_id()
        if copied:
            self._save(owner, case_data(copied) | {"id": name})
        self.workspace.folder(owner, "case", name).write_note(_ID, name)
        return self.get(owner, name)

    def take_in(self, owner: str, file: str, text: str) -> OwnCase:
        """Imports a case file. It keeps its id unless that is taken, so that nothing is overwritten."""
        case = self.library.parse(file, text).case
        taken = case.id in self.library.all(owner) or self.workspace.folder(owner, "case", case.id).note(_ID)
        name = _new_id() if taken or self._court.listing.of_case(owner, case.id) else case.id
        self._save(owner, case_data(case) | {"id": name})
        return self.get(owner, name)

    def folder(self, owner: str, name: str) -> Folder:
        folder = self.workspace.folder(owner, "case", name)
        if folder.note(_ID) != name and name not in self.library.own(owner):
            raise NotFoundError("You have no such case. It may have been deleted; see your list of cases.")
        return folder

    def playable(self, owner: str, name: str) -> Playable:
        self.folder(owner, name)
        if (found := self.library.own(owner).get(name)) is None:
            raise Refusal(
                "not_drafted", "This case has not been drafted yet. Fill in the form, or have a model draft it."
            )
        return found

    def packet(self, owner: str, name: str) -> Packet:
        folder = self.folder(owner, name)
        return Packet(tuple(Brought(folder.text(file.id), file.visibility) for file in folder.files()))

    def upload(self, owner: str, name: str, files: Sequence[tuple[str, bytes]], visibility: Visibility) -> Added:
        folder, added = self.folder(owner, name), Added()
        folder.write_note(_ID, name)
        for each in (folder.upload(file, data, visibility) for file, data in files):
            added.files += each.files
            added.refused += each.refused
        with folder.locked():
            if folder.note(_ID) is None:
                folder.erase()
            self._attach(owner, name)
        return added

    def mark(self, owner: str, name: str, file: str, visibility: Visibility, *, discard: bool) -> OwnCase:
        folder = self.folder(owner, name)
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
            self._attach(owner, name)
        return self.get(owner, name)

    def suggestions(self, owner: str, name: str, template: str | None, side: Role | None, matter: int) -> Suggestions:
        return suggest(self.packet(owner, name), template, side, matter)

    def form(self, owner: str, name: str) -> Form | None:
        saved = self.folder(owner, name).note(_FORM)
        return Form.model_validate_json(saved) if saved else None

    def fill(self, owner: str, name: str, form: Form) -> OwnCase:
        folder = self.folder(owner, name)
        with folder.locked():
            packet = self.packet(owner, name)
            outline = outline_of(form)
            self.keep(owner, build(outline, without_outcome(packet, outline.frame), name, "form", date.today()))
            folder.write_note(_FORM, form.model_dump_json())
            folder.erase_note(JOB)
        return self.get(owner, name)

    def keep(self, owner: str, case: Case) -> None:
        """Stores a new draft. Whoever had seen the other side's brief in the last one is still informed."""
        last = self.library.own(owner).get(case.id)
        self._save(owner, case_data(case) | {"informed": bool(last and last.case.informed)})
        self._attach(owner, case.id)

    def check(self, owner: str, name: str, edited: dict[str, Any]) -> list[editor.Located]:
        return editor.problems_in(self.library, editor.made_whole(edited, self.playable(owner, name).case))

    def edit(self, owner: str, name: str, edited: dict[str, Any], revision: str | None) -> editor.Editable:
        """Raises `FileProblems`, having changed nothing."""
        with self.folder(owner, name).locked():
            stored = self.playable(owner, name).case
            if revision not in (None, editor.revision_of(stored)):
                raise Refusal("stale_revision", "This case was changed elsewhere. Copy your edits, and load it again.")
            return editor.editable(self._save(owner, editor.made_whole(edited, stored)))

    async def lift_curtain(self, owner: str, name: str) -> Case:
        def lift() -> Case:
            with self.folder(owner, name).locked():
                case = self.playable(owner, name).case
                return self._save(owner, case_data(case) | {"informed": True}) if editor.hidden_side(case) else case

        case = await asyncio.to_thread(lift)
        for hearing in await asyncio.to_thread(self._court.listing.of_case, owner, name) if case.informed else ():
            await self._court.lift_curtain(hearing.id, "editor")
        return case

    async def take_side(self, owner: str, playable: Playable, setup: Setup) -> Playable:
        """The case for a new hearing. To play the side that the editor hides is to read its brief."""
        if setup.side != editor.hidden_side(playable.case):
            return playable
        check_setup(playable.case, playable.procedure, setup)
        return Playable(await self.lift_curtain(owner, playable.case.id), playable.procedure)

    def holders(self, owner: str, name: str, file: str | None = None) -> Holders:
        folder, hearings = self.folder(owner, name), self._court.listing.of_case(owner, name)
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
        folder = self.folder(owner, name)
        with folder.locked():
            if file is None:
                self.library.erase(owner, name)
                return folder.erase()
            self._forget(owner, name, file)
            if found := self.library.own(owner).get(name):
                kept = tuple(each for each in found.case.documents if each.id != file)
                self._save(owner, case_data(found.case.model_copy(update={"documents": kept})))
            return folder.erase_file(file)

    def _forget(self, owner: str, name: str, file: str) -> None:
        """Drops what may quote or paraphrase a file: a draft in progress, and a case and form drafted from it."""
        folder = self.folder(owner, name)
        folder.erase_note(JOB)
        if self._drafted_from(owner, name, file):
            folder.erase_note(_FORM)
            self.library.erase(owner, name)

    def _drafted_from(self, owner: str, name: str, file: str) -> bool:
        return file in _drafted_from(self.library.own(owner).get(name))

    def _attach(self, owner: str, name: str) -> None:
        """Brings the case's documents into line with the uploads and their marks."""
        if (found := self.library.own(owner).get(name)) is None:
            return
        case = found.case
        mine = case.origin.side if case.origin and case.origin.side in case.sides else next(iter(case.sides))
        held = {each.id: each for each in case.documents}
        for paper in self.packet(owner, name).papers:
            fresh = attachment(paper, mine, case.sides)
            held[fresh.id] = held.get(fresh.id, fresh).model_copy(update={"seen_by": fresh.seen_by})
        if tuple(held.values()) != case.documents:
            self._save(owner, case_data(case.model_copy(update={"documents": tuple(held.values())})))

    def _save(self, owner: str, data: dict[str, Any]) -> Case:
        if len(text := case_yaml(data)) > MAX_CHARACTERS:
            message = f"With its papers the case is longer than {MAX_CHARACTERS:,} characters. Remove some of them."
            raise Refusal("case_too_long", message)
        return self.library.save(owner, text).case

    def _shown(self, owner: str, name: str, folder: Folder, found: Playable | None) -> OwnCase:
        origin, used = found.case.origin if found else None, _drafted_from(found)
        return OwnCase(
            id=name,
            title=found.case.title if found else None,
            playable=found is not None,
            side=origin.side if origin else None,
            drafted_by=origin.by if origin else None,
            missing=list(origin.missing) if origin else [],
            informed=bool(found and found.case.informed),
            offered=self.library.offers.all().get(name) == owner,
            files=[
                CaseFile(**dict(file), looks_public=looks_public(folder.text(file.id)), drafted_from=file.id in used)
                for file in folder.files()
            ],
        )


def _new_id() -> str:
    return f"case-{date.today():%Y%m%d}-{secrets.token_hex(4)}"


def _drafted_from(found: Playable | None) -> tuple[str, ...]:
    return found.case.origin.papers if found and found.case.origin else ()


def _papers_in(case: Case) -> set[str]:
    return {*(each.id for each in case.documents), *(case.origin.papers if case.origin else ())}
