"""A form read together with its template: the names, the open elements, and what each pleading maintains."""

import re

from court_engine.procedure.loading import shipped
from court_engine.procedure.phrasing import Voice, clause, fill
from moot.casework.bearing import elements_of, is_admission
from moot.casework.form import Form, FormParty
from moot.casework.reading.inconsistencies import clashes
from moot.casework.reading.paragraphs import by_role, sentences
from moot.casework.roles import Role
from moot.casework.settled import ROLES, side_ids, voice_for
from moot.casework.templates import TemplateElement, template_named, template_text

_FORMAL = (
    r"(?i)^(?:判令|驳回|恳请|请求|诉讼费|本案诉讼费|为维护|综上|wherefore|award|enter|grant)|请求(?:法院|依法)|现提出如下|将申请"
    r"|realleges|incorporat|jurisdiction|\bvenue\b|allegations (?:of|in) paragraph|attached (?:hereto )?as"
    r"|^[^，。：]{2,6}：(?!“)"
)
_OF_THE_SUIT = r"(?i)\bsu(?:es|ing|ed)\b|\bclaim(?:s|ed)\b|is charged|提起.{0,4}诉讼|诉至|核心争议|主张"


class Filled:
    def __init__(self, form: Form) -> None:
        self.form, self.template = form, template_named(form.template)
        self.procedure = shipped(self.template.procedure)
        self.voice, self.ids = voice_for(self.procedure), side_ids(self.procedure.id)
        self.parties: dict[Role, FormParty] = {"first": form.first, "second": form.second}
        self.roles = {role: self.voice.say(f"called.{self.ids[role]}") for role in ROLES}
        by_role = [role for role in ROLES if self.voice.chinese or self.ids[role] == "government"]
        self.called = {role: (role not in by_role and self.parties[role].name) or self.roles[role] for role in ROLES}
        self.amounts = {self.template.claims[0].id: None} | {claim.id: claim.amount for claim in form.claims}
        self.claims = [claim for claim in self.template.claims if claim.id in self.amounts]
        self.elements = {each.id: each for each in elements_of(self.template, form)}
        self.open = [each for each in self.elements.values() if not each.admitted]
        self.exhibits = {exhibit_id(form, at): each for at, each in enumerate(form.exhibits) if each.include}
        self.witnesses = {at: each for at, each in enumerate(form.witnesses) if each.include}
        self.pleaded = {role: self._assertions(role) for role in ROLES}
        self.told = sentences(form.facts)
        self.facts = [each for each in self.told if not re.search(_OF_THE_SUIT, each)]
        self.clashes = clashes(form)

    def worded(self, text: str, element: TemplateElement) -> str:
        """A sum is left out of what is admitted, since a partial defence may still dispute it."""
        claim = next((each for each in self.claims if element.id in each.elements), self.claims[0])
        amount = None if element.admitted else self.amounts[claim.id]
        slots = {str(role): name for role, name in self.called.items()}
        return fill(text, **slots, sum=self.voice.money(amount) if amount else "")

    def issue(self, element: TemplateElement, voice: Voice) -> str:
        if voice.language == self.procedure.language:
            return self.worded(element.issue, element)
        roles = {str(role): voice.say(f"called.{side}") for role, side in self.ids.items()}
        return fill(template_text(element.issue, voice.language), **roles)

    def stance(self, role: Role, element: TemplateElement) -> str:
        return self.worded(element.statement if element.burden == role else element.denial, element)

    def spoken(self, sentence: str) -> str:
        """A sentence of a pleading, as it would be said by itself in court."""
        sentence = re.sub("^(?:首先|其次|再次|最后|另外|此外|但是?|因此|经审理查明)[，、]?", "", sentence)
        return self.voice.sentence(clause(by_role(sentence)))

    def _assertions(self, role: Role) -> list[str]:
        said = [each for each in sentences(self.parties[role].pleading) if not re.search(_FORMAL, each)]
        shortest = 8 if self.voice.chinese else 24
        whole = [each for each in said if re.search(r"[。；.;][”\"]?$", each) and len(each) > shortest]
        return [each for each in whole or said if not is_admission(each)]


def exhibit_id(form: Form, at: int) -> str:
    """Numbered among those that the same seats see, so that an id does not count the private ones."""
    exhibit = form.exhibits[at]
    alike = [
        x for x in form.exhibits[: at + 1] if x.include and (x.exchanged, x.side) == (exhibit.exchanged, exhibit.side)
    ]
    return f"{exhibit.side}-{'exhibit' if exhibit.exchanged else 'paper'}-{len(alike)}"
