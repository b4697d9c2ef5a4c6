"""`moot-case/1` to `moot-case/2`."""

import re
from collections.abc import Callable
from typing import Any

from moot_base.datafile import Where

Data = dict[str, Any]
Moved = Callable[[Where, Where], None]

_RENAMED = {
    "claims": {"against": "defeats"},
    "exhibits": {"side": "party"},
    "witnesses": {"party": "is_party", "side": "party"},
    "arguments": {"side": "party"},
}


def case_file(data: Data, moved: Moved = lambda old, new: None) -> Data:
    """A case in any other format is returned as it is. The data need not be valid; `moved` hears what went where."""
    if data.get("format") != "moot-case/1":
        return data
    case: Data = {name: value for name, value in data.items() if name != "sides"} | {"format": "moot-case/2"}
    moved(("sides",), ("parties",))
    if isinstance(sides := data.get("sides"), dict):
        roles = _roles(str(data.get("procedure")), list(sides))
        case["parties"] = []
        for at, (name, side) in enumerate(sides.items()):
            case["parties"].append({"id": name, "role": roles[at > 0], **side} if isinstance(side, dict) else side)
            moved(("sides", name), ("parties", at))
    for section, names in _RENAMED.items():
        if isinstance(entries := data.get(section), list):
            case[section] = [renamed(entry, names) if isinstance(entry, dict) else entry for entry in entries]
            for at in range(len(entries)):
                for old, new in names.items():
                    moved((section, at, old), (section, at, new))
    return _with_personal_papers(case, len(sides) if isinstance(sides, dict) else 0)


def _with_personal_papers(case: Data, parties: int) -> Data:
    """Format 1 did not tell an upload from a paper that an author wrote for one side, except by the form of its id."""
    if isinstance(documents := case.get("documents"), list):

        def is_personal(paper: Any) -> bool:
            seen_by = paper.get("seen_by") if isinstance(paper, dict) else None
            private = isinstance(seen_by, str) or (isinstance(seen_by, list) and len(seen_by) < parties)
            return private and ("origin" in case or bool(re.fullmatch("[0-9a-f]{12}", str(paper.get("id")))))

        case["documents"] = [each | {"personal": True} if is_personal(each) else each for each in documents]
        if isinstance(case.get("origin"), dict) and any(map(is_personal, documents)):
            case["origin"] = case["origin"] | {"quotes_personal": True}
    return case


def renamed(entry: Data, names: dict[str, str]) -> Data:
    return {names.get(name, name): value for name, value in entry.items()}


def _roles(procedure: str, sides: list[str]) -> tuple[str, str]:
    """Format 1 had only a first side and a second."""
    if "criminal" in procedure or sides[:1] in (["prosecution"], ["government"]):
        return "prosecution", "defendant"
    if "appeal" in procedure or sides[:1] == ["appellant"]:
        return "appellant", "appellee"
    return "plaintiff", "defendant"
