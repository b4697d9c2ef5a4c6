"""Which turns need no model at all, and which need only a short prompt, no look-ups and little thought."""

from court_engine.actors.confronting import confrontation
from court_engine.actors.rules import rules_turn
from court_engine.hearing.turns import Draft, Turn
from court_engine.hearing.view import CounselView, SeatView
from court_engine.language.meaning import Meaning
from court_engine.language.objections import Scrutiny
from projections.memory.recall import tokens_in

SET_FORMS = {
    "proclaim",
    "announce",
    "summon",
    "frame",
    "intervene",
    "formality",
    "rule_motion",
    "instruct",
    "deliberate",
}
"""Set forms of words, and rulings that the record alone decides."""
AT_THE_STAND = {"call", "examine", "object", "respond", "answer", "rule_objection"}
ON_AN_EXHIBIT = {"challenge", "defend", "rule_exhibits"}
JUST_NOW = 3
DROPPED_TOGETHER = 16
"""Turns. A window that slid by one would change the start of every prompt, and none could be cached."""


def needs_no_model(view: SeatView) -> bool:
    if isinstance(view, CounselView) and confrontation(view):
        return True
    if view.task.act != "rule_exhibits":
        return view.task.act in SET_FORMS or (view.task.act == "decide" and view.dossier.procedure.jury is not None)
    contested = any(tender.challenges for tender in view.record.ledger.awaiting("heard"))
    return view.dossier.procedure.reserves_rulings or not contested


def is_routine(view: SeatView) -> bool:
    """In a PRC court, what is said of an exhibit (质证) is argument, and needs the law."""
    if view.record.cue is None:
        return False
    act = view.task.act
    return act in AT_THE_STAND or (act in ON_AN_EXHIBIT and view.dossier.procedure.language != "zh")


def needs_the_law(view: SeatView) -> bool:
    """A trial judge's question is about the evidence, and the clerk has checked whatever counsel has just cited."""
    return not is_routine(view) and (view.task.act != "inquire" or view.dossier.procedure.closed_record)


def is_a_speech(view: SeatView) -> bool:
    """Long enough to be worth hearing as it is written."""
    return isinstance(view, CounselView) and not (needs_no_model(view) or is_routine(view))


def let_pass(view: CounselView, meaning: Meaning) -> Draft | None:
    """Counsel's silence, if the rules find no ground in the question or the last answer.

    A person's own words are always in doubt: the rules know too few of the ways in which a question can be improper.
    """
    question = view.record.sitting.asked[-1]
    in_doubt = not question.prepared and view.record.turns[question.turn].brain == "human"
    if in_doubt or Scrutiny(view, meaning, question).grounds():
        return None
    by_rule = rules_turn(view, meaning)
    return None if by_rule.text else by_rule


def examination(view: SeatView, budget: int) -> tuple[Turn, ...]:
    """The questions, answers and rulings since this witness took the stand, and whatever was said just now."""
    turns, sitting = view.record.turns, view.record.sitting
    asked = [each for each in sitting.asked if each.witness == sitting.witness]
    put = {at for each in asked for at in (each.turn, each.answered_in)}
    since = min((each.turn for each in asked), default=len(turns))
    earlier = [
        turn for turn in turns[since:-JUST_NOW] if turn.index in put or any(move.kind == "rule" for move in turn.moves)
    ]
    while sum(tokens_in(f"#{turn.index} {turn.speaker}: {turn.text}") for turn in earlier) > budget:
        earlier = earlier[DROPPED_TOGETHER:]
    return (*earlier, *turns[-JUST_NOW:])


def argument(view: SeatView) -> list[Turn]:
    """The turns that a judgment weighs beside the evidence: counsel's speeches, and what the bench made of them."""
    tasks, aside = view.dossier.procedure.tasks, {*SET_FORMS, *AT_THE_STAND, "present", "mediate"} - {"intervene"}
    return [turn for turn in view.record.turns if tasks[turn.task].act not in aside]
