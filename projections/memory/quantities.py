"""Dates, sums, rates and periods in a text, in English or Chinese."""

import re
from typing import NamedTuple

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?"
    r"|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
_YEAR, _DAY = r"(?:1[89]|20)\d\d", r"\d\d?(?:st|nd|rd|th)?"
_FIGURE = r"\d+(?:[,.]\d+)*"
_NUMBER = rf"(?:{_FIGURE}|[一二两三四五六七八九十百千]+)"
_KINDS = {
    "sum": rf"(?:[$¥￥]|RMB ?|USD ?|CNY ?){_FIGURE}(?: (?:thousand|million|billion)|[km]\b)?"
    rf"|{_NUMBER} ?(?:[万亿]元?|元|块钱?)|{_FIGURE}(?: million)? (?:yuan|dollars|RMB)",
    "rate": rf"{_FIGURE} ?(?:[%％]|per ?cent)|百分之{_NUMBER}|(?<=息){_NUMBER}[分厘]",
    "date": rf"{_YEAR} ?年(?: ?\d\d? ?月(?: ?\d\d? ?[日号])?)?|\d\d?月\d\d?[日号]|{_YEAR}[-/.]\d\d?[-/.]\d\d?"
    rf"|\d\d?/\d\d?/{_YEAR}|{_DAY} (?:of )?{_MONTH}(?:,? {_YEAR})?|{_MONTH} {_DAY}(?!\d)(?:,? {_YEAR})?"
    rf"|{_MONTH},? (?:of )?{_YEAR}|{_YEAR}(?![\d,]\d|\d)",
    "period": rf"{_NUMBER}(?:年|个月|天|周)"
    r"|(?:\d+|(?i:one|two|three|four|five|six|ten|twelve))[ -](?:year|month|week|day)s?",
    "number": _FIGURE,
}
_QUANTITY = re.compile("|".join(rf"(?P<{kind}>(?<![A-Za-z\d])(?:{pattern}))" for kind, pattern in _KINDS.items()))


class Quantity(NamedTuple):
    kind: str
    text: str
    start: int
    end: int

    @property
    def figures(self) -> tuple[str, ...]:
        """The same for `$500,000` and `500000`."""
        return tuple(re.findall(rf"\d+(?:\.\d+)?|[一二两三四五六七八九十百千]+|{_MONTH}", self.text.replace(",", "")))


def quantities(text: str) -> list[Quantity]:
    return [Quantity(found.lastgroup or "", found[0], *found.span()) for found in _QUANTITY.finditer(text)]
