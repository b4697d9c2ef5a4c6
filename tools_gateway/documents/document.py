"""A file's text, with where its pages begin."""

from typing import Literal

from pydantic import BaseModel

from tools_gateway.registry import ToolError

LARGEST_FILE = 100 << 20
MOST_PAGES = 3000


class UnreadableDocumentError(ToolError):
    """The message names the cause and what can be done."""


class Document(BaseModel):
    format: Literal["text", "docx", "pdf"]
    text: str
    pages: list[int] = []
    """The character at which each page starts. Empty when the file does not record its pages."""
    warnings: list[str] = []
    """What the file holds that could not be read, such as scanned pages."""
