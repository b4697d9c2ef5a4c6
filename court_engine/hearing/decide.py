"""Turns a state and a command into events, or a refusal. It is pure, and holds both brains to the same rules."""

from collections.abc import Collection
from dataclasses import dataclass

from court_engine.case.dossier import Dossier
from court_engine.case.model import Case
from court_engine.hearing import events as e
from court_engine.hearing import moves as m
from court_engine.hearing.consequences import Consequences
from court_engine.hearing.court_rules import check_court
from court_engine.hearing.floor import speaking_time
from court_engine.hearing.legality import CounselRules, refusal, wrong_moment
from court_engine.hearing.participants import Participant
from court_engine.hearing.side_file import SideFile, side_file
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import MAX_SPEECH, Draft, Turn
from court_engine.procedure.model import Procedure
from court_engine.procedure.phrasing import Phraser, fill
from moot_base.datafile import suggestion
from moot_base.errors import Refusal
from moot_base.messages import Message, joined, message

MAX_NOTES = 8
INVISIBLE = " \t\r\n\0\u00ad\u200b\u200c\u200d\u2060\u3000\ufeff"


@dataclass(frozen=True, slots=True)
class TakeTurn:
    by: Participant
    draft: Draft


@dataclass(frozen=True, slots=True)
class CutShort:
    """Asks for the ruling on the record as it stands."""


@dataclass(frozen=True, slots=True)
class Pause:
    reason: Message


@dataclass(frozen=True, slots=True)
class Resume:
    pass


Command = TakeTurn | CutShort | Pause | Resume


def decide(hearing: Hearing, command: Command) -> list[e.Event]:
    matter, record = hearing.matter, hearing.record
    if record.cue is None:
        raise wrong_moment(matter.dossier, "ended")
    match command:
        case TakeTurn():
            return _take_turn(hearing, command.by, command.draft)
        case CutShort():
            floor = matter.scheduler(record.sitting, record.ledger).send(record.floor, "judgment")
            if floor is None:
                raise wrong_moment(matter.dossier, "already_deciding")
            return [e.HearingCutShort(floor=floor)]
        case Pause():
            return [e.HearingPaused(reason=command.reason)]
        case Resume():
            if hearing.paused is None:
                raise wrong_moment(matter.dossier, "not_paused")
            return [e.HearingResumed()]


def check_setup(case: Case, procedure: Procedure, setup: e.Setup) -> None:
    choices: dict[str, tuple[str | None, Collection[str]]] = {
        "side": (setup.people[0].party, case.party),
        "stage": (setup.start_at, procedure.stages),
        "drill": (setup.drill, procedure.drills),
        "witness": (setup.witness, case.witness if "call" in procedure.follow_ups else ()),
    }
    for what, (chosen, options) in choices.items():
        if chosen is not None and chosen not in options:
            code = "unknown-witness.case" if what == "witness" else f"unknown-{what}"
            raise Refusal(joined(message(code, name=chosen[:80]), suggestion("", list(options))))
    if setup.round and procedure.id not in setup.round.procedures:
        raise Refusal("round-unfit", round=setup.round.title, procedure=procedure.title)
    opponents = Dossier.of(case, procedure).opponents
    for side in setup.sides:
        if side not in case.party:
            raise Refusal(joined(message("unknown-side", name=side[:80]), suggestion("", list(case.party))))
        if other := next((name for name in opponents[side] if name in setup.sides), None):
            raise Refusal("parties-in-conflict", one=case.party[side].name, other=case.party[other].name)


def check_floor(hearing: Hearing, by: Participant) -> None:
    """Refuses unless this participant may speak now. Moot may take a turn in a person's place."""
    dossier, due = hearing.matter.dossier, hearing.due
    if due is None:
        raise wrong_moment(dossier, "ended")
    if hearing.paused is not None:
        raise wrong_moment(dossier, "paused")
    stands_in = due.is_person and not by.is_person and by.role != "counsel"
    alike = (by.role, by.is_person) == (due.role, due.is_person)
    if by.seat != due.seat or by.account in hearing.seating.away or not (alike or stands_in):
        raise wrong_moment(dossier, "out_of_turn")


