"""The bench's questions: one at a time, on the closest open issue, remembering what counsel has already given up."""

from court_engine.actors.follow_ups import FollowUps
from court_engine.actors.speaker import Speaker
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import BenchView, PreparedQuestion
from court_engine.procedure.phrasing import luck
from court_engine.proof.balance import Balance, balances, is_disputed, is_stipulated


class RulesBench(Speaker[BenchView]):
    def inquire(self) -> Draft:
        standing = {n: b for n, b in balances(self.dossier, self.ledger).items() if b.basis == "weighed"}
        standing = {name: each for name, each in standing.items() if not is_stipulated(self.ledger, name)}
        standing = {name: each for name, each in standing.items() if is_disputed(self.dossier, self.ledger, name)}
        side = self.view.cue.side or self.dossier.aligned("claimant")[0]
        earlier = [inquiry for inquiry in self.sitting.inquiries if inquiry.side == side]
        bench = self.dossier.heading.bench
        judge = bench[len(earlier) % len(bench)].id if self.procedure.closed_record else None
        if found := FollowUps(self.view, self.meaning).first(side):
            move = m.Question(side=side, element=found.element, purpose=found.purpose, taking_up=(found.about,))
            return self.draft(found.text, move, judge=judge)
        put = {inquiry.question for inquiry in earlier}
        prepared = [q for q in self.view.questions if q.to == side and q.id not in put and q.element in standing]
        if not self.procedure.closed_record and self.view.cue.task == "interject":
            # After a closing, a gap in the proof matters more than anything that the judge had prepared.
            prepared = [
                q for q in prepared if not standing[q.element].favours(side) or q.element in self._just_addressed(side)
            ]
        if prepared:
            question = max(prepared, key=lambda q: self._interest(q, standing[q.element], side))
            # A Chinese judge names the party to whom a question is put.
            named = self.phraser.chinese and not question.text.startswith(self.address(side))
            words = f"{self.address(side)}，{question.text}" if named else question.text
            text = self.phraser.join([self._reminder(side, question.element), words])
            return self.draft(
                text, m.Question(side=side, element=question.element, question=question.id), judge=question.judge
            )
        asked = {inquiry.element for inquiry in earlier if inquiry.question is None and not inquiry.purpose}
        theirs = [b for name, b in standing.items() if side in (b.element.burden, *self.dossier.contesting[name])]
        behind = [b for b in theirs if b.element.id not in asked and not b.favours(side)]
        if not behind:
            return Draft()
        closest = min(behind, key=lambda each: abs(each.margin))
        text = self.phraser.join([self._reminder(side, closest.element.id), self._on(closest, side)])
        note = self.phraser.say("judge.note", issue=closest.element.issue)
        return self.draft(text, m.Question(side=side, element=closest.element.id), notes=(note,), judge=judge)

    def _interest(self, question: PreparedQuestion, standing: Balance, side: str) -> float:
        recent = [inquiry for inquiry in self.sitting.inquiries if inquiry.side == side]
        speaker = next((j.name for j in self.dossier.heading.bench if j.id == question.judge), None)
        return (
            3 * (question.element in self._just_addressed(side))
            + 1.5 * all(inquiry.kind != question.kind for inquiry in recent)
            + 1.5 * bool(question.concession)
            - 1.5 * bool(recent and speaker and speaker in recent[-1].speaker)
            - abs(standing.margin) / 6
            + 2 * luck(self.view.seed, question.id)
        )

    def _just_addressed(self, side: str) -> set[str]:
        last = next((t.index for t in reversed(self.view.record.turns) if t.side == side and t.task != "reply"), 0)
        return {element for (by, element), turn in self.ledger.positions.items() if by == side and turn >= last}

    def _on(self, standing: Balance, side: str) -> str:
        element = standing.element
        against = [c for c in standing.counted if c.weight and (c.point.foreseen or c.point.passage)]
        against = [c for c in against if (c.point.side in standing.holders) != (side in standing.holders)]
        slots = {"role": self.address(side), "statement": element.statement, "issue": element.issue}
        if against:
            strongest = max(against, key=lambda counted: counted.weight).point
            other = self.dossier.called(strongest.side)
            return self.phraser.say(
                "judge.inquire.best_point", finding=self.recounted(strongest, "judgment"), other=other, **slots
            )
        return self.phraser.say(
            "judge.inquire.unproved" if side in standing.holders else "judge.inquire.pressed", **slots
        )

    def _reminder(self, side: str, element: str) -> str | None:
        """A concession on this element, the first time that the bench comes back to it."""
        for said in self.ledger.testimony.values():
            fresh = all(i.turn < said.turn or (i.side, i.element) != (side, element) for i in self.sitting.inquiries)
            if said.witness is None and said.side == side and element in said.about and fresh:
                return self.phraser.say("judge.inquire.conceded", concession=said.text)
        return None
