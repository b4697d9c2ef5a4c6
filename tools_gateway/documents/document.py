"""A file's text, with where its pages begin."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from moot_base.messages import Message
from tools_gateway.registry import ToolError

LARGEST_FILE = 100 << 20
MOST_PAGES = 3000


class UnreadableDocumentError(ToolError):
    """The message names the cause and what can be done."""


class Note(BaseModel):
    """A footnote or endnote. Its text follows the paragraph that calls it, and its mark is left out."""

    called_at: int
    start: int
    end: int


class Document(BaseModel):
    format: Literal["text", "docx", "pdf", "html", "picture"]
    text: str
    pages: list[int] = []
    """The character at which each page starts. Empty when the file does not record its pages."""
    notes: list[Note] = []
    indented: list[tuple[int, int]] = []
    """The start and end of each paragraph that is set off as a quotation."""
    unread: list[int] = []
    """The pages that hold something which could not be read, such as a photograph or a garbled font."""
    recognised: list[int] = []
    """The pages that were read from their picture, so that a character may be wrong."""
    warnings: list[Message] = []
    """What could not be read, or not surely."""


PageProgress = Callable[[int, int], None]
"""Given the pages that have been read and the pages in all, before each page of a PDF or a picture."""


def unwatched(*_: object) -> None:
    """Progress that nobody follows."""
