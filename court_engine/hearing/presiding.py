"""Which of the judge's turns a person on the bench takes. Moot says the set forms of words for them."""

from court_engine.case.dossier import Dossier
from court_engine.hearing.record import Record
from court_engine.procedure.model import Task

YES_OR_NO = ("weigh", "sufficiency", "qualification", "hostility", "recusal")
"""The motions whose outcome the procedure leaves to the judge."""


def calls_for_judgment(dossier: Dossier, record: Record, task: Task) -> bool:
    procedure = dossier.procedure
    match task.act:
        case "rule_exhibits":
            return not procedure.reserves_rulings and any(each.challenges for each in record.ledger.awaiting("heard"))
        case "rule_motion":
            return procedure.motions[record.sitting.awaiting_ruling.motion].test in YES_OR_NO
        case "decide":
            return "weigh" in task.moves and not record.ledger.dismissed and record.sitting.settlement(dossier) is None
    return task.act in ("inquire", "rule_objection")
