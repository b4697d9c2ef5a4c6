"""The words of a text that carry its subject, in a form that can be compared, in English and Chinese."""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache

import lemminflect
import rjieba

from court_engine.language.meaning import Meaning
from court_engine.procedure.phrasing import phrasebook
from moot_base.text.numerals import QUANTITY
from moot_base.text.sentences import plain
from moot_base.text.tokens import RUN, words

UNLIKE = 0.35
"""The nearness of two words that have nothing to do with each other."""
LATIN = re.compile("[a-z]+")


@cache
def grammar(key: str) -> re.Pattern[str]:
    """A pattern of `phrases/grammar.yaml`."""
    return re.compile("|".join(phrasebook("court_engine.language", "grammar")[key]), re.IGNORECASE)


@cache
def function_words() -> frozenset[str]:
    return frozenset(phrasebook("court_engine.language", "grammar")["function_words"][0].split())


@lru_cache(maxsize=1 << 14)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """An English word's dictionary forms, by part of speech: NOUN, VERB, ADJ, ADV."""
    return dict(lemminflect.getAllLemmas(word.lower()))


def is_english_word(word: str) -> bool:
    return word.lower() in function_words() or bool(lemmas(word)) or bool(re.fullmatch(QUANTITY, word.lower()))


@lru_cache(maxsize=8192)
def telling_words(text: str) -> tuple[str, ...]:
    """The words that are neither function words nor figures, each once. An English verb is in its plain form."""
    text = plain(text)
    english = [lemmas(word).get("VERB", (word,))[0] for word in LATIN.findall(text) if word not in function_words()]
    chinese = [word for run in RUN.findall(text) for word in rjieba.cut(run, False) if word not in function_words()]
    return tuple(dict.fromkeys(english + chinese))


@lru_cache(maxsize=8192)
def content_words(text: str) -> frozenset[str]:
    """English gives stems, so that "paid" meets "pay". Chinese gives characters and words, so that 签字 meets 签名."""
    found = telling_words(text)
    chinese = [word for word in found if not word.isascii()]
    characters = (each for each in "".join(chinese) if each not in function_words())
    return frozenset((*words(" ".join(found)), *chinese, *characters))


def size(terms: Iterable[str]) -> float:
    """About how many words these terms are: a Chinese word is itself and its two characters."""
    # fsum, because the order of a set differs between processes and a reading must not.
    return math.fsum(1 if term.isascii() else 0.35 for term in terms)


def share(terms: frozenset[str], known: frozenset[str]) -> float:
    """How much of `terms` is in `known`."""
    return size(terms & known) / size(terms) if terms else 0


def negated(text: str) -> bool:
    return bool(grammar("negation").search(text))


def overlap(text: str, other: str) -> float:
    """How much of a text's words the other text has too."""
    return share(content_words(text), content_words(other))


def echoes(meaning: Meaning, text: str, other: str, idle: frozenset[str]) -> dict[str, float]:
    """For each word of a text but the `idle`, how nearly the other has it: 1 for the word itself, less for its like."""
    known, terms = telling_words(other), content_words(other)
    return {
        word: max(
            share(content_words(word), terms),
            (max(meaning.nearness(word, known), default=0) - UNLIKE) / (1 - UNLIKE),
        )
        for word in telling_words(text)
        if not content_words(word) <= idle
    }


def echo(meaning: Meaning, text: str, other: str, idle: frozenset[str]) -> float:
    """How much of a text the other has, in the same words or in others like them."""
    found = echoes(meaning, text, other, idle).values()
    return math.fsum(found) / len(found) if found else 0
