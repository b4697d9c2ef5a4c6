"""How each witness was handled: what was drawn out, what was there and was missed, and counsel's control."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from court_engine.hearing.sitting import Asked
from court_engine.language.credibility import admitted_in
from court_engine.language.lexicon import lexicon
from court_engine.language.questions.statements import facts_put
from court_engine.language.questions.wording import leading_question, quoting_question
from court_engine.language.testimony import english
from court_engine.procedure.phrasing import clause
from court_engine.proof.weights import CIRCUMSTANTIAL
from moot_base.text.sentences import plain
from projections.readable import Readable
from projections.review.coaching import Coach, Remark


class Control(Readable):
    questions: int
    leading: int
    one_fact: int
    should_lead: bool
    """It was a cross, in a court where counsel leads on cross."""
    remarks: list[Remark]


class WitnessReview(Readable):
    witness: str
    name: str
    drawn: list[Remark]
    missed: list[Remark]
    control: Control


@dataclass(frozen=True, slots=True)
class Yield:
    """The elements on which one answer helped the side that asked, and those on which it did harm."""

    helps: list[str]
    harms: list[str]


class Examinations(Coach):
    def witnesses(self) -> list[WitnessReview]:
        examined = dict.fromkeys(self.on_stand[turn.index] for turn in self.spoken if self.acts[turn.task] == "examine")
        return [
            WitnessReview(
                witness=name,
                name=self.view.dossier.witnesses[name].name,
                drawn=[remark for asked in self.put_to(name) if (remark := self.gain(asked))],
                missed=list(self.missed(name)),
                control=self.control(name),
            )
            for name in examined
        ]

    def put_to(self, witness: str) -> list[Asked]:
        return [each for each in self.record.sitting.asked if each.turn in self.mine and each.witness == witness]

    def yield_of(self, asked: Asked) -> Yield:
        given = {x.id for x in self.ledger.testimony.values() if x.turn == asked.answered_in and x.status != "struck"}
        return self._telling(given)

    def harm_of(self, asked: Asked) -> list[str]:
        """The elements on which the answer did harm, if only by letting the witness say something weighty again.

        To commit a witness to words that counsel then undoes is no harm, and nor is their yes to what is already in.
        """
        if asked.answer is None or asked.outcome != "answered":
            return []
        given = {x.id for x in self.ledger.testimony.values() if x.turn == asked.answered_in}
        if asked.answer.stance != "agrees":
            weighty = {each.passage for each in self.view.file.bearings if each.weight >= CIRCUMSTANTIAL}
            given.update(filter(None, (asked.answer.fact, *weighty.intersection(asked.answer.passages))))
        undone = {each.undoes for each in self.ledger.doubts if each.turn > asked.turn}
        standing = {x for x in given - undone if x in self.ledger.testimony and self.ledger.testimony[x].status == "in"}
        got = self._telling(standing)
        return [] if got.helps else got.harms

    def _telling(self, given: set[str]) -> Yield:
        holds = self.view.dossier.holds
        points = [x for x in chain(self.ledger.points.values(), *self.ledger.untied.values()) if x.weight and x.side]
        resting = [(x.side, x.element) for x in points if given.intersection(x.evidence)]
        facts = (self.case.fact[name] for name in sorted(given) if name in self.case.fact)
        resting += [(fact.helps, name) for fact in facts if fact.helps for name in fact.about]
        helps = [name for side, name in resting if holds(side, name) == holds(self.side, name)]
        return Yield(list(dict.fromkeys(helps)), [name for _, name in resting if name not in helps])

    def gain(self, asked: Asked) -> Remark | None:
        if asked.answer is None or asked.answered_in is None or asked.outcome != "answered":
            return None
        if asked.answer.shows or asked.answer.manner == "impeached":
            comment = self.say(f"witness.shows.{asked.answer.shows or 'inconsistency'}")
        elif helps := self.yield_of(asked).helps:
            comment = self.say("witness.helps", issue=self.view.dossier.elements[helps[0]].issue)
        else:
            return None
        return self.remark(asked.answered_in, comment, good=True)

    def missed(self, witness: str) -> Iterator[Remark]:
        """Each remark quotes the turn in which counsel let the witness go."""
        last, dossier = self.examining(witness), self.view.dossier
        if last is None or last.index not in self.mine:
            return
        for line in self.view.file.lines.values():
            sound = self.objection_to(line.id) is None and not line.unwise
            if line.witness == witness and line.about and sound and line.id not in self.ledger.testimony:
                comment = self.say("witness.unasked", topic=line.topic, issue=dossier.elements[line.about[0]].issue)
                yield self.remark(last.index, comment, good=False, better=self.question_for(line))
        for found in (each for each in self.view.file.contradictions if each.witness == witness):
            if found.id not in self.ledger.testimony:
                comment = self.say("missed.impeachment", name=dossier.witnesses[witness].name, line=found.lines[0])
                yield self.remark(last.index, comment, good=False, better=found.ask)
        yield from self._stakes_unshown(witness, last.index)

    def _stakes_unshown(self, witness: str, turn: int) -> Iterator[Remark]:
        dossier, language = self.view.dossier, self.view.dossier.procedure.language
        person, shown = dossier.witnesses[witness], {x.kind for x in self.ledger.doubts if x.witness == witness}
        passages = (x for x in self.view.file.passages.values() if (x.kind, x.source) == ("statement", witness))
        for passage in passages if person.side != self.side else ():
            for kind in admitted_in(dossier, passage.text):
                if kind not in shown and (kind == "conviction" or not person.is_party):
                    shown.add(kind)
                    leads = dossier.may_lead(self.side, witness)
                    led = leading_question(passage.text, (), person.name, language) if leads else None
                    comment = self.say(f"witness.unshown.{kind}", words=clause(passage.text))
                    better = led or quoting_question(passage.text, language, leading=leads)
                    yield self.remark(turn, comment, good=False, better=better)

    def control(self, witness: str) -> Control:
        procedure, asked = self.view.dossier.procedure, self.put_to(witness)
        should_lead = procedure.leading == "on_cross" and self.view.dossier.may_lead(self.side, witness)
        return Control(
            questions=len(asked),
            leading=sum(map(self._leads, asked)),
            one_fact=sum(len(self._facts(each)) < 2 for each in asked),
            should_lead=should_lead,
            remarks=[remark for at in range(len(asked)) if (remark := self._lapse(asked, at, should_lead=should_lead))],
        )

    def _lapse(self, asked: list[Asked], at: int, *, should_lead: bool) -> Remark | None:
        question, dossier = asked[at], self.view.dossier
        better = self.question_like(question.text, question.witness)
        crossing = dossier.witnesses[question.witness].side != self.side
        if crossing and (harms := self.harm_of(question)) and not self.gain(question):
            # A recross is an examination of its own, and counsel could have sat down only once in each.
            run = [x for x in asked if self.record.turns[x.turn].task == self.record.turns[question.turn].task]
            gains = [each.turn for each in run if self.gain(each)]
            since = (each for each in run if max(gains, default=question.turn) < each.turn < question.turn)
            issue = dossier.elements[harms[0]].issue
            if gains and max(gains) < question.turn and not any(map(self.harm_of, since)):
                stop = self.court.say("counsel.rest.examine")
                return self.remark(question.turn, self.say("witness.too_many", issue=issue), good=False, better=stop)
            return self.remark(question.turn, self.say("witness.harms", issue=issue), good=False, better=better)
        if len(facts := self._facts(question)) > 1:
            one = f"{clause(facts[0])}{'？' if self.court.chinese else '?'}"
            return self.remark(question.turn, self.say("witness.several"), good=False, better=one)
        if should_lead and question.answer and question.answer.stance == "tells" and not self._leads(question):
            idle = question.answer.manner == "consistent"
            return None if idle else self.remark(question.turn, self.say("witness.open"), good=False, better=better)
        return None

    def _leads(self, asked: Asked) -> bool:
        """In English a statement leads, though it has no tag or question mark."""
        language = self.view.dossier.procedure.language
        tagged = asked.line is not None or bool(lexicon(language).find("fault.leading", plain(asked.text)))
        put = language == "en" and len(asked.text.split()) > 3
        return tagged or (put and english.read(asked.text, (), set()).leading)

    def _facts(self, asked: Asked) -> list[str]:
        if asked.line is not None or asked.prepared:
            return [asked.text]
        return facts_put(asked.text, self.view.dossier.procedure.language)
