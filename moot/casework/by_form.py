"""From a filled-in form and its template to an outline. Every fact in it is one that the form quotes."""

import re
from collections.abc import Iterator, Sequence

from court_engine.cases.model import Authority
from court_engine.legality import Refusal
from court_engine.phrasing import clause, excerpt, fill
from court_engine.procedures.loading import shipped
from court_engine.procedures.model import Role
from moot.casework import outline as o
from moot.casework.builder import ROLES, side_ids, voice_for
from moot.casework.form import Form, FormExhibit, FormWitness
from moot.casework.questions import clauses_of
from moot.casework.reading.figures import dates, hits, sums
from moot.casework.reading.inconsistencies import Clash, clashes
from moot.casework.reading.paragraphs import sentences
from moot.casework.templates import Template, TemplateElement, template_named

_ADMITS = r"(?i)无异议|没有异议|不持异议|(?<!不)(?<!不予)认可|(?<!不)承认|(?<!不)属实|\badmits?\b|does not dispute"
_BUT = r"(?i)但|\bbut\b|\bden(?:y|ies)\b|except"
_ASKS = (
    r"(?i)^(?:判令|驳回|恳请|请求|诉讼费|本案诉讼费|为维护|综上|wherefore|award|enter|grant)|请求(?:法院"
    r"|依法)|realleges|incorporat|jurisdiction|\bvenue\b|allegations (?:of|in) paragraph|attached (?:hereto )?as"
)
_FAULTS = r"不完整|节选|剪辑|篡改|伪造|复印件|单方|不真实|真实性|仅证明|不能.{0,4}证明|无关"
MOST_HAPPENINGS = 20


def is_admission(sentence: str) -> bool:
    return bool(re.search(_ADMITS, sentence)) and not re.search(_BUT, sentence)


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
            words = tuple(dict.fromkeys(re.findall(r"[a-z]{6,}", question.text.lower())))
            worded = {"id": f"question-{at}", "statement": statement, "denial": denial, "issue": issue, "cues": words}
            found.append(element.model_copy(update=worded))
    return found


def about(elements: Sequence[TemplateElement], side: Role, heading: str, text: str = "") -> list[str]:
    """The one or two elements on which these words most help a side. A title and purpose count for more than a text."""
    scores = {e.id: 3 * _bearing(e, side, heading) + min(4, _bearing(e, side, text)) for e in elements}
    ranked = sorted((name for name in scores if scores[name]), key=lambda name: -scores[name])
    return [name for name in ranked[:2] if scores[name] * 2 >= scores[ranked[0]]]


def _signs(element: TemplateElement, side: Role) -> tuple[str, ...]:
    return element.helps if element.burden == side else element.hurts


def _bearing(element: TemplateElement, side: Role, text: str) -> int:
    return 2 * hits(_signs(element, side), text) + hits(element.cues, text)


def gaps_in(form: Form) -> list[str]:
    """What the form lacks for a full hearing, in the court's language."""
    template = template_named(form.template)
    procedure = shipped(template.procedure)
    voice, gaps = voice_for(procedure), []
    for role in ROLES:
        party, called = getattr(form, role), voice.say(f"called.{side_ids(procedure.id)[role]}")
        gaps += [] if party.name else [voice.say("missing.name", role=called)]
        gaps += [] if party.pleading else [voice.say("missing.pleading", role=called)]
    amounts = {claim.id: claim.amount for claim in form.claims}
    if template.claims[0].money != "none" and not amounts.get(template.claims[0].id):
        gaps.append(voice.say("missing.amount"))
    gaps += [] if form.event_date else [voice.say("missing.date")]
    gaps += [] if form.facts or form.first.pleading else [voice.say("missing.facts")]
    exhibits = [each for each in form.exhibits if each.include]
    if procedure.closed_record:
        gaps += [] if exhibits else [voice.say("missing.record")]
        gaps += [voice.say("missing.question_side")] if form.questions else []
    elif not exhibits:
        gaps.append(voice.say("missing.exhibits"))
    else:
        slots = {"first": procedure.roles["first"], "second": procedure.roles["second"], "sum": ""}
        for element in elements_of(template, form):
            shown = any(each.side == element.burden and element.id in each.proves for each in exhibits)
            if element.shown_by and not shown and not element.admitted:
                gaps.append(voice.say("missing.proof", issue=fill(element.issue, **slots), usual=element.shown_by))
        gaps += [voice.say("missing.unused", title=each.title) for each in exhibits if not each.proves]
    if not voice.chinese and not procedure.closed_record and not any(each.include for each in form.witnesses):
        gaps.append(voice.say("missing.witnesses"))
    return [*gaps, *filter(None, [template.note])]


