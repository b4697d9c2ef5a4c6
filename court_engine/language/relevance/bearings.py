"""How the passages of a paper bear on the elements of a case.

Two small logistic models decide, with weights that `bench/evidence/fit.py` writes. `bears` gives, from nearness alone,
the chance that a passage bears on an element. Only the likelier pairs cost an entailment, and `supports` then gives the
chance that the passage is in the element's favour. Whose evidence it is counts in that, but never against a passage
that states the element, or denies it, outright.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from court_engine.case.preparation import Bearing, Direction, Source
from court_engine.language import fitted
from court_engine.language.content_words import negated
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.particulars import compare
from court_engine.language.relevance.inputs import Issue, Paper
from court_engine.language.relevance.signs import Comparer, Pair, telling_clause

Weights = Mapping[str, fitted.Features]
"""For each of the two models, the weight of each sign."""

WORTH_JUDGING: dict[Source, float] = {"local": 0.15, "words": 0.3}
"""How likely it must be that a passage bears on an element, for its direction to be sought."""
DIRECTED = 0.3
"""How likely, for it to be given one that the passage does not state outright. Below that it is left to argument."""
LEANS = 0.6
"""How likely a direction must be, to be given."""
CLEARLY = 0.8
"""By how much one direction must be likelier than the other, for a bearing to lose nothing by the doubt."""
OUTRIGHT, AT_ITS_WORD = 0.7, 0.9
"""How sure an entailment must be to settle the direction, and how likely that direction then is."""
TRUSTED: dict[Direction, float] = {"supports": 0.45, "opposes": 0.55}
"""How likely the bearing must be for that."""
OUTDONE = 0.5
"""How likely a bearing must be beside the same passage's likeliest, to be given a direction."""
DOUBTFUL, BESIDE = 0.55, 0.66
"""A bearing that is less likely than the first must have this share of the paper's likeliest on the element."""
ONE_WORD, IN_ITS_WORDS, ITS_VERY_WORDS = 0.5, 0.2, 0.7
RESTATED = 0.8
"""How sure it must be that a passage says what an allegation or a line of typical evidence says."""


def bearings(
    paper: Paper, issues: Sequence[Issue], names: Mapping[str, tuple[str, ...]], language: str, meaning: Meaning
) -> list[Bearing]:
    """The bearing of each passage on each element that it touches. `names` has what each party is called, by id."""
    weights = _weights(meaning.source, language)
    pairs = Comparer(issues, names, language, meaning).pairs(paper)
    close = [each for each in pairs if worth_judging(each, weights, meaning.source)]
    open_ = [each for each in close if not each.issue.settled]
    found = [bearing(pair, answers, weights) for pair, answers in answered(open_, meaning)]
    rivals = [*found, *(_near(each, weights) for each in close if each.issue.settled)]
    return [_unless_outdone(x, rivals, meaning.source) for x in found]


def _near(pair: Pair, weights: Weights) -> Bearing:
    chance = _chance(weights["bears"], pair.subject)
    return Bearing(passage=pair.passage.id, element=pair.issue.element, direction="near", nearness=chance)


def _unless_outdone(one: Bearing, found: list[Bearing], source: Source) -> Bearing:
    outdone = not one.direct and (_is_about_another(one, found, source) or _is_beside_a_better(one, found, source))
    return one.model_copy(update={"direction": "near"}) if outdone else one


def _is_about_another(one: Bearing, found: list[Bearing], source: Source) -> bool:
    """A passage that is plainly about another element resembles this one by chance, and is left to argument.

    Shared words alone cannot show that a passage which states or denies one element tells on a second as well.
    """
    best = max((each for each in found if each.passage == one.passage), key=lambda each: each.nearness)
    return one.nearness < best.nearness * OUTDONE or (source == "words" and best.direct)


def _is_beside_a_better(one: Bearing, found: list[Bearing], source: Source) -> bool:
    """To a small model, a paper with one passage on the element seems to be on it throughout."""
    best = max(each.nearness for each in found if each.element == one.element)
    return source == "local" and one.nearness < min(DOUBTFUL, best * BESIDE)


def worth_judging(pair: Pair, weights: Weights, source: Source) -> bool:
    return not pair.subject["formal"] and _chance(weights["bears"], pair.subject) >= WORTH_JUDGING[source]


