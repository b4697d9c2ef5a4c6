"""Numbers and dates as Chinese legal texts write them."""

import re
from datetime import date
from typing import NamedTuple

from moot_base.text.numerals import CHINESE_NUMERAL, number, to_chinese

NUMERAL = CHINESE_NUMERAL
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


def to_int(written: str) -> int:
    """What `NUMBER` matched. It is 0, which numbers nothing, if the characters make no number."""
    return number(written) or 0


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
