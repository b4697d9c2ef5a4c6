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


def in_figures(text: str) -> str:
    """Makes "forty" and "40" one word. A lone "one" is left, since it is seldom a count."""
    return SPELLED.sub(lambda found: str(number(found[0])), THOUSANDS.sub("", text))
