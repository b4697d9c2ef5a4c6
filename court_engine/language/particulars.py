"""Figures, dates, times and names, which are compared in code because small models miss them.

>>> compare("You worked there for more than a decade", "I was there fourteen years.").matched[0][1].words
'fourteen years'
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import rjieba

from court_engine.language.content_words import is_english_word
from court_engine.procedure.phrasing import phrasebook
from moot_base.text.numerals import QUANTITY, quantity
from moot_base.text.tokens import RUN

CALENDAR = ("year", "month", "day", "weekday", "clock")
ROUGHLY, ROUGHLY_MINUTES = 0.15, 20
SAME_ORDER = 50
"""A bare figure is not a mistake for one that is more than so many times its size."""
CLOCK_FACE = 12 * 60
HOUR = r"(?:1[0-2]|0?[1-9]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
SMALL = r"(?:\d{1,2}|[零一二两三四五六七八九十]{1,3})"
NEIGHBOURS = re.compile("(十?)([一二两三四五六七八])([二两三四五六七八九])([十百千万]*)")
"""五六 is five or six, and 三四百 three or four hundred."""
CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b")
ONLY = re.compile(r"\b(?:only|just|a mere) $")
TITLE = re.compile(r"\b(?:Mr|Ms|Mrs|Dr)\.? $")


@dataclass(frozen=True)
class Particular:
    kind: str
    """One of `CALENDAR`, a kind of unit (money, duration, length and so on), or `count`."""
    low: float
    high: float
    words: str
    start: int
    end: int
    unit: float = 1
    """What one of its unit is worth, so that a bare "ten" can be compared with "ten years"."""
    counted: str = ""
    """For a count, the word that follows it."""
    second: int | None = None
    """For a time that is given to the second."""

    def agrees_with(self, other: "Particular") -> bool:
        if None not in (self.second, other.second) and self.second != other.second:
            return False
        if self.kind == other.kind == "clock" and self.high - self.low + other.high - other.low <= 4 * ROUGHLY_MINUTES:
            # "About midnight" is on both sides of twelve.
            turns = (-CLOCK_FACE, 0, CLOCK_FACE)
            return any(self.low + each <= other.high and other.low <= self.high + each for each in turns)
        if self.kind == other.kind:
            slack = 0.09 if self.unit != other.unit else 1e-9
            return self.low <= other.high * (1 + slack) and other.low <= self.high * (1 + slack)
        bare, full = (self, other) if self.kind == "count" else (other, self)
        return bare.kind == "count" and not bare.counted and full.low <= bare.low * full.unit <= full.high


@dataclass(frozen=True)
class Comparison:
    """A claim's particulars, each with its counterpart in the premise if it has one."""

    matched: tuple[tuple[Particular, Particular], ...]
    clashing: tuple[tuple[Particular, Particular], ...]
    """The premise gives another of the same kind. It may be about something else: that is for the caller to judge."""
    missing: tuple[Particular, ...]


def compare(claim: str, *premises: str) -> Comparison:
    """A particular may be matched in any premise, but clashes with the earliest that has one of its kind."""
    put = particulars(claim)
    known = [each for premise in premises for each in particulars(premise)]
    spare = [each for each in known if not any(each.agrees_with(other) for other in put)]
    matched, clashing, missing = [], [], []
    for each in put:
        rivals = [other for other in spare if _comparable(each, other)]
        if same := [other for other in known if each.agrees_with(other)]:
            matched.append((each, same[0]))
        elif rivals:
            clashing.append((each, max(rivals, key=lambda other: other.counted == each.counted)))
        else:
            missing.append(each)
    return Comparison(tuple(matched), tuple(clashing), tuple(missing))


def restated(claim: str, pairs: Sequence[tuple[Particular, Particular]]) -> str:
    """The claim with each of these particulars in its counterpart's words.

    The "only" of "only $1,900" goes: it calls the sum small, and a model would take it to deny all else.
    """
    for own, other in sorted(pairs, key=lambda pair: -pair[0].start):
        before = ONLY.sub("", claim[: own.start]) if own.kind == "money" else claim[: own.start]
        claim = before + other.words + claim[own.end :]
    return claim


def names(text: str) -> list[str]:
    """The words that look like parts of proper names. A common word that opens a sentence is not one."""
    found = [
        word[0]
        for word in CAPITALISED.finditer(text)
        if word[0] != "Mrs"
        and not any(each.start <= word.start() < each.end for each in particulars(text))
        and (
            not is_english_word(word[0])
            or TITLE.search(text[: word.start()])
            or re.search(r"[\w,] $", text[: word.start()])
        )
    ]
    tagged = rjieba.tag(text) if RUN.search(text) else []
    return found + [word for word, tag in tagged if tag in ("nr", "nrfg", "ns", "nt") and len(word) > 1]


