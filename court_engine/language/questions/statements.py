"""A sentence of the papers, cut into the things that it asserts, each understood without those around it."""

import re
from collections.abc import Sequence

from court_engine.language.questions.chinese import clauses as chinese
from court_engine.language.questions.english import clauses as english
from court_engine.language.questions.english.pronouns import resolved
from court_engine.language.questions.english.words import written
from court_engine.procedure.phrasing import capitalised
from moot_base.text.sentences import sentences

LEAST_CHINESE = 5
JOINED = re.compile(r"\b(?:and|but)\b|，[^，]{0,6}(?:又|还|而且|并且|然后)")


def allegations(sentence: str, before: Sequence[str], language: str) -> list[str]:
    """Each thing that a sentence asserts, with its subject: "He came and paid" has "He came." and "He paid."."""
    if language == "zh":
        found = [
            said if said.startswith(clause.subject) else clause.subject + said
            for clause in chinese.clauses(sentence)
            for said in clause.predicates
        ]
        return [each for each in found if len(each) >= LEAST_CHINESE] or [sentence]
    parts = english.clauses(sentence)
    if len(parts) < 2:
        return [sentence]
    named = (resolved(clause, parts[:at], before) for at, clause in enumerate(parts))
    return [f"{capitalised(written(clause.words))}." for clause in named]


def facts_put(question: str, language: str) -> list[str]:
    """The separate facts that a question asks a witness to agree to. One that joins nothing has one."""
    last = (sentences(question) or [question])[-1]
    return allegations(last.rstrip("?？"), (), language) if JOINED.search(last) else [last]
