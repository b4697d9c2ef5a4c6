"""Reads a case file and lists every problem in it.

The cross-references are checked on the raw data, so that one malformed entry does not hide the other problems.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from pydantic import TypeAdapter, ValidationError

from court_engine.case.model import Case
from court_engine.procedure.model import Procedure
from moot_base.datafile import Document, FileProblems, Where, suggestion
from moot_base.fields import Day

Entry = dict[str, Any]
FindProcedure = Callable[[str], Procedure]
"""Raises `LookupError` with a message for the author, or `FileProblems`."""

REFERENCES: dict[str, dict[str, str]] = {
    "claim": {"by": "side", "elements": "element", "against": "claim", "requires": "claim", "law": "authority"},
    "element": {"burden": "side", "law": "authority", "standard": "standard"},
    "exhibit": {"side": "side", "about": "element", "foundation": "fact"},
    "defect": {"cured_by": "evidence", "ground": "ground against an exhibit"},
    "witness": {"side": "side"},
    "fact": {"helps": "side", "about": "element"},
    "objection": {"ground": "ground against a question"},
    "argument": {
        "side": "side",
        "element": "element",
        "evidence": "evidence",
        "law": "authority",
        "answers": "argument",
    },
    "question": {"to": "side", "element": "element", "judge": "judge", "after": "argument", "argument": "argument"},
    "document": {"seen_by": "side"},
}
SECTIONS = {
    "judge": "bench",
    "claim": "claims",
    "element": "elements",
    "authority": "authorities",
    "exhibit": "exhibits",
    "witness": "witnesses",
    "argument": "arguments",
    "question": "questions",
    "document": "documents",
}
PARTS = {
    "defect": ("exhibit", "defects"),
    "fact": ("witness", "testimony"),
    "objection": ("fact", "objection"),
    "impeachment": ("fact", "impeachment"),
}
DAY: TypeAdapter[date] = TypeAdapter(Day)
EVIDENCE = ("exhibit", "fact", "impeachment", "question")


def parse_case(name: str, text: str, find_procedure: FindProcedure) -> tuple[Case, Procedure]:
    """Raises `FileProblems` with every problem and its line."""
    document = Document(name, text)
    case = document.validate(Case)
    procedure = None
    if isinstance(reference := document.data.get("procedure"), str):
        try:
            procedure = find_procedure(reference.strip())
        except (LookupError, FileProblems) as error:
            document.report(("procedure",), str(error))
    for where, message in _Checker(document.data, procedure).faults():
        document.report(where, message)
    accepted = document.accept(case)
    assert procedure is not None
    return accepted, procedure


def _names(value: object) -> list[str]:
    return [item.strip() for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]


def _children(where: Where, parent: Entry, field: str) -> list[tuple[Where, Entry]]:
    value = parent.get(field)
    if isinstance(value, dict):
        return [((*where, field), value)]
    items = value if isinstance(value, list) else []
    return [((*where, field, index), item) for index, item in enumerate(items) if isinstance(item, dict)]


class _Checker:
    def __init__(self, data: Entry, procedure: Procedure | None) -> None:
        self.data = data
        self.procedure = procedure
        self.entries = {kind: _children((), data, section) for kind, section in SECTIONS.items()}
        for kind, (owner, field) in PARTS.items():
            self.entries[kind] = [child for at, entry in self.entries[owner] for child in _children(at, entry, field)]
        self.named: dict[str, dict[str, Entry]] = {
            kind: {name: entry for _, entry in entries for name in _names(entry.get("id"))}
            for kind, entries in self.entries.items()
        }
        self.named["evidence"] = {name: entry for kind in EVIDENCE for name, entry in self.named[kind].items()}
        if isinstance(data.get("sides"), dict):
            self.named["side"] = data["sides"]
        if procedure:
            self.named["standard"] = {name: {} for name in procedure.standards}
            self.named["ground against an exhibit"] = {name: {} for name in procedure.exhibit_grounds}
            self.named["ground against a question"] = {name: {} for name in procedure.question_grounds}

    def faults(self) -> Iterator[tuple[Where, str]]:
        yield from self._repeated_ids()
        yield from self._dangling_references()
        yield from self._claims()
        yield from self._arguments()
        yield from self._statement_lines()
        with suppress(ValidationError):
            if DAY.validate_python(self.data.get("event_date")) > DAY.validate_python(self.data.get("hearing_date")):
                yield ("hearing_date",), "The hearing is dated before the events."

    def _repeated_ids(self) -> Iterator[tuple[Where, str]]:
        for kinds in (EVIDENCE, *((kind,) for kind in SECTIONS if kind not in EVIDENCE)):
            seen: set[str] = set()
            for where, entry in (pair for kind in kinds for pair in self.entries[kind]):
                for name in _names(entry.get("id")):
                    if name in seen:
                        yield (*where, "id"), f"The id `{name}` is already in use."
                    seen.add(name)

    def _dangling_references(self) -> Iterator[tuple[Where, str]]:
        for kind, fields in REFERENCES.items():
            for where, entry in self.entries[kind]:
                for field, target in fields.items():
                    known = self.named.get(target)
                    for index, name in enumerate(_names(entry.get(field))):
                        if known is not None and name not in known:
                            at = (*where, field, index) if isinstance(entry[field], list) else (*where, field)
                            yield at, f"There is no {target} `{name}`." + suggestion(name, list(known))

    def _claims(self) -> Iterator[tuple[Where, str]]:
        claims = self.named["claim"]
        used = {name for claim in claims.values() for name in _names(claim.get("elements"))}
        for where, element in self.entries["element"]:
            if claims and not used.issuperset(_names(element.get("id"))):
                yield where, "No claim or defence lists this element, so it could never matter."
        for where, claim in self.entries["claim"]:
            if set(_names(claim.get("id"))) & self._depended_on(claim):
                yield where, "This claim depends on itself, through `requires` or `against`."
        first = next(iter(self.named.get("side", {})), None)
        principal = [claim for claim in claims.values() if claim.get("by") == first and not claim.get("against")]
        if claims and first and all(str(claim.get("secondary")).lower() in {"true", "yes"} for claim in principal):
            yield ("claims",), f"The first side, `{first}`, needs a claim that is not secondary."

    def _depended_on(self, claim: Entry) -> set[str]:
        claims = self.named["claim"]
        reached: set[str] = set()
        waiting = [claim]
        while waiting:
            current = waiting.pop()
            ids = set(_names(current.get("id")))
            defences = [name for name, other in claims.items() if ids & set(_names(other.get("against")))]
            fresh = {*_names(current.get("requires")), *defences} & claims.keys() - reached
            reached |= fresh
            waiting += [claims[name] for name in fresh]
        return reached

    def _arguments(self) -> Iterator[tuple[Where, str]]:
        arguments = self.named["argument"]
        for where, argument in self.entries["argument"]:
            for name in _names(argument.get("answers")):
                if name in arguments and arguments[name].get("side") == argument.get("side"):
                    yield (*where, "answers"), f"`{name}` is this side's own argument."
            for name in _names(argument.get("evidence")):
                if name in self.named["question"] and "concession" not in self.named["question"][name]:
                    yield (*where, "evidence"), f"The question `{name}` seeks no `concession`, so it is not evidence."
        for where, question in self.entries["question"]:
            for name in _names(question.get("argument")):
                if name in arguments and arguments[name].get("side") != question.get("to"):
                    yield (*where, "argument"), f"`{name}` does not belong to the side that is asked."

    def _statement_lines(self) -> Iterator[tuple[Where, str]]:
        for at, witness in self.entries["witness"]:
            count = len(_names(witness.get("statement")))
            facts = _children(at, witness, "testimony")
            impeachments = [child for where, fact in facts for child in _children(where, fact, "impeachment")]
            cited = [
                ((*where, "lines"), line)
                for where, entry in facts + impeachments
                for line in _names(entry.get("lines"))
            ]
            cited += [((*where, line), line) for where, cues in _children(at, witness, "cues") for line in cues]
            for where, line in cited:
                if line.removeprefix("-").isdecimal() and not 1 <= int(line[:9]) <= count:
                    yield where, f"The statement has {count} lines, so there is no line {line}."
