"""Second thoughts before a witness says no. To deny what their own statement says is the worst answer of all."""

import re

from court_engine.language.stating import UNDENIED, clause_like, is_said_in_part
from court_engine.language.testimony.facts import OWN, Fact
from court_engine.language.testimony.search import Search
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.weighing import Verdict

SAME_SUBJECT = 0.5
MY_DISTANCE = re.compile(r"I was .+ away\.")
THEIR_DISTANCE = re.compile(r"(?:He|She|It|They) (?:was|were) .+ away\.")


def is_stated(search: Search, fact: Fact) -> bool:
    claim, language = search.asked.claim, search.knowledge.language
    # "He was fifty feet away" says how far away I was.
    if MY_DISTANCE.fullmatch(claim) and (clause := clause_like(claim, fact.text, language)):
        return THEIR_DISTANCE.fullmatch(clause) is not None
    return is_said_in_part(claim, fact.text, language, search.meaning)


def is_unremembered(search: Search, fact: Fact) -> bool:
    """ "I do not remember saying so" neither admits nor denies that I said so."""
    language, asked = search.knowledge.language, search.asked
    of_memory = pattern(language, "hear.memory").search(asked.claim)
    return fact.kind in OWN and bool(pattern(language, "papers.forgetting").search(fact.text)) and not of_memory


def is_of_another_thing(search: Search, verdict: Verdict) -> bool:
    """Nothing denies "I was asleep at 11:42" but that "I went to bed at 11" has another time in it."""
    signs = verdict.features
    by_a_figure = signs["corrected"] > UNDENIED > signs["contradicts"]
    return search.meaning.source != "words" and by_a_figure and signs["echo"] < SAME_SUBJECT
