"""Reads a short description in Korean or Chinese as English terms, by a glossary. No model is called."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_FOREIGN = r"[^\W\d_a-zA-Z\u00c0-\u024f]"


@dataclass(frozen=True)
class Gloss:
    terms: list[list[str]]
    """For each word that was understood, the English words that may stand for it."""
    whole: bool
    """Every word was understood."""


@cache
def _glossary() -> tuple[dict[str, list[str]], re.Pattern[str]]:
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    entries = (line.partition("=") for line in lines if not line.startswith("#"))
    meanings = {word: english.split() for words, _, english in entries for word in words.split()}
    # Korean compounds are written with or without spaces.
    longest_first = (" ?".join(word) if len(word) > 2 else word for word in sorted(meanings, key=len, reverse=True))
    return meanings, re.compile("|".join(longest_first))


def is_foreign(text: str) -> bool:
    return bool(re.search(_FOREIGN, text))


def gloss(text: str) -> Gloss:
    meanings, known = _glossary()
    terms = [meanings[word.replace(" ", "")] for word in dict.fromkeys(known.findall(text))]
    return Gloss([term for term in terms if term], not is_foreign(known.sub("", text)))
