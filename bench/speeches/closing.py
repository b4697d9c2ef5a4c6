"""The moment at which the benchmark's sentences are spoken: a closing, with all of a plain case's papers in."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.events import Setup
from court_engine.hearing.moves import Rest
from court_engine.hearing.state import Hearing, Matter, begin
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView
from court_engine.language.meaning import Meaning
from court_engine.language.shared_words import shared_words
from court_engine.proof.evidence import Tender, Testimony
from court_engine.proof.ledger import with_bearings
from moot.case_library import CaseLibrary, shipped_cases
from moot.models.local.reading import local_meaning
from projections.playout import apply, prepared, step
from projections.seat_views import counsel_view
from projections.seats import next_seat

TUNING = Path(__file__).parent / "tuning"
TUNING_CASES = Path(__file__).parents[1] / "evidence"


def rows_of(folder: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, (folder / "sentences.jsonl").read_text(encoding="utf-8").splitlines()))


@cache
def at_closing(folder: Path, case: str, side: str, source: str) -> tuple[CounselView, Meaning]:
    paths = (TUNING_CASES if folder == TUNING else folder).rglob(f"{case}.yaml")
    found = shipped_cases().get(case) or CaseLibrary(folder).load(next(paths))
    meaning = (local_meaning if source == "local" else shared_words)(found.procedure.language)
    hearing = prepared(begin(Matter(found.case, found.procedure, Setup.arguing(side, difficulty="hard"))), meaning)
    hearing = hearing if found.case.arguments else _with_everything_in(hearing)
    while not (next_seat(hearing) == "user" and hearing.task and hearing.task.act == "argue"):
        moving = hearing.task and hearing.task.act == "move" and hearing.due
        hearing = apply(hearing, TakeTurn(moving, Draft("None.", (Rest(),)))) if moving else step(hearing)
    return counsel_view(hearing if found.case.arguments else _with_everything_in(hearing)), meaning


def _with_everything_in(hearing: Hearing) -> Hearing:
    statements = (each for each in hearing.preparation.passages.values() if each.kind == "statement")
    ledger = replace(
        hearing.record.ledger,
        exhibits={each.id: Tender(each.paper, "admitted") for each in hearing.matter.case.exhibits},
        testimony={x.id: Testimony(x.id, x.source, x.party or "", x.text, 0) for x in statements},
        points={},
        doubts=(),
    )
    ledger = with_bearings(ledger, hearing.preparation.bearings)
    return replace(hearing, record=replace(hearing.record, ledger=ledger))
