"""Decides whether the papers bear a claim out, deny it, or say nothing of it.

An entailment model often calls an unrelated claim a contradiction. So a claim is denied chiefly when its rival is borne
out: its opposite, or the same claim with the papers' own figure. Fitted weights join that to how much of the claim the
papers speak of at all.
"""

import math
from dataclasses import dataclass, replace

from court_engine.language.content_words import negated
from court_engine.language.meaning import Judgement
from court_engine.language.particulars import Particular, compare, names, restated
from court_engine.language.testimony.knowledge import Stance
from court_engine.language.testimony.search import Candidate, Search, clauses
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.weights import Features, chances

PREMISE_SENTENCES = 4
PREMISE_MARGIN = 4.0
"""A sentence that scores this far below the best is left out of the premise."""
BASIS_MARGIN = 2.5
"""One that scores this far below it is not tried as the answer's basis."""
PLAINLY = 0.9
"""Support, or silence, at which the rival is not worth judging."""
ON_THE_SUBJECT = 0.4
"""By shared words alone, how much of a question a sentence must have to be offered in answer."""
TORN = 0.35
"""With this chance that the truth is the other way round, the witness says neither yes nor no."""


@dataclass(frozen=True)
class Verdict:
    stance: Stance
    basis: Candidate
    chances: dict[str, float]
    features: Features
    correction: Particular | None = None
    """The papers' figure, if the question had a wrong one."""
    ground: tuple[str, str, float] | None = None
    """A claim, how the chosen sentences together bear on it (supports or contradicts), and how surely."""


def weighed(search: Search) -> Verdict:
    """It takes at most two entailment judgements."""
    return _closed(search) if search.asked.kind == "closed" else _open(search)


def traced(search: Search, verdict: Verdict) -> Verdict:
    """Finds which of the chosen sentences decided a verdict, in at most two more judgements."""
    if not verdict.ground:
        return verdict
    claim, relation, together = verdict.ground
    rivals = [each for each in _chosen(search) if each.score > search.ranked[0].score - BASIS_MARGIN]
    bearing: list[float] = []
    for each in rivals[: min(2, len(rivals) - 1)]:
        bearing.append(getattr(_judged(search, search.premise([each]), claim), relation))
        if bearing[-1] > together * 0.8:
            break
    # The last is left to elimination.
    bearing.append(0.7 * max(0, together - max(bearing, default=0)))
    basis, _ = max(zip(rivals, bearing, strict=False), key=lambda each: each[0].score + 2 * BASIS_MARGIN * each[1])
    return replace(verdict, basis=basis)


def _chosen(search: Search) -> list[Candidate]:
    return [each for each in search.ranked[:PREMISE_SENTENCES] if each.score > search.ranked[0].score - PREMISE_MARGIN]


def _closed(search: Search) -> Verdict:
    asked, chosen = search.asked, _chosen(search)
    best, premise = chosen[0], search.premise(chosen)
    figures = compare(asked.claim, *(each.fact.text for each in chosen), premise)
    clashing = () if asked.negative else figures.clashing
    claim = restated(asked.claim, figures.matched)
    put = _judged(search, premise, claim)
    if clashing:
        rival_claim = restated(asked.claim, figures.matched + clashing)
    else:
        rival_claim = restated(asked.opposite, compare(asked.opposite, premise).matched)
    if not clashing and max(put.supports, put.silent) > PLAINLY:
        rival = Judgement(put.contradicts, put.supports)
    else:
        rival = _judged(search, premise, rival_claim)
    if clashing:
        put = Judgement(put.supports * (1 - rival.supports), max(put.contradicts, put.supports * rival.supports))
    features = _bearing(search, chosen) | _polarity(search, chosen) | _judgement(put)
    features |= {
        "rival_supports": rival.supports,
        "rival_contradicts": rival.contradicts * (not clashing),
        "clashing": bool(clashing) * features["echo"],
        "matched": bool(figures.matched) and not clashing,
        "missing": bool(figures.missing),
        "negative": asked.negative,
    }
    if search.meaning.source == "local":
        likely = chances(f"closed-{search.knowledge.language}", features)
    else:
        against = max(put.contradicts, rival.supports)
        likely = {"agrees": put.supports, "disagrees": against, "does_not_know": 1 - max(put.supports, against)}
    verdict = Verdict(_stance(likely), best, likely, features)
    if verdict.stance == "agrees":
        return replace(verdict, ground=(claim, "supports", put.supports))
    if verdict.stance != "disagrees":
        near = search.meaning.source == "words" and features["cover"] >= ON_THE_SUBJECT * 0.75
        return replace(verdict, stance="tells") if near else verdict
    if len(clashing) == 1 and rival.supports > 0.8:
        figure = clashing[0][1]
        basis = next((each for each in chosen if figure.words in each.fact.text), best)
        return replace(verdict, basis=basis, correction=figure)
    ground = (
        (rival_claim, "supports", rival.supports) if rival.supports > 0.5 else (claim, "contradicts", put.contradicts)
    )
    return replace(verdict, ground=ground)


