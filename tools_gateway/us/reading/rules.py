"""Citations of the federal rules of evidence and procedure."""

import re
from collections.abc import Iterator

from tools_gateway.us.places import Place
from tools_gateway.us.reading.codes import LEVELS, levels, read_siblings
from tools_gateway.us.reading.references import Reference

_PROCEDURE = r"\.? ?P(?:roc(?:edure)?|ro)?\b\.?"
_SETS = {
    "evid": r"Evid(?:ence)?\b\.?",
    "civ": rf"Civ(?:il)?{_PROCEDURE}",
    "crim": rf"Crim(?:inal)?{_PROCEDURE}",
    "app": rf"App(?:ellate)?{_PROCEDURE}",
    "bankr": rf"Bankr(?:uptcy)?{_PROCEDURE}",
}
_INITIALS = {"E": "evid", "CP": "civ", "CIVP": "civ", "CRP": "crim", "CRIMP": "crim", "AP": "app", "BP": "bankr"}
_NAME = rf"(?i:Fed(?:eral|\.)? ?R(?:ules?|\.)? ?(?:of )?(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _SETS.items())}))"
_SHORT_NAME = r"F\.? ?R\.? ?(?P<initials>E|C\.? ?P|Civ\.? ?P|Cr(?:im)?\.? ?P|A\.? ?P|B\.? ?P)\b\.?"
_NUMBER = rf"(?P<number>\d{{1,4}}(?:\.\d{{1,2}})?)(?![A-Za-z0-9]|-\d\b)(?P<levels>{LEVELS})"
_NAME_FIRST = re.compile(rf"\b(?:{_NAME}|{_SHORT_NAME})(?:,? (?P<word>[Rr]ules?)| §)? ?(?=\d)")
_BARE = re.compile(r"\b(?P<word>[Rr]ules?) (?=\d)")
_NAME_LAST = re.compile(rf"(?:,| of the| of) (?:{_NAME}|{_SHORT_NAME})")
_ITEM = re.compile(_NUMBER)
_NEXT = re.compile(r"(?:,? and |,? or | & |, |(?P<range>-| to | through ))(?=\d)")
_NOT_A_RULE = re.compile(r" ?(?:[A-Z][A-Za-z]{0,7}\.|USC|CFR|FR\b)")
_ENDS = re.compile(r"$|[,;.)\]]| (?:and|or|of) | \(")
_OTHER_RULES = re.compile(r",? of (?:the|this|these) ")


def read_rules(text: str) -> Iterator[Reference]:
    """Rules with their set named before or after. A bare `Rule 403` is left `unresolved`, with an empty title."""
    for match in _NAME_FIRST.finditer(text):
        yield from _read_list(text, match, _set_of(match))
    for match in _BARE.finditer(text):
        found = _read_list(text, match, "")
        named = _NAME_LAST.match(text, found[-1].end) if found else None
        if named:
            found = _read_list(text, match, _set_of(named))
            stop = re.search(r"(?:Procedure|Evidence)\.$", named[0])
            found[-1].end = named.end() - bool(stop)
        elif match["word"].islower():
            continue
        for reference in [] if named else found:
            reference.kind, reference.label = "unresolved", text[reference.start : reference.end]
            if _OTHER_RULES.match(text, found[-1].end) or text.endswith("Local ", 0, match.start()):
                reference.target, reference.of_another_law = None, True
        yield from found


def _set_of(match: re.Match[str]) -> str:
    if match["initials"]:
        return _INITIALS[re.sub(r"\W", "", match["initials"]).upper()]
    return next(name for name in _SETS if match[name])


def _read_list(text: str, opening: re.Match[str], rule_set: str) -> list[Reference]:
    plural = "rules" in opening[0].lower()
    found: list[Reference] = []
    position, ranged = opening.end(), False
    while item := _ITEM.match(text, position):
        if found and (_NOT_A_RULE.match(text, item.end()) or not (plural or ranged or _ENDS.match(text, item.end()))):
            break
        if ranged:
            first = str(getattr(found[-1].target, "section", ""))
            last = first[: -len(item["number"])] + item["number"] if first.isdigit() else item["number"]
            found[-1].range_to, found[-1].end = last, item.end()
        else:
            place = Place("rule", rule_set, item["number"], levels(item["levels"]))
            found.append(Reference("rule", position if found else opening.start(), item.end(), place))
            found[-1].listed = len(found) > 1
            read_siblings(text, found[-1])
        joint = _NEXT.match(text, found[-1].end)
        if not joint or (joint["range"] == " to " and not plural):
            break
        position, ranged = joint.end(), bool(joint["range"])
    return found
