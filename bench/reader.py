"""How well the local models read speech into moves, and spot a question's faults, on the shipped cases.

    python bench/reader.py [tuning|held-out] [--misses]

Tune on `tuning` only. Reading the misses of `held-out` spends it.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from court_engine.hearing import moves as m
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Hearing, Matter, begin
from court_engine.hearing.turns import Draft
from court_engine.language.meaning import Meaning
from court_engine.language.objections import Scrutiny
from court_engine.language.reader import Reader
from court_engine.procedure.grounds import BROADER
from moot.case_library import SCENARIOS, CaseLibrary
from moot.models.local.reading import local_meaning
from projections.playout import apply, prepared, step
from projections.seat_views import counsel_view
from projections.seats import next_seat, turn_by

Row = dict[str, Any]
CASES = CaseLibrary(SCENARIOS).all()


def meaning(hearing: Hearing) -> Meaning:
    return local_meaning(hearing.matter.procedure.language)


@cache
def moments(case: str, side: str) -> list[Hearing]:
    """Every state of one hearing in which both sides play their best."""
    found = CASES[case]
    opened = begin(Matter(found.case, found.procedure, Setup.arguing(side, difficulty="hard")))
    states = [prepared(opened, meaning(opened))]
    while next_seat(states[-1]) is not None:
        states.append(step(states[-1]))
    return states[:-1]


def first(row: Row, seat: str, acts: set[str], also: Callable[[Hearing], bool] = lambda _: True) -> Hearing:
    states = moments(row["case"], row["side"])
    return next(s for s in states if next_seat(s) == seat and s.task and s.task.act in acts and also(s))


def speak(hearing: Hearing, text: str) -> Hearing:
    return apply(
        hearing,
        turn_by(hearing, "user", Reader(counsel_view(hearing), meaning(hearing)).draft(text)),
    )


def moves_read(row: Row) -> set[str]:
    """An argument counts as the position that it supports."""
    if row["task"] == "challenge":
        offer = Draft("Offered.", (m.Offer(exhibit=row["exhibit"]),))
        before = first(row, "opponent", {"present", "call"})
        hearing = apply(before, turn_by(before, "opponent", offer))
    else:
        hearing = first(row, "user", {"argue"} if row["task"] == "argue" else {"present", "call"})
    reader = Reader(counsel_view(hearing), meaning(hearing))
    found = set()
    for move in reader.read(row["text"]).moves:
        if row["task"] == "argue" and (element := reader.points.element_of(move)):
            found.add(f"{move.kind if move.kind == 'concede' else reader.points.stance(element).kind}:{element}")
        elif isinstance(move, m.Offer | m.Accept | m.Challenge):
            found.add(":".join([move.kind, move.exhibit, *([move.ground] if move.kind == "challenge" else [])]))
    return found


def examining(row: Row) -> Hearing:
    return first(row, "user", {"examine"}, lambda state: state.record.sitting.witness == row["witness"])


def answered(hearing: Hearing) -> Hearing:
    """Nobody objects, and the witness answers."""
    while next_seat(hearing) not in {"witness", "user"}:
        silent = next_seat(hearing) == "opponent"
        hearing = apply(hearing, turn_by(hearing, "opponent", Draft(moves=(m.Rest(),)))) if silent else step(hearing)
    return step(hearing, meaning(hearing)) if next_seat(hearing) == "witness" else hearing


def objection_drawn(hearing: Hearing, text: str) -> str | None:
    before = len(hearing.record.sitting.asked)
    view = counsel_view(speak(hearing, text), "opponent")
    if len(view.record.sitting.asked) == before:
        return None
    return next(iter(Scrutiny(view, meaning(hearing), view.record.sitting.asked[-1]).grounds()), None)


def score_speech(row: Row) -> Iterator[tuple[str, bool, object]]:
    found, language = moves_read(row), CASES[row["case"]].procedure.language
    yield "speech: every move right", found == set(row["moves"]), sorted(found)
    yield f"  {language}", found == set(row["moves"]), None
    yield f"  {row['kind']}", found == set(row["moves"]), None
    for held in (move.partition(":")[2] for move in row["moves"] if move.startswith(("assert", "deny"))):
        yield "a position held is not taken for an admission", f"concede:{held}" not in found, None


def score_question(row: Row) -> Iterator[tuple[str, bool, object]]:
    drawn = objection_drawn(examining(row), row["text"])
    yield "a proper question draws no objection", drawn is None, drawn


def score_objection(row: Row) -> Iterator[tuple[str, bool, object]]:
    hearing = examining(row)
    if row["ground"] == "foundation":
        hearing = replace(hearing, record=replace(hearing.record, ledger=replace(hearing.record.ledger, exhibits={})))
    if "earlier" in row:
        hearing = answered(speak(hearing, row["earlier"]))
    drawn = objection_drawn(hearing, row["text"])
    yield "objectionable questions: the right objection", row["ground"] in (drawn, BROADER.get(drawn)), drawn


def main() -> None:
    folder = Path(__file__).parent / "reader" / next((a for a in sys.argv[1:] if not a.startswith("-")), "tuning")
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for name, score in {"speech": score_speech, "questions": score_question, "objections": score_objection}.items():
        for row in map(json.loads, (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()):
            for measure, good, got in score(row):
                right[measure] += good
                total[measure] += 1
                if "--misses" in sys.argv and not good and not measure.startswith(" "):
                    wanted = row.get("moves", row.get("ground"))
                    print(f"{row['case'][:6]} {row['side'][:3]} {row['text']} | {wanted} | got {got}")
    for measure, count in total.items():
        print(f"{measure}: {right[measure]}/{count} = {right[measure] / count:.1%}")


if __name__ == "__main__":
    main()
