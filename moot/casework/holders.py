"""Finds everything that holds a copy of a case or of one of its papers."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Literal

from court_engine.case.model import Case
from court_engine.case.removal import Removed, without_papers
from moot.casework.editor import editable
from moot.casework.own_cases import MADE_FROM, OwnCase, OwnCases
from moot.hearings.court import Court
from moot.hearings.listing import HearingSummary
from projections.readable import Readable


class Copy(Readable):
    kind: Literal["case", "consultation", "hearing"]
    id: str | None
    """None for another user's."""
    title: str
    whose: str | None = None
    """The name of the other user."""
    updated: datetime | None = None


class Holders(Readable):
    hearings: list[HearingSummary] = []
    """The owner's, which can be erased with it."""
    removes: list[Removed] = []
    """What came from the paper, and leaves the case with it."""
    stays: list[Copy] = []
    """The copies that erasing it does not touch."""

    @property
    def any(self) -> bool:
        return bool(self.hearings or self.removes or self.stays)


Consultations = Callable[[str, str, set[str], str | None], list[Copy]]
"""Given an owner, a case, its papers and what it was made from: the consultations that hold any of it."""


class HolderSearch:
    def __init__(
        self, cases: OwnCases, court: Court, name_of: Callable[[str], str], consultations: Consultations
    ) -> None:
        self._cases, self._court, self._name_of, self._consultations = cases, court, name_of, consultations

    def of(self, owner: str, name: str, file: str | None = None) -> Holders:
        cases, folder = self._cases, self._cases.folder(owner, name)
        papers = {folder.file(file).id} if file else {each.id for each in folder.files()}
        found = cases.library.own(owner).get(name)
        hearings = self._court.listing.of_case(owner, name)
        consultations = self._consultations(owner, name, papers, folder.note(MADE_FROM))
        return Holders(
            hearings=[each for each in hearings if file is None or file in _papers_in(self._pinned(each.id))],
            removes=_removed(found.case, papers) if found and file else [],
            stays=[
                *self._copies(owner, name, papers, whole=not file),
                *consultations,
                *self._others(owner, name, file),
            ],
        )

    def _pinned(self, hearing: str) -> Case:
        """As it is stored, which in a hearing of format 1 is with the author's private papers."""
        return self._court.archive.opening(hearing).case

    def _copies(self, owner: str, name: str, papers: set[str], *, whole: bool) -> Iterator[Copy]:
        original = self._cases.folder(owner, name).note(MADE_FROM)
        for each in self._cases.all(owner):
            related = each.id == original or self._cases.folder(owner, each.id).note(MADE_FROM) == name
            if each.id != name and ((whole and related) or papers & {file.id for file in each.files}):
                yield Copy(kind="case", id=each.id, title=title_of(each))

    def _others(self, owner: str, name: str, file: str | None) -> Iterator[Copy]:
        """Other users' hearings of the case, begun while it was offered."""
        for player, hearing in self._court.listing.played_by_others(owner, name):
            opening = self._court.archive.opening(hearing.id)
            if opening.sealed and (file is None or file in _papers_in(opening.case)) and hearing.branches:
                latest = max(hearing.branches, key=lambda each: each.updated)
                whose = self._name_of(player)
                yield Copy(kind="hearing", id=None, title=latest.title, whose=whose, updated=latest.updated)


def title_of(case: OwnCase) -> str:
    return case.title or (case.files[0].name if case.files else case.id)


def _removed(case: Case, papers: set[str]) -> list[Removed]:
    """Each once, and nothing of the other side's preparation while the editor hides it."""
    shown = editable(case).case.model_copy(update={"documents": case.documents})
    return list(dict.fromkeys(without_papers(shown, papers)[1]))


def _papers_in(case: Case) -> set[str]:
    return {*(each.id for each in case.documents), *(case.origin.papers if case.origin else ())}
