"""Tools that make files: a commented copy of an upload, or a new paper. They write only to the results folder."""

import asyncio
import datetime
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import Any, Literal

from pydantic import BaseModel, Field

from moot_base.messages import Message, joined, message
from tools_gateway.citations.verdicts import Citation, Report, Summary, Verdict
from tools_gateway.documents.document import Document
from tools_gateway.documents.reading import read_document
from tools_gateway.gateway import Handle
from tools_gateway.output_check.sanitiser import sanitise
from tools_gateway.papers import as_of
from tools_gateway.registry import Exposure, Tool, ToolError
from tools_gateway.workbench.comments import Comment, Finder, Markable
from tools_gateway.workbench.desk import Desk, desk_of
from tools_gateway.workbench.pdf_comments import PdfFile
from tools_gateway.workbench.typesetting import as_written, typeset
from tools_gateway.workbench.word_comments import WordFile
from tools_gateway.workspace import StoredFile

_MOST_LISTED = 60


class Upload(BaseModel, extra="forbid"):
    document: str = Field(max_length=300, description="An id from list_documents.")


class Checking(Upload):
    date: datetime.date | None = Field(None, description="Judge the law as it stood on this day.")


class Remark(BaseModel):
    quote: str = Field(min_length=1, max_length=2000, description="The sentence, word for word.")
    comment: str = Field(min_length=1, max_length=4000)
    occurrence: int = Field(1, ge=1, description="Which one, if the words occur more than once.")


class Commenting(Upload):
    comments: list[Remark] = Field(min_length=1, max_length=100)


class Writing(BaseModel, extra="forbid", str_strip_whitespace=True):
    form: Literal["memo", "complaint", "brief"]
    title: str = Field(min_length=1, max_length=150)
    body: str = Field(min_length=1, max_length=200_000, description="Markdown. Put facts that you lack in [brackets].")


class Doubt(BaseModel):
    citation: str
    verdict: Verdict
    flags: tuple[str, ...]
    note: Message


class Made(BaseModel):
    file: StoredFile
    """It is shown to the user with the answer."""
    comments: int
    citations: Summary | None = None
    doubtful: list[Doubt] = []
    not_placed: list[str] = []
    """Quotations that are not in the document."""
    warnings: list[Message] = []


class Nothing(BaseModel):
    pass


class Results(BaseModel):
    files: list[StoredFile]


async def check_document(order: Checking, handle: Handle) -> Made:
    desk = desk_of(handle)
    upload, file = await asyncio.to_thread(_opened, desk, order.document)
    document = await asyncio.to_thread(lambda: read_document(desk.folder.content(upload.id)))
    report = await _verified(handle, document, [order.date] if order.date else [])
    report = await asyncio.to_thread(_placed_in, file, document, report)
    made = await _checked(desk, file, _copy_name(desk, upload, "checked"), report)
    return made.model_copy(update={"warnings": upload.warnings})


async def comment_on_document(order: Commenting, handle: Handle) -> Made:
    desk = desk_of(handle)
    upload, file = await asyncio.to_thread(_opened, desk, order.document)
    finder, comments, missed = await asyncio.to_thread(Finder, file.text), [], []
    for remark in order.comments:
        if spans := finder.spans(remark.quote)[remark.occurrence - 1 :]:
            text = sanitise(remark.comment)
            doubts = _doubtful((await _verified(handle, Document(format="text", text=text))).citations)
            warned = [f"[{each.text}: {_verdict(desk, each)}]" for each in doubts]
            comments.append(Comment(*spans[0], "\n".join([text, *warned])))
        else:
            missed.append(remark.quote)
    if not comments:
        raise ToolError("comment-words-absent")
    kept = await asyncio.to_thread(_keep, desk, file, _copy_name(desk, upload, "commented"), comments)
    return Made(file=kept, comments=len(comments), not_placed=missed)


async def write_document(order: Writing, handle: Handle) -> Made:
    def set_in_type() -> Markable:
        return WordFile(typeset(sanitise(order.title), sanitise(order.body), order.form, desk.chinese))

    desk = desk_of(handle)
    file = await asyncio.to_thread(set_in_type)
    report = await _verified(handle, Document(format="text", text=file.text))
    return await _checked(desk, file, order.title.replace("/", " "), report)


