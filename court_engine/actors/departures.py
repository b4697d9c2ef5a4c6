"""Where a person on the stand has left their statement. It is read from what was stored with each answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from court_engine.actors.formulas import formula
from court_engine.case.passages import Passage
from court_engine.hearing.record import Record
from court_engine.hearing.sitting import Asked
from court_engine.language.content_words import overlap
from court_engine.language.lexicon import lexicon
from court_engine.language.testimony.tables import pattern
from moot_base.text.sentences import plain

Kind = Literal["contradiction", "forgetting", "addition", "reversal"]
"""A reversal goes against an earlier answer of their own."""
NAMED = 0.5
"""How much of some words a question must repeat, to be about them."""


@dataclass(frozen=True, slots=True)
class Departure:
    kind: Kind
    asked: Asked
    turn: int
    """Of the answer."""
    words: str
    against: str = ""
    """What the papers say instead, or what they answered before. Empty for an addition."""
    written: Passage | None = None
    """Of the statement or the stipulations."""
    earlier: Asked | None = None
    put: Asked | None = None
    """The question that confronted them with it, or refreshed their memory."""

    @property
    def line(self) -> int | None:
        """The paragraph of the statement that it goes against."""
        return self.written.line if self.written and self.written.kind == "statement" else None


def answer_id(asked: Asked) -> str:
    """As the ledger names an answer that gives no passage."""
    return f"{asked.witness}:t{(asked.answered_in or 0) + 1}"


def departures(record: Record, witness: str, passages: Mapping[str, Passage], language: str) -> list[Departure]:
    """The gravest of each answer that stands, in the order in which they were given."""
    questions = [each for each in record.sitting.asked if each.witness == witness]
    found = list(_made(record, questions, passages, language))
    puts: dict[int, Asked] = {}
    for question in questions:
        open_ = [each for each in found if each.turn < question.turn and each.turn not in puts]
        puts |= {each.turn: question for each in _meant(question, open_, language)}
    return [replace(each, put=puts.get(each.turn)) for each in found]


def _made(
    record: Record, questions: list[Asked], passages: Mapping[str, Passage], language: str
) -> Iterator[Departure]:
    answered = {answer_id(each): each for each in questions if each.answered_in is not None}
    for asked in questions:
        if asked.outcome != "answered" or asked.answer is None or asked.answered_in is None:
            continue
        turn = record.turns[asked.answered_in]
        doubtful = [each for each in turn.statements if each.doubtful and turn.author.is_person]
        if not (said := min(doubtful, key=lambda each: each.support != "contradicted", default=None)):
            continue
        source = next(iter(said.sources), "")
        if written := passages.get(source):
            kind: Kind = "forgetting" if asked.answer.manner == "unknown" else "contradiction"
            yield Departure(
                kind, asked, turn.index, said.words, _in_context(written, asked, passages, language), written
            )
        elif (earlier := answered.get(source)) and earlier.answered_in is not None:
            against = record.turns[earlier.answered_in].text
            yield Departure("reversal", asked, turn.index, said.words, against, earlier=earlier)
        else:
            yield Departure("addition", asked, turn.index, said.words)


def _in_context(written: Passage, asked: Asked, passages: Mapping[str, Passage], language: str) -> str:
    """With the sentence before, if it says what "it" is or has more of the question."""
    place = (written.kind, written.source, written.line)
    paragraph = [each for each in passages.values() if (each.kind, each.source, each.line) == place]
    at = paragraph.index(written)
    apter = overlap(asked.text, paragraph[at - 1].text) > overlap(asked.text, written.text)
    leans = at > 0 and (apter or pattern(language, "papers.leans").match(written.text))
    return ("" if language == "zh" else " ").join(each.text for each in paragraph[at - bool(leans) : at + 1])


def _meant(question: Asked, open_: list[Departure], language: str) -> list[Departure]:
    """The departure that a question quotes most of, or else the latest, with any like it from the same passage."""
    if question.line is not None:
        refreshing = lexicon(language).find("refreshing", plain(question.text))
        fitting = [x for x in open_ if x.line == question.line and (x.kind == "forgetting" or not refreshing)]
    elif formula(language, "confronting").search(question.text):
        unwritten = [each for each in open_ if each.against and each.line is None]
        fitting = [x for x in unwritten if overlap(x.earlier.text if x.earlier else x.against, question.text) >= NAMED]
    elif lexicon(language).find("omitting", plain(question.text)):
        added = [each for each in open_ if each.kind == "addition"]
        last = [each for each in added if each.turn == question.turn - 1]
        fitting = [each for each in added if overlap(each.words, question.text) >= NAMED] or last
    else:
        return []
    best = sorted(fitting, key=lambda each: overlap(f"{each.words} {each.against}", question.text))[-1:]
    return [
        x for x in fitting for one in best if x is one or (x.written and (x.written, x.kind) == (one.written, one.kind))
    ]
