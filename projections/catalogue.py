"""A case as the picker lists it. Only public facts go in."""

from collections.abc import Iterable

from court_engine.case.dossier import Dossier
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language
from court_engine.procedure.rounds import Round
from projections.readable import Readable, Titled
from projections.wording import party_role, stage_titles


class SideEntry(Readable):
    id: str
    role: str
    name: str
    allies: list[str]
    """The parties that one counsel may act for with this one."""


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
    rounds: list[Titled]
    """The competition rules that it can be played under."""
    witnesses: list[Titled]
    """Those whom a hearing can be opened to examine."""
    authorities: list[str]
    author: str | None = None
    """The name of the user who offers it, if it is another's."""


def case_entry(
    dossier: Dossier, language: Language | None = None, author: str | None = None, rounds: Iterable[Round] = ()
) -> CaseEntry:
    heading, procedure = dossier.heading, dossier.procedure
    return CaseEntry(
        id=heading.id,
        title=heading.title,
        procedure=procedure.id,
        language=procedure.language,
        sides=list(dossier.parties),
        procedure_title=translated(procedure.title, language),
        cause=heading.cause,
        summary=heading.summary,
        parties=[
            SideEntry(
                id=side,
                role=party_role(dossier, side, language),
                name=p.name,
                allies=[x for x in dossier.parties if x not in (side, *dossier.opponents[side])],
            )
            for side, p in dossier.parties.items()
        ],
        stages=[each for each in stage_titles(procedure, language) if not procedure.stages[each.id].final],
        drills=[Titled(id=name, title=translated(drill.title, language)) for name, drill in procedure.drills.items()],
        witnesses=[Titled(id=x.id, title=x.name) for x in dossier.witnesses.values() if "call" in procedure.follow_ups],
        rounds=[Titled(id=x.id, title=translated(x.title, language)) for x in rounds if procedure.id in x.procedures],
        authorities=[authority.citation for authority in heading.authorities],
        author=author,
    )
