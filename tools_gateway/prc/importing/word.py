"""The text of a Word file, with the numbers that Word generates written out: they may be the article heads."""

import io
import re
import zipfile
from collections import defaultdict
from typing import Any

from tools_gateway.library.shelf import UnreadableError
from tools_gateway.library.sources import LARGEST_FILE
from tools_gateway.prc.numerals import to_chinese

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WHITE = {f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}tab": " "}


def is_word(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"word/document.xml" in data


def word_text(data: bytes) -> str:
    """One line for each paragraph and each table row. Tracked changes are read as accepted."""
    from defusedxml.ElementTree import ParseError, fromstring

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
                raise UnreadableError("This Word file unpacks to more than 1 GB. Save it as text.")
            body = fromstring(archive.read("word/document.xml"))[-1]
            has_lists = "word/numbering.xml" in archive.namelist()
            numbers = _Numbering(fromstring(archive.read("word/numbering.xml") if has_lists else "<none/>"))
    except (zipfile.BadZipFile, ParseError, KeyError, IndexError) as error:
        raise UnreadableError(f"This Word file is damaged ({error}). Save or download it again.") from error
    return "\n".join(_block(element, numbers) for element in body)


def _block(element: Any, numbers: "_Numbering") -> str:
    if element.tag == f"{_W}p":
        return numbers.next(element) + _runs(element)
    if element.tag == f"{_W}tr":
        cells = (_block(cell, numbers).replace("\n", " ").strip() for cell in element.findall(f"{_W}tc"))
        return f"| {' | '.join(cells)} |"
    return "\n".join(_block(child, numbers) for child in element)


def _runs(element: Any) -> str:
    if element.tag.rpartition("}")[2] in ("moveFrom", "Fallback", "pPr"):
        return ""
    own = (element.text or "") if element.tag == f"{_W}t" else _WHITE.get(element.tag, "")
    return own + "".join(map(_runs, element))


def _value(element: Any, path: str, default: str = "") -> str:
    found = element.find("/".join(_W + step for step in path.split("/")))
    return default if found is None else str(found.get(f"{_W}val", default))


class _Numbering:
    def __init__(self, definitions: Any) -> None:
        shapes = {shape.get(f"{_W}abstractNumId"): shape for shape in definitions.findall(f"{_W}abstractNum")}
        self._levels = {
            entry.get(f"{_W}numId"): shapes[shape].findall(f"{_W}lvl")
            for entry in definitions.findall(f"{_W}num")
            if (shape := _value(entry, "abstractNumId")) in shapes
        }
        self._counts: dict[str, list[int]] = defaultdict(lambda: [0] * 9)

    def next(self, paragraph: Any) -> str:
        name, depth = _value(paragraph, "pPr/numPr/numId"), int(_value(paragraph, "pPr/numPr/ilvl", "0"))
        levels = self._levels.get(name, [])
        if depth >= min(len(levels), 9) or _value(levels[depth], "numFmt") in ("bullet", "none"):
            return ""
        counts = self._counts[name]
        counts[depth:] = [counts[depth] + 1] + [0] * (8 - depth)

        def written(match: re.Match[str]) -> str:
            at = min(int(match[1]) - 1, depth)
            number = int(_value(levels[at], "start", "1")) + max(counts[at], 1) - 1
            return str(number) if _value(levels[at], "numFmt").startswith("decimal") else to_chinese(number)

        label = re.sub(r"%([1-9])", written, _value(levels[depth], "lvlText"))
        return label + " " if label.startswith("第") else label
