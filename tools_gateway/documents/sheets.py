"""The words that a page of a PDF draws, by PDFium."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import median

import pypdfium2
from pypdfium2 import raw

from tools_gateway.documents.rows import Word

_SOFT_HYPHEN = (2, 0xFFFE)
"""How PDFium reports a hyphen at the end of a line."""
_SYMBOL_BULLETS = frozenset({0xF06C, 0xF06E, 0xF076, 0xF0A7, 0xF0B7, 0xF0D8, 0xF0FC})
"""Word takes its bullets from the Symbol and Wingdings fonts."""
_GUESSED = "\t"
"""A space that is not drawn, and that PDFium infers."""
_MOST_SHAPES = 500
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
            by_angle[angle].append(Word(_GUESSED if raw.FPDFText_IsGenerated(handle, index) else " ", 0, 0, 0, 0))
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
        letter = "-" if hyphen else "•" if code in _SYMBOL_BULLETS else chr(code) if 5 < code < 0x110000 else "\ufffd"
        by_angle[angle].append(Word(letter, left, right, bottom, max(bottom - top, 1)))
    text.close()
    usual = max(by_angle, key=lambda each: len(by_angle[each]), default=0)
    words = [word for line in _lines(by_angle.pop(usual, [])) for word in _words(line)]
    aside = " ".join("".join(glyph.text for glyph in glyphs) for glyphs in by_angle.values()).replace(_GUESSED, "")
    words += () if usual else list(_bullets(page, words))
    size = (y1 - y0, x1 - x0) if usual in (90, 270) else (x1 - x0, y1 - y0)
    return Sheet(words, *size, turned=bool(usual or page.get_rotation()), aside=_whole(aside).strip())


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


def _bullets(page: pypdfium2.PdfPage, words: list[Word]) -> Iterator[Word]:
    """A browser draws the bullets of a list as shapes."""
    x0, _, _, y1 = page.get_bbox()
    for shape in islice(page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1), _MOST_SHAPES):
        left, bottom, right, top = shape.get_bounds()
        if 2 < right - left < 7 and abs(right - left - (top - bottom)) < 0.5:
            beside = (word for word in words if abs(word.middle - (y1 - (top + bottom) / 2)) < word.height / 3)
            first = min(beside, key=lambda word: word.left, default=None)
            if first and 2 < first.left - (right - x0) < 1.2 * first.height:
                yield Word("•", left - x0, right - x0, first.bottom, first.height)


def _lines(glyphs: list[Word]) -> Iterator[list[Word]]:
    """Runs in one size on one baseline. A letter that is struck twice, to look bold, is kept once."""
    line: list[Word] = []
    struck: set[tuple[str, int, int]] = set()
    last = None
    for glyph in glyphs:
        if glyph.text in (" ", _GUESSED):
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
    drawn = [glyph for glyph in line if glyph.text not in (" ", _GUESSED)]
    gaps = [after.left - glyph.right for glyph, after in pairwise(drawn)]
    tracking = min(max(median(gaps), 0), drawn[0].height / 3) if len(gaps) > 5 else 0
    word, space = None, ""
    for glyph in line:
        if glyph.text in (" ", _GUESSED):
            space = max(space, glyph.text)
            continue
        # The box of an "f" hangs over the space after it, so a guess is believed at a narrower gap.
        widest = (0 if space == " " else 2 * tracking) + (0.08 if space else 0.14) * glyph.height
        if word and glyph.left - word.right < widest:
            word.text += f" {glyph.text}" if space == " " else glyph.text
            word.right = glyph.right
        else:
            yield from [_finished(word)] if word else []
            word = glyph
        space = ""
    yield from [_finished(word)] if word else []


def _finished(word: Word) -> Word:
    word.text = _whole(word.text)
    return word


def _whole(text: str) -> str:
    """PDFium gives a rare character as its two surrogates."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
