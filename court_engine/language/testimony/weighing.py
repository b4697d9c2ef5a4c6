"""Decides whether the papers bear a claim out, deny it, or say nothing of it.

An entailment model often calls an unrelated claim a contradiction, and misses a figure that differs. So fitted weights
join its judgement to how much of the claim the papers speak of at all, and a claim with another figure than the papers'
is also judged with theirs in its place.
"""

import math
from dataclasses import dataclass, replace

import rjieba

from court_engine.language import fitted
from court_engine.language.content_words import content_words, negated
from court_engine.language.meaning import Judgement
from court_engine.language.particulars import Particular, compare, names, restated
from court_engine.language.shared_words import shared_words
from court_engine.language.testimony.affirming import affirmed
from court_engine.language.testimony.knowledge import Stance
from court_engine.language.testimony.search import STRANGE, Candidate, Search, clauses
from court_engine.language.testimony.tables import pattern

OUTCOMES = ("agrees", "disagrees", "does_not_know")
PREMISE_SENTENCES = {"en": 6, "zh": 4}
"""The Chinese entailment model is the smaller, and is more easily led astray by what is beside the point."""
JUDGED_ALONE = ("zh",)
"""For the same reason, it also judges the claim by the best sentence alone."""
PREMISE_MARGIN = 4.5
"""A sentence that scores this far below the best is left out of the premise."""
BASIS_MARGIN = 1.5
"""One that scores this far below it is not tried as the answer's basis."""
BEARING = 5
"""What it adds to a sentence's score that it decides the claim by itself."""
HESITANT = 0.3
ASIDE_BEARING, ASIDE_ECHO = 0.2, 0.4
"""A sentence with less than this share of the verdict, and of the question's words, is beside the point."""
SILENT = 0.2
ON_THE_SUBJECT = 0.3
"""By shared words alone, how much of a question a sentence must have to be offered with no yes or no."""
SAME_FIGURE = 0.2
"""What it adds to that share to have the question's figure."""
ASSERTED = 0.3
"""How far the papers must bear out what a witness asserts by disagreeing with a denial."""
SURE_OF_A_DEED = 0.7
SURE_OF_A_YES = 0.62
"""A yes puts counsel's words in evidence, so it must be more than the likeliest of three answers."""
TORN = 0.35
"""With this chance that the truth is the other way round, the witness says neither yes nor no."""


@dataclass(frozen=True)
class Verdict:
    stance: Stance
    basis: Candidate
    chances: dict[str, float]
    features: fitted.Features
    correction: Particular | None = None
    """The papers' figure, if the question had a wrong one."""
    ground: tuple[str, str, float] | None = None
    """A claim, how the chosen sentences together bear on it (supports or contradicts), and how surely."""
    aside: bool = False
    """Whether the basis would be beside the point by itself, because only several sentences together decide."""


def traced(search: Search, verdict: Verdict) -> Verdict:
    """Finds which of the chosen sentences decided a verdict, in at most three more judgements."""
    rivals = [each for each in _chosen(search) if each.score > search.ranked[0].score - BASIS_MARGIN]
    if not verdict.ground or (len(rivals) == 1 and _on_the_point(rivals[0])):
        return verdict
    claim, relation, together = verdict.ground
    bearing: list[float] = []
    for each in rivals[:3]:
        bearing.append(getattr(_judged(search, search.premise([each]), claim), relation))
        if bearing[-1] > together * 0.8:
            break
    # A hesitant verdict is still traced to the sentence that has the most of it.
    scale = BEARING / max(together, *bearing, HESITANT)
    basis, own = max(zip(rivals, bearing, strict=False), key=lambda each: each[0].score + scale * each[1])
    aside = own < ASIDE_BEARING * (1 if relation == "supports" else together) and not _on_the_point(basis)
    if aside and verdict.stance == "disagrees" and search.asked.negative:
        return replace(verdict, stance="tells")
    return replace(verdict, basis=basis, aside=aside)


def is_unfounded(search: Search, verdict: Verdict) -> bool:
    """Papers that never touch a subject seem to a model to bear out any denial of it, and have nothing to offer."""
    affirms = verdict.stance == "agrees" and not search.asked.negative
    hesitant = search.meaning.source == "local" and verdict.chances["agrees"] < SURE_OF_A_YES
    foreign = verdict.features["strangest"] > STRANGE and verdict.features["supports"] < SILENT
    if affirms and (hesitant or foreign or _is_another_deed(search, verdict)):
        return True
    silent = max(search.echo(each.fact.text) for each in _chosen(search)) < SILENT
    return silent and verdict.features["supports"] < 0.5 and (search.asked.negative or verdict.stance == "tells")


def _is_another_deed(search: Search, verdict: Verdict) -> bool:
    """The Chinese models find most words alike, so a verb that the papers lack needs a sure entailment."""
    if search.knowledge.language != "zh" or search.meaning.source != "local":
        return False
    verbs = (content_words(word) for word, tag in rjieba.tag(search.asked.claim) if tag == "v")
    borne = max(verdict.features["supports"], verdict.features["alone_supports"])
    return any(each and each <= search.unheard_of() for each in verbs) and borne < SURE_OF_A_DEED


def _on_the_point(each: Candidate) -> bool:
    return max(each.features["echo"], each.features["cover"]) >= ASIDE_ECHO


def _chosen(search: Search) -> list[Candidate]:
    nearest = search.ranked[: PREMISE_SENTENCES[search.knowledge.language]]
    chosen = [each for each in nearest if each.score > nearest[0].score - PREMISE_MARGIN]
    return [*chosen, *search.run_on(chosen)]


