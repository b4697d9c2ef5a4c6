"""Plays a script in memory, and says how the hearing differed from what the script expects."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pydantic import ValidationError

from court_engine.actors.rules import rules_turn
from court_engine.hearing import moves as m
from court_engine.hearing.decide import CutShort, check_setup
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Hearing, Matter, begin
from court_engine.hearing.turns import Draft
from court_engine.language.meaning import Meaning
from court_engine.language.reader import Reader
from court_engine.procedure.phrasing import Phraser
from moot.case_library import Playable
from moot.scripts.model import Line, Say, Script, Step
from moot_base.errors import Refusal
from projections.playout import apply, prepared, step, until_user
from projections.seat_views import counsel_view, view_of
from projections.seats import next_seat, turn_by


class _DiffersError(Exception):
    pass


@dataclass
class Played:
    hearing: Hearing | None = None
    differences: list[str] = field(default_factory=list)


def outline(moves: tuple[m.Move, ...]) -> list[dict[str, object]]:
    """Moves without their prose, which is free to improve."""
    outlined = []
    for move in moves:
        derived = {"element", "evidence", "law"} if isinstance(move, m.Argue) and move.argument else set()
        fields = move.model_dump(mode="json", exclude={"words", "reason", *derived}, exclude_defaults=True)
        outlined.append({"kind": move.kind} | fields)
    return outlined


def play_script(playable: Playable, script: Script, meaning: Meaning) -> Played:
    setup = Setup.arguing(script.side, *script.also, **script.model_dump(include=set(Setup.model_fields)))
    played = Played()
    try:
        check_setup(playable.case, playable.procedure, setup)
        opened = begin(Matter(playable.case, playable.procedure, setup), script.seed, auto=script.auto)
        played.hearing = hearing = prepared(opened, meaning)
        for saved in script.record:
            played.hearing = hearing = _replay(hearing, saved, meaning)
        waiting = list(script.lines)
        while (hearing := until_user(hearing, meaning)).due is not None:
            played.hearing = hearing
            hearing = _speak(hearing, script, waiting, meaning)
    except (Refusal, _DiffersError, ValidationError) as error:
        turn = len(played.hearing.record.turns) + 1 if played.hearing else 1
        why = "a move is malformed" if isinstance(error, ValidationError) else error
        return Played(played.hearing, [f"Turn #{turn} is the first that differs: {why}"])
    return Played(hearing, list(_differences(hearing, script)))


def _replay(hearing: Hearing, saved: Step, meaning: Meaning) -> Hearing:
    if saved.seat == "end":
        return apply(hearing, CutShort())
    if saved.seat != next_seat(hearing) and (saved.seat, next_seat(hearing)) != ("assistant", "user"):
        raise _DiffersError(f"the {saved.seat} should have the floor, but {next_seat(hearing) or 'nobody'} has it.")
    moves = tuple(chip.move() for chip in saved.moves)
    if saved.seat == "user":
        draft = Reader(counsel_view(hearing), meaning).draft(saved.say or "", moves)
    elif saved.say is not None:
        draft = Draft(saved.say, moves, saved.brain or "rules")
    elif not _as_saved((draft := rules_turn(view_of(hearing, saved.seat), meaning)).moves, moves):
        raise _DiffersError(f"the {saved.seat} made {outline(draft.moves)}, not {outline(moves)}.")
    return apply(hearing, turn_by(hearing, saved.seat, draft))


def _as_saved(made: tuple[m.Move, ...], saved: tuple[m.Move, ...]) -> bool:
    """A move may say more than the script does, as an answer now gives its stance and its passages."""
    pairs = zip(outline(made), outline(saved), strict=False)
    return len(made) == len(saved) and all(expected.items() <= move.items() for move, expected in pairs)


def _speak(hearing: Hearing, script: Script, waiting: list[Line], meaning: Meaning) -> Hearing:
    view = counsel_view(hearing)
    last = view.record.turns[-1].text if view.record.turns else ""
    for line in waiting:
        if (
            line.at == view.cue.task
            and line.witness in (None, view.record.sitting.witness)
            and (line.after or "") in last
        ):
            waiting.remove(line)
            moves = None if line.moves is None else [chip.move() for chip in line.moves]
            return apply(hearing, turn_by(hearing, "user", Reader(view, meaning).draft(line.say, moves)))
    if isinstance(script.otherwise, Say):
        return apply(hearing, turn_by(hearing, "user", Reader(view, meaning).draft(script.otherwise.say)))
    if script.otherwise == "assistant":
        return step(hearing, meaning)
    text = "" if view.task.silent else Phraser(view.dossier.procedure).say("counsel.pass")
    return apply(hearing, turn_by(hearing, "user", Draft(text, (m.Rest(),), "human")))


def _differences(hearing: Hearing, script: Script) -> Iterator[str]:
    ruling, expect = hearing.record.ruling, script.expect
    assert ruling is not None
    findings = {finding.element: finding for finding in ruling.findings}
    for element, proved in expect.findings.items():
        if (found := findings.get(element)) is None:
            yield f"There is no finding on `{element}`."
        elif found.proved != proved:
            turns = ", ".join(f"#{turn + 1}" for turn in found.turns)
            stood = f"stood {found.support:g} to {found.opposition:g} on turns {turns}"
            yield f"`{element}` should {'' if proved else 'not '}be proved, but {stood}."
    if ruling.winner != expect.winner:
        yield f"The winner should be {expect.winner or 'nobody'}, but is {ruling.winner or 'nobody'}."
    if expect.won is not None and hearing.won_by(script.side) != expect.won:
        yield f"`{script.side}` should {'' if expect.won else 'not '}have won."
    if expect.amount is not None and ruling.amount != expect.amount:
        yield f"The amount should be {expect.amount:g}, but is {ruling.amount or 0:g}."