@lru_cache(maxsize=4096)
def particulars(text: str) -> tuple[Particular, ...]:
    """In the order of the text. A date gives its year, month and day apart, since a speaker may give only some."""
    taken = {at for found in _pattern("idle").finditer(text) for at in range(*found.span())}
    kept = []
    for each in (*_dates(text), *_clock_times(text), *_amounts(text)):
        if taken.isdisjoint(range(each.start, each.end)):
            taken.update(range(each.start, each.end))
            kept.append(_bounded(each, text))
    return tuple(sorted(kept, key=lambda each: each.start))


def _comparable(one: Particular, other: Particular) -> bool:
    kinds = {one.kind, other.kind}
    if len(kinds) == 1:
        return True
    bare = "count" in kinds and not (one.counted or other.counted) and kinds.isdisjoint(CALENDAR)
    small, large = sorted((each.low or each.high) / each.unit for each in (one, other))
    return bare and large <= small * SAME_ORDER


def _table(key: str) -> tuple[str, ...]:
    return phrasebook("court_engine.language", "particulars")[key]


@cache
def _pattern(key: str, form: str = "{}") -> re.Pattern[str]:
    return re.compile(form.format("|".join(_table(key))), re.IGNORECASE)


@cache
def _units() -> list[tuple[str, float, re.Pattern[str]]]:
    keys = [key for key in phrasebook("court_engine.language", "particulars") if key.startswith("units.")]
    form = r"(?:[ -](?:more |full |whole |straight )?)?(?:{})(?![a-z])"
    return [(key.split(".")[1], float(key.split(".", 2)[2]), _pattern(key, form)) for key in keys]


