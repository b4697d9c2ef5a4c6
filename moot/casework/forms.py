"""Keeps a case's draft as it is checked, and the case in step with it."""

import hashlib
from datetime import date

from pydantic import BaseModel

from court_engine.case.model import Case
from court_engine.case.personal import for_side, usual_side
from court_engine.case.removal import Copying, without_papers
from court_engine.case.writing import case_data
from court_engine.procedure.loading import shipped, shipped_ids
from moot.casework.building import case_from, origin_of
from moot.casework.draft import CaseDraft, Evidence, free_id
from moot.casework.editor import revision_of
from moot.casework.own_cases import DRAFT, FORM, OwnCase, OwnCases
from moot.casework.packet import Packet
from moot.casework.papers.cast import Cast
from moot.casework.remarks import lacking, obstacles
from moot.casework.reopening import draft_of, without_paper
from moot.casework.suggesting import DraftOrder, Suggestions, offer_private, side_named, suggest
from moot.pool import apart_from_thread
from moot.storage.job_store import JobStore
from moot_base.datafile import FileProblems
from moot_base.errors import Refusal, WrongMomentError
from moot_base.messages import Message
from projections.readable import Readable


class Standing(Readable):
    revision: str
    problems: list[Message]
    """Why the draft is not yet the case that would be heard. It is kept all the same."""
    lacks: list[Message]


class OpenDraft(CaseDraft):
    standing: Standing


class SavedDraft(OwnCase):
    standing: Standing


class _Note(BaseModel):
    draft: CaseDraft
    case: str | None
    """The revision of the stored case when this was written. Another means that the editor has changed it since."""
    problems: list[Message] = []


def job_of(owner: str, name: str) -> str:
    return f"draft-{hashlib.sha256(f'{owner}/{name}'.encode()).hexdigest()[:24]}"


class Forms:
    def __init__(self, cases: OwnCases, jobs: JobStore) -> None:
        self._cases, self._jobs = cases, jobs

    def cancel(self, owner: str, name: str) -> None:
        """Ends any reading of the papers that is under way, and forgets the last."""
        self._jobs.erase(scope=job_of(owner, name))

    def suggestions(self, owner: str, name: str, order: DraftOrder) -> Suggestions:
        return apart_from_thread(suggest, self._cases.packet(owner, name), self.continuing(owner, name, order))

    def continuing(self, owner: str, name: str, order: DraftOrder) -> DraftOrder:
        """A new draft keeps the user's side, or their private papers would change sides."""
        note = None if order.side else self._current(owner, name)
        first = note and Cast(note.draft.parties).is_first(note.draft.side)
        return order.model_copy(update={"side": "first" if first else "second"}) if note else order

    def last(self, owner: str, name: str) -> OpenDraft | None:
        if (note := self._current(owner, name)) is None:
            return None
        standing = _standing(note)
        offer_private(note.draft, self._cases.packet(owner, name))
        return OpenDraft(**dict(note.draft) | {"revision": standing.revision, "standing": standing})

    def fill(self, owner: str, name: str, draft: CaseDraft) -> SavedDraft:
        """With a `revision` it changes that draft, and with none it takes the place of any earlier one."""
        folder = self._cases.folder(owner, name)
        with folder.locked():
            note = self._current(owner, name)
            if draft.revision and (note is None or draft.revision != _standing(note).revision):
                raise WrongMomentError("stale-revision")
            standing = self.keep(owner, name, draft, afresh=not draft.revision)
            self.cancel(owner, name)
        saved = SavedDraft(**dict(own := self._cases.get(owner, name)), standing=standing)
        saved._missing_in = own._missing_in
        return saved

    def keep(self, owner: str, name: str, draft: CaseDraft, *, afresh: bool) -> Standing:
        """The caller holds the folder's lock."""
        found, packet = self._cases.library.own(owner).get(name), self._cases.packet(owner, name)
        if draft.procedure not in (*shipped_ids(), found and found.case.procedure):
            raise Refusal("no-such-procedure")
        draft = _settled(draft, packet)
        last = found.case if found else None
        stored = None if afresh or last is None else _for_side(last, draft)
        if not (problems := obstacles(draft)):
            procedure = (
                found.procedure if found and found.case.procedure == draft.procedure else shipped(draft.procedure)
            )
            data = case_from(draft, packet, procedure, name, date.today(), stored)
            try:
                last = self._cases.save(owner, data | ({"informed": True} if last and last.informed else {}))
            except FileProblems as error:
                problems = [each.message for each in error.problems]
        return self._write(owner, name, _Note(draft=draft, case=last and revision_of(last), problems=problems))

    def take_out(self, owner: str, name: str, paper: str) -> None:
        """Removes what came from a paper, from the case and from its draft. The caller holds the folder's lock."""
        folder, found = self._cases.folder(owner, name), self._cases.library.own(owner).get(name)
        note = self._current(owner, name) if folder.note(DRAFT) else None
        texts = {each.id: "\n".join(map("\n".join, each.pages)) for each in folder.texts()}
        copied = Copying([texts.pop(paper)], list(texts.values()))
        draft = without_paper(note.draft, paper, copied) if note else None
        self.cancel(owner, name)
        folder.erase_note(FORM)
        case = without_papers(found.case, {paper})[0] if found else None
        if found and case:
            draft = draft_of(case, draft) if draft and note and not note.problems else draft
            data = case_data(case)
            if draft and case.origin:
                data["origin"] |= {key: x for key, x in origin_of(draft, found.procedure).items() if "missing" in key}
            case = self._cases.save(owner, data)
        if draft and note:
            self._write(
                owner,
                name,
                _Note(draft=draft, case=case and revision_of(case), problems=note.problems or obstacles(draft)),
            )

    def _write(self, owner: str, name: str, note: _Note) -> Standing:
        self._cases.folder(owner, name).write_note(DRAFT, note.model_dump_json(round_trip=True))
        return _standing(note)

    def _current(self, owner: str, name: str) -> _Note | None:
        written, found = self._cases.folder(owner, name).note(DRAFT), self._cases.library.own(owner).get(name)
        note = _Note.model_validate_json(written) if written else None
        if found and (note is None or note.case != revision_of(found.case)):
            return _Note(draft=draft_of(found.case, note.draft if note else None), case=revision_of(found.case))
        return note


