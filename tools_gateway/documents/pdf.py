"""The text of a PDF or a picture, page by page, as a person would read it."""

import io
import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import Literal

import pdfplumber
import pypdfium2
from PIL import Image, ImageOps, ImageSequence
from pypdfium2 import raw
from rapidfuzz import fuzz

from moot_base.messages import message
from tools_gateway.documents.columns import Grid, in_reading_order, with_tables
from tools_gateway.documents.document import MOST_PAGES, Document, PageProgress, UnreadableDocumentError, unwatched
from tools_gateway.documents.flow import flowed
from tools_gateway.documents.margins import without_line_numbers, without_running_lines
from tools_gateway.documents.marks import located
from tools_gateway.documents.recognition import LONGEST_SIDE, recognised
from tools_gateway.documents.sheets import Sheet, is_garbled, sheet_of

MOST_RECOGNISED = 200
"""Pages of one file. Each takes a few seconds."""
_PDFIUM = threading.Lock()
"""PDFium may not be called from two threads at once, even on different files."""
_SCANT, _RULES_OF_A_TABLE, _OUTLINED = 200, 6, 100


@dataclass
class _Page:
    sheet: Sheet
    how: Literal["text", "recognised", "unread"] = "text"
    grids: list[Grid] = field(default_factory=list)


def read_pdf(data: bytes, progress: PageProgress = unwatched) -> Document:
    try:
        return _document("pdf", _pages(data, progress))
    except pypdfium2.PdfiumError as error:
        if getattr(error, "err_code", None) == raw.FPDF_ERR_PASSWORD:
            raise UnreadableDocumentError("pdf-password") from error
        raise UnreadableDocumentError("pdf-damaged", cause=str(error)[:80]) from error


def read_pictures(files: Iterable[bytes], progress: PageProgress = unwatched) -> Document:
    """Each picture is a page."""

    def pages() -> Iterator[_Page]:
        pictures = [Image.open(io.BytesIO(data)) for data in files]
        count = sum(getattr(each, "n_frames", 1) for each in pictures)
        for number, frame in enumerate(frame for each in pictures for frame in ImageSequence.Iterator(each)):
            progress(number, count)
            sheet = recognised(ImageOps.exif_transpose(frame)) if number < MOST_RECOGNISED else Sheet([], 1, 1)
            yield _Page(sheet, "recognised" if sheet.words else "unread")

    try:
        return _document("picture", pages())
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise UnreadableDocumentError("picture-damaged") from error


def _pages(data: bytes, progress: PageProgress) -> Iterator[_Page]:
    with _PDFIUM:
        pdf = pypdfium2.PdfDocument(data)
        count = len(pdf)
    with ExitStack() as held:
        held.callback(_close, pdf)
        if count > MOST_PAGES:
            raise UnreadableDocumentError("pdf-too-long", most=f"{MOST_PAGES:,}")
        ruled, left = _Tables(data, held), MOST_RECOGNISED
        for number in range(count):
            progress(number, count)
            with _PDFIUM:
                page = pdf[number]
                sheet, (covered, paths) = sheet_of(page), _drawn(page)
                doubtful = is_garbled(sheet.text) or (_body(sheet) < _SCANT and (covered > 0.2 or paths > _OUTLINED))
                doubtful = doubtful or (not sheet.words and covered > 0)
                picture = _picture(page) if doubtful and left else None
                page.close()
            left -= bool(picture)
            read = _better(sheet, recognised(picture) if picture else None, covered) if doubtful else _Page(sheet)
            if read.how == "text" and paths >= _RULES_OF_A_TABLE and not sheet.turned:
                read.grids = ruled.on(number)
            yield read


def _close(pdf: pypdfium2.PdfDocument) -> None:
    with _PDFIUM:
        pdf.close()


def _picture(page: pypdfium2.PdfPage) -> Image.Image:
    bitmap = page.render(scale=LONGEST_SIDE / max(*page.get_size(), 1))
    picture: Image.Image = bitmap.to_pil().copy()
    bitmap.close()
    return picture


