"""Finds references to exhibits by their labels: "Exhibit 4", "Exs. A and B", "J.A. 57", "证据三、四"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from moot_base.text.numerals import UNITS, number
from moot_base.text.sentences import Span

_WORDS = [word for word, value in UNITS.items() if value <= 12]
_DIGITS = "一二三四五六七八九"
_ENGLISH = rf"(?:\d{{1,4}}[A-Z]?|[A-Z]{{1,2}}(?:-?\d{{1,3}})?|(?i:{'|'.join(_WORDS)}))\b"
# "证据一致" and "证据十分" are ordinary words, and "证据三性" is a term of art.
_NUMERAL = rf"\d{{1,3}}|[{_DIGITS}]?十[{_DIGITS}]?|[{_DIGITS}]"
_CHINESE = rf"(?:{_NUMERAL})(?=一[并致样起]|(?![\d{_DIGITS}十万千百年月份项组]))"
_NOT_A_NUMBER = r"(?<!证据一(?=[致并样起直律般定旦经概]))(?<!证据十(?=[分足]))(?<!证据三(?=性))"
_REFERENCE = re.compile(
    rf"\b(?i:exhibits|exh?s\.)\s*(?P<several>{_ENGLISH}(?:(?:,? and |, | & | through | to |[-–])(?!I\b){_ENGLISH})*)"
    rf"|\b(?:(?i:exhibit|exh?\.)|[PDG]X)[\s#-]*(?:(?i:no\.|number)\s*)?(?<![a-z])(?!I [a-z])(?P<one>{_ENGLISH})"
    r"|\b(?P<appendix>J\.?\s?A\.?)\s*(?:at )?(?P<page>\d{1,4})\b"
    rf"|(?:证据|书证)(?P<chinese>{_CHINESE}{_NOT_A_NUMBER}(?:[、和与及至]{_CHINESE}(?![是则来]))*)"
    rf"|第(?P<ordinal>\d{{1,3}}|[{_DIGITS}十]{{1,3}})号证据"
)
_SIDES = {
    "first": r"原告|公诉[人方]?|控方|(?i:plaintiff|government|prosecution|state|appellant)",
    "second": r"被告人?|辩护[人方]|辩方|(?i:defendant|defen[cs]e|appellee)",
}
_SIDE = "|".join(f"(?P<{side}>{names})" for side, names in _SIDES.items())
_WHOSE = re.compile(rf"(?:{_SIDE})(?:['’]s|s['’]|方?的?|[提出][交示供]的)\s*$")
_LETTERED = {"PX": "first", "GX": "first", "DX": "second"}
_ITEM = re.compile(rf"\b{_ENGLISH}|\d+|[{_DIGITS}十]+")


@dataclass(frozen=True, slots=True)
class Reference:
    span: Span
    key: str
    """The same for every way of writing one label."""
    side: str | None = None
    """`first` or `second`, if it says whose exhibit it is. Each side may number its own from one."""


def references(text: str) -> Iterator[Reference]:
    for found in _REFERENCE.finditer(text):
        group = found.lastgroup or ""
        items = list(_ITEM.finditer(text, *found.span(group)))
        whose = _WHOSE.search(text, max(0, found.start() - 20), found.start())
        side = whose.lastgroup if whose else _LETTERED.get(found[0][:2])
        for item in items:
            span = (
                found.start() if item is items[0] else item.start(),
                found.end() if item is items[-1] else item.end(),
            )
            yield Reference(span, ("page " if found["appendix"] else "") + _number(item[0]), side)


def _number(written: str) -> str:
    return str(number(written) or written)
