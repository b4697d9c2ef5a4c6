"""Mends slips of typing, so that speech is read as it was meant. The record keeps what was typed.

A word that is not English is mended only towards one that the listener's own view holds, and only across the slips
that fingers make.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from court_engine.hearing.moves import Fault, Move
from court_engine.hearing.turns import Statement
from court_engine.hearing.view import SeatView
from court_engine.language.content_words import is_english_word
from court_engine.language.vocabulary import court_texts, texts_in
from court_engine.procedure.phrasing import phrasebook
from moot_base.text.sentences import sentences

Spoken = TypeVar("Spoken", Move, Fault, Statement)

WORD = re.compile(r"(?<![\w'’\\])[A-Za-z]+(?![\w'’])")
LETTERS = re.compile(r"[a-z]+")
DOUBLED = re.compile(r"(.)\1")
VOWEL = re.compile("[aeiouy]")
SHORTEST, ANY_SLIP, TWO_SLIPS = 4, 7, 10
"""The lengths from which a word is mended at all, whatever its one slip, and across two."""


def respelled(view: SeatView, text: str) -> str:
    if view.dossier.procedure.language == "zh":
        return text
    speller = _speller(texts_in(view))
    return WORD.sub(lambda word: speller.mend(word[0]), text)


def as_typed(found: Iterable[Spoken], heard: str, typed: str) -> tuple[Spoken, ...]:
    """Moves, faults or statements that were read from respelled text, with their words as the record has them."""
    pairs = dict(zip(sentences(heard), sentences(typed), strict=False))
    return tuple(each.model_copy(update={"words": pairs.get(each.words or "", each.words)}) for each in found)


class _Speller:
    def __init__(self, texts: tuple[str, ...]) -> None:
        self._shorthand = {key: meant for key, (meant,) in phrasebook("court_engine.language", "shorthand-en").items()}
        self._words = sorted({*LETTERS.findall(" ".join((*texts, *court_texts("en"))).lower()), *self._shorthand})
        self._known = _pattern_words().union(self._words)

    def mend(self, typed: str) -> str:
        word = typed.lower()
        if word in self._shorthand and (len(word) > 1 or typed.islower()):
            meant = self._shorthand[word]
        elif len(word) < SHORTEST or word in self._known or is_english_word(word):
            return typed
        else:
            near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=1 + (len(word) >= TWO_SLIPS))
            meant = next((each for each, _, _ in near if _is_slip(word, each)), word)
            meant = self._shorthand.get(meant, meant)
        return typed if meant == word else meant.capitalize() if typed[0].isupper() else meant


_speller = lru_cache(maxsize=64)(_Speller)


def _is_slip(typed: str, meant: str) -> bool:
    """Among short words, one letter for another makes a different word more often than it makes a slip."""
    if typed[0] != meant[0]:
        return False
    if len(typed) >= ANY_SLIP or sorted(typed) == sorted(meant) or DOUBLED.sub(r"\1", typed) == meant:
        return True
    if len(typed) < len(meant):
        return typed[-1] == meant[-1]
    return len(typed) > SHORTEST + 1 and VOWEL.sub("", typed) == VOWEL.sub("", meant)


@cache
def _pattern_words() -> frozenset[str]:
    """These are left alone. Nothing is mended towards them, since many are only the start of a word."""
    patterns = " ".join(each for wordings in phrasebook("court_engine.language", "en").values() for each in wordings)
    return frozenset(LETTERS.findall(re.sub(r"\\\w", " ", patterns)))
