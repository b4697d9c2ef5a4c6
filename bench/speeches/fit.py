"""Fits the weights by which a clause is given its element and is checked against the record, on the tuning sentences.

    python -m bench.speeches.fit

It prints the share right with each case left out in turn, and writes `court_engine/language/argument/weights.yaml`.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml

from bench.speeches.closing import TUNING, at_closing, rows_of
from court_engine.language import argument
from court_engine.language.argument.people import People
from court_engine.language.argument.statements import StatementReader
from court_engine.language.argument.subjects import NOTHING, Subjects
from court_engine.language.fitted import Features
from moot_base.text.sentences import normalised

Example = tuple[str, dict[str, Features], str]
"""A case, each candidate's features, and the right candidate."""


def labelled() -> Iterator[tuple[dict[str, str], str]]:
    for row in rows_of(TUNING):
        if row["element"] or row["kind"] == "no_fact":
            yield row, row["element"] or NOTHING
    for row in map(json.loads, (TUNING.parents[1] / "reader/tuning/speech.jsonl").read_text("utf-8").splitlines()):
        if row["task"] == "argue" and len(row["moves"]) < 2:
            yield row, "".join(move.partition(":")[2] for move in row["moves"])


def fit(examples: list[Example]) -> dict[str, float]:
    """A conditional logit, by Newton's method."""
    names = sorted({name for _, candidates, _ in examples for each in candidates.values() for name in each})
    tables = [
        (np.array([[each.get(name, 0) for name in names] for each in found.values()], float), list(found).index(right))
        for _, found, right in examples
    ]
    weights = np.zeros(len(names))
    for _ in range(12):
        gradient, curvature = -0.1 * weights, 0.1 * np.eye(len(names))
        for table, right in tables:
            odds = np.exp(table @ weights - max(table @ weights))
            chances = odds / odds.sum()
            centred = table - chances @ table
            gradient += centred[right]
            curvature += centred.T @ (centred * chances[:, None])
        weights += np.linalg.solve(curvature, gradient)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def is_right(model: dict[str, float], example: Example) -> bool:
    _, found, right = example
    return right == max(found, key=lambda key: sum(model[name] * x for name, x in found[key].items()))


def main() -> None:
    sets: dict[str, list[Example]] = defaultdict(list)
    for source in ("local", "words"):
        for row, right in labelled():
            view, meaning = at_closing(TUNING, row["case"], row["side"], source)
            subjects = Subjects(view, People(view.dossier), meaning)
            sets[subjects.model].append((row["case"], subjects.features(normalised(row["text"])), right))
        for row in (each for each in rows_of(TUNING) if each["kind"] in ("true", "false")):
            view, meaning = at_closing(TUNING, row["case"], row["side"], source)
            reader = StatementReader(view, people := People(view.dossier), meaning)
            premises = reader.premises(normalised(row["text"]))
            # Of a false sentence's several premises, there is no telling which is the false one.
            for premise in premises if row["kind"] == "true" or len(premises) == 1 else ():
                if signs := reader.checker.check(people.from_counsel(premise, row["side"])).signs:
                    sets[reader.checker.model].append((row["case"], {"true": signs, "false": {}}, row["kind"]))
    for name, examples in sets.items():
        models = {case: fit([x for x in examples if x[0] != case]) for case in {each[0] for each in examples}}
        print(f"{name}: {sum(is_right(models[each[0]], each) for each in examples)}/{len(examples)}")
    fitted = yaml.safe_dump({name: fit(examples) for name, examples in sets.items()})
    path = Path(argument.__file__).with_name("weights.yaml")
    path.write_text(f"# Written by bench/speeches/fit.py.\n{fitted}", encoding="utf-8")


if __name__ == "__main__":
    main()
