"""What the gateway's court tools may read for a seat. It is made from that seat's view and nothing else."""

import re
from collections.abc import Iterable, Iterator, Sequence

from court_engine.actors.rules import EVIDENCE_ACTS
from court_engine.case import model
from court_engine.hearing import moves as m
from court_engine.hearing.side_file import SideFile
from court_engine.hearing.view import BenchView, CounselView, ReviewerView, SeatView, WitnessView
from tools_gateway.papers import PagedText, Paper, Papers, RecordLine, Source, Sources

YES = re.compile(r"(?:yes|correct|right|that(?:.s| is) (?:right|correct|true))\b|是的|[是对][，。]", re.IGNORECASE)


def papers_of(view: SeatView, moves: Sequence[m.Move] = (), *, aloud: bool = True) -> Papers:
    """For speech in open court that makes these moves or, if not `aloud`, for words said in private."""
    heading, procedure = view.dossier.heading, view.dossier.procedure
    files = _side_files(view)
    offered = {move.exhibit for move in moves if isinstance(move, m.Offer)}
    held = [each.paper for file in files for each in file.exhibits.values()]
    held += [each.paper for file in files for each in file.theirs.values()]
    public = [each for each in view.documents if set(each.seen_by) >= view.dossier.parties.keys()]
    own = _sources(view, held, files[0].statements if files else {}, view.documents)
    opening = view.record.cue is not None and view.task.act == "open"
    shown = view.shown if isinstance(view, WitnessView) else [each for each in held if opening or each.id in offered]
    shared = _sources(view, shown, _put(view), public)
    trial = procedure.language == "en" and not procedure.closed_record
    criminal = view.dossier.accused() is not None or "criminal" in procedure.id
    return Papers(
        file=tuple({paper.id: paper for paper in _file(view, held)}.values()),
        documents=tuple(map(paged_text, view.documents)),
        record=tuple(RecordLine(index=turn.index, speaker=turn.speaker, text=turn.text) for turn in view.record.turns),
        dates=(heading.hearing_date, heading.event_date),
        own_names=(heading.docket, heading.title),
        default_rules=("evid", "crim" if criminal else "civ") if trial else (),
        shared=shared.model_copy(update={"more_to_come": _taking_evidence(view)}) if aloud else own,
        own=own if aloud and files else None,
    )


def paged_text(document: model.Attachment) -> PagedText:
    return PagedText(id=document.id, name=document.name, pages=tuple(tuple(p.split("\n")) for p in document.pages))


def _side_files(view: SeatView) -> list[SideFile]:
    if isinstance(view, ReviewerView):
        return list(view.files.values())
    return [view.file] if isinstance(view, CounselView) else []


def _put(view: SeatView) -> dict[str, tuple[str, ...]]:
    """A statement may be quoted in open court by its witness, in a question to a witness, and in an opening."""
    if isinstance(view, WitnessView):
        return {view.witness.id: tuple(each.text for each in view.passages if each.kind not in ("exhibit", "agreed"))}
    if isinstance(view, CounselView) and view.record.cue and view.task.act in ("open", "examine"):
        return view.file.statements
    return {}


def _taking_evidence(view: SeatView) -> bool:
    """Counsel may fairly name an exhibit before offering it: in opening, and while laying its foundation."""
    record = view.record
    if record.cue is None or view.dossier.procedure.closed_record:
        return False
    begun = record.sitting.called or any(tender.turns for tender in record.ledger.exhibits.values())
    return not begun or view.task.act in {*EVIDENCE_ACTS, "answer", "rule_objection"}