def answered(pairs: Sequence[Pair], meaning: Meaning) -> Iterator[tuple[Pair, list[Judgement]]]:
    """Each pair with the answers to its questions, which are all asked in one batch."""
    answers = iter(meaning.judge([each for pair in pairs for each in pair.questions]) if pairs else ())
    return ((pair, list(islice(answers, len(pair.questions)))) for pair in pairs)


def bearing(pair: Pair, answers: Sequence[Judgement], weights: Weights) -> Bearing:
    def found(direction: Direction, chance: float, *, direct: bool = False) -> Bearing:
        passage, element = pair.passage.id, pair.issue.element
        return Bearing(passage=passage, element=element, direction=direction, direct=direct, nearness=round(chance, 3))

    bears, said = _chance(weights["bears"], pair.subject), answers[0]
    way: Direction = "supports" if said.supports > said.contradicts else "opposes"
    # That a contract says "pay by the tenth" does not deny that the price is unpaid.
    outright = max(said.supports, said.contradicts) >= OUTRIGHT and not (way == "opposes" and pair.subject["term"])
    if pair.subject["unsure"] or bears < DIRECTED:
        return found("near", bears)
    # "I fetched the sign after she fell" seems to deny that there was no warning, and is the usual proof of it.
    if pair.nearest and answers[1].supports >= RESTATED and (pair.nearest.sign > 0) != (way == "supports") and outright:
        return found("opposes" if way == "supports" else "supports", bears * AT_ITS_WORD)
    if outright and (own := _for_its_own_party(pair, way)):
        return found(own, bears * LEANS if own != "near" else bears)
    # Small models see contradictions between sentences that are merely on different subjects.
    if outright and bears >= TRUSTED[way] and (way == "supports" or pair.subject["own_words"] >= ONE_WORD):
        return found(way, bears * AT_ITS_WORD, direct=True)
    if not outright and (worded := _in_its_very_words(pair)):
        return found(worded, bears * AT_ITS_WORD)
    supports = _chance(weights["supports"], pair.judged(answers))
    on_its_subject = pair.subject["own_words"] >= ONE_WORD or pair.subject["denied"]
    if supports > 0.5 and outright and way == "opposes" and on_its_subject:
        # Whose evidence it is cannot make it prove what it seems to deny.
        return found("near", bears * (1 - said.contradicts / 2))
    if (sure := max(supports, 1 - supports)) < LEANS:
        return found("near", bears)
    # What may well point the other way is worth little, however surely it is on the subject.
    return found("supports" if supports > 0.5 else "opposes", bears * min(1, (2 * sure - 1) / CLEARLY))


def _in_its_very_words(pair: Pair) -> Direction | None:
    """To a model, "I knew of the ice" says nothing of whether the landlord did. It is the landlord's admission."""
    statement = pair.issue.statement
    if pair.subject["element_words"] < ITS_VERY_WORDS or pair.subject["term"]:
        return None
    telling = telling_clause(pair.passage.text, statement)
    if compare(pair.passage.text, statement).clashing:
        return None
    return "supports" if negated(telling) == negated(statement) else "opposes"


def _for_its_own_party(pair: Pair, way: Direction) -> Direction | None:
    """What to make of a passage that a small model turns against its own party, though its wording is the other way.

    Such a model takes a near synonym for a contradiction. A true admission shows in a negation or a figure as well.
    """
    passage, statement = pair.passage, pair.issue.statement
    if passage.party is None or (passage.party in pair.issue.holders) == (way == "supports"):
        return None
    telling = telling_clause(passage.text, statement)
    agrees = negated(telling) == negated(statement) and not compare(passage.text, statement).clashing
    if way == "supports":
        return "near" if negated(statement) and not negated(telling) else None
    return "supports" if agrees and pair.subject["element_words"] >= IN_ITS_WORDS else None


def _chance(weights: fitted.Features, signs: fitted.Features) -> float:
    return fitted.chances(weights, {"yes": signs, "no": {}})["yes"]


def _weights(source: Source, language: str) -> Weights:
    every = fitted.weights("court_engine.language.relevance")
    return {model: every[f"{source}.{language}.{model}"] for model in ("bears", "supports")}
