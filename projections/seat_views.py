"""Builds each seat's view of a hearing, by listing what goes in. An event reaches nobody until it is listed here."""

from court_engine.case.model import Attachment
from court_engine.hearing.events import Difficulty
from court_engine.hearing.side_file import side_file
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Seat
from court_engine.hearing.view import BenchView, CounselView, PreparedQuestion, ReviewerView, SeatView, WitnessView
from court_engine.procedure.model import Language


def view_of(hearing: Hearing, seat: Seat, language: Language | None = None) -> SeatView:
    if seat in ("judge", "clerk"):
        return bench_view(hearing, seat)
    if seat == "witness":
        return witness_view(hearing)
    if seat == "reviewer":
        return reviewer_view(hearing, language)
    return counsel_view(hearing, seat, language)


def public_view(hearing: Hearing, language: Language | None = None) -> SeatView:
    """What anyone in the gallery sees."""
    return SeatView("clerk", 0, hearing.matter.dossier, hearing.record, language=language)


def bench_view(hearing: Hearing, seat: Seat = "judge") -> BenchView:
    raised = hearing.record.ledger.points
    questions = tuple(
        PreparedQuestion(q.id, q.to, q.element, q.kind, q.judge, q.text, q.concession)
        for q in hearing.matter.case.questions
        if seat == "judge" and (q.after is None or q.after in raised)
    )
    dossier, documents = hearing.matter.dossier, _documents(hearing, *hearing.matter.case.sides)
    return BenchView(seat, hearing.seed, dossier, hearing.record, _notes(hearing, seat), documents, questions=questions)


def counsel_view(hearing: Hearing, seat: Seat = "user", language: Language | None = None) -> CounselView:
    matter = hearing.matter
    ours = seat != "opponent"
    side = matter.setup.side if ours else matter.dossier.other(matter.setup.side)
    # Asked to step in, the assistant does its best. Left to play a whole hearing, it is an ordinary advocate.
    own_skill: Difficulty = "standard" if hearing.auto else "hard"
    drill = matter.procedure.drills.get(matter.setup.drill or "")
    return CounselView(
        seat,
        hearing.seed,
        matter.dossier,
        hearing.record,
        _notes(hearing, "assistant" if ours else "opponent"),
        _documents(hearing, side),
        language,
        side=side,
        file=side_file(matter, hearing.record, side),
        skill=own_skill if ours else matter.setup.difficulty,
        careless=not ours and bool(drill and drill.careless),
        drafted=matter.case.origin is not None,
        advice=hearing.advice if ours else (),
    )


def witness_view(hearing: Hearing) -> WitnessView:
    witness = hearing.matter.case.witness[hearing.record.sitting.called[-1]]
    notes = _notes(hearing, f"witness:{witness.id}")
    return WitnessView("witness", hearing.seed, hearing.matter.dossier, hearing.record, notes, witness=witness)


def reviewer_view(hearing: Hearing, language: Language | None = None) -> ReviewerView:
    matter, record = hearing.matter, hearing.record
    files = {side: side_file(matter, record, side) for side in matter.case.sides} if record.ruling else {}
    notes = _notes(hearing, "reviewer")
    documents = matter.case.documents if record.ruling else _documents(hearing, *matter.case.sides)
    side = matter.setup.side
    return ReviewerView(
        "reviewer", hearing.seed, matter.dossier, record, notes, documents, language, side=side, files=files
    )


def _documents(hearing: Hearing, *sides: str) -> tuple[Attachment, ...]:
    """Those that all of these sides may see."""
    return tuple(each for each in hearing.matter.case.documents if all(side in each.seen_by for side in sides))


def _notes(hearing: Hearing, owner: str) -> tuple[str, ...]:
    return tuple(note.text for note in hearing.notes if note.owner == owner)
