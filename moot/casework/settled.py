"""An outline made consistent: what dangles is dropped, and every claim and exhibit has what a case needs."""

from collections.abc import Iterable
from typing import Any, Literal, get_args

from court_engine.procedure.loading import shipped
from court_engine.procedure.model import Language, Procedure
from court_engine.procedure.phrasing import Voice
from moot.casework import weights
from moot.casework.outline import Outline, OutlineClaim, OutlineElement, OutlineExhibit, OutlineWitness
from moot.casework.packet import Packet
from moot.casework.reading.paragraphs import flowed
from moot.casework.remarks import Gap, Slot, from_template, gap, money, refusal
from moot.casework.roles import Role
from moot_base.text.sentences import sentences

Entry = dict[str, Any]
ROLES: tuple[Role, Role] = ("first", "second")
MOST_LINES = 60
_SIDES = {
    "prc-criminal": ("prosecution", "defence"),
    "us-criminal-bench": ("government", "defendant"),
    "us-appeal": ("appellant", "appellee"),
}


def side_ids(procedure: str) -> dict[Role, str]:
    return dict(zip(ROLES, _SIDES.get(procedure, ("plaintiff", "defendant")), strict=True))


def voice_for(procedure: Procedure) -> Voice:
    return Voice(procedure, package="moot.casework")


def given(**fields: object) -> Entry:
    return {name: value for name, value in fields.items() if value not in (None, "", [])}


def among(names: Iterable[str], known: Iterable[str]) -> list[str]:
    held = set(known)
    return [name for name in dict.fromkeys(names) if name in held]


def worded(texts: Iterable[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]


class Settled:
    def __init__(self, outline: Outline, packet: Packet, by: Literal["form", "model"]) -> None:
        self.outline, self.frame, self.packet, self.by = outline, outline.frame, packet, by
        self.procedure = shipped(self.frame.procedure)
        self.voice, self.ids = voice_for(self.procedure), side_ids(self.procedure.id)
        self.public = packet.only("public")
        self.gaps: list[Gap] = [*outline.gaps, *(dict.fromkeys(get_args(Language), x) for x in self.frame.missing)]
        self.law = {each.id: each for each in self.frame.authorities}
        self.claims = self._claims()
        used = {name for claim in self.claims for name in claim.elements}
        self.elements = {each.id: each for each in self.frame.elements if each.id in used}
        self.witnesses = [] if self.procedure.closed_record else [*filter(self._has_statement, self.frame.witnesses)]
        self.exhibits = self._exhibits()

    def lacks(self, key: str, /, **slots: Slot) -> None:
        self.gaps.append(gap(self.procedure, key, **slots))

    def name_of(self, role: Role) -> str:
        return self.frame.party(role).name or self.voice.say(f"unnamed.{self.ids[role]}")

    def _claims(self) -> list[OutlineClaim]:
        elements = {each.id: each for each in self.frame.elements}
        claims = {c.id: c for c in self.frame.claims if among(c.elements, elements)}
        claims = {c.id: c for c in claims.values() if not c.against or among(c.against, claims.keys() - {c.id})}
        for claim in claims.values():
            others = claims.keys() - {claim.id}
            claim.elements, claim.law = among(claim.elements, elements), among(claim.law, self.law)
            claim.against, claim.requires = among(claim.against, others), among(claim.requires, others)
        for claim in list(claims.values()):
            if self._is_bare_plea(claim, [claims[name] for name in claim.requires if name in claims]):
                self.lacks("reduction", title=from_template(claim.title))
                del claims[claim.id]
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
            raise refusal(self.procedure, "nothing_in_dispute")
        return list(claims.values())

    def _is_bare_plea(self, plea: OutlineClaim, required: list[OutlineClaim]) -> bool:
        """A request that arises only if the other side wins a sum is a plea to reduce it, and needs a figure."""
        attacked = next((each for each in required if each.by != plea.by and each.amount), None)
        if attacked is None or plea.against or plea.amount:
            return False
        plea.against, plea.requires, plea.order = [attacked.id], [], ""
        return plea.reduces_by is None

    def _disputed_part(self, claim: OutlineClaim, defence: OutlineClaim) -> OutlineClaim:
        assert claim.amount and defence.reduces_by is not None
        part = min(claim.amount, defence.reduces_by)
        claim.amount -= part
        slots = {
            "sum": self.voice.money(part),
            "title": claim.title,
            **{str(role): self.name_of(role) for role in ROLES},
        }
        self.lacks("only_amount", sum=money(part))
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

    def _exhibits(self) -> dict[str, OutlineExhibit]:
        taken = {said.id for witness in self.witnesses for said in witness.says}
        exhibits = {each.id: each for each in self.frame.exhibits if each.id not in taken}
        self._stipulate(exhibits)
        for role in ROLES:
            for each in self.outline.prepared[role].exhibits:
                # On appeal every exhibit is the record, which all can see.
                if self.procedure.closed_record:
                    self.lacks("outside_record", title=each.title)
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
            say = self.voice.say
            self.lacks(
                "stands_in",
                list=lambda voice: voice.listed([self._issue(each, voice) for each in bare], clauses=len(bare) > 2),
            )
            exhibits["statement-of-the-case"] = OutlineExhibit(
                id="statement-of-the-case",
                label=say("stand_in.label"),
                title=say("stand_in.title"),
                text=self.frame.summary or self.frame.first.pleading,
                about=[each.id for each in bare],
                exchanged=True,
                stipulated=True,
            )

    def _issue(self, element: OutlineElement, voice: Voice) -> str:
        return self.outline.issues.get(element.id, {}).get(voice.language, element.issue)

    def is_flawed(self, exhibit: OutlineExhibit) -> bool:
        opposable = not (exhibit.stipulated or self.procedure.closed_record)
        return opposable and exhibit.flaw is not None and exhibit.flaw.ground in self.procedure.exhibit_grounds

    def _has_statement(self, witness: OutlineWitness) -> bool:
        written = witness.statement or sentences(flowed(self.public.between(witness.at, witness.to)))
        witness.statement = worded(written or (said.answer for said in witness.says))[:MOST_LINES]
        return bool(witness.statement)
