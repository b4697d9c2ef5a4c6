"""Whether a witness who says that they do not know has papers that plainly answer the question.

A person on the stand and a chat model are held to the same test.
"""

from court_engine.language.content_words import size
from court_engine.language.testimony.facts import Fact, same_paragraph
from court_engine.language.testimony.search import KINDS_WANTED, Search
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.telling import answered_by
from court_engine.language.testimony.weighing import Verdict, is_unfounded, traced, weighed

PLAIN, SAME_WORDS = 0.985, 0.75
"""An entailment this sure, from so many of the claim's own words, stands whatever else the answer says."""
ON_THE_SUBJECT, ALL_ASKED, UNHEARD = 0.25, 0.95, 0.35
FORGOTTEN, UNKNOWN = 0.65, 0.92
"""How likely it must be that the papers answer a question, for "I don't recall" and "I don't know" to be lapses."""
FEWEST_WORDS = 2


def either_way(search: Search, verdict: Verdict) -> tuple[float, float]:
    """The chances that the papers bear a claim out, and that they say otherwise."""
    if (verdict.stance == "tells" and search.asked.negative) or is_unfounded(search, verdict):
        return 0, 0
    # The fitted chances can make much of a claim that the entailment itself does not find denied.
    denied = max(verdict.features[name] for name in ("contradicts", "corrected")) >= UNHEARD
    return verdict.chances["agrees"], verdict.chances["disagrees"] * denied


def is_plain(verdict: Verdict) -> bool:
    signs = verdict.features
    return max(signs["supports"], signs["contradicts"]) >= PLAIN and signs["echo"] >= SAME_WORDS


def answering(search: Search, least: float) -> Fact | None:
    """The sentence that answers the question, if it is at least this likely that one does."""
    if search.asked.kind == "closed":
        verdict = weighed(search)
        return traced(search, verdict).basis.fact if max(either_way(search, verdict)) >= (1 + least) / 2 else None
    best = search.ranked[0]
    # Of other people's deeds, only a figure tells: "Someone left the invoice" has all of "Who left the invoice?".
    own_deed = pattern(search.knowledge.language, "papers.speaker").search(search.asked.claim)
    supplied = best.features["wanted"] or not search.asked.wants
    if (own_deed or search.asked.wants in KINDS_WANTED) and supplied and best.features["cover"] >= ALL_ASKED:
        return best.fact
    fact = answered_by(search, least) if own_deed or search.meaning.source != "words" else None
    paragraph = " ".join(each.text for each in search.facts if fact and same_paragraph(each, fact))
    return fact if search.echo(paragraph) >= ON_THE_SUBJECT else None


def forgotten(search: Search, *, once_known: bool = False) -> Fact | None:
    """ "I don't recall" grants that the thing was `once_known`, and so takes less proof than "I don't know"."""
    closed, nearest = search.asked.kind == "closed", search.ranked[0].fact
    word_for_word = closed and size(search.terms) >= FEWEST_WORDS and search.terms <= nearest.terms
    fact = answering(search, FORGOTTEN if once_known else UNKNOWN) or (nearest if word_for_word else None)
    if fact is None or (disclaims(search, fact.text) and not (once_known and closed)):
        return None
    if once_known or word_for_word:
        return fact
    return fact if (is_plain(weighed(search)) if closed else search.cover(fact.terms) >= UNHEARD) else None


def disclaims(search: Search, sentence: str) -> bool:
    """Whether the sentence itself says that the witness does not know."""
    return bool(pattern(search.knowledge.language, "papers.ignorance").search(sentence))
