"""Picks phrases out of an English clause: a thing, a person, a time, a place."""

import re
from collections.abc import Iterator

from court_engine.language.questions.english.words import Word, Words

IN_NOUN_PHRASE = ("DT", "PRP$", "JJ", "NN", "CD", "POS", "PDT")
YEAR_OR_CLOCK = re.compile(r"(?:19|20)\d\d$|\d{1,2}:\d\d")


def noun_phrase(words: Words) -> Words:
    """The noun phrase that the words begin with, if they do: "the store's front door", "him"."""
    if words and words[0].tag == "PRP":
        return words[:1]
    end = 0
    for at, word in enumerate(words):
        last = words[at - 1] if at else None
        begins_another = (
            last
            and last.tag.startswith(("NN", "CD"))
            and (
                word.tag in ("DT", "PRP$", "JJ")
                or word.text[0] == "$"
                or (last.tag == "NNP" and word.tag == "CD" and not word.text.isdigit())
            )
        )
        fits = word.tag.startswith(IN_NOUN_PHRASE) or (
            at == 0 and word.lower == "that" and all(x.tag in ("NN", "JJ") for x in words[1:2])
        )
        fits |= word.tag == "VBG" and bool(last and last.tag == "JJ")
        if word.lower == "of" and end == at and end and (owner := noun_phrase(words[at + 1 :])):
            return words[: at + 1 + len(owner)]
        if not fits or (begins_another and not (word.tag == "JJ" and last and last.tag == "CD")):
            break
        if word.tag.startswith(("NN", "CD")):
            end = at + 1
    return words[:end]


def noun_phrases(words: Words) -> Iterator[Words]:
    at = 0
    while at < len(words):
        found = noun_phrase(words[at:])
        yield from filter(None, [found])
        at += len(found) or 1


def head(phrase: Words) -> Word:
    """The word that a noun phrase is about."""
    phrase = noun_phrase(phrase) or phrase
    return next((phrase[at - 1] for at in range(1, len(phrase)) if phrase[at].lower == "of"), phrase[-1])


def is_person(phrase: Words) -> bool:
    word = head(phrase)
    if word.tag == "PRP":
        return word.lower != "it"
    if word.tag == "NNP":
        if len(phrase) > 1 and all(each.is_common and not each.among("title") for each in phrase):
            return word.names("person")
        return not word.among("time") and (phrase[0].tag != "DT" or word.names("person"))
    return word.names("person", "male", "female", "relation")


def is_time(phrase: Words) -> bool:
    word = head(phrase)
    dated = word.tag == "CD" and any(each.among("time") for each in phrase)
    return word.names("time", "span") or dated or bool(YEAR_OR_CLOCK.match(word.text))


def is_money(word: Word) -> bool:
    return word.text[0] in "$£€" or word.lower in ("dollars", "dollar")


def time_at(words: Words) -> int | None:
    """Where the first phrase of time begins: "on May 3", "that night", "after she fell"."""
    for at, word in enumerate(words):
        if word.lower in ("when", "while", "before", "after", "until") and at + 1 < len(words):
            return next((start for start in range(max(0, at - 4), at) if _is_span(words[start:at])), at)
        if word.among("subordinator", "relative") and word.lower != "that":
            return None
        start = at + 1 + (at + 1 < len(words) and words[at + 1].lower in ("about", "around", "approximately"))
        if word.among("time_preposition") and (phrase := noun_phrase(words[start:])):
            hour = (
                phrase[-1].tag == "CD"
                and len(phrase) == 1
                and word.lower in ("at", "around")
                and not is_money(phrase[0])
            )
            if is_time(phrase) or hour or (word.lower == "during" and head(phrase).names("event")):
                return at
        bare = word.lower in ("that", "last", "every") or (
            word.lower == "the" and words[at + 1 : at + 2] and words[at + 1].lower in ("next", "same", "following")
        )
        if (
            bare
            and any(each.among("time") for each in words[at + 1 : at + 3])
            and not (at and words[at - 1].tag in ("IN", "DT"))
        ):
            return at
        if (
            _is_span(words[at : at + 2])
            and words[at + 2 : at + 3]
            and words[at + 2].lower in ("later", "earlier", "ago")
        ):
            return at - (at > 0 and words[at - 1].lower == "about")
    return None


def _is_span(words: Words) -> bool:
    """Such as "about ten minutes" or "shortly", which may go before "after"."""
    if len(words) == 1:
        return words[0].lower in ("just", "right", "shortly", "only", "soon", "immediately", "long", "well")
    counted = all(
        word.tag == "CD" or word.lower in ("a", "an", "few", "about", "the", "several", "half") for word in words[:-1]
    )
    return len(words) > 1 and counted and words[-1].names("time")


def first_part(words: Words) -> Words:
    """The words up to the first pause, reason or relative clause. The commas of a date are no pause."""
    for at, word in enumerate(words):
        dated = word.text == "," and at + 1 < len(words) and YEAR_OR_CLOCK.match(words[at + 1].text)
        if (
            (word.text in ",;:—" and not dated)
            or word.lower in ("because", "although", "but")
            or (word.lower in ("which", "who") and at and words[at - 1].tag in ("NN", "NNS"))
        ):
            return words[:at]
    return words


def is_place(words: Words) -> bool:
    """They begin with a phrase of place: "in the hall", "at 12 Elm Street", but not "in pain" or "on salary"."""
    phrase = noun_phrase(words[1:])
    if not phrase or not words[0].among("place_preposition") or is_time(phrase) or head(phrase).names("state_of"):
        return False
    if phrase[0].tag == "CD":
        return head(phrase).tag == "NNP"
    named = phrase[0].tag in ("DT", "PRP$", "PRP", "NNP") or phrase[-1].tag in ("CD", "NNP")
    return named or phrase[0].lower in ("home", "work", "school", "bed", "front", "aisle", "line")


def place_in(words: Words) -> Words:
    """The first place among the words that counsel may name."""
    for at, word in enumerate(words):
        where = noun_phrase(words[at + 1 :])
        if word.tag.startswith("VB") and at:
            break
        if is_place(words[at:]) and word.lower not in ("to", "from", "by", "into") and as_topic(where) == where:
            return (word, *where)
    return ()


def as_topic(phrase: Words) -> Words:
    """A thing as counsel may name it without describing it: "a large wet patch" becomes "the patch"."""
    phrase = noun_phrase(phrase)
    if (
        not phrase
        or phrase[0].tag == "PRP"
        or is_time(phrase)
        or head(phrase).names("vague", "measure")
        or any(map(is_money, phrase))
    ):
        return ()
    if head(phrase).tag == "CD":
        return phrase if phrase[0].tag.startswith("NN") else ()
    if phrase[0].lower in ("no", "any", "every", "each"):
        return ()
    if phrase[0].lower in ("the", "this", "that", "these", "those") or phrase[0].tag in ("PRP$", "NNP"):
        return phrase
    if phrase[0].lower in ("all", "both") and len(phrase) > 2 and phrase[1].tag in ("DT", "PRP$"):
        return phrase[1:]
    start = next(at for at, word in enumerate(phrase) if word.tag.startswith("NN") or at == len(phrase) - 1)
    return (Word("the", "DT"), *phrase[start:])
