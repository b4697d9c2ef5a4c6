"""Saving what the editor sends, and showing the side that it hides."""

import asyncio
from typing import Any

from court_engine.case.model import Case
from court_engine.case.writing import case_data
from court_engine.hearing.decide import check_setup
from court_engine.hearing.events import Setup
from moot.case_library import Playable
from moot.casework import editor
from moot.casework.own_cases import OwnCases
from moot.hearings.court import Court
from moot_base.errors import WrongMomentError


class Editing:
    def __init__(self, cases: OwnCases, court: Court) -> None:
        self._cases, self._court = cases, court

    def check(self, owner: str, name: str, edited: dict[str, Any]) -> list[editor.Located]:
        return editor.problems_in(
            self._cases.library, editor.made_whole(edited, self._cases.playable(owner, name).case)
        )

    def save(self, owner: str, name: str, edited: dict[str, Any], revision: str | None) -> editor.Editable:
        """Raises `FileProblems`, having changed nothing."""
        with self._cases.folder(owner, name).locked():
            stored = self._cases.playable(owner, name).case
            if revision not in (None, editor.revision_of(stored)):
                raise WrongMomentError("stale-revision")
            return editor.editable(self._cases.save(owner, editor.made_whole(edited, stored)))

    async def lift_curtain(self, owner: str, name: str) -> Case:
        def lift() -> Case:
            with self._cases.folder(owner, name).locked():
                case = self._cases.playable(owner, name).case
                return (
                    self._cases.save(owner, case_data(case) | {"informed": True}) if editor.hidden_side(case) else case
                )

        case = await asyncio.to_thread(lift)
        if case.informed:
            await asyncio.to_thread(self._court.curtain.lift, owner, name, "editor")
        return case

    async def take_side(self, owner: str, playable: Playable, setup: Setup) -> Playable:
        """The case for a new hearing. To play the side that the editor hides is to read its brief."""
        if editor.hidden_side(playable.case) not in setup.sides:
            return playable
        check_setup(playable.case, playable.procedure, setup)
        return Playable(await self.lift_curtain(owner, playable.case.id), playable.procedure)
