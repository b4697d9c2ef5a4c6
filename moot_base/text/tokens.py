"""The one tokeniser. Chinese is read as characters and pairs of them, other scripts as stemmed words.

No dictionary is needed, so no legal term is ever cut in the wrong place, and no word is dropped: "not" matters.
"""

import re
import threading
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import snowballstemmer

Tokenise = Callable[[str], Sequence[str]]
FIRST_IDEOGRAPH, LAST_IDEOGRAPH = "\u3400", "\u9fff"
_IDEOGRAPHS = f"{FIRST_IDEOGRAPH}-{LAST_IDEOGRAPH}"
RUN = re.compile(f"[{_IDEOGRAPHS}]+")
_WORD = re.compile(rf"[^\W_{_IDEOGRAPHS}]+")
_stemming = threading.Lock()


def tokens(text: str) -> list[str]:
    """Every term of a text, with repeats."""
    runs = RUN.findall(text)
    return [*words(text), *"".join(runs), *(run[at : at + 2] for run in runs for at in range(len(run) - 1))]


def words(text: str) -> list[str]:
    """The terms that are not Chinese."""
    return [_stem(word) for word in _WORD.findall(text)]


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    word = unicodedata.normalize("NFKC", word).casefold()
    if not word.isalpha():
        return word
    with _stemming:
        return str(_stemmer().stemWord(word))


@lru_cache(maxsize=1)
def _stemmer() -> Any:

    return snowballstemmer.stemmer("english")
