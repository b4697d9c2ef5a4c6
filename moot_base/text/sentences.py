"""Cuts text into sentences, and makes its spelling plain enough to compare."""

import re
import unicodedata
from itertools import pairwise

ABBREVIATION = (
    r"(?i:(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)(?<!\bEx)(?<!\bExh)(?<!\bInc)(?<!\bCo)(?<!\bCorp))(?<!\bv)"
    r"(?<!\bFed)(?<!\bCiv)(?<!\bCrim)(?<!\bEvid)(?<!\bSt)(?<!\b[A-Z])(?<!\b[ap]\.m)"
)
SENTENCE_BREAK = re.compile(
    rf"(?:{ABBREVIATION}(?:\.(?<!No\.)|\.(?! \d))|[?!])[\"”’)]*(?=\s)|[。？！]+[”’）]*|[?!](?=[\u3400-\u9fff])|\n"
)
PLAIN = str.maketrans("’‘“”", "''\"\"")


def normalised(text: str) -> str:
    """With plain quotes, widths and spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(PLAIN).split())


def plain(text: str) -> str:
    """Normalised, and in lower case."""
    return normalised(text).casefold()


def squeezed(text: str) -> str:
    """Letters and digits alone, so that layout and punctuation make no difference."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def sentences(text: str) -> list[str]:
    """The sentences of a text, each word for word."""
    ends = [0, *(found.end() for found in SENTENCE_BREAK.finditer(text)), len(text)]
    pieces = (text[start:end].strip() for start, end in pairwise(ends))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]
