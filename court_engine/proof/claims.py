"""How each claim stands against each party, given the balance on its elements."""

import re
from collections.abc import Iterator, Mapping

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim
from court_engine.proof.balance import SETTLED_MARGIN, Balance

Standing = Mapping[str, Balance]


def principal_claims(dossier: Dossier) -> list[Claim]:
    return [each for each in _for_relief(dossier) if dossier.is_claimant(each.by)]


def counterclaims(dossier: Dossier) -> list[Claim]:
    claims = _for_relief(dossier)
    return [x for x in claims if not dossier.is_claimant(x.by) and any(map(dossier.is_claimant, x.against))]


def unstated_prayers(dossier: Dossier, side: str) -> list[str]:
    """What a PRC party asks for, if its pleading gives only the facts."""
    party, prays = dossier.parties[side], "请求" if dossier.is_claimant(side) else "反诉[^。]{0,12}[请要]求"
    if party.role == "prosecution" or party.position or re.search(prays, party.pleading):
        return []
    return [x.title for x in dossier.claims.values() if x.by == side and not (x.defeats or x.sentencing)]


def _for_relief(dossier: Dossier) -> Iterator[Claim]:
    return (x for x in dossier.pending if not (x.defeats or x.secondary or x.sentencing or x.covers))


def claim_margin(dossier: Dossier, standing: Standing, claim: Claim, against: str | None = None) -> float:
    """Above zero if the claim succeeds against this party, or against any: its weakest link, counting the defences."""
    if claim.id in dossier.withdrawn:
        return -SETTLED_MARGIN
    if against is None or against not in claim.against:
        return max(claim_margin(dossier, standing, claim, party) for party in claim.against)
    links = [own_margin(dossier, standing, claim, against)]
    if claim.covers:
        return min(*links, max(own_margin(dossier, standing, dossier.claims[x], against) for x in claim.covers))
    if covers := dossier.covering(claim, against):
        links.append(max(own_margin(dossier, standing, each, against) for each in covers))
    return min(links + [claim_margin(dossier, standing, dossier.claims[name], against) for name in claim.requires])


def own_margin(dossier: Dossier, standing: Standing, claim: Claim, against: str) -> float:
    """On its own elements and the whole defences to it. An insurer stands in the shoes of its insured."""
    shoes = {against, *map(dossier.insured, dossier.covering(claim, against))}
    needed = (name for name in claim.elements if dossier.elements[name].concerns in (None, claim.by, *shoes))
    own = [standing[name].margin_for(claim.by, against) for name in needed] or [-SETTLED_MARGIN]
    # Of several defendants, each has the benefit of its own whole defences alone.
    defences = (
        each
        for each in dossier.pending
        if claim.id in each.defeats and not each.is_partial and (each.by in shoes or each.by not in claim.against)
    )
    met = (-claim_margin(dossier, standing, defence, claim.by) for defence in defences)
    return min([min(own) if claim.needs == "all" else max(own), *met])
