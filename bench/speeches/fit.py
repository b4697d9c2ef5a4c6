"""Fits the weights by which a clause is given its element, is checked against the record, and is heard to concede.

    python -m bench.speeches.fit

It prints the share right on cases left out of the fit, and writes `court_engine/language/argument/weights.yaml`.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from bench.speeches.closing import TUNING, at_closing, rows_of
from court_engine.language import argument, fitted
from court_engine.language.argument.concessions import ConcessionReader
from court_engine.language.argument.points import PointReader
from court_engine.language.argument.subjects import NOTHING
from court_engine.language.fitted import Features
from moot_base.text.sentences import normalised, sentences

FOLDS, THE_WHOLE, SHRINKING = 6, 0.9, 0.2
FOR = "covers within near theirs their_way either echo weakest_part weakest_word same_way matched supports log_supports"
AGAINST = "own nearer_a_fact clashing missing unheard_of other_way other_person contradicts"
SENSES = dict.fromkeys(FOR.split(), 1) | dict.fromkeys(AGAINST.split(), -1)
Example = tuple[str, dict[str, Features], str]
"""A case, each candidate's features, and the right candidate."""


def speeches() -> Iterator[dict[str, Any]]:
    rows = map(json.loads, (TUNING.parents[1] / "reader/tuning/speech.jsonl").read_text("utf-8").splitlines())
    return (row for row in rows if row["task"] == "argue")


def subjects_of(source: str) -> Iterator[tuple[str, Example]]:
    labelled = [
        (row, row["element"] or NOTHING) for row in rows_of(TUNING) if row["element"] or row["kind"] == "no_fact"
    ]
    labelled += [(x, "".join(move.partition(":")[2] for move in x["moves"])) for x in speeches() if len(x["moves"]) < 2]
    for row, right in labelled:
        subjects = PointReader(*at_closing(TUNING, row["case"], row["side"], source)).subjects
        yield subjects.model, (row["case"], subjects.features(normalised(row["text"])), right)


def ties_of(source: str) -> Iterator[tuple[str, Example]]:
    for row in (each for each in rows_of(TUNING) if each["element"] and each["kind"] != "concession"):
        subjects, text = (
            PointReader(*at_closing(TUNING, row["case"], row["side"], source)).subjects,
            normalised(row["text"]),
        )
        if row["element"] in (rivals := subjects.rivals(text, subjects.of(text))):
            yield subjects.tie_model, (row["case"], rivals, row["element"])


def support_of(source: str) -> Iterator[tuple[str, Example]]:
    for row in (each for each in rows_of(TUNING) if each["kind"] in ("true", "false")):
        points = PointReader(*at_closing(TUNING, row["case"], row["side"], source))
        premises = points.statements.premises(normalised(row["text"]))
        # Of a false sentence's several premises, there is no telling which is the false one.
        for premise in premises if row["kind"] == "true" or len(premises) == 1 else ():
            checker = points.statements.checker_for(claim := points.people.from_counsel(premise, row["side"]))
            if signs := checker.check(claim).signs:
                yield checker.model, (row["case"], {"true": signs, "false": {}}, row["kind"])


def concessions_of(source: str) -> Iterator[tuple[str, Example]]:
    labelled = [(row, {row["element"]} if row["kind"] == "concession" else set()) for row in rows_of(TUNING)]
    labelled += [(x, {move[8:] for move in x["moves"] if move.startswith("concede:")}) for x in speeches()]
    for row, conceded in labelled:
        view, meaning = at_closing(TUNING, row["case"], row["side"], source)
        points = PointReader(view, meaning)
        reader = ConcessionReader(view, points.people, points.subjects, meaning)
        for grant in reader.grants.among([clause for _, clause in reader.clauses(sentences(normalised(row["text"])))]):
            found = reader.candidates(grant.wordings[0], grant.frame)
            right = [name for name in found if name in conceded]
            # Which clause of a conceding speech concedes is known only if the clause is about what was conceded.
            if len(found) > 1 and (right or not conceded or grant.frame == "none"):
                yield reader.model, (row["case"], found, right[0] if right else NOTHING)
    yield from lesser_admissions(source)


def lesser_admissions(source: str) -> Iterator[tuple[str, Example]]:
    """To grant one of the other side's facts gives up no element, unless it is the whole of one. Nor do one's own."""
    for row in [each for each in rows_of(TUNING) if each["kind"] in ("true", "point")][1::4]:
        points = PointReader(*at_closing(TUNING, row["case"], row["side"], source))
        reader = ConcessionReader(points.view, points.people, points.subjects, points.meaning)
        if len(found := reader.candidates(reader.clauses([normalised(row["text"])])[0][1], "remarking")) > 1:
            yield reader.model, (row["case"], found, NOTHING)
    for row in [each for each in rows_of(TUNING) if each["kind"] == "true"][::2]:
        other = at_closing(TUNING, row["case"], row["side"], source)[0].dossier.opponents[row["side"]][0]
        view, meaning = at_closing(TUNING, row["case"], other, source)
        points = PointReader(view, meaning)
        reader = ConcessionReader(view, points.people, points.subjects, meaning)
        found = reader.candidates(reader.clauses([normalised(row["text"])])[0][1], "granting")
        if len(found) > 1 and all(each.get("theirs", 0) < THE_WHOLE for each in found.values()):
            yield reader.model, (row["case"], found, NOTHING)


def fit(examples: list[Example]) -> dict[str, float]:
    """A feature whose weight comes out against its sense fits only the noise of this set, so it is left out."""
    names = {name for _, candidates, _ in examples for each in candidates.values() for name in each}
    while True:
        model = logit(examples, sorted(names))
        worst = min(model, key=lambda name: model[name] * SENSES.get(name, 0))
        if model[worst] * SENSES.get(worst, 0) >= 0:
            return model
        names.remove(worst)


def logit(examples: list[Example], names: list[str]) -> dict[str, float]:
    """A conditional logit, by Newton's method."""
    tables = [
        (np.array([[each.get(name, 0) for name in names] for each in found.values()], float), list(found).index(right))
        for _, found, right in examples
    ]
    weights = np.zeros(len(names))
    for _ in range(12):
        gradient, curvature = -SHRINKING * weights, SHRINKING * np.eye(len(names))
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
    return right == max(found, key=lambda key: fitted.score(model, found[key]))


def main() -> None:
    path = Path(argument.__file__).with_name("weights.yaml")
    # The later features use the weights of the subject, so each kind is written before the next is read.
    for examples_of in (subjects_of, ties_of, support_of, concessions_of):
        sets: dict[str, list[Example]] = defaultdict(list)
        for name, example in chain(examples_of("local"), examples_of("words")):
            sets[name].append(example)
        for name, examples in sets.items():
            cases = sorted({each[0] for each in examples})
            fold = {case: at % FOLDS for at, case in enumerate(cases)}
            models = [fit([x for x in examples if fold[x[0]] != left_out]) for left_out in range(FOLDS)]
            print(f"{name}: {sum(is_right(models[fold[x[0]]], x) for x in examples)}/{len(examples)}")
            fitted.weights(argument.__name__)[name] = fit(examples)
        written = yaml.safe_dump(fitted.weights(argument.__name__))
        path.write_text(f"# Written by bench/speeches/fit.py.\n{written}", encoding="utf-8")


if __name__ == "__main__":
    main()
