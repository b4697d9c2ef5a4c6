"""Numbers as people write them, in figures or in words."""

import re

SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
UNITS = {word: value for value, word in enumerate(SMALL.split(), 1)}
UNITS |= {word: 10 * value for value, word in enumerate(TENS.split(), 2)}
UNITS |= {digit: value for value, digit in enumerate("一二三四五六七八九", 1)} | {"两": 2}
PLACES = {"十": 10, "百": 100, "千": 1000, "hundred": 100}
GROUPS = {"thousand": 1000, "million": 1_000_000}

_WORD = "|".join(word for word in (*UNITS, *PLACES, *GROUPS) if word.isascii())
SPELLED = re.compile(
    rf"\b(?!one\b(?! (?:hundred|thousand|million)))(?:{_WORD})\b"
    rf"(?:(?:[ -]|(?<=hundred) and )(?:{_WORD})\b){{0,8}}|[一二两三四五六七八九十]{{1,3}}(?=[月日号万])"
)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")

LARGE = GROUPS | {"dozen": 12, "billion": 10**9, "万": 10**4, "亿": 10**8}
_FIGURES = r"\d{1,12}(?:,\d{3}(?!\d)){0,4}(?:\.\d{1,6})?"
_ANY_WORD = f"(?:{_WORD}|dozen|billion)\\b"
QUANTITY = (
    rf"(?:{_FIGURES}(?: (?:hundred|thousand|million|billion)\b|(?:[百千万亿]+(?:零?\d{{1,4}}(?![\d年月]))?){{1,3}})?"
    rf"|\b(?:a (?=hundred|thousand|million|dozen))?{_ANY_WORD}"
    rf"(?:(?:[ -]|(?:(?<=hundred)|(?<=thousand)) and ){_ANY_WORD}){{0,8}}"
    r"|[一二两三四五六七八九十][〇零一二两三四五六七八九十百千万亿]{0,15})"
)
"""A pattern for what `quantity` reads."""


def number(text: str) -> int | None:
    """Reads 12, "twelve", "eighty-four thousand" and 十二."""
    if text.isdecimal():
        return int(text[:12])
    total = part = digits = 0
    for word in re.findall(r"(?!and\b)\b[a-z]+|[^a-z -]", text) if text.isascii() else text:
        if word in UNITS:
            digits = UNITS[word] + (digits if word.isascii() else 0)
        elif word in PLACES:
            part, digits = part + (digits or 1) * PLACES[word], 0
        elif word in GROUPS:
            total, part, digits = total + (part + digits or 1) * GROUPS[word], 0, 0
        else:
            return None
    return total + part + digits or None


def quantity(text: str) -> float | None:
    """Reads sums as they are spoken too: "1.5 million", "a dozen", 18万5千, 四千二 (4,200) and 二〇二四."""
    if re.fullmatch("[〇零一二三四五六七八九]{3,}", text):
        return float("".join(str(UNITS.get(digit, 0)) for digit in text))
    words = re.findall(r"\d+(?:\.\d+)?|(?!and\b|a\b)\b[a-z]+|[^a-z -]", THOUSANDS.sub("", text.lower()))
    total = part = digits = 0.0
    for word in words:
        if word[0].isdecimal():
            digits = float(word)
        elif word in UNITS:
            digits += UNITS[word]
        elif word in PLACES:
            part, digits = part + (digits or 1) * PLACES[word], 0
        elif word in LARGE:
            total, part, digits = total + (part + digits or 1) * LARGE[word], 0, 0
        elif word not in "零〇":
            return None
    if len(words) > 2 and digits < 10 and words[-2] in "百千万亿":
        digits *= (PLACES | LARGE)[words[-2]] / 10
    return total + part + digits if words else None


def in_figures(text: str) -> str:
    """Makes "forty" and "40" one word. A lone "one" is left, since it is seldom a count."""
    return SPELLED.sub(lambda found: str(number(found[0])), THOUSANDS.sub("", text))
