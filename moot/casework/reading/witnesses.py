"""The witnesses of all the papers: those with a statement of their own, and those whom a sketch only reports."""

import re
from collections.abc import Iterator, Sequence

from moot.casework.bearing import bearing, elements_of
from moot.casework.form import Form, FormWitness
from moot.casework.outline import other
from moot.casework.reading import evidence
from moot.casework.reading.bundle import Reading
from moot.casework.reading.paragraphs import Paragraph, sentences
from moot.casework.roles import Role
from moot.casework.settled import ROLES
from moot.casework.templates import Template

_NAME = r"(?P<name>(?:[DM]rs?\. |Ms\. )?[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,2})"
_SAYS = r"(?:says|said|states|stated|recalls|claims)"
_TESTIFIES = r"(?:(?:will|would|can) (?:testify|say)|testifies|testified)"
_REPORTS = [
    re.compile(each)
    for each in (
        rf"(?P<role>^.{{0,30}}?(?i:witness))[,:]? {_NAME}(?:, [^,]{{2,60}},|,)? (?:{_SAYS}|{_TESTIFIES})"
        r"(?: that|,|:)? (?P<said>.{10,})",
        rf"{_NAME}(?:, (?P<role>[^,]{{2,60}}),)? {_TESTIFIES}(?: that|,|:)? (?P<said>.{{10,}})",
        r"(?P<role>^.{0,8}?证人)(?P<name>[^证，。：]{2,3}?)(?:（.*?）)?(?:出庭)?(?:作证称?|证实|证明|陈述|称|说)[，：]?(?P<said>.{5,})",
    )
]


def witnesses_of(reading: Reading, template: Template, form: Form, told: Sequence[Paragraph]) -> list[FormWitness]:
    stated = list(_with_statements(reading, form))
    found = {each.name: each for each in stated if each.include}
    for witness in _reported(template, form, told):
        found.setdefault(witness.name, witness)
    return [*found.values(), *(each for each in stated if not each.include)]


def _with_statements(reading: Reading, form: Form) -> Iterator[FormWitness]:
    for paper, divided in reading.read:
        holder = None if paper.visibility == "public" else form.side if paper.visibility == "mine" else other(form.side)
        for section in (each for each in divided if each.kind == "witness"):
            if witness := evidence.witness_in(section):
                described = f"{witness.name} {witness.role} {witness.statement[:120] if not witness.role else ''}"
                named = evidence.side_named(paper.text.name) or _party_named(form, described)
                witness.side = holder or named or witness.side
                # Both counsel get a statement, so one from a private paper is used only if the user says so.
                witness.include = holder is None
                yield witness


def _reported(template: Template, form: Form, told: Sequence[Paragraph]) -> Iterator[FormWitness]:
    elements = elements_of(template, form)
    for paragraph in told:
        for sentence in sentences(paragraph.text):
            if found := next(filter(None, (report.search(sentence) for report in _REPORTS)), None):
                role, said = found["role"] or "", found["said"].strip('“”"')
                helped = max(ROLES, key=lambda side: sum(bearing(element, side, said) for element in elements))
                yield FormWitness(
                    name=found["name"],
                    role=role,
                    side=evidence.side_named(role) or _party_named(form, role) or helped,
                    statement=said[0].upper() + said[1:],
                    source=paragraph.source,
                )


def _party_named(form: Form, described: str) -> Role | None:
    names = {"first": form.first.name, "second": form.second.name}
    places = {role: described.find(re.split("[ ,]", name)[0]) for role in ROLES if (name := names[role])}
    return min((role for role in places if places[role] >= 0), key=places.__getitem__, default=None)
