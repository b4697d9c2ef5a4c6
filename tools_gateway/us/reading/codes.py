"""Citations of the U.S. Code, the CFR, public laws, the Statutes at Large and the Federal Register."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from string import ascii_lowercase

from tools_gateway.us.places import Code, Page, Place, PublicLaw
from tools_gateway.us.reading.references import Reference

_DOUBLED = "|".join(letter * 2 for letter in ascii_lowercase)
LEVEL = rf"\((?:[a-zA-Z]|{_DOUBLED}|[ivx]{{2,5}}|[IVX]{{2,5}}|\d{{1,3}}[A-Z]?)\)"
LEVELS = rf"(?: ?{LEVEL}){{0,8}}"
USC_NUMBER = r"\d{1,6}[A-Za-z]{0,4}(?:-\d{1,6}[A-Za-z]{0,4}){0,3}(?![A-Za-z0-9])"
_CFR_NUMBER = (
    r"\d{1,4}[a-z]?(?:-\d{1,3})?(?:\.\d{1,6}[A-Za-z]{0,3}\d{0,2}(?:(?:\([a-z0-9]{1,2}\)){1,2}(?=-\d{1,2}\b(?!\.)))?"
    r"(?:-\d{1,4}[A-Za-z]?(?:\.\d{1,6})?){0,2})?(?![A-Za-z0-9])"
)
_USC = r"(?:U\.? ?S\.? ?C(?:\.? ?[AS](?![a-z]))?(?![A-Za-z])\.?|u\.?s\.?c\.?|U\.? ?S\.? Code|United States Code)"
_CFR = r"(?:C\.? ?F\.? ?R\.?|c\.?f\.?r\.?|Code of Federal Regulations)"
_SECTION = r"(?:§ ?§?|(?i:sections?|secs?\.?|ss?\.))"
_PART = r"(?i:parts?|pts?\.?)"
_ITEM = rf"\d[\w.-]{{0,24}}{LEVELS}"
_ITEMS = rf"{_ITEM}(?:(?:, |,? and |,? or | to | through ){_ITEM}){{0,12}}"

_START = r"(?<![A-Za-z0-9$])(?<!\d[.,])"
_USC_FORMAL = re.compile(
    rf"{_START}(?:[Tt]itle )?(?P<title>\d{{1,3}}),? ?(?:of the )?{_USC},? ?"
    r"(?P<app>[Aa]pp(?:endix|x?\.)?(?: [1-4I]+(?=,? §))?,? ?)?"
    rf"(?:\(\d{{4}} ed\.[^()]{{0,20}}\),? )?(?:(?P<chapter>(?i:ch\.|chapter))|(?P<mark>{_SECTION}))? ?(?=\d)"
)
_CFR_FORMAL = re.compile(
    rf"{_START}(?:[Tt]itle )?(?P<title>\d{{1,3}}),? ?(?:of the )?{_CFR},? ?(?P<mark>{_SECTION}|{_PART})? ?(?=\d)"
)
_TITLE_FIRST = re.compile(rf"\b[Tt]itle (?P<title>\d{{1,2}}),? (?P<mark>{_SECTION}|{_PART}) ?(?=\d)")
_TITLE_LAST = re.compile(
    rf"(?<![A-Za-z])(?P<mark>{_SECTION}|{_PART}) ?(?P<items>{_ITEMS}),? of [Tt]itle (?P<title>\d{{1,2}})\b"
)
_CODE_NAMED = re.compile(rf"(?:,| of the| of) (?:(?P<cfr>{_CFR})|{_USC})")
_OTHER_CODE = re.compile(r",? of[ -](?:the |this )?(?:[A-Z]|chapter|part\b)")
_NUMBERS = {
    "usc": re.compile(rf"(?P<number>{USC_NUMBER})(?P<levels>{LEVELS})"),
    "cfr": re.compile(rf"(?P<number>{_CFR_NUMBER})(?P<levels>{LEVELS})"),
}
_SIBLING = re.compile(rf"(?:, ?|,? and |,? or | & | ?- ?| to | through )((?:{LEVEL})+)(?! (?!and |or |of )[a-z])")
_SIBLING_CLOSE = re.compile(rf"(?:-| through )((?:{LEVEL})+)")
_RANGE = re.compile(r"(?: to | through | ?- ?)(?:§ ?)?(?=\d)")
_SUFFIX = re.compile(r"(?P<note> note\b(?! (?:that|the|a|how)\b)| \(note\))|,? et\.? seq\b\.?")
_NEXT = re.compile(r"(?:,? and |,? or |,? & |, ?)(?=\d)")
_VOLUME_FOLLOWS = re.compile(r" ?(?:[A-Z][A-Za-z]{0,7}\.|USC|CFR|FR\b|US\b|WL\b|Stat\b)|,\d{3}\b|\.\d|%")
_ITEM_ENDS = re.compile(r"$|[,;.)\]]| and \d| or \d| \(| note| et seq")

_PUBLIC_LAW = re.compile(
    r"\b(?:Pub(?:lic|\.)? ?L(?:aw|\.)?|P\.? ?L\.?|public law) ?(?:No\.? ?|Number )?(\d{2,3}) ?- ?(\d{1,4})\b"
)
_PAGE = r"(\d{1,3},\d{3}(?!\d)|\d{1,6})"
_SECTION_OF_A_LAW = re.compile(
    rf"(?:, (?i:tit|div)[a-z.]* \w{{1,6}}){{0,2}},? (?:§ ?§?|[Ss]ec\.) ?(\d{{1,6}}[A-Z]?){LEVELS}"
)
_TO_ITS_PAGE = re.compile(r"(?:, (?:§|[Ss]ec\.|tit|div)[^,;]{1,25}){0,3}, ")
_STAT = re.compile(rf"{_START}(\d{{1,3}}) ?Stat\.? ?(\d{{1,4}}A?)\b")
_REGISTER = re.compile(rf"{_START}(\d{{1,3}}) ?(?:Fed\.? ?Reg\.?|FR|F\. ?R\.|Federal Register) ?{_PAGE}\b")


def read_codes(text: str) -> Iterator[Reference]:
    for match in _USC_FORMAL.finditer(text):
        title = str(int(match["title"])) + ("a" if match["app"] else "")
        unit = Place("usc", title, "", unit="chapter" if match["chapter"] else "section")
        yield from read_list(text, match.start(), match.end(), unit, match["mark"])
    for match in _CFR_FORMAL.finditer(text):
        yield from read_list(
            text, match.start(), match.end(), Place("cfr", str(int(match["title"])), ""), match["mark"]
        )
    for match in _TITLE_FIRST.finditer(text):
        yield from _prose(text, match, match.end())
    for match in _TITLE_LAST.finditer(text):
        yield from _prose(text, match, match.start("items"))
    printed_at = {}
    for match in _PUBLIC_LAW.finditer(text):
        law = PublicLaw(int(match[1]), int(match[2]))
        within = _SECTION_OF_A_LAW.match(text, match.end())
        yield Reference(
            "public_law", match.start(), (within or match).end(), law, section=within[1] if within else None
        )
        if joint := _TO_ITS_PAGE.match(text, match.end()):
            printed_at[joint.end()] = law
    for match in _STAT.finditer(text):
        yield Reference("stat", *match.span(), Page(match[1], "Stat.", match[2]), law=printed_at.get(match.start()))
    for match in _REGISTER.finditer(text):
        yield Reference("fed_reg", *match.span(), Page(match[1], "Fed. Reg.", match[2].replace(",", "")))


def _prose(text: str, match: re.Match[str], position: int) -> list[Reference]:
    """`section 107 of title 17`. States number their titles too, so another code's name ends the matter."""
    of_part = re.fullmatch(_PART, match["mark"]) is not None
    code: Code = "cfr" if of_part or re.compile(r"\d+\.\d").match(text, position) else "usc"
    found = read_list(text, match.start(), position, Place(code, match["title"], ""), match["mark"])
    if not found:
        return []
    end = max(found[-1].end, match.end())
    named = _CODE_NAMED.match(text, end)
    if _OTHER_CODE.match(text, end) if not named else bool(named["cfr"]) != (code == "cfr"):
        return []
    found[-1].end = named.end() if named else end
    for reference in found:
        reference.inferred = code == "cfr" and not named
    return found


