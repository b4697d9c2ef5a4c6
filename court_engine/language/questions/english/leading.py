"""A leading question in English: one clause, put to the witness, with a tag."""

from collections.abc import Sequence
from dataclasses import replace

from court_engine.language.questions.english.clauses import Clause, clauses
from court_engine.language.questions.english.persons import to_you
from court_engine.language.questions.english.phrases import first_part, head, is_person
from court_engine.language.questions.english.pronouns import dangles, gender, resolved
from court_engine.language.questions.english.words import Words
from court_engine.language.questions.tables import ENGLISH
from court_engine.procedure.phrasing import capitalised

COMFORTABLE, LONGEST = 22, 36
"""In words. A longer clause is cut at a pause, and one that is still too long is not put."""
NEGATED = {"will": "won't", "can": "can't", "am": "aren't"}


def leading_question(passage: str, before: Sequence[str]) -> str | None:
    found = clauses(passage)
    if not found or passage.rstrip().endswith("?"):
        return None
    usable = [resolved(clause, found[:at], before) for at, clause in enumerate(found)]
    usable = [short for clause in usable if not dangles(short := _shortened(clause))]
    usable = [clause for clause in usable if len(clause.front) + len(clause.words) <= LONGEST]
    if not usable:
        return None
    clause = max(usable, key=_telling)
    put = ", ".join(filter(None, map(to_you, (clause.front, clause.words))))
    if clause.rest and clause.rest[-1].tag == "QUOTE":
        return capitalised(f"{put[:-1].rstrip('.,')}{put[-1]}, {_tag(clause, passage, before)}?")
    return capitalised(f"{put}, {_tag(clause, passage, before)}?")


def _shortened(clause: Clause) -> Clause:
    rest = clause.rest
    aside = next(
        (
            at
            for at, word in enumerate(rest[1:])
            if (rest[at].text == "," and word.among("relative"))
            or (rest[at].text == "," and word.lower in ("although", "though", "since", "as", "having"))
        ),
        None,
    )
    if aside is not None and sum(word.text == "," for word in rest[aside:]) == 1:
        rest = rest[:aside]
    if len(clause.words) > COMFORTABLE and len(first := first_part(rest)) > 4:
        rest = first
    long = len(clause.front) + len(clause.subject) + len(rest) > COMFORTABLE
    conditional = any(word.lower in ("if", "unless", "had", "before", "until") for word in clause.front[:1])
    return replace(clause, rest=rest, front=() if long and not conditional and not clause.negative else clause.front)


def _telling(clause: Clause) -> float:
    """A clause tells more for each word of substance, and most for a denial or a figure."""
    words = clause.words
    substance = sum(word.tag.startswith(("NN", "VB", "JJ", "QUOTE")) and not word.among("auxiliary") for word in words)
    return (
        min(substance, 6) + 3 * clause.negative + any(word.tag == "CD" for word in clause.rest) - clause.verb.does("go")
    )


def _tag(clause: Clause, passage: str, before: Sequence[str]) -> str:
    pronoun = _pronoun(clause.subject, [*before, passage], clause)
    operator = clause.operator
    if not pronoun or operator in ("may", "might", "shall", "must") or clause.verb.does("think"):
        return ENGLISH.frame("negative_tag" if clause.negative else "tag", passage)
    if pronoun == "you":
        operator = {"am": "are", "was": "were"}.get(operator, operator)
    denied = clause.negative or clause.subject[0].lower == "few"
    return f"{operator} {pronoun}" if denied else NEGATED.get(operator, f"{operator}n't") + f" {pronoun}"


def _pronoun(subject: Words, known: Sequence[str], clause: Clause) -> str:
    if clause.own:
        return "you"
    if len(subject) == 1 and subject[0].among("subject"):
        return subject[0].lower
    if (
        subject[0].among("negative")
        or any(word.tag == "CC" for word in subject)
        or (head(subject).among("vague", "person") and len(subject) == 1)
    ):
        return ""
    if head(subject).tag == "NNS":
        return "" if clause.operator in ("is", "was", "has", "does") else "they"
    if is_person(subject):
        return {"male": "he", "female": "she"}.get(gender(subject, known), "")
    # A noun that is in no list may still be a person, unless it is said to be something that only things are.
    return (
        "it"
        if (clause.verb.does("show") and not clause.verb.does("say")) or subject[0].lower in ("that", "this")
        else ""
    )
