"""From a filled-in form and its template to an outline."""

import re
from functools import partial

from court_engine.procedure.phrasing import clause, excerpt, fill
from moot.casework import outline as o
from moot.casework.bearing import as_spoken, bearing, favours, signs
from moot.casework.filled import Filled
from moot.casework.form import Form, FormExhibit
from moot.casework.form_points import Advocacy
from moot.casework.gaps import gaps_in
from moot.casework.reading.figures import dates, hits
from moot.casework.reading.paragraphs import sentences
from moot.casework.remarks import from_template, in_each_language, refusal
from moot.casework.roles import Role
from moot.casework.settled import ROLES
from moot.casework.templates import TemplateClaim, TemplateElement
from tools_gateway.prc.numerals import NUMBER, to_int

_FAULTS = (
    r"不完整|节选|剪辑|篡改|伪造|复印件|单方|不真实|真实性|仅证明|不能.{0,4}证明|无关|刑讯|逼供|疲劳审讯|模糊|排除"
)
_STATUTE = rf"《[^《》]{{2,50}}》第(?:{NUMBER})条|\d+ (?:U\.S\.C|C\.F\.R)\. § ?\d[\w-]*(?:\.\d+)?"
MOST_HAPPENINGS = 20


def outline_of(form: Form) -> o.Outline:
    """Raises `Refusal` for a form that cannot be used, and says why."""
    return _Outliner(form).outline()