def _sources(
    view: SeatView,
    held: Iterable[model.Paper],
    statements: dict[str, tuple[str, ...]],
    documents: Iterable[model.Attachment],
) -> Sources:
    dossier, record = view.dossier, view.record
    tendered = record.ledger.exhibits
    papers = {paper.id: paper for paper in (*held, *(tender.paper for tender in tendered.values()))}
    exhibits = [
        Source(
            name=paper.label,
            passages=((f"exhibit:{name}", f"{paper.title}\n{paper.text}"),),
            excluded=name in tendered and tendered[name].status == "excluded",
        )
        for name, paper in papers.items()
    ]
    others = [
        Source(name=party.name, passages=((f"pleading:{side}", party.pleading),))
        for side, party in dossier.parties.items()
    ]
    issues = [text for element in dossier.elements.values() for text in (element.statement, element.denial)]
    agreed = "\n".join([dossier.heading.summary, *dossier.heading.agreed, *issues])
    others.append(Source(name=dossier.heading.title, passages=(("dossier", agreed),)))
    whose = "{}的书面陈述" if dossier.procedure.language == "zh" else "{}’s statement"
    others += [
        Source(name=whose.format(dossier.witnesses[name].name), passages=((f"statement:{name}", " ".join(lines)),))
        for name, lines in statements.items()
    ]
    others += [Source(name=each.name, passages=((f"document:{each.id}", "\n".join(each.pages)),)) for each in documents]
    # A quotation that was marked as doubtful must not become verified by being repeated.
    others += [
        Source(name=turn.speaker, passages=((f"turn:{turn.index}", turn.text),))
        for turn in record.turns
        if all(
            mark.verdict == "OK"
            or mark.kind in ("exhibit", "testimony", "hypothetical")
            or "paraphrase_unchecked" in mark.flags
            for mark in turn.citations
        )
    ]
    return Sources(
        exhibits=tuple(exhibits),
        witnesses=tuple(_testimony(view, person) for person in dossier.witnesses.values()),
        others=tuple(others),
        from_the_bench=isinstance(view, BenchView | ReviewerView),
        testimony_on_paper=dossier.procedure.closed_record,
        chinese=dossier.procedure.language == "zh",
    )


def _testimony(view: SeatView, person: model.Person) -> Source:
    """Each answer that stands. A yes adopts the words of its question."""
    answers = [
        (asked.text, view.record.turns[asked.answered_in], asked.answer and asked.answer.stance == "agrees")
        for asked in view.record.sitting.asked
        if asked.witness == person.id and asked.outcome == "answered" and asked.answered_in is not None
    ]
    passages = tuple(
        (f"turn:{turn.index}", f"{question}\n{turn.text}" if agrees or YES.match(turn.text) else turn.text)
        for question, turn, agrees in answers
    )
    return Source(name=person.name, aliases=(*person.aliases, person.name.split()[-1]), passages=passages)


def _file(view: SeatView, held: Iterable[model.Paper]) -> Iterator[Paper]:
    dossier = view.dossier
    for side, party in dossier.parties.items():
        yield Paper(id=f"pleading:{side}", kind="pleading", title=party.name, text=party.pleading)
    for name, authority in dossier.authorities.items():
        yield Paper(
            id=f"authority:{name}", kind="summary of an authority", title=authority.citation, text=authority.summary
        )
    if timeline := dossier.heading.timeline:
        text = "\n".join(f"{each.date}: {each.text}" for each in timeline)
        yield Paper(id="timeline", kind="timeline", title=dossier.heading.title, text=text)
    statements = {view.witness.id: view.witness.statement} if isinstance(view, WitnessView) else {}
    if isinstance(view, CounselView):
        client, statements = view.file.client, view.file.statements
        yield Paper(id="brief", kind="brief", title=dossier.parties[view.side].name, text=client.brief)
        prepared = [
            *client.opening,
            *(text for a in view.file.arguments.values() for text in a.speech),
            *client.closing,
        ]
        yield Paper(
            id="speeches", kind="prepared speeches", title=dossier.parties[view.side].counsel, text="\n".join(prepared)
        )
    for exhibit in (*(tender.paper for tender in view.record.ledger.exhibits.values()), *held):
        yield Paper(id=exhibit.id, kind="exhibit", title=f"{exhibit.label}, {exhibit.title}", text=exhibit.text)
    for witness, lines in statements.items():
        text = "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
        yield Paper(id=f"statement:{witness}", kind="statement", title=dossier.witnesses[witness].name, text=text)
