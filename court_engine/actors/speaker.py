"""What every rules player shares: the stock phrases, and the names that they speak of."""

import re
from typing import Generic, TypeVar, get_args

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import SeatView
from court_engine.language.content_words import negated, overlap
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.procedure.model import Alignment
from court_engine.procedure.phrasing import Phraser, clause
from court_engine.proof.citing import quotable, quoted
from court_engine.proof.evidence import Point
from moot_base.text.sentences import plain, sentences

View = TypeVar("View", bound=SeatView)
ANSWERS_IT = 0.2
"""How much of an element a sentence of a pleading must have, to be the answer to it."""
NEW_SENTENCE = re.compile(r"^[a-z]|(?<=[.?] )(?:c(?=ounsel for)|t(?=he ))")


class Speaker(Generic[View]):
    def __init__(self, view: View, meaning: Meaning) -> None:
        self.view, self.meaning = view, meaning
        self.dossier = view.dossier
        self.procedure = view.dossier.procedure
        self.ledger = view.record.ledger
        self.sitting = view.record.sitting
        self.phraser = Phraser(self.procedure, view.seed, len(view.record.turns))
        self.phraser.in_a_state_court = bool(self.dossier.heading.jurisdiction)
        alone = len(self.dossier.heading.bench) == 1 and self.phraser.has("counsel.address_alone")
        self.phraser.standing["address"] = self.phraser.say("counsel.address_alone" if alone else "counsel.address")
        self.lexicon = lexicon(self.procedure.language)

    def draft(self, text: str, *moves: m.Move, notes: tuple[str, ...] = (), judge: str | None = None) -> Draft:
        return Draft(text, moves, notes=notes, judge=judge)

    def stock(self, witness: str | None = None) -> str:
        """The task's own wording, with the names of the day."""
        dossier, heading, side = (
            self.dossier,
            self.dossier.heading,
            self.view.cue.side or self.dossier.aligned("claimant")[0],
        )
        person = dossier.witnesses.get(witness or self.sitting.witness or "")
        members = [
            self.phraser.say("bench.presiding" if n == 0 else "bench.member", name=j.name)
            for n, j in enumerate(heading.bench)
        ]
        text = self.phraser.pick(
            (person and dossier.is_a_party(person) and self.view.task.to_a_party) or self.view.task.say,
            court=heading.court,
            docket=heading.docket,
            below=self._below(),
            title=heading.title,
            judge=self.phraser.say("bench.presiding", name=heading.bench[0].name),
            bench=self.phraser.say(
                "bench.panel" if len(members) > 1 else "bench.sole",
                name=heading.bench[0].name,
                list=self.phraser.listed(members),
            ),
            counsel=self.address(side)
            if self.view.participant.party is None
            else self.sitting.counsel(dossier.parties[side]),
            client=self.client(side),
            role=dossier.called(side),
            other_role=dossier.called_together(dossier.opponents[side]),
            **self._alignments(),
            witness=person.name if person else "",
            witness_side=dossier.called(person.side) if person else "",
        )
        return NEW_SENTENCE.sub(lambda start: start[0].upper(), text).replace("..", ".")

    def _below(self) -> str:
        below = self.dossier.heading.below
        orders = self.phraser.listed([clause(each) for each in below.orders], clauses=True) if below else ""
        return self.phraser.say("bench.below", orders=orders) if orders else ""

    def _alignments(self) -> dict[str, str]:
        slots = {}
        for alignment in get_args(Alignment):
            sides = self.dossier.aligned(alignment)
            slots[alignment] = self.phraser.listed([self.dossier.parties[side].name for side in sides])
            slots[f"{alignment}_role"] = self.dossier.called_together(sides)
        return slots

    def recounted(self, point: Point, by: str) -> str:
        """A point as a clause: its passage as that was received, or else the words in which counsel made it."""
        if point.foreseen and by == "counsel":
            return clause(point.finding)
        if not point.passage:
            party, words = self.dossier.called(point.side), quotable(point.words or point.finding, 260)
            return self.phraser.say("judge.inquire.they_say", party=party, words=words)
        return quoted(self.phraser, self.dossier, self.ledger, point.evidence[0], point.passage, by)

    def as_pleaded(self, side: str, element: str) -> str | None:
        """For counsel who has no evidence to cite against an element, the client's own written answer to it."""
        names = "|".join(re.escape(each.name) for each in self.dossier.parties.values())
        statement = re.sub(names, " ", self.dossier.elements[element].statement)
        denials = [
            each
            for each in sentences(self.dossier.parties[side].pleading)
            if negated(each) and not any(self.lexicon.find(key, plain(each)) for key in ("requesting", "content"))
        ]
        best = max(denials, key=lambda each: overlap(statement, each), default="")
        if overlap(statement, best) < ANSWERS_IT:
            return None
        return self.phraser.say("counsel.as_pleaded", words=quotable(best))

    def client(self, side: str) -> str:
        name = self.dossier.parties[side].name
        return f"the {name}" if name.startswith(("United States", "State of", "People of")) else name

    def address(self, side: str) -> str:
        """How the bench calls on counsel."""
        if self.phraser.chinese:
            return self.dossier.called(side)
        return self.sitting.names.get(side) or self.phraser.say("bench.address", role=self.dossier.called(side))