def read_list(text: str, start: int, position: int, title: Place, mark: str | None) -> list[Reference]:
    """The numbers that follow a title at `position`: one, a range, or a list of either."""
    plural = bool(mark and (mark.count("§") > 1 or mark.lower().rstrip(".").endswith("s")))
    found: list[Reference] = []
    while item := _NUMBERS[title.code].match(text, position):
        if found and (_VOLUME_FOLLOWS.match(text, item.end()) or not (plural or _ITEM_ENDS.match(text, item.end()))):
            break
        if found and not plural and re.fullmatch(r"(19|20)\d\d", item[0]) and not _in_the_years(found[-1]):
            break
        of_part = bool(mark and re.fullmatch(_PART, mark))
        number, range_to = split_range(item["number"], plural, title.code, of_part)
        place = replace(title, section=number, path=levels(item["levels"]))
        if title.code == "cfr" and "." not in number:
            if found and not of_part and mark:
                break
            place = replace(place, unit="part", path=())
        reference = Reference(title.code, position if found else start, item.end(), place, range_to=range_to)
        reference.listed = bool(found)
        if range_to and place.path:
            reference.target = replace(place, path=())
        found.append(_extended(text, reference))
        joint = _NEXT.match(text, reference.end)
        if not joint:
            break
        position = joint.end()
    return found