def outline_of(form: Form) -> o.Outline:
    """Raises `Refusal` for a form that cannot be used, and says why."""
    return _Outliner(form).outline()


class _Outliner:
    def __init__(self, form: Form) -> None:
        self.form, self.template = form, template_named(form.template)
        self.procedure = shipped(self.template.procedure)
        self.voice, self.ids = voice_for(self.procedure), side_ids(self.procedure.id)
        self.parties = {role: getattr(form, role) for role in ROLES}
        self.roles = {role: self.voice.say(f"called.{self.ids[role]}") for role in ROLES}
        named = not self.voice.chinese and self.procedure.id != "us-criminal-bench"
        self.called = {
            role: (self.parties[role].name if named or (role == "second" and not self.voice.chinese) else "")
            or self.roles[role]
            for role in ROLES
        }
        self.amounts = {self.template.claims[0].id: None} | {claim.id: claim.amount for claim in form.claims}
        self.elements = {each.id: each for each in elements_of(self.template, form)}
        self.open = [each for each in self.elements.values() if not each.admitted]
        self.exhibits = {exhibit_id(form, at): each for at, each in enumerate(form.exhibits) if each.include}
        self.pleaded = {role: self._assertions(role) for role in ROLES}
        self.told = sentences(form.facts)
        self.clashes = clashes(form)
        self.witnesses = {at: self._witness(at, each) for at, each in enumerate(form.witnesses) if each.include}

    def outline(self) -> o.Outline:
        self._check()
        form = self.form
        summary = excerpt(self.voice.join(self.told or self.pleaded["first"]), 300 if self.voice.chinese else 1500)
        public = [self._exhibit(name) for name, each in self.exhibits.items() if each.exchanged]
        if self.procedure.closed_record and form.facts:
            record = {"label": self.voice.say("record.label"), "title": self.voice.say("record.title")}
            public.append(
                o.OutlineExhibit(id="facts", text=form.facts, about=list(self.elements), exchanged=True, **record)
            )
        frame = o.Frame(
            **form.model_dump(include={"title", "court", "docket", "event_date"}),
            **{role: self._party(role) for role in ROLES},
            procedure=self.procedure.id,
            cause=self.template.cause,
            summary=self.voice.join([summary, *(each.text for each in form.questions)]),
            timeline=self._timeline(),
            claims=list(self._claims()),
            elements=[self._element(each) for each in self.elements.values()],
            main_issues=self._main_issues(),
            authorities=[o.Law(**each.model_dump(exclude={"until"}, mode="json")) for each in self._authorities()],
            exhibits=public,
            witnesses=list(self.witnesses.values()),
            missing=gaps_in(form),
        )
        return o.Outline(frame=frame, side=form.side, prepared={role: self._preparation(role) for role in ROLES})

    def _check(self) -> None:
        claims, say = {claim.id: claim for claim in self.template.claims}, self.voice.say
        known = {*self.elements, *(element.id for element in self.template.elements)}
        named = [*self.form.admitted, *(name for each in self.exhibits.values() for name in each.proves)]
        unknown = [name for name in self.amounts if name not in claims]
        unknown += [name for name in (*named, *filter(None, [self.form.main_issue])) if name not in known]
        if unknown:
            raise Refusal(
                "not_in_template", say("refusal.not_in_template", name=unknown[0], template=self.template.title)
            )
        if "question" in known and not any(each.text for each in self.form.questions):
            raise Refusal("no_question", say("refusal.no_question"))
        for name, amount in self.amounts.items():
            if claims[name].money == "required" and not amount:
                raise Refusal("no_amount", say("refusal.no_amount", title=claims[name].title))
        if any(not each.title for each in self.exhibits.values()) or any(not w.name for w in self.witnesses.values()):
            raise Refusal("unnamed", say("refusal.unnamed"))

    def _filled(self, text: str, element: str = "") -> str:
        claim = next((each for each in self.template.claims if element in each.elements), self.template.claims[0])
        amount = self.amounts.get(claim.id)
        return fill(text, **self.called, sum=self.voice.money(amount) if amount else "")

    def _assertions(self, role: Role) -> list[str]:
        """What a pleading maintains, in the third person."""
        said = [each for each in sentences(self.parties[role].pleading) if not re.search(_ASKS, each)]
        whole = [
            each
            for each in said
            if re.search(r"[。；.;][”\"]?$", each) and len(each) > (8 if self.voice.chinese else 24)
        ]
        return [each for each in whole or said if not is_admission(each)]

    def _spoken(self, sentence: str) -> str:
        sentence = re.sub("^(?:首先|其次|再次|最后|另外|此外|但是?|因此)[，、]?", "", sentence)
        return self.voice.sentence(clause(sentence.replace("被答辩人", "原告").replace("答辩人", "被告")))

    def _party(self, role: Role) -> o.OutlineParty:
        party = self.parties[role]
        return o.OutlineParty(**dict(party), position=self._position(role))

    def _position(self, role: Role) -> str:
        """The pleading in brief: what it says on each issue, and what it asks for."""
        said, text = self.pleaded[role], self.parties[role].pleading
        best = [max(said, key=lambda s: _bearing(element, role, s)) for element in self.elements.values() if said]
        best = [s for s in said if s in best and any(_bearing(e, role, s) for e in self.elements.values())] or said[:2]
        asked = [
            s for s in sentences(text) if re.search("判令|驳回|请求(?:法院|依法)|请求撤销", s) and "如所请" not in s
        ]
        asked = [re.sub("^(?=判令|驳回)", "请求", each) for each in dict.fromkeys(asked[:3]) if each not in best]
        return self.voice.join(
            self._spoken(excerpt(each, 200 if self.voice.chinese else 400)) for each in (*best[:4], *asked)
        )

    def _timeline(self) -> list[o.Stated]:
        found: dict[str, o.Stated] = {}
        for role, said in ((None, self.told), *self.pleaded.items()):
            for sentence in said:
                if (days := dates(sentence)) and days[0].start < len(sentence) / 2:
                    text = excerpt(self._spoken(sentence), 240)
                    text = self.voice.say("finding.pleaded", who=self.called[role], text=text) if role else text
                    found.setdefault(days[0].written, o.Stated(date=days[0].written, text=text, at=sentence))
        return sorted(list(found.values())[:MOST_HAPPENINGS], key=lambda each: each.date)

    def _claims(self) -> Iterator[o.OutlineClaim]:
        for claim in (each for each in self.template.claims if each.id in self.amounts):
            amount = self.amounts[claim.id] if claim.money != "none" else None
            order = self._filled(claim.order or "")
            order = order if amount else order.replace("{amount}", self.voice.say("no_amount"))
            elements = [name for name in self.elements if re.sub(r"^question-\d+$", "question", name) in claim.elements]
            yield o.OutlineClaim(
                **claim.model_dump(
                    mode="json", include={"id", "title", "by", "needs", "against", "requires", "secondary", "law"}
                ),
                elements=elements,
                order=order,
                refusal=self._filled(claim.refusal or ""),
                amount=None if claim.against else amount,
                reduces_by=amount if claim.against else None,
            )

    def _authorities(self) -> Iterator[Authority]:
        cited = {name for each in self.elements.values() for name in each.law}
        cited |= {name for claim in self.template.claims if claim.id in self.amounts for name in claim.law}
        return (each for each in self.template.authorities if each.id in cited)

    def _element(self, element: TemplateElement) -> o.OutlineElement:
        worded = {name: self._filled(getattr(element, name), element.id) for name in ("statement", "denial", "issue")}
        return o.OutlineElement(
            **element.model_dump(
                mode="json", include={"id", "burden", "standard", "admitted", "law", "affirmed", "denied"}
            ),
            **worded,
            cues=[
                cue.replace("…", " ")
                for cue in (
                    *element.cues,
                    *(() if element.id.startswith("question") else (*element.helps, *element.hurts)),
                )
            ],
        )

    def _main_issues(self) -> list[str]:
        """Where the public papers give most to the side that is resisting."""
        if self.form.main_issue in self.elements:
            return [self.form.main_issue]
        resisting: Role = "first" if self.procedure.id == "prc-administrative" else "second"
        text = "\n".join(
            [*self.pleaded[resisting], *(self.told if not self.pleaded[resisting] or resisting == "first" else ())]
        )
        contest = {}
        for element in self.open:
            shown = sum(x.exchanged and x.side == resisting and element.id in x.proves for x in self.exhibits.values())
            answered = hits(element.cues, " ".join(self.pleaded["second"])) if resisting == "first" else 0
            contest[element.id] = hits(_signs(element, resisting), text) + 2 * shown + answered + 0.1
        ranked = sorted(contest, key=lambda name: -contest[name])
        decisive = {
            n
            for c in self._claims()
            if not c.secondary and not c.reduces_by and set(c.against) <= {"main"}
            for n in c.elements
        }
        ranked = [name for name in ranked if name in decisive] or ranked
        if ranked and contest[ranked[0]] < 1:
            return [name for name in ranked if self.elements[name].usual][:1] or ranked[:1]
        return [name for name in ranked if contest[name] * 2 > contest[ranked[0]]]

    def _exhibit(self, name: str) -> o.OutlineExhibit:
        exhibit = self.exhibits[name]
        remark = self._remark(exhibit) if exhibit.exchanged else ""
        words = f"{exhibit.title}\n{exhibit.text}"
        usual = (
            each
            for each in self.template.challenges
            if (not each.kinds or exhibit.kind in each.kinds)
            and hits(each.cues, f"{exhibit.title}\n{exhibit.text[:80]}\n{remark}")
            and not hits(each.unless, words)
        )
        flaw = next((o.Flaw(**each.model_dump(include=set(o.Flaw.model_fields))) for each in usual), None)
        if flaw and remark:
            flaw.speech = self.voice.join([remark, flaw.speech])
        comment = self.voice.say("comment", remark=remark or self.voice.say("no_remark")) if self.voice.chinese else ""
        given = exhibit.model_dump(exclude={"include", "proves"})
        return o.OutlineExhibit(**given, id=name, about=exhibit.proves, flaw=flaw, comment=comment)

    def _remark(self, exhibit: FormExhibit) -> str:
        """What the other side's pleading says against an exhibit."""
        name = exhibit.title[-4:]
        said = (each for each in self.pleaded[o.other(exhibit.side)] if name in each and re.search(_FAULTS, each))
        return next(map(self._spoken, said), "")

    def _witness(self, at: int, witness: FormWitness) -> o.OutlineWitness:
        lines, say = sentences(witness.statement), self.voice.say
        grouped: dict[str, list[str]] = {}
        for line in lines:
            scores = {
                e.id: _bearing(e, witness.side, line) + hits(_signs(e, o.other(witness.side)), line) for e in self.open
            }
            best = max(scores, key=scores.__getitem__, default="")
            grouped.setdefault(best if scores.get(best) else "", []).append(line)
        says = []
        for element, said in sorted(grouped.items(), key=lambda each: bool(each[0])):
            found = self.elements.get(element)
            topic = self._filled(found.topic or found.issue, element) if found else say("witness.background")
            answer = self.voice.join(said[:6])
            says.append(
                o.Said(
                    id=f"witness-{at + 1}-{element or 'background'}",
                    topic=topic,
                    ask=say("witness.about", topic=topic),
                    answer=answer,
                    about=[element] * bool(found),
                    cues=said[:6],
                )
            )
        for clash in (each for each in self.clashes if each.witness == at):
            slots = {"fact": clause(clash.other), "line": clash.one}
            says.append(
                o.Said(
                    id=f"witness-{at + 1}-confronted",
                    helps=clash.helps,
                    about=self._where(clash),
                    cues=[clash.other],
                    **{key: say(f"confront.{key}", **slots) for key in ("topic", "ask", "answer")},
                )
            )
        return o.OutlineWitness(
            name=witness.name, role=witness.role, side=witness.side, statement=lines, says=says, source=witness.source
        )

    def _where(self, clash: Clash) -> list[str]:
        words = clash.one if clash.witness is None else f"{clash.one} {clash.other}"
        scores = {
            e.id: hits((*e.cues, *e.helps, *e.hurts), words)
            + _bearing(e, clash.helps, clash.other) * (clash.witness is not None)
            for e in self.open
        }
        return sorted(scores, key=lambda name: -scores[name])[:1]

    def _preparation(self, role: Role) -> o.Preparation:
        say, points = self.voice.say, [point for element in self.open for point in self._points(role, element)]
        stances = {e.id: self._filled(e.statement if e.burden == role else e.denial, e.id) for e in self.open}
        main = [stances[name] for name in self._main_issues()[:2] if name in stances]
        burdens = [stances[e.id] for e in self.open if e.burden == role]
        brief = [
            say("brief.main", list=self.voice.listed(main, clauses=len(main) > 1)) if main else "",
            say("brief.burden", list=self.voice.listed(burdens, clauses=len(burdens) > 1)) if burdens else "",
            *(
                say(
                    "brief.use" if each.helps == role else "brief.beware",
                    one=clause(each.one),
                    other=clause(each.other),
                )
                for each in self.clashes
            ),
            self.form.notes if role == self.form.side else say("brief.public_only"),
        ]
        position = self._position(role) if not self.procedure.closed_record else ""
        told = [
            s for s in self.told if any(hits(_signs(e, role), s) > hits(_signs(e, o.other(role)), s) for e in self.open)
        ]
        held = self.voice.listed(list(stances.values())[:4], clauses=len(stances) > 2)
        opening = [
            position or self.voice.join(told[:2]),
            say(f"opening.{'appeal' if self.procedure.closed_record else 'trial'}", list=held),
        ]
        return o.Preparation(
            brief="\n".join(filter(None, brief)),
            opening=self.voice.join(opening[self.procedure.closed_record :]),
            closing=say(f"closing.{self.procedure.id}.{role}", name=self.called[role]),
            exhibits=[
                self._exhibit(name) for name, each in self.exhibits.items() if each.side == role and not each.exchanged
            ],
            points=points,
        )

    def _points(self, role: Role, element: TemplateElement) -> Iterator[o.Point]:
        stance = self._filled(element.statement if element.burden == role else element.denial, element.id)
        signs = [cue.replace("…", " ") for cue in _signs(element, role)]
        for clash in (each for each in self.clashes if each.helps == role and self._where(each) == [element.id]):
            yield self._from_clash(clash, element)
        for name, exhibit in self.exhibits.items():
            if exhibit.side == role and element.id in exhibit.proves:
                yield self._from_exhibit(name, exhibit, element, stance)
        for witness in (each for each in self.witnesses.values() if each.side == role):
            for said in (each for each in witness.says if each.about == [element.id] and not each.helps):
                slots = {
                    "name": witness.name,
                    "words": clause(excerpt(said.answer, 240)),
                    "stance": stance,
                    "topic": said.topic,
                }
                yield self._point(
                    "testimony", element, slots, evidence=[said.id], strength=3, at=said.cues[0], cues=said.cues
                )
        pleaded = self._telling(self.pleaded[role], role, element)
        told = [s for s in self.told if hits(_signs(element, role), s) > hits(_signs(element, o.other(role)), s)]
        for kind, telling in (
            ("pleaded", pleaded),
            ("told", [] if pleaded else self._telling(told, role, element, shared=True)),
        ):
            for sentence in telling:
                words = excerpt(self._spoken(sentence), 200 if self.voice.chinese else 400)
                slots = {
                    "words": clause(words),
                    "who": self.called[role],
                    "stance": stance,
                    "short": _short(words, signs),
                }
                yield self._point(kind, element, slots, at=sentence, cues=[each for each in signs if each in sentence])
        for stock in element.pro if element.burden == role else element.con:
            speech = self._filled(stock.speech, element.id)
            yield o.Point(
                element=element.id,
                title=stock.title,
                speech=speech,
                finding=sentences(speech)[0],
                cues=list(stock.cues),
                law=list(element.law[:1]),
                strength=1,
            )

    def _telling(self, said: list[str], role: Role, element: TemplateElement, *, shared: bool = False) -> list[str]:
        """The two sentences that say most on an element, of those that do not say more on another."""
        scores = {s: _bearing(element, role, s) for s in said}
        own = [
            s for s in said if scores[s] > 1 and (shared or all(_bearing(e, role, s) <= scores[s] for e in self.open))
        ]
        return sorted(dict.fromkeys(own), key=lambda s: -scores[s])[:2]

    def _point(self, kind: str, element: TemplateElement, slots: dict[str, str], **given: object) -> o.Point:
        worded = {key: self.voice.say(f"point.{kind}.{key}", **slots) for key in ("title", "speech", "finding")}
        return o.Point.model_validate({"element": element.id, "law": list(element.law[:1])} | worded | given)

    def _from_exhibit(self, name: str, exhibit: FormExhibit, element: TemplateElement, stance: str) -> o.Point:
        said = [each for each in sentences(exhibit.text) if len(each) > len(exhibit.title) + 6]
        best = max(said, key=lambda s: _bearing(element, exhibit.side, s) + bool(sums(s)), default="")
        purpose = (
            exhibit.purpose
            if exhibit.purpose and about(self.open, exhibit.side, exhibit.purpose)[:1] == [element.id]
            else stance
        )
        words = clause(excerpt(best, 120 if self.voice.chinese else 260)).replace("“", "‘").replace("”", "’")
        slots = {
            "label": exhibit.label or exhibit.title,
            "title": exhibit.title,
            "words": words,
            "purpose": clause(purpose),
            "short": _short(purpose, ()),
        }
        slots["name"] = self.voice.say("exhibit_name", **slots) if exhibit.label else exhibit.title
        return self._point(
            "exhibit" if best else "listed",
            element,
            slots,
            evidence=[name],
            strength=3,
            at=best,
            cues=[exhibit.title, stance],
        )

    def _from_clash(self, clash: Clash, element: TemplateElement) -> o.Point:
        slots = {
            "one": clause(excerpt(clash.one, 200)),
            "other": clause(excerpt(clash.other, 200)),
            "who": self.called[o.other(clash.helps)],
        }
        cues = self.voice.say("point.clash_cues").split("|")
        if clash.witness is not None:
            witness = self.witnesses[clash.witness]
            heard = [said.id for said in witness.says if clash.one in said.cues]
            return self._point(
                "witness_clash",
                element,
                slots | {"name": witness.name},
                evidence=heard,
                strength=3,
                at=clash.other,
                cues=cues,
            )
        slots |= dict(zip(("said", "shown"), clash.figures or ("", ""), strict=True))
        figures = [text for each in sums(f"{slots['said']} {slots['shown']}") for text in self._spellings(each.value)]
        if clash.exhibit is not None:
            slots["title"] = self.form.exhibits[clash.exhibit].title
        if not clash.own_words and clash.exhibit is not None:
            return self._point(
                "exhibit_clash",
                element,
                slots,
                evidence=[exhibit_id(self.form, clash.exhibit)],
                strength=3,
                at=clash.one,
                cues=[*cues, *figures],
            )
        return self._point("own_clash", element, slots, strength=3, at=clash.one, cues=[*cues, *figures])

    def _spellings(self, value: float) -> list[str]:
        return [
            self.voice.money(value),
            *([f"{value / 10_000:g}万元"] if self.voice.chinese and value >= 10_000 else []),
        ]


def exhibit_id(form: Form, at: int) -> str:
    """Numbered among those that the same seats see, so that an id does not count the private ones."""
    exhibit = form.exhibits[at]
    alike = [
        each
        for each in form.exhibits[: at + 1]
        if each.include and (each.exchanged, each.side) == (exhibit.exchanged, exhibit.side)
    ]
    return f"{exhibit.side}-{'exhibit' if exhibit.exchanged else 'paper'}-{len(alike)}"


def _short(sentence: str, signs: Sequence[str]) -> str:
    """The clause that carries the point, for a title."""
    if len(sentence) <= (26 if not sentence.isascii() else 80):
        return clause(sentence)
    clauses = [each for each in re.split(r"，|；|; ", clause(sentence)) if len(each) > 5] or [sentence]
    return clause(
        excerpt(max(clauses, key=lambda each: hits(signs, each)), 40 if re.search("[\u3400-\u9fff]", sentence) else 90)
    )
