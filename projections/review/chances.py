"""The chances that a finished hearing gave, named so that each can be found in another's hearing of the case."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from court_engine.hearing.state import Hearing
from court_engine.language.flaws import Flaws
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import clause, excerpt
from court_engine.proof.ledger import defects_of
from projections.review.scores import Ballot

Kind = Literal["point", "objection", "impeachment", "question", "passage"]


@dataclass(frozen=True, slots=True)
class Chance:
    kind: Kind
    key: tuple[str, ...]
    title: str
    about: str
    """The issue, the ground of objection, or the witness."""
    taken: bool
    turn: int


class Chances(Ballot):
    """Only those that fell to the user: whoever is set a drill or one witness need make no speech."""

    def __init__(self, hearing: Hearing, language: Language | None = None) -> None:
        super().__init__(hearing, language)
        self.partial = self.drilled or hearing.matter.setup.witness is not None

    def chances(self) -> list[Chance]:
        found = (*self._points(), *self._challenges(), *self._objections(), *self._questions())
        return list({(each.kind, each.key): each for each in sorted(found, key=lambda each: each.taken)}.values())

    def _points(self) -> Iterator[Chance]:
        if self.partial and not self.speeches:
            return
        made = [point for point in self.ledger.points.values() if point.side == self.side]
        used = {(point.element, name): point for point in made for name in point.evidence}
        last = (self.speeches or self.record.turns)[-1].index
        for each in sorted(self.view.file.arguments.values(), key=lambda each: -each.weight):
            tied = used.get((each.element, each.evidence[0])) if each.id in self.view.file.ties else None
            point = self.ledger.points.get(each.id) or tied
            # What the assistant failed to bring in was no chance of theirs.
            shut = each.element in self.conceded or (self.partial and not self.was_open(each, last))
            if point or not (shut or self.was_quoted(each)):
                turn = point.turn if point else last
                issue = self.view.dossier.elements[each.element].issue
                yield Chance("point", (each.id,), clause(each.title), issue, turn in self.mine and bool(point), turn)

    def _challenges(self) -> Iterator[Chance]:
        for tender in (x for x in self.ledger.exhibits.values() if x.turns and x.paper.side != self.side):
            paper, raised = tender.paper, {each.ground for each in tender.challenges if each.turn in self.mine}
            chance = next((t for t in self.own if t.task == "challenge" and t.index > tender.turns[0]), None)
            defects = defects_of(self.case.exhibit[paper.id])
            grounds = [x.ground for x in defects if x.ground in raised or not self.ledger.cured(x, x.excuse)]
            grounds += [] if paper.about else [flaw.ground for flaw in Flaws(self.view, tender).shown()]
            for ground in grounds if chance and chance.index in self.mine else ():
                title = f"{paper.label} {paper.title}"
                yield Chance(
                    "objection", (paper.id, ground), title, self.ground(ground), ground in raised, tender.turns[0]
                )

    def _objections(self) -> Iterator[Chance]:
        dossier = self.view.dossier
        theirs = (x for x in self.record.sitting.asked if x.side in dossier.opponents[self.side] and x.topic)
        for asked in theirs if self.hears_questions and dossier.procedure.question_grounds else ():
            grounds = [asked.objection.ground] if asked.objection and not asked.objection.excuse else []
            grounds += ["leading"] if self._leads(asked) and not dossier.may_lead(asked.side, asked.witness) else []
            for ground in grounds:
                title, taken = excerpt(asked.text, 160), asked.ground == ground
                yield Chance("objection", (asked.topic or "", ground), title, self.ground(ground), taken, asked.turn)

    def _questions(self) -> Iterator[Chance]:
        file, given = self.view.file, self.ledger.testimony
        for name, person in self.view.dossier.witnesses.items():
            if (last := self.examining(name)) is None or last.index not in self.mine:
                continue
            for found in (each for each in file.contradictions if each.witness == name):
                yield Chance("impeachment", (found.id,), found.ask, person.name, found.id in given, last.index)
            for line in (each for each in file.lines.values() if each.witness == name and each.about):
                if not line.unwise:
                    yield Chance("question", (line.id,), line.topic, person.name, line.id in given, last.index)
