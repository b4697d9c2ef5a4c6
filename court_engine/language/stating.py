"""Whether one clause of a sentence says a thing. The other clauses can make an entailment model hear a denial."""

from court_engine.language.content_words import content_words, grammar, negated, share
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare, names, particulars
from court_engine.language.questions.statements import allegations

MOST_OF_IT = 0.6
UNDENIED = 0.3


def clause_like(claim: str, sentence: str, language: str) -> str | None:
    """The clause that has most of the claim's words, and its names, figures and sense, if the sentence has the rest."""
    # Figures are compared by value, so their words count as found.
    terms, valued = content_words(claim), content_words(" ".join(each.words for each in particulars(claim)))
    if not terms <= content_words(sentence) | valued or grammar("contrast").search(sentence):
        return None
    terms -= content_words(" ".join(names(claim)))
    outright = (each for each in allegations(sentence, (), language) if not grammar("distancing").search(each))
    clause = max(outright, key=lambda each: share(terms, content_words(each)), default="")
    figures = compare(claim, clause)
    if figures.clashing or figures.missing or negated(clause) != negated(claim):
        return None
    same_people = all(name in clause for name in names(claim))
    return clause if same_people and share(terms, content_words(clause) | valued) >= MOST_OF_IT else None


def is_said_in_part(claim: str, sentence: str, language: str, meaning: Meaning) -> bool:
    """Only English clauses are cut surely enough to be judged alone."""
    if language != "en" or meaning.source == "words":
        return False
    clause = clause_like(claim, sentence, language)
    return clause not in (None, sentence) and meaning.judge([(clause or "", claim)])[0].contradicts < UNDENIED
