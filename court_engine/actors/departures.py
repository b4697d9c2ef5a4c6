"""Where a person on the stand has left their statement. It is read from what was stored with each answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from court_engine.case.passages import Passage
from court_engine.hearing.record import Record
from court_engine.hearing.sitting import Asked
from court_engine.language.content_words import overlap
from court_engine.language.lexicon import lexicon
from moot_base.text.sentences import plain

Kind = Literal["contradiction", "forgetting", "addition"]
NAMED = 0.5
"""How much of an addition a question must repeat, to be about that one."""


@dataclass(frozen=True, slots=True)
class Departure:
    kind: Kind
    asked: Asked
    turn: int
    """Of the answer."""
    words: str
    written: Passage | None
    """What the statement says instead. None for an addition."""
    put: Asked | None
    """The question that confronted them with it, or refreshed their memory."""


def departures(record: Record, witness: str, passages: Mapping[str, Passage], language: str) -> list[Departure]:
    """The gravest of each answer that stands, in the order in which they were given."""
    questions = [each for each in record.sitting.asked if each.witness == witness]
    found = list(_made(record, questions, passages))
    puts: dict[int, Asked] = {}
    for question in questions:
        open_ = [each for each in found if each.turn < question.turn and each.turn not in puts]
        puts |= {each.turn: question for each in _meant(question, open_, language)}
    return [Departure(x.kind, x.asked, x.turn, x.words, x.written, puts.get(x.turn)) for x in found]


def _made(record: Record, questions: list[Asked], passages: Mapping[str, Passage]) -> Iterator[Departure]:
    for asked in questions:
        if asked.outcome != "answered" or asked.answer is None or asked.answered_in is None:
            continue
        turn = record.turns[asked.answered_in]
        doubtful = [each for each in turn.statements if each.doubtful and turn.author.is_person]
        if said := min(doubtful, key=lambda each: each.support != "contradicted", default=None):
            written = passages.get(said.sources[0]) if said.sources else None
            kind: Kind = "forgetting" if asked.answer.manner == "unknown" else "contradiction"
            yield Departure(kind if written else "addition", asked, turn.index, said.words, written, None)


def _meant(question: Asked, open_: list[Departure], language: str) -> list[Departure]:
    """One question puts one departure: the one that it quotes most of, or else the latest."""
    if question.line is not None:
        fitting = [each for each in open_ if each.written and each.written.line == question.line]
    elif lexicon(language).find("omitting", plain(question.text)):
        added = [each for each in open_ if each.written is None]
        last = [each for each in added if each.turn == question.turn - 1]
        fitting = [each for each in added if overlap(each.words, question.text) >= NAMED] or last
    else:
        return []
    return sorted(
        fitting, key=lambda each: overlap(f"{each.words} {each.written and each.written.text}", question.text)
    )[-1:]
