"""Sums of money and dates, as papers write them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from moot_base.text.numerals import QUANTITY, number, quantity

_FIGURES = r"\d{1,12}(?:[,，\u00a0\u202f ]\d{3}(?!\d)){0,4}(?:\.\d{1,6})?"
_HAN_FIGURES = "零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟"
_SUM = re.compile(
    r"(?:US)?\$ ?(?P<dollars>\d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,6})?)"
    r"(?: ?(?P<scale>(?i:million|billion|thousand|k|m))\b)?"
    rf"|(?P<words>(?i:{QUANTITY})) (?i:dollars)\b(?! \(\$)"
    rf"|(?<![\d.])(?P<yuan>(?:{_FIGURES} ?|[{_HAN_FIGURES}])"
    rf"(?:[{_HAN_FIGURES}]|(?<=[万千百亿零])\d{{1,4}}){{0,20}}) ?余?(?:[元圆]|块钱?)"
    rf"(?:(?P<tenths>[{_HAN_FIGURES}])角)?(?:零?(?P<cents>[{_HAN_FIGURES}])分)?整?"
    rf"|[¥￥] ?(?P<signed>{_FIGURES}万?)元?"
    r"|(?<![\d.])(?P<bare>\d{1,5}(?:\.\d{1,4})?万\d?|[一二两三四五六七八九十]{1,3}万[一二三四五六七八九]?千?)"
    r"(?![吨斤个只件台人亩平米股字张瓶箱条户次份支套余公千\d])"
)
_SCALES = {"thousand": 1e3, "k": 1e3, "million": 1e6, "m": 1e6, "billion": 1e9}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DATE = re.compile(
    r"(?P<y>(?:19|20)\d\d) ?[年./-] ?(?P<m>\d\d?) ?(?:[月./-] ?(?P<d>\d\d?)(?!\d)|月)"
    rf"|(?i:\b(?P<m2>{_MONTH}) (?:(?P<d2>\d\d?)(?:st|nd|rd|th)?,? )?(?P<y2>(?:19|20)\d\d))"
    rf"|(?i:\b(?P<d3>\d\d?)(?:st|nd|rd|th)? (?:day of )?(?P<m3>{_MONTH}),? (?P<y3>(?:19|20)\d\d))"
    r"|\b(?P<m4>\d\d?)/(?P<d4>\d\d?)/(?P<y4>(?:19|20)\d\d)"
)
_DATE_IN_WORDS = re.compile(
    "([一二][〇○零一二三四五六七八九]{3})年([一二三四五六七八九十]{1,2})月(?:([一二三四五六七八九十]{1,3})日)?"
)


@dataclass(frozen=True, slots=True)
class Sum:
    amount: float
    start: int
    end: int


def sums(text: str) -> list[Sum]:
    """A sum that is given in words and again in figures is found once."""
    found: list[Sum] = []
    for match in _SUM.finditer(text):
        written = next(filter(None, match.group("dollars", "words", "yuan", "signed", "bare")))
        value = quantity(written if match["words"] else re.sub(r"[,，\s]", "", written))
        if value and value < 1e13:
            value *= _SCALES.get((match["scale"] or "").lower(), 1)
            value = round(
                value + (quantity(match["tenths"] or "0") or 0) / 10 + (quantity(match["cents"] or "0") or 0) / 100, 2
            )
            again = (
                found
                and found[-1].amount == value
                and re.fullmatch(r" ?[(（][^\d，。]{0,6}", text[found[-1].end : match.start()])
            )
            found += [] if again else [Sum(value, *match.span())]
    return found


def with_sums(text: str, wordings: Mapping[float, str]) -> str:
    """The text with other words wherever it gives one of these sums."""
    for each in reversed(sums(text)):
        text = text[: each.start] + wordings.get(each.amount, text[each.start : each.end]) + text[each.end :]
    return text


def dates(text: str) -> list[date]:
    """A bare month is taken as its first day. Figures with strokes are read month first, as a U.S. court does."""
    found = []
    for match in _DATE.finditer(
        _DATE_IN_WORDS.sub(lambda words: "{}年{}月{}日".format(*map(number, words.groups("1"))), text)
    ):
        year, month, day = (
            next((value for key, value in match.groupdict().items() if value and key[0] == part), "1") for part in "ymd"
        )
        with suppress(ValueError):
            found.append(
                date(int(year), int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1, int(day))
            )
    return found
