"""Marks that a reader leaves in its text, where a page or a note begins, and their turning into positions."""

import re
from typing import Any

from tools_gateway.documents.document import Note

NEW_PAGE, END = "\0", "\1"
_CALL, _NOTE, INDENTED = "\2", "\3", "\4"
_MARK = re.compile("[\0\1\4]|[\2\3][^\5]*\5")
UNMARKED = dict.fromkeys(range(6))
"""For `str.translate`, so that no file's own text is taken for a mark."""
_UNIT = re.compile(r"(?<![A-Za-z])(?:[ckm]?m|ft|in)$")


def call(name: str) -> str:
    return f"{_CALL}{name}\5"


def note(name: str, text: str) -> str:
    return f"{_NOTE}{name}\5{text}{END}"


def is_note_mark(raised: str, before: str) -> bool:
    """Whether raised characters call a note, as the 2 of "§ 107²" does and that of "m²" does not."""
    return bool(re.fullmatch(r"\[?\d{1,3}\]?|[*†‡]+|[①-⑳]", raised)) and not _UNIT.search(before)


def located(marked: str) -> dict[str, Any]:
    """The `text`, `pages`, `notes` and `indented` of a document."""
    pieces, pages, notes, indented = [], [0], [], []
    calls: dict[str, int] = {}
    opened: list[tuple[str, int]] = []
    read = length = 0
    for found in _MARK.finditer(marked):
        pieces.append(marked[read : found.start()])
        read, length, mark = found.end(), length + len(pieces[-1]), found[0]
        if mark == NEW_PAGE:
            pages.append(length)
        elif mark[0] == _CALL:
            calls[mark[1:]] = length
        elif mark != END:
            opened.append((mark, length))
        elif (last := opened.pop())[0] == INDENTED:
            indented.append((last[1], length))
        else:
            notes.append(Note(called_at=calls.get(last[0][1:], last[1]), start=last[1], end=length))
    return {"text": "".join([*pieces, marked[read:]]), "pages": pages, "notes": notes, "indented": indented}
