"""Citations of the Constitution, from `U.S. Const. art. I, § 8, cl. 3` to `the Fourth Amendment`."""

import re
from collections.abc import Iterator

from tools_gateway.us.places import Place, roman
from tools_gateway.us.reading.references import Reference

_UNITS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_TEENS = [
    "tenth",
    "eleventh",
    "twelfth",
    *(f"{stem}teenth" for stem in ["thir", "four", "fif", "six", "seven", "eigh", "nine"]),
]
_ORDINALS = {word: number for number, word in enumerate(_UNITS + _TEENS, 1)}
for _stem, _tens in (("twent", 20), ("thirt", 30), ("fort", 40)):
    _ORDINALS |= {f"{_stem}ieth": _tens} | {f"{_stem}y-{unit}": _tens + n for n, unit in enumerate(_UNITS, 1)}

_ORDINAL = rf"(?i:{'|'.join(sorted(_ORDINALS, key=len, reverse=True)).replace('-', '[- ]')}|\d\d?(?:st|nd|rd|th))"
_NUMERAL = r"(?:[IVXL]{1,7}|\d{1,2})\b"
_BELOW = r"(?:,? ?(?:§|[Ss]ec(?:tion|\.)) ?(?P<section>\d{1,2})\b)?(?:,? (?:[Cc]l\.|[Cc]lause) ?(?P<clause>\d{1,2})\b)?"
_CONSTITUTION = r"(?:U\.? ?S\.?|United States|[Ff]ederal) Const(?:itution\b|\.|\b)"
_FORMAL = re.compile(
    rf"\b(?i:{_CONSTITUTION}),? ?(?i:(?P<pmbl>pmbl\.?|preamble)"
    rf"|(?:(?P<art>art(?:icle|\.)?)|am(?:end(?:ment)?|dt)(?P<s>s)?\.?)"
    rf" ?(?P<number>{_NUMERAL})){_BELOW}"
)
_MORE = re.compile(rf"(?:,? and | & |, )(?P<number>[IVXL]{{1,7}}\b){_BELOW}")
_NAMED = re.compile(
    rf"(?:(?:§|\b[Ss]ection) ?(?P<section>\d{{1,2}}) of the )?"
    rf"\b(?P<list>{_ORDINAL}(?:(?:, |,? and |,? or ){_ORDINAL}){{0,8}})"
    r" (?P<word>[Aa]mendment|AMENDMENT)[sS]?\b"
)
_NUMBERED = re.compile(rf"\b(?:(?P<art>Art(?:icle|\.))|Amendment|Amdt\.) ?(?P<number>{_NUMERAL}){_BELOW}")
_OF_THE_CONSTITUTION = re.compile(rf",? (?:of|to) the (?:{_CONSTITUTION}|Constitution(?! of the State| of [A-Z]))")
_OF_SOMETHING_ELSE = re.compile(
    r",? (?:of|to) (?:the |this |that |their |its )?(?:[A-Z]|lease|contract|agreement|complaint)"
)
_A_STATE = re.compile(r"Const(?:\.|itution),? ?$")
_JUDICIAL = re.compile(r" (?:standing|courts?|judges?|jurisdiction)\b")


def read_constitution(text: str) -> Iterator[Reference]:
    for match in _FORMAL.finditer(text):
        if match["pmbl"]:
            yield Reference("constitution", *match.span(), Place("constitution", "pmbl", ""))
            continue
        title = "art" if match["art"] else "amend"
        yield Reference("constitution", *match.span(), _place(title, match))
        end = match.end()
        while match["s"] and (more := _MORE.match(text, end)):
            yield Reference("constitution", more.start("number"), end := more.end(), _place(title, more))
    for word in re.finditer("[Aa]mendment|AMENDMENT", text):
        named = _NAMED.search(text, max(0, word.start() - 120), word.end() + 1)
        while named and named.end() < word.end():
            named = _NAMED.search(text, named.end(), word.end() + 1)
        if named:
            yield from _named_amendments(text, named)
    for match in _NUMBERED.finditer(text):
        certain = _OF_THE_CONSTITUTION.match(text, match.end())
        likely = match["art"] and match["number"].isalpha() and (match["section"] or _JUDICIAL.match(text, match.end()))
        other = _A_STATE.search(text, max(0, match.start() - 15), match.start())
        if certain or (likely and not other and not _OF_SOMETHING_ELSE.match(text, match.end())):
            place = _place("art" if match["art"] else "amend", match)
            yield Reference("constitution", match.start(), (certain or match).end(), place, inferred=not certain)


def _named_amendments(text: str, match: re.Match[str]) -> Iterator[Reference]:
    certain = _OF_THE_CONSTITUTION.match(text, match.end())
    if not certain and (_OF_SOMETHING_ELSE.match(text, match.end()) or match[0].islower()):
        return
    ordinals = list(re.compile(_ORDINAL).finditer(text, *match.span("list")))
    for ordinal in ordinals:
        word = ordinal[0].lower().replace(" ", "-")
        path = (match["section"],) if match["section"] and len(ordinals) == 1 else ()
        place = Place("constitution", "amend", roman(_ORDINALS.get(word) or int(word[:-2])), path)
        start = match.start() if ordinal is ordinals[0] else ordinal.start()
        end = (match if ordinal is ordinals[-1] else ordinal).end()
        yield Reference("constitution", start, end, place, short=True, in_passing=True)


def _place(title: str, match: re.Match[str]) -> Place:
    number = roman(int(match["number"])) if match["number"].isdigit() else match["number"].upper()
    path = (match["section"] or "", match["clause"]) if match["clause"] else (match["section"],)
    return Place("constitution", title, number, path if any(path) else ())
