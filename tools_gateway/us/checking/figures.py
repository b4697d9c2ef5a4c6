"""Whether the periods and sums that a parenthetical gives a provision are the provision's own."""

import re
from collections.abc import Iterator

from moot_base.messages import message
from moot_base.text.numerals import UNITS, number
from tools_gateway.us.checking.assessments import Assessment, unverified

_WORD = rf"(?:{'|'.join(UNITS)}|hundred)\b"
_FIGURE = re.compile(
    rf"\$(?P<sum>\d{{1,3}}(?:,\d{{3}})+|\d+)(?![\d,.]*\d| ?(?:[mb]illion|[km]\b))"
    rf"|\b(?P<count>\d{{1,4}}|{_WORD}(?:(?:[ -]| and ){_WORD}){{0,3}})[ -](?P<unit>year|month|day|hour)s?\b",
    re.I,
)
_ABOUT_SOMETHING_ELSE = re.compile(r"[“\"§]|\bv\. |\b(?:former|prior|then|amend|repeal|rais|increas)", re.I)
_DAYS = {"year": 360, "month": 30, "day": 1}


def _figures(text: str) -> Iterator[tuple[str, int, str]]:
    """Each figure's unit, its size, and its words. Six months and 180 days have one size."""
    for figure in _FIGURE.finditer(text):
        unit = (figure["unit"] or "$").lower()
        yield unit, (number(figure["sum"] or figure["count"]) or 0) * _DAYS.get(unit, 1), figure[0]


def check_figures(remarks: str, text: str) -> list[Assessment]:
    """A figure is doubted where the text gives only others of that unit. It may come from a case or a regulation."""
    claimed = [] if _ABOUT_SOMETHING_ELSE.search(remarks) else list(_figures(remarks))
    given = list(_figures(text)) if claimed else []
    findings = []
    for unit, size, words in claimed:
        others = dict.fromkeys(each for kind, _, each in given if kind == unit)
        if others and not any(size == other and (kind == "$") == (unit == "$") for kind, other, _ in given):
            findings.append(
                unverified(
                    message("figure-differs", words=words, figures="; ".join(list(others)[:6])), "figure_differs"
                )
            )
    return findings
