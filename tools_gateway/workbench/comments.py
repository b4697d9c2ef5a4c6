"""A comment on a stretch of a file's text, and the finding of the stretch that some words quote."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

AUTHOR = "Moot"


@dataclass(frozen=True, slots=True)
class Comment:
    start: int
    end: int
    text: str


class Markable(Protocol):
    """A file whose every character of `text` can be traced to its place."""

    text: str
    suffix: str

    def with_comments(self, comments: Sequence[Comment]) -> bytes:
        """A copy of the file. Call it once."""


class Finder:
    """Matches letters and digits alone, since line ends, hyphens and quotation marks differ between readings."""

    def __init__(self, text: str) -> None:
        self._text = text
        kept = [(at, letter) for at, character in enumerate(text) for letter in _letters(character)]
        self._places, self._letters = [at for at, _ in kept], "".join(letter for _, letter in kept)

    def spans(self, quotation: str) -> list[tuple[int, int]]:
        wanted, found, at = _letters(quotation), [], 0
        while wanted and (at := self._letters.find(wanted, at)) >= 0:
            start, at = self._places[at], at + len(wanted)
            end = self._places[at - 1] + 1
            while end < len(self._text) and unicodedata.category(self._text[end]) in ("Po", "Pe", "Pf"):
                end += 1
            found.append((start, end))
        return found


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
