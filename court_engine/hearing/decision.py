"""The words of the decision that a judge's last moves lead to."""

from collections.abc import Sequence
from dataclasses import replace

from court_engine.hearing import moves as m
from court_engine.hearing.consequences import assessment
from court_engine.hearing.participants import Player
from court_engine.hearing.view import SeatView
from court_engine.proof.judgment import compose
from court_engine.proof.jury import before_the_jury
from court_engine.proof.ledger import enter


def decision(view: SeatView, moves: Sequence[m.Move], brain: Player) -> str:
    record, sitting = view.record, view.record.sitting
    effects = [assessment(move) for move in moves if isinstance(move, m.RuleOnExhibit | m.Weigh)]
    ledger = enter(record.ledger, effects, len(record.turns), brain, {})
    ledger = before_the_jury(ledger) if view.dossier.procedure.jury else ledger
    return compose(
        view.dossier, ledger, replace(record, ledger=ledger).outcome(view.dossier), sitting.called, sitting.names
    )