def _standing(note: _Note) -> Standing:
    revision = hashlib.sha256(note.model_dump_json(round_trip=True).encode()).hexdigest()[:16]
    return Standing(revision=revision, problems=note.problems, lacks=list(lacking(note.draft)))


def _settled(sent: CaseDraft, packet: Packet) -> CaseDraft:
    """With an id for each item. Leave to use a private paper is for the side that holds it, and for no other."""
    draft = CaseDraft.model_validate(sent.model_dump(include=set(CaseDraft.model_fields)) | {"revision": None})
    for stem, items in (
        ("party", draft.parties),
        ("claim", draft.claims),
        ("exhibit", draft.exhibits),
        ("witness", draft.witnesses),
    ):
        for item in (x for x in items if not x.id):
            item.id = free_id(stem, items)
    draft.side = side_named(draft, draft.side) if draft.parties else ""
    evidence: list[Evidence] = [*draft.exhibits, *draft.witnesses]
    for each in evidence:
        mark = packet.visibility(each.source)
        each.include = each.include and mark in ("public", "mine" if each.party == draft.side else "theirs")
    return draft


def _for_side(stored: Case, draft: CaseDraft) -> Case:
    """If the user changes sides, their own papers do not pass to their opponent, and they learn the other brief."""
    if draft.side == usual_side(stored) or draft.side not in stored.party:
        return stored
    turned = for_side(stored, draft.side)
    lost = {*stored.exhibit, *stored.witness} - {*turned.exhibit, *turned.witness}
    evidence: list[Evidence] = [*draft.exhibits, *draft.witnesses]
    for each in (x for x in evidence if x.id in lost and x.party != draft.side):
        each.include = False
    learns = bool(turned.party[draft.side].brief or any(each.party == draft.side for each in turned.arguments))
    return turned.model_copy(update={"informed": turned.informed or learns})
