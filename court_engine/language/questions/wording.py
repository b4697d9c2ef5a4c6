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
from court_engine.language.questions.tables import CHINESE, ENGLISH, Tables
from court_engine.procedure.phrasing import clause
from moot_base.text.sentences import plain

MOVING_ON = re.compile(r" (?:then|next|after that)\b|接下来|之后|后来")
WITHIN_QUOTES = str.maketrans('"“”', "'‘’")


def open_question(passage: str, before: Sequence[str], witness: str, language: str, *, follows: bool = True) -> str:
    """A question that does not lead, and that the passage answers: "When did you fetch the sign?".

    `follows` says that the court has just heard the passage before. Failing a question that names its matter, the
    witness is invited to go on.
    """
    if question := anchored_question(passage, before, witness, language, follows=follows):
        return question
    tables = _tables(language)
    # A "he" whom the papers never name is still a better guide than no matter at all.
    named = (x for x in _proper(passage, before, witness, language) if not tables.pattern("leaning").search(x))
    personal = next((x for x in named if not tables.pattern("sequel").search(x)), None)
    return personal or tables.frame("more" if before else "connection", passage) + ("？" if language == "zh" else "?")


def anchored_question(
    passage: str, before: Sequence[str], witness: str, language: str, *, follows: bool = True
) -> str | None:
    """An open question that is understood from what the court has heard, if there is one.

    "What happened next?" needs an event just told, and "Where was it?" the sentence before. The question differs from
    the one that the passage before would get, if any other will do.
    """
    tables, follows = _tables(language), follows and bool(before)
    opening = chinese_opening if language == "zh" else english_opening
    in_story = follows and opening.tells_event(_as_spoken(passage, before, witness)[1][-1])
    needs = (("sequel", in_story), ("leaning", follows), ("unnamed", follows))
    found = [
        each
        for each in _proper(passage, before, witness, language)
        if all(met or not tables.pattern(name).search(each) for name, met in needs)
    ]
    last = [MOVING_ON.sub("", x) for x in _proper(before[-1], before[:-1], witness, language)[:1]] if follows else []
    return next((each for each in found if MOVING_ON.sub("", each) not in last), found[0] if found else None)


def quoting_question(passage: str, language: str, *, leading: bool) -> str:
    """The witness's own sentence, read to them to be confirmed or else explained. It needs no parse."""
    words = clause(" ".join(passage.split())).translate(WITHIN_QUOTES)
    return _tables(language).frame("confirm" if leading else "explain", passage, words=words)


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
        and not _has_fault(question, language, "form", "compound", "narrative")
    )
    return question if fair else None


def in_third_person(passage: str, witness: str, language: str) -> str:
    """The passage as said about the witness: "I mopped it" becomes "Tom Boyd mopped it"."""
    if language == "zh":
        return shifted(re.sub("^我叫", "证人叫", passage), witness, f"{witness}等人")
    return persons.in_third_person(passage, witness)


def _tables(language: str) -> Tables:
    return CHINESE if language == "zh" else ENGLISH


def _proper(passage: str, before: Sequence[str], witness: str, language: str) -> list[str]:
    """The open questions that draw no objection to their form, the best first."""
    ask = chinese_opening.open_questions if language == "zh" else english_opening.open_questions
    found = ask(*_as_spoken(passage, before, witness))
    return [each for each in found if not _has_fault(each, language, "leading", "form", "compound", "narrative")]


def _has_fault(question: str, language: str, *grounds: str) -> bool:
    return not set(grounds).isdisjoint(lexicon(language).named("fault", plain(question)))


def _as_spoken(passage: str, before: Sequence[str], witness: str) -> tuple[str, list[str]]:
    *before, passage = in_first_person([*before, passage], witness)
    # A witness is never their own "he" or "she", so their name is hidden from the search for one.
    return passage, [each.replace(witness, "…") if witness else each for each in before]
