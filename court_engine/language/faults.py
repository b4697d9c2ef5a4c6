"""What the bench will take up in a person's turn."""

from collections.abc import Iterator, Sequence

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Statement
from court_engine.language import manners
from court_engine.language.argument.points import PointReader
from court_engine.language.replies import ReplyReader
from moot_base.text.sentences import plain, sentences

ARGUING = ("argue", "reply", "oppose")


class FaultReader:
    def __init__(self, points: PointReader) -> None:
        self.points, self.view, self.lexicon = points, points.view, points.lexicon
        self.act = self.view.task.act

    def faults(self, text: str, moves: list[m.Move], statements: Sequence[Statement]) -> Iterator[m.Fault]:
        view, lexicon = self.view, self.lexicon
        if not text.strip():
            return
        yield from manners.improprieties(view, lexicon, text)
        spoken = [text, *(sentences(text) if self.act in ARGUING else ())]
        if any(manners.is_word_list(lexicon, each) for each in spoken):
            yield m.Fault(kind="stuffing")
        of_fact = list(self._of_fact(text, moves, statements)) if self.act in ARGUING else []
        yield from of_fact
        if self.act == "argue" and manners.repeats(
            view, " ".join(dict.fromkeys(filter(None, (x.words for x in moves))))
        ):
            yield m.Fault(kind="repetition")
        if self.act == "reply":
            yield from ReplyReader(self.points).faults(text, moves)
        elif not moves and not view.task.optional and not of_fact and not self._asks_for_relief(text):
            if manners.asks_leave(view.dossier, lexicon, text):
                yield m.Fault(kind="leave", words=sentences(text)[-1])
            elif self.act == "examine" and manners.petitions(view.dossier, lexicon, text):
                yield m.Fault(kind="untimely")
            else:
                yield m.Fault(kind="leave" if manners.small_talk(view.dossier, lexicon, text) else "unclear")
        yield from self._resiling(text)

    def _asks_for_relief(self, text: str) -> bool:
        return self.act == "argue" and bool(self.lexicon.find("requesting", plain(text)))

    def _of_fact(self, text: str, moves: list[m.Move], statements: Sequence[Statement]) -> Iterator[m.Fault]:
        """Reliance on what is not in evidence, then what the record contradicts, then what it does not hold."""
        offered = [move.exhibit for move in moves if isinstance(move, m.Offer)]
        yield from (outside := list(manners.misstatements(self.view, self.lexicon, text, offered=offered))[:2])
        others = [each for each in statements if all(each.words != fault.words for fault in outside)]
        for each in (each for each in others if each.support == "contradicted"):
            yield m.Fault(kind="misstatement", about=next(iter(each.sources), None), words=each.words)
        for each in (each for each in others if each.support == "unsupported"):
            about = next((self.points.element_of(move) for move in moves if move.words == each.words), None)
            yield m.Fault(kind="unlocated", about=about, words=each.words)

    def _resiling(self, text: str) -> Iterator[m.Fault]:
        given_up = set(self.view.record.ledger.conceded_by(self.view.side))
        if given_up and {"argue", "assert", "deny"} & set(self.view.task.moves):
            held = (self.points.element_of(move) for move in self.points.read(text).plain_moves)
            yield from (m.Fault(kind="resiling", about=name) for name in sorted(given_up.intersection(held))[:1])
