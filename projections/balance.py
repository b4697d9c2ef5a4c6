"""How evenly a case is matched, from whole hearings played by the rules brain."""

from court_engine.case.model import Case
from court_engine.hearing.events import Difficulty, Setup
from court_engine.hearing.state import Matter, begin
from court_engine.language.matching import Tokenise
from court_engine.procedure.model import Procedure
from projections.playout import to_the_end


def opponent_wins(
    case: Case, procedure: Procedure, side: str, level: Difficulty, games: int, tokenise: Tokenise
) -> int:
    """How many of the seeded games the opponent wins from `side`, against an ordinary advocate."""
    user = next(name for name in case.sides if name != side)
    matter = Matter(case, procedure, Setup(side=user, difficulty=level))
    rulings = (to_the_end(begin(matter, seed, auto=True), tokenise).record.ruling for seed in range(games))
    return sum(ruling is not None and ruling.winner == side for ruling in rulings)
