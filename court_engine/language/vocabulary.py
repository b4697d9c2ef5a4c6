"""All the words that one seat has met in a hearing. A slip of typing is mended towards them."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from court_engine.hearing.view import CounselView, SeatView, WitnessView
from court_engine.procedure.phrasing import phrasebook


def texts_in(view: SeatView) -> tuple[str, ...]:
    own = _witness(view) if isinstance(view, WitnessView) else _counsel(view) if isinstance(view, CounselView) else ()
    return (*_public(view), *own)


@cache
def court_texts(language: str) -> tuple[str, ...]:
    """The words of any hearing: the court's stock phrases, and the terms of the courtroom."""
    stock, lists = phrasebook("court_engine", language), phrasebook("court_engine.language", language)
    return (*chain(*stock.values()), *lists["spelling"])


def _public(view: SeatView) -> Iterator[str]:
    dossier, heading, ledger = view.dossier, view.dossier.heading, view.record.ledger
    yield from (heading.summary, *heading.agreed, *(judge.name for judge in heading.bench))
    for side, party in dossier.parties.items():
        yield from (dossier.called(side), party.name, party.counsel, party.pleading, *party.aliases)
    for person in dossier.witnesses.values():
        yield from (person.name, person.role, *person.aliases)
    for element in dossier.elements.values():
        yield from (element.statement, element.issue, *element.cues, *element.affirmed, *element.denied)
    for authority in dossier.authorities.values():
        yield from (authority.citation, authority.summary, *authority.aliases)
    for tender in ledger.exhibits.values():
        yield from (tender.paper.label, tender.paper.title, tender.paper.text)
    yield from (said.text for said in ledger.testimony.values())
    yield from (point.finding for point in ledger.points.values() if point.foreseen)


def _witness(view: WitnessView) -> Iterator[str]:
    yield from (*view.witness.statement, *(cue for cues in view.witness.cues.values() for cue in cues))
    for fact in view.witness.testimony:
        yield from (fact.topic, fact.ask, fact.lead or "", fact.answer, *fact.cues)


def _counsel(view: CounselView) -> Iterator[str]:
    file = view.file
    yield from (file.client.brief, *file.client.opening, *file.client.closing)
    yield from (line for statement in file.statements.values() for line in statement)
    for paper in (*(own.paper for own in file.exhibits.values()), *(other.paper for other in file.theirs.values())):
        yield from (paper.label, paper.title, paper.text, *paper.aliases)
    for line in file.lines.values():
        yield from (line.topic, line.ask, line.lead or "", *line.cues)
    yield from (found.ask for found in file.contradictions)
    for argument in file.arguments.values():
        yield from (argument.title, argument.finding, *argument.speech, *argument.cues)
