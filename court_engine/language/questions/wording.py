"""Words counsel's questions from a witness's passage. `before` is always the statement's earlier passages."""

import re
from collections.abc import Sequence

from court_engine.language.questions.chinese import leading as chinese_leading
from court_engine.language.questions.chinese import opening as chinese_opening
from court_engine.language.questions.chinese.words import shifted
from court_engine.language.questions.english import leading as english_leading
from court_engine.language.questions.english import opening as english_opening
from court_engine.language.questions.english import persons


def open_question(passage: str, before: Sequence[str], witness: str, language: str) -> str:
    """A question that does not lead, and that the passage answers: "When did you fetch the sign?"."""
    ask = chinese_opening.open_question if language == "zh" else english_opening.open_question
    return ask(passage, _about_others(before, witness))


def leading_question(passage: str, before: Sequence[str], witness: str, language: str) -> str | None:
    """The passage's telling clause, put to the witness: "You fetched the sign, didn't you?". None if it has none."""
    ask = chinese_leading.leading_question if language == "zh" else english_leading.leading_question
    return ask(passage, _about_others(before, witness))


def in_third_person(passage: str, witness: str, language: str) -> str:
    """The passage as said about the witness: "I mopped it" becomes "Tom Boyd mopped it"."""
    if language == "zh":
        return shifted(re.sub("^我叫", "证人叫", passage), witness, f"{witness}等人")
    return persons.in_third_person(passage, witness)


def _about_others(before: Sequence[str], witness: str) -> list[str]:
    """A witness is never their own "he" or "she", so their name is hidden from the search for one."""
    return [passage.replace(witness, "…") if witness else passage for passage in before]
