"""The words in which read models speak, in the language of their reader."""

from court_engine.case.dossier import Dossier
from court_engine.case.papers import AGREED
from court_engine.hearing.view import SeatView
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language, Procedure
from court_engine.procedure.phrasing import Phraser
from projections.readable import Titled


def phraser_of(view: SeatView) -> Phraser:
    return Phraser(view.dossier.procedure, package="projections", language=view.language)


def ground_name(view: SeatView, ground: str) -> str:
    return Phraser(view.dossier.procedure, language=view.language).say(f"ground.{ground}")


def source_name(view: SeatView, evidence: str) -> str | None:
    """What anyone may call a piece of evidence that has come in."""
    ledger, phraser = view.record.ledger, phraser_of(view)
    if said := ledger.testimony.get(evidence):
        if said.witness is None:
            return phraser.say("evidence.concession", number=said.turn + 1)
        return phraser.say("evidence.given", name=view.dossier.witnesses[said.witness].name, number=said.turn + 1)
    if tender := ledger.tender_of(evidence):
        return tender.paper.label
    if evidence.startswith(AGREED):
        return phraser.say("evidence.agreed", number=evidence.removeprefix(AGREED).partition(".")[0])
    return None


def role_name(view: SeatView, side: str) -> str:
    return party_role(view.dossier, side, view.language)


def party_role(dossier: Dossier, side: str, language: Language | None) -> str:
    role = translated(dossier.role(side), language)
    if dossier.called(side) == dossier.role(side):
        return role
    return f"{role} {dossier.parties[side].name}"


def stage_titles(procedure: Procedure, language: Language | None) -> list[Titled]:
    return [Titled(id=name, title=translated(stage.title, language)) for name, stage in procedure.stages.items()]
