"""Who comes out ahead, when every claim and counterclaim has been decided."""

from statistics import median_low

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim
from court_engine.proof.awards import Award, awards, once_each
from court_engine.proof.balance import STEP
from court_engine.proof.claims import Standing, claim_margin, counterclaims, own_margin, principal_claims


def case_margin(dossier: Dossier, standing: Standing, side: str) -> float:
    """Above zero if this party would win as things stand. Its size is that of the closest call that matters."""
    main, counter = principal_claims(dossier), counterclaims(dossier)
    if on_sentence := _disputed_sentence(dossier, main):
        return _sentence_margin(dossier, standing, main, on_sentence, side)
    own = [x for x in (*main, *counter) if x.by == side]
    faced = [x for x in (*main, *counter) if side in x.against]
    if not own and not faced:
        # A party with no claim for it or against it shares the fortune of its side.
        allies = [x for x in dossier.aligned(dossier.parties[side].alignment) if _has_claims(x, main + counter)]
        choose = max if dossier.is_claimant(side) else min
        return choose((case_margin(dossier, standing, name) for name in allies), default=-STEP)
    margins = [max(claim_margin(dossier, standing, x) for x in own)] if own else []
    margins += [-max(claim_margin(dossier, standing, x, side) for x in faced)] if faced else []
    if len(margins) == 1 and not _could_be_wiped_out(dossier, own + faced):
        return margins[0]
    return min(map(abs, margins)) * (1 if _is_ahead(awards(dossier, standing), own, faced, side) else -1)


def prevailing(dossier: Dossier, standing: Standing) -> list[str]:
    """Every party that wins. A defendant who is cleared has won even if another is liable."""
    return [side for side in dossier.parties if case_margin(dossier, standing, side) > 0]


def winner_among(dossier: Dossier, winners: list[str]) -> str | None:
    """Where there is a counterclaim, only a party that claims something can prevail on balance."""
    claiming = {each.by for each in (*principal_claims(dossier), *counterclaims(dossier))}
    return next((side for side in winners if side in claiming or not counterclaims(dossier)), None)


def _has_claims(side: str, claims: list[Claim]) -> bool:
    return any(side in (each.by, *each.against) for each in claims)


def _could_be_wiped_out(dossier: Dossier, claims: list[Claim]) -> bool:
    reductions = sum(each.reduces_by or 0 for each in dossier.pending)
    shared = any(each.reduces_by_percent for each in dossier.pending)
    return bool(reductions) and any(x.amount is not None and (shared or x.amount <= reductions) for x in claims)


def _is_ahead(awarded: dict[str, Award], own: list[Claim], faced: list[Claim], side: str) -> bool:
    gained = [awarded[x.id] for x in own if awarded[x.id].counts]
    lost = [awarded[x.id] for x in faced if awarded[x.id].counts and side in awarded[x.id].liable]
    if not (gained and lost):
        return bool(gained) or not (own or lost)
    if any(each.proved is None for each in (*gained, *lost)):
        return False  # An order cannot be weighed against a sum.
    return once_each((x.claim, x.total) for x in gained) > once_each((x.claim, x.total) for x in lost)


def _disputed_sentence(dossier: Dossier, charges: list[Claim]) -> list[Claim]:
    """Where guilt is admitted on the papers, the pleas about sentence are all that there is to win."""

    def is_admitted(claim: Claim) -> bool:
        return all(dossier.elements[name].admitted for name in claim.elements)

    pleas = [each for each in dossier.pending if each.sentencing and not is_admitted(each)]
    return pleas if pleas and all(map(is_admitted, charges)) else []


def _sentence_margin(
    dossier: Dossier, standing: Standing, charges: list[Claim], pleas: list[Claim], side: str
) -> float:
    """The accused must win more than half of them."""
    margins = ((x, own_margin(dossier, standing, x, x.against[0])) for x in pleas)
    for_accused = median_low(-margin if dossier.is_claimant(x.by) else margin for x, margin in margins)
    for_accused = max(for_accused, -max(claim_margin(dossier, standing, each) for each in charges))
    return -for_accused if dossier.is_claimant(side) else for_accused
