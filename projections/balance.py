"""How evenly a case is matched, from whole hearings played by the rules brain."""

from dataclasses import replace

from court_engine.case.model import Case
from court_engine.hearing.events import Difficulty, Prepared, Setup
from court_engine.hearing.state import Matter, begin, evolve
from court_engine.procedure.model import Procedure
from projections.playout import to_the_end


def opponent_wins(
    case: Case, procedure: Procedure, prepared: Prepared, side: str, level: Difficulty, games: int
) -> int:
    """How many of the seeded games the opponent wins from `side`, against an ordinary advocate."""
    user = next(party.id for party in case.parties if party.alignment != case.party[side].alignment)
    start = evolve(begin(Matter(case, procedure, Setup.arguing(user, difficulty=level)), auto=True), prepared)
    return sum(to_the_end(replace(start, seed=seed)).won_by(side) for seed in range(games))
