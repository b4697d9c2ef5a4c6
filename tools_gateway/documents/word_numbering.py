"""The numbers that Word generates for paragraphs, written out: in a Chinese statute they may be the article heads."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from moot_base.text.numerals import to_chinese

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def _value(element: Element, path: str, default: str = "") -> str:
    found = element.find("/".join(_W + step for step in path.split("/")))
    return default if found is None else str(found.get(f"{_W}val", default))


class Numbering:
    """Counts the paragraphs that it is shown, so show it each one once, in order."""

    def __init__(self, definitions: Element) -> None:
        shapes = {shape.get(f"{_W}abstractNumId"): shape for shape in definitions.findall(f"{_W}abstractNum")}
        self._levels = {
            entry.get(f"{_W}numId"): shapes[shape].findall(f"{_W}lvl")
            for entry in definitions.findall(f"{_W}num")
            if (shape := _value(entry, "abstractNumId")) in shapes
        }
        self._counts: dict[str, list[int]] = defaultdict(lambda: [0] * 9)

    def next(self, paragraph: Element) -> str:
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
