"""Which turns need no model at all, and which need only a short prompt, no look-ups and little thought."""

from court_engine.actors.confronting import confrontation
from court_engine.actors.rules import rules_turn
from court_engine.hearing.turns import Draft, Turn
from court_engine.hearing.view import CounselView, SeatView, WitnessView
from court_engine.language.meaning import Meaning
from court_engine.language.objections import Scrutiny
from projections.chips import moves_on_offer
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
ARGUING = {"open", "move", "oppose", "argue", "reply", "inquire", "decide"}
"""Acts that need the evidence and the speeches, and nothing of how the evidence was taken."""
JUST_NOW = 3
OF_THE_RECORD = ("exhibit", "testimony", "quotation", "hypothetical")
"""Every other kind of mark is on an authority."""
DROPPED_TOGETHER = 16
"""Turns. A window that slid by one would change the start of every prompt, and none could be cached."""


def needs_no_model(view: SeatView) -> bool:
    if isinstance(view, CounselView) and (confrontation(view) or _can_only_rest(view)):
        return True
    if view.task.act != "rule_exhibits":
        return view.task.act in SET_FORMS or (view.task.act == "decide" and view.dossier.procedure.jury is not None)
    contested = any(tender.challenges for tender in view.record.ledger.awaiting("heard"))
    return view.dossier.procedure.reserves_rulings or not contested


def _can_only_rest(view: CounselView) -> bool:
    return view.task.act == "call" and all(move.kind == "rest" for move in moves_on_offer(view))


def caught_out(view: WitnessView, meaning: Meaning) -> Draft | None:
    """The author's answer, where the witness is confronted with the paragraph from which the author had them depart."""
    line, ledger = view.record.sitting.asked[-1].line, view.record.ledger
    departures = (fact for fact in view.witness.testimony if fact.impeachment and line in fact.impeachment.lines)
    if not any(ledger.has(fact.id) for fact in departures):
        return None
    by_rule = rules_turn(view, meaning)
    return by_rule if any(move.kind == "answer" and move.manner == "impeached" for move in by_rule.moves) else None


def is_routine(view: SeatView) -> bool:
    """In a PRC court, what is said of an exhibit (质证) is argument, and needs the law."""
    if view.record.cue is None:
        return False
    act = view.task.act
    return act in AT_THE_STAND or (act in ON_AN_EXHIBIT and view.dossier.procedure.language != "zh")


def needs_the_law(view: SeatView) -> bool:
    """A trial judge's question is about the evidence, and the clerk has checked whatever counsel has just cited.

    In giving judgment, they need to read only law that a point rests on and that the case does not set out.
    """
    if is_routine(view):
        return False
    if view.dossier.procedure.closed_record or view.task.act not in ("inquire", "decide"):
        return True
    listed = [each.citation for each in view.dossier.authorities.values() if each.summary]
    turns = (view.record.turns[point.turn] for point in view.record.ledger.points.values() if point.argued)
    cited = (mark for turn in turns for mark in turn.citations if mark.kind not in OF_THE_RECORD)
    return view.task.act == "decide" and not all(any(mark.text in each for each in listed) for mark in cited)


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
    """Counsel's speeches, what the bench made of them and, until judgment, whatever was said last.

    In a PRC court that takes in what is said of each exhibit, and the issues that the court frames for debate.
    """
    procedure, turns = view.dossier.procedure, view.record.turns
    aside = {*SET_FORMS, *AT_THE_STAND, *ON_AN_EXHIBIT, "present", "mediate"} - {"intervene", "rule_motion"}
    aside -= {*ON_AN_EXHIBIT, "frame"} if procedure.language == "zh" else set()
    last = () if view.task.act == "decide" else turns[-2:]
    return [turn for turn in turns if turn.text and (procedure.tasks[turn.task].act not in aside or turn in last)]
