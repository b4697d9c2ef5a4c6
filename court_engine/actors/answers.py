"""Counsel's answer to the point that the other side has made, in the words in which they made it."""

from collections.abc import Sequence
from dataclasses import dataclass

from court_engine.actors.speaker import Speaker
from court_engine.case.model import Argument
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import overlap
from court_engine.proof.balance import balances, is_stipulated
from court_engine.proof.citing import quotable, quoted
from court_engine.proof.evidence import Point

QUOTED = 180


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    argument: str | None = None
    """The one that is to follow it."""


class Answers(Speaker[CounselView]):
    def to_their_points(self, arguments: Sequence[Argument]) -> dict[str, Answer]:
        """By element, for the weightiest point that is in an advocate's own words and has had no answer."""
        turns, side = self.view.record.turns, self.view.side
        ours = " ".join(turn.text for turn in turns if turn.side == side)
        answers = {}
        for name, standing in balances(self.dossier, self.ledger).items():
            if (
                standing.basis != "weighed"
                or (side, name) in self.ledger.concessions
                or is_stipulated(self.ledger, name)
            ):
                continue
            made = (x.point for x in standing.counted if x.point.argued and x.point.words and x.weight)
            theirs = [x for x in made if x.side in self.dossier.opponents[side] and turns[x.turn].brain != "rules"]
            fresh = [each for each in theirs if quotable(each.words or "", QUOTED) not in ours]
            own = [each for each in arguments if each.element == name]
            foreseen = (point for point in fresh if any(point.id in each.answers for each in own))
            if point := next(foreseen, None) or max(fresh, key=lambda each: each.weight, default=None):
                answers[name] = self._answer(point, own)
        return answers

    def _answer(self, point: Point, arguments: list[Argument]) -> Answer:
        phraser, subject = self.phraser, f"{point.words} {point.passage}"
        said = [phraser.say("counsel.they_said", words=quotable(point.words or "", QUOTED))]
        doubts = [each for name in point.evidence for each in self.ledger.doubts_on(name) if each.side != point.side]
        for doubt in doubts[:1]:
            words = self.ledger.testimony[doubt.evidence].text
            admission = quoted(phraser, self.dossier, self.ledger, doubt.evidence, words, "counsel")
            said += [phraser.say("counsel.answer.doubted", name=self.dossier.witnesses[doubt.witness].name), admission]
        if arguments:
            best = max(arguments, key=lambda each: (point.id in each.answers, overlap(subject, each.finding)))
            return Answer(phraser.join([*said, None if doubts else phraser.say("counsel.answer.but")]), best.id)
        counted = balances(self.dossier, self.ledger)[point.element].counted
        made = [each.point for each in counted if each.point.side == self.view.side and each.weight]
        if retort := max(
            (x for x in made if x.passage or x.foreseen), key=lambda x: overlap(subject, x.title), default=None
        ):
            said += [phraser.say("counsel.answer.but"), self.recounted(retort, "counsel")]
        elif not doubts:
            holding = self.dossier.holds(self.view.side, point.element)
            statement = self.dossier.elements[point.element].statement
            said.append(phraser.say(f"counsel.answer.{'holding' if holding else 'contesting'}", statement=statement))
            said += filter(None, [None if holding else self.as_pleaded(self.view.side, point.element)])
        return Answer(phraser.join(said))
