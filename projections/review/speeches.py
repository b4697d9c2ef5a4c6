"""For each speech, the evidence that it used, the evidence that it left unused, and what it got wrong."""

from collections.abc import Iterator
from itertools import groupby

from court_engine.hearing.side_file import Line
from court_engine.hearing.turns import Turn
from court_engine.language.content_words import overlap
from court_engine.procedure.labels import translated
from court_engine.proof.balance import is_stipulated
from projections.quotes import Quote, quote
from projections.readable import Readable
from projections.review.coaching import Coach, Remark

UNUSED_SHOWN, SAME_MATTER, SAME_SUBJECT = 6, 0.5, 0.3


class Cited(Readable):
    issue: str
    evidence: list[Quote]
    say: str | None = None
    """For evidence that was left unused, words that would have used it."""


class SpeechReview(Readable):
    turns: list[int]
    """A speech may run over several, with counsel's answers to the bench among them."""
    title: str
    used: list[Cited]
    unused: list[Cited]
    remarks: list[Remark]


class Speeches(Coach):
    def speeches_made(self) -> list[SpeechReview]:
        found: list[SpeechReview] = []
        for task, run in groupby(self.speeches, key=lambda turn: turn.task):
            turns = list(run)
            first, last = turns[0], turns[-1]
            later = (each.index for each in self.own if each.index > last.index and each.task != "reply")
            end = next(later, len(self.record.turns))
            turns = [each for each in self.spoken if first.index <= each.index < end]
            title = self.view.dossier.procedure.tasks[task].title or task
            found.append(
                SpeechReview(
                    turns=[turn.index for turn in turns],
                    title=translated(title, self.view.language),
                    used=list(self._used({turn.index for turn in turns})),
                    unused=[] if found else list(self._unused(first.index))[:UNUSED_SHOWN],
                    remarks=[remark for turn in turns for remark in self.slips(turn)],
                )
            )
        return found

    def slips(self, turn: Turn) -> Iterator[Remark]:
        for each in self.doubtful(turn):
            element = next((getattr(move, "element", None) for move in turn.moves if move.words == each.words), None)
            truth = self.read_out(each.sources[0]) if each.sources else None
            comment, better = self.say(f"speech.{each.support}"), truth or self._truer(each.words, element, turn.index)
            if each.support == "unsupported" and (line := self._never_drawn_out(each.words)):
                name = self.view.dossier.witnesses[line.witness].name
                comment, better = self.say("speech.not_drawn_out", name=name), self.question_for(line)
            yield self.remark(turn.index, comment, good=False, words=each.words, better=better)

    def _truer(self, words: str, element: str | None, turn: int) -> str | None:
        """A line from the record, if there is one on the same element or in much the same words."""
        line = self.line_on(element, turn, words)
        return line if line and (element or overlap(words, line) >= SAME_SUBJECT) else None

    def _never_drawn_out(self, words: str) -> Line | None:
        """The planned question that would have put these words in evidence."""
        file = self.view.file
        unasked = [x for x in file.lines.values() if x.id in file.passages and x.id not in self.ledger.testimony]
        fits = {each: overlap(words, file.passages[each.id].text) for each in unasked}
        return next((x for x in sorted(fits, key=lambda x: -fits[x])[:1] if fits[x] >= SAME_MATTER), None)

    def _used(self, turns: set[int]) -> Iterator[Cited]:
        for point in self.ledger.points.values():
            if point.turn in turns and point.weight and (evidence := self._quotes(point.evidence)):
                yield Cited(issue=self.view.dossier.elements[point.element].issue, evidence=evidence)

    def _unused(self, turn: int) -> Iterator[Cited]:
        """What was in evidence and would have helped, and that no speech of this side's used. The best comes first."""
        used = {(x.element, name) for x in self.ledger.points.values() if x.side == self.side for name in x.evidence}
        conceded = {element for _, element in self.ledger.concessions}
        conceded |= {name for name in self.view.dossier.elements if is_stipulated(self.ledger, name)}
        for each in sorted(self.view.file.arguments.values(), key=lambda each: -each.weight):
            made = each.id in self.ledger.points or all((each.element, name) in used for name in each.evidence)
            if not (made or self.was_quoted(each)) and each.element not in conceded and self.was_open(each, turn):
                issue = self.view.dossier.elements[each.element].issue
                yield Cited(issue=issue, evidence=self._quotes(each.evidence), say=self.line_for(each))

    def _quotes(self, evidence: tuple[str, ...]) -> list[Quote]:
        return list(filter(None, (quote(self.view, name, len(self.record.turns)) for name in evidence)))
