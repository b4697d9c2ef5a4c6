"""The judge's rulings and the keeping of order."""

from court_engine.actors.speaker import Speaker
from court_engine.actors.sufficiency import bare_elements
from court_engine.hearing import moves as m
from court_engine.hearing.decision import decision
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import BenchView
from court_engine.language.objections import Scrutiny
from court_engine.procedure.phrasing import clause
from court_engine.proof.balance import balances, is_stipulated
from court_engine.proof.citing import quotable, quoted, words_of
from court_engine.proof.evidence import Tender


class RulesJudge(Speaker[BenchView]):
    def announce(self) -> Draft:
        return self.draft(self.stock())

    def summon(self) -> Draft:
        assert self.dossier.accused is not None
        return self.draft(self.stock(self.dossier.accused.id), m.Call(witness=self.dossier.accused.id))

    def frame(self) -> Draft:
        voice, dossier = self.voice, self.dossier
        standing = balances(dossier, self.ledger).values()
        disputed = [
            x.element for x in standing if x.basis == "weighed" and not is_stipulated(self.ledger, x.element.id)
        ]
        settled = [x.element.statement if x.proved else x.element.denial for x in standing if x.element not in disputed]
        issues = [voice.say("judge.frame.item", number=at, issue=e.issue) for at, e in enumerate(disputed, 1)]
        received = [tender.paper.label for tender in self.ledger.awaiting("admitted")]
        said = [
            voice.say("judge.frame.admitted", list=voice.listed(settled, clauses=True)) if settled else None,
            voice.say("judge.frame.received", list=voice.listed(received)) if received else None,
            voice.say("judge.frame.disputed", list=voice.listed(issues, clauses=True))
            if issues
            else voice.say("judge.frame.none"),
        ]
        return self.draft(voice.join(said), m.Frame(elements=tuple(e.id for e in disputed)))

    def intervene(self) -> Draft:
        """Takes up what was wrong with counsel's last turn."""
        turn = self.view.record.turns[-1]
        side, said = turn.side or "", []
        moves: list[m.Move] = []
        judge = None
        for fault in {fault.kind: fault for fault in turn.faults}.values():
            moves.append(m.Admonish(fault=fault.kind))
            if fault.kind == "evasion":
                inquiry = self.sitting.inquiries[-1]
                judge = next((j.id for j in self.dossier.heading.bench if j.name in inquiry.speaker), None)
                said.append(self.voice.say("judge.evaded" if inquiry.again else "judge.again", question=inquiry.text))
                again = m.Question(side=side, element=inquiry.element, question=inquiry.question, again=True)
                moves += [] if inquiry.again else [again]
            elif fault.kind == "unborne" and fault.about and turn.task != "reply":
                said.append(self.voice.say("judge.unborne", position=self.dossier.position(side, fault.about)))
                moves.append(m.Question(side=side, element=fault.about))
            elif fault.kind == "resiling" and fault.about:
                given = self.dossier.contrary(side, fault.about)
                said.append(
                    self.voice.say(
                        "judge.resiling", given=given, number=self.ledger.concessions[side, fault.about].turn + 1
                    )
                )
            elif fault.kind == "leave" and not fault.words:
                said.append(self.voice.say("judge.fault.courtesy"))
            elif fault.kind in ("misstatement", "unlocated"):
                said.append(self._on_statement(fault))
            elif fault.kind == "unclear":
                said.append(self._lost(turn.task))
            else:
                witness = self.dossier.witnesses.get(fault.about or "")
                said.append(self.voice.say(f"judge.fault.{fault.kind}", about=witness.name if witness else fault.about))
        return self.draft(self.voice.join(said), *moves, judge=judge)

    def _on_statement(self, fault: m.Fault) -> str:
        evidence, voice = fault.about or "", self.voice
        passage = words_of(self.dossier, self.ledger, evidence)
        record = quoted(voice, self.dossier, self.ledger, evidence, passage, "judgment") if passage else ""
        words = quotable(fault.words or "", 200)
        return voice.say(f"judge.fault.{fault.kind}", words=words, record=record and voice.sentence(record)).strip()

    def _lost(self, task: str) -> str:
        act = self.procedure.tasks[task].act
        if not any(cue.task == task and cue.idle for cue in self.view.record.floor.agenda[1:2]):
            return self.voice.say("judge.move_on")
        issue = next((e.issue for e in self.dossier.elements.values() if not e.admitted), "")
        key = f"judge.unclear.{act}"
        return self.voice.say(key if self.voice.has(key) else "judge.unclear.argue", issue=issue)

    def rule_exhibits(self) -> Draft:
        pending = self.ledger.awaiting("offered", "heard")
        rulings = [self._on_exhibit(tender, final=False) for tender in pending]
        said = []
        for status in ("admitted", "reserved"):
            quiet = [
                t
                for t, r in zip(pending, rulings, strict=True)
                if r.status == status and (status == "reserved" or not t.challenges)
            ]
            if quiet:
                labels = self.voice.listed([tender.paper.label for tender in quiet])
                said.append(
                    self.voice.say(f"judge.exhibit.{status}" + ("_many" if len(quiet) > 1 else ""), label=labels)
                )
        for tender, ruling in zip(pending, rulings, strict=True):
            if tender.challenges and ruling.status != "reserved":
                key = "overruled" if ruling.status == "admitted" else ruling.status
                said.append(
                    self.voice.say(
                        f"judge.exhibit.{key}", label=tender.paper.label, reason=self.voice.sentence(ruling.reason)
                    )
                )
        return self.draft(self.voice.join(said) or self.voice.say("judge.move_on"), *rulings)

    def _on_exhibit(self, tender: Tender, *, final: bool) -> m.RuleOnExhibit:
        name = tender.paper.id
        if final and tender.status == "offered":
            return m.RuleOnExhibit(exhibit=name, status="excluded", reason=self.voice.say("judge.exhibit.unexamined"))
        if not tender.challenges:
            return m.RuleOnExhibit(exhibit=name, status="admitted")
        if self.procedure.reserves_rulings and not final:
            return m.RuleOnExhibit(exhibit=name, status="reserved")
        upheld = self.ledger.upheld(tender)
        if upheld and upheld.defect:
            reason = upheld.defect.reason or self.voice.say("judge.exhibit.unfounded")
        elif any(challenge.defect for challenge in tender.challenges):
            excused = tender.excuse and any(c.defect and c.defect.excuse == tender.excuse for c in tender.challenges)
            reason = self.voice.say(f"judge.excused.{tender.excuse}" if excused else "judge.exhibit.cured")
        else:
            reason = self.voice.say(f"judge.overruled.{tender.challenges[0].ground}")
        return m.RuleOnExhibit(exhibit=name, status=self.ledger.fate(tender), reason=clause(reason))

    def rule_objection(self) -> Draft:
        assert self.sitting.contested is not None
        question = self.sitting.asked[self.sitting.contested]
        assert question.ground is not None
        scrutiny = Scrutiny(self.view, self.meaning, question)
        sustained = scrutiny.sustains(question.ground, question.excuse)
        if answer := question.answer:
            strikes = answer.fact if sustained and answer.manner == "plain" else None
            key = "judge.strike.granted" if sustained else "judge.strike.denied"
            return self.draft(self.voice.say(key), m.Rule(sustained=sustained, strikes=strikes))
        if sustained:
            said = [self.voice.say("judge.sustain"), self.voice.say(f"judge.sustained.{question.ground}")]
        else:
            excused = question.excuse and scrutiny.sustains(question.ground, None)
            reason = f"judge.excused.{question.excuse}" if excused else f"judge.overruled.{question.ground}"
            said = [self.voice.say("judge.overrule"), self.voice.say(reason), self.voice.say("judge.may_answer")]
        return self.draft(self.voice.join(said), m.Rule(sustained=sustained))

    def rule_motion(self) -> Draft:
        moved = self.sitting.motions[-1]
        motion = self.procedure.motions[moved.motion]
        elements = (
            []
            if motion.test == "recusal"
            else bare_elements(self.dossier, self.ledger, weighing=motion.test == "weigh")
        )
        granted = moved.grounded if motion.test == "recusal" else bool(elements)
        statement = self.dossier.elements[elements[0]].statement if elements else ""
        text = self.voice.pick(motion.granted if granted else motion.denied, statement=statement)
        return self.draft(text, m.RuleOnMotion(granted=granted, elements=tuple(elements)))

    def decide(self) -> Draft:
        """Rules on what was reserved, adopts the weight of each point as it was raised, and reads out the sum."""
        rulings = [self._on_exhibit(t, final=True) for t in self.ledger.awaiting("offered", "heard", "reserved")]
        weights = [
            m.Weigh(point=point.id, weight=int(point.weight), reason=point.finding)
            for point in self.ledger.points.values()
        ]
        moves: list[m.Move] = [*rulings, *weights, m.Decide()]
        return self.draft(decision(self.view, moves, "rules"), *moves)
