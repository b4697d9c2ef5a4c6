"""The comparison of wording, in English and Chinese."""

import re
import unicodedata

from moot_base.text.tokens import RUN, tokens

_UNIT = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
_OMISSION = re.compile(r"\.\s?\.\s?\.|…+|\[[^\[\]]{2,}\]")
_GLUE = frozenset(
    tokens("a an and are as at be by for from had has have he her him his i in is it me my of on or our")
    + tokens("she that the their them they this to was we were with you your")
)


def units(text: str) -> list[str]:
    """Words, and Chinese characters, without case or punctuation."""
    return _UNIT.findall(re.sub(r"['’\[\]]|(?<=\d),(?=\d)", "", unicodedata.normalize("NFKC", text).casefold()))


def length(text: str) -> float:
    """In words, with two Chinese characters to a word."""
    return len(units(text)) - sum(map(len, RUN.findall(text))) / 2


def holds(source: str, quotation: str) -> bool:
    """Whether the source has these words in this order, apart from what the quotation marks as left out."""
    rest = f" {' '.join(units(source))} "
    for part in filter(None, (" ".join(units(part)) for part in _OMISSION.split(quotation))):
        _, found, rest = rest.partition(f" {part} ")
        if not found:
            return False
        rest = f" {rest}"
    return True


def terms(text: str) -> set[str]:
    return {term for term in tokens(text) if term not in _GLUE and not (len(term) == 1 and RUN.match(term))}
