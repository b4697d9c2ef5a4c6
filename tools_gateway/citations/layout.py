"""Rewrites a laid-out text as running prose, in which each quotation stands beside its citation.

A footnote that gives a quotation's source moves up to its call, and an indented paragraph is marked with `>`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from statistics import mode

from tools_gateway.documents.document import Note

Span = tuple[int, int]
_Piece = Span | str
_QUOTES_THEN_ENDS = re.compile(r"[”\"」』’](?:[^“”\"\n]{0,200}[.。])?[,;，；]?$")
_HAN = re.compile("[一-鿿]")
_DEFINED = re.compile(r"^\[\^(\w{1,9})\]: *(.+)", re.M)
_PARAGRAPH = re.compile(r"(?:^.*\S.*(?:\n|\Z))+", re.M)
_INDENT = 4


class Prose:
    def __init__(self, original: str, notes: Sequence[Note] = (), indented: Sequence[Span] = ()) -> None:
        self._starts: list[int] = []
        self._origins: list[int] = []
        written, length = [], 0
        for piece in _pieces(original, [*notes, *_markdown_notes(original)], indented or list(_indented(original))):
            if not isinstance(piece, str):
                self._starts.append(length)
                self._origins.append(piece[0])
                piece = original[piece[0] : piece[1]]
            written.append(piece)
            length += len(piece)
        self.text = "".join(written)

    def span(self, start: int, end: int) -> Span:
        """The same stretch in the original."""
        first, last = self._origin(start), self._origin(end - 1)
        return first, last + 1 if last >= first else first + end - start

    def _origin(self, offset: int) -> int:
        piece = bisect_right(self._starts, offset) - 1
        return self._origins[piece] + offset - self._starts[piece]


def _pieces(text: str, notes: Sequence[Note], indented: Sequence[Span]) -> Iterator[_Piece]:
    edits: list[tuple[int, int, list[_Piece]]] = []
    for start, end in indented:
        edits += [
            (start + each.start(), start + each.start(), ["> "]) for each in re.finditer("(?m)^", text[start:end])
        ]
    for note in notes:
        at = note.called_at
        if at <= note.start and _closes_a_quotation(text, at) and not any(a <= at <= b for a, b in indented):
            body = text[note.start : note.end]
            if _HAN.search(body):
                moved: list[_Piece] = ["（", (note.start, note.start + len(body.rstrip("。 \n"))), "）"]
            else:
                moved = [" ", (note.start, note.end), " "]
            edits += [(at, at, moved), (note.start, note.end, [])]
    done = 0
    for start, end, inserted in sorted(edits, key=lambda edit: edit[:2]):
        yield done, max(done, start)
        yield from inserted
        done = max(done, end)
    yield done, len(text)


def _closes_a_quotation(text: str, at: int) -> bool:
    """A note that is called from inside a quotation stays out of it."""
    before = text[max(0, at - 3000) : at].rpartition("\n\n")[2]
    inside = before.count("“") > before.count("”") or before.count('"') % 2
    return not inside and bool(_QUOTES_THEN_ENDS.search(before[-260:].replace("\n", " ")))


def _markdown_notes(text: str) -> Iterator[Note]:
    for defined in _DEFINED.finditer(text):
        if 0 <= (called := text.find(f"[^{defined[1]}]")) < defined.start():
            yield Note(called_at=called, start=defined.start(2), end=defined.end(2))


def _indented(text: str) -> Iterator[Span]:
    """Paragraphs of plain text in which every line stands well in from the usual margin."""
    if not re.search(rf"(?m)^(?:\t| {{{_INDENT}}})", text):
        return
    paragraphs = [
        (each.span(), [len(line) - len(line.lstrip()) for line in each[0].expandtabs(_INDENT).splitlines()])
        for each in _PARAGRAPH.finditer(text)
    ]
    usual = mode([min(margins) for _, margins in paragraphs] or [0])
    for (start, end), margins in paragraphs:
        if min(margins) >= usual + _INDENT and max(margins) == min(margins) and end - start > 60:
            yield start, end - 1
