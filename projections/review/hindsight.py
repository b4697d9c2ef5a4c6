"""Where in a finished record a move could have been made or unmade, and what else that would have needed."""

from collections.abc import Callable
from itertools import chain

from court_engine.case.model import Defect, Objection
from court_engine.case.papers import received_as
from court_engine.hearing import moves as m
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Turn
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import Phraser
from court_engine.proof.balance import balances
from court_engine.proof.effects import Effect, PointRaised, Testified
from court_engine.proof.evidence import Tender
from court_engine.proof.prevailing import case_margin
from projections.review.counterfactual import Edit
from projections.seat_views import counsel_view
from projections.wording import ground_name, phraser_of


class Hindsight:
    """The finished record, with the ways in which it can be edited."""

    def __init__(self, hearing: Hearing, language: Language | None = None) -> None:
        self.case, self.record, self.ledger = hearing.matter.case, hearing.record, hearing.record.ledger
        self.view = counsel_view(hearing, language=language)
        self.side, self.phraser, self.court = self.view.side, phraser_of(self.view), Phraser(hearing.matter.procedure)
        self.acts = {name: task.act for name, task in hearing.matter.procedure.tasks.items()}
        self.own = [turn for turn in self.record.turns if turn.side == self.side]
        dossier = hearing.matter.dossier
        self.won = case_margin(dossier, balances(dossier, self.ledger), self.side) > 0
        self.on_stand: dict[int, str] = {}
        witness = ""
        for turn in self.record.turns:
            witness = next((move.witness for move in turn.moves if isinstance(move, m.Call)), witness)
            self.on_stand[turn.index] = witness

    def securing(self, evidence: str) -> tuple[Edit, ...] | None:
        """The moves that would have brought this evidence in, or None if this side had no proper way to."""
        file = self.view.file
        if self.ledger.has(evidence):
            return ()
        evidence = received_as(evidence)
        if tender := self.ledger.exhibits.get(evidence):
            return self.curing(tender) if tender.paper.side == self.side else None
        if evidence in file.exhibits:
            exhibit, chance = self.case.exhibit[evidence], self.last("present", "call")
            founded = [self.securing(name) for name in exhibit.foundation if name in self.case.fact]
            if (
                chance is None
                or None in founded
                or any(d.effect == "exclude" and not (d.cured_by or d.excuse) for d in exhibit.defects)
            ):
                return None
            return (
                *(edit for edits in founded for edit in edits or ()),
                Edit(turn=chance.index, add=(m.Offer(exhibit=evidence),)),
            )
        if line := file.lines.get(evidence):
            objection, answer = self.objection_to(evidence), self.giving(evidence)
            uncalled = (
                self.case.witness[line.witness].party == self.side and line.witness not in self.record.sitting.called
            )
            chance = self.last("present", "call") if uncalled else self.examining(line.witness)
            if chance is None or (objection and not objection.excuse):
                return None
            lost = next((each for each in self.record.sitting.asked if each.topic == evidence and each.ground), None)
            # The question was put, and fell for want of the exception that would have saved it.
            if lost and objection and lost.ground == objection.ground and lost.outcome in {"sustained", "withdrawn"}:
                return (Edit(turn=lost.turn + 2, add=(m.Respond(excuse=objection.excuse), answer)),)
            return (Edit(turn=chance.index, add=(answer,)),)
        found = next((each for each in file.contradictions if each.id == evidence), None)
        if (
            found
            and (chance := self.examining(found.witness))
            and chance.index > self.ledger.testimony[found.fact].turn
        ):
            return (Edit(turn=chance.index, add=(m.Answer(manner="impeached", fact=found.fact, line=found.lines[0]),)),)
        return None

    def objection_to(self, line: str) -> Objection | None:
        return self.case.fact[line].objection if line in self.case.fact else None

    def giving(self, line: str) -> m.Answer:
        return m.Answer(fact=line) if line in self.case.fact else m.Answer(passages=(line,))

    def curing(self, tender: Tender) -> tuple[Edit, ...] | None:
        defects: list[Defect] = [
            c.defect for c in tender.challenges if c.defect and not self.ledger.cured(c.defect, tender.excuse)
        ]
        defence = (
            next((t for t in self.own if t.task == "defend" and t.index > tender.challenges[0].turn), None)
            if defects
            else None
        )
        edits: list[Edit] = []
        for defect in defects:
            # Evidence that is itself in dispute is left alone, or two exhibits that cure each other would never end.
            cures = [
                None if name in self.ledger.exhibits and not self.ledger.has(name) else self.securing(name)
                for name in defect.cured_by
            ]
            if not (defect.cured_by or defect.excuse) or None in cures or defence is None:
                return None
            edits += [edit for each in cures for edit in each or ()]
            edits += [Edit(turn=defence.index, add=(m.Respond(excuse=defect.excuse),))] if defect.excuse else []
        return (*edits, *self.without_ruling(tender)) if edits else None

    def as_counsel(self, move: m.Move) -> tuple[m.Move, str | None]:
        """The move that counsel would make, and the words for it, where the edit holds the witness's answer."""
        if not isinstance(move, m.Answer):
            return move, None
        if move.fact is None:
            line = self.view.file.lines[move.passages[0]]
            return m.Ask(topic=line.id), (
                line.lead if self.view.dossier.may_lead(self.side, line.witness) else None
            ) or line.ask
        fact = self.case.fact[move.fact]
        if move.manner == "impeached" and fact.impeachment:
            return m.Impeach(line=fact.impeachment.lines[0]), fact.impeachment.ask
        leads = self.view.dossier.may_lead(self.side, self.case.witness_to[fact.id].id)
        return m.Ask(topic=fact.id), (fact.lead if leads else None) or fact.ask

    def last(self, *acts: str) -> Turn | None:
        return next((turn for turn in reversed(self.own) if self.acts[turn.task] in acts), None)

    def examining(self, witness: str) -> Turn | None:
        turns = [t for t in self.own if self.acts[t.task] == "examine" and self.on_stand[t.index] == witness]
        return next((turn for turn in reversed(turns) if turn.task == turns[0].task), None)

    def resting_on(self, evidence: str) -> frozenset[str]:
        points = chain(self.ledger.points.values(), *self.ledger.untied.values())
        return frozenset(point.element for point in points if evidence in map(received_as, point.evidence))

    def without_ruling(self, tender: Tender) -> tuple[Edit, ...]:
        return self.dropping("rule_exhibit", exhibit=tender.paper.id)

    def unsaid(self, evidence: str) -> tuple[Edit, ...]:
        return self.undoing(lambda effect: isinstance(effect, Testified) and effect.testimony.id == evidence)

    def unraised(self, point: str) -> tuple[Edit, ...]:
        return self.undoing(lambda effect: isinstance(effect, PointRaised) and effect.point.id == point)

    def undoing(self, unwanted: Callable[[Effect], bool]) -> tuple[Edit, ...]:
        """Drops every move that had such an effect."""
        found = ((turn.index, x.move) for turn in self.record.turns for x in turn.effects if unwanted(x))
        return tuple(Edit(turn=index, drop=(at,)) for index, at in found if at is not None)

    def dropping(self, kind: str, **fields: object) -> tuple[Edit, ...]:
        def unwanted(move: m.Move) -> bool:
            return move.kind == kind and all(getattr(move, name) == value for name, value in fields.items())

        found = (
            (turn.index, tuple(at for at, move in enumerate(turn.moves) if unwanted(move)))
            for turn in self.record.turns
        )
        return tuple(Edit(turn=index, drop=positions) for index, positions in found if positions)

    def ground(self, ground: str) -> str:
        return ground_name(self.view, ground).lower()
