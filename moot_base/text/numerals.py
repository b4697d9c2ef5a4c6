"""Numbers as people write them, in figures or in words. cn2an reads and writes the Chinese."""

import re
from functools import lru_cache

import cn2an

_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
UNITS = {word: value for value, word in enumerate(_SMALL.split(), 1)}
UNITS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_GROUPS = {"dozen": 12, "thousand": 10**3, "million": 10**6, "billion": 10**9}

CHINESE_NUMERAL = "[零〇○一二两三四五六七八九十百千壹贰叁肆伍陆柒捌玖拾佰仟]"
_FIGURES = r"\d{1,12}(?:,\d{3}(?!\d)){0,4}(?:\.\d{1,6})?"
_WORD = rf"(?:{'|'.join((*UNITS, 'hundred', *_GROUPS))})\b"
_GOES_ON = (
    rf"[ -](?=hundred|{'|'.join(_GROUPS)})|(?<=ty)[ -](?=(?:{'|'.join(_SMALL.split()[:9])})\b)"
    r"|(?:(?<=hundred)|(?<=thousand)|(?<=illion))[ -]"
)
"""Where the next word belongs to the same number, as it does not in "aisle four ten minutes before"."""
QUANTITY = (
    rf"(?:{_FIGURES}(?: (?:hundred|thousand|million|billion)\b|(?:[百千万亿]+(?:零?\d{{1,4}}(?![\d年月]))?){{1,3}})?"
    rf"|\b(?:a (?=hundred|thousand|million|dozen))?{_WORD}"
    rf"(?:(?:{_GOES_ON}|(?:(?<=hundred)|(?<=thousand)) and ){_WORD}){{0,8}}"
    r"|[一二两三四五六七八九十][〇零一二两三四五六七八九十百千万亿]{0,15})"
)
"""A pattern that finds a quantity in speech."""
_IN_CHINESE = re.compile(rf"(?:{CHINESE_NUMERAL}|[万亿\d.]){{1,40}}")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


@lru_cache(maxsize=4096)
def quantity(text: str) -> float | None:
    """Reads 1,500, "eighty-four thousand", "1.5 million", "a dozen", 18万5千, 四千二 (4,200) and 二〇二四."""
    text = _THOUSANDS.sub("", text.strip().lower())
    if re.fullmatch(r"\d+(?:\.\d+)?", text):
        return float(text)
    return _english(text) if text.isascii() else _chinese(text.replace(" ", ""))


def number(text: str) -> int | None:
    """A quantity that is whole."""
    value = quantity(text)
    return int(value) if value is not None and value.is_integer() else None


def to_chinese(value: int) -> str:
    """As articles are numbered: 十四, 一百一十. What no article has for a number stays in figures."""

    return str(cn2an.an2cn(value)) if 0 < value < 10_000 else str(value)


def _english(text: str) -> float | None:
    words = [word for word in re.split("[ -]+", text) if word not in ("", "a", "and")]
    total = part = 0.0
    for at, word in enumerate(words):
        if at == 0 and len(words) > 1 and re.fullmatch(_FIGURES, word):
            part = float(word)
        elif word in UNITS:
            part += UNITS[word]
        elif word == "hundred":
            part = (part or 1) * 100
        elif word in _GROUPS:
            total, part = total + (part or 1) * _GROUPS[word], 0
        else:
            return None
    return total + part if words else None


def _chinese(text: str) -> float | None:
    if not _IN_CHINESE.fullmatch(text):
        return None

    # cn2an knows neither the circle that typists use for 〇, nor 百 for 一百.
    spelled = re.sub("^(?=[百千万亿佰仟])", "一", text.replace("○", "〇"))
    try:
        return float(cn2an.cn2an(spelled, "smart"))
    except (ValueError, LookupError):
        return None
