"""Writes the rows of pages as running text: paragraphs parted, and each footnote after the one that calls it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tools_gateway.documents.marks import END, INDENTED, NEW_PAGE, call, note
from tools_gateway.documents.rows import Row

_ENDED = re.compile('[.?!。？！]["”’)）]*(?:\2[^\5]*\5)?$')
_PLAIN_MARK = re.compile(r"(\d{1,3}|[*†‡]+|[①-⑳])(?:\.? | \| )")


def flowed(pages: Sequence[list[Row]], asides: Sequence[str]) -> str:
    """With the marks of `marks.py`. Nothing is put between the halves of a sentence that a page breaks."""
    written, waiting = [], []
    sizes = Counter(round(row.height) for rows in pages for row in rows for _ in range(0, len(row.text), 20))
    usual = sizes.most_common(1)[0][0] if sizes else 0
    for rows, aside in zip(pages, asides, strict=True):
        body, notes = _parted(rows, usual)
        lines = []
        for paragraph in _paragraphs(body):
            text = "\n".join(row.text for row in paragraph)
            waiting += [note(mark, notes.pop(mark)) for mark in list(notes) if call(mark) in text]
            if _ENDED.search(text):
                lines += [f"{INDENTED}{text}{END}" if _is_set_off(paragraph, body) else text, *waiting]
                waiting = []
            else:
                lines.append(text)
        waiting += [*(note(mark, text) for mark, text in notes.items()), *filter(None, [aside])]
        if waiting:
            # They go before a sentence that is left unfinished, and so stay on their own page.
            ended, _, unfinished = _at_last_stop(lines.pop() if lines else "")
            if ended or not unfinished:
                lines += filter(None, [ended, *waiting, unfinished])
                waiting = []
            else:
                lines.append(unfinished)
        written.append("\n\n".join(lines))
    return "\n\n".join([f"\n\f{NEW_PAGE}".join(written), *waiting])


def _at_last_stop(text: str) -> tuple[str, str, str]:
    lines = text.split("\n")
    if text.endswith(END) or _ENDED.search(text):
        return text, "", ""
    last = max((at + 1 for at, line in enumerate(lines) if _ENDED.search(line) and line[-2:-1].islower()), default=0)
    called_later = "\2" in "".join(lines[last:])
    return ("", "", text) if called_later else ("\n".join(lines[:last]), "", "\n".join(lines[last:]))


def _parted(rows: list[Row], usual: int) -> tuple[list[Row], dict[str, str]]:
    """The body, and the text of each footnote by its mark."""
    body = "".join(row.text for row in rows)
    marks = []
    for row in rows:
        plain = _PLAIN_MARK.match(row.text) if row.height < 0.93 * usual else None
        mark = row.opens_note or (plain[1] if plain else "")
        marks.append(mark if mark and call(mark) in body else "")
    first = next((at for at, mark in enumerate(marks) if mark and at), len(rows))
    # The rest of the last page's note stands above this page's first, in the same small type.
    start = first
    while 1 < start < len(rows) and max(rows[start - 1].height, rows[first].height) < 0.93 * usual:
        start -= 1
    notes: dict[str, str] = {}
    name = ""
    for row, mark in zip(rows[start:], marks[start:], strict=True):
        name = mark or name
        text = _PLAIN_MARK.sub("", row.text, 1) if mark and not row.opens_note else row.text
        notes[name] = f"{notes[name]}\n{text}" if name in notes else text
    return rows[:start], notes


def _paragraphs(rows: list[Row]) -> Iterator[list[Row]]:
    steps = sorted(step for row, after in pairwise(rows) if (step := after.bottom - row.bottom) > row.height / 2)
    right = max((row.right for row in rows), default=0)
    full = sorted(b.bottom - a.bottom for a, b in pairwise(rows) if a.right > 0.9 * right and b.bottom > a.bottom)
    pitch = full[len(full) // 2] if len(full) > 2 else steps[len(steps) // 4] if steps else 0
    paragraph: list[Row] = []
    for row in rows:
        if paragraph:
            last = paragraph[-1]
            indented = row.left > last.left + row.height and row.bottom > last.bottom and _ENDED.search(last.text)
            if row.parted or last.parted or row.bottom - last.bottom > 1.3 * pitch or indented:
                yield paragraph
                paragraph = []
        paragraph.append(row)
    yield from filter(None, [paragraph])


def _is_set_off(paragraph: list[Row], body: list[Row]) -> bool:
    left, right = min(row.left for row in body), max(row.right for row in body)
    even = len(paragraph) > 1 and abs(paragraph[0].left - paragraph[1].left) < 2
    return even and all(row.left > left + 25 and row.right < right - 20 for row in paragraph)
