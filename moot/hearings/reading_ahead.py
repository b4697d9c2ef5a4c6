"""Sets the local models to work while a person is still choosing or typing. They remember what they have read."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from court_engine.actors.witness import RulesWitness
from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.events import Prepared
from court_engine.hearing.moves import Ask
from court_engine.hearing.state import Hearing, Matter
from court_engine.hearing.turns import Draft
from court_engine.language.meaning import Meaning
from moot.hearings.preparing import prepare_in_background
from moot.models.local.service import ReadingModels
from moot.models.roster import Roster
from projections.playout import apply
from projections.seat_views import witness_view


class ReadingAhead:
    """Nothing is stored in a hearing, so one plays out the same whether or not this has finished."""

    def __init__(self, reading: ReadingModels, roster: Roster) -> None:
        self._reading, self._roster = reading, roster
        self._case: asyncio.Task[Prepared] | None = None
        self._witnesses = ThreadPoolExecutor(1)

    def case(self, matter: Matter) -> None:
        """In place of any other case."""
        if meaning := self._meaning(matter, "reader"):
            self.stop()
            self._case = asyncio.create_task(prepare_in_background(matter, meaning))

    def stop(self) -> None:
        if self._case:
            self._case.cancel()
        self._case = None

    def witness(self, hearing: Hearing) -> None:
        """If a person is about to question one for the first time."""
        due, sitting = hearing.due, hearing.record.sitting
        examines = due and due.is_person and hearing.task and hearing.task.act == "examine"
        first = all(each.prepared for each in sitting.asked if each.witness == sitting.witness)
        if examines and first and (meaning := self._meaning(hearing.matter, "witness")):
            # If it fails, the real question will say why.
            self._witnesses.submit(_answer_any_question, hearing, meaning)

    def _meaning(self, matter: Matter, seat: Literal["reader", "witness"]) -> Meaning | None:
        """None unless the local models read for this seat."""
        meaning = self._reading.meaning(matter.procedure.language, background=True)
        return meaning if meaning.source == "local" and not self._roster.model_for(seat) else None


def _answer_any_question(hearing: Hearing, meaning: Meaning) -> None:
    """The first question is compared with every word and clause of the papers, which later ones find ready."""
    assert hearing.due
    question = next(iter(hearing.matter.dossier.elements.values())).statement
    put = apply(hearing, TakeTurn(hearing.due, Draft(question, (Ask(),), "human")))
    RulesWitness(witness_view(put), meaning).answer()
