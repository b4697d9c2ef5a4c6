"""Chooses the sentence that answers an open question, or finds that none does.

"Who hired you?" takes it for granted that someone hired me. The sentence that bears that out is likely the answer, and
fitted weights join that to the search's own ranking.
"""

import math

from court_engine.language import fitted
from court_engine.language.content_words import content_words, share
from court_engine.language.meaning import Judgement
from court_engine.language.particulars import particulars
from court_engine.language.testimony.facts import OWN, Fact, same_paragraph
from court_engine.language.testimony.search import KINDS_WANTED, STRANGE, Candidate, Search
from court_engine.language.testimony.tables import pattern, table

NOTHING = "nothing"
SENTENCES_JUDGED = 4
UNLIKELY = 0.03
"""A sentence to which the search gives less chance than this is not considered."""
AS_LIKELY = 0.6
"""A second sentence with this much of the first one's chance is given too."""
UNANSWERED = 0.6
"""The chance that no sentence answers, above which the witness does not know.

It is over a half because the tuning questions go beyond the papers more often than an advocate's do.
"""
UNANSWERED_ON_DIRECT = 0.9
"""Counsel who has prepared a witness asks what the statement answers."""
SAYS_NO_MORE = 0.6
"""A sentence with this much of it in the question only repeats the question, and the next one answers it."""
RESTATES = 0.5
"""A sentence with this much of it in a "why" is the thing to be explained."""
FAR = 0.27
IN_THE_PAPER, SHARES_A_WORD, SUPPLIES = 0.25, 0.05, 0.6
ON_THE_SUBJECT = 0.4
"""By shared words alone, how much of a question a sentence must have to be offered in answer."""


def told(search: Search) -> list[Fact]:
    """One sentence, or two in the papers' order if either may be meant. Empty if the papers do not say."""
    if search.meaning.source == "words":
        best = search.ranked[0]
        fit = max(best.features["cover"] + best.features["wanted"] / 5, best.signs.get("close", 0))
        return [best.fact] if fit >= ON_THE_SUBJECT else []
    if _is_foreign(search):
        return []
    likely = chances(search)
    if likely.pop(NOTHING) > (UNANSWERED_ON_DIRECT if search.knowledge.on_direct else UNANSWERED):
        return _prepared_reason(search, likely)
    (first, most), *rest = ((search.facts[int(at)], chance) for at, chance in likely.items())
    also = [fact for fact, chance in rest if chance >= most * AS_LIKELY and not _is_another_s(search, fact, first)]
    given = [first, *(also[:1] or _sequel(search, first))]
    if len(given) > 1 and not same_paragraph(*given):
        # Of two sentences from different places, one that has none of the question's words is there by chance.
        given = [each for each in given if search.cover(each.terms) >= SHARES_A_WORD] or given
    return sorted({*given, *_with_the_figure(search, given), *_explaining(search, given)}, key=search.facts.index)


def answered_by(search: Search, least: float) -> Fact | None:
    """The likeliest answer, if the chance that the papers have one is at least this."""
    if search.meaning.source == "words":
        best = search.ranked[0]
        return best.fact if best.features["cover"] >= least else None
    likely = chances(search)
    return search.facts[int(next(iter(likely)))] if 1 - likely.pop(NOTHING) >= least else None


def _is_foreign(search: Search) -> bool:
    """The question names a thing like nothing in the papers, and no sentence is near it as a whole."""
    far = max(each.features["near_question"] for each in search.ranked) < FAR
    return far and search.elliptical < 0.5 and search.strangeness()["strangest"] > STRANGE


def chances(search: Search) -> dict[str, float]:
    """That each of `options` is the answer."""
    return fitted.chances(fitted.weights(__package__)[f"open-{search.knowledge.language}"], options(search))


def _prepared_reason(search: Search, likely: dict[str, float]) -> list[Fact]:
    """Their own counsel asks why in other words than the statement's, and a likely sentence gives a reason."""
    if not search.knowledge.on_direct or search.asked.wants != "reason":
        return []
    return [each.fact for each in search.ranked if str(each.at) in likely and each.features["wanted"]][:1]


def _is_another_s(search: Search, fact: Fact, likeliest: Fact) -> bool:
    """Asked "How far were you from the wall?", a witness who can say so does not add how far someone else fell."""
    about_me = [each.fact for each in search.ranked if each.features["about_me"]]
    return likeliest in about_me and fact not in about_me and fact.kind not in OWN


