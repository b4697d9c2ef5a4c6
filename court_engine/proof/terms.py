"""Terms of imprisonment as a PRC court writes and counts them."""

import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from moot_base.text.numerals import number, to_chinese

_N = r"[\d一二两三四五六七八九十]{1,3}"
TERM = re.compile(rf"(?<![\d〇])(?:(?P<years>{_N})年(?P<half>半)?零?(?:(?P<more>{_N})个月)?|(?P<months>{_N})个月|半年)")


def months_in(text: str) -> list[int]:
    """一年二个月 is 14."""
    return [
        12 * (number(x["years"] or "0") or 0) + (number(x["more"] or x["months"] or "0") or 0) + 6 * ("半" in x[0])
        for x in TERM.finditer(text)
    ]


def written(months: float) -> str:
    years, rest = divmod(round(months), 12)
    return (f"{to_chinese(years)}年" if years else "") + (f"{to_chinese(rest)}个月" if rest or not years else "")


def last_day(first: date, months: int) -> date:
    """The eve of the same day so many months on: 刑事诉讼法解释第二百零二条."""
    return first + relativedelta(months=months) - timedelta(days=1)
