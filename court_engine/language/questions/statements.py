"""A sentence of the papers, reworded so that it can be understood without those around it."""

from collections.abc import Sequence

from court_engine.language.questions.chinese import clauses as chinese
from court_engine.language.questions.english import clauses as english
from court_engine.language.questions.english import persons
from court_engine.language.questions.english.words import written
from court_engine.procedure.phrasing import capitalised

LEAST_CHINESE = 5


def with_names(passage: str, before: Sequence[str], language: str) -> str:
    """The passage with a name for the first "he", "she" or "it" of its first clause, where that is fairly sure."""
    if language == "zh":
        first = next(iter(chinese.clauses(passage)), None)
        named = first and chinese.resolved(first, (), before)
        return passage.replace(first.subject, named.subject, 1) if first and named and first.subject else passage
    return persons.with_name(passage, before)


def allegations(sentence: str, before: Sequence[str], language: str) -> list[str]:
    """Each thing that a sentence asserts, with its subject: "He came and paid" has "He came." and "He paid."."""
    if language == "zh":
        found = [
            said if said.startswith(clause.subject) else clause.subject + said
            for clause in chinese.clauses(sentence)
            for said in clause.predicates
        ]
        return [each for each in found if len(each) >= LEAST_CHINESE] or [sentence]
    parts = english.clauses(with_names(sentence, before, language))
    return [f"{capitalised(written(clause.words))}." for clause in parts] if len(parts) > 1 else [sentence]
