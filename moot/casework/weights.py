"""Sets the weights of a drafted case so that either side can win it. They are not a forecast.

On a main issue the two sides have level totals, each shared almost evenly among that side's points, so whoever makes
more of their case wins it. Elsewhere any one point carries the element. A side's weights do not depend on what the
other side holds, so none gives a secret away.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from moot.casework.outline import OutlineClaim, OutlineElement, other
from moot.casework.roles import Role

MAIN_ISSUES = 2
MOST_POINTS = 4
_EVEN, _SLIGHT, _HEAVIEST = 9, 2, 10


@dataclass(frozen=True)
class Lean:
    toward: Role
    close: bool


def leanings(
    claims: Sequence[OutlineClaim], elements: Sequence[OutlineElement], main: Sequence[str], shown: Collection[str]
) -> dict[str, Lean]:
    """Every claim that could win the case gets an issue on which it could also be lost.

    A counterclaim is open to either side. So is a partial defence that is a main issue or is `shown` by some exhibit.
    """
    disputed = [element.id for element in elements if not element.admitted]
    leans: dict[str, Lean] = {}
    for claim in sorted(claims, key=lambda each: bool(each.against or each.secondary)):
        attacked = next((each for each in claims if each.id in claim.against), None)
        toward = attacked.by if attacked else claim.by if claim.needs == "all" else other(claim.by)
        lesser = claim.reduces_by is not None or (claim.by == "second" and not claim.against)
        close = lesser and any(not claim.against or name in main or name in shown for name in claim.elements)
        leans = dict.fromkeys(claim.elements, Lean(toward, close)) | leans
    principal, holders = [*filter(is_principal, claims)], {element.id: element.burden for element in elements}
    for claim in principal:
        defences = [each for each in claims if claim.id in each.against and each.reduces_by is None]
        own = [name for name in claim.elements if name in disputed]
        open_ = [*own, *(name for each in defences for name in each.elements if name in disputed)]
        chosen = [name for name in main if name in open_][: MAIN_ISSUES if len(principal) == 1 else 1] or open_[-1:]
        # A tie goes to the side that must win more than one issue, and otherwise against the burden.
        tie: Role = "second" if len(principal) > 1 or (claim.needs == "any" and len(own) > 1) else "first"
        tie = other(holders[chosen[0]]) if len(principal) == len(chosen) == 1 else tie
        for defence in defences:
            if defence.needs == "all" and any(name in chosen for name in defence.elements):
                leans |= {name: Lean("second", False) for name in defence.elements if name not in claim.elements}
        if claim.needs == "any" and not set(own) & set(chosen):
            leans |= dict.fromkeys(own[:1], Lean("first", False))
        leans |= dict.fromkeys(chosen, Lean(tie, True))
    return leans


def is_principal(claim: OutlineClaim) -> bool:
    return claim.by == "first" and not claim.against and not claim.secondary


def room(role: Role, lean: Lean) -> int:
    """How many points a side may have on an element."""
    return MOST_POINTS if lean.close or lean.toward == role else _SLIGHT


def weigh(element: OutlineElement, role: Role, lean: Lean, lead: float, strengths: Sequence[float]) -> list[int]:
    """The weights of a side's points on an element. `lead` is what the standard of proof demands."""
    needed, holds = max(1, round(lead)), role == element.burden
    if lean.close:
        return _shares(_EVEN + holds * (needed - (lean.toward != role)), strengths)
    if lean.toward != role:
        return _shares(_SLIGHT + holds * needed, strengths)
    return [_SLIGHT + holds * needed + 1 + (strength > 2) for strength in strengths]


def _shares(whole: int, strengths: Sequence[float]) -> list[int]:
    """Whole numbers of at least 1. Strength tilts them only a little, since nobody's case should hang on one point."""
    given = [1] * len(strengths)
    for _ in range(whole - len(given)):
        light = [index for index, each in enumerate(given) if each < _HEAVIEST]
        if light:
            given[max(light, key=lambda index: (strengths[index] + 4) / (given[index] + 0.5))] += 1
    return given
