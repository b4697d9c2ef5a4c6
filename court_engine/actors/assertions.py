"""What a person's answer asserts, once it is read with its question.

To "Who drove you?", "Paula did. She lives next door." asserts that Paula drove me, and that she lives next door.
"""

import re
from dataclasses import dataclass

import rjieba

from court_engine.actors.formulas import formula
from court_engine.hearing.moves import Stance
from court_engine.language.content_words import content_words, negated, size
from court_engine.language.particulars import particulars
from court_engine.language.questions.english.words import tagged
from court_engine.language.questions.statements import allegations
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.english_grammar import SUBJECTS
from court_engine.language.testimony.tables import pattern
from moot_base.text.sentences import sentences

MOST_ASSERTIONS = 6
ONE_WORD = 1.1
FINITE = ("VBD", "VBZ", "VBP", "MD")
PAUSE = re.compile(r"(?<!\d),|,(?!\d)|[;—，；]| - |(?<=[.!?]) |(?<=[。！？])")
PUNCTUATION = " ,.;:!?—-，。；！？"
UNNAMED = re.compile(r"\bsome(?:one|thing|where)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Assertion:
    words: str
    """The sentence of the answer that makes it."""
    claim: str
    completes: bool = False
    """It is the question, with the answer's few words in the place of what was asked for."""

    @property
    def own_words(self) -> str:
        """The part of the sentence that makes it, where that can be told."""
        found = re.search(re.escape(self.claim.rstrip(".。")), self.words.replace("’", "'"), re.IGNORECASE)
        return self.words[found.start() : found.end()] if found else self.words


@dataclass(frozen=True, slots=True)
class Said:
    stance: Stance | None
    assertions: tuple[Assertion, ...]
    firm: bool = True
    """False where the stance could be meant either way, as a "No" to a denial can, and more follows to say which."""
    lapse: bool = False
    """It pleads memory, as "I wouldn't know" does not."""


def said_in(text: str, asked: Asked, language: str) -> Said:
    rest = formula(language, "lead_in").sub("", text.replace("’", "'"), count=1)
    stance, firm, rest = _stance(rest, asked, language) if asked.kind != "open" else (None, True, rest)
    unknown = formula(language, "does_not_know")
    found: list[Assertion] = []
    for sentence in sentences(rest):
        # What follows "I don't recall" in the same breath is what they do not recall.
        known = [each for each in PAUSE.split(sentence) if not unknown.search(each)]
        bare = ("，" if language == "zh" else ",").join(known) if unknown.search(sentence) else sentence
        bare = formula(language, "filler").sub("", bare).strip(PUNCTUATION)
        words = next((each for each in sentences(text) if sentence in each.replace("’", "'")), text)
        for part in _parts(bare, language) if bare else ():
            whole = (
                None if found or (unknown.search(rest) and not particulars(part)) else _completed(part, asked, language)
            )
            if whole or _says_something(part, asked, stance):
                found.append(Assertion(words, (whole or part) + ("。" if language == "zh" else "."), bool(whole)))
    if stance is None and unknown.search(rest):
        stance = "does_not_know"
    # "Right. She didn't test it" denies the question's words, however it opens.
    no: Stance = "agrees" if asked.negative else "disagrees"
    denied = [content_words(each.claim) for each in found if negated(each.claim)]
    denies_it = asked.kind == "closed" and any(terms and terms <= content_words(asked.words) for terms in denied)
    if denies_it and stance not in (no, "does_not_know"):
        stance, firm = no, False
    lapse = bool(formula(language, "of_memory").search(text))
    return Said(stance, tuple(found[:MOST_ASSERTIONS]), firm or not found, lapse)


def _says_something(part: str, asked: Asked, stance: Stance | None) -> bool:
    """More than a yes or a no has said already, and more than "Not at once" says alone."""
    terms = content_words(part)
    if stance and terms == content_words(asked.claim) and not (asked.negative or negated(part) or particulars(part)):
        return False
    if negated(part) and part.isascii() and not _is_a_clause(part):
        return False
    return bool(terms) or any(each.high > 1 for each in particulars(part))


def _is_a_clause(english: str) -> bool:
    words = tagged(english)
    return any(word.tag in FINITE for word in words) or any(word.text.lower() in SUBJECTS for word in words[:1])


def _stance(text: str, asked: Asked, language: str) -> tuple[Stance | None, bool, str]:
    """That with which the answer opens, whether it is unmistakable, and what follows it."""
    if formula(language, "does_not_know").search(PAUSE.split(text)[0]):
        return None, True, text
    # To "You never went, did you?", "No" agrees and "I did" does not. A bare "Yes" is taken to agree too.
    did: Stance = "disagrees" if asked.negative else "agrees"
    no: Stance = "agrees" if asked.negative else "disagrees"
    stances: dict[str, Stance] = {"disagrees": "disagrees", "agrees": "agrees", "no": no, "yes": "agrees"}
    key, opening = next(((x, found) for x in stances if (found := formula(language, x).match(text))), ("", None))
    rest = text[opening.end() :].lstrip(PUNCTUATION) if opening else text
    first, *more = PAUSE.split(rest, 1)
    if formula(language, "does_not_know").search(first) and key == "no":
        return None, True, rest
    echoed = no if negated(first) else did
    if _echoes(first, asked, language):
        # "That's right, I didn't" says no, whatever was asked. In 不是，是他 the second clause gives nothing back.
        return stances[key] if key and not (asked.negative or negated(first)) else echoed, True, "".join(more)
    if not key and formula(language, "closing_yes").search(text) and not asked.negative:
        return "agrees", True, text
    return stances.get(key), not asked.negative, rest


def _echoes(clause: str, asked: Asked, language: str) -> bool:
    """Whether it only gives the question's verb back: "I certainly did", 签了, 没看见."""
    bare = formula(language, "emphasis").sub("", clause).strip(PUNCTUATION)
    terms = content_words(bare)
    if formula(language, "echo").fullmatch(bare):
        return True
    given_back = set(re.sub("[我他她不没有就是了过的着]", "", bare))
    short = language == "zh" and size(terms) <= ONE_WORD and not particulars(bare)
    return short and bool(given_back) and given_back <= set(asked.words)


def _parts(sentence: str, language: str) -> list[str]:
    if language == "en":
        return [re.sub("^(?:and|but|so) ", "", x.strip(PUNCTUATION)) for x in allegations(sentence, (), language)]
    parts: list[str] = []
    for each in filter(None, PAUSE.split(sentence)):
        short = parts and min(size(content_words(each)), size(content_words(parts[-1]))) < ONE_WORD
        parts[-1:] = [f"{parts[-1]}，{each}"] if short else [*parts[-1:], each]
    return parts


def _completed(part: str, asked: Asked, language: str) -> str | None:
    """The proposition that a few words with no verb make of an open question."""
    if asked.kind != "open" or not (content_words(part) or particulars(part)):
        return None
    if language == "zh":
        few = re.sub("^(?:也?就|是|有)+|的$", "", part)
        if any(tag == "v" for _, tag in rjieba.tag(few)):
            return None
        before, *after = pattern(language, "hear.question_word").split(re.sub("[你您]", "我", asked.words), 1)
        # 几点报的警 and 六点 have a word in common.
        rest = "".join(after)
        shared = max((n for n in range(1, len(few)) if rest.startswith(few[-n:])), default=0)
        return before + few + rest[shared:]
    few = formula(language, "bare_verb").sub("", part)
    words, put = tagged(few), asked.claim.rstrip(".")
    if not words or _is_a_clause(few):
        return None
    few = words[0].text[0] + few[1:]
    return UNNAMED.sub(lambda _: few, put, count=1) if UNNAMED.search(put) else f"{put} {few}"
