"""A case as the picker lists it. Only public facts go in."""

from court_engine.cases.dossier import Dossier
from court_engine.procedures.model import Language
from projections.readable import Readable, Titled


class SideEntry(Readable):
    id: str
    role: str
    name: str


class CaseEntry(Readable):
    id: str
    title: str
    procedure: str
    language: Language
    sides: list[str]
    """The first brought the case."""
    procedure_title: str
    cause: str
    summary: str
    parties: list[SideEntry]
    stages: list[Titled]
    drills: list[Titled]
    authorities: list[str]


def case_entry(dossier: Dossier) -> CaseEntry:
    heading, procedure = dossier.heading, dossier.procedure
    return CaseEntry(
        id=heading.id,
        title=heading.title,
        procedure=procedure.id,
        language=procedure.language,
        sides=list(dossier.parties),
        procedure_title=procedure.title,
        cause=heading.cause,
        summary=heading.summary,
        parties=[SideEntry(id=side, role=dossier.called(side), name=p.name) for side, p in dossier.parties.items()],
        stages=[Titled(id=name, title=stage.title) for name, stage in procedure.stages.items() if not stage.final],
        drills=[Titled(id=name, title=drill.title) for name, drill in procedure.drills.items()],
        authorities=[authority.citation for authority in heading.authorities],
    )