def weighed(search: Search) -> Verdict:
    """It takes one judgement, and one more for each of: another figure, a denial that is wrong, `JUDGED_ALONE`."""
    asked, chosen = search.asked, _chosen(search)
    best, premise = chosen[0], search.premise(chosen)
    figures = compare(asked.claim, *(each.fact.text for each in chosen), premise)
    clashing = () if asked.negative else figures.clashing
    claim = restated(asked.claim, figures.matched)
    put, corrected = _judged(search, premise, claim), 0.0
    if clashing:
        corrected = _judged(search, premise, restated(asked.claim, figures.matched + clashing)).supports
        put = Judgement(put.supports * (1 - corrected), max(put.contradicts, put.supports * corrected))
    features = _bearing(search, chosen) | _polarity(search, chosen) | _judgement(put)
    features |= {
        "corrected": corrected,
        "clashing": bool(clashing) * features["echo"],
        "matched": bool(figures.matched) and not clashing,
        "missing": bool(figures.missing),
        "negative": asked.negative,
    }
    if search.meaning.source == "local":
        if search.knowledge.language in JUDGED_ALONE:
            alone = _judged(search, search.premise([best]), claim)
            alone = Judgement(alone.supports * (1 - corrected), alone.contradicts)
            features |= {f"alone_{name}": x for name, x in _judgement(alone).items()}
        likely = _fitted_chances(search.knowledge.language, features, premise, claim)
    else:
        against = max(put.contradicts, corrected)
        likely = {"agrees": put.supports, "disagrees": against, "does_not_know": 1 - max(put.supports, against)}
    verdict = Verdict(_stance(likely), best, likely, features)
    if verdict.stance == "agrees":
        return replace(verdict, ground=(claim, "supports", put.supports))
    if verdict.stance != "disagrees":
        shared = features["cover"] + best.features["matched"] * SAME_FIGURE
        near = search.meaning.source == "words" and shared >= ON_THE_SUBJECT
        return replace(verdict, stance="tells") if near else verdict
    if asked.negative and search.meaning.source != "words":
        # "You saw nobody?" "I did" says that something happened, and the papers must say so too.
        asserted = affirmed(claim, search.knowledge.language)
        if (borne := _judged(search, premise, asserted).supports) < ASSERTED:
            return replace(verdict, stance="tells")
        # Any sentence on the subject seems to contradict a denial, so the reason is the one that bears this out.
        return replace(verdict, ground=(asserted, "supports", borne))
    if len(clashing) == 1 and corrected > 0.8:
        figure = clashing[0][1]
        basis = next((each for each in chosen if figure.words in each.fact.text), best)
        return replace(verdict, basis=basis, correction=figure)
    return replace(verdict, ground=(claim, "contradicts", put.contradicts))


def _fitted_chances(language: str, features: fitted.Features, premise: str, claim: str) -> dict[str, float]:
    """Each language has its own reading models, and so its own weights.

    The weights are fitted on paraphrases, and take a hesitant judgement of the papers' own words for a sign of a trap.
    """
    if features["supports"] > 0.5 and shared_words(language).judge([(premise, claim)])[0].supports:
        return {"agrees": 1, "disagrees": 0, "does_not_know": 0}
    denied = features["contradicts"] >= features["supports"] or features.get("alone_contradicts", 0) > 0.5
    possible = [each for each in OUTCOMES if each != "disagrees" or denied or features["clashing"]]
    model = fitted.weights(__package__)[f"closed-{language}"]
    return {"disagrees": 0.0} | fitted.chances(model, fitted.by_outcome(possible, features))


def _stance(likely: dict[str, float]) -> Stance:
    if likely["does_not_know"] >= max(likely.values()):
        return "does_not_know"
    if min(likely["agrees"], likely["disagrees"]) > TORN:
        return "tells"
    return "agrees" if likely["agrees"] > likely["disagrees"] else "disagrees"


def _judged(search: Search, premise: str, claim: str) -> Judgement:
    return search.meaning.judge([(premise, claim)])[0]


def _judgement(put: Judgement) -> dict[str, float]:
    """The logarithms too, since a model that is sure of silence still leans one way."""
    plain = {"supports": put.supports, "contradicts": put.contradicts}
    return plain | {f"log_{name}": 1 + math.log10(max(value, 1e-4)) / 4 for name, value in plain.items()}


def _bearing(search: Search, chosen: list[Candidate]) -> dict[str, float]:
    """How far the papers speak of the question's subject at all."""
    best, asked = chosen[0], search.asked
    language, premise = search.knowledge.language, search.premise(chosen)
    about_me, ignorance = pattern(language, "papers.speaker").search(asked.claim), pattern(language, "papers.ignorance")
    return search.strangeness() | {
        "bias": 1,
        "near": max(each.features["near_clause"] for each in chosen),
        "cover": best.features["cover"] + best.features["cover_before"],
        "echo": best.features["echo"] + best.features["echo_before"],
        "score": best.score / 10,
        "elliptical": search.elliptical,
        "about_me": bool(about_me),
        "other_name": any(name not in premise for name in names(asked.claim)),
        # "I did not see who started it" denies nothing about who started it.
        "disclaimed": max(each.chance * bool(ignorance.search(each.fact.text)) for each in chosen) * (not about_me),
    }


def _polarity(search: Search, chosen: list[Candidate]) -> dict[str, float]:
    """How much of the claim is in a clause that runs its way, and how much in one that runs the other."""
    fits = {True: 0.0, False: 0.0}
    for each in chosen:
        for clause in clauses(each.fact.text):
            same = negated(clause) == negated(search.asked.claim)
            fits[same] = max(fits[same], search.echo(clause) * math.exp((each.score - chosen[0].score) / 4))
    return {"same_way": fits[True], "other_way": fits[False]}
