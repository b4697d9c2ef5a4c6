"""Highlight annotations, each with its comment, over the very words in a copy of a PDF."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import pdfplumber
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Highlight
from pypdf.generic import ArrayObject, FloatObject, NameObject, TextStringObject

from tools_gateway.documents.document import UnreadableDocumentError
from tools_gateway.workbench.comments import AUTHOR, Comment

_YELLOW = "ffe066"


class Box(NamedTuple):
    """On the page as it is shown, from its lower left corner."""

    page: int
    left: float
    bottom: float
    right: float
    top: float


class PdfFile:
    suffix = "pdf"

    def __init__(self, data: bytes) -> None:
        self._data = data
        characters: list[tuple[str, Box | None]] = []
        try:
            with pdfplumber.open(io.BytesIO(data)) as pdf:
                for number, page in enumerate(pdf.pages):
                    shift = page.mediabox[0]
                    for text, at in page.get_textmap(use_text_flow=True, x_tolerance_ratio=0.15).tuples:
                        box = Box(number, at["x0"] - shift, at["y0"], at["x1"] - shift, at["y1"]) if at else None
                        characters += [(each, box) for each in text.encode(errors="replace").decode()]
                    characters.append(("\n", None))
                    page.close()
        # pdfminer reports a damaged file with nearly any kind of exception.
        except Exception as error:
            raise UnreadableDocumentError("pdf-words-unlocated") from error
        self.text = "".join(character for character, _ in characters)
        self._boxes = [box for _, box in characters]

    def with_comments(self, comments: Sequence[Comment]) -> bytes:
        reader = PdfReader(io.BytesIO(self._data))
        if reader.is_encrypted:
            reader.decrypt("")
        writer = PdfWriter(clone_from=reader)
        for comment in comments:
            lines = _lines(self._boxes[comment.start : comment.end])
            for page in dict.fromkeys(line.page for line in lines):
                _highlight(writer, page, [line for line in lines if line.page == page], comment.text)
        writer.write(saved := io.BytesIO())
        return saved.getvalue()


def _lines(boxes: Sequence[Box | None]) -> list[Box]:
    lines: list[Box] = []
    for box in filter(None, boxes):
        last = lines[-1] if lines else None
        if last and last.page == box.page and last.bottom < (box.bottom + box.top) / 2 < last.top:
            lines[-1] = Box(box.page, *map(min, last[1:3], box[1:3]), *map(max, last[3:], box[3:]))
        else:
            lines.append(box)
    return lines


def _highlight(writer: PdfWriter, number: int, lines: Sequence[Box], text: str) -> None:
    page = writer.pages[number]
    (left, right), (bottom, top) = (sorted(map(float, page.mediabox[at::2])) for at in (0, 1))

    def unturned(x: float, y: float) -> tuple[float, float]:
        turns = {90: (right - y, bottom + x), 180: (right - x, top - y), 270: (left + y, top - x)}
        return turns.get(page.rotation % 360, (left + x, bottom + y))

    corners = [unturned(x, y) for line in lines for y in (line.top, line.bottom) for x in (line.left, line.right)]
    xs, ys = zip(*corners, strict=True)
    note = Highlight(
        rect=(min(xs), min(ys), max(xs), max(ys)),
        quad_points=ArrayObject(FloatObject(value) for corner in corners for value in corner),
        highlight_color=_YELLOW,
        printing=True,
    )
    said = {"/Contents": text, "/T": AUTHOR, "/M": datetime.now(UTC).strftime("D:%Y%m%d%H%M%SZ")}
    note.update({NameObject(key): TextStringObject(value) for key, value in said.items()})
    writer.add_annotation(number, note)
