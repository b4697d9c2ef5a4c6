"""Words with their places on a page, gathered into rows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from tools_gateway.documents.marks import call, is_note_mark

CHINESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
_APART = 1.3
"""In heights of the type: a gap that parts two cells or columns, and no two words."""


@dataclass(slots=True)
class Word:
    """Lengths are in points, from the top left corner."""

    text: str
    left: float
    right: float
    bottom: float
    height: float

    @property
    def middle(self) -> float:
        return self.bottom - self.height / 2


@dataclass(slots=True)
class Row:
    cells: list[Word]
    """Each run of words with no wide gap in it."""
    opens_note: str = ""
    """The raised mark with which it begins."""
    parted: bool = False
    """It is known to begin a paragraph."""
    bottom: float = field(init=False)
    height: float = field(init=False)

    def __post_init__(self) -> None:
        longest = max(self.cells, key=lambda cell: len(cell.text))
        self.bottom, self.height = longest.bottom, longest.height

    @property
    def left(self) -> float:
        return self.cells[0].left

    @property
    def right(self) -> float:
        return self.cells[-1].right

    @property
    def text(self) -> str:
        texts = [cell.text for cell in self.cells]
        if len(texts) == 2 and re.fullmatch(r"\(?\w{1,4}[.)、]|[•·▪-]|[QA][.:]?|.{1,16}[:：]", texts[0]):
            return " ".join(texts)
        return " | ".join(texts)


def rows_of(words: Iterable[Word]) -> list[Row]:
    """From the top down. A raised mark is replaced by a call to its note."""
    lines: list[list[Word]] = []
    tallest = None
    for word in sorted(words, key=lambda each: each.bottom):
        if tallest and abs(word.middle - tallest.middle) < 0.45 * max(word.height, tallest.height):
            lines[-1].append(word)
            tallest = max(tallest, word, key=lambda each: each.height)
        else:
            lines.append([tallest := word])
    return [_row(sorted(line, key=lambda each: each.left)) for line in lines]


def joined(before: str, after: str) -> str:
    """Two lines of one cell."""
    return before + after if not before or CHINESE.match(before[-1]) or CHINESE.match(after) else f"{before} {after}"


def _row(words: list[Word]) -> Row:
    usual = max(words, key=lambda word: (len(word.text) > 3, word.height))
    spaces = [after.left - word.right for word, after in pairwise(words)]
    # Justified type widens every space alike.
    apart = max(_APART * usual.height, 2 * median(spaces) if len(spaces) > 5 else 0)
    cells: list[Word] = []
    opens = ""
    for word in words:
        last = cells[-1] if cells else None
        raised = word.height < 0.85 * usual.height and word.bottom < usual.bottom - 0.18 * usual.height
        if raised and is_note_mark(word.text, last.text if last else ""):
            if last:
                last.text, last.right = last.text + call(word.text), word.right
            else:
                opens = word.text
        elif last and (gap := word.left - last.right) < apart:
            chinese = CHINESE.match(last.text[-1]) or CHINESE.match(word.text)
            last.text += word.text if gap < (0.4 if chinese else 0.08) * usual.height else f" {word.text}"
            last.right = max(last.right, word.right)
        else:
            cells.append(Word(word.text, word.left, word.right, usual.bottom, usual.height))
    return Row(cells, opens)