def _find(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(pattern, text, re.IGNORECASE)


def _exactly(kind: str, value: float | None, found: re.Match[str], group: int = 0, unit: float = 1) -> Particular:
    return Particular(kind, value or 0, value or 0, found[group], *found.span(group), unit)


def _dates(text: str) -> Iterator[Particular]:
    for found in _find(r"(?<!\d)(\d{4})-(\d\d)-(\d\d)(?!\d)", text):
        yield from (_exactly(kind, int(found[at]), found, at) for at, kind in enumerate(CALENDAR[:3], 1))
    for found in _find(
        r"(?<![$\d,.])\b((?:19|20)\d\d)\b(?! dollars|,\d)|([12一二][\d〇零一二三四五六七八九]{3}年)", text
    ):
        yield _exactly("year", quantity(found[0].rstrip("年")), found)
    for value, month in enumerate(_table("months"), 1):
        yield from (_exactly("month", value, found) for found in _find(rf"\b{month}\b", text))
    for found in _find(rf"(?<!\d)({SMALL})月份?", text):
        yield _exactly("month", quantity(found[1]), found)
    months, ordinals = "|".join(_table("months")), _table("ordinals")
    for found in _find(rf"\b(?:{months})\.? (?:the )?(\d\d?(?:st|nd|rd|th)?)\b(?!:)", text):
        yield _exactly("day", int(re.sub(r"\D", "", found[1])), found, 1)
    for found in _find(
        rf"\b(\d\d?)(?:st|nd|rd|th)?(?= (?:of )?(?:{months})\b)|(?<=the )(\d\d?)(?:st|nd|rd|th)(?! \w)", text
    ):
        yield _exactly("day", int(found[1] or found[2]), found)
    for found in _find(rf"(?<=[月至到])({SMALL})[日号]|(?<!\d)(\d\d?)(?:日(?!内)|号(?=[那当早上中下晚，。]))", text):
        yield _exactly("day", quantity(found[1] or found[2]), found)
    for value, ordinal in enumerate(ordinals, 1):
        if ordinal in text.lower():
            for found in _find(rf"\b(?:{months}) (?:the )?({ordinal})\b|\b({ordinal}) of (?:{months})\b", text):
                yield _exactly("day", value, found, 1 if found[1] else 2)
            for found in _find(rf"\b{ordinal}(?=[ -](?:{_table('ranked')[0]})\b)", text):
                yield _exactly("rank", value, found)
    for value, weekday in enumerate(_table("weekdays"), 1):
        yield from (_exactly("weekday", value, found) for found in _find(weekday, text))


def _clock_times(text: str) -> Iterator[Particular]:
    """Times are read on a clock face, since speakers leave out morning and evening."""

    def at(found: re.Match[str], hour: str, minutes: float = 0) -> Particular:
        return _exactly("clock", ((quantity(hour) or 0) * 60 + minutes) % CLOCK_FACE, found, unit=60)

    for found in _find(r"(?<!\d)(\d\d?)[:：](\d\d)(?:[:：](\d\d))?(?!\d)", text):
        yield replace(at(found, found[1], int(found[2])), second=int(found[3]) if found[3] else None)
    for found in _find(rf"\b(?:a )?(quarter|half) (past|after|to) ({HOUR})\b", text):
        yield at(found, found[3], (30 if found[1] == "half" else 15) * (-1 if found[2] == "to" else 1))
    for found in _find(
        rf"\b({HOUR})[ -](fifteen|twenty|thirty|forty[ -]five|forty|fifty)\b(?![ -](?:thousand|dollar))", text
    ):
        yield at(found, found[1], quantity(found[2]) or 0)
    marked = r"(?= ?[ap]\.?m\b| (?:in the|that|at|the next) (?:morning|afternoon|evening|night))"
    bare = r"(?=[.,;?]|$| (?:on|and|that|when|with|to)\b(?! \w+ (?:hundred|thousand)))"
    lead = r"(?:(?<=\bat )|(?<=\baround )|(?<=\buntil )|(?<=\bat about )|(?<=\bbefore )|(?<=\bafter ))"
    for found in _find(rf"\b({HOUR})(?: o'clock|{marked})|{lead}({HOUR}){bare}", text):
        yield at(found, found[1] or found[2])
    yield from (at(found, "12") for found in _find(r"\b(?:noon|midnight)\b", text))
    for found in _find(rf"(?<!\d)({SMALL})[点时]钟?(?:(半)|(多)|({SMALL})分?)?", text):
        if found[0] not in ("一点", "一时") or text[: found.start()].endswith(("晨", "午", "夜", "夜里")):
            time = at(found, found[1], 30 if found[2] else quantity(found[4] or "") or 0)
            yield replace(time, high=time.high + 59) if found[3] else time


def _amounts(text: str) -> Iterator[Particular]:
    for value, word in enumerate(_table("times"), 1):
        yield from (replace(_exactly("count", value, found), counted="time") for found in _find(rf"\b{word}\b", text))
    for found in _find(
        rf"(?P<sign>[$¥￥])?(?:(?P<half>\bhalf an?\b|半)|(?P<low>{QUANTITY})"
        rf"(?:(?: or | to |-|[至到])\$?(?P<high>{QUANTITY}))?"
        r"|(?<!half )\ban?\b)(?P<over>[多余来几][万千]?)?(?P<and_half> and a half|个半)?",
        text,
    ):
        low, high = _range(found)
        kind, worth, end = "money" if found["sign"] else "count", 1.0, found.end()
        rest = "个" + text[end:] if found["and_half"] == "个半" else text[end:]
        for unit_kind, unit_worth, pattern in _units():
            if unit := pattern.match(rest):
                kind, worth = unit_kind, unit_worth
                end += unit.end() - (found["and_half"] == "个半")
                if tail := re.match(" and a half|半|多", text[end:]):
                    low, high, end = low + 0.5 * (tail[0] != "多"), high + 0.5, end + tail.end()
                high *= 1.6 if "多" in unit[0] else 1
                break
        counted = _counted(text[end:]) if kind == "count" else ""
        article = not found["low"] or found["low"] == "一"
        if kind == "count" and article and not _pattern("single").fullmatch(counted):
            continue
        if kind == "count" and RUN.match(found[0]) and not counted and low < 100:
            continue
        if found[0].lower() in ("a", "an") and (kind == "count" or _is_rate(text[: found.start()])):
            continue
        yield Particular(kind, low * worth, high * worth, text[found.start() : end], found.start(), end, worth, counted)


def _is_rate(before: str) -> bool:
    """Whether "a week" here means each week, as in "five nights a week"."""
    return bool(re.search(rf"(?:{QUANTITY}(?: \w+)?|once|twice) $", before, re.IGNORECASE))


def _range(found: re.Match[str]) -> tuple[float, float]:
    if found["half"]:
        return 0.5, 0.5
    first, last = found["low"] or "1", found["high"] or found["low"] or "1"
    if pair := NEIGHBOURS.fullmatch(first):
        first, last = pair[1] + pair[2] + pair[4], pair[1] + pair[3] + pair[4]
    low, high = sorted((quantity(first) or 0, quantity(last) or 0))
    if found["over"]:
        step = 10 ** (len(str(int(high))) - len(str(int(high)).rstrip("0")))
        scale = quantity(found["over"][1:]) or 1
        low, high = low * scale, (high + step) * scale
    return (low + 0.5, high + 0.5) if found["and_half"] else (low, high)


def _counted(rest: str) -> str:
    if counter := _pattern("counters").match(rest):
        return counter[0]
    noun = re.match(r" (?!(?:of|in|on|at|and|or|to|for|that|when|because|since)\b)([a-z]+)", rest)
    return noun[1].removesuffix("s") if noun else ""


def _bounded(found: Particular, text: str) -> Particular:
    """Takes in "about", "more than", 左右 and the like."""
    on_calendar = found.kind in CALENDAR
    for bound in ("about", "earlier", "later") if on_calendar else ("below", "above", "about"):
        before = _pattern(f"before.{bound}", "(?:{})$").search(text[: found.start])
        after = _pattern(f"after.{bound}").match(text[found.end :])
        if not (before or after) or (bound == "about" and on_calendar and found.kind != "clock"):
            continue
        low, high = found.low, found.high
        if bound == "about":
            slack = ROUGHLY_MINUTES if on_calendar else high * ROUGHLY
            low, high = low - slack, high + slack
        else:
            low, high = (low, math.inf) if bound in ("above", "later") else (0, high)
        if on_calendar and bound != "about":
            return replace(found, low=low, high=high)
        start, end = before.start() if before else found.start, found.end + (after.end() if after else 0)
        return replace(found, low=low, high=high, words=text[start:end], start=start, end=end)
    return found
