"""Makes a valid, evenly matched case from an outline, whether the form or a model gave it."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal, get_args

from court_engine.case.model import Attachment, Case, Location
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import clause, excerpt, phrasebook
from moot.casework.arguments import Arguments
from moot.casework.fees import acceptance_fee
from moot.casework.outline import Outline, OutlineClaim, OutlineExhibit, OutlineWitness, Stated
from moot.casework.packet import Brought, Packet
from moot.casework.reading.figures import hits
from moot.casework.reading.paragraphs import flowed
from moot.casework.remarks import gap, said_in
from moot.casework.roles import Role, party_role
from moot.casework.settled import ROLES, Entry, Settled, among, given, worded

LONGEST_EXHIBIT = 6000


def attachment(paper: Brought, mine: str, sides: Iterable[str]) -> Attachment:
    seen_by = tuple(side for side in sides if paper.visibility in ("public", "mine" if side == mine else "theirs"))
    pages = tuple("\n".join(page) for page in paper.text.pages)
    personal = paper.visibility != "public"
    return Attachment(id=paper.text.id, name=paper.text.name, seen_by=seen_by, pages=pages, personal=personal)


def build(outline: Outline, packet: Packet, name: str, by: Literal["form", "model"], today: date) -> Case:
    """Raises `Refusal` for an outline that leaves nothing to argue."""
    return _Builder(outline.model_copy(deep=True), packet, by).case(name, today)


class _Builder(Settled):
    def case(self, name: str, today: date) -> Case:
        frame, say, mine = self.frame, self.voice.say, self.ids[self.outline.side]
        names = {role: self.name_of(role) for role in ROLES}
        cause = frame.cause or self.claims[0].title
        kind = "criminal" if "criminal" in self.procedure.id else "civil"
        title = frame.title or say(f"title.{kind}", cause=cause, **names)
        bench = ["one", "two", "three"][: 3 if self.procedure.closed_record else 1]
        claimed = sum(each.amount or 0 for each in self.claims if each.by == "first")
        argued = Arguments(self)
        arguments = [argument for role in ROLES for argument in argued.of(role)]
        agreed, timeline = self._found(frame.agreed, self.public), self._found(frame.timeline, self.public)
        data = given(
            format="moot-case/2",
            id=name,
            title=title,
            procedure=self.procedure.id,
            court=frame.court or say("court"),
            docket=frame.docket or say("docket"),
            cause=cause,
            costs=acceptance_fee(self.procedure.id, cause, claimed),
            event_date=frame.event_date or today,
            hearing_date=max(today, frame.event_date or today),
            summary=frame.summary or title,
            agreed=[self.voice.sentence(each.text) for each, _ in agreed],
            timeline=[{"date": each.date, "text": each.text, "source": at} for each, at in timeline if each.date],
            bench=[{"id": f"judge-{at}", "name": say(f"judge.{each}")} for at, each in enumerate(bench, 1)],
            claims=[self._claim(claim) for claim in self.claims],
            elements=[self._element(name) for name in self.elements],
            authorities=[
                given(**dict(each) | {"summary": each.summary or each.citation}) for each in self.law.values()
            ],
            parties=[self._side(role) for role in ROLES],
            exhibits=[self._exhibit(exhibit) for exhibit in self.exhibits.values()],
            witnesses=[self._witness(at, witness) for at, witness in enumerate(self.witnesses, 1)],
            arguments=arguments,
            questions=list(argued.questions(arguments)),
            documents=[attachment(paper, mine, self.ids.values()) for paper in self.packet.papers],
        )
        papers = [paper.text.id for paper in self.packet.papers]
        missing_in = {each: said_in(self.gaps, each) for each in get_args(Language)}
        missing = missing_in.pop(self.procedure.language)
        origin = {"by": self.by, "side": mine, "papers": papers, "missing": missing, "missing_in": given(**missing_in)}
        origin["notes"] = self._notes()
        return Case.model_validate(data | {"origin": origin})

    def _notes(self) -> str:
        notes, papers, facts = self.outline.notes, self.packet.only("mine"), []
        for fact in notes.facts:
            if cited := papers.cited(papers.locate(fact.at or fact.text)):
                name, page, line = cited
                facts.append(self.voice.say("brief.fact", text=clause(fact.text), name=name, page=page, line=line))
        return "\n".join([notes.advice, *facts]).strip()

    def _found(self, facts: list[Stated], packet: Packet) -> list[tuple[Stated, Location | None]]:
        """A fact that a model gives is kept only if it points to a passage."""
        located = [(each, packet.locate(each.at or each.text)) for each in facts if each.text]
        if self.by == "form":
            return located
        self.gaps += [gap(self.procedure, "no_passage", text=each.text) for each, at in located if not at]
        return [(each, at) for each, at in located if at]

    def _claim(self, claim: OutlineClaim) -> Entry:
        order = re.sub(r"[$¥]?\{amount\}元?", "{amount}", claim.order)
        if self.procedure.id == "prc-civil" and "{amount}" in order and not re.search("日内|日前|立即", order):
            # The judgment doubles the interest after "the period fixed", so an order to pay must fix one.
            order = re.sub("(?=向|支付|给付|返还|偿还|归还|赔偿)", "于本判决生效之日起十日内", order, count=1)
        return given(
            **dict(claim) | {"by": self.ids[claim.by], "order": order, "against": [], "defeats": claim.against}
        )

    def _element(self, name: str) -> Entry:
        element = self.elements[name]
        return given(
            **dict(element)
            | {field: clause(getattr(element, field)) for field in ("statement", "denial", "issue")}
            | {field: worded(getattr(element, field)) for field in ("cues", "affirmed", "denied")}
            | {"burden": self.ids[element.burden], "law": among(element.law, self.law)}
            | {"standard": element.standard if element.standard in self.procedure.standards else None}
        )

    def _side(self, role: Role) -> Entry:
        party, prepared, say = self.frame.party(role), self.outline.prepared[role], self.voice.say
        supposed = [say("brief.supposed", text=text) for text in worded(prepared.supposes)]
        stances = [e.statement if e.burden == role else e.denial for e in self.elements.values() if not e.admitted]
        assumed = say("assumed_pleading", name=self.name_of(role), list=self.voice.listed(stances, clauses=True))
        short = re.sub(r",? (?:Inc|LLC|L\.L\.C|Ltd|Corp|Co|LLP|L\.?P)\.?$|(?:股份|有限|责任)*公司$", "", party.name)
        return given(
            id=self.ids[role],
            role=party_role(self.procedure, role),
            name=self.name_of(role),
            counsel=say(f"counsel.{role}"),
            details=party.details,
            aliases=[short] if len(short) > 1 and short != party.name else [],
            pleading=party.pleading or party.position or assumed,
            position=party.position,
            brief="\n".join([prepared.brief, *supposed]).strip() or assumed,
            opening=prepared.opening,
            closing=prepared.closing,
        )

    def _exhibit(self, exhibit: OutlineExhibit) -> Entry:
        papers = self.public
        about = among(exhibit.about, self.elements)
        text = exhibit.text or flowed(papers.between(exhibit.at, exhibit.to))
        if not text:
            self.lacks("exhibit_text", label=exhibit.label, title=exhibit.title)
        elif len(text) > LONGEST_EXHIBIT:
            text = f"{excerpt(text, LONGEST_EXHIBIT)}\n{self.voice.say('cut_short')}"
        stances = [e.statement if e.burden == exhibit.side else e.denial for e in map(self.elements.__getitem__, about)]
        purpose = exhibit.purpose or self.voice.listed(stances[:2]) or self.voice.say("background")
        flaw = exhibit.flaw if self.is_flawed(exhibit) else None
        return given(
            **exhibit.model_dump(include={"id", "label", "title", "kind", "exchanged", "stipulated", "comment"}),
            party=self.ids[exhibit.side],
            text=text or self.voice.say("no_text", title=exhibit.title),
            purpose=re.sub(r"^(?:用[以于])?证明|^(?:offered )?to (?:prove|show) (?:that )?", "", clause(purpose))
            or purpose,
            about=about,
            aliases=self._aliases(exhibit),
            defects=[given(**dict(flaw) | {"reason": flaw.reason or clause(flaw.speech)})] if flaw else [],
            source=exhibit.source or papers.locate(exhibit.at or exhibit.text),
        )

    def _aliases(self, exhibit: OutlineExhibit) -> list[str]:
        """What people call such a thing, if no other exhibit that its side knows of could be meant."""
        known = [x for x in self.exhibits.values() if x.exchanged or (x.side == exhibit.side and not exhibit.exchanged)]
        groups = [group.split("|") for group in phrasebook("moot.casework", self.procedure.language)["aliases"]]
        own = [names for names in groups if [x.id for x in known if hits(names, x.title)] == [exhibit.id]]
        # In Chinese speech 证明 begins the purpose, so an exhibit is known by what comes before it.
        return [name for names in own for name in names] + re.findall("^(.{2,})证明", exhibit.title)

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
            given(
                **said.model_dump(include={"id", "ask", "answer", "lead"}),
                topic=said.topic or clause(said.ask),
                helps=self.ids[said.helps or witness.side],
                about=among(said.about, self.elements),
                cues=worded(said.cues),
                lines=[at for at, line in enumerate(witness.statement, 1) if line in said.answer],
            )
            for said in witness.says
        ]
        return given(
            id=f"witness-{number}",
            name=witness.name,
            party=side,
            role=role,
            is_party=party,
            accused=party and witness.side == "second" and "criminal" in self.procedure.id,
            statement=witness.statement,
            testimony=[introduction, *testimony],
            source=witness.source or self.public.locate(witness.at or witness.statement[0]),
        )
