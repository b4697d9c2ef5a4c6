"""Who an English statement speaks of: shifts "I" to "you" or to a name, and finds whom "he" and "it" stand for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from court_engine.language.questions.english.clauses import Clause, clauses
from court_engine.language.questions.english.phrases import as_topic, head, is_person, noun_phrase, noun_phrases
from court_engine.language.questions.english.words import TOKEN, Word, Words, inflected, tagged, written

YOU = {
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "we": "you",
    "us": "you",
    "our": "your",
    "ours": "yours",
    "ourselves": "yourselves",
}
GENDERS = {"he": "male", "him": "male", "his": "male", "she": "female", "her": "female"}
LOOK_BACK = 6


def to_you(words: Words) -> str:
    if (
        pair := next(
            (at for at in range(2, min(len(words), 6)) if (words[at - 1].lower, words[at].text) == ("and", "I")), 0
        )
    ) and noun_phrase(words) == words[: pair - 1]:
        words = (Word("you", "PRP"), words[pair - 1], *words[: pair - 1], *words[pair + 1 :])
    shifted = []
    for at, word in enumerate(words):
        last = next((each for each in reversed(words[:at]) if each.tag != "RB"), word)
        if word.lower == "am" and word.tag != "NNP":
            word = replace(word, text="are")
        elif word.lower == "was" and (last.text == "I" or (last.tag == "CC" and _last_subject(words[:at]) == "i")):
            word = replace(word, text="were")
        elif word.text != "US":
            word = replace(word, text=YOU.get(word.lower, word.text))
        shifted.append(word)
    return written(shifted)


def _last_subject(words: Words) -> str:
    return next((word.lower for word in reversed(words) if word.among("subject")), "")


def in_third_person(passage: str, witness: str) -> str:
    """Changes only the words that must change, so that the rest is as the witness wrote it."""
    names = {"i": witness, "me": witness, "my": f"{witness}'s", "mine": f"{witness}'s", "myself": "personally"}
    names |= {"we": f"{witness} and others", "us": f"{witness} and others", "our": f"{witness}'s"}
    words, parts, end, agrees = tagged(passage), [], 0, False
    for at, (found, word) in enumerate(zip(TOKEN.finditer(passage), words, strict=True)):
        text = found[0]
        if agrees and word.tag != "RB":
            text, agrees = _agreeing(word, text), False
        elif word.lower in names and text != "US" and not (word.lower == "mine" and words[at - 1].tag == "DT"):
            reflexive = word.lower == "myself" and at and words[at - 1].tag.startswith(("VB", "IN", "TO"))
            text = witness if reflexive else names[word.lower]
            agrees = word.text == "I" and not (
                at > 1 and words[at - 1].lower == "and" and is_person(words[at - 2 : at - 1]) and at < 5
            )
        parts += [passage[end : found.start()], text]
        end = found.end()
    return "".join(parts) + passage[end:]


def _agreeing(word: Word, text: str) -> str:
    if re.match("['’]", text):
        return " " + {"am": "is", "have": "has"}.get(word.text, word.text)
    present = word.lower in ("am", word.verb) and word.tag != "MD" and Clause((), (), (), word, ()).operator != "did"
    return inflected(word.verb, "VBZ") if present else text


def gender(phrase: Words, known: Sequence[str] = ()) -> str:
    """ "male", "female", or nothing. A name takes it from a title, here or in the known passages."""
    word = head(phrase)
    if word.lower in GENDERS:
        return GENDERS[word.lower]
    marks = [word, phrase[0]]
    if word.tag == "NNP" and not phrase[0].among("title"):
        titles = re.findall(rf"\b(Mrs?\.|Ms\.) {re.escape(word.text)}\b", " ".join(known))
        marks += [Word(title, "NNP") for title in titles[:1] if len(set(titles)) == 1]
    return next((kind for mark in marks for kind in ("male", "female") if mark.among(kind)), "")


def resolved(clause: Clause, earlier: Sequence[Clause], before: Sequence[str]) -> Clause:
    """The clause with a name for its first dangling pronoun, where the earlier words leave little doubt of it."""
    history = [
        *(each for passage in before[-LOOK_BACK:] for each in clauses(passage) or [_unparsed(passage)]),
        *earlier,
    ]
    if any(is_person(phrase) and phrase[0].tag != "PRP" for phrase in noun_phrases(clause.front)):
        return clause
    for part in ("front", "subject", "rest"):
        words: Words = getattr(clause, part)
        for at, word in enumerate(words):
            if word.lower in GENDERS:
                found = _person(GENDERS[word.lower], history, before)
            elif word.lower == "it" and at == 0 and not clause.front and not is_dummy(clause):
                found = _thing(history[-1]) if history and (part == "subject" or is_person(clause.subject)) else ()
            elif (word.tag == "NNP" and not word.among("time")) or word.names("person", "male", "female"):
                return clause
            else:
                continue
            owner = (Word("'s", "POS"),) if word.tag == "PRP$" else ()
            named = (*words[:at], *found, *owner, *words[at + 1 :])
            return replace(clause, **{part: named}) if found else clause  # type: ignore[arg-type]
    return clause


def _unparsed(passage: str) -> Clause:
    """A sentence that is not understood may still name someone."""
    return Clause((), (Word("there", "EX"),), (), Word("is", "VBZ"), (Word(":", ":"), *tagged(passage)))


def with_name(passage: str, before: Sequence[str]) -> str:
    """The passage as written, but for the pronoun of its first clause that `resolved` can name."""
    for clause in clauses(passage)[:1]:
        named = resolved(clause, (), before)
        old, new = (*clause.front, *clause.words), (*named.front, *named.words)
        at = next((at for at, word in enumerate(old) if word is not new[at]), None)
        if at is not None:
            name = written(new[at : at + 1 + len(new) - len(old)])
            passage = re.sub(rf"(?i)\b{old[at].text}\b", lambda _: name, passage, count=1)  # noqa: B023
    return passage[:1].upper() + passage[1:]


def is_dummy(clause: Clause) -> bool:
    """Its subject is the "it" of "it was raining", which stands for nothing."""
    words = (clause.verb, *first_words(clause))
    return clause.subject[0].lower == "it" and any(
        word.among("dummy") or word.does("dummy") or word.names("time") for word in words
    )


def first_words(clause: Clause) -> Words:
    return tuple(word for word in clause.rest if word.tag not in ("RB", "IN", "CD"))[:1]


def _person(wanted: str, history: Sequence[Clause], before: Sequence[str]) -> Words:
    for clause in reversed(history):
        if clause.subject[0].lower in GENDERS and gender(clause.subject[:1]) == wanted:
            continue
        people = [phrase for phrase in _people(clause) if gender(phrase, before) in ("", wanted)]
        certain = [phrase for phrase in people if gender(phrase, before)]
        if people:
            sure = len(people) == 1 or people[0][0] is clause.subject[0]
            return as_topic(people[0] if sure else certain[0] if len(certain) == 1 else ())
    return ()


def _people(clause: Clause) -> Iterator[Words]:
    words = (*clause.words, Word(",", ","), *clause.front)
    for phrase in noun_phrases(words):
        at = next(n for n, word in enumerate(words) if word is phrase[0])
        owner = next((phrase[:n] for n, word in enumerate(phrase) if word.tag == "POS"), None)
        phrase = phrase if is_person(phrase) or not owner else owner
        placed = (
            at and words[at - 1].lower in ("at", "in", "on", "as", "for", "from", "of", "near") and not gender(phrase)
        )
        described = at and clause.verb.among("be") and words[at - 1] is clause.verb and not owner
        single = head(phrase).tag in ("NN", "NNP") and not head(phrase).among("organisation", "negative", "vague")
        if is_person(phrase) and single and not placed and not described:
            yield phrase


def _thing(clause: Clause) -> Words:
    """The one thing that a clause is about: its subject, or else its object."""
    subject = noun_phrase(clause.subject)
    if subject and not is_person(subject) and subject[0].lower != "there":
        found = subject
    elif clause.verb.does("say", "think") or clause.negative:
        return ()
    else:
        found = noun_phrase(clause.rest[1:] if clause.rest and clause.rest[0].lower == "at" else clause.rest)
    return as_topic(found) if found and not is_person(found) and head(found).tag == "NN" else ()
