"""The text of a Word file as it reads with its changes accepted: body, tables, text boxes, footnotes and endnotes.

python-docx leaves out notes, tracked insertions and text boxes, which hold much of a brief's law.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from moot_base.messages import message
from moot_base.text.decoding import UndecodableError, decode
from tools_gateway.documents.archives import ZIP_FAULTS
from tools_gateway.documents.document import Document, UnreadableDocumentError
from tools_gateway.documents.hypertext import hypertext, is_hypertext, row
from tools_gateway.documents.marks import END, INDENTED, NEW_PAGE, UNMARKED, call, is_note_mark, located, note
from tools_gateway.documents.pdf import read_pictures
from tools_gateway.documents.word_numbering import Numbering

_LARGEST_PART = 200 << 20
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr"})
_CELLS = frozenset({"tc", "sdt", "customXml", "ins", "moveTo"})
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_QUARTER_INCH = 360


def is_word(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"word/document" in data


def read_word(data: bytes, *, statute: bool = False) -> Document:
    """A `statute` is read without its editor's notes, and with tables as Markdown."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            body = _part(archive, "document")
            lists, styles = _part(archive, "numbering"), _part(archive, "styles")
            notes = [_part(archive, name) for name in ("footnotes", "endnotes") if not statute]
            embedded = _embedded(archive)
            pictures = _pictures(archive) if body is not None and not embedded and not any(body.itertext()) else []
    except (*ZIP_FAULTS, ParseError) as error:
        raise UnreadableDocumentError("word-damaged") from error
    if body is None:
        raise UnreadableDocumentError("not-word")
    # Only Word records where it last broke the pages. Explicit breaks alone would give wrong page numbers.
    rendered = any(_name(element) == "lastRenderedPageBreak" for element in body.iter())
    reader = _Reader(
        {(_name(each), _attribute(each, "id")): each for part in notes if part is not None for each in part},
        None if lists is None else Numbering(lists, styles, spaced=not statute),
        embedded,
        markdown_tables=statute,
    )
    if pictures:
        return read_pictures(pictures).model_copy(update={"format": "docx"})
    found = located("".join(reader.pieces(body, [], rendered)))
    unread = [message("word-part-unread")]
    found |= {"pages": found["pages"] if rendered else [], "warnings": unread if None in embedded.values() else []}
    return Document(format="docx", **found)


def _pictures(archive: zipfile.ZipFile) -> list[bytes]:
    found = [each for each in archive.infolist() if re.match(r"word/media/.*\.(?:png|jpe?g|tiff?)$", each.filename)]
    found.sort(key=lambda each: (len(each.filename), each.filename))
    return [archive.read(each) for each in found] if sum(each.file_size for each in found) < _LARGEST_PART else []


def _embedded(archive: zipfile.ZipFile) -> dict[str, str | None]:
    """The text of each page or file that a program put in for Word to convert, by its id; None if it is unreadable."""
    links, found = _part(archive, "_rels/document", ".xml.rels"), {}
    for link in () if links is None else links:
        if link.get("Type", "").endswith("/aFChunk"):
            target = link.get("Target", "")
            name = target[1:] if target.startswith("/") else f"word/{target}"
            held = name in archive.namelist() and archive.getinfo(name).file_size < _LARGEST_PART
            found[link.get("Id", "")] = _converted(name, archive.read(name)) if held else None
    return found


def _converted(name: str, data: bytes) -> str | None:
    try:
        if is_hypertext(data) or name.endswith((".htm", ".html", ".xhtml", ".mht")):
            return hypertext(data)
        return decode(data).translate(UNMARKED) + "\n\n"
    except UndecodableError:
        return None


def _part(archive: zipfile.ZipFile, name: str, suffix: str = ".xml") -> Element | None:
    for member in archive.infolist():
        if member.filename in (f"word/{name}{suffix}", f"word/{name}2{suffix}"):
            if member.file_size > _LARGEST_PART:
                raise UnreadableDocumentError("word-too-large", megabytes=_LARGEST_PART >> 20)
            return fromstring(archive.read(member))
    return None


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str | None:
    return next((value for key, value in element.attrib.items() if key.rpartition("}")[2] == name), None)


def _setting(element: Element, group: str, name: str) -> Element | None:
    return next((each for child in element if _name(child) == group for each in child if _name(each) == name), None)


def _is_set_off(paragraph: Element) -> bool:
    style, indent = _setting(paragraph, "pPr", "pStyle"), _setting(paragraph, "pPr", "ind")
    margins = [] if indent is None else [_attribute(indent, side) or "" for side in ("left", "start", "right", "end")]
    both_sides = sum(each.isdecimal() and int(each) >= _QUARTER_INCH for each in margins) > 1
    return both_sides or (style is not None and bool(re.search("(?i)quot|blocktext", _attribute(style, "val") or "")))


def _is_typed_mark(run: Element, before: str) -> bool:
    raised = _setting(run, "rPr", "vertAlign")
    typed = "".join(each.text or "" for each in run if _name(each) == "t").strip()
    return raised is not None and _attribute(raised, "val") == "superscript" and is_note_mark(typed, before)


@dataclass(frozen=True)
class _Reader:
    notes: dict[tuple[str, str | None], Element]
    numbering: Numbering | None
    embedded: dict[str, str | None]
    markdown_tables: bool

    def pieces(self, parent: Element, due: list[Element], paged: bool) -> Iterator[str]:
        """A note follows the paragraph that calls it, so that an `id.` in it finds the citation before."""
        before, rows = "", sum(_name(each) == "tr" for each in parent)
        for element in parent:
            name = _name(element)
            if name == "t":
                yield element.text or ""
            elif name == "lastRenderedPageBreak":
                yield NEW_PAGE if paged else ""
            elif name in _MARKS:
                yield _MARKS[name]
            elif name in ("footnoteReference", "endnoteReference"):
                found = self.notes.pop((name.removesuffix("Reference"), _attribute(element, "id")), None)
                due += [] if found is None else [found]
                yield call(str(id(found)))
            elif name == "altChunk":
                yield self.embedded.get(_attribute(element, "id") or "") or ""
            elif name == "p":
                yield from self._paragraph(element, paged)
            elif name == "tr":
                cells = ["".join(self.pieces(cell, due, paged)) for cell in element if _name(cell) in _CELLS]
                markdown = f"| {' | '.join(' '.join(cell.split()) for cell in cells)} |\n\n"
                yield markdown if self.markdown_tables else row(cells, listed=rows > 1)
            elif name == "r":
                yield "" if _is_typed_mark(element, before) else (before := "".join(self.pieces(element, due, paged)))
            elif name not in _UNSEEN:
                yield from self.pieces(element, due, paged)

    def _paragraph(self, paragraph: Element, paged: bool) -> Iterator[str]:
        called: list[Element] = []
        text = (self.numbering.next(paragraph) if self.numbering else "") + "".join(
            self.pieces(paragraph, called, paged)
        )
        yield f"{INDENTED}{text}{END}\n\n" if text and _is_set_off(paragraph) else f"{text}\n\n"
        for each in called:
            yield note(str(id(each)), "".join(self.pieces(each, [], False)).strip()) + "\n\n"
