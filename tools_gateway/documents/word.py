"""The text of a Word file as it reads with its changes accepted: body, tables, text boxes, footnotes and endnotes.

python-docx leaves out notes, tracked insertions and text boxes, which hold much of a brief's law.
"""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from tools_gateway.documents.archives import ZIP_FAULTS
from tools_gateway.documents.document import Document, UnreadableDocumentError
from tools_gateway.documents.word_numbering import Numbering

_LARGEST_PART = 200 << 20
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr"})
_CELLS = frozenset({"tc", "sdt", "customXml", "ins", "moveTo"})
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NEW_PAGE = "\0"


def is_word(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"word/document" in data


def read_word(data: bytes, *, statute: bool = False) -> Document:
    """A `statute` is read with its generated numbers, without its editor's notes, and with tables as Markdown."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            body = _part(archive, "document")
            lists = _part(archive, "numbering") if statute else None
            notes = [_part(archive, name) for name in ("footnotes", "endnotes") if not statute]
            has_pictures = any(name.startswith("word/media/") for name in archive.namelist())
    except (*ZIP_FAULTS, ParseError) as error:
        raise UnreadableDocumentError(
            "This Word file is damaged or cut short. Open it in Word and save it again."
        ) from error
    if body is None:
        raise UnreadableDocumentError(
            "This is an archive or an Office file, but not a Word document. Save it as .docx."
        )
    # Only Word records where it last broke the pages. Explicit breaks alone would give wrong page numbers.
    rendered = any(_name(element) == "lastRenderedPageBreak" for element in body.iter())
    reader = _Reader(
        {(_name(note), _attribute(note, "id")): note for part in notes if part is not None for note in part},
        None if lists is None else Numbering(lists),
        markdown_tables=statute,
    )
    pages = "".join(reader.pieces(body, [], rendered)).split(_NEW_PAGE)
    text = "".join(pages)
    if has_pictures and not text.strip():
        raise UnreadableDocumentError(
            "This Word file holds only pictures. Run them through text recognition (OCR) first."
        )
    starts = [0]
    for page in pages[:-1]:
        starts.append(starts[-1] + len(page))
    return Document(format="docx", text=text, pages=starts if rendered else [])


def _part(archive: zipfile.ZipFile, name: str) -> Element | None:
    for member in archive.infolist():
        if member.filename in (f"word/{name}.xml", f"word/{name}2.xml"):
            if member.file_size > _LARGEST_PART:
                raise UnreadableDocumentError(
                    f"This Word file holds more than {_LARGEST_PART >> 20} MB of text. Split it."
                )
            return fromstring(archive.read(member))
    return None


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str | None:
    return next((value for key, value in element.attrib.items() if key.rpartition("}")[2] == name), None)


@dataclass(frozen=True)
class _Reader:
    notes: dict[tuple[str, str | None], Element]
    numbering: Numbering | None
    markdown_tables: bool

    def pieces(self, parent: Element, due: list[Element], paged: bool) -> Iterator[str]:
        """A note follows the paragraph that calls it, so that an `id.` in it finds the citation before."""
        for element in parent:
            name = _name(element)
            if name == "t":
                yield element.text or ""
            elif name == "lastRenderedPageBreak":
                yield _NEW_PAGE if paged else ""
            elif name in _MARKS:
                yield _MARKS[name]
            elif name in ("footnoteReference", "endnoteReference"):
                note = self.notes.pop((name.removesuffix("Reference"), _attribute(element, "id")), None)
                due += [] if note is None else [note]
            elif name == "p":
                called: list[Element] = []
                yield self.numbering.next(element) if self.numbering else ""
                yield from self.pieces(element, called, paged)
                yield "\n\n"
                for note in called:
                    yield from self.pieces(note, [], False)
            elif name == "tr":
                yield self._row(["".join(self.pieces(cell, due, paged)) for cell in element if _name(cell) in _CELLS])
            elif name not in _UNSEEN:
                yield from self.pieces(element, due, paged)

    def _row(self, cells: list[str]) -> str:
        if self.markdown_tables:
            return f"| {' | '.join(' '.join(cell.split()) for cell in cells)} |\n\n"
        # A row of a list stays one line. A table that only lays out paragraphs is read cell by cell.
        texts = [cell.strip("\n") for cell in cells if cell.strip()]
        return "".join(cells) if any("\n" in text for text in texts) else " | ".join(texts) + "\n\n"
