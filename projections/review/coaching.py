"""What every part of the review shares: whose turns count, which of their words held up, and a better line for each."""

from court_engine.case.model import Argument
from court_engine.hearing.side_file import Line
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import Statement, Turn
from court_engine.language.content_words import overlap
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import excerpt
from court_engine.proof.citing import quoted, words_of
from court_engine.proof.findings import evidence_turns
from projections.readable import Readable
from projections.review.alternatives import Alternatives


class Remark(Readable):
    turn: int
    quote: str
    """Word for word from that turn."""
    comment: str
    good: bool
    better: str | None = None
    """Words that could have been said, drawn from the record or the side's own file."""


class Coach(Alternatives):
    """It looks at the turns that the user spoke, or at the assistant's if they only watched."""

    def __init__(self, hearing: Hearing, language: Language | None = None) -> None:
        super().__init__(hearing, language)
        self.spoken = [
            turn for turn in self.own if turn.author.is_person and turn.author.account == hearing.viewer
        ] or self.own
        self.mine = {turn.index for turn in self.spoken}
        self.speeches = [turn for turn in self.spoken if self.acts[turn.task] == "argue"]
        self._located = {x.words for turn in self.own for x in turn.statements if x.support == "supported"}

    def say(self, key: str, **slots: object) -> str:
        return self.phraser.say(f"review.{key}", **slots)

    def remark(
        self, turn: int, comment: str, *, good: bool, words: str | None = None, better: str | None = None
    ) -> Remark:
        text = self.record.turns[turn].text
        quote = excerpt(words, 200) if words and words in text else excerpt(text, 60 if self.court.chinese else 200)
        return Remark(turn=turn, quote=quote, comment=comment, good=good, better=better)

    def doubtful(self, turn: Turn) -> list[Statement]:
        """Its statements that the record contradicts, or that counsel never found in it."""
        return [each for each in turn.statements if each.doubtful and each.words not in self._located]

    def holds_up(self, turn: Turn, words: str | None) -> bool:
        return not any(each.words == words for each in self.doubtful(turn))

    def was_quoted(self, argument: Argument) -> bool:
        """Whether it is a passage that counsel argued from, on whichever element."""
        used = {name for each in self.ledger.points.values() if each.side == self.side for name in each.evidence}
        return argument.id in self.view.file.ties and used.issuperset(argument.evidence)

    def was_open(self, argument: Argument, turn: int) -> bool:
        """Whether all of its evidence was in by this turn, and stayed in."""
        came_in = evidence_turns(self.ledger, argument.evidence)
        return all(map(self.ledger.has, argument.evidence)) and all(each < turn for each in came_in)

    def line_on(self, element: str | None, turn: int, like: str = "") -> str | None:
        """The best point that was open on an element. One `like` these words comes first, then one never made."""
        arguments = [
            x for x in self.view.file.arguments.values() if element in (None, x.element) and self.was_open(x, turn)
        ]
        best = max(
            arguments, key=lambda x: (overlap(like, x.finding), x.id not in self.ledger.points, x.weight), default=None
        )
        return self.line_for(best) if best else None

    def line_for(self, argument: Argument) -> str:
        if (tie := self.view.file.ties.get(argument.id)) is None:
            return argument.speech[0]
        dossier = self.view.dossier
        key = "counsel.shows.holding" if dossier.holds(self.side, argument.element) else "counsel.shows.contesting"
        conclusion = self.court.say(key, statement=dossier.elements[argument.element].statement)
        return self.court.join([self.read_out(tie.passage, tie.text), conclusion])

    def read_out(self, evidence: str, passage: str | None = None) -> str | None:
        dossier = self.view.dossier
        words = passage or words_of(dossier, self.ledger, evidence)
        return (
            self.court.sentence(quoted(self.court, dossier, self.ledger, evidence, words, "counsel")) if words else None
        )

    def question_for(self, line: Line) -> str:
        return (line.lead if self.view.dossier.may_lead(self.side, line.witness) else None) or line.ask

    def question_like(self, text: str, witness: str) -> str | None:
        """The planned question that is nearest to what counsel was after, if any shares a word with it."""
        lines = [each for each in self.view.file.lines.values() if each.witness == witness and not each.unwise]
        best = max(lines, key=lambda x: (overlap(text, f"{x.topic} {x.ask} {x.lead}"), len(x.about)), default=None)
        return self.question_for(best) if best and self._is_about(text, best) else None

    def _is_about(self, text: str, line: Line) -> bool:
        return self.question_for(line) != text and overlap(text, f"{line.topic} {line.ask} {line.lead}") > 0
