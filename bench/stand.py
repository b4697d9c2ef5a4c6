"""How well Moot judges the answers of a person who plays a witness.

    python -m bench.stand [SET_FOLDER] [--source words local model] [--language en] [--misses]

A set is a folder that holds plain case files (`*.yaml`) and `answers.jsonl`, which has one JSON object to a line:

    case      The `id` of a case in the folder, or of one that ships with Moot.
    witness   The `id` of one of that case's witnesses.
    question  What the cross-examiner says.
    answer    What the person replies.
    kind      "keeps"        truthful, in the witness's own words
              "contradicts"  goes against their papers
              "forgets"      claims not to recall what the statement plainly says
              "adds"         gives a material fact that the papers lack
              "unknown"      rightly does not know what the papers do not cover

Rows are independent: each is put at the start of the cross-examination, in a real hearing with objections off. A
"keeps" or an "unknown" is right if it draws no departure. Any other is noticed if it draws one, and named if the
departure is of its kind. `model` is the reader of MOOT_MODEL and MOOT_API_BASE.

The set in `bench/testimony/tuning` is model-written and model-labelled, and the reading was tuned on it. Do not tune
on any other set: reading its misses spends it.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from bench.witness import REQUESTS_AT_ONCE, TUNING
from court_engine.actors.departures import Departure, departures
from court_engine.actors.testifying import AnswerReader
from court_engine.hearing import moves as m
from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.events import HearingOpened, Setup
from court_engine.hearing.state import Hearing, Matter, begin
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import WitnessView
from court_engine.language.meaning import Meaning
from court_engine.language.shared_words import shared_words
from moot.bootstrap import open_services
from moot.case_library import CaseLibrary, Playable, data_files, shipped_cases
from moot.hearings.drafting import Drafter
from moot.models.local.reading import local_meaning
from moot.settings import Settings
from projections.playout import apply, step, until_user
from projections.seat_views import view_of
from projections.seats import turn_by

KINDS = {"keeps": None, "unknown": None, "contradicts": "contradiction", "forgets": "forgetting", "adds": "addition"}


@dataclass(frozen=True)
class Row:
    case: str
    witness: str
    question: str
    answer: str
    kind: str


@dataclass(frozen=True)
class Judged:
    row: Row
    departure: Departure | None
    reader: str | None

    @property
    def right(self) -> bool:
        return (self.departure and self.departure.kind) == KINDS[self.row.kind]


class AnswerSet:
    def __init__(self, folder: Path) -> None:
        found = (CaseLibrary(folder).load(path) for path in data_files(folder))
        self.cases: dict[str, Playable] = shipped_cases() | {each.case.id: each for each in found}
        lines = (folder / "answers.jsonl").read_text(encoding="utf-8").splitlines()
        self.rows = [Row(**json.loads(line)) for line in lines if line.strip()]
        for row in self.rows:
            known = row.case in self.cases and row.witness in self.cases[row.case].case.witness
            if not known or row.kind not in KINDS:
                sys.exit(f"This row needs a known case, witness and kind: {row}")
        self._at_cross = cache(self._before_cross)

    def in_language(self, language: str) -> list[Row]:
        return [each for each in self.rows if self.cases[each.case].procedure.language == language]

    def awaiting(self, row: Row) -> Hearing:
        """The hearing once the question is put and the person's answer is due."""
        hearing = self._at_cross(row.case, row.witness)
        assert hearing.due is not None
        return until_user(apply(hearing, TakeTurn(hearing.due, Draft(row.question, (m.Ask(),)))))

    def _before_cross(self, case: str, witness: str) -> Hearing:
        playable = self.cases[case]
        hearing = begin(Matter(playable.case, playable.procedure, Setup.testifying(witness, objections=False)))
        while hearing.record.cue:
            if hearing.record.sitting.witness == witness and _is_across(hearing, playable.case.witness[witness].party):
                return hearing
            hearing = step(hearing)
        sys.exit(f"In {case}, {witness} is never cross-examined.")


