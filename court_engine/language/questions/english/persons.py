"""Shifts the "I" of an English statement to "you", or to the witness's name."""

import re
from dataclasses import replace

from court_engine.language.questions.english.clauses import Clause
from court_engine.language.questions.english.phrases import is_person, noun_phrase
from court_engine.language.questions.english.words import TOKEN, Word, Words, inflected, tagged, written

YOU = dict.fromkeys(("i", "me", "we", "us"), "you") | {"my": "your", "our": "your", "mine": "yours", "ours": "yours"}
YOU |= {"myself": "yourself", "ourselves": "yourselves"}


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
