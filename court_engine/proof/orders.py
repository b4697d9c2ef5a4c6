"""The operative part of a civil judgment: what becomes of each claim, who pays what, and the costs."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from court_engine.case.dossier import Dossier
from court_engine.case.model import Claim
from court_engine.procedure.fees import on_the_scale
from court_engine.procedure.phrasing import Phraser, clause, fill, phrasebook
from court_engine.proof.awards import Award, accrued, asked, once_each
from court_engine.proof.circumstances import CLAUSE_BREAK
from moot_base.text.figures import sums, with_sums

MANY_HEADS = 3
"""From this many on, a PRC court orders what one party owes another in one item, with the total."""


@dataclass(frozen=True, slots=True)
class _Payment:
    debt: tuple[str, str, str]
    """The kind of order, who pays and who is paid."""
    head: str
    amount: float


class Orders:
    def __init__(self, dossier: Dossier, awarded: dict[str, Award]) -> None:
        self.dossier, self.awarded, self.phraser = dossier, awarded, Phraser(dossier.procedure)
        self.decided = [awarded[x.id] for x in dossier.pending if not x.defeats and not x.sentencing]
        self._book = phrasebook("court_engine", dossier.procedure.language)

    def outcomes(self) -> list[str]:
        """A sentence for every claim, with how its sum was reached."""
        claims = (each for each in self.dossier.claims.values() if not each.defeats and not each.sentencing)
        return [self._outcome(self.awarded[each.id]) for each in claims]

    def made(self) -> list[str]:
        """What is granted, claim by claim; the balance of a claim and a counterclaim; and what is dismissed."""
        granted = self._worded(order for each in self.decided if each.counts for order in self._granting(each))
        return list(dict.fromkeys([*granted, *self._paying_first(), *self._balance(), *self._dismissals()]))

    def on_appeal(self, judgment: str) -> list[str]:
        """What replaces the judgment below. An order that does not itself say what becomes of that varies it."""
        upheld = [each for each in self.decided if each.counts]
        said = [
            order
            for each in upheld
            for order in (
                self._worded(self._granting(each)) if each.parts else [self.own_order(each) or each.claim.title]
            )
        ]
        items = [
            re.sub(self._book["implied.instead"][0], "", x)
            for order in said
            for x in re.split(self._book["implied.then"][0], order)
        ]
        items = [re.sub(self._book["implied.judgment"][0], lambda _: judgment, clause(each)) for each in items if each]
        items += self._paying_first()
        disposed = any(self._says("disposing", each) for each in items)
        return list(dict.fromkeys([*([] if disposed else [self._say("order.varied", judgment=judgment)]), *items]))

    def own_order(self, award: Award) -> str | None:
        """The claim's own words, with the sum awarded wherever they give one that was claimed."""
        claim, money = award.claim, self.phraser.money
        order = claim.order if award.liable else claim.refusal
        if order is None:
            return None
        resting = [award, *(self.awarded[name] for name in claim.requires)]
        cut = {
            x.claim.amount: money(x.total) for x in resting if x.claim.amount and x.parts and x.total != x.claim.amount
        }
        return clause(
            fill(with_sums(order, cut), amount=money(award.total) if award.parts else "").replace("元元", "元")
        )

    def recovered(self, *, counter: bool = False) -> float:
        """The share of what the one side asked for that it has won."""
        own = [x for x in self.decided if self.dossier.is_claimant(x.claim.by) != counter and not x.claim.covers]
        claimed = self._claimed(own)
        if not claimed:
            return float(any(each.counts and not each.claim.secondary for each in own))
        return min(1, once_each((x.claim, x.total) for x in own) / claimed)

    def fees(self) -> list[str]:
        """By 《诉讼费用交纳办法》: the loser bears the fee, in proportion, and a counterclaim's is halved."""
        said = []
        for counter in (False, True):
            own = [each for each in self.decided if self.dossier.is_claimant(each.claim.by) != counter]
            fee = self.dossier.heading.costs
            fee = (on_the_scale(self._claimed(own)) / 2 if fee and self._claimed(own) else None) if counter else fee
            share = self.recovered(counter=counter)
            # Beside a sum, relief of another kind counts for half of the case.
            other = [x for x in own if x.claim.amount is None and not (x.claim.secondary or x.claim.covers)]
            if other and self._claimed(own):
                share = (share + sum(each.counts for each in other) / len(other)) / 2
            if own:
                said.append(self._fee("counter" if counter else "main", fee, own, share))
        return said

    def _fee(self, kind: str, fee: float | None, own: list[Award], share: float) -> str:
        money = self.phraser.money
        losers = self._names([name for each in own if each.counts for name in each.liable if each.parts.get(name, 1)])
        bringers, theirs = self._names([each.claim.by for each in own]), round((fee or 0) * share)
        if 0 < share < 1:
            parts = (money(fee - theirs), money(theirs)) if fee else (f"{1 - share:.0%}", f"{share:.0%}")
            who = self._say("fee.shared", one=bringers, other=losers, first=parts[0], second=parts[1])
        else:
            who = self._say("fee.whole", one=losers if share else bringers)
        return self._say(f"fee.{kind}", fee=money(fee) if fee else "", who=who)

    def _claimed(self, own: list[Award]) -> float:
        return once_each((each.claim, asked(self.dossier, each.claim) or 0) for each in own)

    def _outcome(self, award: Award) -> str:
        dossier, claim, money = self.dossier, award.claim, self.phraser.money
        slots = {"title": clause(claim.title), "by": dossier.called(claim.by)}
        slots["kind"] = self._say("kind.claim" if dossier.is_claimant(claim.by) else "kind.counter")
        if claim not in dossier.pending:
            return self._say("outcome.withdrawn", **slots)
        if not award.liable:
            return self._say("outcome.fails", **slots)
        cleared = [name for name in claim.against if name not in award.liable]
        working = [self._say("working.cleared", names=self._names(cleared))] if cleared else []
        if award.proved is not None:
            most = asked(dossier, claim) or 0
            working += [self._say("working.proved", amount=money(award.proved))] * (award.proved < most)
            working += [self._say("working.fault", percent=f"{award.fault:g}%")] * bool(award.fault)
            working += [self._say("working.deducted", amount=money(award.deducted))] * bool(award.deducted)
            shares = (f"{dossier.parties[x].name} {claim.shares[x]:g}%" for x in award.liable if x in claim.shares)
            listed = self.phraser.listed([each.replace(" ", "") if self.phraser.chinese else each for each in shares])
            working += [self._say("working.shares", list=listed)] * (len(set(award.liable) & set(claim.shares)) > 1)
            working += [self._say("working.amended", amount=money(most))] * (claim.id in dossier.asked)
            working += [self._say("working.total", amount=money(award.total))] if working else []
        whole = not cleared and award.total == (asked(dossier, claim) or 0)
        return self.phraser.join([self._say("outcome.succeeds" if whole else "outcome.in_part", **slots), *working])

    def _worded(self, granted: Iterable[str | _Payment]) -> Iterator[str]:
        orders, money = list(granted), self.phraser.money
        nameable = [x for x in orders if isinstance(x, _Payment) and self._says("a_head", x.head)]
        for each in orders:
            if isinstance(each, str):
                yield each
                continue
            (key, payers, payee), amount = each.debt, money(each.amount)
            named = each.head + amount if each in nameable else f"{amount}（{each.head}）"
            if each in nameable and len(alike := [x for x in nameable if x.debt == each.debt]) >= MANY_HEADS:
                heads = self.phraser.listed([x.head + money(x.amount) for x in alike])
                named = self._say("order.totalled", list=heads, amount=money(sum(x.amount for x in alike)))
            yield self._say(f"order.{key}", payers=payers, payee=payee, title=each.head, amount=amount, sum=named)

    def _granting(self, award: Award) -> Iterator[str | _Payment]:
        dossier, claim, money = self.dossier, award.claim, self.phraser.money
        own, payee = self.own_order(award), dossier.parties[claim.by].name
        insurers = [name for name in award.parts if dossier.covering(claim, name)]
        earlier = self.awarded.get(claim.alternative_to or "")
        if claim.covers:
            return
        if earlier and earlier.counts and earlier.total >= award.total:
            if further := [name for name in award.liable if name not in earlier.liable]:
                yield self._say("order.same_debt", payers=self._names(further), payee=payee, amount=money(award.total))
        elif own and not insurers and not claim.shares:
            liable, patterns = self._names(award.liable), self._book.get("implied.running", ())
            running = next(filter(None, (re.match(x, own.removeprefix(liable)) for x in patterns)), None)
            yield self._say("order.pay", payers=liable, payee=payee, sum=running["what"]) if running else own
        elif award.parts:
            yield from (clause(x) for x in CLAUSE_BREAK.split(claim.title) if self._says("relief", x) and not sums(x))
            joint = [name for name in award.parts if name not in insurers and name not in claim.shares]
            behind = self._behind(award)
            joint = [name for name in joint if name not in behind]
            for payers in (*([x] for x in award.parts if x not in (*joint, *behind)), *filter(None, [joint])):
                key = "insurer" if payers[0] in insurers else "jointly" if len(payers) > 1 else "pay"
                if amount := award.parts[payers[0]]:
                    yield _Payment((key, self._names(payers), payee), self._head(claim), amount)
        elif not claim.interest:
            yield self._say("order.granted", title=clause(claim.title), payee=payee, payers=self._names(award.liable))
        if claim.interest and (run := accrued(dossier, self.awarded, claim)) and run[0]:
            days = {"since": claim.interest.since, "today": dossier.heading.hearing_date}
            slots = {name: self.phraser.day(day) for name, day in days.items()} | {"payee": payee}
            bearing = [award] if award.parts else [self.awarded[name] for name in claim.requires]
            payers = [name for each in bearing for name, part in each.parts.items() if part]
            figures = {"base": money(run[0]), "accrued": money(run[1]), "rate": f"{claim.interest.rate:g}%"}
            yield self._say("order.interest", payers=self._names(payers), **slots | figures)

    def _behind(self, award: Award) -> list[str]:
        """The insurers that a PRC prayer only names beside the wrongdoer, with no policy or limit pleaded."""
        dossier, claim = self.dossier, award.claim
        joint = [x for x in award.parts if not dossier.covering(claim, x) and x not in claim.shares]
        insurers = [x for x in joint if self._says("insurer", dossier.parties[x].name)]
        return insurers if self.phraser.chinese and insurers != joint and not claim.order else []

    def _paying_first(self) -> Iterator[str]:
        if insurers := [name for each in self.decided if each.counts for name in self._behind(each)]:
            yield self._say("order.ahead", payers=self._names(insurers))

    def _head(self, claim: Claim) -> str:
        """What a sum is for, without the sum that was claimed."""
        title = next((each for each in CLAUSE_BREAK.split(claim.title) if sums(each)), claim.title)
        bare = with_sums(
            title if self.phraser.chinese else claim.title, {each.amount: "" for each in sums(claim.title)}
        )
        return clause(re.sub("|".join(self._book.get("implied.paying", ())), "", bare)) or clause(claim.title)

    def _balance(self) -> Iterator[str]:
        """Where two parties each owe the other, and nobody else owes either."""
        paid = [(x, [name for name, part in x.parts.items() if part]) for x in self.decided if x.total]
        flows = {(x.claim.by, payer) for x, payers in paid for payer in payers}
        if len(flows) == 2 and {pair[::-1] for pair in flows} == flows:
            owed = {by: once_each((x.claim, x.total) for x, _ in paid if x.claim.by == by) for by, _ in sorted(flows)}
            payer, payee = sorted(owed, key=lambda name: owed[name])
            amount, names = self.phraser.money(owed[payee] - owed[payer]), self.dossier.parties
            key = "order.balance" if owed[payee] > owed[payer] else "order.even"
            yield self._say(key, payers=names[payer].name, payee=names[payee].name, amount=amount)

    def _dismissals(self) -> Iterator[str]:
        dossier = self.dossier
        for side, party in dossier.parties.items():
            own = [each for each in self.decided if each.claim.by == side]
            refusals = [order for each in own if not each.liable and (order := self.own_order(each))]
            yield from refusals
            won = {
                x.claim.alternative_to or x.claim.id
                for x in own
                if x.counts and x.total == (asked(dossier, x.claim) or 0)
            }
            short = [
                x
                for x in own
                if (x.claim.alternative_to or x.claim.id) not in won or len(x.liable) < len(x.claim.against)
            ]
            if len(short) > len(refusals):
                key = ("rest" if any(each.counts for each in own) else "all") + (
                    "" if dossier.is_claimant(side) else "_counter"
                )
                yield self._say(f"order.dismiss_{key}", name=party.name, role=dossier.role(side))

    def _names(self, sides: list[str] | tuple[str, ...]) -> str:
        return self.phraser.listed([self.dossier.parties[side].name for side in dict.fromkeys(sides)])

    def _says(self, key: str, text: str) -> bool:
        return any(re.search(pattern, text) for pattern in self._book.get(f"implied.{key}", ()))

    def _say(self, key: str, **slots: object) -> str:
        return self.phraser.say(f"judgment.{key}", **slots)
