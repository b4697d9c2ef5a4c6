"""The numbers that Word generates for paragraphs, written out, since answers and statutes cite them."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from moot_base.text.numerals import to_chinese

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def _value(element: Element, path: str, default: str = "") -> str:
    found = element.find("/".join(_W + step for step in path.split("/")))
    return default if found is None else str(found.get(f"{_W}val", default))


def _whole(text: str, default: int) -> int:
    return int(text[:6]) if text.isdecimal() else default


def _in_style(number: int, style: str) -> str:
    if style.endswith("Letter"):
        written = chr(ord("A") + (number - 1) % 26) * ((number + 25) // 26)
    elif style.endswith("Roman"):
        written = "X" * (number // 10) + ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")[number % 10]
    else:
        return to_chinese(number) if re.match("chinese|japanese|taiwanese|ideograph", style) else str(number)
    return written.lower() if style.startswith("lower") else written


class Numbering:
    """Counts the paragraphs that it is shown, so show it each one once, in order."""

    def __init__(self, definitions: Element, styles: Element | None, *, spaced: bool) -> None:
        """With `spaced`, bullets are written too, and a space follows each."""
        self._spaced = spaced
        self._styles = {} if styles is None else {style.get(f"{_W}styleId"): style for style in styles}
        shapes = {shape.get(f"{_W}abstractNumId"): shape for shape in definitions.findall(f"{_W}abstractNum")}
        self._levels = {
            entry.get(f"{_W}numId"): shapes[shape].findall(f"{_W}lvl")
            for entry in definitions.findall(f"{_W}num")
            if (shape := _value(entry, "abstractNumId")) in shapes
        }
        self._counts: dict[str, list[int]] = defaultdict(lambda: [0] * 9)

    def next(self, paragraph: Element) -> str:
        if not _value(paragraph, "pPr/numPr/numId"):
            paragraph = self._styles.get(_value(paragraph, "pPr/pStyle"), paragraph)
        name, depth = _value(paragraph, "pPr/numPr/numId"), _whole(_value(paragraph, "pPr/numPr/ilvl"), 0)
        levels = self._levels.get(name, [])
        if depth >= min(len(levels), 9) or (style := _value(levels[depth], "numFmt")) == "none":
            return ""
        if style == "bullet":
            return "• " if self._spaced else ""
        counts = self._counts[name]
        counts[depth:] = [counts[depth] + 1] + [0] * (8 - depth)

        def written(match: re.Match[str]) -> str:
            at = min(int(match[1]) - 1, depth)
            number = _whole(_value(levels[at], "start"), 1) + max(counts[at], 1) - 1
            return _in_style(number, _value(levels[at], "numFmt"))

        label = re.sub(r"%([1-9])", written, _value(levels[depth], "lvlText"))
        return label + " " if label.startswith("第") or (self._spaced and label) else label
