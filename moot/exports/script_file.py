"""Saves a finished branch as a regression script."""

from collections.abc import Iterator
from typing import Any

import yaml

from court_engine.actors.rules import rules_turn
from court_engine.hearing import events as e
from court_engine.hearing import moves as m
from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import wrong_moment
from court_engine.hearing.state import evolve
from court_engine.language.meaning import Meaning
from moot.scripts.player import outline
from moot_base.errors import Refusal
from projections.playout import prepared
from projections.seat_views import view_of
from projections.seats import next_seat, seat_of


def script_of(branch: Branch, name: str | None, meaning: Meaning) -> bytes:
    matter, ruling = branch.state.matter, branch.state.record.ruling
    if ruling is None:
        raise wrong_moment(branch.state.matter.dossier, "not_ended.script")
    if branch.state.preparation.corrections:
        raise Refusal("corrected-script")
    script = {
        "name": name or f"branch {branch.id}",
        "side": matter.setup.side,
        **({"also": list(matter.setup.sides[1:])} if matter.setup.sides[1:] else {}),
        **matter.setup.model_dump(mode="json", exclude={"people", "notes"}, exclude_none=True),
        "seed": branch.opened.seed,
        "auto": branch.opened.auto,
        "expect": {
            "winner": ruling.winner,
            "amount": ruling.amount,
            "findings": {f.element: f.proved for f in ruling.findings},
        },
        "record": list(_steps(branch, meaning)),
    }
    file = {"format": "moot-script/1", "case": matter.case.id, "scripts": [script]}
    return yaml.safe_dump(file, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120).encode()


def _steps(branch: Branch, meaning: Meaning) -> Iterator[dict[str, Any]]:
    """Words are saved only where the rules brain would not make the same moves, as for the user or a model."""
    hearing = prepared(next(branch.past()), meaning)
    for event in (stored.event for stored in branch.history):
        if isinstance(event, e.HearingCutShort):
            yield {"seat": "end"}
        elif isinstance(event, e.TurnTaken | e.FloorYielded):
            turn = event.turn if isinstance(event, e.TurnTaken) else None
            seat = seat_of(event.turn.author if isinstance(event, e.TurnTaken) else event.by)
            seat = "assistant" if next_seat(hearing) == "assistant" else seat
            moves: tuple[m.Move, ...] = turn.moves if turn else () if seat == "judge" else (m.Rest(),)
            step: dict[str, Any] = {"seat": seat, "moves": outline(moves)}
            again = None if seat == "user" else rules_turn(view_of(hearing, seat), meaning)
            if again is None or outline(again.moves) != step["moves"] or (turn and turn.brain != "rules"):
                step |= {"say": turn.text if turn else "", "brain": turn.brain if turn else None}
            yield step
        hearing = evolve(hearing, event)
