"""How well free speech is read with no model, on model-labelled utterances written from the public dossiers alone.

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

from court_engine.language.matching import terms_for

from court_engine.case.model import Fact
from court_engine.hearing import moves as m
from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Hearing, Matter, begin
from court_engine.hearing.turns import Draft
from court_engine.language.objections import Scrutiny
from court_engine.language.reader import Reader
from court_engine.language.shared_words import shared_words
from moot.case_library import SCENARIOS, CaseLibrary
from projections.playout import apply, step
from projections.seat_views import counsel_view
from projections.seats import next_seat, turn_by

Row = dict[str, Any]
CASES = CaseLibrary(SCENARIOS).all()


@cache
def moments(case: str, side: str) -> list[Hearing]:
    """Every state of one hearing in which both sides play their best."""
    found = CASES[case]
    states = [begin(Matter(found.case, found.procedure, Setup.arguing(side, difficulty="hard")))]
    while next_seat(states[-1]) is not None:
        states.append(step(states[-1]))
    return states[:-1]


def first(row: Row, seat: str, acts: set[str], also: Callable[[Hearing], bool] = lambda _: True) -> Hearing:
    states = moments(row["case"], row["side"])
    return next(s for s in states if next_seat(s) == seat and s.task and s.task.act in acts and also(s))


def speak(hearing: Hearing, text: str) -> Hearing:
    return apply(
        hearing,
        turn_by(
            hearing, "user", Reader(counsel_view(hearing), shared_words(hearing.matter.procedure.language)).draft(text)
        ),
    )


def moves_read(row: Row) -> set[str]:
    """An argument counts as the position that it supports."""
    if row["task"] == "challenge":
        offer = Draft("Offered.", (m.Offer(exhibit=row["exhibit"]),))
        hearing = apply(first(row, "opponent", {"present", "call"}), TakeTurn("opponent", offer))
    else:
        hearing = first(row, "user", {"argue"} if row["task"] == "argue" else {"present", "call"})
    reader = Reader(counsel_view(hearing), shared_words(hearing.matter.procedure.language))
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
    return step(hearing) if next_seat(hearing) == "witness" else hearing


def objection_drawn(hearing: Hearing, text: str) -> str | None:
    before = len(hearing.record.sitting.asked)
    view = counsel_view(speak(hearing, text), "opponent")
    if len(view.record.sitting.asked) == before:
        return None
    terms = terms_for(view.dossier.procedure.language)
    return next(iter(Scrutiny(view, terms, view.record.sitting.asked[-1]).grounds()), None)


def lines_behind(known: Fact | int | None) -> set[int]:
    if isinstance(known, Fact):
        return {*known.lines, *(known.impeachment.lines if known.impeachment else ())}
    return {known} if known else set()


def score_speech(row: Row) -> Iterator[tuple[str, bool, object]]:
    found, language = moves_read(row), CASES[row["case"]].procedure.language
    yield "speech: every move right", found == set(row["moves"]), sorted(found)
    yield f"  {language}", found == set(row["moves"]), None
    yield f"  {row['kind']}", found == set(row["moves"]), None
    for held in (move.partition(":")[2] for move in row["moves"] if move.startswith(("assert", "deny"))):
        yield "a position held is not taken for an admission", f"concede:{held}" not in found, None


def score_question(row: Row) -> Iterator[tuple[str, bool, object]]:
    """Right if the answer rests on a line that the label lists or, where it lists none, is "I don't know"."""
    hearing = examining(row)
    after = answered(speak(hearing, row["text"]))
    asked = after.record.sitting.asked[len(hearing.record.sitting.asked) :]
    answer = asked[0].answer if asked else None
    fact = after.matter.case.fact.get(answer.fact or "") if answer else None
    lines = lines_behind(fact) | lines_behind(answer.line if answer else None)
    right = bool(lines & set(row["lines"])) if row["lines"] else bool(answer and answer.manner == "unknown")
    yield "questions: the answer that the statement supports", right, after.record.turns[-1].text
    yield '  or else "I don\'t know"', right or bool(answer and answer.manner == "unknown"), None
    drawn = objection_drawn(hearing, row["text"])
    yield "a proper question draws no objection", drawn is None, drawn


def score_objection(row: Row) -> Iterator[tuple[str, bool, object]]:
    hearing = examining(row)
    if row["ground"] == "foundation":
        hearing = replace(hearing, record=replace(hearing.record, ledger=replace(hearing.record.ledger, exhibits={})))
    if "earlier" in row:
        hearing = answered(speak(hearing, row["earlier"]))
    drawn = objection_drawn(hearing, row["text"])
    yield "objectionable questions: the right objection", drawn == row["ground"], drawn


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
                    wanted = row.get("moves", row.get("lines", row.get("ground")))
                    print(f"{row['case'][:6]} {row['side'][:3]} {row['text']} | {wanted} | got {got}")
    for measure, count in total.items():
        print(f"{measure}: {right[measure]}/{count} = {right[measure] / count:.1%}")


if __name__ == "__main__":
    main()
