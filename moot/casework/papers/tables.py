"""A list that is laid out as a table, or as one form after another, by what each column holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from moot.casework.papers.paragraphs import Paragraph


@dataclass(frozen=True)
class Row:
    at: Paragraph
    cells: list[str]
    named: dict[str, str]
    """By column. It is empty where the table has no heading."""


def rows_in(paragraphs: Sequence[Paragraph], columns: Mapping[str, str], key: str) -> Iterator[Row]:
    """`columns` gives the words that head each, and a table or form must have the `key` column."""

    def column(label: str) -> str:
        return next((name for name, words in columns.items() if re.search(words, label)), "") if len(label) < 30 else ""

    places: list[str] = []
    form: Row | None = None
    for each in paragraphs:
        cells, (label, rest) = [each.mark, *each.cells] if each.style and each.cells else each.cells, each.labelled
        headings = list(map(column, cells))
        if key in headings and len(set(headings) - {""}) > 1 and not any(map(str.isdigit, cells[0])):
            places = headings
        elif cells and not (len(cells) == 2 and column(cells[0]) and not places):
            yield Row(
                each, cells, dict(reversed([(name, cell) for name, cell in zip(places, cells, strict=False) if name]))
            )
        elif name := column(label) if rest else "":
            if form and (name in form.named or each.mark):
                yield from [form] if key in form.named else []
                form = None
            form = form or Row(each, [], {})
            form.named[name] = rest
    yield from [form] if form and key in form.named else []
