"""Puts rows in the order in which they are read: a table row by row, and columns or a caption side by side."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby
from statistics import median

from tools_gateway.documents.rows import Row, Word, joined, rows_of

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Grid = Sequence[Sequence[Box | None]]
"""A ruled table's cells, row by row. A cell that is merged into another is None."""

_VERSUS = re.compile(r"(?i)\W*(?:vs?|versus|against)\W*")
_RULE = re.compile(r"^[)(§:|\]]+(?:\s+|$)")


def with_tables(words: list[Word], grids: Sequence[Grid]) -> list[Row]:
    """Each row of a ruled table is one row, however many lines its cells take."""
    tabled = []
    for boxes in (row for grid in grids for row in grid):
        cells = []
        for box in filter(None, boxes):
            left, top, right, bottom = box
            inside = [w for w in words if left <= (w.left + w.right) / 2 < right and top <= w.middle < bottom]
            taken = set(map(id, inside))
            words = [word for word in words if id(word) not in taken]
            text = reduce(joined, (cell.text for row in rows_of(inside) for cell in row.cells), "")
            height = inside[0].height if inside else 1
            cells.append(Word(text, left, right, top + height, height))
        if any(cell.text for cell in cells):
            tabled.append(Row(cells, parted=True))
    return sorted([*rows_of(words), *tabled], key=lambda row: row.bottom)


def in_reading_order(rows: list[Row], width: float) -> list[Row]:
    starts = Counter(
        round(cell.left) for row in rows if not row.parted for cell in row.cells if 0.3 < cell.left / width < 0.68
    )
    for start, _ in starts.most_common(3):
        if (ordered := list(_around(rows, start - 1.5, width))) != rows:
            return ordered
    return rows


def _around(rows: list[Row], gutter: float, width: float) -> Iterator[Row]:
    def clear(row: Row) -> bool:
        return not row.parted and not any(cell.left < gutter < cell.right for cell in row.cells)

    for apart, group in groupby(rows, clear):
        run = list(group)
        left, right = (_side(run, gutter, on_left) for on_left in (True, False)) if apart else ([], [])
        if left and right and any(_VERSUS.fullmatch(row.cells[0].text) for row in left):
            # What follows the caption may be short enough to lie left of its rule.
            closing = (row for row in left if re.match(r"(?i)defend|respond|appell", row.text))
            end = max(row.bottom for row in (right[-1], *closing))
            yield from _unruled([row for row in left if row.bottom <= end + 1])
            yield from _unruled(right)
            yield from (row for row in left if row.bottom > end + 1)
        elif _is_prose(left, width) and _is_prose(right, width):
            yield from left
            yield from in_reading_order(right, width) if any(len(row.cells) > 1 for row in right) else right
        else:
            yield from run


def _side(rows: list[Row], gutter: float, on_left: bool) -> list[Row]:
    sides = ((row, [cell for cell in row.cells if (cell.left < gutter) == on_left]) for row in rows)
    return [Row(cells, row.opens_note if cells[0] is row.cells[0] else "") for row, cells in sides if cells]


def _unruled(rows: list[Row]) -> Iterator[Row]:
    for row in rows:
        for cell in row.cells:
            cell.text = _RULE.sub("", cell.text)
        if cells := [cell for cell in row.cells if cell.text]:
            yield Row(cells)


def _is_prose(rows: list[Row], width: float) -> bool:
    """Its lines fill the column and run on, as the entries of a list do not."""
    if len(rows) < 3:
        return False
    widths = [row.cells[0].right - row.left for row in rows]
    running = sum(bool(re.match("[a-z\u3400-\u9fff]", row.text)) for row in rows)
    return median(widths) > max(0.2 * width, 0.8 * max(widths)) and running >= len(rows) / 6
