"""Holds a model's answer to the witness's papers before it is spoken."""

from dataclasses import replace

from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.case.passages import Passage
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import WitnessView
from court_engine.language.content_words import overlap
from court_engine.language.meaning import Meaning
from court_engine.language.testimony.faithfulness import stance_heard, unfaithful
from court_engine.language.testimony.knowledge import Reply
from court_engine.language.testimony.own_papers import OwnPapers
from moot.models.contract import UnfaithfulError
from moot_base.errors import Refusal

STANCES: dict[m.Manner, m.Stance] = {"unknown": "does_not_know", "evasive": "evades"}
RECITED = 0.8
"""An answer that has this much of a passage has spoken it."""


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
    # The label and the passages are what the court records, so where the words plainly say otherwise, the words hold.
    reply = Reply(draft.text, STANCES.get(given.manner, given.stance), _as_spoken(known, named, asked.text, draft.text))
    reply = replace(reply, stance=stance_heard(knows.knowledge(), asked.text, reply, meaning))
    if fault := unfaithful(knows.knowledge(), asked.text, reply, meaning):
        raise UnfaithfulError(fault)
    by_rule = OwnPapers(knows.knowledge(), asked.text, meaning).reply()
    omits = by_rule.omits if by_rule and by_rule.stance == reply.stance else None
    move = knows.move(replace(reply, omits=omits), meaning)
    return replace(draft, moves=(move.model_copy(update={"fact": given.fact or move.fact}),), reader="model")


def _as_spoken(known: dict[str, Passage], named: tuple[str, ...], question: str, answer: str) -> tuple[str, ...]:
    """The passages named, unless the answer recites others and has nothing to do with these."""
    recited = tuple(name for name, each in known.items() if overlap(each.text, answer) >= RECITED)
    bearing = tuple(name for name in named if overlap(known[name].text, f"{question} {answer}"))
    return (bearing or recited) if recited else named
