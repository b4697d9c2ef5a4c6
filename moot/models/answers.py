"""A model reads a person's answer on the stand. It may quote only what was said, and cite only what it saw."""

from typing import Literal

from pydantic import BaseModel

from court_engine.actors.answer_check import Heard
from court_engine.actors.testifying import AnswerReader
from court_engine.hearing.moves import Stance
from court_engine.hearing.turns import Statement
from moot.models.contract import UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.prompting import rendered


class Verdict(BaseModel):
    stance: Stance
    gives: list[str] = []
    departure: Literal["none", "contradiction", "forgetting", "addition"]
    words: str | None = None
    against: str | None = None


async def hear_answer(talk: Conversation, reader: AnswerReader, text: str) -> Heard:
    """Raises `UnusableReplyError` if it finds a departure and cannot say from what."""
    earlier, papers = reader.earlier(), {each.id: each for each in reader.papers}
    context = {"witness": reader.view.witness, "papers": reader.papers, "elsewhere": reader.elsewhere}
    context |= {"earlier": earlier, "question": reader.question.text, "text": text}
    found = await talk.ask(rendered("answer", context), Verdict)
    words = found.words if found.words and found.words in text else text
    given = tuple(name for name in found.gives if name in papers)
    if found.departure == "none":
        return Heard(found.stance, confirms=given)
    if found.departure == "addition":
        stance: Stance = "tells" if found.stance in ("does_not_know", "evades") else found.stance
        return Heard(stance, (Statement(words=words, support="unsupported"),), given)
    forgot = found.departure == "forgetting"
    citable = [name for name, each in papers.items() if each.kind == "statement"] if forgot else [*papers, *earlier]
    if found.against is None or found.against not in citable:
        raise UnusableReplyError("reply-field", field="against")
    stance = "does_not_know" if forgot else "tells" if found.stance == "does_not_know" else found.stance
    return Heard(stance, (Statement(words=words, support="contradicted", sources=(found.against,)),))
