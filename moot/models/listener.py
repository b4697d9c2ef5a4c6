"""A model reads a person's speech into moves and statements. It may only choose among the legal moves, on words that
were said, and a point keeps only the evidence that bears its words out."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby
from typing import Any

from pydantic import BaseModel, ValidationError

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Statement, Support
from court_engine.hearing.view import CounselView
from court_engine.language.argument.sources import Source
from court_engine.language.content_words import content_words
from court_engine.language.reader import POINTS, SPEECHES, Reader, Reading
from court_engine.language.replies import ReplyReader
from moot.models.choices import described
from moot.models.conversation import Conversation
from moot.models.model import moves_in
from moot.models.prompting import rendered
from moot_base.errors import Refusal
from moot_base.text.sentences import plain, sentences
from projections.chips import moves_on_offer

LISTENED_TO = {"open", "argue", "reply", "oppose", "challenge", "defend", "respond"}
"""Acts in which people put things in their own way. Questions and offers have set forms, which the rules read."""
SET_FORMS = ("content", "rest", "aside.thanks", "title")
WHOLE_RECORD, NEAREST = 150, 8
"""A record of more passages than the first is cut to so many for each sentence."""


class Sentence(BaseModel):
    n: int
    support: Support
    sources: list[str] = []


class Heard(BaseModel):
    moves: list[dict[str, Any]]
    sentences: list[Sentence] = []


def is_listened_to(reader: Reader, text: str, by_rule: Reading) -> bool:
    """A set form such as "No objection" has one reading, and where counsel says that a fact is to be found is a matter
    of looking there."""
    if by_rule.moves and all(isinstance(move, m.Accept | m.Rest) for move in by_rule.moves):
        rest = reduce(lambda words, key: reader.lexicon.without(key, words), SET_FORMS, plain(text))
        if not (content_words(rest) or reader.lexicon.negated(rest)):
            return False
    locating = reader.act == "reply" and reader.view.record.sitting.inquiries[-1].purpose == "locate"
    return reader.act in LISTENED_TO and not locating


async def listen(talk: Conversation, reader: Reader, text: str, by_rule: Reading) -> Reading:
    view, spoken = reader.view, [each.words for each in by_rule.statements]
    passages = await asyncio.to_thread(_passages, reader, spoken)
    context = {"view": view, "dossier": view.dossier, "ledger": view.record.ledger, "text": text}
    context |= {"sentences": spoken, "passages": passages, "moves": described(view, _choices(reader))}
    context["argued"] = reader.act in SPEECHES
    heard = await talk.ask(rendered("reader", context), Heard)
    statements = tuple(_statements(heard.sentences, by_rule.statements, passages))
    kept: list[m.Move] = []
    for move in (each for each in _moves(view, heard.moves) if each.words and each.words in text):
        for held in await asyncio.to_thread(_held_to, reader, move, statements, text):
            if _is_allowed(reader, [*kept, held]) and m.bare(held) not in map(m.bare, kept):
                kept.append(held)
    if heard.moves and not kept and not heard.sentences:
        return by_rule
    # To hear no point is a reading too. What needs no understanding, such as resting, is left to the rules.
    formal = [
        each
        for each in by_rule.moves
        if each.kind not in POINTS and (not kept or each.kind in ("rest", "reserve", "motion", "plead"))
    ]
    kept += [each for each in formal if all(each.kind != x.kind for x in kept) and _is_allowed(reader, [*kept, each])]
    return Reading(tuple(kept), by_rule.blocked, "model", statements)


def _choices(reader: Reader) -> list[m.Move]:
    """A point on a passage is the model's to put together, so those that counsel had prepared are not listed."""
    return [x for x in moves_on_offer(reader.view) if getattr(x, "argument", None) not in reader.view.file.ties]


def _passages(reader: Reader, spoken: list[str]) -> list[Source]:
    if reader.act not in SPEECHES:
        return []
    statements = reader.points.statements
    sources = statements.sources
    if len(sources) > WHOLE_RECORD:
        near = {at for each in spoken for at, _ in statements.checker.ranked(each)[:NEAREST]}
        sources = [sources[at] for at in sorted(near)]
    # An author's account of the evidence helps a small model to an inference. This one draws its own.
    sources = [each for each in sources if each.heading or each.witness or not each.evidence]
    runs = (list(run) for _, run in groupby(sources, lambda each: (each.evidence, each.heading)))
    return [_as_spoken(reader, replace(run[0], text=" ".join(each.text for each in run))) for run in runs]


def _as_spoken(reader: Reader, source: Source) -> Source:
    """The local models need a witness's words in the third person. A chat model reads them better as they were said."""
    view = reader.view
    if source.witness is None:
        return source
    (name,), who = source.evidence, view.dossier.witnesses[source.witness].name
    if passage := view.file.passages.get(name):
        heading = f"{who} will testify:" if reader.act == "open" else f"{who} testified:"
        return replace(source, heading=heading, text=passage.text)
    said = view.record.ledger.testimony[name]
    asked = f"({said.question}) " if said.question and len(sentences(said.text)) == 1 else ""
    return replace(source, heading=f"{who} testified:", text=asked + said.text)


def _statements(heard: list[Sentence], by_rule: Sequence[Statement], passages: list[Source]) -> Iterator[Statement]:
    """Where the model says nothing of a sentence, or names a passage it was not shown, the local reading stands."""
    known, numbered = {name for each in passages for name in each.evidence}, {each.n: each for each in heard}
    for number, own in enumerate(by_rule, 1):
        if (read := numbered.get(number)) is None or not known.issuperset(read.sources):
            yield own
        else:
            sources = tuple(read.sources) if read.support in ("supported", "contradicted") else ()
            yield Statement(words=own.words, support=read.support, sources=sources)


def _moves(view: CounselView, written: list[dict[str, Any]]) -> Iterator[m.Move]:
    for each in written:
        try:
            yield from moves_in(view, [each])
        except ValidationError:
            continue


def _is_allowed(reader: Reader, moves: list[m.Move]) -> bool:
    try:
        reader.rules.check(moves)
    except Refusal:
        return False
    return True


def _held_to(reader: Reader, move: m.Move, statements: Sequence[Statement], text: str) -> list[m.Move]:
    if isinstance(move, m.Reply):
        return [move] if ReplyReader(reader.points).could_answer(text) else []
    words, element = move.words or "", reader.points.element_of(move)
    made_in = [each for each in statements if each.words in words or words in each.words]
    if not isinstance(move, m.Argue | m.Assert | m.Deny) or element not in reader.view.dossier.elements or not element:
        return [move]
    borne = [each for each in made_in if each.support == "supported"]
    wrong = [each for each in made_in if each.doubtful]
    if wrong and not borne:
        return [reader.points.stance(element, each.words) for each in wrong[:1] if each.support == "unsupported"]
    if not isinstance(move, m.Argue):
        return [move]
    if move.argument and move.argument not in reader.view.file.ties:
        return [move.model_copy(update={"words": borne[0].words}) if wrong else move]
    own = [m.Argue(element=element, evidence=x.sources, law=move.law, words=x.words) for x in borne if x.sources]
    silence = move.silence and bool(borne) and not reader.view.dossier.holds(reader.view.side, element)
    return [*own] or [m.Argue(element=element, law=move.law, silence=silence, words=words)]
