"""Counsel's look-ahead: what each of its own arguments would do to the result, judged from its own view."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from court_engine.case.model import Argument
from court_engine.case.papers import received_as
from court_engine.hearing import moves as m
from court_engine.hearing.events import Difficulty
from court_engine.hearing.legality import CounselRules
from court_engine.hearing.view import CounselView
from court_engine.procedure.phrasing import luck
from court_engine.proof.balance import Balance, balance, balances, is_disputed, is_stipulated
from court_engine.proof.evidence import Point
from court_engine.proof.ledger import Ledger
from court_engine.proof.prevailing import case_margin

QUOTED_ON_AN_ELEMENT = 3


@dataclass(frozen=True, slots=True)
class Skill:
    """How often counsel does each thing. Levels differ in this alone, never in what they may see."""

    prepares: float
    argues: float
    spots: float
    impeaches: float
    slips: float
    """Leads its own witness, or forgets a foundation."""
    yields: float
    """Gives a concession that the bench seeks, or offers an exhibit that it knows to be risky."""
    waits: bool
    """Keeps an answer back until the other side has committed itself."""
    quibbles: float = 0
    """Objects for nothing."""
    presses: tuple[float, float] | None = None
    """In a case that is drawn from papers, the least and the most of its case on an issue that it is content with."""


SKILLS: dict[Difficulty, Skill] = {
    "easy": Skill(
        prepares=0.8,
        argues=0.62,
        spots=0.25,
        impeaches=0.1,
        slips=0.25,
        yields=0.6,
        waits=False,
        quibbles=0.06,
        presses=(0.01, 0.2),
    ),
    "standard": Skill(
        prepares=0.94, argues=0.86, spots=0.65, impeaches=0.65, slips=0.1, yields=0.25, waits=False, presses=(0.1, 0.45)
    ),
    "hard": Skill(prepares=1, argues=1, spots=1, impeaches=1, slips=0, yields=0, waits=True),
}


class Strategy:
    def __init__(self, view: CounselView) -> None:
        self.view = view
        self.ledger = view.record.ledger
        self.skill = replace(SKILLS[view.skill], prepares=1, slips=0.4) if view.careless else SKILLS[view.skill]
        self.rules = CounselRules(view.dossier, view.record, view.side, view.file)
        # A drafted case has level sides and no rejoinders, so only a faultless advocate could beat all of its points.
        self.sparing = self.skill.presses if view.drafted and not view.file.rejoinders else None

    def does(self, habit: str, about: object) -> bool:
        """Whether counsel does this, about this thing. The answer is the same all through a hearing."""
        chance: float = getattr(self.skill, habit)
        return chance >= 1 or luck(self.view.seed, self.view.side, habit, about) < chance

    @cached_property
    def standing(self) -> dict[str, Balance]:
        return balances(self.view.dossier, self.ledger)

    def is_open(self, element: str) -> bool:
        given_up = (self.view.side, element) in self.ledger.concessions
        disputed = is_disputed(self.view.dossier, self.ledger, element)
        dossier, side = self.view.dossier, self.view.side
        concerned = side in dossier.holders[element] or side in dossier.contesting[element]
        return disputed and concerned and not given_up and not is_stipulated(self.ledger, element)

    def worth_arguing(self, offered: tuple[str, ...] = (), element: str | None = None) -> list[Argument]:
        """Unraised arguments that are open now and would gain something, the one that would gain most first."""
        gains = {
            argument.id: self.gain(argument)
            for argument in self.view.file.arguments.values()
            if argument.id not in self.ledger.points
            and element in (None, argument.element)
            and self.is_open(argument.element)
            and (self.sparing or self.does("argues", argument.id) or self._carries_the_burden(argument))
            and self.rules.fault(m.Argue(argument=argument.id), offered) is None
        }
        ranked = sorted(gains, key=lambda name: gains[name], reverse=True)
        worth = [self.view.file.arguments[name] for name in ranked if gains[name][-1] > 0 or offered]
        return self._enough(worth, *self.sparing) if self.sparing else self._concise(worth)

    def _concise(self, arguments: list[Argument]) -> list[Argument]:
        """Counsel quotes only the best few passages on an element."""
        quoted = Counter(p.element for p in self.ledger.points.values() if p.side == self.view.side and p.passage)
        kept = []
        for argument in arguments:
            quoted[argument.element] += argument.id in self.view.file.ties
            if argument.id not in self.view.file.ties or quoted[argument.element] <= QUOTED_ON_AN_ELEMENT:
                kept.append(argument)
        return kept

    def _enough(self, arguments: list[Argument], least: float, most: float) -> list[Argument]:
        """The weightiest on each element, until they meet the standard of proof with a share of the rest to spare."""
        view, kept = self.view, set()
        share = least + (most - least) * luck(view.seed, view.side, "presses")
        for name in {argument.element for argument in arguments}:
            standing = self.standing[name]
            holds = view.side in standing.holders
            standard = view.dossier.standard(standing.element)
            lead, floor = (standard.lead, standard.minimum) if holds else (0, 0)
            whole = sum(a.weight for a in view.file.arguments.values() if a.element == name)
            wanting = max(floor, lead + share * max(1, whole - lead))
            wanting -= standing.support if holds else standing.opposition
            for argument in sorted(arguments, key=lambda a: 4 * luck(view.seed, a.id) - a.weight):
                if argument.element == name and wanting > 0:
                    kept.add(argument.id)
                    wanting -= argument.weight
        return [argument for argument in arguments if argument.id in kept]

    def would_make(self, argument: str) -> bool:
        """Whether a prepared answer that makes this point is one that counsel has ready."""
        return not self.sparing or argument in self.ledger.points or argument in (a.id for a in self.worth_arguing())

    def _carries_the_burden(self, argument: Argument) -> bool:
        """Even a weak advocate gives their best reason for each thing that they must prove."""
        rivals = (a.weight for a in self.view.file.arguments.values() if a.element == argument.element)
        return self.view.dossier.holds(self.view.side, argument.element) and argument.weight == max(rivals)

    def gain(self, argument: Argument) -> tuple[float, float]:
        """What raising it would add to the margin of the whole case, and to the lead on its element."""
        dossier, side = self.view.dossier, self.view.side
        before = self.standing[argument.element]
        after = balance(dossier, self._raising(argument), before.element)
        lead = (after.support - after.opposition) - (before.support - before.opposition)
        won = case_margin(dossier, self.standing | {argument.element: after}, side)
        return won - case_margin(dossier, self.standing, side), lead if side in before.holders else -lead

    def _raising(self, a: Argument) -> Ledger:
        if tie := self.view.file.ties.get(a.id):
            point = tie.point(a.party, -1, tie.weight)
        else:
            point = Point(
                a.id, a.party, a.element, a.title, a.finding, a.weight, a.evidence, a.law, -1, answers=a.answers
            )
        return replace(self.ledger, points=self.ledger.points | {a.id: point})

    def will_offer(self, exhibit: str) -> bool:
        own = self.view.file.exhibits[exhibit]
        # A prosecutor must put in evidence even of what is admitted.
        prosecuting = self.view.dossier.parties[self.view.side].role == "prosecution"
        if prosecuting and not any(
            x.paper.side == self.view.side and x.paper.kind != "statement" for x in self.ledger.awaiting("admitted")
        ):
            return not own.risky or self.does("yields", exhibit)
        if not prosecuting and own.paper.about and not any(map(self.is_open, own.paper.about)):
            return False
        if own.risky:
            return self.does("yields", exhibit)
        return self.does("prepares", exhibit) or self._vital(exhibit)

    def will_ask(self, line: str) -> bool:
        file = self.view.file
        # An opponent chances it, which gives the user something to catch. An assistant does not gamble with their case.
        if file.lines[line].unwise and self.view.participant.role == "assistant" and self.view.skill == "hard":
            return False
        founded = [name for name, own in file.exhibits.items() if line in own.foundation]
        if any(map(self.will_offer, founded)):
            return True
        if founded and not any(line in argument.evidence for argument in file.arguments.values()):
            return False
        return not file.lines[line].about or self.does("prepares", line) or self._vital(line)

    def _vital(self, evidence: str) -> bool:
        """Even a weak advocate puts in what its best points stand on."""
        arguments = (a for a in self.view.file.arguments.values() if evidence in map(received_as, a.evidence))
        return any(a.weight >= 6 or (a.id in self.view.file.ties and self._carries_the_burden(a)) for a in arguments)
