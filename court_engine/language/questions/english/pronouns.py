"""Finds whom or what "he", "she", "it" and "they" stand for. A wrong name changes the evidence, so doubt gives none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from court_engine.language.questions.english.clauses import Clause, clauses
from court_engine.language.questions.english.phrases import as_topic, head, is_person, noun_phrase, noun_phrases
from court_engine.language.questions.english.words import Word, Words, tagged

GENDERS = {"he": "male", "him": "male", "his": "male", "she": "female", "her": "female"}
NUMBERS = {"it": "NN", "its": "NN", "they": "NNS", "them": "NNS"}
LOOK_BACK = 12


def gender(phrase: Words, known: Sequence[str] = ()) -> str:
    """ "male", "female", or nothing. A name takes it from a title, here or in the known passages."""
    word = head(phrase)
    if word.lower in GENDERS:
        return GENDERS[word.lower]
    marks = [word] if any(each.tag == "POS" for each in phrase) else [word, phrase[0]]
    if word.tag == "NNP" and not phrase[0].among("title"):
        titles = re.findall(rf"\b(Mrs?\.|Ms\.) {re.escape(word.text)}\b", " ".join(known))
        marks += [Word(title, "NNP") for title in titles[:1] if len(set(titles)) == 1]
    return next((kind for mark in marks for kind in ("male", "female") if mark.among(kind)), "")


def resolved(clause: Clause, earlier: Sequence[Clause], before: Sequence[str]) -> Clause:
    """The clause with a name for its first dangling person and its first dangling thing."""
    history = [*(each for text in before[-LOOK_BACK:] for each in clauses(text) or [_unparsed(text)]), *earlier]
    first = clause.subject[0]
    if first.tag == "NN" and re.search(rf"[a-z,] {re.escape(first.text.title())}\b", " ".join(before)):
        # Its capital was a name's, and not only the sentence's.
        clause = replace(clause, subject=(Word(first.text.title(), "NNP"), *clause.subject[1:]))
    for pronouns in (GENDERS, NUMBERS):
        if word := _first_dangling(clause, pronouns):
            wanted = pronouns[word.lower]
            if pronouns is NUMBERS and any(x.tag == "VBG" for x in clause.rest) and word is not clause.subject[0]:
                continue
            found = _person(wanted, history, before) if pronouns is GENDERS else _thing(wanted, history)
            if found and head(found).lower not in (each.lower for each in (*clause.front, *clause.words)):
                clause = _named(clause, word, (*found, Word("'s", "POS")) if word.tag == "PRP$" else found)
    return clause


def dangles(clause: Clause) -> bool:
    """Heard alone, it would leave the court asking "who?" or "what?"."""
    words = clause.words
    bare = len(clause.subject) == 1 and words[0].lower in ("that", "this", "these", "those", "both", "each")
    elliptic = (
        clause.verb.among("auxiliary")
        or (clause.verb.does("respond", "say") and not any(x.among("negative") for x in clause.helpers))
    ) and all(x.tag == "RB" and not x.among("particle") for x in clause.rest)
    pointing = (
        bool(clause.rest)
        and clause.rest[0].lower in ("that", "this", "neither", "so")
        and all(x.tag in ("IN", "TO", "RB", ",") for x in clause.rest[1:2])
    )
    return bare or elliptic or pointing or any(_first_dangling(clause, each) for each in (GENDERS, NUMBERS))


def _first_dangling(clause: Clause, pronouns: dict[str, str]) -> Word | None:
    """The first of these pronouns, unless something before it in the clause may be what it stands for."""
    words = (*clause.front, Word(",", ","), *clause.subject, Word(",", ","), *clause.words[len(clause.subject) :])
    at = next((at for at, word in enumerate(words) if word.lower in pronouns), None)
    if at is None:
        return None
    named = [
        x for x in noun_phrases(words[:at]) if x[0].tag != "PRP" and not head(x).names("time") and head(x).tag != "CD"
    ]
    if pronouns is GENDERS:
        wanted = ("", GENDERS[words[at].lower])
        speaker = clause.subject[0] if clause.verb.does("tell", "think") else None
        people = (x for x in named if (is_person(x) or x[0].tag == "NNP" or x[0] is speaker) and gender(x) in wanted)
        # "Ann called her" cannot be about Ann.
        other = words[at].lower in ("him", "her") and words[at].tag == "PRP" and words[at - 1] is clause.verb
        return None if any(people) and not other else words[at]
    own_subject = words[at] is clause.subject[0]
    empty = is_dummy(clause) if own_subject else any(word.among("auxiliary") for word in words[at + 1 : at + 2])
    things = (
        x
        for x in named
        if as_topic(x) and head(x).tag == NUMBERS[words[at].lower] and (head(x).tag == "NNS" or not is_person(x))
    )
    return None if empty or (any(things) and words[at - 1].lower != "of") else words[at]


def _named(clause: Clause, pronoun: Word, name: Words) -> Clause:
    front, subject, rest = (
        tuple(each for word in part for each in (name if word is pronoun else (word,)))
        for part in (clause.front, clause.subject, clause.rest)
    )
    return replace(clause, front=front, subject=subject, rest=rest)


def _unparsed(passage: str) -> Clause:
    """A sentence that is not understood may still name someone."""
    return Clause((), (Word("there", "EX"),), (), Word("is", "VBZ"), (Word(":", ":"), *tagged(passage)))


def is_dummy(clause: Clause) -> bool:
    """Its subject is the "it" of "it was raining", which stands for nothing."""
    words = (clause.verb, *[word for word in clause.rest if word.tag not in ("RB", "IN", "CD")][:1])
    return clause.subject[0].lower == "it" and any(
        word.among("dummy", "weather") or word.does("dummy", "weather") or word.names("time") for word in words
    )


def _person(wanted: str, history: Sequence[Clause], before: Sequence[str]) -> Words:
    for back, clause in enumerate(reversed(history)):
        if (word := _first_dangling(clause, GENDERS)) and GENDERS[word.lower] == wanted:
            continue
        people = [phrase for phrase in _people(clause) if gender(phrase, before) in ("", wanted)]
        # Someone known only by a role is soon forgotten, unless the clause was about them.
        people = [
            x
            for x in people
            if head(x).tag == "NNP" or gender(x) or x[0] is clause.subject[0] or x[0] in clause.rest[:2] or not back
        ]
        certain = [phrase for phrase in people if gender(phrase, before)]
        if people:
            sure = len(people) == 1 or people[0][0] is clause.subject[0]
            return as_topic(people[0] if sure else certain[0] if len(certain) == 1 else ())
    return ()


def _people(clause: Clause) -> Iterator[Words]:
    words = (*clause.words, Word(";", ":"), *clause.front)
    for whole in noun_phrases(words):
        at = next(n for n, word in enumerate(words) if word is whole[0])
        last, after = words[at - 1], words[at + len(whole) :]
        owner = next((whole[:n] for n, word in enumerate(whole) if word.tag == "POS"), None)
        phrase = whole if is_person(whole) or not owner else owner
        name = head(phrase).tag == "NNP"
        placed = (
            at
            and last.lower in ("at", "in", "on", "as", "for", "from", "of", "near", "by")
            and not gender(phrase)
            and not owner
        )
        described = at and clause.verb.among("be") and last is clause.verb and not owner
        introduces = not name and [word.tag for word in after[:2]] == [",", "NNP"]
        titled = not name and at > 1 and last.text == "," and words[at - 2].tag == "NNP"
        unreal = clause.negative and phrase[0].lower in ("a", "an", "any", "no")
        single = head(phrase).tag in ("NN", "NNP") and not head(phrase).among(
            "organisation", "negative", "vague", "collective"
        )
        if is_person(phrase) and single and not (placed or described or introduces or titled or unreal):
            yield phrase


def _thing(number: str, history: Sequence[Clause]) -> Words:
    """The one thing that the last clause was about: its subject, or else its object."""
    for clause in reversed(history[-3:]):
        if any(NUMBERS.get(word.lower) == number for word in (clause.subject[0], *clause.rest[:1])) or clause.subject[
            0
        ].lower in ("each", "both"):
            continue
        if clause.verb.does("say", "think") or clause.negative:
            return ()
        rest = clause.rest[1:] if clause.rest and clause.rest[0].lower in ("at", "me", "us", "him") else clause.rest
        fitting = [
            phrase
            for phrase in (noun_phrase(clause.subject), noun_phrase(rest))
            if phrase and head(phrase).tag == number and (number == "NNS" or not is_person(phrase))
        ]
        return as_topic(fitting[0]) if fitting else ()
    return ()
