"""What the gateway's court tools may read for a seat. It is made from that seat's view and nothing else."""

from collections.abc import Iterator

from court_engine.view import CounselView, SeatView, WitnessView
from tools_gateway.papers import Paper, Papers, RecordLine


def papers_of(view: SeatView) -> Papers:
    record = tuple(RecordLine(index=turn.index, speaker=turn.speaker, text=turn.text) for turn in view.record.turns)
    return Papers(file=tuple({paper.id: paper for paper in _file(view)}.values()), record=record)


def _file(view: SeatView) -> Iterator[Paper]:
    dossier = view.dossier
    for side, party in dossier.parties.items():
        yield Paper(id=f"pleading:{side}", kind="pleading", title=party.name, text=party.pleading)
    for name, authority in dossier.authorities.items():
        yield Paper(
            id=f"authority:{name}", kind="summary of an authority", title=authority.citation, text=authority.summary
        )
    exhibits = [tender.paper for tender in view.record.ledger.exhibits.values()]
    statements = {view.witness.id: view.witness.statement} if isinstance(view, WitnessView) else {}
    if isinstance(view, CounselView):
        yield Paper(id="brief", kind="brief", title=dossier.parties[view.side].name, text=view.file.side.brief)
        exhibits += [own.paper for own in view.file.exhibits.values()] + [x.paper for x in view.file.theirs.values()]
        statements = view.file.statements
    for exhibit in exhibits:
        yield Paper(id=exhibit.id, kind="exhibit", title=f"{exhibit.label}, {exhibit.title}", text=exhibit.text)
    for witness, lines in statements.items():
        text = "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
        yield Paper(id=f"statement:{witness}", kind="statement", title=dossier.witnesses[witness].name, text=text)