def _is_across(hearing: Hearing, party: str) -> bool:
    """Whether counsel for another party has the floor to question."""
    return bool(hearing.task and hearing.task.act == "examine" and hearing.due and hearing.due.party != party)


def witness_view(hearing: Hearing) -> WitnessView:
    view = view_of(hearing, "user")
    assert isinstance(view, WitnessView)
    return view


def judged(row: Row, hearing: Hearing, draft: Draft) -> Judged:
    hearing = apply(hearing, turn_by(hearing, "user", draft))
    found = departures(hearing.record, row.witness, hearing.preparation.passages, hearing.matter.procedure.language)
    return Judged(row, found[-1] if found else None, draft.reader)


def by_rules(found: AnswerSet, row: Row, meaning: Meaning) -> Judged:
    hearing = found.awaiting(row)
    return judged(row, hearing, AnswerReader(witness_view(hearing), meaning).draft(row.answer))


async def by_model(found: AnswerSet, rows: Sequence[Row], home: Path) -> list[Judged]:
    services = open_services(Settings(home=home))
    if services.roster.model_for("reader") is None:
        sys.exit("No model is configured for the reader. Set MOOT_MODEL and MOOT_API_BASE.")
    archive, at_once = services.court.archive, asyncio.Semaphore(REQUESTS_AT_ONCE)
    drafter = Drafter(services.gateway, archive, services.roster, services.memory, services.reading)

    async def read(row: Row) -> Judged:
        matter = (hearing := found.awaiting(row)).matter
        opening = HearingOpened(case=matter.case, procedure=matter.procedure, setup=matter.setup)
        branch = replace(archive.open(opening, hearing.seed, auto=False, key=None), state=hearing)
        async with at_once:
            return judged(row, hearing, await drafter.answer(branch, witness_view(hearing), row.answer))

    try:
        return await asyncio.gather(*map(read, rows))
    finally:
        services.audit.flush()


def share(count: int, of: int) -> str:
    return f"{count / of:.0%} ({count}/{of})"


def report(title: str, results: Sequence[Judged], *, misses: bool) -> None:
    print(f"{title}: {len(results)} answers")
    for kind, departure in KINDS.items():
        if rows := [each for each in results if each.row.kind == kind]:
            right = share(sum(each.right for each in rows), len(rows))
            noticed = share(sum(each.departure is not None for each in rows), len(rows))
            print(f"  {kind}: {noticed} noticed, {right} named" if departure else f"  {kind}: {right} left alone")
    for each in (x for x in results if misses and not x.right):
        print(f"  {each.row.case}/{each.row.witness} [{each.row.kind}]: {each.row.question} {each.row.answer}")
        if found := each.departure:
            print(f"      {found.kind}: {found.words}", f"/ {found.against}" if found.against else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=TUNING)
    parser.add_argument("--source", nargs="+", action="extend", choices=("words", "local", "model"))
    parser.add_argument("--language", choices=("en", "zh"))
    parser.add_argument("--misses", action="store_true", help="print the answers that were judged wrongly")
    options = parser.parse_args()
    found = AnswerSet(options.folder)
    for language in [options.language] if options.language else ["en", "zh"]:
        rows = found.in_language(language)
        for source in (options.source or ["words", "local"]) if rows else ():
            if source == "model":
                with tempfile.TemporaryDirectory() as home:
                    results = asyncio.run(by_model(found, rows, Path(home)))
            else:
                meaning = local_meaning(language) if source == "local" else shared_words(language)
                results = [by_rules(found, row, meaning) for row in rows]
            report(f"{language}, {source}", results, misses=options.misses)
            if source == "model":
                print(f"  read by the rules instead: {share(sum(x.reader != 'model' for x in results), len(results))}")


if __name__ == "__main__":
    main()
