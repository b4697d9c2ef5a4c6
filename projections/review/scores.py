"""The ballot: performance, scored from 1 to 10 apart from the merits, with the turns that explain each score."""

from collections.abc import Iterator
from dataclasses import dataclass

from court_engine.hearing import moves as m
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import CitationNote, Turn
from court_engine.language.mentions import authorities_named
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import clause, excerpt
from moot_base.text.sentences import plain, sentences
from projections.readable import Readable
from projections.review.alternatives import Alternatives
from projections.seats import seat_of

DIMENSIONS = ("elements", "evidence", "law", "examination", "responsiveness", "procedure")


class Remark(Readable):
    turn: int
    quote: str
    """Word for word from that turn."""
    comment: str
    good: bool


class Score(Readable):
    id: str
    title: str
    score: int
    remarks: list[Remark]


@dataclass(frozen=True, slots=True)
class Mark:
    """One chance, and how much of it was taken."""

    earned: float
    turn: int
    comment: str
    worth: float = 1
    words: str | None = None


class Ballot(Alternatives):
    """It scores the turns that the user spoke, or the assistant's if they only watched. A dimension in which they had
    no chance to act is left out."""

    def __init__(self, hearing: Hearing, language: Language | None = None) -> None:
        super().__init__(hearing, language)
        self.spoken = [turn for turn in self.own if seat_of(turn.author) == "user"] or self.own
        self.mine = {turn.index for turn in self.spoken}
        self.speeches = [turn for turn in self.spoken if self.acts[turn.task] == "argue"]
        self.conceded = {element for _, element in self.ledger.concessions}
        self.disputed = [element for element in self.view.dossier.elements.values() if not element.admitted]
        self.points = [p for p in self.ledger.points.values() if p.turn in self.mine and p.words]
        self.delegated = [p for p in self.ledger.points.values() if p.side == self.side and p.turn not in self.mine]
        self.hears_questions = (
            not hearing.matter.setup.drill
            or "object" in hearing.matter.procedure.drills[hearing.matter.setup.drill].tasks
        )

    def scores(self) -> list[Score]:
        marked = ((name, list(getattr(self, f"_{name}")())) for name in DIMENSIONS)
        return [self._score(name, marks) for name, marks in marked if marks]

    def _score(self, name: str, marks: list[Mark]) -> Score:
        share = sum(mark.earned * mark.worth for mark in marks) / sum(mark.worth for mark in marks)
        ranked = sorted(marks, key=lambda mark: -mark.worth)
        shown = [mark for mark in ranked if mark.earned < 1][:4] + [mark for mark in ranked if mark.earned >= 1][:2]
        remarks = [
            Remark(
                turn=x.turn,
                quote=excerpt(
                    x.words or self.record.turns[x.turn].text, 60 if self.court.chinese and not x.words else 200
                ),
                comment=x.comment,
                good=x.earned >= 1,
            )
            for x in shown
        ]
        return Score(id=name, title=self._say(f"title.{name}"), score=round(1 + 9 * share), remarks=remarks)

    def _say(self, key: str, **slots: object) -> str:
        return self.voice.say(f"review.{key}", **slots)

    def _elements(self) -> Iterator[Mark]:
        for element in self.disputed if self.speeches else ():
            point = next((point for point in self.points if point.element == element.id), None)
            stated = [
                t for t in self.spoken for v in t.moves if isinstance(v, m.Assert | m.Deny) and v.element == element.id
            ]
            if point:
                yield Mark(1, point.turn, self._say("mark.argued", issue=element.issue), words=point.words)
            elif element.id not in self.conceded and all(p.element != element.id for p in self.delegated):
                key = "mark.only_stated" if stated else "mark.untouched"
                yield Mark(
                    0.3 if stated else 0, (stated or self.speeches)[-1].index, self._say(key, issue=element.issue)
                )

    def _evidence(self) -> Iterator[Mark]:
        for point in self.points:
            if point.evidence and point.weight:
                yield Mark(
                    1,
                    point.turn,
                    self._say("mark.from_evidence", title=clause(point.title)),
                    point.weight / 4,
                    point.words,
                )
        for asked in self.record.sitting.asked:
            drawn = {name for name, said in self.ledger.testimony.items() if said.turn == asked.answered_in}
            used = next((p for p in (*self.points, *self.delegated) if drawn.intersection(p.evidence)), None)
            if used and asked.turn in self.mine:
                yield Mark(1, asked.turn, self._say("mark.drawn_out", title=clause(used.title)))
        for missed in self.missed_arguments():
            if missed.turn in self.mine and not missed.elements & self.conceded:
                yield Mark(0, missed.turn, missed.description)
        for tender in self.ledger.exhibits.values():
            if tender.turns and tender.turns[0] in self.mine:
                key = "mark.exhibit_out" if tender.status == "excluded" else "mark.exhibit_in"
                yield Mark(tender.status != "excluded", tender.turns[0], self._say(key, label=tender.paper.label), 0.5)

    def _law(self) -> Iterator[Mark]:
        authorities = self.view.dossier.authorities
        said = [(turn.index, sentence) for turn in reversed(self.spoken) for sentence in sentences(turn.text)]
        cited = {name: each for each in said for name in authorities_named(plain(each[1]), authorities.values())}
        for element in self.disputed if self.speeches else ():
            of_claims = [name for c in self.view.dossier.claims.values() if element.id in c.elements for name in c.law]
            used = next((name for name in (*element.law, *of_claims) if name in cited), None)
            if used:
                comment = self._say("mark.cited", law=authorities[used].citation, issue=element.issue)
                yield Mark(1, cited[used][0], comment, words=cited[used][1])
            elif element.law and element.id not in self.conceded:
                comment = self._say("mark.uncited", law=authorities[element.law[0]].citation, issue=element.issue)
                point = next((point for point in self.points if point.element == element.id), None)
                yield (
                    Mark(0, point.turn, comment, words=point.words)
                    if point
                    else Mark(0, self.speeches[0].index, comment)
                )
        for turn, citation in self.flagged():
            # A misquotation of the record is a fault of procedure.
            if turn.index in self.mine and citation.of_law:
                # The note is in the language of the speech. Any reader finds it again among the flagged citations.
                note = citation.note.into(self.voice.language)
                yield Mark(0, turn.index, self._say("mark.bad_citation", note=note).strip(), 2, citation.text)

    def flagged(self) -> list[tuple[Turn, CitationNote]]:
        doubtful = {"MISMATCH", "NOT_FOUND"}
        return [(t, c) for t in self.own for c in t.citations if c.verdict in doubtful or "overruled" in c.flags]

    def _examination(self) -> Iterator[Mark]:
        for asked in self.record.sitting.asked:
            lost = asked.outcome in {"sustained", "withdrawn", "struck"}
            if asked.turn in self.mine and lost and asked.ground:
                yield Mark(0, asked.turn, self._say("mark.improper", ground=self.ground(asked.ground)))
            elif asked.turn in self.mine and asked.answer:
                manner = asked.answer.manner
                if manner in ("plain", "consistent") and not (asked.answer.fact or asked.answer.line):
                    continue  # A courtesy, or what is already agreed, earns nothing and costs nothing.
                earned = {"impeached": 1, "plain": 1}.get(manner, 0.4)
                yield Mark(earned, asked.turn, self._say(f"mark.answer_{manner}"), 3 if manner == "impeached" else 0.5)
            elif asked.turn + 1 in self.mine and asked.ground and self.record.turns[asked.turn + 1].task == "object":
                yield Mark(lost, asked.turn + 1, self._say("mark.objection_won" if lost else "mark.objection_lost"))
        for tender in self.ledger.exhibits.values():
            for challenge in (each for each in tender.challenges if each.turn in self.mine):
                # A model judge may uphold a ground that the case's author did not foresee.
                upheld = tender.status in ("weakened", "excluded") and not any(x.defect for x in tender.challenges)
                sound = challenge.defect is not None or upheld
                key = "mark.challenge_sound" if sound else "mark.challenge_idle"
                comment = self._say(key, label=tender.paper.label, ground=self.ground(challenge.ground))
                yield Mark(sound, challenge.turn, comment, 1.5 if sound else 0.5)
        for missed in (*self.missed_objections(), *self.missed_cures()):
            if isinstance(missed.better, m.Object) and self.hears_questions:
                yield Mark(0, missed.turn - 1, missed.description, 1.5)
            elif missed.turn in self.mine:
                yield Mark(0, missed.turn, missed.description, 2)
        for line in self.view.file.lines.values():
            chance = self.examining(line.witness)
            sound = self.objection_to(line.id) is None
            if chance and chance.index in self.mine and line.about and sound and line.id not in self.ledger.testimony:
                yield Mark(0, chance.index, self._say("mark.unasked", topic=line.topic), 0.5)

    def _responsiveness(self) -> Iterator[Mark]:
        for inquiry in self.record.sitting.inquiries:
            if inquiry.replied_in is not None and inquiry.replied_in in self.mine:
                reasoned = any(move.kind == "argue" for move in self.record.turns[inquiry.replied_in].moves)
                key = "evaded" if inquiry.evaded else "reasoned" if reasoned else "answered"
                yield Mark(
                    not inquiry.evaded,
                    inquiry.replied_in,
                    self._say(f"mark.{key}", number=inquiry.turn + 1),
                    1 + reasoned / 2,
                )
        answerable = {name for argument in self.view.file.arguments.values() for name in argument.answers}
        for point in self.ledger.points.values():
            met = bool(self.ledger.answering(point))
            if point.id in answerable and self.speeches and (met or point.turn < self.speeches[-1].index):
                key = "mark.met" if met else "mark.unmet"
                yield Mark(met, point.turn, self._say(key, title=clause(point.title)), words=point.words)

    def _procedure(self) -> Iterator[Mark]:
        unmarked = {"evasion", *m.BLAMELESS}
        faults = [(turn, fault) for turn in self.spoken for fault in turn.faults if fault.kind not in unmarked]
        for turn, fault in faults:
            yield Mark(
                0, turn.index, self._say(f"fault.{fault.kind}"), 2 if fault.kind == "unclear" else 4, fault.words
            )
        if orderly := [turn for turn in self.spoken if all(f.kind in m.BLAMELESS for f in turn.faults)]:
            longest = max(orderly, key=lambda turn: len(turn.text))
            yield Mark(
                1, longest.index, self._say("mark.orderly", count=len(orderly), total=len(self.spoken)), len(orderly)
            )
