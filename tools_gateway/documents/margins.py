"""What stands around the text of a page: line numbers, page numbers, and running heads and feet."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from tools_gateway.documents.rows import Row, Word

_MANY_LINES = 10
_HEAD, _FOOT = 0.085, 0.9
_PAGE_NUMBER = re.compile(
    r"(?i)[-–—\s]*(?:page |第 ?)?(?:\d{1,4}|[ivx]{1,5}) ?页?(?:[ ,，/]*(?:of|/|共) ?\d{1,4} ?页?)?[-–—\s]*"
)
_NUMBERED_TITLE = re.compile(r"(?i)(?:\w+['’]s )?(?:exhibit|count|instruction|appendix)\b|.{0,4}(?:证据|附件)")


def without_line_numbers(words: list[Word], *, expected: bool) -> list[Word]:
    """Drops the count that runs down the margin of pleading paper. A few are enough if the last page had them."""
    if not words:
        return words
    figures = [word for word in words if word.text.isdecimal() and len(word.text) < 5]
    edge = min((word.left for word in figures), default=0)
    count = sorted((word for word in figures if word.left < edge + 1.5 * word.height), key=lambda word: word.bottom)
    steps = Counter(int(after.text) - int(word.text) for word, after in pairwise(count))
    step = 5 if steps[5] > steps[1] else 1
    if not count or steps[step] < 0.8 * (len(count) - 1) or (len(count) * step < _MANY_LINES and not expected):
        return words
    right, taken = max(word.right for word in count), set(map(id, count))
    rest = [word for word in words if id(word) not in taken]
    # The first column of a table has a heading over it, and a margin has nothing else in it.
    top, bottom = count[0].bottom - 3 * count[0].height, count[-1].bottom
    return words if any(word.left < right and top < word.bottom <= bottom for word in rest) else rest


def without_running_lines(pages: Sequence[tuple[list[Row], float]]) -> list[list[Row]]:
    """Given each page's rows and height. A running head is kept where it first stands, since it may be a title."""
    outer = [_outer(rows, height) for rows, height in pages]
    shapes = [{_shape(row) for row in rows} for rows in outer]
    kept = []
    for at, (rows, height) in enumerate(pages):
        before, after = set().union(*shapes[max(0, at - 2) : at]), set().union(*shapes[at + 1 : at + 3])
        dropped = {
            id(row)
            for row in outer[at]
            if _PAGE_NUMBER.fullmatch(row.text)
            or _shape(row) in before
            or (_shape(row) in after and row.bottom > height / 2)
        }
        kept.append([row for row in rows if id(row) not in dropped])
    return kept


def _outer(rows: list[Row], height: float) -> list[Row]:
    """The rows near an edge that a gap parts from the text."""
    head = [at for at, row in enumerate(rows[:3]) if row.bottom < _HEAD * height]
    foot = [at for at, row in enumerate(rows) if row.bottom > _FOOT * height and at >= len(rows) - 4]

    def gap(at: int) -> bool:
        return not 0 < at < len(rows) or rows[at].bottom - rows[at - 1].bottom > 1.6 * rows[at].height

    above = max((at + 1 for at in head if gap(at + 1)), default=0)
    below = min((at for at in foot if gap(at)), default=len(rows))
    last = [row for row in rows[-1:] if below == len(rows) and gap(below - 1) and _PAGE_NUMBER.fullmatch(row.text)]
    return [*rows[:above], *rows[below:], *(row for row in last if row.bottom > 0.8 * height)]


def _shape(row: Row) -> str:
    return row.text if _NUMBERED_TITLE.match(row.text) else re.sub(r"\d+", "0", row.text)
