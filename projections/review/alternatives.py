"""The things that the user's side could have done otherwise, each as edits to the record."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from court_engine.case.papers import received_as
from court_engine.hearing import moves as m
from court_engine.procedure.phrasing import clause
from court_engine.proof.balance import is_stipulated
from court_engine.proof.ledger import defects_of
from projections.issues import evidence_name
from projections.review.counterfactual import Edit
from projections.review.hindsight import Hindsight


@dataclass(frozen=True, slots=True)
class Alternative:
    kind: Literal["missed", "harmful", "made"]
    """A move that was not made, one that should not have been, or a good one without which things would differ."""
    turn: int
    elements: frozenset[str]
    edits: tuple[Edit, ...]
    description: str
    better: m.Move | None = None
    say: str | None = None


class Alternatives(Hindsight):
    def all(self) -> list[Alternative]:
        return [
            *self.missed_arguments(),
            *self.missed_objections(),
            *self.missed_cures(),
            *self.harmful(),
            *self.made(),
        ]

    def missed_arguments(self) -> Iterator[Alternative]:
        # The first turn of argument, so that a user who goes back has the whole of their speech to make again.
        speech = next((t for t in self.own if self.acts[t.task] == "argue"), None) or self.last(
            "oppose", "call", "present"
        )
        reopened = self.dropping("rule_motion", granted=True)
        for argument in self.view.file.arguments.values() if speech else ():
            if is_stipulated(self.ledger, argument.element):
                continue
            raised = argument.id in self.ledger.points
            missing = [name for name in argument.evidence if not self.ledger.has(name)]
            secured = [self.securing(name) for name in missing]
            if speech is None or None in secured or (raised and not missing):
                continue
            argue = m.Argue(argument=argument.id, element=argument.element)
            steps = [edit for edits in secured for edit in edits or ()]
            first = min([edit for edit in steps if edit.add], key=lambda edit: edit.turn, default=None)
            sources = self.phraser.listed([evidence_name(self.view, name) for name in missing])
            yield Alternative(
                "missed",
                first.turn if first else speech.index,
                frozenset([argument.element]),
                (*steps, *reopened, Edit(turn=speech.index, add=(argue,))),
                self.phraser.say(
                    "review.missed.evidence" if missing else "review.missed.argument",
                    title=clause(argument.title),
                    sources=sources,
                ),
                *(self.as_counsel(first.add[0]) if first else (argue, argument.speech[0])),
            )

    def missed_objections(self) -> Iterator[Alternative]:
        for tender in self.ledger.exhibits.values():
            chance = next(
                (t for t in self.own if t.task == "challenge" and tender.turns and t.index > tender.turns[0]), None
            )
            if tender.paper.side == self.side or chance is None or tender.status == "excluded":
                continue
            for defect in defects_of(self.case.exhibit[tender.paper.id]):
                if not self.ledger.cured(defect, defect.excuse) and all(
                    c.ground != defect.ground for c in tender.challenges
                ):
                    challenge = m.Challenge(exhibit=tender.paper.id, ground=defect.ground)
                    edits = (Edit(turn=chance.index, add=(challenge,)), *self.without_ruling(tender))
                    said = self.phraser.say(
                        "review.missed.challenge", label=tender.paper.label, ground=self.ground(defect.ground)
                    )
                    yield Alternative(
                        "missed",
                        chance.index,
                        self.resting_on(tender.paper.id),
                        edits,
                        said,
                        challenge,
                        defect.speech or None,
                    )
        for asked in self.record.sitting.asked:
            fact = (
                self.case.fact.get(asked.answer.fact or "") if asked.answer and asked.answer.manner == "plain" else None
            )
            if (
                fact
                and fact.objection
                and not fact.objection.excuse
                and asked.side != self.side
                and asked.outcome == "answered"
            ):
                ground = fact.objection.ground
                said = self.phraser.say("review.missed.objection", number=asked.turn + 1, ground=self.ground(ground))
                say = self.court.say(key) if self.court.has(key := f"counsel.object.{ground}") else None
                yield Alternative(
                    "missed",
                    asked.turn + 1,
                    self.resting_on(fact.id),
                    self.unsaid(fact.id),
                    said,
                    m.Object(ground=ground),
                    say,
                )

    def missed_cures(self) -> Iterator[Alternative]:
        for found in self.view.file.contradictions:
            if found.id not in self.ledger.testimony and (edits := self.securing(found.id)):
                said = self.phraser.say(
                    "review.missed.impeachment", name=self.case.witness[found.witness].name, line=found.lines[0]
                )
                yield Alternative(
                    "missed", edits[0].turn, self.resting_on(found.fact), edits, said, *self.as_counsel(edits[0].add[0])
                )
        for tender in self.ledger.awaiting("weakened"):
            if tender.paper.side == self.side and (edits := self.curing(tender)):
                said = self.phraser.say("review.missed.cure", label=tender.paper.label)
                yield Alternative(
                    "missed",
                    edits[0].turn,
                    self.resting_on(tender.paper.id),
                    edits,
                    said,
                    *self.as_counsel(edits[0].add[0]),
                )

    def harmful(self) -> Iterator[Alternative]:
        dossier = self.view.dossier
        for element, concession in self.ledger.conceded_by(self.side).items():
            edits = tuple(edit for edit in self.dropping("concede", element=element) if edit.turn == concession.turn)
            said = self.phraser.say("review.harmful.concession", given=dossier.contrary(self.side, element))
            better = m.holding(dossier, self.side, element)
            yield Alternative("harmful", concession.turn, frozenset([element]), edits, said, better)
        theirs = (point for point in self.ledger.points.values() if point.side != self.side)
        used_against = {received_as(name) for point in theirs for name in point.evidence}
        for name in sorted(used_against):
            tender, given = self.ledger.exhibits.get(name), self.ledger.testimony.get(name)
            asked = next((each for each in self.record.sitting.asked if given and each.answered_in == given.turn), None)
            if tender and tender.paper.side == self.side and tender.turns:
                edits = self.dropping("offer", exhibit=name)
                said = self.phraser.say("review.harmful.exhibit", label=tender.paper.label)
                yield Alternative("harmful", tender.turns[0], self.resting_on(name), edits, said)
            elif given and given.witness is None and given.side == self.side:
                edits = tuple(edit for edit in self.dropping("reply", stance="yes") if edit.turn == given.turn)
                said = self.phraser.say("review.harmful.concession", given=given.text)
                yield Alternative(
                    "harmful",
                    given.turn,
                    self.resting_on(name),
                    edits,
                    said,
                    m.Reply(stance="no"),
                    self.case.question[name].answer,
                )
            elif asked and asked.answer:
                # A false answer that the user drew out is what the other side's impeachment stood on.
                drawn = asked.answer.fact or name
                alike = (x for x in self.record.sitting.asked if x.answer and x.answer.fact == drawn)
                if (opened := next(alike, asked)).side == self.side:
                    said = self.phraser.say("review.harmful.question", number=opened.turn + 1)
                    yield Alternative("harmful", opened.turn, self.resting_on(name), self.unsaid(drawn), said)

    def made(self) -> Iterator[Alternative]:
        for point in self.ledger.points.values():
            if point.side == self.side and point.weight:
                edits = self.unraised(point.id)
                said = self.phraser.say("review.made.argument", title=clause(point.title))
                yield Alternative("made", point.turn, frozenset([point.element]), edits, said)
        for tender in self.ledger.awaiting("excluded", "weakened"):
            if tender.paper.side != self.side and tender.challenges:
                edits = (*self.dropping("challenge", exhibit=tender.paper.id), *self.without_ruling(tender))
                said = self.phraser.say("review.made.challenge", label=tender.paper.label)
                yield Alternative("made", tender.challenges[0].turn, self.resting_on(tender.paper.id), edits, said)
        drawn_by = {asked.answered_in: asked for asked in self.record.sitting.asked if asked.side == self.side}
        for point in chain(*self.ledger.untied.values()):
            given = self.ledger.testimony.get(point.evidence[0])
            if point.side == self.side and not point.slight and given and given.turn in drawn_by:
                said = self.phraser.say("review.made.answer", title=clause(point.title))
                yield Alternative(
                    "made", drawn_by[given.turn].turn, frozenset([point.element]), self.unsaid(given.id), said
                )
        for asked in self.record.sitting.asked:
            if asked.side == self.side and asked.answer and asked.answer.manner == "impeached" and asked.answered_in:
                said = self.phraser.say("review.made.impeachment", name=self.case.witness[asked.witness].name)
                undone = asked.answer.undoes or asked.answer.fact or ""
                elements = frozenset(self.ledger.testimony[undone].about) | self.resting_on(undone)
                yield Alternative("made", asked.turn, elements, (Edit(turn=asked.answered_in, drop=(0,)),), said)
        for doubt in (each for each in self.ledger.doubts if each.side == self.side and not each.undoes):
            given_by = (name for name, each in self.ledger.testimony.items() if each.witness == doubt.witness)
            said = self.phraser.say(f"review.witness.shows.{doubt.kind}")
            edits = (Edit(turn=doubt.turn, drop=(0,)),)
            elements = frozenset(chain(*map(self.resting_on, given_by)))
            yield Alternative("made", drawn_by[doubt.turn].turn, elements, edits, said)
