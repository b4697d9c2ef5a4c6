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
from court_engine.language.relevance.bearings import Weights, bearing, worth_judging
from court_engine.language.relevance.signs import Comparer, Pair, Signs
from moot.case_library import Playable

HEADER = "# Written by bench/evidence/fit.py. By source of meaning, language and model, the weight of each sign.\n"
LANGUAGES = ("en", "zh")
SOURCES: tuple[Source, ...] = ("local", "words")
PENALTY, OWN_PENALTY = 0.4, 3.0
"""On the shared weights, and on each language's correction."""
TYPICAL_PENALTY = 6.0
"""The tables of typical evidence were written with these cases in view, so they suit them better than any others."""
FIGURES = (
    ("directions right", "right", "covered"),
    ("coverage", "covered", "labelled"),
    ("strictly, at least", "right", "given"),
    ("against own side", "admissions right", "admissions covered"),
)
"""The first three are those of `bench/proof.py`, but every unlabelled pair that is worth judging counts as wrong.
The last is the directions right among passages that hurt the side whose they are."""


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
    reader = PaperReader(matter.case, matter.dossier, MEANINGS[source](language))
    comparer = Comparer(reader.issues, reader.names, language, reader.meaning)
    for paper in reader.papers(tuple(matter.unread.passages.values())):
        yield from (each for each in comparer.pairs(paper) if not each.issue.settled)


def examples(path: Path, source: Source) -> Iterator[Example]:
    playable = load(path)
    case, language = playable.case.id, playable.procedure.language
    labels = rows(path, "labels", case)
    for pair in pairs_of(playable, source):
        if (label := labelled(labels, pair.issue.element, pair.passage.text)) != "either":
            yield Example(case, language, pair, label)
    for row in (each for each in rows(path, "reversals", case) if "edits" in each):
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
    penalty += np.tile([TYPICAL_PENALTY * ("typical" in name) for name in names], 1 + len(LANGUAGES))
    w = np.zeros(x.shape[1])
    for _ in range(8):
        p = 1 / (1 + np.exp(-x @ w))
        w -= np.linalg.solve((x.T * p * (1 - p)) @ x + np.diag(penalty), x.T @ (p - y) + penalty * w)
    common, *own = w.reshape(-1, len(names))
    return {
        language: dict(zip(names, (common + each).round(2).tolist(), strict=True))
        for language, each in zip(LANGUAGES, own, strict=True)
    }


def bearing_weights(data: Sequence[Example]) -> dict[str, dict[str, float]]:
    return regression([(each.language, each.pair.subject, each.label is not None) for each in data])


def fitted(data: Sequence[Example]) -> dict[str, Weights]:
    bears = bearing_weights(data)
    supports = regression([(x.language, x.pair.judged(x.answers), x.label == "supports") for x in data if x.answers])
    return {language: {"bears": bears[language], "supports": supports[language]} for language in LANGUAGES}


def gathered(source: Source) -> list[Example]:
    """Entailments are slow, so only the labelled pairs that are worth judging get their answers."""
    data = [each for path in sorted(TUNING.glob("*.yaml")) for each in examples(path, source)]
    bears = bearing_weights(data)
    return [
        replace(x, answers=MEANINGS[source](x.language).judge(x.pair.questions))
        if x.label and worth_judging(x.pair, {"bears": bears[x.language]}, source)
        else x
        for x in data
    ]


def validate(data: Sequence[Example], source: Source) -> None:
    counts = {language: Counter[str]() for language in LANGUAGES}
    for case in sorted({each.case for each in data}):
        weights = fitted([each for each in data if each.case != case])
        for x in (each for each in data if each.case == case and not each.reversed):
            own, direction = weights[x.language], "near"
            if worth_judging(x.pair, own, source):
                answers = MEANINGS[source](x.language).judge(x.pair.questions) if x.label else None
                direction = bearing(x.pair, answers, own).direction if answers else "any"
            counts[x.language].update(_outcomes(x, direction))
    for language, n in counts.items():
        print(f"{language}, {source}, each case left out:")
        for name, part, whole in FIGURES:
            print(f"  {name:20}{n[part]}/{n[whole]} ({n[part] / n[whole]:.0%})")


def _outcomes(x: Example, direction: str) -> dict[str, int]:
    given, right = direction != "near", direction == x.label
    admission = bool(x.label) and x.pair.leaning["whose"] == (-1 if x.label == "supports" else 1)
    return {
        "given": given,
        "right": right,
        "labelled": bool(x.label),
        "covered": given and bool(x.label),
        "admissions covered": given and admission,
        "admissions right": right and admission,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights, in place of reporting")
    options, weights = parser.parse_args(), dict[str, object]()
    for source in SOURCES:
        data = gathered(source)
        if not options.write:
            validate(data, source)
        for language, models in fitted(data).items():
            weights |= {f"{source}.{language}.{name}": model for name, model in models.items()}
    if options.write:
        Path(bearings.__file__).with_name("weights.yaml").write_text(HEADER + yaml.safe_dump(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
