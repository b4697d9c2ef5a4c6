"""Words counsel's questions from a witness's passage. `before` is always the statement's earlier passages."""

import re
from collections.abc import Sequence

from court_engine.language.lexicon import lexicon
from court_engine.language.questions.chinese import leading as chinese_leading
from court_engine.language.questions.chinese import opening as chinese_opening
from court_engine.language.questions.chinese.words import shifted
from court_engine.language.questions.english import leading as english_leading
from court_engine.language.questions.english import opening as english_opening
from court_engine.language.questions.english import persons
from court_engine.language.questions.summaries import in_first_person
from moot_base.text.sentences import plain

MOVING_ON = re.compile(r" (?:then|next|after that)\b|接下来|之后|后来|又")


def open_question(passage: str, before: Sequence[str], witness: str, language: str) -> str:
    """A question that does not lead, and that the passage answers: "When did you fetch the sign?".

    It differs from the question that the passage just before would get, if any other will do.
    """
    ask = chinese_opening.open_questions if language == "zh" else english_opening.open_questions
    passage, before = _as_spoken(passage, before, witness)
    last = MOVING_ON.sub("", next(ask(before[-1], before[:-1]))) if before else ""
    *telling, plainest = ask(passage, before)
    proper = [each for each in telling if not _has_fault(each, language, "leading", "form", "narrative")]
    return next((each for each in proper if MOVING_ON.sub("", each) != last), [*proper, plainest][0])


def has_pointed_question(passage: str, before: Sequence[str], witness: str, language: str) -> bool:
    """Whether the open question asks for this very thing, and is no mere "What happened next?"."""
    opening = chinese_opening if language == "zh" else english_opening
    return bool(opening.has_pointed_question(*_as_spoken(passage, before, witness)))


def leading_question(passage: str, before: Sequence[str], witness: str, language: str) -> str | None:
    """The passage's telling clause, put to the witness: "You fetched the sign, didn't you?".

    None if no clause of it can be put fairly and be understood alone.
    """
    ask = chinese_leading.leading_question if language == "zh" else english_leading.leading_question
    question = ask(*_as_spoken(passage, before, witness))
    fair = (
        question
        and _has_fault(question, language, "leading")
        and not _has_fault(question, language, "form", "narrative")
    )
    return question if fair else None


def in_third_person(passage: str, witness: str, language: str) -> str:
    """The passage as said about the witness: "I mopped it" becomes "Tom Boyd mopped it"."""
    if language == "zh":
        return shifted(re.sub("^我叫", "证人叫", passage), witness, f"{witness}等人")
    return persons.in_third_person(passage, witness)


def _has_fault(question: str, language: str, *grounds: str) -> bool:
    return not set(grounds).isdisjoint(lexicon(language).named("fault", plain(question)))


def _as_spoken(passage: str, before: Sequence[str], witness: str) -> tuple[str, list[str]]:
    *before, passage = in_first_person([*before, passage], witness)
    # A witness is never their own "he" or "she", so their name is hidden from the search for one.
    return passage, [each.replace(witness, "…") if witness else each for each in before]
