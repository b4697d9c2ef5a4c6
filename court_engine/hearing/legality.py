"""Which moves counsel may make now. It reads only that side's file, so a hidden id and a missing one look alike."""

from collections.abc import Sequence

from court_engine.case.dossier import Dossier
from court_engine.case.papers import received_as
from court_engine.hearing import moves as m
from court_engine.hearing.applications import own_claims
from court_engine.hearing.record import Record
from court_engine.hearing.side_file import SideFile
from court_engine.procedure.model import Procedure, Task
from court_engine.proof.balance import settling
from moot_base.errors import Refusal, WrongMomentError
from moot_base.messages import listed, message

MAX_MOVES = 60
MAX_OFFERS = 3
MAX_APPLICATIONS = 20
ADDRESSING_THE_COURT = ("formality", "move", "open", "present", "call", "challenge", "defend", "argue", "last_words")
"""The acts in which counsel may make an application, or argue the sentence."""


def stands_alone(procedure: Procedure, move: m.Move) -> bool:
    """It hands the floor to someone else, and so cannot share a turn with another such move, an offer or a rest."""
    if isinstance(move, m.Motion):
        return not _is_application(procedure, move)
    return move.kind in ("ask", "impeach", "call", "object", "strike", "withdraw")


def is_open(procedure: Procedure, task: Task, move: m.Move) -> bool:
    if isinstance(move, m.Plead):
        return procedure.sentencing is not None and task.act in (*ADDRESSING_THE_COURT, "reply")
    return task.act in ADDRESSING_THE_COURT if _is_application(procedure, move) else move.kind in task.moves


def _is_application(procedure: Procedure, move: m.Move) -> bool:
    return isinstance(move, m.Motion) and move.motion in procedure.motions and procedure.motions[move.motion].any_time


def refusal(dossier: Dossier, code: str, **params: object) -> Refusal:
    """In the language of the court. The code `unknown_element` is `unknown-element` in the catalogue."""
    return Refusal(message(code.replace("_", "-"), **params).into(dossier.procedure.language))


def wrong_moment(dossier: Dossier, code: str) -> WrongMomentError:
    return WrongMomentError(refusal(dossier, code).message)


def _not_open(dossier: Dossier, kind: str, open_kinds: Sequence[str]) -> Refusal:
    move, *others = (message(f"move.{each}") for each in (kind, *open_kinds))
    return refusal(dossier, "move_not_open", move=move, open=listed(others))


def check_open(dossier: Dossier, record: Record, moves: Sequence[m.Move]) -> None:
    assert record.cue is not None
    task = dossier.procedure.tasks[record.cue.task]
    if len(moves) > MAX_MOVES and task.act != "decide":
        raise refusal(dossier, "too_many_moves", limit=MAX_MOVES)
    for move in moves:
        if not is_open(dossier.procedure, task, move):
            raise _not_open(dossier, move.kind, task.moves)
    kinds = [move.kind for move in moves]
    alone = sum(stands_alone(dossier.procedure, move) for move in moves)
    once = any(kinds.count(kind) > 1 for kind in ("reply", "reserve", "mediate", "question", "rule", "answer"))
    if alone > 1 or once or (alone and {"offer", "rest"} & set(kinds)):
        raise refusal(dossier, "one_at_a_time")


