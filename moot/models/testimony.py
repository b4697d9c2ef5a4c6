"""Holds a model's answer to the witness's papers before it is spoken."""

from dataclasses import replace

from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import WitnessView
from court_engine.language.meaning import Meaning
from court_engine.language.testimony.answering import unfaithful
from court_engine.language.testimony.knowledge import Reply
from court_engine.language.testimony.own_papers import OwnPapers
from moot_base.errors import Refusal

STANCES: dict[m.Manner, m.Stance] = {"unknown": "does_not_know", "evasive": "evades"}


def checked_answer(view: WitnessView, draft: Draft, meaning: Meaning) -> Draft:
    """Raises `Refusal`, for the witness's ears alone, if the answer says what the papers do not."""
    given = draft.moves[0] if len(draft.moves) == 1 else None
    if not isinstance(given, m.Answer):
        return draft  # `decide` holds it to the rules.
    knows, asked = WitnessKnowledge(view), view.record.sitting.asked[-1]
    known = knows.passages
    if strange := [name for name in given.passages if name not in known]:
        raise Refusal("unknown-passage", passage=strange[0])
    named = given.passages or tuple(
        name
        for name, each in known.items()
        if name.startswith(f"{given.fact}/") or (each.kind, each.line) == ("statement", given.line)
    )
    reply = Reply(draft.text, STANCES.get(given.manner, given.stance), named)
    if why := unfaithful(knows.knowledge(), asked.text, reply, meaning):
        raise Refusal("unfaithful", why=why)
    by_rule = OwnPapers(knows.knowledge(), asked.text, meaning).reply()
    omits = by_rule.omits if by_rule and by_rule.stance == reply.stance else None
    move = knows.move(replace(reply, omits=omits), meaning)
    return replace(draft, moves=(move.model_copy(update={"fact": given.fact or move.fact}),), reader="model")
