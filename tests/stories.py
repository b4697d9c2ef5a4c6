"""Hearings told as short stories, in memory: go to a moment, say something, see what the court does."""

from pathlib import Path

from court_engine.hearing import moves as m
from court_engine.hearing.decide import CutShort, decide
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter, begin
from court_engine.hearing.turns import Draft
from court_engine.language.reader import Reader
from court_engine.language.shared_words import shared_words
from court_engine.proof.balance import balances
from moot.case_library import SCENARIOS, CaseLibrary
from moot.models.local.reading import local_meaning
from moot_base.errors import Refusal
from projections.playout import apply, prepared, step, to_the_end, until_user
from projections.seat_views import counsel_view
from projections.seats import turn_by

CASES = CaseLibrary(Path(__file__).parent / "no-home").all()
CASE_FILES = SCENARIOS / "cases"
MEANINGS = {"words": shared_words, "local": local_meaning}


def changed(case, **fields):
    """A copy with other fields. `model_copy` would keep the indexes that a case has cached."""
    return type(case)(**{name: getattr(case, name) for name in type(case).model_fields} | fields)


class Story:
    def __init__(self, case, side, *, seed=1, auto=False, difficulty="hard", reading="words", **setup):
        found = CASES[case] if isinstance(case, str) else case
        self.meaning = MEANINGS[reading](found.procedure.language)
        matter = Matter(found.case, found.procedure, Setup.arguing(side, difficulty=difficulty, **setup))
        self.hearing = prepared(begin(matter, seed, auto=auto), self.meaning)

    record = property(lambda self: self.hearing.record)
    ledger = property(lambda self: self.hearing.record.ledger)
    turns = property(lambda self: self.hearing.record.turns)
    view = property(lambda self: counsel_view(self.hearing))
    task = property(lambda self: self.hearing.record.cue and self.hearing.record.cue.task)

    def go(self, task, *, witness=None, passing=False, when=lambda story: True):
        """On to the user's next turn at this task. Until then the assistant speaks for them, or they pass."""
        while True:
            self.hearing = until_user(self.hearing, self.meaning)
            assert self.task, f"the hearing ended before {task}"
            if self.task == task and witness in (None, self.record.sitting.witness) and when(self):
                return self
            self.pass_() if passing else self.delegate()

    def delegate(self):
        self.hearing = step(self.hearing, self.meaning)
        return self

    def pass_(self):
        return self.say("" if self.view.task.silent else "Nothing further.", m.Rest())

    def read(self, text):
        return [m.bare(move) for move in Reader(self.view, self.meaning).read(text).moves]

    def say(self, text, *moves):
        """Speaks, and lets the court go on until the user has the floor again. `since` then holds the new turns."""
        before = len(self.turns)
        draft = Reader(self.view, self.meaning).draft(text, moves or None)
        self.hearing = until_user(apply(self.hearing, turn_by(self.hearing, "user", draft)), self.meaning)
        self.since = self.turns[before:]
        return self

    def made(self, kind):
        return [move for turn in self.since for move in turn.moves if move.kind == kind]

    def refusal(self, *moves, text="So I say.", seat="user"):
        try:
            decide(self.hearing, turn_by(self.hearing, seat, Draft(text, moves, "human")))
        except Refusal as refusal:
            return refusal
        return None

    def standing(self, element):
        return balances(self.hearing.matter.dossier, self.ledger)[element]

    def finish(self):
        self.hearing = to_the_end(self.hearing)
        return self.record.ruling

    def cut_short(self):
        self.hearing = apply(self.hearing, CutShort())
        return self.finish()
