"""Chooses the sentence that answers an open question, or finds that none does.

"Who hired you?" takes it for granted that someone hired me. The sentence that bears that out is likely the answer, and
fitted weights join that to the search's own ranking.
"""

import math

from court_engine.language import fitted
from court_engine.language.testimony.facts import Fact, same_paragraph
from court_engine.language.testimony.search import KINDS_WANTED, Candidate, Search

NOTHING = "nothing"
SENTENCES_JUDGED = 4
UNLIKELY = 0.03
"""A sentence to which the search gives less chance than this is not considered."""
AS_LIKELY = {True: 0.25, False: 0.55}
"""A second sentence with this much of the first one's chance is given too, by whether it is in the same paragraph."""
ON_THE_SUBJECT = 0.4
"""By shared words alone, how much of a question a sentence must have to be offered in answer."""


def told(search: Search) -> list[Fact]:
    """One sentence, or two in the papers' order if either may be meant. Empty if the papers do not say."""
    if search.meaning.source == "words":
        best = search.ranked[0]
        fit = max(best.features["cover"] + best.features["wanted"] / 5, best.signs.get("close", 0))
        return [best.fact] if fit >= ON_THE_SUBJECT else []
    likely = fitted.chances(fitted.weights(__package__)[f"open-{search.knowledge.language}"], options(search))
    if likely.pop(NOTHING) > 0.5:
        return []
    (first, most), *rest = ((search.facts[int(at)], chance) for at, chance in likely.items())
    also = [fact for fact, chance in rest if chance >= most * AS_LIKELY[same_paragraph(first, fact)]]
    return sorted([first, *also[:1]], key=search.facts.index)


def options(search: Search) -> dict[str, fitted.Features]:
    """The features of each likely sentence, by its place among the facts, and of giving no answer."""
    best, *rest = search.ranked[:SENTENCES_JUDGED]
    likely = [best, *(each for each in rest if each.chance >= UNLIKELY)]
    pairs = [] if search.bare else [(search.premise([each]), search.asked.claim) for each in likely]
    support = {each.at: found.supports for each, found in zip(likely, search.meaning.judge(pairs), strict=False)}
    nothing = search.strangeness() | {"bias": 1, "elliptical": search.elliptical * (search.last is not None)}
    return {NOTHING: nothing} | {str(each.at): _features(search, each, support) for each in likely}


def _features(search: Search, each: Candidate, support: dict[int, float]) -> fitted.Features:
    wants, own = search.asked.wants, support.get(each.at, 0)
    return {
        "chance": math.log(each.chance),
        "score": each.score / 10,
        "echo": each.features["echo"] + each.features["echo_before"],
        "near": each.features["near_question"],
        "supports": own,
        "log_supports": 1 + math.log10(max(own, 1e-4)) / 4 if support else 0,
        "after_supported": support.get(each.at - 1, 0),
        "unsupplied": bool(wants) and not each.features["wanted"],
        "no_figure": (wants in KINDS_WANTED) * (1 - each.features["wanted"]),
        "supported_and_supplied": own * each.features["wanted"],
    }