def _with_the_figure(search: Search, given: list[Fact]) -> list[Fact]:
    """ "What day did you hand it over?" is not answered by what was said that day."""
    supplying = [each for each in search.ranked if each.features["wanted"] >= SUPPLIES and each.fact.kind in OWN]
    if search.asked.wants not in KINDS_WANTED or any(each.fact in given for each in supplying):
        return []
    shared = search.terms & given[0].terms
    return [each.fact for each in supplying if share(shared, each.fact.terms) >= ON_THE_SUBJECT][:1]


def _explaining(search: Search, given: list[Fact]) -> list[Fact]:
    """ "Why was the light off?" is not answered by "The light was off". What explains it stands beside it."""
    language, by_place = search.knowledge.language, {each.at: each for each in search.ranked}
    why = search.asked.wants == "reason"
    if not why and not ("hear.means" in table(language) and pattern(language, "hear.means").search(search.asked.words)):
        return []

    def explains(at: int) -> bool:
        return bool(
            by_place[at].features["wanted"] if why else pattern(language, "papers.means").search(by_place[at].fact.text)
        )

    at = search.facts.index(given[0])
    if any(explains(search.facts.index(each)) for each in given):
        return []
    beside = [x for x in (at + 1, at - 1) if x in by_place and same_paragraph(given[0], search.facts[x])]
    repeats = at == search.last if search.bare else share(given[0].terms, search.terms) >= RESTATES
    # People tell a thing and then say why, often with no "because".
    unmarked = [x for x in beside if x > at and why and repeats]
    return [search.facts[x] for x in (unmarked or [x for x in beside if explains(x) and not why])[:1]]


def _sequel(search: Search, fact: Fact) -> list[Fact]:
    """ "What did you find when you looked?" is not answered by "I looked", nor "What happened?" by the first step."""
    dated = content_words(" ".join(each.words for each in particulars(fact.text)))
    repeats = not search.asked.wants and share(fact.terms - dated, search.terms) >= SAYS_NO_MORE
    story = pattern(search.knowledge.language, "hear.story").search(search.asked.words)
    following = search.facts[search.facts.index(fact) + 1 :][:1]
    return [each for each in following if (repeats or story) and same_paragraph(fact, each)]


def options(search: Search) -> dict[str, fitted.Features]:
    """The features of each likely sentence, by its place among the facts, and of giving no answer."""
    # Nobody reads out a paper that they were not shown, because it happens to have a figure of the kind wanted.
    own = [each for each in search.ranked if not each.features["exhibit"] or each.features["echo"] >= IN_THE_PAPER]
    best, *rest = (own or search.ranked)[:SENTENCES_JUDGED]
    likely = [best, *(each for each in rest if each.chance >= UNLIKELY)]
    pairs = [] if search.bare else [(search.premise([each]), search.asked.claim) for each in likely]
    judged = {each.at: found for each, found in zip(likely, search.meaning.judge(pairs), strict=False)}
    answers = {str(each.at): _features(search, each, judged) for each in likely}
    nothing = search.strangeness() | {
        "bias": 1,
        "elliptical": search.elliptical * (search.last is not None),
        # Papers say more of what the witness did than of other people's affairs.
        "about_me": bool(pattern(search.knowledge.language, "papers.speaker").search(search.asked.claim)),
        "best_support": max(each["log_supports"] for each in answers.values()),
    }
    return {NOTHING: nothing} | answers


def _features(search: Search, each: Candidate, judged: dict[int, Judgement]) -> fitted.Features:
    wants, own = search.asked.wants, judged.get(each.at, Judgement())
    return {
        "chance": math.log(each.chance),
        "score": each.score / 10,
        "echo": each.features["echo"] + each.features["echo_before"],
        "near": each.features["near_question"],
        "near_clause": each.features["near_clause"],
        "near_in_context": each.features["near_in_context"],
        "cover": each.features["cover"] + each.features["cover_before"],
        "both_about_me": each.features["about_me"],
        "supports": own.supports,
        "log_supports": 1 + math.log10(max(own.supports, 1e-4)) / 4 if judged else 0,
        # "Nobody called" answers "Who called?".
        "contradicts": own.contradicts,
        "after_supported": judged.get(each.at - 1, Judgement()).supports,
        "unsupplied": bool(wants) and not each.features["wanted"],
        "no_figure": (wants in KINDS_WANTED) * (1 - each.features["wanted"]),
        "supported_and_supplied": own.supports * each.features["wanted"],
    }
