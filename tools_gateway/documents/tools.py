"""`read_document`: how the application gets the text of a file."""

import asyncio
from typing import Any

from pydantic import BaseModel, Field

from tools_gateway.documents.document import Document
from tools_gateway.documents.reading import read_document
from tools_gateway.gateway import Handle
from tools_gateway.registry import Exposure, Tool


class File(BaseModel):
    data: bytes = Field(repr=False)


async def _read(file: File, handle: Handle) -> Document:
    return await asyncio.to_thread(read_document, file.data)


TOOLS: list[Tool[Any, Any]] = [
    Tool(
        name="read_document",
        description="The text of a plain-text, Markdown, Word or PDF file, with where its pages begin.",
        input=File,
        output=Document,
        exposure=frozenset({Exposure.INTERNAL}),
        run=_read,
        advertised=False,
        untrusted=True,
    )
]
