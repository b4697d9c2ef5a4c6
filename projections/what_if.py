"""Play-outs: how often a move wins when the rules brain plays on from it. They describe only this simulation."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from court_engine.actors.rules import rules_turn
from court_engine.hearing import moves as m
from court_engine.hearing.legality import CounselRules
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Draft
from court_engine.language.shared_words import shared_words
from projections.chips import moves_on_offer
from projections.playout import apply, to_the_end
from projections.seat_views import counsel_view
from projections.seats import turn_by

CANDIDATES = 6
Moves = tuple[m.Move, ...]


def candidates(hearing: Hearing, played: Moves | None = None) -> list[Moves]:
    """What was played, what the assistant would do, doing nothing, and the other moves that could matter."""
    view = counsel_view(replace(hearing, auto=False), "assistant")
    lines = {found.lines[0] for found in view.file.contradictions}
    theirs = view.file.theirs

    def telling(move: m.Move) -> bool:
        match move:
            case m.Impeach():
                return move.line in lines
            case m.Challenge():
                return any(defect.ground == move.ground for defect in theirs[move.exhibit].defects)
            case m.Ask(topic=None) | m.Reply(stance=None):
                return False
        return move.kind in {"reply", "offer", "call", "ask", "motion", "withdraw", "argue"}

    others = [(move,) for move in moves_on_offer(view) if telling(move)]
    proposed = [
        played or (),
        rules_turn(view, shared_words(view.dossier.procedure.language)).moves,
        (m.Rest(),),
        *others,
    ]
    distinct: dict[object, Moves] = {}
    for moves in filter(None, proposed):
        distinct.setdefault(tuple(map(_essence, moves)), tuple(map(m.bare, moves)))
    return list(distinct.values())[:CANDIDATES]


def _essence(move: m.Move) -> object:
    return move.argument if isinstance(move, m.Argue) and move.argument else m.bare(move)


def after(hearing: Hearing, moves: Sequence[m.Move], words: str | None = None) -> Hearing:
    """The hearing once the user has made these moves. Raises `Refusal` if they are not open."""
    view = counsel_view(hearing)
    CounselRules(view.dossier, view.record, view.side, view.file).check(moves)
    asked = next((view.file.lines[move.topic] for move in moves if isinstance(move, m.Ask) and move.topic), None)
    if asked and words is None:
        words = (asked.lead if view.dossier.may_lead(view.side, asked.witness) else None) or asked.ask
    return apply(hearing, turn_by(hearing, "assistant", Draft(words or "…", tuple(moves))))


def wins(hearing: Hearing, seeds: Iterable[int]) -> int:
    """An ordinary advocate takes the user's side from here, against the opponent at the hearing's level."""
    return sum(to_the_end(replace(hearing, seed=seed, auto=True)).won_by(hearing.matter.setup.side) for seed in seeds)


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of games won."""
    if not games:
        return 0, 1
    z, share = 1.96, won / games
    centre = share + z**2 / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z**2 / (4 * games**2))
    return max(0, (centre - spread) / (1 + z**2 / games)), min(1, (centre + spread) / (1 + z**2 / games))
