"""Computes a sentence: the statute's range, a base term, each circumstance, then suspension and the dates."""

import math
import re
from collections.abc import Iterator
from datetime import date, timedelta

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim
from court_engine.procedure.sentencing import Band, Offence
from court_engine.proof.circumstances import CLAUSE_BREAK, Circumstances, Considered, states
from court_engine.proof.claims import Standing, claim_margin, principal_claims
from court_engine.proof.ledger import Ledger
from court_engine.proof.terms import last_day, months_in
from moot_base.frozen import Frozen
from moot_base.text.figures import dates, sums

DETENTION, LONGEST, LONGEST_SUSPENDED = 6, 180, 36
"""Months: 刑法第四十二条, 第四十五条 and 第七十二条."""
MOST_OFF = 60
"""Per cent, for all that mitigates together."""
FURTHER_COUNTS = 2 / 3
"""What is served of each term but the longest, within the bounds of 刑法第六十九条."""
NEAR_ENOUGH = 0.35
"""How far from the computed term a recommendation may be, and still be adopted after a plea."""


class Count(Frozen):
    claim: str
    law: str | None
    """None if the range is not the statute's as Moot holds it."""
    band: Band
    involving: float | None
    base: int
    adjusted: float
    months: int
    """`adjusted`, held to the range."""
    fine: int | None


class Sentence(Frozen):
    party: str
    months: int
    detention: bool
    """拘役, and not 有期徒刑."""
    fine: int | None
    counts: tuple[Count, ...]
    circumstances: tuple[Considered, ...]
    recommended: tuple[int, ...] = ()
    """The prosecution's term, or the two ends of its range."""
    adopted: bool = False
    """The term is the recommendation that the accused accepted with their plea."""
    sought: int | None = None
    suspended_for: int | None = None
    not_suspended: str | None = None
    """Why a request to suspend it fails: `too_long`, `repeat`, `no_remorse` or `unfit`."""
    law: tuple[str, ...] = ()
    days_held: int = 0
    begins: date | None = None
    ends: date | None = None


def sentences(dossier: Dossier, ledger: Ledger, standing: Standing) -> Iterator[Sentence]:
    """One for each party that is convicted of an offence whose range, or a recommended term, is known."""
    for accused in dossier.aligned("respondent") if dossier.procedure.sentencing else ():
        charges = [x for x in principal_claims(dossier) if accused in x.against]
        proved = [each for each in charges if claim_margin(dossier, standing, each, accused) > 0]
        if proved and (sentence := _Sentencer(Circumstances(dossier, ledger, standing, accused)).sentence(proved)):
            yield sentence


