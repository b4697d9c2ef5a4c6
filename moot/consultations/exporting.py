"""A consultation as a document to take away."""

from collections.abc import Iterator
from typing import Literal

from court_engine.procedure.model import Language
from moot.consultations.events import AnswerGiven
from moot.consultations.language import in_chinese
from moot.consultations.phrases import Phrases, literal, quoted
from moot.consultations.state import Consultation
from moot.exports.exporter import Export
from moot.exports.formats import FORMATS
from tools_gateway.workbench.typesetting import typeset
from tools_gateway.workspace import display_name

Format = Literal["md", "docx"]


def exported(state: Consultation, form: Format, language: Language | None = None) -> Export:
    """Its headings are in the reader's language, or else in that of the first question."""
    chinese = language == "zh" if language else any(in_chinese(each.question.text) for each in state.exchanges[:1])
    body = "\n\n".join(_paragraphs(state, Phrases(chinese)))
    if form == "docx":
        data = typeset(state.name, body, "memo", chinese)
    else:
        data = f"# {literal(state.name)}\n\n{body}\n".encode()
    name = display_name(state.name.replace("/", " ").replace("\\", " "))[:60]
    return Export(name=f"{name}.{form}", media_type=FORMATS[form].media_type, data=data)


def with_sources(answer: AnswerGiven, say: Phrases) -> Iterator[str]:
    """On paper there are no marks, so each citation that is not safe is listed."""
    yield answer.text
    doubts = {
        mark.text: say.verdict(mark.text, mark.verdict, mark.flags, mark.note)
        for mark in answer.citations
        if mark.verdict != "OK" or "overruled" in mark.flags
    }
    if doubts:
        yield from (f"### {say('doubtful')}", "\n".join(doubts.values()))
    lines = [
        f"{number}. {f'[{literal(each.title)}](<{each.url}>)' if each.url else literal(each.title)}"
        + (f" ({say.note(each.edition)})" if each.edition else "")
        for number, each in enumerate(answer.sources, 1)
    ]
    if lines:
        yield from (f"### {say('sources')}", "\n".join(lines))


def _paragraphs(state: Consultation, say: Phrases) -> Iterator[str]:
    for exchange in state.exchanges:
        yield from (f"## {say('question', number=exchange.index + 1)}", quoted(exchange.question.text, 10**6))
        if exchange.steps:
            yield from (f"### {say('plan')}", "\n".join(f"{step.id}. {literal(step.title)}" for step in exchange.steps))
        if exchange.answer is None:
            yield say("unanswered")
            continue
        yield from [say("by_model")] * (exchange.answer.brain == "model")
        yield from with_sources(exchange.answer, say)
