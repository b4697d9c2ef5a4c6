"""An owner's cases: beginning, importing, offering and storing one, and keeping its documents in step."""

import secrets
from datetime import date
from typing import Any, Literal, Self

from pydantic import PrivateAttr

from court_engine.case.model import Attachment, Case
from court_engine.case.personal import usual_side
from court_engine.case.writing import case_data, case_yaml
from court_engine.procedure.model import Language
from moot.case_library import CaseLibrary, Playable, shipped_cases
from moot.casework.packet import Brought, Packet
from moot.casework.papers.filing import looks_public
from moot.hearings.listing import Listing
from moot.hearings.papers import paged_text
from moot_base.datafile import MAX_CHARACTERS
from moot_base.errors import NotFoundError, Refusal, WrongMomentError
from moot_base.messages import message
from projections.readable import Readable
from tools_gateway.workspace import Folder, StoredFile, Visibility, Workspace

DRAFT, FORM, ID, MADE_FROM, FACTS = "draft", "form", "id", "made-from", "facts"
"""The notes in a case's folder. `form` is the first release's, and is only ever erased. The last two name the case or
consultation that it began from, and `facts_file`."""


class CaseFile(StoredFile, Readable):
    looks_public: bool
    """It has a court's caption or a filed title. It stays private until the user marks it."""
    drafted_from: bool
    """The case was drafted from it, so erasing it or making it more private takes out what came from it."""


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
    facts_file: str | None
    """The paper that holds the facts stated in the consultation from which it was made."""
    _missing_in: dict[str, tuple[str, ...]] = PrivateAttr(default_factory=dict)

    def read_in(self, language: Language | None) -> Self:
        wordings = self._missing_in.get(language) if language else None
        return self.model_copy(update={"missing": list(wordings)}) if wordings else self


class OwnCases:
    def __init__(self, workspace: Workspace, library: CaseLibrary, hearings: Listing) -> None:
        self._workspace, self.library, self._hearings = workspace, library, hearings

    def all(self, owner: str) -> list[OwnCase]:
        cases = self.library.own(owner)
        begun = filter(None, (folder.note(ID) for folder in self._workspace.folders(owner, "case")))
        names = sorted({*begun, *cases}, reverse=True)
        return [
            self._shown(owner, name, self._workspace.folder(owner, "case", name), cases.get(name)) for name in names
        ]

    def get(self, owner: str, name: str) -> OwnCase:
        return self._shown(owner, name, self.folder(owner, name), self.library.own(owner).get(name))

    def offer(self, owner: str, name: str, *, offered: bool) -> OwnCase:
        self.playable(owner, name)
        if not offered:
            self.library.offers.withdraw(owner, name)
        elif name in shipped_cases() or not self.library.offers.make(owner, name):
            raise Refusal("id-taken")
        return self.get(owner, name)

    def copyable(self, owner: str, *, shipped: bool) -> dict[str, Playable]:
        """A copy shows both briefs, so nobody may copy a case that another author offers."""
        return (shipped_cases() if shipped else {}) | self.library.own(owner)

    def begin(self, owner: str, copy_of: str | None = None, *, may_copy_shipped: bool = True) -> OwnCase:
        copied = self.library.get(copy_of, owner).case if copy_of else None
        if copied and copied.id not in self.copyable(owner, shipped=may_copy_shipped):
            raise Refusal("authors-alone")
        name = _new_id()
        if copied:
            self.save(owner, case_data(copied) | {"id": name})
            self._workspace.folder(owner, "case", name).write_note(MADE_FROM, copied.id)
        self._workspace.folder(owner, "case", name).write_note(ID, name)
        return self.get(owner, name)

    def take_in(self, owner: str, file: str, text: str) -> OwnCase:
        """Imports a case file. It keeps its id unless that is taken, so that nothing is overwritten."""
        case = self.library.parse(file, text).case
        taken = case.id in self.library.all(owner) or self._workspace.folder(owner, "case", case.id).note(ID)
        name = _new_id() if taken or self._hearings.of_case(owner, case.id) else case.id
        self.save(owner, case_data(case) | {"id": name})
        return self.get(owner, name)

    def folder(self, owner: str, name: str) -> Folder:
        folder = self._workspace.folder(owner, "case", name)
        if folder.note(ID) != name and name not in self.library.own(owner):
            raise NotFoundError("no-such-own-case")
        return folder

    def playable(self, owner: str, name: str) -> Playable:
        self.folder(owner, name)
        if (found := self.library.own(owner).get(name)) is None:
            raise WrongMomentError("not-drafted")
        return found

    def packet(self, owner: str, name: str) -> Packet:
        folder = self.folder(owner, name)
        return Packet(tuple(Brought(folder.text(file.id), file.visibility) for file in folder.files()))

    def attach(self, owner: str, name: str) -> None:
        """Brings the case's documents into line with the uploads and their marks."""
        if (found := self.library.own(owner).get(name)) is None:
            return
        case = found.case
        held = {each.id: each for each in case.documents}
        for paper in self.packet(owner, name).papers:
            fresh = paper.attachment(usual_side(case), case.party)
            held[fresh.id] = held.get(fresh.id, fresh).model_copy(
                update=fresh.model_dump(include={"seen_by", "personal"})
            )
        if tuple(held.values()) != case.documents:
            self.save(owner, case_data(case.model_copy(update={"documents": tuple(held.values())})))

    def save(self, owner: str, data: dict[str, Any]) -> Case:
        if len(text := case_yaml(data)) > MAX_CHARACTERS:
            too_long = message("case-too-long", most=f"{MAX_CHARACTERS:,}")
            raise Refusal(too_long)
        return self.library.save(owner, text).case

    def _list_its_papers(self, owner: str, name: str, folder: Folder) -> None:
        """A copied or imported case carries the text of its papers. Each becomes an upload, to be marked or erased."""
        with folder.locked():
            case = found.case if (found := self.library.own(owner).get(name)) else None
            for paper, mark in _unlisted(case, folder):
                folder.adopt(paged_text(paper), mark)

    def _shown(self, owner: str, name: str, folder: Folder, found: Playable | None) -> OwnCase:
        if found and _unlisted(found.case, folder):
            self._list_its_papers(owner, name, folder)
        origin, used = found.case.origin if found else None, drafted_from(found)
        shown = OwnCase(
            id=name,
            facts_file=folder.note(FACTS),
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
        shown._missing_in = origin.missing_in if origin else {}
        return shown


def _unlisted(case: Case | None, folder: Folder) -> list[tuple[Attachment, Visibility]]:
    """A paper that an author wrote for one party is part of the case, and no upload."""
    if case is None or not case.documents:
        return []
    listed = {file.id for file in folder.files()}
    return [
        (each, "public" if not each.personal else "mine" if usual_side(case) in each.seen_by else "theirs")
        for each in case.documents
        if each.id not in listed and (each.personal or set(each.seen_by) >= case.party.keys())
    ]


def _new_id() -> str:
    return f"case-{date.today():%Y%m%d}-{secrets.token_hex(4)}"


def drafted_from(found: Playable | None) -> tuple[str, ...]:
    return found.case.origin.papers if found and found.case.origin else ()
