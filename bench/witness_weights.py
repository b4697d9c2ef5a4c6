"""Fits the weights by which a witness chooses an answer, and scores them on each case with that case left out.

    python bench/witness_weights.py

It reads the tuning questions only, and puts each twice: to the witness as written, and to one with no cues, as in a
hastily written case. Copy the weights into `court_engine/reading/recall.py`.
"""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from reader import Row, examining, lines_behind

from court_engine.language.matching import terms_for
from court_engine.language.recall import WEIGHTS, candidates
from moot.bootstrap import tokenise
from projections.seat_views import witness_view

Array = NDArray[np.float64]
Example = tuple[Array, Array]
"""The signs of each answer, with "I don't know" last, and which of them are right."""
SHRINKAGE = 0.3


def example(row: Row, *, with_cues: bool) -> Example:
    view = witness_view(examining(row))
    if not with_cues:
        facts = tuple(fact.model_copy(update={"cues": ()}) for fact in view.witness.testimony)
        view = replace(view, witness=view.witness.model_copy(update={"cues": {}, "testimony": facts}))
    found = list(candidates(view, terms_for(tokenise, view.dossier.procedure.language), row["text"]))
    signs = [[each[name] for name in WEIGHTS] for _, each in found] + [[0] * len(WEIGHTS)]
    right = [bool(lines_behind(known) & set(row["lines"])) for known, _ in found] + [not row["lines"]]
    return np.array(signs, float), np.array(right, float)


def fit(examples: list[Example]) -> Array:
    """A conditional logit, by Newton's method."""
    weights = np.zeros(len(WEIGHTS))
    for _ in range(15):
        slope, curve = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(weights))
        for signs, right in (each for each in examples if each[1].any()):
            chance = (odds := np.exp(signs @ weights)) / odds.sum()
            slope += (chance * right / (chance @ right) - chance) @ signs
            centred = signs - chance @ signs
            curve += centred.T * chance @ centred
        weights += np.linalg.solve(curve, slope)
    return weights


def main() -> None:
    files = sorted((Path(__file__).parent / "reader" / "tuning").glob("*questions.jsonl"))
    rows = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    examples = [(row["case"], cues, example(row, with_cues=cues)) for row in rows for cues in (True, False)]
    right: Counter[bool] = Counter()
    for left_out in {row["case"] for row in rows}:
        weights = fit([each for case, _, each in examples if case != left_out])
        for case, cues, (signs, good) in examples:
            right[cues] += case == left_out and bool(good[(signs @ weights).argmax()])
    for cues, count in right.items():
        print(f"Right {'with' if cues else 'without'} cues: {count}/{len(rows)} = {count / len(rows):.1%}")
    print(dict(zip(WEIGHTS, fit([each for *_, each in examples]).round(1).tolist(), strict=True)))


if __name__ == "__main__":
    main()
