"""The format of a script file."""

from typing import Annotated, Literal

from pydantic import Field

from court_engine.hearing.events import Difficulty
from court_engine.hearing.participants import Player
from court_engine.procedure.rounds import Round
from moot_base.fields import Id, Ids, Text
from moot_base.frozen import Frozen
from projections.chips import Chip
from projections.seats import Seat


class Say(Frozen):
    say: Text


class Line(Frozen):
    """Spoken once, the next time that its task comes up and its conditions hold."""

    at: Id
    witness: Id | None = None
    after: Text | None = None
    """Words that the previous turn must hold."""
    say: Text
    moves: tuple[Chip, ...] | None = None
    """In place of the reader's."""


class Step(Frozen):
    """One step of a saved branch. With `say` it is spoken as written; without, the rules brain must make its moves."""

    seat: Seat | Literal["end"]
    say: str | None = None
    brain: Player | None = None
    moves: tuple[Chip, ...] = ()


class Expectation(Frozen):
    winner: Id | None = None
    won: bool | None = None
    """By the script's side. Of several parties, more than one may win."""
    findings: dict[Id, bool] = {}
    amount: float | None = None


class Script(Frozen):
    name: Text
    side: Id
    also: Ids = ()
    """Further parties that it speaks for."""
    round: Round | None = None
    seed: int = 1
    difficulty: Difficulty = "standard"
    auto: bool = False
    start_at: Id | None = None
    drill: Id | None = None
    minutes: float | None = None
    witness: Id | None = None
    objections: bool = True
    record: tuple[Step, ...] = ()
    lines: tuple[Line, ...] = ()
    otherwise: Literal["pass", "assistant"] | Say = "pass"
    expect: Expectation


class ScriptFile(Frozen):
    format: Literal["moot-script/1"]
    case: Text
    scripts: Annotated[tuple[Script, ...], Field(min_length=1)]
