"""Second thoughts before a witness says no. To deny what their own statement says is the worst answer of all."""

from court_engine.language.content_words import content_words, grammar, negated, share
from court_engine.language.particulars import compare
from court_engine.language.questions.statements import allegations
from court_engine.language.testimony.facts import OWN, Fact
from court_engine.language.testimony.search import Search
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.weighing import Verdict

MOST_OF_IT = 0.6
UNDENIED, SAME_SUBJECT = 0.3, 0.5


def is_stated(search: Search, fact: Fact) -> bool:
    """Whether one clause of the sentence says what was put. Its other clauses can make a model hear a denial."""
    claim, language = search.asked.claim, search.knowledge.language
    if search.meaning.source == "words" or not search.terms <= fact.terms or grammar("contrast").search(fact.text):
        return False
    clauses = allegations(fact.text, (), language)
    outright = (each for each in clauses if not grammar("distancing").search(each))
    clause = max(outright, key=lambda each: share(search.terms, content_words(each)), default="")
    figures = compare(claim, clause)
    if figures.clashing or figures.missing or negated(clause) != negated(claim):
        return False
    # "He was fifty feet away" says how far away I was.
    if any(own.kind == "length" and claim[own.end :].strip() == "away." for own, _ in figures.matched):
        return bool(pattern(language, "papers.speaker").match(claim)) and clause.rstrip(".").endswith(" away")
    if len(clauses) < 2 or share(search.terms, content_words(clause)) < MOST_OF_IT:
        return False
    return search.meaning.judge([(clause, claim)])[0].contradicts < UNDENIED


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
