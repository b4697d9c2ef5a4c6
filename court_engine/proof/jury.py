"""The evidence as a jury has it, and how each of its differently minded members first saw the case."""

from dataclasses import replace

from court_engine.case.dossier import Dossier
from court_engine.procedure.model import Juror
from court_engine.proof.balance import Balance, Counted, balances, margin_of
from court_engine.proof.evidence import Point, Tender
from court_engine.proof.ledger import Ledger


def before_the_jury(ledger: Ledger) -> Ledger:
    """Without what was excluded or struck, whatever rests on it, or anything that was said about letting it in."""
    exhibits = {
        name: Tender(each.paper, ledger.fate(each), each.turns[:1])
        for name, each in ledger.exhibits.items()
        if ledger.fate(each) != "excluded"
    }
    heard = Ledger(exhibits, {name: said for name, said in ledger.testimony.items() if said.status != "struck"})

    def stands(point: Point) -> bool:
        return all(map(heard.has, point.evidence))

    return replace(
        heard,
        points={name: point for name, point in ledger.points.items() if stands(point)},
        untied={name: kept for name, points in ledger.untied.items() if (kept := tuple(filter(stands, points)))},
        concessions={key: replace(each, words=None) for key, each in ledger.concessions.items()},
        dismissed=ledger.dismissed,
        doubts=tuple(each for each in ledger.doubts if heard.has(each.evidence)),
    )


def as_seen_by(juror: Juror, dossier: Dossier, ledger: Ledger) -> dict[str, Balance]:
    """Each element as this juror weighs it before the jury deliberates."""
    return {name: _reweighed(juror, dossier, ledger, each) for name, each in balances(dossier, ledger).items()}


def _reweighed(juror: Juror, dossier: Dossier, ledger: Ledger, standing: Balance) -> Balance:
    def scale(counted: Counted) -> float:
        evidence = counted.point.evidence
        kind = juror.testimony if any(name in ledger.testimony for name in evidence) else juror.exhibits
        shaken = any(each != "cumulative" for each in counted.discounts)
        return (
            (kind if evidence else 1)
            * (1 if counted.point.argued else juror.unargued)
            * (juror.doubted if shaken else 1)
        )

    if standing.basis != "weighed":
        return standing
    counted = tuple(replace(each, weight=each.weight * scale(each)) for each in standing.counted)
    support = sum(each.weight for each in counted if each.point.side in standing.holders)
    opposition = sum(each.weight for each in counted) - support
    margin = margin_of(dossier.standard(standing.element), support, opposition)
    return replace(standing, counted=counted, support=support, opposition=opposition, margin=margin, proved=margin > 0)