def check_length(hearing: Hearing, text: str) -> None:
    if len(text) > MAX_SPEECH:
        raise refusal(hearing.matter.dossier, "speech_too_long", length=f"{len(text):,}", limit=f"{MAX_SPEECH:,}")


def _take_turn(hearing: Hearing, by: Participant, draft: Draft) -> list[e.Event]:
    check_floor(hearing, by)
    matter, record, task, cue = hearing.matter, hearing.record, hearing.task, hearing.record.cue
    assert task is not None and cue is not None
    author = by if by.is_person or by.player == draft.brain else by.model_copy(update={"player": draft.brain})
    notes: list[e.Event] = [e.NoteMade(owner=by.seat, text=text) for text in draft.notes[:MAX_NOTES]]
    if not draft.text.strip().strip(INVISIBLE):
        passing = all(move.kind == "rest" for move in draft.moves) and (not by.is_person or bool(draft.moves))
        if not (task.silent and passing):
            raise refusal(matter.dossier, "empty_speech")
        floor = matter.scheduler(record.sitting, record.ledger, hearing.seating).after_silence(record.floor)
        return [*notes, e.FloorYielded(by=author, floor=floor)]
    if by.is_person and task.act != "decide":
        check_length(hearing, draft.text)
    moves = draft.moves
    if by.party is None:
        check_court(hearing, moves)
    else:
        file = side_file(hearing, by.party)
        CounselRules(matter.dossier, record, by.party, file).check(moves)
        moves = tuple(_completed(move, file) for move in moves)
    turn = Turn(
        index=len(record.turns),
        author=author,
        speaker=speaker_of(hearing, by, draft),
        audience="sidebar" if task.sidebar else "open_court",
        stage=record.floor.stage,
        task=cue.task,
        text=draft.text,
        seconds=speaking_time(draft.text, draft.delivery),
        delivery=draft.delivery,
        reader=draft.reader,
        fallback=draft.fallback,
        moves=moves,
        statements=draft.statements,
        faults=draft.faults,
        citations=draft.citations,
        introduces=draft.introduces if by.is_person else None,
    )
    if effects := Consequences(matter.case, matter.dossier, hearing.preparation, record).of_turn(turn):
        turn = turn.model_copy(update={"effects": effects})
    after = record.with_turn(matter.case, hearing.preparation.bearings, turn, task.act)
    floor = matter.after(turn).scheduler(after.sitting, after.ledger, hearing.seating).after(record.floor, turn)
    ruling = after.outcome(matter.dossier) if task.act == "decide" else None
    return [*notes, e.TurnTaken(turn=turn, floor=floor, ruling=ruling)]


def _completed(move: m.Move, file: SideFile) -> m.Move:
    """A prepared argument goes on the record with its element, evidence and law."""
    if not isinstance(move, m.Argue) or move.argument is None:
        return move
    argument = file.arguments[move.argument]
    return move.model_copy(update={"element": argument.element, "evidence": argument.evidence, "law": argument.law})


def speaker_of(hearing: Hearing, by: Participant, draft: Draft) -> str:
    """How the record would label this turn."""
    dossier, cue, task = hearing.matter.dossier, hearing.record.cue, hearing.task
    titles, bench = dossier.procedure.titles, dossier.heading.bench
    assert cue is not None and task is not None
    if by.role == "judge":
        judge = next((judge for judge in bench if judge.id == draft.judge), bench[0])
        return fill(titles["judge" if judge is bench[0] and len(bench) > 1 else "associate"], name=judge.name)
    if by.role in ("clerk", "jury"):
        return titles[by.role]
    if by.role == "witness":
        person = dossier.witnesses[hearing.record.sitting.called[-1]]
        kind = "accused" if person.accused else "party" if dossier.is_a_party(person) else "witness"
        return fill(titles.get(kind) or titles["witness"], name=person.name)
    party = dossier.parties[cue.side or ""]
    if task.as_party:
        return fill(titles["accused"], name=party.name)
    name = (draft.introduces if by.is_person else None) or hearing.record.sitting.counsel(party)
    title = fill(titles.get(party.role if party.role == "third_party" else "") or titles[party.alignment], name=name)
    if len(dossier.aligned(party.alignment)) == 1:
        return title
    return Phraser(dossier.procedure).say("default.for_party", title=title, party=party.name)