def _stance(likely: dict[str, float]) -> Stance:
    if likely["does_not_know"] >= max(likely.values()):
        return "does_not_know"
    if min(likely["agrees"], likely["disagrees"]) > TORN:
        return "tells"
    return "agrees" if likely["agrees"] > likely["disagrees"] else "disagrees"


def _open(search: Search) -> Verdict:
    best = search.ranked[0]
    features = _bearing(search, [best]) | {
        "wanted": best.features["wanted"],
        "unsupplied": search.asked.wants != "" and not best.features["wanted"],
        "follows": max(best.features[each] for each in ("follows_on", "follows_next", "same_paragraph")),
    }
    if search.meaning.source == "words" or not search.terms:
        tells = float(max(features["cover"] + features["wanted"] / 5, features["follows"]) >= ON_THE_SUBJECT)
        likely = {"tells": tells, "does_not_know": 1 - tells}
    else:
        features |= _judgement(_judged(search, search.premise(_chosen(search)[:2]), search.asked.claim))
        likely = chances(f"open-{search.knowledge.language}", features)
    return Verdict("tells" if likely["tells"] >= 0.5 else "does_not_know", best, likely, features)


def _judged(search: Search, premise: str, claim: str) -> Judgement:
    return search.meaning.judge([(premise, claim)])[0]


def _judgement(put: Judgement) -> dict[str, float]:
    """The logarithms too, since a model that is sure of silence still leans one way."""
    plain = {"supports": put.supports, "contradicts": put.contradicts}
    return plain | {f"log_{name}": 1 + math.log10(max(value, 1e-4)) / 4 for name, value in plain.items()}


def _bearing(search: Search, chosen: list[Candidate]) -> dict[str, float]:
    """How far the papers speak of the question's subject at all."""
    best, asked = chosen[0], search.asked
    premise, speaker = search.premise(chosen), pattern(search.knowledge.language, "papers.speaker")
    anywhere = search.echoes(" ".join(fact.text for fact in search.facts))
    return {
        "bias": 1,
        "near": max(each.features["near_clause"] for each in chosen),
        "cover": best.features["cover"] + best.features["cover_before"],
        "echo": best.features["echo"] + best.features["echo_before"],
        "score": best.score / 10,
        "unheard_of": min(3, math.fsum(1 - each for each in anywhere)) / 3,
        "strangest": 1 - min(anywhere, default=1),
        "elliptical": search.elliptical,
        "about_me": bool(speaker.search(asked.claim)),
        "other_name": any(name not in premise for name in names(asked.claim)),
    }


def _polarity(search: Search, chosen: list[Candidate]) -> dict[str, float]:
    """How much of the claim is in a clause that runs its way, and how much in one that runs the other."""
    fits = {True: 0.0, False: 0.0}
    for each in chosen:
        for clause in clauses(each.fact.text):
            same = negated(clause) == negated(search.asked.claim)
            fits[same] = max(fits[same], search.echo(clause) * math.exp((each.score - chosen[0].score) / 4))
    return {"same_way": fits[True], "other_way": fits[False]}
