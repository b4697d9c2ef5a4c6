"""Which moves the judge and a witness may make. A model in either seat is held to these like any other brain."""

from collections.abc import Sequence

from court_engine.case.model import Witness
from court_engine.hearing import moves as m
from court_engine.hearing.legality import check_open, refusal
from court_engine.hearing.state import Hearing
from court_engine.proof.balance import is_disputed
from court_engine.proof.claims import principal_claims

OWED = {
    "summon": "call",
    "frame": "frame",
    "inquire": "question",
    "rule_objection": "rule",
    "rule_motion": "rule_motion",
    "deliberate": "verdict",
    "decide": "decide",
    "answer": "answer",
}
"""The move without which a turn does not do its task."""


def check_court(hearing: Hearing, moves: Sequence[m.Move]) -> None:
    dossier, record, task = hearing.matter.dossier, hearing.record, hearing.task
    assert task is not None
    check_open(dossier, record, moves)
    if task.act in OWED and sum(move.kind == OWED[task.act] for move in moves) != 1:
        raise refusal(dossier, "move_owed", move=OWED[task.act])
    ruled = {move.exhibit for move in moves if isinstance(move, m.RuleOnExhibit)}
    owed = {"rule_exhibits": ("offered", "heard"), "decide": ("offered", "heard", "reserved")}.get(task.act, ())
    if ruled != (pending := {tender.paper.id for tender in record.ledger.awaiting(*owed)}):
        raise refusal(dossier, "rulings_owed", exhibits=", ".join(sorted(pending)) or "-")
    for move in moves:
        if not _sound(hearing, move):
            raise refusal(dossier, "unsound_move", move=move.model_dump_json(exclude_none=True))


def _sound(hearing: Hearing, move: m.Move) -> bool:
    case, dossier, record = hearing.matter.case, hearing.matter.dossier, hearing.record
    sitting, cue = record.sitting, record.cue
    assert cue is not None
    match move:
        case m.Call():
            return (accused := dossier.accused(cue.side)) is not None and move.witness == accused.id
        case m.Frame():
            return dossier.elements.keys() >= set(move.elements)
        case m.Question():
            prepared = case.question.get(move.question or "")
            ripe = prepared and prepared.to == move.side and prepared.after in (None, *record.ledger.points)
            chained = cue.task == "intervene" and record.turns[-1].task == "reply"
            unheard = chained and any(fault.kind == "unheard" for fault in record.turns[-1].faults)
            return (
                move.side in dossier.parties
                and move.element in (None, *dossier.elements)
                and (move.question is None or bool(ripe))
                and (not chained or (move.again and sitting.inquiries[-1].may_be_put_again(on_request=unheard)))
            )
        case m.Rule():
            assert sitting.contested is not None
            answer = sitting.asked[sitting.contested].answer
            struck = answer.fact if answer and answer.manner == "plain" and move.sustained else None
            return move.strikes == struck and dossier.elements.keys() >= set(move.limited_to or ())
        case m.RuleOnExhibit():
            return move.status != "reserved" or hearing.matter.procedure.tasks[cue.task].act != "decide"
        case m.RuleOnMotion():
            return _disposes(hearing, move)
        case m.Weigh():
            return move.point in record.ledger.weighable()
        case m.Answer():
            return _known(case.witness[sitting.called[-1]], move, hearing)
    return True


def _disposes(hearing: Hearing, move: m.RuleOnMotion) -> bool:
    """A motion for judgment is granted only on elements without which no claim can stand."""
    dossier = hearing.matter.dossier
    if not move.granted or not dossier.procedure.motions[hearing.record.sitting.awaiting_ruling.motion].for_judgment:
        return not move.elements
    open_to_it = {
        name
        for name, element in dossier.elements.items()
        if dossier.is_claimant(element.burden) and is_disputed(dossier, hearing.record.ledger, name)
    }
    lost = set(move.elements)
    return lost <= open_to_it and all(
        (any if claim.needs == "all" else all)(name in lost for name in claim.elements)
        for claim in principal_claims(dossier)
    )


def _known(witness: Witness, move: m.Answer, hearing: Hearing) -> bool:
    """A witness gives only what they know, and is impeached only by a line that does contradict them."""
    fact = next((fact for fact in witness.testimony if fact.id == move.fact), None)
    if (move.fact is not None and fact is None) or move.line not in (None, *range(1, len(witness.statement) + 1)):
        return False
    given = [hearing.preparation.passages.get(name) for name in move.passages]
    if any(each is None or each.source != witness.id or each.kind not in ("statement", "knowledge") for each in given):
        return False
    record = hearing.record
    if move.undoes is not None:
        undone = record.ledger.testimony.get(move.undoes)
        return undone is not None and undone.witness == witness.id and move.shows in ("omission", "inconsistency")
    if move.manner != "impeached":
        return move.shows not in ("omission", "inconsistency")
    return bool(
        fact
        and fact.impeachment
        and record.ledger.has(fact.id)
        and record.sitting.asked[-1].line in fact.impeachment.lines
    )
