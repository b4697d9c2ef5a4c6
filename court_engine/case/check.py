"""Reads a case file and lists every problem in it.

The cross-references are checked on the raw data, so that one malformed entry does not hide the other problems.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from court_engine.case.model import BRINGING, Case, PartyRole
from court_engine.procedure.model import Procedure
from court_engine.upcast.cases import case_file
from moot_base.datafile import Document, FileProblems, Where, suggestion
from moot_base.fields import Day
from moot_base.messages import joined, message

Entry = dict[str, Any]
FindProcedure = Callable[[str], Procedure]
"""Raises `LookupError` with a message for the author, or `FileProblems`."""

REFERENCES: dict[str, dict[str, str]] = {
    "claim": {
        "by": "party",
        "against": "party",
        "elements": "element",
        "defeats": "claim",
        "requires": "claim",
        "alternative_to": "claim",
        "covers": "claim",
        "insured": "party",
        "shares": "party",
        "law": "authority",
    },
    "element": {"burden": "party", "concerns": "party", "law": "authority", "standard": "standard"},
    "exhibit": {"party": "party", "about": "element", "foundation": "fact"},
    "defect": {"cured_by": "evidence", "ground": "ground against an exhibit"},
    "witness": {"party": "party"},
    "fact": {"helps": "party", "about": "element"},
    "objection": {"ground": "ground against a question"},
    "argument": {
        "party": "party",
        "element": "element",
        "evidence": "evidence",
        "law": "authority",
        "answers": "argument",
    },
    "question": {"to": "party", "element": "element", "judge": "judge", "after": "argument", "argument": "argument"},
    "document": {"seen_by": "party"},
}
SECTIONS = {
    "party": "parties",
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
    document.data = case_file(document.data, document.moved)
    _lift_elements(document)
    case = document.validate(Case)
    procedure = None
    if isinstance(reference := document.data.get("procedure"), str):
        try:
            procedure = find_procedure(reference.strip())
        except (LookupError, FileProblems) as error:
            document.report(("procedure",), str(error))
    for where, problem in _Checker(document.data, procedure).faults():
        document.report(where, problem)
    accepted = document.accept(case)
    assert procedure is not None
    return accepted, procedure


def _lift_elements(document: Document) -> None:
    """Moves each element that is written inside a claim to the case's own list, ahead of those already there."""
    listed = document.data.get("elements", [])
    if not isinstance(listed, list):
        return
    claims = _children((), document.data, "claims")
    inside = [(claim, *child) for at, claim in claims for child in _children(at, claim, "elements")]
    inside = [each for each in inside if isinstance(each[0]["elements"], list)]
    for index in reversed(range(len(listed) if inside else 0)):
        document.moved(("elements", index), ("elements", index + len(inside)))
    for index, (claim, where, element) in enumerate(inside):
        document.moved(where, ("elements", index))
        claim["elements"][where[-1]] = element.get("id") if isinstance(element.get("id"), str) else "unnamed"
    document.data["elements"] = [*(element for _, _, element in inside), *listed]


