"""Fits the witness's weights on the tuning questions, and reports them under cross-validation by case.

    python bench/testimony/fit.py [--write]

It needs the local reading models (`moot models fetch reading`). The weights of the search are fitted first, since
they choose the premises on which the others are fitted. The cases and questions are model-written and model-labelled.
Where a bare yes is a right answer, a row's `rests_on` gives words of the sentence that makes it so.
"""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from court_engine.case.passages import Passage, pieces
from court_engine.language.meaning import Meaning
from court_engine.language.testimony import weights
from court_engine.language.testimony.formalities import formality
from court_engine.language.testimony.knowledge import Exchange, Knowledge, Named
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.search import Search
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.weighing import weighed
from court_engine.language.testimony.wording import Wording, ids
from moot.models.local.reading import local_meaning

TUNING = Path(__file__).parent / "tuning"
HEADER = "# Written by bench/testimony/fit.py. By model, each outcome's weight for each feature.\n"
PARTIES = {
    "en": {"plaintiff": ("the plaintiff",), "defendant": ("the defendant",)},
    "zh": {"plaintiff": ("原告",), "defendant": ("被告", "被告人")},
}
OUTCOMES = {"closed": ("agrees", "disagrees", "does_not_know"), "open": ("tells", "does_not_know")}
PENALTY = {"search": 0.1, "closed": 0.1, "open": 0.15}
Row = dict[str, Any]
Weights = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Choice:
    """Options, each with its features by outcome and name, and which of them are right."""

    case: str
    options: list[dict[tuple[str, str], float]]
    right: list[bool]


@cache
def knowledge_of(case: str, witness: str) -> Knowledge:
    data = yaml.safe_load((TUNING / f"{case}.yaml").read_text(encoding="utf-8"))
    language = "zh" if data["procedure"].startswith("prc") else "en"
    me = next(each for each in data["witnesses"] if each["id"] == witness)
    exhibits = [each for each in data.get("exhibits", ()) if each.get("stipulated")]
    papers = [("statement", witness, me["statement"]), ("agreed", "", data.get("agreed", ()))]
    papers += [("exhibit", each["id"], [each["text"]]) for each in exhibits]
    passages = tuple(
        Passage(id=f"{kind}.{source}.{line}.{at}", kind=kind, source=source, party=None, line=line, text=text)
        for kind, source, paragraphs in papers
        for line, paragraph in enumerate(paragraphs, 1)
        for at, text in enumerate(pieces(paragraph), 1)
    )
    people = {each["name"]: Named(each["name"]) for each in data["witnesses"]}
    people |= {each["name"]: Named(each["name"], PARTIES[language].get(each["role"], ())) for each in data["parties"]}
    named = {each["id"]: Named(each["title"], (each["label"],)) for each in exhibits}
    return Knowledge(language, people.pop(me["name"]), me.get("role", ""), passages, tuple(people.values()), named)


def searches(rows: Iterable[Row], meaning_for: Callable[[str], Meaning]) -> Iterator[tuple[Row, Search, list[bool]]]:
    """Each question that reaches the search, asked after right answers, and which candidates say what is expected."""
    earlier: dict[tuple[str, str], tuple[Exchange, ...]] = {}
    for row in rows:
        key = row["case"], row["witness"]
        knowledge = replace(knowledge_of(*key), earlier=earlier.get(key, ()))
        asked, meaning = heard(knowledge, row["question"]), meaning_for(knowledge.language)
        if asked.kind == "confirm" or formality(knowledge, asked, meaning, Wording(knowledge, asked)):
            continue
        search = Search(knowledge, asked, meaning)
        expected = [row["rests_on"]] if "rests_on" in row else row["says"]
        right = [any(words.lower() in each.fact.text.lower() for words in expected) for each in search.ranked]
        fact = search.ranked[right.index(True) if any(right) else 0].fact
        said = ("", ()) if row["stance"] == "does_not_know" else (fact.text, ids(fact))
        earlier[key] = (*knowledge.earlier, Exchange(row["question"], said[0], row["stance"], said[1]))
        if not pattern(knowledge.language, "hear.next").match(asked.words):
            yield row, search, right


def fitted(choices: Sequence[Choice], penalty: float) -> Weights:
    """A multinomial logit with a ridge penalty, by Fisher scoring."""
    names = sorted({name for choice in choices for option in choice.options for name in option})
    tables = [np.array([[option.get(name, 0) for name in names] for option in each.options], float) for each in choices]
    found = np.zeros(len(names))
    for _ in range(25):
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


def search_choices(rows: Sequence[Row], meaning_for: Callable[[str], Meaning]) -> dict[str, list[Choice]]:
    choices = [
        Choice(row["case"], [{("score", k): v for k, v in each.features.items()} for each in search.ranked], right)
        for row, search, right in searches(rows, meaning_for)
        if any(right)
    ]
    return {"search": choices}


def stance_choices(rows: Sequence[Row], meaning_for: Callable[[str], Meaning]) -> dict[str, list[Choice]]:
    """Each language has its own reading models, and so its own weights."""
    choices: dict[str, list[Choice]] = {}
    for row, search, _ in searches(rows, meaning_for):
        outcomes = OUTCOMES[search.asked.kind]
        if row["stance"] in outcomes:
            features = weighed(search).features
            options = [{(outcome, name): value for name, value in features.items()} for outcome in outcomes]
            choice = Choice(row["case"], options, [outcome == row["stance"] for outcome in outcomes])
            choices.setdefault(f"{search.asked.kind}-{search.knowledge.language}", []).append(choice)
    return choices


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    write = parser.parse_args().write
    rows = [json.loads(line) for line in (TUNING / "questions.jsonl").read_text(encoding="utf-8").splitlines()]
    models = weights.models()
    for stage in (search_choices, stance_choices):
        for model, choices in stage(rows, local_meaning).items():
            penalty = PENALTY[model.partition("-")[0]]
            models[model] = fitted(choices, penalty)
            print(f"{model}: {cross_validated(choices, penalty):.1%} of {len(choices)} right, cross-validated by case")
    if write:
        Path(weights.__file__).with_suffix(".yaml").write_text(HEADER + yaml.safe_dump(models), encoding="utf-8")


if __name__ == "__main__":
    main()
