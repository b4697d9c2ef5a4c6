"""Markdown, plain text and Word paragraphs, reduced to the same plain lines."""

import re
from typing import NamedTuple

from tools_gateway.glyphs import as_characters
from tools_gateway.prc.numerals import NUMERAL

_COMMENT = re.compile(r"<!--.*?-->", re.S)
_MARKS = re.compile(r"[\s>＞]*(?P<heading>[#＃]{1,6}\s*)?(?:[-*+－]\s+)?")
_INLINE = re.compile(
    r"\*\*|＊＊|__|!\[[^\]\n]*\]\([^)\n]*\)|\[\[\d+\]\]\([^)\n]*\)|\\(?=[^\w\s])"
    # One alternative each: when all begin with a literal, the search skips ahead to those.
    "|\u200b|\u200c|\u200d|\u200e|\u200f|\ufeff|\u00ad"
)
_RULE = re.compile(r"```\w*|[-|:\s*=_－]*|[-—－]\s*\d+\s*[-—－]|第\s*\d+\s*页.{0,10}")
# Converters sometimes run an article on from the heading above it.
_GLUED = re.compile(rf"第{NUMERAL}+[章节] [^。，]{{2,30}}?(?=第{NUMERAL}+条 )")


class Line(NamedTuple):
    text: str
    heading: bool = False
    """True when the file itself marks it as a heading."""


def plain_lines(text: str) -> list[Line]:
    """Without markup, blank lines, rules and page numbers, and with each run of white space as one space."""
    lines = []
    for raw in _INLINE.sub("", _COMMENT.sub("", as_characters(text))).split("\n"):
        if not raw:
            continue
        marks = _MARKS.match(raw)
        assert marks
        line = " ".join(raw[marks.end() :].split())
        if line.startswith("第") and (glued := _GLUED.match(line)):
            lines += [Line(glued[0], True), Line(line[glued.end() :])]
        elif not _RULE.fullmatch(line):
            lines.append(Line(line, bool(marks["heading"])))
    return lines
