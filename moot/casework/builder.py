"""Makes a valid, evenly matched case from an outline, whether the form or a model gave it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any, Literal

from court_engine.cases.model import Attachment, Case, Passage
from court_engine.legality import Refusal
from court_engine.phrasing import Voice, clause, excerpt, phrasebook
from court_engine.procedures.loading import shipped
from court_engine.procedures.model import Procedure, Role
from court_engine.reading.lexicon import sentences
from moot.casework import weights
from moot.casework.outline import Outline, OutlineClaim, OutlineExhibit, OutlineWitness, Point, Stated, other
from moot.casework.packet import Brought, Packet
from moot.casework.reading.figures import hits
from moot.casework.reading.paragraphs import flowed

Entry = dict[str, Any]
ROLES: tuple[Role, Role] = ("first", "second")
LONGEST_EXHIBIT, MOST_LINES = 6000, 60
_SIDES = {
    "prc-criminal": ("prosecution", "defence"),
    "us-criminal-bench": ("government", "defendant"),
    "us-appeal": ("appellant", "appellee"),
}


def side_ids(procedure: str) -> dict[Role, str]:
    return dict(zip(ROLES, _SIDES.get(procedure, ("plaintiff", "defendant")), strict=True))


def voice_for(procedure: Procedure) -> Voice:
    return Voice(procedure, package="moot.casework")


def attachment(paper: Brought, mine: str, sides: Iterable[str]) -> Attachment:
    seen_by = tuple(side for side in sides if paper.visibility in ("public", "mine" if side == mine else "theirs"))
    pages = tuple("\n".join(page) for page in paper.text.pages)
    return Attachment(id=paper.text.id, name=paper.text.name, seen_by=seen_by, pages=pages)


def build(outline: Outline, packet: Packet, name: str, by: Literal["form", "model"], today: date) -> Case:
    """Raises `Refusal` for an outline that leaves nothing to argue."""
    return _Builder(outline.model_copy(deep=True), packet, by).case(name, today)


def _given(**fields: object) -> Entry:
    return {name: value for name, value in fields.items() if value not in (None, "", [])}


def _among(names: Iterable[str], known: Iterable[str]) -> list[str]:
    held = set(known)
    return [name for name in dict.fromkeys(names) if name in held]


def _worded(texts: Iterable[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]


class _Builder:
    def __init__(self, outline: Outline, packet: Packet, by: Literal["form", "model"]) -> None:
        self.outline, self.frame, self.packet, self.by = outline, outline.frame, packet, by
        self.procedure = shipped(self.frame.procedure)
        self.voice, self.ids, self.public = (
            voice_for(self.procedure),
            side_ids(self.procedure.id),
            packet.only("public"),
        )
        self.missing = list(self.frame.missing)
        self.law = {each.id: each for each in self.frame.authorities}
        self.claims = self._claims()
        used = {name for claim in self.claims for name in claim.elements}
        self.elements = {each.id: each for each in self.frame.elements if each.id in used}
        self.witnesses = [] if self.procedure.closed_record else [*filter(self._has_statement, self.frame.witnesses)]
        self.exhibits = self._exhibits()

    def case(self, name: str, today: date) -> Case:
        frame, say, mine = self.frame, self.voice.say, self.ids[self.outline.side]
        names = {role: self._name(role) for role in ROLES}
        cause = frame.cause or self.claims[0].title
        kind = "criminal" if "criminal" in self.procedure.id else "civil"
        title = frame.title or say(f"title.{kind}", cause=cause, **names)
        bench = ["one", "two", "three"][: 3 if self.procedure.closed_record else 1]
        arguments = [argument for role in ROLES for argument in self._arguments(role)]
        agreed, timeline = self._found(frame.agreed, self.public), self._found(frame.timeline, self.public)
        data = _given(
            format="moot-case/1",
            id=name,
            title=title,
            procedure=self.procedure.id,
            court=frame.court or say("court"),
            docket=frame.docket or say("docket"),
            cause=cause,
            event_date=frame.event_date or today,
            hearing_date=max(today, frame.event_date or today),
            summary=frame.summary or title,
            agreed=[self.voice.sentence(each.text) for each, _ in agreed],
            timeline=[{"date": each.date, "text": each.text, "source": at} for each, at in timeline if each.date],
            bench=[{"id": f"judge-{at}", "name": say(f"judge.{each}")} for at, each in enumerate(bench, 1)],
            claims=[self._claim(claim) for claim in self.claims],
            elements=[self._element(name) for name in self.elements],
            authorities=[
                _given(**dict(each) | {"summary": each.summary or each.citation}) for each in self.law.values()
            ],
            sides={self.ids[role]: self._side(role) for role in ROLES},
            exhibits=[self._exhibit(exhibit) for exhibit in self.exhibits.values()],
            witnesses=[self._witness(at, witness) for at, witness in enumerate(self.witnesses, 1)],
            arguments=arguments,
            questions=list(self._questions(arguments)),
            documents=[attachment(paper, mine, self.ids.values()) for paper in self.packet.papers],
        )
        papers = [paper.text.id for paper in self.packet.papers]
        origin = {"by": self.by, "side": mine, "papers": papers, "missing": _worded(self.missing)}
        return Case.model_validate(data | {"origin": origin})

    def _name(self, role: Role) -> str:
        return self.frame.party(role).name or self.voice.say(f"unnamed.{self.ids[role]}")

    def _papers_of(self, role: Role) -> Packet:
        return self.packet.only("public", "mine" if role == self.outline.side else "theirs")

    def _found(self, facts: list[Stated], packet: Packet) -> list[tuple[Stated, Passage | None]]:
        """A fact that a model gives is kept only if it points to a passage."""
        located = [(each, packet.locate(each.at or each.text)) for each in facts if each.text]
        if self.by == "form":
            return located
        self.missing += [self.voice.say("missing.no_passage", text=each.text) for each, at in located if not at]
        return [(each, at) for each, at in located if at]

    def _claims(self) -> list[OutlineClaim]:
        elements = {each.id: each for each in self.frame.elements}
        claims = {c.id: c for c in self.frame.claims if _among(c.elements, elements)}
        claims = {c.id: c for c in claims.values() if not c.against or _among(c.against, claims.keys() - {c.id})}
        for claim in claims.values():
            others = claims.keys() - {claim.id}
            claim.elements, claim.law = _among(claim.elements, elements), _among(claim.law, self.law)
            claim.against, claim.requires = _among(claim.against, others), _among(claim.requires, others)
        for claim in [*filter(weights.is_principal, claims.values())]:
            defences = [each for each in claims.values() if claim.id in each.against]
            fought = [each for each in (claim, *defences) if not all(elements[n].admitted for n in each.elements)]
            if any(each.reduces_by is None for each in fought):
                continue
            # Only the amount is in dispute, so whoever wins the disputed part wins the hearing.
            claim.secondary = True
            if fought and claim.amount:
                claims[fought[0].id] = self._disputed_part(claim, fought[0])
        if not any(map(weights.is_principal, claims.values())):
            raise Refusal("nothing_in_dispute", self.voice.say("refusal.nothing_in_dispute"))
        return list(claims.values())

    def _disputed_part(self, claim: OutlineClaim, defence: OutlineClaim) -> OutlineClaim:
        assert claim.amount and defence.reduces_by is not None
        part = min(claim.amount, defence.reduces_by)
        claim.amount -= part
        slots = {"sum": self.voice.money(part), "title": claim.title, **{str(role): self._name(role) for role in ROLES}}
        self.missing.append(self.voice.say("missing.only_amount", **slots))
        return OutlineClaim(
            id=defence.id,
            title=self.voice.say("disputed.title", **slots),
            by="first",
            elements=defence.elements,
            needs="any" if defence.needs == "all" else "all",
            amount=part,
            order=self.voice.say("disputed.order", **slots),
            law=defence.law,
        )

    def _claim(self, claim: OutlineClaim) -> Entry:
        return _given(**dict(claim) | {"by": self.ids[claim.by]})

    def _element(self, name: str) -> Entry:
        element = self.elements[name]
        return _given(
            **dict(element)
            | {field: clause(getattr(element, field)) for field in ("statement", "denial", "issue")}
            | {field: _worded(getattr(element, field)) for field in ("cues", "affirmed", "denied")}
            | {"burden": self.ids[element.burden], "law": _among(element.law, self.law)}
            | {"standard": element.standard if element.standard in self.procedure.standards else None}
        )

    def _side(self, role: Role) -> Entry:
        party, prepared, papers = self.frame.party(role), self.outline.prepared[role], self._papers_of(role)
        say, facts = self.voice.say, []
        for fact, passage in self._found(prepared.facts, papers) if role == self.outline.side else ():
            name, page, line = papers.cited(passage) or ("", 0, 0)
            facts.append(say("brief.fact", text=clause(fact.text), name=name, page=page, line=line))
        supposed = [say("brief.supposed", text=text) for text in _worded(prepared.supposes)]
        stances = [e.statement if e.burden == role else e.denial for e in self.elements.values() if not e.admitted]
        assumed = say("assumed_pleading", name=self._name(role), list=self.voice.listed(stances, clauses=True))
        short = re.sub(r",? (?:Inc|LLC|L\.L\.C|Ltd|Corp|Co|LLP|L\.?P)\.?$|(?:股份|有限|责任)*公司$", "", party.name)
        return _given(
            name=self._name(role),
            counsel=say(f"counsel.{role}"),
            details=party.details,
            aliases=[short] if len(short) > 1 and short != party.name else [],
            pleading=party.pleading or party.position or assumed,
            position=party.position,
            brief="\n".join([prepared.brief, *facts, *supposed]).strip() or assumed,
            opening=prepared.opening,
            closing=prepared.closing,
        )

    def _exhibits(self) -> dict[str, OutlineExhibit]:
        taken = {said.id for witness in self.witnesses for said in witness.says}
        exhibits = {each.id: each for each in self.frame.exhibits if each.id not in taken}
        self._stipulate(exhibits)
        for role in ROLES:
            for each in self.outline.prepared[role].exhibits:
                # On appeal every exhibit is the record, which all can see.
                if self.procedure.closed_record:
                    self.missing.append(self.voice.say("missing.outside_record", title=each.title))
                elif each.id not in exhibits and each.id not in taken:
                    exhibits[each.id] = each.model_copy(update={"side": role, "exchanged": False, "stipulated": False})
        labels: set[str] = set()
        for each in exhibits.values():
            free = (self.voice.say(f"label.{self.ids[each.side]}", number=n) for n in range(1, len(exhibits) + 2))
            each.label = (
                each.label if each.label and each.label not in labels else next(x for x in free if x not in labels)
            )
            labels.add(each.label)
        return exhibits

    def _stipulate(self, exhibits: dict[str, OutlineExhibit]) -> None:
        """A U.S. judge ends a trial for want of evidence, so where the papers hold none the summary stands in."""
        if self.voice.chinese or self.procedure.closed_record:
            return
        shown = {n for x in exhibits.values() if x.side == "first" and not x.flaw for n in x.about}
        shown |= {n for each in self.witnesses if each.side == "first" for said in each.says for n in said.about}
        bare = [e for e in self.elements.values() if e.burden == "first" and not e.admitted and e.id not in shown]
        if bare:
            say, listed = self.voice.say, self.voice.listed([each.issue for each in bare], clauses=len(bare) > 2)
            self.missing.append(say("missing.stands_in", list=listed))
            exhibits["statement-of-the-case"] = OutlineExhibit(
                id="statement-of-the-case",
                label=say("stand_in.label"),
                title=say("stand_in.title"),
                text=self.frame.summary or self.frame.first.pleading,
                about=[each.id for each in bare],
                exchanged=True,
                stipulated=True,
            )

    def _exhibit(self, exhibit: OutlineExhibit) -> Entry:
        papers = self.public if exhibit in self.frame.exhibits and not exhibit.source else self._papers_of(exhibit.side)
        about = _among(exhibit.about, self.elements)
        text = exhibit.text or flowed(papers.between(exhibit.at, exhibit.to))
        if not text:
            self.missing.append(self.voice.say("missing.exhibit_text", label=exhibit.label, title=exhibit.title))
        elif len(text) > LONGEST_EXHIBIT:
            text = f"{excerpt(text, LONGEST_EXHIBIT)}\n{self.voice.say('cut_short')}"
        stances = [e.statement if e.burden == exhibit.side else e.denial for e in map(self.elements.__getitem__, about)]
        purpose = exhibit.purpose or self.voice.listed(stances[:2]) or self.voice.say("background")
        flaw = exhibit.flaw if self._is_flawed(exhibit) else None
        return _given(
            **exhibit.model_dump(include={"id", "label", "title", "kind", "exchanged", "stipulated", "comment"}),
            side=self.ids[exhibit.side],
            text=text or self.voice.say("no_text", title=exhibit.title),
            purpose=re.sub(r"^(?:用[以于])?证明|^(?:offered )?to (?:prove|show) (?:that )?", "", clause(purpose))
            or purpose,
            about=about,
            aliases=self._aliases(exhibit),
            defects=[_given(**dict(flaw) | {"reason": flaw.reason or clause(flaw.speech)})] if flaw else [],
            source=exhibit.source or papers.locate(exhibit.at or exhibit.text),
        )

    def _aliases(self, exhibit: OutlineExhibit) -> list[str]:
        """What people call such a thing, if no other exhibit that its side knows of could be meant."""
        known = [x for x in self.exhibits.values() if x.exchanged or (x.side == exhibit.side and not exhibit.exchanged)]
        groups = [group.split("|") for group in phrasebook("moot.casework", self.procedure.language)["aliases"]]
        own = [names for names in groups if [x.id for x in known if hits(names, x.title)] == [exhibit.id]]
        # In Chinese speech 证明 begins the purpose, so an exhibit is known by what comes before it.
        return [name for names in own for name in names] + re.findall("^(.{2,})证明", exhibit.title)

    def _is_flawed(self, exhibit: OutlineExhibit) -> bool:
        opposable = not (exhibit.stipulated or self.procedure.closed_record)
        return opposable and exhibit.flaw is not None and exhibit.flaw.ground in self.procedure.exhibit_grounds

    def _has_statement(self, witness: OutlineWitness) -> bool:
        written = witness.statement or sentences(flowed(self.public.between(witness.at, witness.to)))
        witness.statement = _worded(written or (said.answer for said in witness.says))[:MOST_LINES]
        return bool(witness.statement)

    def _witness(self, number: int, witness: OutlineWitness) -> Entry:
        say, side = self.voice.say, self.ids[witness.side]
        party = witness.name == self.frame.party(witness.side).name
        role = witness.role or say("witness.role")
        introduction = {
            "id": f"witness-{number}-name",
            "helps": side,
            "topic": say("witness.topic"),
            "ask": say("witness.ask"),
            "answer": say("witness.answer", name=witness.name, role=clause(role)),
            "cues": say("witness.cues").split("|"),
        }
        testimony = [
            _given(
                **said.model_dump(include={"id", "ask", "answer", "lead"}),
                topic=said.topic or clause(said.ask),
                helps=self.ids[said.helps or witness.side],
                about=_among(said.about, self.elements),
                cues=_worded(said.cues),
                lines=[at for at, line in enumerate(witness.statement, 1) if line in said.answer],
            )
            for said in witness.says
        ]
        return _given(
            id=f"witness-{number}",
            name=witness.name,
            side=side,
            role=role,
            party=party,
            accused=party and witness.side == "second" and "criminal" in self.procedure.id,
            statement=witness.statement,
            testimony=[introduction, *testimony],
            source=witness.source or self.public.locate(witness.at or witness.statement[0]),
        )

    def _arguments(self, role: Role) -> Iterator[Entry]:
        shown = {name for each in self.frame.exhibits if each.side == "second" for name in each.about}
        leans = weights.leanings(self.claims, list(self.elements.values()), self.frame.main_issues, shown)
        standards, count = self.procedure.standards, 0
        for element in (each for each in self.elements.values() if not each.admitted):
            standard, lean = standards.get(element.standard) or standards[self.procedure.standard], leans[element.id]
            points = self._points(role, element.id)[: weights.room(role, lean)]
            # A point on an exhibit that may be put out is a prize for whoever handles the objection better.
            firm = [point for point in points if "exclude" not in self._flaws(point)]
            if len(firm) < (2 if lean.close or lean.toward == role else 1):
                firm.append(fallback := self._on_the_burden(role, element.id, standard.title))
                points.append(fallback)
            strengths = [max(1, min(3, point.strength)) for point in firm]
            given = iter(weights.weigh(element, role, lean, standard.lead, strengths))
            for point in points:
                weight = next(given) * (2 if "weaken" in self._flaws(point) else 1) if point in firm else 2
                count += 1
                yield self._argument(f"{self.ids[role]}-{count}", role, point, min(10, weight))

    def _flaws(self, point: Point) -> set[str]:
        exhibits = [self.exhibits[name] for name in point.evidence if name in self.exhibits]
        return {each.flaw.effect for each in exhibits if each.flaw and self._is_flawed(each) and not each.flaw.excuse}

    def _points(self, role: Role, element: str) -> list[Point]:
        """The strongest first. Those that add no source would count for nothing, so they join the one that has it."""
        known = {name for name, each in self.exhibits.items() if each.exchanged or each.side == role}
        known |= {said.id for witness in self.witnesses for said in witness.says}
        kept: list[Point] = []
        for point in sorted(self.outline.prepared[role].points, key=lambda each: -each.strength):
            if point.element != element or not known.issuperset(point.evidence):
                continue
            held = (self.exhibits.get(name) for name in point.evidence)
            if all(each and (each.stipulated or self.procedure.closed_record) for each in held):
                used = {name for each in kept for name in each.evidence}
                point.evidence = [name for name in point.evidence if name not in used]
            if same := next((each for each in kept if set(each.evidence) & set(point.evidence)), None):
                same.speech = self.voice.join([same.speech, point.speech])
                same.evidence, same.supposed = (
                    _worded([*same.evidence, *point.evidence]),
                    same.supposed or point.supposed,
                )
                same.cues += [point.title, *point.cues]
            else:
                kept.append(point)
        return kept

    def _on_the_burden(self, role: Role, name: str, standard: str) -> Point:
        element = self.elements[name]
        key = f"burden.{'appeal.' * self.procedure.closed_record}{'holder' if element.burden == role else 'other'}"
        slots = {"statement": clause(element.statement), "standard": standard, "other": self.called(other(role))}
        title, speech, finding, cues = (
            self.voice.say(f"{key}.{x}", **slots) for x in ("title", "speech", "finding", "cues")
        )
        return Point(element=name, title=title, speech=speech, finding=finding, cues=cues.split("|"), strength=1)

    def called(self, role: Role) -> str:
        by_role = self.voice.chinese or self.ids[role] == "government"
        return self.procedure.roles[role] if by_role else self._name(role)

    def _argument(self, name: str, role: Role, point: Point, weight: int) -> Entry:
        source = self._papers_of(role).locate(point.at)
        title, speech, finding = clause(point.title), point.speech, point.finding or point.title
        if point.supposed or (point.at and not source and not point.evidence and self.by == "model"):
            title, speech, finding = (
                self.voice.say(f"supposed.{key}", text=text)
                for key, text in (("title", title), ("speech", speech), ("finding", finding))
            )
        return _given(
            id=name,
            side=self.ids[role],
            element=point.element,
            title=title or point.title,
            weight=weight,
            evidence=point.evidence,
            law=_among(point.law, self.law),
            speech=self.voice.sentence(speech),
            finding=self.voice.sentence(finding),
            cues=_worded(point.cues),
            source=source,
        )

    def _questions(self, arguments: list[Entry]) -> Iterator[Entry]:
        """The prepared answer is that side's next best point on the issue that needs no private exhibit."""
        asked: Counter[tuple[Role, str]] = Counter()
        for at, question in enumerate(self.frame.questions, 1):
            own = [a for a in arguments if (a["side"], a["element"]) == (self.ids[question.to], question.element)]
            own = [
                a for a in own if all(self.exhibits[n].exchanged for n in a.get("evidence", ()) if n in self.exhibits)
            ]
            if own:
                answer = own[asked[question.to, question.element] % len(own)]
                asked[question.to, question.element] += 1
                yield {
                    "id": f"bench-{at}",
                    "to": answer["side"],
                    "element": question.element,
                    "judge": f"judge-{at % 3 + 1 if self.procedure.closed_record else 1}",
                    "text": question.text,
                    "answer": answer["speech"],
                    "argument": answer["id"],
                }
