"""Counsel's preparation from the papers: what to ask each witness, and which passage to argue on which element."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from court_engine.case.dossier import Dossier
from court_engine.case.model import Case, Witness
from court_engine.case.passages import Passage
from court_engine.case.preparation import PlannedQuestion
from court_engine.hearing.preparation import Plan, Tie
from court_engine.language.lexicon import lexicon
from court_engine.language.questions.wording import (
    anchored_question,
    has_pointed_question,
    leading_question,
    open_question,
    quoting_question,
)
from court_engine.procedure.phrasing import Phraser, clause, excerpt
from court_engine.proof.citing import quotable
from court_engine.proof.weights import WeighedBearing
from moot_base.text.sentences import plain

ON_DIRECT, ON_CROSS = 14, 7
"""The most questions planned for one witness, apart from those that only set the scene for another."""
INTRODUCTION = 2
ARGUABLE_ON_AN_ELEMENT, WORTH_ARGUING = 2, 0.27


class Planner:
    """It ranks only what this counsel holds. An argument from any other passage waits until that is in evidence."""

    def __init__(
        self, case: Case, dossier: Dossier, side: str, passages: Sequence[Passage], bearings: Sequence[WeighedBearing]
    ) -> None:
        self.case, self.dossier, self.side = case, dossier, side
        self.language, self.phraser = dossier.procedure.language, Phraser(dossier.procedure)
        self.passages = {each.id: each for each in passages}
        bearings = sorted((each for each in bearings if not each.slight), key=lambda each: -each.nearness)
        self.useful = [x for x in bearings if x.helps and x.is_open_to(dossier, side)] + self._arguable(bearings)
        self.harmful = [x for x in bearings if not x.is_open_to(dossier, side)]

    def plan(self) -> Plan:
        questions = (each for witness in self.case.witnesses for each in self._examination(witness))
        # What points neither way is no answer to the other side's case, though it may fill a gap in one's own.
        argued = (x for x in self.useful if x.helps or self.dossier.holds(self.side, x.element))
        return Plan(questions=tuple(questions), arguments=tuple(map(self._argument, argued)))

    def _arguable(self, bearings: Sequence[WeighedBearing]) -> list[WeighedBearing]:
        """Passages that point neither way, which counsel draws out, for want of better, if they are their side's."""

        def is_ours(bearing: WeighedBearing) -> bool:
            passage = self.passages[bearing.passage]
            if passage.kind == "agreed":
                return self.dossier.holds(self.side, bearing.element)
            weak = passage.kind == "statement" and lexicon(self.language).find("weak_point", plain(passage.text))
            return passage.party == self.side and passage.kind in ("statement", "exhibit") and not weak

        near = [x for x in bearings if x.helps is None and x.nearness >= WORTH_ARGUING and is_ours(x)]
        directed = Counter(x.element for x in bearings if x.helps and x.is_open_to(self.dossier, self.side))
        return [
            each
            for name in self.dossier.elements
            for each in [x for x in near if x.element == name][: max(0, ARGUABLE_ON_AN_ELEMENT - directed[name])]
        ]

    def _examination(self, witness: Witness) -> Iterator[PlannedQuestion]:
        statement = [x for x in self.passages.values() if (x.kind, x.source) == ("statement", witness.id)]
        scripted = {line for fact in witness.testimony for line in fact.lines}
        scripted |= {line for fact in witness.testimony if fact.impeachment for line in fact.impeachment.lines}
        ours = witness.party == self.side
        worth = {each.id: self._worth(each, at, witness) for at, each in enumerate(statement)}
        about = {x.id: tuple(each.element for each in self.useful if each.passage == x.id) for x in statement}
        texts = [each.text for each in statement]
        words = {x.id: (x.text, texts[:at], witness.name, self.language) for at, x in enumerate(statement)}
        leads = self.dossier.may_lead(self.side, witness.id)
        # What goes to no element is worth asking only if it can be asked well.
        needed = {x.id for at, x in enumerate(statement) if about[x.id] or (at == 0 and ours)}
        askable = [
            x.id
            for x in statement
            if worth[x.id] > 0 and x.line not in scripted
            if x.id in needed or (leading_question if leads else has_pointed_question)(*words[x.id])
        ]
        chosen = sorted(askable, key=lambda name: -worth[name])[: ON_DIRECT if ours else ON_CROSS]
        # A passage that can be asked only as a sequel brings with it the one before, if that is harmless.
        chosen += [
            first.id
            for first, second in pairwise(statement)
            if ours and second.id in needed and second.id in chosen and worth[first.id] > 0
            if first.line not in scripted and anchored_question(*words[first.id], follows=False)
            if anchored_question(*words[second.id]) and not anchored_question(*words[second.id], follows=False)
        ]
        last = None
        for at, passage in enumerate(statement):
            if (name := passage.id) not in chosen:
                continue
            follows = last == at - 1
            ask, lead = anchored_question(*words[name], follows=follows), leading_question(*words[name])
            if not (ask or leads or name in needed):
                continue
            if not ours:
                ask = ask or quoting_question(passage.text, self.language, leading=False)
                lead = lead or quoting_question(passage.text, self.language, leading=True)
            ask, last = ask or open_question(*words[name], follows=follows), at
            yield PlannedQuestion(passage=name, witness=witness.id, ask=ask, lead=lead, about=about[name])

    def _worth(self, passage: Passage, at: int, witness: Witness) -> float:
        gain, loss = (
            max((each.weight for each in bearings if each.passage == passage.id), default=0)
            for bearings in (self.useful, self.harmful)
        )
        if gain or loss or witness.testimony:
            return gain if gain >= loss else 0
        weak = bool(lexicon(self.language).find("weak_point", plain(passage.text)))
        if witness.party != self.side:
            return weak
        # The witness is introduced, and the story is told in order as far as there is room.
        return INTRODUCTION * 2 if at < INTRODUCTION else 0 if weak else 1 / (1 + at)

    def _argument(self, bearing: WeighedBearing) -> Tie:
        passage = self.passages[bearing.passage]
        words = quotable(passage.text)
        if passage.kind == "agreed":
            speech = self.phraser.say("counsel.quote.agreed", words=words)
        elif passage.kind == "exhibit":
            speech = self.phraser.say(
                "counsel.quote.exhibit", label=self.case.exhibit[passage.source].label, words=words
            )
        else:
            speech = self.phraser.say(
                "counsel.quote.testimony", name=self.case.witness[passage.source].name, words=words
            )
        return Tie(
            id=bearing.point_id(self.side),
            evidence=(passage.id,),
            party=self.side,
            element=bearing.element,
            title=clause(excerpt(passage.text, 160)) or passage.text,
            weight=bearing.weight,
            speech=(self.phraser.sentence(speech),),
            finding=passage.text,
        )