def _drawn(page: pypdfium2.PdfPage) -> tuple[float, int]:
    """The share of the page that pictures cover, and the number of lines and shapes on it."""
    area, paths = 0.0, 0
    for each in page.get_objects(filter=(raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH)):
        if each.type == raw.FPDF_PAGEOBJ_PATH:
            paths += max(1, raw.FPDFPath_CountSegments(each.raw) // 5)
        else:
            # Inside a form, a picture's bounds are in the form's own units.
            left, bottom, right, top = each.get_bounds()
            width, height = each.get_px_size()
            area += max((right - left) * (top - bottom), width * height / 16 if each.level else 0)
    return area / max(page.get_width() * page.get_height(), 1), paths


def _body(sheet: Sheet) -> int:
    """The letters that are clear of the edges, where a court puts its stamp on a scan."""
    return sum(len(word.text) for word in sheet.words if 0.12 < word.bottom / sheet.height < 0.9)


def _better(sheet: Sheet, seen: Sheet | None, covered: float) -> _Page:
    if is_garbled(sheet.text):
        if seen and fuzz.ratio(seen.text, sheet.text) > 90:
            return _Page(sheet)
        legible = seen and len(seen.text) > len(sheet.text) / 3 and not is_garbled(seen.text)
        return _Page(seen, "recognised") if seen and legible else _Page(Sheet([], sheet.width, sheet.height), "unread")
    if seen and len(seen.text) > 1.05 * len(sheet.text) + 8 and not is_garbled(seen.text):
        return _Page(seen, "recognised")
    return _Page(sheet, "text" if (seen and _body(sheet) > 20) or (sheet.words and not covered) else "unread")


class _Tables:
    """Finds ruled tables. pdfplumber is slow, so it is opened only for a page that has rules."""

    def __init__(self, data: bytes, held: ExitStack) -> None:
        self._data, self._held = data, held
        self._pdf: pdfplumber.pdf.PDF | None = None

    def on(self, number: int) -> list[Grid]:
        logging.getLogger("pdfminer").setLevel(logging.ERROR)
        # pdfminer reports a fault with nearly any kind of exception, and the page is still read without its grid.
        with suppress(Exception):
            self._pdf = self._pdf or self._held.enter_context(pdfplumber.open(io.BytesIO(self._data)))
            page = self._pdf.pages[number]
            grids = [[row.cells for row in table.rows] for table in page.find_tables()]
            page.close()
            return [grid for grid in grids if sum(sum(map(bool, row)) > 1 for row in grid) > 1]
        return []


def _document(form: Literal["pdf", "picture"], pages: Iterable[_Page]) -> Document:
    laid, widths, asides, hows, numbered = [], [], [], [], False
    for page in pages:
        sheet = page.sheet
        words = without_line_numbers(sheet.words, expected=numbered)
        numbered = len(words) < len(sheet.words)
        laid.append((with_tables(words, page.grids), sheet.height))
        widths.append(sheet.width)
        asides.append("" if sheet.aside in asides else sheet.aside)
        hows.append(page.how)
    ordered = list(map(in_reading_order, without_running_lines(laid), widths))
    unread, seen = ([at for at, how in enumerate(hows, 1) if how == each] for each in ("unread", "recognised"))
    if len(unread) == len(hows) or not any(ordered):
        raise UnreadableDocumentError("nothing-recognised")
    warnings = [message("pages-unread", pages=_listed(unread))] if unread else []
    warnings += [message("pages-recognised", pages=_listed(seen))] if seen else []
    return Document(format=form, **located(flowed(ordered, asides)), unread=unread, recognised=seen, warnings=warnings)


def _listed(pages: list[int]) -> str:
    """Every page, with runs shortened: "2, 5–9"."""
    held = set(pages)
    runs = zip((n for n in pages if n - 1 not in held), (n for n in pages if n + 1 not in held), strict=True)
    return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in runs)
