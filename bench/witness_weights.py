"""Fits the witness's weights on the tuning questions, and reports them under cross-validation by case.

    python bench/witness_weights.py [--write]

It needs the local reading models (`moot models fetch reading`). The weights of the search are fitted first, since
they choose the premises on which the others are fitted.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import yaml
from witness import TUNING, Question, QuestionSet, asked

from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.language.testimony import weights
from court_engine.language.testimony.formalities import formality
from court_engine.language.testimony.knowledge import Exchange
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.search import Search
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.weighing import weighed
from court_engine.language.testimony.wording import Wording
from moot.models.local.reading import local_meaning
from projections.seat_views import witness_view

HEADER = "# Written by bench/witness_weights.py. By model, each outcome's weight for each feature.\n"
OUTCOMES = {"closed": ("agrees", "disagrees", "does_not_know"), "open": ("tells", "does_not_know")}
PENALTY = {"search": 0.1, "closed": 0.2, "open": 0.2}
Weights = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Choice:
    """Options, each with its features by outcome and name, and which of them are right."""

    case: str
    options: list[dict[tuple[str, str], float]]
    right: list[bool]


def searches(found: QuestionSet) -> Iterator[tuple[Question, Search]]:
    """Each question that reaches the search. A follow-up comes after a bare yes."""
    for put in found.questions:
        hearing = asked(found.on_the_stand(put.case, put.witness), put.question)
        knowledge = WitnessKnowledge(witness_view(hearing)).knowledge()
        if put.after:
            knowledge = replace(knowledge, earlier=(*knowledge.earlier, Exchange(put.after, "", "agrees", ())))
        question, meaning = heard(knowledge, put.question), local_meaning(knowledge.language)
        goes_on = question.kind == "confirm" or pattern(knowledge.language, "hear.next").match(question.words)
        if not goes_on and not formality(knowledge, question, meaning, Wording(knowledge, question)):
            yield put, Search(knowledge, question, meaning)


def fitted(choices: Sequence[Choice], penalty: float) -> Weights:
    """A multinomial logit with a ridge penalty, by Fisher scoring."""
    names = sorted({name for choice in choices for option in choice.options for name in option})
    tables = [np.array([[option.get(name, 0) for name in names] for option in each.options], float) for each in choices]
    found = np.zeros(len(names))
    for _ in range(15):
        slope, curve = -penalty * found, penalty * np.eye(len(names))
        for choice, table in zip(choices, tables, strict=True):
            odds = np.exp(table @ found - max(table @ found))
            chance, right = odds / odds.sum(), odds * choice.right / (odds @ choice.right)
            slope += (right - chance) @ table
            curve += table.T @ (np.diag(chance) - np.outer(chance, chance)) @ table
        found += 0.7 * np.linalg.solve(curve, slope)
    result: Weights = {}
    for (outcome, name), weight in zip(names, found, strict=True):
        result.setdefault(outcome, {})[name] = round(float(weight), 2)
    return result


def cross_validated(choices: Sequence[Choice], penalty: float) -> float:
    """The share chosen rightly, each case by weights that were fitted without it."""
    right = 0
    for case in {each.case for each in choices}:
        found = fitted([each for each in choices if each.case != case], penalty)
        for choice in (each for each in choices if each.case == case):
            sums = [sum(found[o].get(name, 0) * value for (o, name), value in each.items()) for each in choice.options]
            right += choice.right[sums.index(max(sums))]
    return right / len(choices)


def search_choices(found: QuestionSet) -> Iterator[tuple[str, Choice]]:
    for put, search in searches(found):
        expected = [words.lower() for words in put.says or put.rests_on]
        right = [any(words in each.fact.text.lower() for words in expected) for each in search.ranked]
        if any(right):
            options = [{("score", name): value for name, value in each.features.items()} for each in search.ranked]
            yield "search", Choice(put.case, options, right)


def stance_choices(found: QuestionSet) -> Iterator[tuple[str, Choice]]:
    """Each language has its own reading models, and so its own weights."""
    for put, search in searches(found):
        outcomes = OUTCOMES[search.asked.kind]
        if put.stance in outcomes:
            features = weighed(search).features
            options = [{(outcome, name): value for name, value in features.items()} for outcome in outcomes]
            right = [outcome == put.stance for outcome in outcomes]
            yield f"{search.asked.kind}-{search.knowledge.language}", Choice(put.case, options, right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    write, found, models = parser.parse_args().write, QuestionSet(TUNING), weights.models()
    for stage in (search_choices, stance_choices):
        by_model: dict[str, list[Choice]] = {}
        for model, choice in stage(found):
            by_model.setdefault(model, []).append(choice)
        for model, choices in by_model.items():
            penalty = PENALTY[model.partition("-")[0]]
            models[model] = fitted(choices, penalty)
            print(f"{model}: {cross_validated(choices, penalty):.1%} of {len(choices)} right, cross-validated by case")
    if write:
        Path(weights.__file__).with_suffix(".yaml").write_text(HEADER + yaml.safe_dump(models), encoding="utf-8")


if __name__ == "__main__":
    main()
