"""Reads an upload in another process, page by page."""

import asyncio
from collections.abc import Callable
from functools import partial

from moot.pool import apart_with_progress
from tools_gateway.documents.document import Document, PageProgress
from tools_gateway.documents.reading import read_document


def read_apart(data: bytes, progress: PageProgress) -> Document:
    """As `read_document`. Call it from a thread that runs no event loop."""
    return asyncio.run(apart_with_progress(_read, data, progress=lambda _, done, total: progress(done, total)))


def _read(data: bytes, report: Callable[..., None]) -> Document:
    return read_document(data, partial(report, "reading"))
