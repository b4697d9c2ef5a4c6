"""What is recalled, and how much of it fits a prompt."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from projections.memory.memories import Memory

_IDEOGRAPH = re.compile("[\u3000-\u9fff\uff00-\uffef]")


@dataclass(frozen=True, slots=True)
class Recalled:
    memory: Memory
    score: float
    why: dict[str, float]
    """What each signal added. `pinned` marks a goal, constraint or concession that is always recalled."""


def tokens_in(text: str) -> int:
    """An estimate that suits any provider: a token to each Chinese character, and to four others."""
    ideographs = len(_IDEOGRAPH.findall(text))
    return ideographs + math.ceil((len(text) - ideographs) / 4)


def within(ranked: Sequence[Recalled], budget: int) -> list[Recalled]:
    """What fits a budget of tokens. The latest goals, constraints and concessions go first, in up to a third of it."""
    chosen: dict[str, Recalled] = {}
    standing = sorted((each for each in ranked if each.memory.kind != "fact"), key=lambda each: -each.memory.at)
    pinned = [Recalled(each.memory, each.score, {"pinned": 1.0, **each.why}) for each in standing]
    spent = 0
    for candidates, limit in ((pinned, budget // 3), (ranked, budget)):
        for each in candidates:
            cost = tokens_in(f"{each.memory.id} {each.memory.speaker}: {each.memory.text}") + 4
            if each.memory.id not in chosen and spent + cost <= limit:
                chosen[each.memory.id], spent = each, spent + cost
    return list(chosen.values())