def _in_the_years(reference: Reference) -> bool:
    """Whether a list is already among section numbers that look like years, as 42 U.S.C. 1981, 1983 is."""
    return isinstance(reference.target, Place) and reference.target.section.startswith(("19", "20"))


def _extended(text: str, reference: Reference) -> Reference:
    assert isinstance(reference.target, Place)
    place = reference.target
    read_siblings(text, reference)
    joint = None if reference.range_to else _RANGE.match(text, reference.end)
    last = _NUMBERS[place.code].match(text, joint.end()) if joint else None
    if last and _leading(last["number"]) >= _leading(place.section) and not _VOLUME_FOLLOWS.match(text, last.end()):
        assert joint
        if "-" in joint[0] or "through" in joint[0] or _leading(last["number"]) < 2 * _leading(place.section) + 20:
            reference.range_to, reference.end = last["number"], last.end()
    if suffix := _SUFFIX.match(text, reference.end):
        reference.target, reference.end = replace(place, note=bool(suffix["note"])), suffix.end()
    return reference


def read_siblings(text: str, reference: Reference) -> None:
    """Takes in `(a)(1), (2) and (b)`: each replaces the last level that is numbered the same way."""
    assert isinstance(reference.target, Place)
    path = reference.target.path
    while path and (more := _SIBLING_CLOSE.match(text, reference.end) or _SIBLING.match(text, reference.end)):
        added = levels(more[1])
        same = [depth for depth, level in enumerate(path) if _style(level, depth) == _style(added[0], len(path) - 1)]
        if not same:
            break
        path = path[: same[-1]] + added
        reference.siblings.append(path)
        reference.end = more.end()


def _style(level: str, depth: int) -> tuple[bool, bool, bool]:
    return level[0].isdigit(), level.isupper(), depth > 1 and not level.strip("ivxIVX")


def levels(written: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\((\w+)\)", written))


def _leading(number: str) -> int:
    return int(re.split(r"\D", number, maxsplit=1)[0])


def split_range(number: str, plural: bool, code: Code, of_part: bool = False) -> tuple[str, str | None]:
    """Tells the hyphen of a range (`106-107`, `3161-74`) from the hyphen in a number (`2000e-2`, `240.16b-3`)."""
    is_range: Callable[[str, str], bool] = _is_cfr_range if code == "cfr" else _is_usc_range
    for hyphen in re.finditer("-", number):
        first, last = number[: hyphen.start()], number[hyphen.end() :]
        if code == "cfr" and of_part and not plural:
            break
        if code == "usc" and not plural and not first.isdigit() and last.isdigit():
            continue
        if is_range(first, last):
            return first, last
        if code == "usc" and first.isdigit() and last.isdigit() and (plural or len(last) > 1):
            spelled_out = first[: -len(last)] + last
            if int(spelled_out) > int(first):
                return first, spelled_out
    return number, None


def _is_usc_range(first: str, last: str) -> bool:
    return _leading(last) >= _leading(first) and last != first


def _is_cfr_range(first: str, last: str) -> bool:
    return ("." in first) == ("." in last) and _leading(last) >= _leading(first)