async def list_results(_: Nothing, handle: Handle) -> Results:
    return Results(files=await asyncio.to_thread(desk_of(handle).folder.files, "results"))


def _placed_in(file: Markable, document: Document, report: Report) -> Report:
    """The checker reads the file by its layout, and comments are anchored in a plainer reading of it."""
    read, marked = Finder(document.text), Finder(file.text)
    placed = []
    for citation in report.citations:
        earlier = sum(end <= citation.span[0] for _, end in read.spans(citation.text))
        # A citation that a page or a note interrupts is anchored by its last words.
        spans = marked.spans(citation.text)[: earlier + 1] or marked.spans(citation.text[-12:])[:1] or [(0, 40)]
        start, end = spans[-1]
        end = file.text.rfind(citation.text[-1], start, end) + 1 or end
        placed.append(citation.model_copy(update={"span": (start, end)}))
    summary = report.summary.with_unread_pages() if document.warnings else report.summary
    return Report(citations=placed, summary=summary)


async def _checked(desk: Desk, file: Markable, name: str, report: Report) -> Made:
    doubts = _doubtful(report.citations)
    comments = [Comment(*each.span, _verdict(desk, each)) for each in doubts]
    listed = [
        Doubt(citation=" ".join(each.text.split()), verdict=each.verdict, flags=each.flags, note=each.note)
        for each in doubts
    ]
    kept = await asyncio.to_thread(_keep, desk, file, name, comments)
    return Made(file=kept, comments=len(comments), citations=report.summary, doubtful=listed[:_MOST_LISTED])


async def _verified(handle: Handle, document: Document, days: Sequence[datetime.date] = ()) -> Report:
    papers = handle.caller.papers
    order: dict[str, object] = {"text": document.text, "notes": document.notes, "indented": document.indented}
    order |= {"default_rules": papers.default_rules, **as_of(days or papers.dates)}
    report = (await handle.call("verify_citations", order)).value
    assert isinstance(report, Report)
    return report


def _doubtful(citations: Iterable[Citation]) -> list[Citation]:
    return [each for each in citations if each.verdict != Verdict.OK or "overruled" in each.flags]


def _verdict(desk: Desk, citation: Citation) -> str:
    return joined(message(f"comment-verdict.{citation.verdict}"), citation.note).into("zh" if desk.chinese else "en")


def _opened(desk: Desk, document: str) -> tuple[StoredFile, Markable]:
    named = [each for each in desk.folder.files() if document in (each.id, each.name)]
    if not named:
        raise ToolError("no-such-upload")
    upload, data = named[-1], desk.folder.content(named[-1].id)
    if upload.format == "pdf":
        return upload, PdfFile(data)
    return upload, WordFile(data if upload.format == "docx" else as_written(read_document(data).text))


def _copy_name(desk: Desk, upload: StoredFile, kind: str) -> str:
    return message(f"marked-copy.{kind}", name=PurePosixPath(upload.name).stem).into("zh" if desk.chinese else "en")


def _keep(desk: Desk, file: Markable, name: str, comments: Sequence[Comment]) -> StoredFile:
    cleaned = [Comment(each.start, each.end, _printable(each.text)) for each in comments]
    return desk.folder.add_result(f"{name}.{file.suffix}", file.with_comments(cleaned))


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() or each == "\n" else " " for each in text)


_BOTH_MODES = frozenset({Exposure.AGENT, Exposure.PLAN_AND_SOLVE})
TOOLS: list[Tool[Any, Any]] = [
    Tool(
        name="check_document",
        description="Verify every citation in an upload, and give the user a copy with a comment on each doubtful one.",
        input=Checking,
        output=Made,
        exposure=_BOTH_MODES,
        run=check_document,
        untrusted=True,
    ),
    Tool(
        name="comment_on_document",
        description="Give the user a copy of an upload with your comments at the sentences that you quote. "
        "Send all the comments in one call.",
        input=Commenting,
        output=Made,
        exposure=_BOTH_MODES,
        run=comment_on_document,
    ),
    Tool(
        name="write_document",
        description="Give the user a memo, complaint or brief as a Word file. Its citations are verified.",
        input=Writing,
        output=Made,
        exposure=_BOTH_MODES,
        run=write_document,
    ),
    Tool("list_results", "List the files made for the user so far.", Nothing, Results, _BOTH_MODES, list_results),
]
