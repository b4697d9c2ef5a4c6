"""The tests for a motion for judgment in the middle of a trial."""

from court_engine.case.dossier import Dossier
from court_engine.proof.balance import balances, is_disputed
from court_engine.proof.claims import principal_claims
from court_engine.proof.ledger import Ledger

OVERWHELMED = -8
"""A judge who may weigh the evidence still hears the rest of the case, unless an argued element is this far behind."""


def bare_elements(dossier: Dossier, ledger: Ledger, *, weighing: bool = False) -> list[str]:
    """The elements for want of which every principal claim fails; none if any claim could still stand.

    Without `weighing`, the evidence is read in the claimant's favour, so impeached testimony still counts.
    """
    papers = (
        t.paper for t in ledger.exhibits.values() if dossier.is_claimant(t.paper.side) and ledger.fate(t) != "excluded"
    )
    heard = (t for t in ledger.testimony.values() if t.status == "in" or (t.status == "impeached" and not weighing))
    supported = {name for paper in papers for name in paper.about} | {name for said in heard for name in said.about}
    for name, points in ledger.untied.items():
        unopposing = (each for each in points if not each.slight and (not each.side or dossier.holds(each.side, name)))
        supported |= {name for each in unopposing if ledger.has(each.evidence[0])}
    lacking = set()
    for name, standing in balances(dossier, ledger).items():
        if dossier.is_claimant(standing.element.burden) and is_disputed(dossier, ledger, name) and not standing.proved:
            overwhelmed = weighing and standing.support > 0 and standing.margin <= OVERWHELMED
            lacking |= {name} if name not in supported or overwhelmed else set()
    claims = principal_claims(dossier)
    fatal = all((any if c.needs == "all" else all)(name in lacking for name in c.elements) for c in claims)
    return (
        [name for name in dossier.elements if name in lacking and any(name in c.elements for c in claims)]
        if fatal
        else []
    )
