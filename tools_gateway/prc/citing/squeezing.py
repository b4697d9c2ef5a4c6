"""A text without the spacing, emphasis and page numbers that break Chinese citations, and the way back to it."""

import re
from bisect import bisect_right

from tools_gateway.glyphs import as_characters
from tools_gateway.prc.numerals import narrow

_KEPT = re.compile(r"[^\s*_`＊\u200b-\u200f\ufeff\u00ad]+")
_FOLIO = r"[-—– ]*(?:第 ?)?\d{1,3}(?: ?/ ?\d{1,3}| ?页(?:[ ，,/]*共 ?\d{1,3} ?页)?)?[-—– ]*"
_PAGE_NUMBER = re.compile(rf"^{_FOLIO}(?=\s{{0,6}}\f)|(?<=\f){_FOLIO}\r?$", re.M)


class Squeezed:
    def __init__(self, original: str) -> None:
        self._original = original
        self._starts: list[int] = []
        self._origins: list[int] = []
        pieces, length = [], 0
        unpaged = _PAGE_NUMBER.sub(lambda number: " " * len(number[0]), original) if "\f" in original else original
        for run in _KEPT.finditer(unpaged):
            self._starts.append(length)
            self._origins.append(run.start())
            pieces.append(run[0])
            length += len(run[0])
        self.text = narrow(as_characters("".join(pieces))).replace("條", "条").replace("項", "项")

    def original(self, start: int, end: int) -> tuple[str, tuple[int, int]]:
        """The words between two offsets as the original has them, and their span there."""
        span = self._origin(start), self._origin(end - 1) + 1
        return self._original[span[0] : span[1]], span

    def around(self, start: int, end: int) -> tuple[str, str]:
        """What the original has before these offsets on their line, and a page or so of what follows them."""
        first, last = self.original(start, end)[1]
        return self._original[max(0, first - 200) : first].rpartition("\n")[2], self._original[last : last + 2000]

    def _origin(self, offset: int) -> int:
        run = bisect_right(self._starts, offset) - 1
        return self._origins[run] + offset - self._starts[run]
