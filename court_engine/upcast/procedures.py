"""Procedures of format 1, which had a `first` and a `second` side, and left most follow-ups to the code."""

import re
from typing import Any

from court_engine.upcast.cases import Data, renamed
from moot_base.messages import Language, attributes, message

_SIDES = {"first": "claimant", "second": "respondent"}
_EXAMINERS = {"caller": "speaker", "other": "opponents"}
_SLOT = re.compile(r"\{(first|second)(_role)?\}")
_PHRASE = re.compile(r"^(counsel\.(?:self|last_words)\.)(first|second)$")
_NAMES = "{% set first, second, first_wins = claimants[0], respondents[0], claimants_win %}\n"
_QUESTION = [{"task": "object", "by": "opponents", "when": "objectable"}, {"task": "answer", "when": "unanswered"}]
FOLLOW_UPS = {
    "offer": [
        {"task": "challenge", "by": "opponents"},
        {"task": "defend", "by": "speaker", "when": "challenged"},
        {"task": "rule_exhibits", "when": "tendered"},
    ],
    "ask": _QUESTION,
    "impeach": _QUESTION,
    "object": [{"task": "respond", "by": "examiner"}, {"task": "rule_objection", "when": "contested"}],
    "strike": [{"task": "rule_objection"}],
    "motion": [{"task": "oppose", "by": "opponents", "when": "opposable"}, {"task": "rule_motion", "by": "speaker"}],
    "question": [{"task": "reply", "by": "addressee"}],
}


def procedure_file(data: Data) -> Data:
    """A procedure names no format, so this leaves one of today's as it is. The data need not be valid."""
    procedure: Data = _reworded(
        {name: value for name, value in data.items() if name not in ("examination", "decision")}
    )
    for field in ("roles", "titles"):
        if isinstance(procedure.get(field), dict):
            procedure[field] = renamed(procedure[field], _SIDES)
    if "extends" not in data and "follow_ups" not in data:
        procedure["follow_ups"] = FOLLOW_UPS
    if "examination" in data and isinstance(follow_ups := procedure.get("follow_ups", {}), dict):
        procedure["follow_ups"] = follow_ups | {"call": _reworded(data["examination"])}
    if "decision" in data:
        form = data["decision"]
        by_position = isinstance(form, str) and re.search(r"\{[{%][^}]*\b(?:first|second)", form)
        procedure["decision"] = _NAMES + form if by_position and not form.startswith(_NAMES) else form
    return procedure


def with_coded_labels(procedure: Data) -> Data:
    """A pinned procedure held its labels as words. Those that the catalogue has become its messages."""
    language: Language = procedure["language"]

    def coded(kind: str, words: str | None) -> object:
        params = {"name": "{name}"} if kind == "speaker" else {}
        codes = attributes(f"{'prc' if language == 'zh' else 'us'}-{kind}")
        same = (code for code in codes if message(code, **params).into(language) == words)
        return next(({"code": code, "params": params, "language": language} for code in same), words)

    labelled = procedure | {"title": coded("procedure", procedure["title"])}
    for field, kind in (("roles", "role"), ("titles", "speaker")):
        labelled[field] = {name: coded(kind, words) for name, words in procedure[field].items()}
    for kind in ("standard", "motion", "drill", "stage", "task"):
        labelled[f"{kind}s"] = {
            name: each
            | {"title": coded(kind, each.get("title"))}
            | ({"prompt": coded("prompt", each["prompt"])} if "prompt" in each else {})
            for name, each in procedure.get(f"{kind}s", {}).items()
        }
    return labelled


def _phrase_key(name: str) -> str:
    return _PHRASE.sub(lambda key: key[1] + _SIDES[key[2]], name).replace(".unborne", ".unsupported_move")


def _reworded(value: Any, field: str = "") -> Any:
    if isinstance(value, dict):
        return {_phrase_key(name): _reworded(v, name) for name, v in value.items()}
    if isinstance(value, list):
        return [_reworded(each) for each in value]
    if not isinstance(value, str):
        return value
    value = {"side": _SIDES, "by": _EXAMINERS}.get(field, {}).get(value, value)
    return _SLOT.sub(lambda slot: f"{{{_SIDES[slot[1]]}{slot[2] or ''}}}", value)
