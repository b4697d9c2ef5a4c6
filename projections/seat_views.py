"""Builds each seat's view of a hearing, by listing what goes in. An event reaches nobody until it is listed here."""

from collections.abc import Iterator
from dataclasses import replace

from court_engine.case.model import Attachment, Client, Paper
from court_engine.case.personal import without_personal
from court_engine.hearing.events import Difficulty
from court_engine.hearing.participants import Participant
from court_engine.hearing.record import Record
from court_engine.hearing.side_file import SideFile, TheirExhibit, side_file
from court_engine.hearing.sitting import Sitting
from court_engine.hearing.state import Hearing
from court_engine.hearing.view import (
    BenchView,
    CounselView,
    JuryView,
    PreparedQuestion,
    ReviewerView,
    SeatView,
    WitnessView,
)
from court_engine.language.lexicon import lexicon
from court_engine.language.mentions import exhibits_named
from court_engine.procedure.model import Language
from court_engine.proof.jury import before_the_jury
from moot_base.text.sentences import plain
from projections.seats import Seat, participant_in


def view_of(hearing: Hearing, seat: Seat, language: Language | None = None) -> SeatView:
    if seat in ("user", "assistant") and (role := hearing.user.role) != "counsel":
        return replace(view_of(hearing, role), participant=participant_in(hearing, seat))
    if seat in ("judge", "clerk"):
        return bench_view(hearing, seat)
    if seat == "jury":
        return jury_view(hearing)
    if seat == "witness":
        return witness_view(hearing)
    if seat == "reviewer":
        return reviewer_view(hearing, language)
    return counsel_view(hearing, seat, language)


def public_view(hearing: Hearing, language: Language | None = None) -> SeatView:
    """What anyone in the gallery sees."""
    return SeatView(Participant(role="clerk"), 0, hearing.matter.dossier, hearing.record, language=language)


def bench_view(hearing: Hearing, seat: Seat = "judge") -> BenchView:
    raised = hearing.record.ledger.points
    questions = tuple(
        PreparedQuestion(q.id, q.to, q.element, q.kind, q.judge, q.text, q.concession)
        for q in hearing.matter.case.questions
        if seat == "judge" and (q.after is None or q.after in raised)
    )
    dossier, documents = hearing.matter.dossier, _documents(hearing, *hearing.matter.case.party)
    return BenchView(
        participant_in(hearing, seat),
        hearing.seed,
        dossier,
        hearing.record,
        _notes(hearing, seat),
        documents,
        questions=questions,
    )


def jury_view(hearing: Hearing) -> JuryView:
    """No sidebar, no question that fell, no answer that was struck, and nothing of an exhibit that stayed out."""
    record, ledger = hearing.record, before_the_jury(hearing.record.ledger)
    fallen = (each for each in record.sitting.asked if each.outcome in ("sustained", "withdrawn", "struck"))
    unheard = {at for each in fallen for at in (each.turn, each.answered_in)}
    unheard |= {at for name, each in record.ledger.exhibits.items() if name not in ledger.exhibits for at in each.turns}
    # It hears words. What they were read as, and what the clerk made of them, is for counsel and the court.
    bare = dict.fromkeys(("moves", "effects", "statements", "faults", "citations"), ())
    turns = (x.model_copy(update=bare) for x in record.turns if x.audience != "sidebar" and x.index not in unheard)
    heard = Record(record.floor, ledger, Sitting(called=record.sitting.called), tuple(turns))
    return JuryView(Participant(role="jury"), hearing.seed, hearing.matter.dossier, heard)


def counsel_view(hearing: Hearing, seat: Seat = "user", language: Language | None = None) -> CounselView:
    matter, participant = hearing.matter, participant_in(hearing, seat)
    if (side := participant.party) is None:
        return _without_a_client(hearing, participant, language)
    ours = participant.is_person or participant.role == "assistant"
    # Asked to step in, the assistant does its best. Left to play a whole hearing, it is an ordinary advocate.
    own_skill: Difficulty = "standard" if hearing.auto else "hard"
    drill = matter.procedure.drills.get(matter.setup.drill or "")
    file, notes, documents = side_file(hearing, side), _notes(hearing, participant.seat), _documents(hearing, side)
    if participant.account:
        # The owner's own papers and notes reach no guest, nor does what their assistant may have noted from them.
        file, notes = replace(file, client=matter.case.party[side]), () if side in matter.setup.sides else notes
        documents = tuple(each for each in documents if not each.personal)
    return CounselView(
        participant,
        hearing.seed,
        matter.dossier,
        hearing.record,
        notes,
        documents,
        language,
        side=side,
        file=file,
        skill=own_skill if ours else matter.setup.difficulty,
        careless=not ours and bool(drill and drill.careless),
        drafted=matter.case.origin is not None,
        advice=tuple(
            each for each in hearing.advice if ours and (each.party, each.account) == (side, participant.account)
        ),
    )


