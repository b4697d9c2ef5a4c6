"""How the passages of a paper bear on the elements of a case.

Three small logistic models decide, with weights that `bench/evidence/fit.py` writes. `worth_judging` picks, by nearness
alone, the pairs of passage and element that are worth an entailment. With those answered, `bears` gives the chance that
the passage bears on the element, and `supports` the chance that it does so in the element's favour.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from court_engine.case.preparation import Bearing, Direction, Source
from court_engine.language import fitted
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.relevance.inputs import Issue, Paper
from court_engine.language.relevance.signs import Comparer, Pair, Signs

Weights = Mapping[str, Mapping[str, float]]
"""For each of the three models, the weight of each sign."""

WORTH_JUDGING = 0.3
NEAR = 0.3
DIRECTED: dict[Source, float] = {"model": 0.3, "local": 0.3, "words": 0.35}
"""How likely a direction must be to be given: that the passage bears on the element, and that way round."""
OUTRIGHT = 0.7


def bearings(
    paper: Paper, issues: Sequence[Issue], names: Mapping[str, tuple[str, ...]], language: str, meaning: Meaning
) -> list[Bearing]:
    """The bearing of each passage on each element that it touches. `names` has what each party is called, by id."""
    weights = _weights("words" if meaning.source == "words" else "local", language)
    pairs = Comparer(issues, names, language, meaning).pairs(paper)
    close = [each for each in pairs if chance(weights["worth_judging"], each.subject) >= WORTH_JUDGING]
    found = (bearing(pair, answers, weights, meaning.source) for pair, answers in answered(close, meaning))
    return [each for each in found if each]


def answered(pairs: Sequence[Pair], meaning: Meaning) -> Iterator[tuple[Pair, list[Judgement]]]:
    """Each pair with the answers to its questions, which are all asked in one batch."""
    answers = iter(meaning.judge([each for pair in pairs for each in pair.questions]) if pairs else ())
    return ((pair, list(islice(answers, len(pair.questions)))) for pair in pairs)


def bearing(pair: Pair, answers: Sequence[Judgement], weights: Weights, source: Source) -> Bearing | None:
    """Its `nearness` is the chance that the passage bears on the element."""
    subject, leaning = pair.judged(answers)
    bears, supports = chance(weights["bears"], subject), chance(weights["supports"], leaning)
    said = answers[0]
    if source == "model" and said.relation != "silent":
        # The weights allow for the small models' mistakes. A configured model is taken at its word.
        bears, supports = max(bears, said.supports, said.contradicts), said.relation == "supports"
    direction: Direction = "supports" if supports >= 0.5 else "opposes"
    if bears * max(supports, 1 - supports) < DIRECTED[source]:
        direction = "near"
    if bears < NEAR:
        return None
    direct = {"supports": said.supports, "opposes": said.contradicts, "near": 0}[direction] >= OUTRIGHT
    return Bearing(
        passage=pair.passage.id,
        element=pair.issue.element,
        direction=direction,
        direct=direct,
        nearness=round(bears, 3),
    )


def chance(weights: fitted.Features, signs: Signs) -> float:
    return fitted.chances(weights, {"yes": signs, "no": {}})["yes"]


def _weights(source: Source, language: str) -> Weights:
    every = fitted.weights("court_engine.language.relevance")
    return {model: every[f"{source}.{language}.{model}"] for model in ("worth_judging", "bears", "supports")}
