"""The review for a person who presided: notes on each counsel, and what their own weights changed.

It draws on the record alone, since the judge may know no party's file.
"""

from collections.abc import Iterator
from dataclasses import replace

from court_engine.hearing import moves as m
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Turn
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import capitalised, clause, excerpt
from court_engine.proof.effects import Doubted, Impeached
from projections.bench import proposed_weight
from projections.readable import Readable
from projections.review.coaching import Coach, Remark
from projections.review.counterfactual import Edit, replayed
from projections.wording import ground_name, role_name

BEST_POINTS = 3


class CounselNotes(Readable):
    party: str
    role: str
    tally: str
    remarks: list[Remark]
    """In the order of the record. If a person spoke for the party, they are about that person's turns only."""


class BenchReview(Readable):
    counsel: list[CounselNotes]
    weights: list[Remark]
    """The points to which the judge gave more weight than Moot would have, which are `good`, or less."""


class FromTheBench(Coach):
    def __init__(self, hearing: Hearing, language: Language | None = None) -> None:
        super().__init__(hearing, language)
        self.dossier, last = self.view.dossier, self.record.turns[-1]
        weighings = {at: move for at, move in enumerate(last.moves) if isinstance(move, m.Weigh)}
        self.unweighed = replayed(hearing, [Edit(turn=last.index, drop=tuple(weighings))])
        self.given = {each.point: each.weight for each in weighings.values() if last.author.is_person}

    def summary(self) -> str:
        ruling = self.record.ruling
        assert ruling is not None
        if ruling.winner is None:
            return self.say("summary.settled_plainly" if ruling.settled else "summary.drawn_plainly")
        said = [self.say("bench.prevailed", role=capitalised(role_name(self.view, ruling.winner)))]
        if self._weights():
            otherwise = replace(self.record, ledger=self.unweighed).outcome(self.dossier)
            proved = {each.element: each.proved for each in otherwise.findings}
            turned = [x.element for x in ruling.findings if proved.get(x.element, x.proved) != x.proved]
            issues = self.phraser.listed([clause(self.dossier.elements[name].issue) for name in turned], clauses=True)
            said.append(self.say("bench.turned", issues=issues) if turned else self.say("bench.unturned"))
        elif self.given:
            said.append(self.say("bench.as_estimated"))
        return self.phraser.join(said)

    def review(self) -> BenchReview:
        return BenchReview(counsel=[self._notes(side) for side in self.dossier.parties], weights=self._weights())

    def _weights(self) -> list[Remark]:
        found = []
        for point in self.unweighed.weighable().values():
            estimate = proposed_weight(point)
            if (given := self.given.get(point.id, estimate)) != estimate:
                role, title = capitalised(role_name(self.view, point.side)), clause(excerpt(point.title, 100))
                said = self.say("bench.weight", role=role, title=title, given=given, estimate=estimate)
                found.append(self.remark(point.turn, said, good=given > estimate, words=point.words))
        return found

    def _notes(self, side: str) -> CounselNotes:
        theirs = [turn for turn in self.record.turns if turn.side == side]
        turns = [turn for turn in theirs if turn.author.is_person] or theirs
        own = {turn.index for turn in turns}
        points = [each for each in self.ledger.points.values() if each.argued and each.turn in own]
        objections = list(self._objections(own))
        counts = {
            "turns": len(turns),
            "points": len(points),
            "questions": sum(each.turn in own for each in self.record.sitting.asked),
            "objections": len(objections),
        }
        remarks = [*objections, *self._lapses(side, own), *(each for turn in turns for each in self._in_turn(turn))]
        for point in sorted(points, key=lambda each: -each.weight)[:BEST_POINTS]:
            if point.weight >= 1:
                issue = clause(self.dossier.elements[point.element].issue)
                said = self.say("bench.point", issue=issue, weight=int(point.weight))
                remarks.append(self.remark(point.turn, said, good=True, words=point.words))
        by = "in_person" if any(turn.author.is_person for turn in turns) else "by_moot"
        return CounselNotes(
            party=side,
            role=capitalised(role_name(self.view, side)),
            tally=" · ".join(
                [self.say(f"bench.{by}"), *(self.say(f"bench.tally.{x}", count=n) for x, n in counts.items() if n)]
            ),
            remarks=sorted(remarks, key=lambda each: each.turn),
        )

    def _objections(self, own: set[int]) -> Iterator[Remark]:
        """Each with what became of it."""
        raised: tuple[Turn, m.Object | m.Strike] | None = None
        for turn in self.record.turns:
            for move in turn.moves:
                if isinstance(move, m.Object | m.Strike):
                    raised = (turn, move) if turn.index in own else None
                elif isinstance(move, m.Rule | m.Withdraw) and raised:
                    fate = (
                        "withdrawn" if isinstance(move, m.Withdraw) else "sustained" if move.sustained else "overruled"
                    )
                    said = self.say(
                        f"bench.{fate}", ground=ground_name(self.view, raised[1].ground), number=turn.index + 1
                    )
                    yield self.remark(raised[0].index, said, good=fate != "overruled")
                    raised = None

    def _lapses(self, side: str, own: set[int]) -> Iterator[Remark]:
        for asked in self.record.sitting.asked:
            if asked.turn in own and asked.outcome in ("sustained", "withdrawn") and asked.ground:
                said = self.say("bench.fell", ground=ground_name(self.view, asked.ground))
                yield self.remark(asked.turn, said, good=False)
        for inquiry in self.record.sitting.inquiries:
            if inquiry.evaded and inquiry.replied_in is not None and inquiry.replied_in in own:
                yield self.remark(inquiry.replied_in, self.say("bench.evaded", number=inquiry.turn + 1), good=False)
        for name, conceded in self.ledger.conceded_by(side).items():
            if conceded.turn in own:
                said = self.say("harmful.concession", given=self.dossier.contrary(side, name))
                yield self.remark(conceded.turn, said, good=False, words=conceded.words)

    def _in_turn(self, turn: Turn) -> Iterator[Remark]:
        answered = next((x.answered_in for x in self.record.sitting.asked if x.turn == turn.index), None)
        if answered is not None and any(
            isinstance(x, Impeached | Doubted) for x in self.record.turns[answered].effects
        ):
            yield self.remark(turn.index, self.say("bench.impeached", number=answered + 1), good=True)
        for fault in (each for each in turn.faults if each.kind == "misstatement"):
            yield self.remark(turn.index, self.say("bench.misstated"), good=False, words=fault.words)
        for citation in turn.citations:
            if citation.of_law and (citation.verdict in ("MISMATCH", "NOT_FOUND") or "overruled" in citation.flags):
                yield self.remark(turn.index, self.say("bench.citation"), good=False, words=citation.text)
