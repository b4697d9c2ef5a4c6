"""The words that a page of a PDF draws, by PDFium."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import pypdfium2
from pypdfium2 import raw

from tools_gateway.documents.rows import Word

_SOFT_HYPHEN = (2, 0xFFFE)
"""How PDFium reports a hyphen at the end of a line."""
_NO_LETTER = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ue000-\uefff\ufffd]")


@dataclass(frozen=True)
class Sheet:
    """A page, turned so that its text is upright."""

    words: list[Word]
    width: float
    height: float
    turned: bool = False
    aside: str = ""
    """What is written across or along it, such as a watermark."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def sheet_of(page: pypdfium2.PdfPage) -> Sheet:
    text, box = page.get_textpage(), raw.FS_RECTF()
    x0, y0, x1, y1 = page.get_bbox()
    by_angle: dict[int, list[Word]] = defaultdict(list)
    angle, handle, place = 0, text.raw, ctypes.byref(box)
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        if code in (9, 10, 13, 32, 0xA0, 0x3000):
            if not raw.FPDFText_IsGenerated(handle, index):
                by_angle[angle].append(Word(" ", 0, 0, 0, 0))
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, place)
        # Italics that are made by slanting upright type are reported at a small angle.
        angle = round(math.degrees(raw.FPDFText_GetCharAngle(handle, index)) / 45) * 45 % 360
        left, right, top, bottom = box.left - x0, box.right - x0, y1 - box.top, y1 - box.bottom
        if angle == 90:
            left, right, top, bottom = top, bottom, x1 - x0 - right, x1 - x0 - left
        elif angle == 180:
            left, right, top, bottom = x1 - x0 - right, x1 - x0 - left, y1 - y0 - bottom, y1 - y0 - top
        elif angle == 270:
            left, right, top, bottom = y1 - y0 - bottom, y1 - y0 - top, left, right
        hyphen = code in _SOFT_HYPHEN and raw.FPDFText_IsHyphen(handle, index)
        letter = "-" if hyphen else chr(code) if 5 < code < 0x110000 else "\ufffd"
        by_angle[angle].append(Word(letter, left, right, bottom, max(bottom - top, 1)))
    text.close()
    usual = max(by_angle, key=lambda each: len(by_angle[each]), default=0)
    words = [word for line in _lines(by_angle.pop(usual, [])) for word in _words(line)]
    aside = _whole(" ".join("".join(glyph.text for glyph in glyphs) for glyphs in by_angle.values())).strip()
    size = (y1 - y0, x1 - x0) if usual in (90, 270) else (x1 - x0, y1 - y0)
    return Sheet(words, *size, turned=bool(usual or page.get_rotation()), aside=aside)


def is_garbled(text: str) -> bool:
    """A font that does not say which letters it draws gives control codes, accents or a cipher with few vowels."""
    letters = re.sub(r"[\s\d._-]", "", text)
    latin = re.findall("[A-Za-z]", letters)
    vowels = sum(each in "aeiouyAEIOUY" for each in latin)
    return (
        len(_NO_LETTER.findall(letters)) > max(3, 0.05 * len(letters))
        or len(re.findall("[\xa1-\xa6\xa8-\xb5\xb8-\xff]", letters)) > max(20, 0.4 * len(letters))
        or (len(latin) > max(80, len(letters) / 2) and vowels < 0.22 * len(latin))
    )


def _lines(glyphs: list[Word]) -> Iterator[list[Word]]:
    """Runs in one size on one baseline. A letter that is struck twice, to look bold, is kept once."""
    line: list[Word] = []
    struck: set[tuple[str, int, int]] = set()
    last = None
    for glyph in glyphs:
        if glyph.text == " ":
            line += [glyph] if line else []
            continue
        x, y = round(glyph.left * 2), round(glyph.bottom / 2)
        again = not struck.isdisjoint([(glyph.text, x - 1, y), (glyph.text, x, y), (glyph.text, x + 1, y)])
        # The letters of a ligature share one box.
        ligature = last and last.text == glyph.text == "f" and last.left == glyph.left
        if again and glyph.right - glyph.left > 2 and not ligature:
            continue
        struck.add((glyph.text, x, y))
        if last and (abs(glyph.bottom - last.bottom) > 0.2 * last.height or glyph.left < last.left - last.height):
            yield line
            line = []
        line.append(last := glyph)
    yield line


def _words(line: list[Word]) -> Iterator[Word]:
    drawn = [glyph for glyph in line if glyph.text != " "]
    gaps = [after.left - glyph.right for glyph, after in pairwise(drawn)]
    tracking = min(max(median(gaps), 0), drawn[0].height / 3) if len(gaps) > 5 else 0
    word, spaced = None, False
    for glyph in line:
        if glyph.text == " ":
            spaced = True
            continue
        gap = glyph.left - word.right if word else 0
        if word and gap < 2 * tracking + 0.14 * glyph.height and not (spaced and gap > 0.08 * glyph.height):
            word.text += f" {glyph.text}" if spaced else glyph.text
            word.right = glyph.right
        else:
            yield from [_finished(word)] if word else []
            word = glyph
        spaced = False
    yield from [_finished(word)] if word else []


def _finished(word: Word) -> Word:
    word.text = _whole(word.text)
    return word


def _whole(text: str) -> str:
    """PDFium gives a rare character as its two surrogates."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
