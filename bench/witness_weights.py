"""Fits the witness's weights on the tuning questions, and reports them under cross-validation by case.

    python -m bench.witness_weights [--write] [--language en] [--answers [--misses]]

It needs the local reading models (`moot models fetch reading`). The weights of the search are fitted first, since
they choose the premises on which the others are fitted. `--answers` puts each case's questions in a hearing, as
`witness.py` does, to a witness whose weights were fitted without that case.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import yaml

from bench.witness import TUNING, Question, QuestionSet, asked, by_rules, report
from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.language import fitted, testimony
from court_engine.language.testimony import telling
from court_engine.language.testimony.facts import Fact
from court_engine.language.testimony.formalities import formality
from court_engine.language.testimony.knowledge import Exchange, Knowledge
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.search import Search
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.weighing import OUTCOMES, weighed
from court_engine.language.testimony.wording import Wording
from moot.models.local.reading import local_meaning
from projections.seat_views import witness_view

HEADER = "# Written by bench/witness_weights.py.\n"
PENALTY = {"search": 0.1, "closed": 0.5, "open": 0.2}
LONGEST_STEP = 1.5
Weights = dict[str, float]


@dataclass(frozen=True)
class Choice:
    case: str
    options: list[fitted.Features]
    right: list[bool]


def knowing(found: QuestionSet, put: Question) -> Knowledge:
    """A follow-up comes after a bare yes, so that what is fitted does not depend on the weights."""
    hearing = asked(found.on_the_stand(put.case, put.witness), put.question)
    knowledge = WitnessKnowledge(witness_view(hearing)).knowledge()
    earlier = [Exchange(put.after, "", "agrees", ())] if put.after else []
    return replace(knowledge, earlier=(*knowledge.earlier, *earlier))


def searches(questions: Sequence[tuple[Question, Knowledge]]) -> Iterator[tuple[Question, Search]]:
    """Each question that reaches the search."""
    for put, knowledge in questions:
        question, meaning = heard(knowledge, put.question), local_meaning(knowledge.language)
        goes_on = question.kind == "confirm" or pattern(knowledge.language, "hear.next").match(question.words)
        if not goes_on and not formality(knowledge, question, meaning, Wording(knowledge, question)):
            yield put, Search(knowledge, question, meaning)


def is_sought(put: Question, fact: Fact) -> bool:
    return any(words.lower() in fact.text.lower() for words in put.says or put.rests_on)


def search_choice(put: Question, search: Search) -> tuple[str, Choice]:
    right = [is_sought(put, each.fact) for each in search.ranked]
    return "search", Choice(put.case, [each.signs for each in search.ranked], right)


def stance_choice(put: Question, search: Search) -> tuple[str, Choice]:
    if search.asked.kind == "closed":
        outcomes = fitted.by_outcome(OUTCOMES, weighed(search).features)
        return "closed", Choice(put.case, [*outcomes.values()], [each == put.stance for each in outcomes])
    options = telling.options(search)
    right = [
        put.stance == "does_not_know" if at == telling.NOTHING else is_sought(put, search.facts[int(at)])
        for at in options
    ]
    return "open", Choice(put.case, [*options.values()], right)


def fit(choices: Sequence[Choice], penalty: float) -> Weights:
    """A conditional logit with a ridge penalty, by Fisher scoring. Several options may be right."""
    names = sorted({name for choice in choices for option in choice.options for name in option})
    tables = [np.array([[option.get(name, 0) for name in names] for option in each.options], float) for each in choices]
    found = np.zeros(len(names))
    for _ in range(30):
        slope, curve = -penalty * found, penalty * np.eye(len(names))
        for choice, table in zip(choices, tables, strict=True):
            odds = np.exp(table @ found - max(table @ found))
            chance, right = odds / odds.sum(), odds * choice.right / (odds @ choice.right)
            centred = table - chance @ table
            slope += right @ centred
            curve += centred.T @ (centred * chance[:, None])
        step = np.linalg.solve(curve, slope)
        found += step / max(1, abs(step).max() / LONGEST_STEP)
        if abs(step).max() < 0.02:
            break
    return {name: round(float(weight), 2) for name, weight in zip(names, found, strict=True)}


def is_right(model: Weights, choice: Choice) -> bool:
    scores = [fitted.score(model, option) for option in choice.options]
    return choice.right[scores.index(max(scores))]


def fit_language(found: QuestionSet, language: str, models: dict[str, Weights]) -> dict[str, dict[str, Weights]]:
    """Replaces this language's models. Returns, for each case, the models that were fitted without it."""
    questions = [(put, knowing(found, put)) for put in found.in_language(language)]
    without: dict[str, dict[str, Weights]] = {put.case: {} for put, _ in questions}
    for stage in (search_choice, stance_choice):
        by_kind: dict[str, list[Choice]] = {}
        for kind, choice in (stage(put, search) for put, search in searches(questions)):
            if any(choice.right):
                by_kind.setdefault(kind, []).append(choice)
        for kind, choices in by_kind.items():
            name = f"{kind}-{language}"
            models[name] = fit(choices, PENALTY[kind])
            for case, others in without.items():
                others[name] = fit([each for each in choices if each.case != case], PENALTY[kind])
            right = sum(is_right(without[each.case][name], each) for each in choices)
            print(f"{name}: {right / len(choices):.1%} of {len(choices)} right, cross-validated by case")
    return without


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    parser.add_argument("--language", choices=("en", "zh"))
    parser.add_argument("--answers", action="store_true", help="measure whole answers, leaving one case out")
    parser.add_argument("--misses", action="store_true", help="print the questions that were answered wrongly")
    options = parser.parse_args()
    found, models = QuestionSet(TUNING), fitted.weights(testimony.__name__)
    for language in [options.language] if options.language else ["en", "zh"]:
        without = fit_language(found, language, models)
        shipped, answers = dict(models), []
        if options.write:
            Path(testimony.__file__).with_name("weights.yaml").write_text(HEADER + yaml.safe_dump(shipped), "utf-8")
        if options.answers:
            for case, others in without.items():
                models.update(others)
                answers += by_rules(found, [x for x in found.questions if x.case == case], local_meaning(language))
            models.update(shipped)
            report(f"{language}, each case left out of the fitting", answers, misses=options.misses)


if __name__ == "__main__":
    main()
