"""Branches side by side. It holds only what the user has already seen, so it does not lift the curtain."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from court_engine.hearing.branches import Branch
from court_engine.hearing.record import Record
from court_engine.hearing.state import Hearing
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import Phraser, capitalised
from projections.readable import Readable
from projections.review.scores import DIMENSIONS, Ballot
from projections.seat_views import counsel_view
from projections.transcript import TurnLine, turn_line
from projections.wording import phraser_of, role_name, stage_titles

Value = TypeVar("Value", bool, str, int)


class Column(Readable):
    id: str
    name: str | None
    parent: str | None
    keep: int
    """How many turns it took from its parent."""
    side: str
    turns: int
    ended: bool
    winner: str | None
    informed: bool


class Row(Readable, Generic[Value]):
    id: str
    title: str
    values: list[Value | None]
    """One for each branch; null where a branch has none, as before its ruling."""
    differs: bool


class StageRow(Readable):
    stage: str
    title: str
    turns: list[list[TurnLine]]
    """One list for each branch."""


class Comparison(Readable):
    title: str
    branches: list[Column]
    shared_turns: int
    shared: list[TurnLine]
    stages: list[StageRow]
    """From the point of divergence."""
    evidence: list[Row[str]]
    points: list[Row[bool]]
    """Whether each argument was made."""
    findings: list[Row[bool]]
    reweighed: list[str] = []
    """Findings that differ although the same points were made on them, because the judge weighed those differently."""
    remedy: list[Row[str]]
    scores: list[Row[int]]


def compare(branches: Sequence[Branch], names: Sequence[str | None], language: Language | None = None) -> Comparison:
    """The branches must be of one case."""
    states = [branch.state for branch in branches]
    views = [counsel_view(state, language=language) for state in states]
    dossier, records = views[0].dossier, [state.record for state in states]
    phraser = phraser_of(views[0])
    shared = 0
    for turns in zip(*(record.turns for record in records), strict=False):
        if len({(turn.side, turn.speaker, turn.text, turn.moves) for turn in turns}) > 1:
            break
        shared += 1
    lines = [[turn_line(view, turn) for turn in view.record.turns] for view in views]
    stages = (
        StageRow(stage=s.id, title=s.title, turns=[[t for t in each[shared:] if t.stage == s.id] for each in lines])
        for s in stage_titles(dossier.procedure, language)
    )
    evidence = {
        name: f"{t.paper.label} {t.paper.title}" for r in records for name, t in r.ledger.exhibits.items() if t.turns
    }
    evidence |= {
        name: phraser.say(
            "document.labelled",
            label=view.dossier.witnesses[said.witness].name,
            text=f"{said.question or ''} {said.text}".strip(),
        )
        for view in views
        for name, said in view.record.ledger.testimony.items()
        if said.witness
    }
    points = {
        name: phraser.say("document.labelled", label=capitalised(role_name(views[0], point.side)), text=point.title)
        for side in dossier.parties
        for record in records
        for name, point in record.ledger.points.items()
        if (point.foreseen or point.passage) and point.side == side
    }
    ballots = [{s.id: s.score for s in Ballot(state).scores()} if state.record.ruling else {} for state in states]
    return Comparison(
        title=dossier.heading.title,
        branches=[_column(branch, name) for branch, name in zip(branches, names, strict=True)],
        shared_turns=shared,
        shared=lines[0][:shared],
        stages=[row for row in stages if any(row.turns)],
        evidence=_rows(evidence, [_statuses(state) for state in states], Row[str]),
        points=_rows(points, [{name: name in r.ledger.points for name in points} for r in records], Row[bool]),
        findings=_rows(
            {name: element.statement for name, element in dossier.elements.items()},
            [{f.element: f.proved for f in r.ruling.findings} if r.ruling else {} for r in records],
            Row[bool],
        ),
        reweighed=[name for name in dossier.elements if _is_reweighed(records, name)],
        remedy=_rows(
            {name: claim.title for name, claim in dossier.claims.items()},
            [_remedy(s, phraser) for s in states],
            Row[str],
        ),
        scores=_rows(
            {n: phraser.say(f"review.title.{n}") for n in DIMENSIONS if any(n in b for b in ballots)}, ballots, Row[int]
        ),
    )


def _rows(
    titles: dict[str, str], columns: Sequence[dict[str, Value]], row: Callable[..., Row[Value]]
) -> list[Row[Value]]:
    found = {name: [column.get(name) for column in columns] for name in titles}
    return [
        row(id=name, title=titles[name], values=values, differs=len(set(values)) > 1) for name, values in found.items()
    ]


def _is_reweighed(records: Sequence[Record], element: str) -> bool:
    """A model does not give the same weight twice, and a reader would credit the difference to the strategy."""
    proved, made, weights = set(), set(), set()
    for record in records:
        for finding in (each for each in (record.ruling.findings if record.ruling else ()) if each.element == element):
            points = [point for _, point in sorted(record.ledger.points.items()) if point.element == element]
            proved.add(finding.proved)
            made.add(
                (finding.basis, *((point.id, point.words, len(record.ledger.answering(point))) for point in points))
            )
            weights.add(tuple(point.weight for point in points))
    return len(proved) > 1 and len(made) == 1 and len(weights) > 1


def _column(branch: Branch, name: str | None) -> Column:
    record = branch.state.record
    return Column(
        id=branch.id,
        name=name,
        parent=branch.opened.parent,
        keep=branch.opened.keep,
        side=branch.state.side,
        turns=len(record.turns),
        ended=record.ruling is not None,
        winner=record.ruling.winner if record.ruling else None,
        informed=branch.informed,
    )


def _statuses(hearing: Hearing) -> dict[str, str]:
    """An exhibit's status, or for testimony `admitted`, `struck` or `impeached`."""
    ledger = hearing.record.ledger
    said = {name: "admitted" if each.status == "in" else each.status for name, each in ledger.testimony.items()}
    return said | {name: tender.status for name, tender in ledger.exhibits.items()}


def _remedy(hearing: Hearing, phraser: Phraser) -> dict[str, str]:
    ruling = hearing.record.ruling
    if ruling and ruling.settled:
        return {
            next(iter(hearing.matter.dossier.claims)): phraser.say(
                "remedy.settled", amount=phraser.money(ruling.amount or 0)
            )
        }
    return {
        result.claim: phraser.money(result.amount)
        if result.amount
        else phraser.say("remedy.yes" if result.succeeds else "remedy.no")
        for result in (ruling.claims if ruling else ())
    }
