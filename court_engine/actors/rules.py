"""The rules brain: hands each task to the player that does it."""

from court_engine.actors.advocate import RulesAdvocate
from court_engine.actors.applications import RulesMotions
from court_engine.actors.bench import RulesBench
from court_engine.actors.examiner import RulesExaminer
from court_engine.actors.judge import RulesJudge
from court_engine.actors.jury import RulesJury
from court_engine.actors.keeping_order import RulesOrder
from court_engine.actors.witness import RulesWitness
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import BenchView, CounselView, JuryView, SeatView, WitnessView
from court_engine.language.meaning import Meaning

EVIDENCE_ACTS = {"present", "call", "examine", "object", "respond", "challenge", "defend"}


def rules_turn(view: SeatView, meaning: Meaning) -> Draft:
    """The turn of the seat that has the floor. The same view, read by the same source, gives the same turn."""
    act = view.task.act
    player: object
    if isinstance(view, WitnessView):
        player = RulesWitness(view, meaning)
    elif isinstance(view, JuryView):
        player = RulesJury(view, meaning)
    elif isinstance(view, BenchView):
        player = {"inquire": RulesBench, "intervene": RulesOrder, "rule_motion": RulesMotions}.get(act, RulesJudge)(
            view, meaning
        )
    else:
        assert isinstance(view, CounselView)
        player = (RulesExaminer if act in EVIDENCE_ACTS else RulesAdvocate)(view, meaning)
    draft: Draft = getattr(player, "announce" if act == "proclaim" else act)()
    return draft
