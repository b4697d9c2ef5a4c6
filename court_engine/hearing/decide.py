"""Turns a state and a command into events, or a refusal. It is pure, and holds both brains to the same rules."""

from collections.abc import Collection
from dataclasses import dataclass

from court_engine.case.model import Case
from court_engine.hearing import events as e
from court_engine.hearing import moves as m
from court_engine.hearing.court_rules import check_court
from court_engine.hearing.floor import Usher
from court_engine.hearing.legality import CounselRules, Refusal, refusal
from court_engine.hearing.side_file import SideFile, side_file
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import MAX_SPEECH, Draft, Seat, Turn
from court_engine.procedure.model import COURT_ACTS, Procedure, Task
from court_engine.procedure.phrasing import fill
from moot_base.datafile import suggestion

MAX_NOTES = 8
INVISIBLE = " \t\r\n\0\u00ad\u200b\u200c\u200d\u2060\u3000\ufeff"


@dataclass(frozen=True, slots=True)
class TakeTurn:
    seat: Seat
    draft: Draft


@dataclass(frozen=True, slots=True)
class CutShort:
    """Asks for the ruling on the record as it stands."""


@dataclass(frozen=True, slots=True)
class Pause:
    reason: str


@dataclass(frozen=True, slots=True)
class Resume:
    pass


Command = TakeTurn | CutShort | Pause | Resume


def decide(hearing: Hearing, command: Command) -> list[e.Event]:
    matter, record = hearing.matter, hearing.record
    if record.cue is None:
        raise refusal(matter.dossier, "ended")
    match command:
        case TakeTurn():
            return _take_turn(hearing, command.seat, command.draft)
        case CutShort():
            floor = Usher(matter.dossier, record.sitting, matter.minutes).send(record.floor, "judgment")
            if floor is None:
                raise refusal(matter.dossier, "already_deciding")
            return [e.HearingCutShort(floor=floor)]
        case Pause():
            return [e.HearingPaused(reason=command.reason)]
        case Resume():
            if hearing.paused is None:
                raise refusal(matter.dossier, "not_paused")
            return [e.HearingResumed()]


def check_setup(case: Case, procedure: Procedure, setup: e.Setup) -> None:
    choices: dict[str, tuple[str | None, Collection[str]]] = {
        "side": (setup.side, case.sides),
        "stage": (setup.start_at, procedure.stages),
        "drill": (setup.drill, procedure.drills),
    }
    for what, (chosen, options) in choices.items():
        if chosen is not None and chosen not in options:
            raise Refusal(
                f"unknown_{what}", f"This case has no {what} `{chosen[:80]}`." + suggestion("", list(options))
            )


def check_floor(hearing: Hearing, seat: Seat) -> None:
    """Refuses unless this seat may speak now. The assistant may speak in the user's place."""
    dossier, due = hearing.matter.dossier, hearing.next_seat
    if due is None:
        raise refusal(dossier, "ended")
    if hearing.paused is not None:
        raise refusal(dossier, "paused")
    if seat != due and (seat, due) != ("assistant", "user"):
        raise refusal(dossier, "out_of_turn")


def check_length(hearing: Hearing, text: str) -> None:
    if len(text) > MAX_SPEECH:
        raise refusal(hearing.matter.dossier, "speech_too_long", length=f"{len(text):,}", limit=f"{MAX_SPEECH:,}")


def _take_turn(hearing: Hearing, seat: Seat, draft: Draft) -> list[e.Event]:
    check_floor(hearing, seat)
    matter, record, task, cue = hearing.matter, hearing.record, hearing.task, hearing.record.cue
    assert task is not None and cue is not None
    owner = f"witness:{record.sitting.witness}" if seat == "witness" else seat
    notes: list[e.Event] = [e.NoteMade(owner=owner, text=text) for text in draft.notes[:MAX_NOTES]]
    if not draft.text.strip().strip(INVISIBLE):
        passing = all(move.kind == "rest" for move in draft.moves) and (seat != "user" or bool(draft.moves))
        if not (task.silent and passing):
            raise refusal(matter.dossier, "empty_speech")
        floor = Usher(matter.dossier, record.sitting, matter.minutes).after_silence(record.floor)
        return [*notes, e.FloorYielded(seat=seat, floor=floor)]
    if seat == "user":
        check_length(hearing, draft.text)
    side = None if task.act in COURT_ACTS else cue.side
    moves = draft.moves
    if side is None:
        check_court(hearing, moves)
    else:
        file = side_file(matter, record, side)
        CounselRules(matter.dossier, record, side, file).check(moves)
        moves = tuple(_completed(move, file) for move in moves)
    turn = Turn(
        index=len(record.turns),
        seat=seat,
        side=side,
        speaker=_speaker(hearing, seat, task, draft),
        stage=record.floor.stage,
        task=cue.task,
        text=draft.text,
        brain=draft.brain,
        fallback=draft.fallback,
        moves=moves,
        faults=draft.faults,
        citations=draft.citations,
    )
    after = record.with_turn(matter.case, turn, task.act)
    floor = Usher(matter.dossier, after.sitting, matter.minutes).after(record.floor, turn)
    ruling = after.outcome(matter.dossier) if task.act == "decide" else None
    return [*notes, e.TurnTaken(turn=turn, floor=floor, ruling=ruling)]


def _completed(move: m.Move, file: SideFile) -> m.Move:
    """A prepared argument goes on the record with its element, evidence and law."""
    if not isinstance(move, m.Argue) or move.argument is None:
        return move
    argument = file.arguments[move.argument]
    return move.model_copy(update={"element": argument.element, "evidence": argument.evidence, "law": argument.law})


def _speaker(hearing: Hearing, seat: Seat, task: Task, draft: Draft) -> str:
    dossier, cue = hearing.matter.dossier, hearing.record.cue
    titles, bench = dossier.procedure.titles, dossier.heading.bench
    assert cue is not None
    if seat == "judge":
        judge = next((judge for judge in bench if judge.id == draft.judge), bench[0])
        return fill(titles["judge" if judge is bench[0] and len(bench) > 1 else "associate"], name=judge.name)
    if seat == "clerk":
        return titles["clerk"]
    if seat == "witness":
        person = dossier.witnesses[hearing.record.sitting.called[-1]]
        return fill(titles["accused" if person.accused else "witness"], name=person.name)
    party = dossier.parties[cue.side or ""]
    if task.as_party:
        return fill(titles["accused"], name=party.name)
    return fill(titles[dossier.role_of(cue.side or "")], name=party.counsel)