class _Outliner(Filled):
    def outline(self) -> o.Outline:
        self._check()
        form, advocacy, main = self.form, Advocacy(self), self._main_issues()
        story = self.voice.join(map(self.spoken, self.told or self.pleaded["first"]))
        cited = {name for each in self.elements.values() for name in each.law} | {n for c in self.claims for n in c.law}
        usual = [o.Law(**x.model_dump(mode="json")) for x in self.template.authorities if x.id in cited]
        public = [self._exhibit(name) for name, each in self.exhibits.items() if each.exchanged]
        if self.procedure.closed_record and form.facts:
            label, title = self.voice.say("record.label"), self.voice.say("record.title")
            public.append(o.OutlineExhibit(id="facts", label=label, title=title, text=form.facts, exchanged=True))
            public[-1].about = list(self.elements)
        frame = o.Frame(
            **form.model_dump(include={"title", "court", "docket", "event_date"}),
            first=o.OutlineParty(**dict(form.first), position=self._position("first")),
            second=o.OutlineParty(**dict(form.second), position=self._position("second")),
            procedure=self.procedure.id,
            cause=self.template.cause,
            summary=self.voice.join([_whole_sentences(story, self.voice.chinese), *(q.text for q in form.questions)]),
            timeline=self._timeline(),
            claims=[self._claim(each) for each in self.claims],
            elements=[self._element(each) for each in self.elements.values()],
            main_issues=main,
            authorities=[*usual, *self._cited(usual)],
            exhibits=public,
            witnesses=list(advocacy.witnesses.values()),
        )
        prepared = {role: self._preparation(role, advocacy, main) for role in ROLES}
        issues = {each.id: in_each_language(self.procedure, partial(self.issue, each)) for each in self.open}
        notes = o.Notes(advice=form.notes)
        return o.Outline(frame=frame, side=form.side, prepared=prepared, notes=notes, gaps=gaps_in(self), issues=issues)

    def _cited(self, usual: list[o.Law]) -> list[o.Law]:
        """Statutes that the papers cite. They are tied to no issue, so the court never adopts one unchecked."""
        form = self.form
        text = "\n".join([form.first.pleading, form.second.pleading, form.facts, *(q.text for q in form.questions)])
        found = {_provision(each): each for each in re.findall(_STATUTE, text)}
        fresh = [each for key, each in found.items() if all(key != _provision(law.citation) for law in usual)]
        summary = self.voice.say("cited_in_papers")
        return [o.Law(id=f"cited-{at}", citation=each, summary=summary) for at, each in enumerate(fresh[:12], 1)]

    def _check(self) -> None:
        form, procedure = self.form, self.procedure
        known = {*self.elements, *(element.id for element in self.template.elements)}
        named = [*form.admitted, *(name for each in self.exhibits.values() for name in each.proves), form.main_issue]
        unknown = [name for name in self.amounts if all(name != claim.id for claim in self.claims)]
        if unknown := unknown or [name for name in named if name and name not in known]:
            raise refusal(procedure, "not_in_template", name=unknown[0])
        if "question" in known and not any(each.text for each in form.questions):
            raise refusal(procedure, "no_question")
        for claim in self.claims:
            if claim.money == "required" and not self.amounts[claim.id]:
                raise refusal(procedure, "no_amount", title=from_template(claim.title))
        if not all(x.title for x in self.exhibits.values()) or not all(x.name for x in self.witnesses.values()):
            raise refusal(procedure, "unnamed")

    def _position(self, role: Role) -> str:
        """The pleading in brief: what it asks for, and the most that it says on each open issue."""
        said = self.pleaded[role]
        best = {
            max(said, key=lambda s: bearing(e, role, s)) for e in self.open if any(bearing(e, role, s) for s in said)
        }
        best |= set(said[:1] if role == "first" or not best else ())
        asked = [s for s in sentences(self.parties[role].pleading) if re.search("判令|驳回|请求(?:法院|依法|撤销)", s)]
        asked = [re.sub("^.*?(?=请求)", "", s) for s in asked if s not in best and not re.search("如所请|诉讼费", s)]
        relief = self.voice.listed([clause(excerpt(s.removeprefix("请求"), 120)) for s in asked[:3]], clauses=True)
        grounds = [excerpt(each, 200 if self.voice.chinese else 400) for each in said if each in best][:4]
        return self.voice.join(map(self.spoken, [*([f"请求{relief}"] if relief else []), *grounds]))

    def _timeline(self) -> list[o.Stated]:
        found: dict[str, o.Stated] = {}
        for role, said in ((None, self.told), *self.pleaded.items()):
            for sentence in said:
                if (days := dates(sentence)) and days[0].start < len(sentence) / 2:
                    text = excerpt(self.spoken(sentence), 240)
                    text = self.voice.say("according_to", who=self.called[role], text=text) if role else text
                    found.setdefault(days[0].written, o.Stated(date=days[0].written, text=text, at=sentence))
        return sorted(list(found.values())[:MOST_HAPPENINGS], key=lambda each: each.date)

    def _claim(self, claim: TemplateClaim) -> o.OutlineClaim:
        amount = self.amounts[claim.id] if claim.money != "none" else None
        names = {
            str(role): party.name or self.voice.say(f"unnamed.{self.ids[role]}") for role, party in self.parties.items()
        }
        return o.OutlineClaim(
            **claim.model_dump(mode="json", exclude={"elements", "order", "amount", "reduces_by"}),
            elements=[name for name in self.elements if re.sub(r"^question-\d+$", "question", name) in claim.elements],
            order=fill(claim.order or "", **names, amount="{amount}" if amount else self.voice.say("no_amount")),
            amount=None if claim.against else amount,
            reduces_by=amount if claim.against else None,
        )

    def _element(self, element: TemplateElement) -> o.OutlineElement:
        worded = {name: self.worded(getattr(element, name), element) for name in ("statement", "denial", "issue")}
        telling = () if element.id.startswith("question") else (*element.helps, *element.hurts)
        cues = {"cues": as_spoken([*element.cues, *telling])}
        return o.OutlineElement.model_validate(element.model_dump(mode="json") | worded | cues)

    def _main_issues(self) -> list[str]:
        """Of the elements that could decide the case, those on which the public papers most help the side resisting."""
        if self.form.main_issue and self.form.main_issue in self.elements:
            return [self.form.main_issue]
        whole = [c for c in self.claims if not c.secondary and set(c.against) <= {self.claims[0].id}]
        complete = [c for c in whole if not (c.against and self.amounts[c.id])]
        decisive = [e for e in self.open if any(e.id in self._claim(c).elements for c in complete)]
        if not decisive:
            return [each.id for each in self.open if any(each.id in claim.elements for claim in whole)][:1]
        resisting: Role = "first" if self.procedure.id == "prc-administrative" else "second"
        story = "\n".join([*self.pleaded[resisting], *self.told])

        def is_bare(element: TemplateElement) -> bool:
            side = o.other(resisting)
            proved = any(x.exchanged and x.side == side and element.id in x.proves for x in self.exhibits.values())
            told = [*self.facts, *self.pleaded[side], *(x.statement for x in self.witnesses.values() if x.side == side)]
            return element.burden == side and not proved and not any(hits(element.helps, each) for each in told)

        def contest(element: TemplateElement) -> float:
            shown = sum(x.exchanged and x.side == resisting and element.id in x.proves for x in self.exhibits.values())
            return hits(signs(element, resisting), story) + 2 * (shown + is_bare(element)) + 0.9 * element.usual

        ranked = sorted(decisive, key=contest, reverse=True)
        return [ranked[0].id, *(each.id for each in ranked[1:] if contest(each) * 2 > contest(ranked[0]) >= 2)]

    def _exhibit(self, name: str) -> o.OutlineExhibit:
        exhibit, flaw, comment = self.exhibits[name], None, ""
        remark = self._remark(exhibit) if exhibit.exchanged else ""
        for usual in self.template.challenges:
            described = hits(
                usual.cues, f"{exhibit.title}\n{exhibit.text[:80] if self.voice.chinese else ''}\n{remark}"
            )
            met = hits(usual.unless, f"{exhibit.title}\n{exhibit.text}")
            if flaw is None and described and not met and exhibit.kind in (usual.kinds or [exhibit.kind]):
                flaw = o.Flaw(**usual.model_dump() | {"speech": self.voice.join([remark, usual.speech])})
        if self.voice.chinese and (fought := [each for each in self.open if each.id in exhibit.proves]):
            stance = self.voice.say("no_remark", stance=self.stance(exhibit.side, fought[0]))
            comment = self.voice.say("comment", remark=remark or stance)
        return o.OutlineExhibit(**exhibit.model_dump(), id=name, about=exhibit.proves, flaw=flaw, comment=comment)

    def _remark(self, exhibit: FormExhibit) -> str:
        """What the other side's pleading says against an exhibit."""
        names = [exhibit.title[-4:], *re.findall("供述|监控|微信|录音|鉴定|价格认定", exhibit.title)]
        said = (s for s in self.pleaded[o.other(exhibit.side)] if hits(names, s) and re.search(_FAULTS, s))
        return next(map(self.spoken, said), "")

    def _preparation(self, role: Role, advocacy: Advocacy, main: list[str]) -> o.Preparation:
        say = self.voice.say

        def listed(elements: list[TemplateElement]) -> str:
            return self.voice.listed(
                [self.stance(role, each) for each in elements], clauses=len(elements) > 2 or self.voice.chinese
            )

        chief, burdens = [e for e in self.open if e.id in main], [e for e in self.open if e.burden == role]
        law = [x.citation for x in self.template.authorities if any(x.id in each.law for each in chief)]
        brief = [
            chief and say("brief.main", list=listed(chief)),
            burdens and say("brief.burden", list=listed(burdens)),
            law and say("brief.law", list=self.voice.listed(law, clauses=True)),
            *(
                say("brief.use" if x.helps == role else "brief.beware", one=clause(x.one), other=clause(x.other))
                for x in self.clashes
            ),
            role != self.form.side and say("brief.public_only"),
        ]
        told = [self.spoken(s) for s in self.told if any(favours(each, role, s) for each in self.open)]
        told = self.told if len(self.form.facts) < 400 and told else told[:2]
        opening = [
            self._position(role) or self.voice.join(told),
            say("opening.trial", list=listed(chief or self.open)),
        ]
        return o.Preparation(
            brief="\n".join(each for each in brief if each and isinstance(each, str)),
            opening=say("opening.appeal", list=listed(chief))
            if self.procedure.closed_record
            else self.voice.join(opening),
            closing=say(f"closing.{self.procedure.id}.{role}", name=self.called[role]),
            exhibits=[self._exhibit(name) for name, x in self.exhibits.items() if x.side == role and not x.exchanged],
            points=[point for element in self.open for point in advocacy.points(role, element)],
        )


def _provision(citation: str) -> str:
    """The same for any spelling of a Chinese article."""
    return re.sub(rf"第({NUMBER})条", lambda found: str(to_int(found[1])), citation.replace("中华人民共和国", ""))


def _whole_sentences(story: str, chinese: bool) -> str:
    """As many as make a short summary: the first, and the last, which tell where the case now stands."""
    said, room = sentences(story)[:60], 300 if chinese else 1100
    while len(said) > 2 and sum(map(len, said)) > room:
        del said[len(said) // 2]
    return excerpt(("" if chinese else " ").join(said), 2 * room)
