"""A model reads a person's speech into moves. It may only choose among the legal ones, on words that were said."""

from typing import Any

from pydantic import BaseModel, ValidationError

from court_engine.hearing import moves as m
from court_engine.language.reader import POINTS, Reader, Reading
from moot.models.briefing import described
from moot.models.conversation import Conversation
from moot.models.model import moves_in
from moot.models.prompting import rendered
from moot_base.errors import Refusal
from projections.chips import moves_on_offer

LISTENED_TO = {"open", "argue", "reply", "oppose", "challenge", "defend", "respond"}
"""Acts in which people put things in their own way. Questions and offers have set forms, which the rules read."""


class Heard(BaseModel):
    moves: list[dict[str, Any]]


async def listen(talk: Conversation, reader: Reader, text: str, by_rule: Reading) -> Reading:
    view = reader.view
    context = {"view": view, "dossier": view.dossier, "ledger": view.record.ledger, "text": text}
    messages = rendered("reader", context | {"moves": described(view, moves_on_offer(view))})
    kept: list[m.Move] = []
    heard = (await talk.ask(messages, Heard)).moves
    for written in heard:
        try:
            (move,) = moves_in([written])
            reader.rules.check([*kept, move])
        except (ValidationError, Refusal):
            continue
        if move.words and move.words in text and m.bare(move) not in map(m.bare, kept):
            kept.append(move)
    if heard and not kept:
        return by_rule
    # To hear no point is a reading too. What needs no understanding, such as resting, is left to the rules.
    moves = kept or [move for move in by_rule.moves if move.kind not in POINTS]
    return Reading(tuple(moves), by_rule.blocked, "model", by_rule.statements)