class _Sentencer:
    def __init__(self, circumstances: Circumstances) -> None:
        self.on, self.rules, self.dossier = circumstances, circumstances.rules, circumstances.dossier
        self.party, self.considered = self.dossier.parties[circumstances.accused], circumstances.considered()
        self.found = [(self.rules.circumstances[x.id], x) for x in self.considered if x.established]
        theirs = [*(x.title for x in self.on.pleas if self.dossier.is_claimant(x.by)), *self.on.indictment]
        several = len(self.dossier.aligned("respondent")) > 1
        asking = (x for x in theirs if re.search(self.rules.term, x) and (not several or self.party.name in x))
        self.recommendation = next(asking, "")

    def sentence(self, charges: list[Claim]) -> Sentence | None:
        recommended, counts = self._recommended(), [count for each in charges if (count := self._count(each))]
        if not counts:
            return None
        longest, *rest = sorted((each.months for each in counts), reverse=True)
        rest = [each for each in rest if each >= DETENTION or longest < DETENTION]
        months = min(longest + round(sum(rest) * FURTHER_COUNTS), 300 if longest + sum(rest) >= 420 else 240)
        nearest = min(max(months, recommended[0]), recommended[-1]) if recommended else months
        lawful = len(counts) == 1 and self._floor(charges[0], counts[0].band) <= nearest <= counts[0].band.most
        fitting = abs(nearest - months) <= max(3, months * NEAR_ENOUGH)
        if adopted := bool(recommended and lawful and fitting and self.on.pleaded_before_trial()):
            months = nearest
        detention = all(x.months < DETENTION or x.band.most <= DETENTION for x in counts) and months <= 2 * DETENTION
        detention = detention and (not adopted or months < DETENTION or counts[0].band.most <= DETENTION)
        asked, refused = self._suspension(months, adopted=adopted)
        suspended = asked and not refused
        period = min(12, months + 2) if detention else min(60, max(12, 6 * math.ceil(months * 1.3 / 6)))
        own = [x.months for x in self.on.submissions if x.side == self.party.id and x.months]
        return Sentence(
            party=self.party.id,
            months=months,
            detention=detention,
            fine=sum(each.fine or 0 for each in counts) or None,
            counts=tuple(counts),
            circumstances=tuple(self.considered),
            recommended=recommended,
            adopted=adopted,
            sought=own[-1] if own else None,
            suspended_for=period if suspended else None,
            not_suspended=refused if asked else None,
            law=self._law(counts, suspended=suspended, adopted=adopted),
            **({} if suspended else self._dates(months)),
        )

    def _law(self, counts: list[Count], *, suspended: bool, adopted: bool) -> tuple[str, ...]:
        applied = {
            "several": len(counts) > 1,
            "fine": any(x.fine for x in counts),
            "suspended": suspended,
            "adopted": adopted,
        }
        general = (law for key, laws in self.rules.law.items() if applied.get(key, True) for law in laws)
        named = [*(each.law for each in counts), *(rule.law for rule, _ in self.found), *general]
        return tuple(dict.fromkeys(filter(None, named)))

    def _recommended(self) -> tuple[int, ...]:
        spoken = [x.months for x in self.on.submissions if self.dossier.is_claimant(x.side) and x.months]
        asked = re.search(self.rules.term, self.recommendation)
        written = sorted(months_in(CLAUSE_BREAK.split(self.recommendation[asked.start() :])[0])) if asked else []
        return tuple(written[:2] or spoken[-1:])

    def _count(self, charge: Claim) -> Count | None:
        offence = self._offence(charge)
        passed = next((x for part in CLAUSE_BREAK.split(charge.order or "") for x in months_in(part)), None)
        if charge.penalty:
            band, base = Band(**dict(charge.penalty)), charge.penalty.start
        elif offence:
            band, base = self._in_the_statute(offence, charge)
            base = passed or base
        elif given := passed or next(iter(self._recommended()), None):
            band, base = Band(least=1, most=max(given, LONGEST), start=given, fine="罚金" in self.recommendation), given
        else:
            return None
        base = min(max(base, band.least), band.most)
        adjusted = base * math.prod(1 + each.percent / 100 for rule, each in self.found if rule.first)
        changes = [each.percent for rule, each in self.found if not rule.first]
        adjusted *= 1 + (max(-MOST_OFF, sum(x for x in changes if x < 0)) + sum(x for x in changes if x > 0)) / 100
        months = min(max(round(adjusted), self._floor(charge, band)), band.most)
        return Count(
            claim=charge.id,
            law=offence.law if offence and not charge.penalty else None,
            band=band,
            involving=charge.involving if band.threshold is not None else None,
            base=base,
            adjusted=round(adjusted, 1),
            months=months,
            fine=self._fine(offence, charge, months) if band.fine else None,
        )

    def _offence(self, charge: Claim) -> Offence | None:
        """By its whole name, since 合同诈骗罪 is not 诈骗罪."""
        named = re.search(r"(?:^|犯|构成|涉嫌)((?:(?!犯(?!罪)).)+罪)(?=$|[（(，])", charge.title)
        return self.rules.offences.get(charge.title) or self.rules.offences.get(named[1] if named else "")

    def _in_the_statute(self, offence: Offence, charge: Claim) -> tuple[Band, int]:
        told = "。".join([*self.on.indictment, charge.title])
        bands = [each.model_copy(update={"threshold": self._threshold(each)}) for each in offence.bands]
        at = max(
            index
            for index, band in enumerate(bands)
            if index == 0
            or (band.threshold is not None and (charge.involving or 0) >= band.threshold)
            or (band.when and states(self.rules, band.when, told))
        )
        band, low = bands[at], bands[at].threshold
        if low is None or charge.involving is None:
            return band, band.start
        high = (bands[at + 1].threshold if bands[at + 1 :] else None) or 20 * low
        share = min(1, max(0, (charge.involving - low) / max(1, high - low)))
        return band, round(band.start + share * (band.most - band.start))

    def _threshold(self, band: Band) -> float | None:
        clauses = (part for fact in self.dossier.heading.agreed for part in CLAUSE_BREAK.split(fact))
        local = (x.amount for part in clauses if band.name and band.name in part and "起点" in part for x in sums(part))
        return next(local, band.threshold)

    def _floor(self, charge: Claim, band: Band) -> int:
        """With a circumstance that allows it, the bottom of the next range down: 刑法第六十三条."""
        if not any(rule.below for rule, _ in self.found):
            return band.least
        offence = self._offence(charge)
        lower = [each.least for each in offence.bands if each.least < band.least] if offence else []
        return max(lower, default=min(band.least, DETENTION))

    def _fine(self, offence: Offence | None, charge: Claim, months: int) -> int:
        fine = round(months * self.rules.fine_a_month, -3)
        if offence and offence.fine_times_sum and charge.involving:
            fine = min(fine, int(offence.fine_times_sum * charge.involving))
        return max(self.rules.least_fine, fine)

    def _suspension(self, months: int, *, adopted: bool) -> tuple[bool, str | None]:
        """Whether it was asked for, and why it cannot be had."""
        pleaded, recommended = (
            self.on.upholds(self.rules.suspension),
            states(self.rules, self.rules.suspension, self.recommendation),
        )
        asked = recommended or pleaded is not None or any(each.suspended for each in self.on.submissions)
        if months > LONGEST_SUSPENDED:
            return asked, "too_long"
        if any(rule.within_years for rule, _ in self.found):
            return asked, "repeat"
        remorse = any(rule.admits for rule, _ in self.found) and any(rule.amends for rule, _ in self.found)
        if not (remorse or (recommended and adopted)):
            return asked, "no_remorse"
        return asked, "unfit" if pleaded is False else None

    def _dates(self, months: int) -> dict[str, object]:
        """Each day in custody before judgment counts for a day of the term: 刑法第四十四条, 第四十七条."""
        held, today = self.party.detained_from or self._day_of(self.rules.detained), self.dossier.heading.hearing_date
        if held is None or held > today:
            return {}
        freed = self.party.released_on or self._day_of(self.rules.released)
        if freed is None or freed < held:
            return {"days_held": (today - held).days + 1, "begins": held, "ends": last_day(held, months)}
        days = (freed - held).days + 1
        return {"days_held": days, "begins": today, "ends": max(today, last_day(today, months) - timedelta(days))}

    def _day_of(self, pattern: str) -> date | None:
        """The first day since the offence on which the papers say that this befell the accused."""
        heading, alone = self.dossier.heading, len(self.dossier.aligned("respondent")) == 1
        told = [x for x in (*heading.agreed, *self.on.indictment) if alone or self.party.name in x]
        days = []
        for text in (self.party.details or "", *told):
            last: date | None = None
            for clause in CLAUSE_BREAK.split(text):
                # 同年3月13日, or just 3月13日, takes the year of the date before it.
                carried = re.sub(r"同年|(?<![\d年])(?=\d\d?月\d)", f"{last.year}年", clause) if last else clause
                last = next(reversed(dates(carried)), last)
                days += [last] if last and last >= heading.event_date and re.search(pattern, clause) else []
        return min(days, default=None)
