"""Which of a template's elements a piece of text bears on, and for which side, by the template's cue words."""

import re
from collections.abc import Sequence

from moot.casework.form import Form
from moot.casework.outline import other
from moot.casework.questions import clauses_of
from moot.casework.reading.figures import hits
from moot.casework.roles import Role
from moot.casework.templates import Template, TemplateElement

_ADMITS = r"(?i)无异议|没有异议|不持异议|(?<!不)(?<!不予)认可|(?<!不)承认|(?<!不)属实|\badmits?\b|does not dispute"
_BUT = r"(?i)但|\bbut\b|\bden(?:y|ies)\b|except"


def elements_of(template: Template, form: Form) -> list[TemplateElement]:
    """Those of the claims and defences that the form raises, with one for each question presented."""
    raised = {template.claims[0].id, *(claim.id for claim in form.claims)}
    wanted = {name for claim in template.claims if claim.id in raised for name in claim.elements}
    found = []
    for element in (each for each in template.elements if each.id in wanted):
        if element.id != "question":
            found.append(element.model_copy(update={"admitted": element.id in form.admitted}))
            continue
        for at, question in enumerate((each for each in form.questions if each.text), 1):
            yes, no, issue = clauses_of(question.text)
            statement, denial = (yes, no) if question.appellant_says_yes else (no, yes)
            issue = (
                re.sub(r"(?<=.{50}),? (?:when|where|if|even though|by) .*", "", issue)
                if len(issue) > 90 and issue.startswith("whether")
                else issue
            )
            words = tuple(dict.fromkeys(re.findall(r"\b(?!whether|because|without)[a-z]{6,}", question.text.lower())))
            worded = {"id": f"question-{at}", "statement": statement, "denial": denial, "issue": issue, "cues": words}
            found.append(element.model_copy(update=worded))
    return found


def signs(element: TemplateElement, side: Role) -> tuple[str, ...]:
    return element.helps if element.burden == side else element.hurts


def bearing(element: TemplateElement, side: Role, text: str) -> int:
    return 2 * hits(signs(element, side), text) + hits(element.cues, text)


def favours(element: TemplateElement, side: Role, text: str) -> bool:
    """For a neutral account, which could cut either way."""
    return hits(signs(element, side), text) > hits(signs(element, other(side)), text)


def about(elements: Sequence[TemplateElement], side: Role, heading: str, text: str = "") -> list[str]:
    """The one or two elements on which these words most help a side. A title and purpose count for more than a text."""
    scores = {e.id: 3 * bearing(e, side, heading) + min(4, bearing(e, side, text)) for e in elements}
    ranked = sorted((name for name in scores if scores[name]), key=lambda name: -scores[name])
    return [name for name in ranked[:2] if scores[name] * 2 >= scores[ranked[0]]]


def is_admission(sentence: str) -> bool:
    return bool(re.search(_ADMITS, sentence)) and not re.search(_BUT, sentence)


def as_spoken(cues: Sequence[str]) -> list[str]:
    return [cue.replace("…", " ") for cue in cues]