def _names(value: object) -> list[str]:
    return [item.strip() for item in (value if isinstance(value, list | dict) else [value]) if isinstance(item, str)]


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
        if not self.entries["party"]:
            del self.named["party"]
        if procedure:
            self.named["standard"] = {name: {} for name in procedure.standards}
            self.named["ground against an exhibit"] = {name: {} for name in procedure.exhibit_grounds}
            self.named["ground against a question"] = {name: {} for name in procedure.question_grounds}

    def faults(self) -> Iterator[tuple[Where, str]]:
        yield from self._repeated_ids()
        yield from self._dangling_references()
        yield from self._parties()
        yield from self._claims()
        yield from self._arguments()
        yield from self._statement_lines()
        with suppress(ValidationError):
            if DAY.validate_python(self.data.get("event_date")) > DAY.validate_python(self.data.get("hearing_date")):
                yield ("hearing_date",), message("hearing-before-events")

    def _repeated_ids(self) -> Iterator[tuple[Where, str]]:
        for kinds in (EVIDENCE, *((kind,) for kind in SECTIONS if kind not in EVIDENCE)):
            seen: set[str] = set()
            for where, entry in (pair for kind in kinds for pair in self.entries[kind]):
                for name in _names(entry.get("id")):
                    if name in seen:
                        yield (*where, "id"), message("id-in-use", name=name)
                    seen.add(name)

    def _dangling_references(self) -> Iterator[tuple[Where, str]]:
        for kind, fields in REFERENCES.items():
            for where, entry in self.entries[kind]:
                for field, target in fields.items():
                    known = self.named.get(target)
                    for index, name in enumerate(_names(entry.get(field))):
                        if known is not None and name and name not in known:
                            at = (*where, field, index) if isinstance(entry[field], list) else (*where, field)
                            yield (
                                at,
                                joined(
                                    message(f"unknown-name.{target.replace(' ', '-')}", name=name),
                                    suggestion(name, list(known)),
                                ),
                            )

    def _parties(self) -> Iterator[tuple[Where, str]]:
        roles = [party.get("role") for _, party in self.entries["party"]]
        if all(role in get_args(PartyRole) for role in roles) and len({role in BRINGING for role in roles}) == 1:
            yield ("parties",), message("parties-needed")
        for where, claim in self.entries["claim"]:
            if claim.get("covers") and not claim.get("against"):
                yield (*where, "covers"), message("insurer-needed")
            if claim.get("by") in _names(claim.get("against")):
                yield (*where, "against"), message("claim-against-self")

    def _claims(self) -> Iterator[tuple[Where, str]]:
        claims = self.named["claim"]
        used = {name for claim in claims.values() for name in _names(claim.get("elements"))}
        for where, element in self.entries["element"]:
            if claims and not used.issuperset(_names(element.get("id"))):
                yield where, message("element-unlisted")
        for where, claim in self.entries["claim"]:
            if set(_names(claim.get("id"))) & self._depended_on(claim):
                yield where, message("claim-circular")
        bringing = [name for name, party in self.named.get("party", {}).items() if party.get("role") in BRINGING]
        principal = [claim for claim in claims.values() if claim.get("by") in bringing and not claim.get("defeats")]
        known = all(claim.get("by") in list(self.named.get("party", {})) for claim in claims.values())
        if (
            claims
            and bringing
            and known
            and all(str(claim.get("secondary")).lower() in {"true", "yes"} for claim in principal)
        ):
            yield ("claims",), message("primary-claim-needed", side=bringing[0])

    def _depended_on(self, claim: Entry) -> set[str]:
        claims = self.named["claim"]
        reached: set[str] = set()
        waiting = [claim]
        while waiting:
            current = waiting.pop()
            ids = set(_names(current.get("id")))
            defences = [name for name, other in claims.items() if ids & set(_names(other.get("defeats")))]
            fresh = {*_names(current.get("requires")), *defences} & claims.keys() - reached
            reached |= fresh
            waiting += [claims[name] for name in fresh]
        return reached

    def _arguments(self) -> Iterator[tuple[Where, str]]:
        arguments = self.named["argument"]
        for where, argument in self.entries["argument"]:
            for name in _names(argument.get("answers")):
                if name in arguments and arguments[name].get("party") == argument.get("party"):
                    yield (*where, "answers"), message("own-argument", name=name)
            for name in _names(argument.get("evidence")):
                if name in self.named["question"] and "concession" not in self.named["question"][name]:
                    yield (*where, "evidence"), message("question-not-evidence", name=name)
        for where, question in self.entries["question"]:
            for name in _names(question.get("argument")):
                if name in arguments and arguments[name].get("party") != question.get("to"):
                    yield (*where, "argument"), message("other-sides-question", name=name)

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
                    yield where, message("no-statement-line", count=count, line=line)