class CounselRules:
    def __init__(self, dossier: Dossier, record: Record, side: str, file: SideFile) -> None:
        assert record.cue is not None
        self.dossier, self.record, self.side, self.file = dossier, record, side, file
        self.ledger, self.sitting = record.ledger, record.sitting
        self.task = dossier.procedure.tasks[record.cue.task]

    def check(self, moves: Sequence[m.Move]) -> None:
        """Raises a `Refusal` for the first move that is not allowed."""
        check_open(self.dossier, self.record, moves)
        offered = [move.exhibit for move in moves if isinstance(move, m.Offer)]
        if len(offered) != len(set(offered)):
            raise refusal(self.dossier, "already_offered")
        for move in moves:
            if code := self.fault(move, offered):
                raise refusal(self.dossier, code)

    def allows(self, move: m.Move, offered: Sequence[str] = ()) -> bool:
        return self.is_open(move) and self.fault(move, offered) is None

    def is_open(self, move: m.Move) -> bool:
        return is_open(self.dossier.procedure, self.task, move)

    def fault(self, move: m.Move, offered: Sequence[str] = ()) -> str | None:
        procedure = self.dossier.procedure
        match move:
            case m.Assert() | m.Deny() | m.Concede():
                return self._position(move)
            case m.Argue():
                return self._argument(move, offered)
            case m.Offer():
                return self._offer(move.exhibit)
            case m.Accept() | m.Challenge():
                tender = self.ledger.exhibits.get(move.exhibit)
                if tender is None or tender.status != "offered" or tender.paper.side == self.side:
                    return "exhibit_not_tendered"
                if isinstance(move, m.Challenge) and move.ground not in procedure.exhibit_grounds:
                    return "unknown_ground"
            case m.Call():
                person = self.dossier.witnesses.get(move.witness)
                if person is None:
                    return "unknown_witness"
                if person.accused and person.side != self.side:
                    return "accused_not_compellable"
                return "already_called" if move.witness in self.sitting.called else None
            case m.Ask(topic=str(topic)):
                line, passage = self.file.lines.get(topic), self.file.passages.get(topic)
                witness = line.witness if line else passage and passage.kind == "statement" and passage.source
                return None if witness and witness == self.sitting.witness else "unknown_topic"
            case m.Impeach():
                lines = self.file.statements.get(self.sitting.witness or "", ())
                return None if 1 <= move.line <= len(lines) else "unknown_line"
            case m.Object() | m.Strike() if move.ground not in procedure.question_grounds:
                return "unknown_ground"
            case m.Strike():
                at = self.sitting.last_answered
                return "nothing_to_strike" if at is None or self.sitting.asked[at].ground == move.ground else None
            case m.Motion():
                return self._motion(move)
            case m.Plead() if procedure.sentencing:
                return None if procedure.sentencing.circumstances.keys() >= set(move.circumstances) else "unknown_plea"
            case m.Withdraw() if self.sitting.asked and self.sitting.in_question.answer:
                return "already_answered"
            case m.Rest() if self.sitting.awaited and self.task.act in ("call", "present"):
                return "witness_awaited" if self.dossier.witnesses[self.sitting.awaited].side == self.side else None
            case m.Reserve():
                clock = self.record.floor.clock
                ours = clock and clock.side == self.side and "reserve" in procedure.tasks[clock.task].moves
                left = clock.seconds or 0 if clock and ours else 0
                return "cannot_reserve" if self.sitting.reserved or move.minutes * 60 >= left else None
        return None

    def _motion(self, move: m.Motion) -> str | None:
        motion = self.dossier.procedure.motions.get(move.motion)
        if motion is None or motion.on_a_witness != (self.task.act == "examine"):
            return "unknown_motion"
        own = {each.id for each in own_claims(self.dossier, self.side)}
        if motion.by not in (None, self.dossier.parties[self.side].alignment):
            return "unknown_motion"
        if not own.issuperset(claim for claim, _ in move.amounts or ()):
            return "unknown_claim"
        if motion.any_time and sum(each.side == self.side for each in self.sitting.motions) >= MAX_APPLICATIONS:
            return "too_many_applications"
        return "witness_awaited" if self.sitting.awaited and motion.for_judgment else None

    def _position(self, move: m.Assert | m.Deny | m.Concede) -> str | None:
        element = self.dossier.elements.get(move.element)
        if element is None:
            return "unknown_element"
        if (
            element.admitted
            or move.element in self.dossier.moot
            or (move.kind == "concede" and self._given_up(move.element))
        ):
            return "element_settled"
        if move.kind != "concede" and self.dossier.holds(self.side, move.element) != (move.kind == "assert"):
            return "wrong_stance"
        return self._bound(move.element)

    def _given_up(self, element: str) -> bool:
        return bool(self._bound(element) or settling(self.dossier, self.ledger, element))

    def _bound(self, element: str) -> str | None:
        return "concession_binds" if (self.side, element) in self.ledger.concessions else None

    def _argument(self, move: m.Argue, offered: Sequence[str]) -> str | None:
        element, evidence = move.element, move.evidence
        if move.argument is not None:
            if (argument := self.file.arguments.get(move.argument)) is None:
                return "unknown_argument"
            element, evidence = argument.element, argument.evidence
        elif not self.dossier.authorities.keys() >= set(move.law):
            return "unknown_authority"
        if element is None or element not in self.dossier.elements:
            return "unknown_element"
        for name in evidence:
            if not self.ledger.has(name) and (paper := received_as(name)) not in offered:
                is_exhibit = paper in self.file.exhibits or paper in self.file.theirs
                return "exhibit_not_admitted" if is_exhibit else "not_in_evidence"
        if self.task.rebuttal and not self.was_opposed(element):
            return "new_in_rebuttal"
        return self._bound(element)

    def was_opposed(self, element: str) -> bool:
        """Whether a party against this one has addressed the element."""
        return any((side, element) in self.ledger.positions for side in self.dossier.opponents[self.side])

    def _offer(self, exhibit: str) -> str | None:
        if exhibit not in self.file.exhibits:
            return "unknown_exhibit"
        tender = self.ledger.exhibits.get(exhibit)
        if tender is None:
            return None
        # Only a gap that further evidence can fill lets an excluded exhibit be offered again.
        curable = all(c.defect is None or c.defect.cured_by or c.defect.excuse for c in tender.challenges)
        return None if tender.status == "excluded" and curable and tender.offers < MAX_OFFERS else "already_offered"
