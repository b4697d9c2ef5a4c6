"""How often the opponent wins, in 100 seeded games of each shipped case, from each side, at its easiest and hardest.

python bench/difficulty.py

It needs the local reading models.
"""

from court_engine.actors.preparing import prepare
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter
from moot.case_library import SCENARIOS, CaseLibrary
from moot.models.local.reading import local_meaning
from projections.balance import opponent_wins

GAMES = 100

if __name__ == "__main__":
    print("| Case | Opponent plays | Easy | Hard |\n| --- | --- | --- | --- |")
    for name, found in CaseLibrary(SCENARIOS).all().items():
        matter = Matter(found.case, found.procedure, Setup.arguing(found.side_for(None)))
        papers = prepare(matter, local_meaning(found.procedure.language))
        for side in found.case.party:
            easy = opponent_wins(found.case, found.procedure, papers, side, "easy", GAMES)
            hard = opponent_wins(found.case, found.procedure, papers, side, "hard", GAMES)
            print(f"| `{name}` | {side} | {easy} | {hard} |", flush=True)
