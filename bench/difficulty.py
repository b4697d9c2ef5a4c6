"""How often the opponent wins, in 100 seeded games of each shipped case, from each side, at its easiest and hardest.

python bench/difficulty.py
"""

from moot.bootstrap import tokenise
from moot.case_library import SCENARIOS, CaseLibrary
from projections.balance import opponent_wins

GAMES = 100

if __name__ == "__main__":
    print("| Case | Opponent plays | Easy | Hard |\n| --- | --- | --- | --- |")
    for name, found in CaseLibrary(SCENARIOS).all().items():
        for side in found.case.sides:
            easy = opponent_wins(found.case, found.procedure, side, "easy", GAMES, tokenise)
            hard = opponent_wins(found.case, found.procedure, side, "hard", GAMES, tokenise)
            print(f"| `{name}` | {side} | {easy} | {hard} |", flush=True)
