"""What Moot tells the user about a draft, in every language. The draft itself is in the court's."""

from collections.abc import Callable, Iterable
from typing import get_args

from court_engine.procedure.model import Language, Procedure
from court_engine.procedure.phrasing import Voice
from moot.casework.templates import template_text
from moot_base.errors import Refusal
from moot_base.messages import message

Gap = dict[Language, str]
"""Something that the papers lack, or that was assumed in its place."""
Slot = str | int | Callable[[Voice], str]
"""A function where the wording depends on the reader."""


def in_each_language(procedure: Procedure, say: Callable[[Voice], str]) -> dict[Language, str]:
    return {each: say(Voice(procedure, package="moot.casework", language=each)) for each in get_args(Language)}


def gap(procedure: Procedure, key: str, /, **slots: Slot) -> Gap:
    return in_each_language(procedure, phrase(f"missing.{key}", **slots))


def refusal(procedure: Procedure, code: str, /, **slots: Slot) -> Refusal:
    voice = Voice(procedure, package="moot.casework")
    params = {name: each(voice) if callable(each) else each for name, each in slots.items()}
    return Refusal(message(code.replace("_", "-"), **params).into(procedure.language))


def said_in(gaps: Iterable[Gap], language: Language) -> list[str]:
    return [text for text in dict.fromkeys(each[language] for each in gaps) if text]


def phrase(key: str, /, **slots: Slot) -> Callable[[Voice], str]:
    return lambda voice: voice.say(key, **{name: at(voice) if callable(at) else at for name, at in slots.items()})


def from_template(text: str) -> Callable[[Voice], str]:
    return lambda voice: template_text(text, voice.language)


def money(amount: float) -> Callable[[Voice], str]:
    return lambda voice: voice.money(amount)


def citations(items: list[str]) -> Callable[[Voice], str]:
    return lambda voice: voice.listed(items, clauses=True)
