"""Fits the weights that give passages their directions, and reports them with each case left out of its own fit.

    python -m bench.evidence.fit [--write]

It needs the local reading models. The two languages share their weights, apart from a correction for each that is held
small. Reversed passages are fitted too, so that whose witness it is yields to what the passage says.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import yaml

from bench.proof import MEANINGS, OPPOSITE, TUNING, labelled, load, matches, matter_of, rows
from court_engine.actors.reading_papers import PaperReader
from court_engine.case.preparation import Source
from court_engine.language.meaning import Judgement
from court_engine.language.relevance import bearings
from court_engine.language.relevance.bearings import WORTH_JUDGING, Weights, answered, bearing, chance
from court_engine.language.relevance.signs import Comparer, Pair, Signs
from moot.case_library import Playable

HEADER = "# Written by bench/evidence/fit.py. By source of meaning, language and model, the weight of each sign.\n"
LANGUAGES = ("en", "zh")
SOURCES: tuple[Source, ...] = ("local", "words")
PENALTY, OWN_PENALTY = 0.4, 3.0
"""On the shared weights, and on each language's correction."""


@dataclass(frozen=True)
class Example:
    case: str
    language: str
    pair: Pair
    label: str | None
    reversed: bool = False
    answers: Sequence[Judgement] = ()


def pairs_of(playable: Playable, source: Source) -> Iterator[Pair]:
    matter, language = matter_of(playable), playable.procedure.language
    reader = PaperReader(playable.case, matter.dossier, MEANINGS[source](language))
    comparer = Comparer(reader.issues, reader.names, language, reader.meaning)
    for paper in reader.papers(tuple(matter.unread.passages.values())):
        yield from comparer.pairs(paper)


def examples(path: Path, source: Source) -> Iterator[Example]:
    playable = load(path)
    case, language = playable.case.id, playable.procedure.language
    labels = rows(path, "labels", case)
    for pair in pairs_of(playable, source):
        if (label := labelled(labels, pair.issue.element, pair.passage.text)) != "either":
            yield Example(case, language, pair, label)
    for row in rows(path, "reversals", case):
        for pair in pairs_of(load(path, row["edits"]), source):
            for edit in row["edits"]:
                label = labelled(labels, row["element"], edit["from"])
                if (
                    pair.issue.element == row["element"]
                    and matches(edit["to"], pair.passage.text)
                    and label in OPPOSITE
                ):
                    yield Example(case, language, pair, OPPOSITE[label], reversed=True)


def regression(data: Sequence[tuple[str, Signs, bool]]) -> dict[str, dict[str, float]]:
    """Logistic regression by Newton's method, on rows of a language, signs and an outcome."""
    names = sorted({name for _, signs, _ in data for name in signs})
    shared = np.array([[signs.get(name, 0) for name in names] for _, signs, _ in data], float)
    x = np.hstack([shared, *(shared * np.array([[row[0] == each] for row in data]) for each in LANGUAGES)])
    y = np.array([outcome for *_, outcome in data], float)
    penalty = np.repeat([PENALTY, *[OWN_PENALTY] * len(LANGUAGES)], len(names))
    w = np.zeros(x.shape[1])
    for _ in range(8):
        p = 1 / (1 + np.exp(-x @ w))
        w -= np.linalg.solve((x.T * p * (1 - p)) @ x + np.diag(penalty), x.T @ (p - y) + penalty * w)
    common, *own = w.reshape(-1, len(names))
    return {
        language: dict(zip(names, (common + each).round(2).tolist(), strict=True))
        for language, each in zip(LANGUAGES, own, strict=True)
    }


def gate(data: Sequence[Example]) -> dict[str, dict[str, float]]:
    return regression([(each.language, each.pair.subject, each.label is not None) for each in data])


def fitted(data: Sequence[Example]) -> dict[str, Weights]:
    judged = [(each, *each.pair.judged(each.answers)) for each in data if each.answers]
    models = {
        "worth_judging": gate(data),
        "bears": regression([(x.language, subject, x.label is not None) for x, subject, _ in judged]),
        "supports": regression([(x.language, leaning, x.label == "supports") for x, _, leaning in judged if x.label]),
    }
    return {language: {name: model[language] for name, model in models.items()} for language in LANGUAGES}


def gathered(source: Source) -> list[Example]:
    """Only the pairs that are worth judging get their answers."""
    data = [each for path in sorted(TUNING.glob("*.yaml")) for each in examples(path, source)]
    weights = gate(data)
    return [
        replace(x, answers=next(answered([x.pair], MEANINGS[source](x.language)))[1])
        if chance(weights[x.language], x.pair.subject) >= WORTH_JUDGING
        else x
        for x in data
    ]


def validate(data: Sequence[Example], source: Source) -> None:
    counts = {language: Counter[str]() for language in LANGUAGES}
    for case in sorted({each.case for each in data}):
        weights = fitted([each for each in data if each.case != case])
        for x in (each for each in data if each.case == case and not each.reversed):
            own = weights[x.language]
            judged = x.answers and chance(own["worth_judging"], x.pair.subject) >= WORTH_JUDGING
            found = bearing(x.pair, x.answers, own, source) if judged else None
            direction = found.direction if found else "near"
            counts[x.language].update(
                given=int(direction != "near"), right=int(direction == x.label), bearing=int(bool(x.label))
            )
    for language, n in counts.items():
        print(
            f"{source} {language}: {n['right']}/{n['given']} directions right ({n['right'] / n['given']:.0%}),"
            f" coverage {n['right']}/{n['bearing']} ({n['right'] / n['bearing']:.0%})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true")
    options, weights = parser.parse_args(), {}
    for source in SOURCES:
        data = gathered(source)
        validate(data, source)
        for language, models in fitted(data).items():
            weights |= {f"{source}.{language}.{name}": model for name, model in models.items()}
    if options.write:
        Path(bearings.__file__).with_name("weights.yaml").write_text(HEADER + yaml.safe_dump(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
