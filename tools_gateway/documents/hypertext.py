"""The text of an HTML page, or of a web archive, with each block a paragraph and each row of a table one line."""

import email
import email.policy
import re
from collections.abc import Iterator

from lxml import html

from moot_base.text.decoding import decode
from tools_gateway.documents.marks import END, INDENTED, UNMARKED, is_note_mark

_BLOCKS = {"p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6", "table", "section", "dt", "dd", "pre", "center"}
_UNSEEN = {"head", "script", "style", "template", "del"}


def is_hypertext(data: bytes) -> bool:
    head = data[:2000].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    archived = head.startswith((b"mime-version:", b"from: <saved by")) and b"multipart/related" in head
    return archived or bool(re.match(rb"(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype html|html)\b", head, re.DOTALL))


def hypertext(data: bytes) -> str:
    """With the marks of `marks.py`. Raises `UndecodableError`."""
    if re.match(rb"(?i)\s*(?:mime-version|from):", data):
        parts = email.message_from_bytes(data, policy=email.policy.default).walk()
        pages = (part.get_payload(decode=True) for part in parts if part.get_content_type() == "text/html")
        data = next((page for page in pages if isinstance(page, bytes)), b"")
    source = re.sub(r"^\s*<\?xml[^>]*>", "", decode(data).translate(UNMARKED))
    text = "".join(_pieces(html.document_fromstring(f"<html>{source}")))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" *\n *", "\n", text)).strip() + "\n\n"


def _pieces(element: html.HtmlElement) -> Iterator[str]:
    tag = element.tag
    if not isinstance(tag, str) or tag in _UNSEEN or (tag == "sup" and is_note_mark(element.text_content(), "")):
        return
    if tag == "tr":
        yield row(["".join(_pieces(cell)) for cell in element], listed=len(element.getparent()) > 1)
        return
    yield {"br": "\n", "blockquote": f"\n\n{INDENTED}"}.get(tag, "\n\n" if tag in _BLOCKS else "")
    if tag == "li" and (parent := element.getparent()).tag == "ol":
        start = parent.get("start", "")
        yield f"{parent.index(element) + (int(start[:6]) if start.isdecimal() else 1)}. "
    yield (element.text or "") if tag == "pre" else _spaced(element.text)
    for child in element:
        yield from _pieces(child)
        yield _spaced(child.tail)
    yield f"{END}\n\n" if tag == "blockquote" else "\n\n" if tag in _BLOCKS else ""


def _spaced(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")


def row(cells: list[str], *, listed: bool) -> str:
    """A row of a list stays one line. A table that only lays out paragraphs, as a caption's does, is read by cell."""
    texts = [cell.strip() for cell in cells]
    if any("\n" in text for text in texts) and not (listed and len(texts) > 2):
        return "".join(f"{text}\n\n" for text in texts if text)
    shown = texts if len(texts) > 2 and any(texts) else filter(None, texts)
    return " | ".join(re.sub(r"\s*\n\s*", " ", text) for text in shown).strip() + "\n\n"