def _without_a_client(hearing: Hearing, person: Participant, language: Language | None) -> CounselView:
    """The desk of a person on the stand or the bench: the public file and, as a brief, what their seat knows."""
    matter, ledger, side = hearing.matter, hearing.record.ledger, hearing.side
    papers = [tender.paper for tender in ledger.exhibits.values()]
    if witness := matter.case.witness.get(person.witness or ""):
        papers += _handed_up(hearing, witness.id)
        known = [*witness.knows, *(x.answer for x in witness.testimony if not (x.lines or x.impeachment))]
    else:
        known = [each.text for each in bench_view(hearing).questions]
    party = matter.dossier.parties[side]
    file = SideFile(
        client=Client(id=side, name=party.name, role=party.role, brief="\n\n".join(known)),
        exhibits={},
        theirs={each.id: TheirExhibit(each, (), None) for each in papers},
        arguments={},
        rejoinders=frozenset(),
        lines={},
        contradictions=(),
        statements={witness.id: witness.statement} if witness else {},
        passages={
            name: each
            for name, each in hearing.preparation.passages.items()
            if each.kind == "agreed"
            or (each.kind, each.source) == ("statement", person.witness)
            or (each.kind == "exhibit" and each.source in ledger.exhibits)
        },
        bearings=(),
        ties={},
        answer=None,
    )
    documents = tuple(each for each in _documents(hearing, *matter.case.party) if not each.personal)
    public = (person, hearing.seed, matter.dossier, hearing.record, (), documents, language)
    return CounselView(*public, side=side, file=file, skill=matter.setup.difficulty)


def witness_view(hearing: Hearing) -> WitnessView:
    participant, record = participant_in(hearing, "witness"), hearing.record
    witness = hearing.matter.case.witness[record.sitting.called[-1]]
    shown = {paper.id: paper for paper in (*_before_the_court(hearing), *_handed_up(hearing, witness.id))}
    passages = tuple(
        each
        for each in hearing.preparation.passages.values()
        if each.kind == "agreed" or (each.source in shown if each.kind == "exhibit" else each.source == witness.id)
    )
    return WitnessView(
        participant,
        hearing.seed,
        hearing.matter.dossier,
        record,
        _notes(hearing, participant.seat),
        witness=witness,
        passages=passages,
        shown=tuple(shown.values()),
    )


def _before_the_court(hearing: Hearing) -> list[Paper]:
    return [tender.paper for tender in hearing.record.ledger.awaiting("admitted", "weakened", "reserved")]


def _handed_up(hearing: Hearing, witness: str) -> Iterator[Paper]:
    """Counsel shows a witness an exhibit by naming its label in a question. They can show only one that they hold."""
    words = lexicon(hearing.matter.procedure.language)
    for asked in hearing.record.sitting.asked:
        standing = asked.witness == witness and asked.outcome in ("pending", "answered") and not asked.prepared
        if standing and words.find("label", said := plain(asked.text)):
            held = {x.id: x.paper for x in hearing.matter.case.exhibits if x.party == asked.side or x.exchanged}
            yield from (held[each.id] for each in exhibits_named(words, said, held.values()) if each.by_label)


def reviewer_view(hearing: Hearing, language: Language | None = None) -> ReviewerView:
    matter, record = hearing.matter, hearing.record
    # A review can be shared, so it is written without anyone's private papers or notes.
    case = without_personal(matter.case)
    side, shared = hearing.side, hearing.seating.shared
    # Among several people, a review shows nobody any file but their own.
    open_to = [x for x in case.parties if record.ruling and (not shared or x.id == hearing.user.party)]
    files = {x.id: replace(side_file(hearing, x.id), client=x) for x in open_to}
    notes = _notes(hearing, "reviewer")
    documents = case.documents if record.ruling and not shared else _documents(hearing, *matter.case.party)
    return ReviewerView(
        Participant(role="reviewer"),
        hearing.seed,
        matter.dossier,
        record,
        notes,
        documents,
        language,
        side=side,
        files=files,
    )


def _documents(hearing: Hearing, *sides: str) -> tuple[Attachment, ...]:
    """Those that all of these sides may see."""
    return tuple(each for each in hearing.matter.case.documents if all(side in each.seen_by for side in sides))


def _notes(hearing: Hearing, owner: str) -> tuple[str, ...]:
    return tuple(note.text for note in hearing.notes if note.owner == owner)
