"""The judge's rulings."""

from court_engine.actors.speaker import Speaker
from court_engine.hearing import moves as m
from court_engine.hearing.decision import decision
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import BenchView
from court_engine.language.excuses import MEETS, about_states_of_mind
from court_engine.language.flaws import Flaws
from court_engine.language.objections import Scrutiny
from court_engine.procedure.grounds import Admission
from court_engine.procedure.phrasing import clause
from court_engine.proof.balance import balances, is_disputed, is_stipulated
from court_engine.proof.citing import quotable
from court_engine.proof.evidence import Tender
from court_engine.proof.judgment import compose

OF_CREDIT = ("relevance", "scope", "character")
"""The objections that never lie against a question that tests a witness's credit."""


class RulesJudge(Speaker[BenchView]):
    def announce(self) -> Draft:
        return self.draft(self.stock())

    def summon(self) -> Draft:
        accused = self.dossier.accused(self.view.cue.side)
        assert accused is not None
        return self.draft(self.stock(accused.id), m.Call(witness=accused.id))

    def frame(self) -> Draft:
        phraser, dossier = self.phraser, self.dossier
        requests = {
            name
            for x in dossier.claims.values()
            if x.sentencing
            for name in x.elements
            if dossier.elements[name].admitted
        }
        standing = [x for name, x in balances(dossier, self.ledger).items() if name not in {*dossier.moot, *requests}]
        open_ = (x.element for x in standing if x.basis != "motion" and is_disputed(dossier, self.ledger, x.element.id))
        disputed = [element for element in open_ if not is_stipulated(self.ledger, element.id)]
        # What the accused admits is not in dispute, although it is not proved until there is evidence.
        settled = [
            x.element.statement
            if x.proved or (x.basis == "weighed" and not is_stipulated(self.ledger, x.element.id))
            else x.element.denial
            for x in standing
            if x.element not in disputed
        ]
        issues = [phraser.say("judge.frame.item", number=at, issue=e.issue) for at, e in enumerate(disputed, 1)]
        received = [tender.paper.label for tender in self.ledger.awaiting("admitted")]
        said = [
            phraser.say("judge.frame.admitted", list=phraser.listed([*dict.fromkeys(settled)], clauses=True))
            if settled
            else None,
            phraser.say("judge.frame.received", list=phraser.listed(received)) if received else None,
            phraser.say("judge.frame.disputed", list=phraser.listed(issues, clauses=True))
            if issues
            else phraser.say("judge.frame.none"),
        ]
        return self.draft(phraser.join(said), m.Frame(elements=tuple(e.id for e in disputed)))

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
                labels = self.phraser.listed([tender.paper.label for tender in quiet])
                said.append(
                    self.phraser.say(f"judge.exhibit.{status}" + ("_many" if len(quiet) > 1 else ""), label=labels)
                )
        for tender, ruling in zip(pending, rulings, strict=True):
            if tender.challenges and ruling.status != "reserved":
                key = "overruled" if ruling.status == "admitted" else ruling.status
                said.append(
                    self.phraser.say(
                        f"judge.exhibit.{key}", label=tender.paper.label, reason=self.phraser.sentence(ruling.reason)
                    )
                )
        return self.draft(self.phraser.join(said) or self.phraser.say("judge.move_on"), *rulings)

    def _on_exhibit(self, tender: Tender, *, final: bool) -> m.RuleOnExhibit:
        name = tender.paper.id
        if final and tender.status == "offered":
            return m.RuleOnExhibit(exhibit=name, status="excluded", reason=self.phraser.say("judge.exhibit.unexamined"))
        if not tender.challenges:
            return m.RuleOnExhibit(exhibit=name, status="admitted")
        if self.procedure.reserves_rulings and not final:
            return m.RuleOnExhibit(exhibit=name, status="reserved")
        upheld = self.ledger.upheld(tender)
        if upheld is None and (flaw := Flaws(self.view, tender).upheld()):
            reason = self.phraser.say(f"judge.flaw.{flaw.kind}", words=quotable(flaw.words))
            status: Admission = "excluded" if flaw.effect == "exclude" else "weakened"
            return m.RuleOnExhibit(exhibit=name, status=status, reason=clause(reason))
        if upheld and upheld.defect:
            reason = upheld.defect.reason or self.phraser.say("judge.exhibit.unfounded")
        elif any(challenge.defect for challenge in tender.challenges):
            excused = tender.excuse and any(c.defect and c.defect.excuse == tender.excuse for c in tender.challenges)
            reason = self.phraser.say(f"judge.excused.{tender.excuse}" if excused else "judge.exhibit.cured")
        elif tender.excuse and Flaws(self.view, tender).falls_within(tender.excuse):
            reason = self.phraser.say(f"judge.excused.{tender.excuse}")
        else:
            reason = self.phraser.say(f"judge.overruled.{tender.challenges[0].ground}")
        return m.RuleOnExhibit(exhibit=name, status=self.ledger.fate(tender), reason=clause(reason))

    def rule_objection(self) -> Draft:
        assert self.sitting.contested is not None
        question = self.sitting.asked[self.sitting.contested]
        assert question.ground is not None
        scrutiny = Scrutiny(self.view, self.meaning, question)
        sustained = scrutiny.sustains(question.ground, question.excuse)
        excused = not sustained and question.excuse and scrutiny.sustains(question.ground, None)
        limited = excused and question.excuse == "not_for_truth" and question.objection is None
        answer = question.answer
        ruling = m.Rule(
            sustained=sustained,
            strikes=answer.fact if answer and sustained and answer.manner == "plain" else None,
            limited_to=about_states_of_mind(self.dossier) if limited else None,
        )
        reason = f"judge.{'sustained' if sustained else 'overruled'}.{question.ground}"
        if excused:
            reason = f"judge.excused.{question.excuse}"
        elif sustained and question.excuse in MEETS.get(question.ground, ()):
            reason = next(filter(self.phraser.has, (f"judge.unexcused.{question.excuse}", reason)))
        elif not sustained and question.ground in OF_CREDIT and scrutiny.on_credit():
            reason = next(filter(self.phraser.has, ("judge.on_credit", reason)))
        elif answer:
            reason = f"judge.strike.{question.ground}" if sustained else ""
        outcome = ("strike.granted", "strike.denied") if answer else ("sustain", "overrule")
        keys = [f"judge.{outcome[not sustained]}", reason, "" if sustained or answer else "judge.may_answer"]
        return self.draft(self.phraser.join(self.phraser.say(key) for key in keys if self.phraser.has(key)), ruling)

    def instruct(self) -> Draft:
        assert self.procedure.jury is not None
        ruling = self.view.record.outcome(self.dossier)
        return self.draft(compose(self.dossier, self.ledger, ruling, (), {}, self.procedure.jury.instructions))

    def decide(self) -> Draft:
        """Rules on what was reserved, adopts the weight of each point as it was raised, and reads out the sum."""
        rulings = [self._on_exhibit(t, final=True) for t in self.ledger.awaiting("offered", "heard", "reserved")]
        weights = [m.Weigh(point=point.id, weight=int(point.weight)) for point in self.ledger.points.values()]
        moves: list[m.Move] = [*rulings, *(weights if "weigh" in self.view.task.moves else ()), m.Decide()]
        return self.draft(decision(self.view, moves, "rules"), *moves)
