"""`get_decision_text`: a decision's opinions, from the start, from a pin page, or where they say something."""

from pydantic import Field

from moot_base.messages import Message, as_written, message
from tools_gateway.registry import ToolError
from tools_gateway.us import caselaw, passages
from tools_gateway.us.law import Law
from tools_gateway.us.passages import Stretch
from tools_gateway.us.records import Decision
from tools_gateway.us.results import DecisionText, OpinionText
from tools_gateway.us.tools.decisions import WhichCase, locate, summary_of
from tools_gateway.us.tools.shapes import PAGE_OF_TEXT, Offset, Words, page_of_text

_OPENING, _PRINTED_PAGE = 1500, 5000


class DecisionQuery(WhichCase):
    find: Words | None = Field(None, description="Only the passages with these words")
    page: int | None = Field(None, ge=1, description="Start at this pin page")
    opinion: int | None = Field(None, ge=0, description="Only the opinion with this index")
    offset: Offset = 0


async def get_decision_text(query: DecisionQuery, law: Law) -> DecisionText:
    located, gaps = await locate(query, law), list[str]()
    text = await caselaw.text_of(law, located.case, gaps)
    answer = DecisionText(
        case=await law.read(summary_of, located.case),
        source=text.url or text.source if text else None,
        opinions=[],
        notes=located.notes,
    )
    if not text:
        answer.gaps = [message("decision-without-text"), *map(as_written, gaps)]
        return answer
    if query.opinion is not None and query.opinion >= len(text.opinions):
        raise ToolError("no-such-opinion", count=len(text.opinions))
    answer.opinions = [_read(text, stretch) for stretch in _wanted(query, text, answer.notes)]
    if text.ocr:
        answer.notes.append(message("text-scanned"))
    if any(opinion.kind == "combined" for opinion in text.opinions):
        answer.notes.append(message("opinions-combined"))
    return answer


def _wanted(query: DecisionQuery, text: Decision, notes: list[Message]) -> list[Stretch]:
    """The passages found, or else the page, or else the opinions from their start. An offset is read on from."""
    if query.find and not query.offset:
        if found := passages.about(text, query.find, query.opinion):
            return found
        notes.append(message("no-passage"))
    if query.page and not query.offset:
        if marked := passages.on_page(text, query.page):
            return [Stretch(*marked, _PRINTED_PAGE)]
        if guessed := passages.before_page(text, query.page) or passages.near_page(text, query.page):
            notes.append(message("page-estimated", page=query.page))
            return [Stretch(*guessed, 2 * _PRINTED_PAGE)]
        notes.append(message("page-unmarked", page=query.page))
    lead = next((index for index, each in enumerate(text.opinions) if each.kind != "syllabus"), 0)
    if query.opinion is not None or query.offset:
        return [Stretch(lead if query.opinion is None else query.opinion, query.offset, PAGE_OF_TEXT)]
    if query.find or query.page:
        return [Stretch(lead, 0, _OPENING)]
    return [Stretch(index, 0, PAGE_OF_TEXT if index == lead else _OPENING) for index in range(len(text.opinions))]


def _read(text: Decision, stretch: Stretch) -> OpinionText:
    opinion = text.opinions[stretch.opinion]
    shown, more = page_of_text(opinion.text, stretch.start, stretch.size)
    return OpinionText(
        index=stretch.opinion,
        kind=opinion.kind,
        author=opinion.author,
        characters=len(opinion.text),
        offset=stretch.start,
        page=passages.page_at(text, stretch.opinion, stretch.start),
        text=shown,
        next_offset=more,
    )
