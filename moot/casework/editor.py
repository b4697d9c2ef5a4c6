"""What the editor is shown of a case, and how what it sends back is made whole and checked."""

import hashlib
from typing import Any

from court_engine.case.model import Case, Client, Party
from court_engine.case.writing import case_data, case_yaml
from moot.case_library import CaseLibrary
from moot_base.datafile import FileProblems, Problem
from moot_base.messages import Message, as_written, message
from projections.readable import Readable

HIDDEN = "…"
_PRIVATE = Client.model_fields.keys() - Party.model_fields.keys()
_KEPT_BY_THE_SERVER = ("id", "format", "origin", "informed", "documents")
_OWNED = {"arguments": "party", "questions": "to"}


class Located(Readable):
    path: list[str | int]
    """The way to the field in the case as JSON, such as `["arguments", 3, "weight"]`; empty for the whole."""
    line: int | None
    """In an imported file."""
    message: Message
    place: str = ""
    """The path that heads `message`."""
    said: Message
    """The rest of it."""
    missing: str | None = None
    """An id that is referred to, and that nothing has."""


class Editable(Readable):
    case: Case
    """Without the text of its documents, which the server keeps."""
    hidden_side: str | None
    """This side's brief, speeches, arguments and prepared answers are left out, and are kept as they are on saving."""
    revision: str


def revision_of(case: Case) -> str:
    return hashlib.sha256(case.model_dump_json(exclude=set(_KEPT_BY_THE_SERVER)).encode()).hexdigest()[:16]


def hidden_side(case: Case) -> str | None:
    if case.informed or case.origin is None or case.origin.side not in case.party:
        return None
    return next(each.id for each in case.parties if each.alignment != case.party[case.origin.side].alignment)


def editable(case: Case) -> Editable:
    data, hidden = case_data(case), hidden_side(case)
    data["documents"] = [document | {"pages": []} for document in data.get("documents", ())]
    if hidden:
        data["parties"] = [
            _public(each) | {"brief": HIDDEN} if each["id"] == hidden else each for each in data["parties"]
        ]
        data |= {part: [each for each in data.get(part, ()) if each[key] != hidden] for part, key in _OWNED.items()}
    return Editable(case=Case.model_validate(data), hidden_side=hidden, revision=revision_of(case))


def made_whole(edited: dict[str, Any], stored: Case) -> dict[str, Any]:
    """What was sent, with what the editor was not shown. Hidden entries go last, so that positions hold."""
    kept, hidden = case_data(stored), hidden_side(stored)
    whole = {name: value for name, value in edited.items() if name not in _KEPT_BY_THE_SERVER}
    whole |= {name: kept[name] for name in _KEPT_BY_THE_SERVER if name in kept}
    parties = _entries(whole, "parties")
    # A paper is public by being seen by every party, and stays so when one is added or removed.
    everyone = [each.get("id") for each in parties]
    whole["documents"] = [
        each | {"seen_by": everyone} if set(each["seen_by"]) >= stored.party.keys() else each
        for each in kept.get("documents", ())
    ]
    if hidden not in everyone:
        return whole
    private = {k: v for each in kept["parties"] if each["id"] == hidden for k, v in each.items() if k in _PRIVATE}
    whole["parties"] = [_public(each) | private if each.get("id") == hidden else each for each in parties]
    facts = [fact for witness in _entries(whole, "witnesses") for fact in _entries(witness, "testimony")]
    impeachments = [fact["impeachment"] for fact in facts if isinstance(fact.get("impeachment"), dict)]
    questions = [each for each in kept.get("questions", ()) if each["to"] == hidden]
    evidence = _ids([*_entries(whole, "exhibits"), *facts, *impeachments, *_entries(whole, "questions"), *questions])
    elements, law = _ids(_entries(whole, "elements")), _ids(_entries(whole, "authorities"))
    shown, bench = _ids(_entries(whole, "arguments")), _ids(_entries(whole, "bench"))
    # The user cannot mend what they cannot see, so a hidden entry goes when what it stands on is removed.
    arguments = [
        each | {"law": _among(each, "law", law), "answers": _among(each, "answers", shown)}
        for each in kept.get("arguments", ())
        if each["party"] == hidden and each["element"] in elements and evidence.issuperset(each.get("evidence", ()))
    ]
    known = {"argument": _ids(arguments), "after": shown | _ids(arguments), "judge": bench}
    questions = [
        {name: value for name, value in each.items() if name not in known or value in known[name]}
        for each in questions
        if each["element"] in elements
    ]
    for part, hidden_entries in (("arguments", arguments), ("questions", questions)):
        if isinstance(entries := whole.get(part) or [], list):
            whole[part] = [*entries, *hidden_entries]
    return whole


def problems_in(library: CaseLibrary, whole: dict[str, Any]) -> list[Located]:
    try:
        library.parse("case", case_yaml(whole | {"documents": [d | {"pages": []} for d in whole.get("documents", ())]}))
    except FileProblems as error:
        return located(error, lines=False)
    except RecursionError:
        return [_located(Problem(1, message("case-too-deep")), None)]
    return []


def located(error: FileProblems, *, lines: bool) -> list[Located]:
    return [_located(problem, problem.line if lines else None) for problem in error.problems]


def _located(problem: Problem, line: int | None) -> Located:
    said = problem.said
    first = as_written(said.parts[0]) if said.parts else said
    missing = str(first.params["name"]) if first.code.startswith("unknown-name.") else None
    return Located(
        path=list(problem.where), line=line, message=problem.message, place=problem.place, said=said, missing=missing
    )


def _public(party: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in party.items() if name not in _PRIVATE}


def _entries(data: dict[str, Any], part: str) -> list[dict[str, Any]]:
    value = data.get(part)
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _ids(entries: list[dict[str, Any]]) -> set[str]:
    return {str(each.get("id")).strip() for each in entries}


def _among(entry: dict[str, Any], field: str, known: set[str]) -> list[str]:
    return [name for name in entry.get(field, ()) if name in known]
