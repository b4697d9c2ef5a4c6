"""The routes of the citation checker's page, under /api/verify."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from pydantic import Field

from moot.pool import apart
from moot_base.documented import Documented
from tools_gateway.citations.verdicts import Report
from tools_gateway.documents.document import LARGEST_FILE, Document
from tools_gateway.documents.reading import read_document
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.registry import Exposure

LOCAL_ONLY = "False lets citations go to the public services. Left out, they go only if `send_citations` is set."


class PastedText(Documented):
    text: str
    """Whose citations are checked."""
    date: datetime.date | None = None
    """Judge the law as it stood on this day."""
    local_only: bool | None = Field(None, description=LOCAL_ONLY)


class CheckedText(Report, Document):
    """`span` and `pages` count Unicode code points of `text`; in JavaScript, index `Array.from(text)`."""


def router(gateway: Gateway) -> APIRouter:
    """A file or a text that cannot be read is a 400, and `detail` says why."""
    handle = gateway.bind(Caller(Exposure.INTERNAL, "web"))
    routes = APIRouter(prefix="/api/verify", tags=["verify"])

    async def check(document: Document, date: datetime.date | None, local_only: bool | None) -> CheckedText:
        order = {"text": document.text, "notes": document.notes, "indented": document.indented}
        report = (await handle.call("verify_citations", order | {"date": date, "local_only": local_only})).value
        assert isinstance(report, Report)
        summary = report.summary.with_unread_pages() if document.warnings else report.summary
        return CheckedText(**dict(document), citations=report.citations, summary=summary)

    @routes.post("")
    async def verify_text(pasted: PastedText) -> CheckedText:
        """Checks the citations in pasted text."""
        text = pasted.text.encode(errors="replace").decode()
        return await check(Document(format="text", text=text), pasted.date, pasted.local_only)

    @routes.post("/file")
    async def verify_file(
        file: UploadFile,
        date: Annotated[datetime.date | None, Form()] = None,
        local_only: Annotated[bool | None, Form(description=LOCAL_ONLY)] = None,
    ) -> CheckedText:
        """Checks the citations in a text, Markdown, Word or PDF file. The file is not kept."""
        document = await apart(read_document, await file.read(LARGEST_FILE + 1))
        return await check(document, date, local_only)

    return routes
