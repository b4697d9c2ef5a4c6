"""Numbers and dates as Chinese legal texts write them."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

_DIGITS = {
    **dict(zip("零一二三四五六七八九", range(10), strict=True)),
    **dict(zip("壹贰叁肆伍陆柒捌玖", range(1, 10), strict=True)),
    "〇": 0,
    "○": 0,
    "两": 2,
}
_UNITS = {"十": 10, "百": 100, "千": 1000, "拾": 10, "佰": 100, "仟": 1000}
NUMERAL = f"[{''.join(_DIGITS)}{''.join(_UNITS)}]"
NUMBER = rf"(?:\d{{1,6}}|{NUMERAL}{{1,9}})"
DATE = re.compile(rf"(\d{{4}}|{NUMERAL}{{4}})\s*年\s*({NUMBER})\s*月\s*({NUMBER})\s*日")
_PLAIN_DATE = re.compile(r"(\d{4})[-/.]?(\d{1,2})[-/.]?(\d{1,2})(?:[T ].*)?")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code).isalnum()}
_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ]")


class ArticleNumber(NamedTuple):
    number: int
    insert: int = 0
    """1 for 之一, an article put in after this number by an amendment."""

    def __str__(self) -> str:
        return f"第{to_chinese(self.number)}条" + (f"之{to_chinese(self.insert)}" if self.insert else "")


@lru_cache(maxsize=4096)
def to_int(written: str) -> int:
    """Reads 585, 五百八十五 and 五八五 alike."""
    if written.isdecimal():
        return int(written)
    total = digits = 0
    for character in written:
        if character in _UNITS:
            total, digits = total + (digits or 1) * _UNITS[character], 0
        else:
            digits = digits * 10 + _DIGITS[character]
    return total + digits


def to_chinese(number: int) -> str:
    if not 0 < number < 10_000:
        return str(number)
    places = zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
    written = "".join("零" if digit == "0" else "零一二三四五六七八九"[int(digit)] + unit for digit, unit in places)
    return re.sub("^一十", "十", re.sub("零+", "零", written).strip("零"))


def dates_in(text: str) -> list[date]:
    return [day for match in DATE.finditer(text) if (day := _day(*match.groups()))]


def to_date(written: str) -> date | None:
    """Reads 2021-01-01, 2021/1/1, 20210101 and 2021年1月1日."""
    match = _PLAIN_DATE.fullmatch(written.strip()) or DATE.fullmatch(written.strip())
    return _day(*match.groups()) if match else None


def narrow(text: str) -> str:
    """Full-width letters and digits as ordinary ones. Punctuation and offsets stay as they are."""
    return _WIDE.sub(lambda match: match[0].translate(_NARROW), text)


def _day(year: str, month: str, day: str) -> date | None:
    try:
        return date(to_int(year), to_int(month), to_int(day))
    except (ValueError, OverflowError):
        return None
