"""A document as pages of lines, so that a passage can be named by where it stands."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from tools_gateway.decoding import unify_lines
from tools_gateway.documents.document import Document, UnreadableDocumentError
from tools_gateway.papers import PagedText

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]")
# PDFs name some glyphs by a look-alike: a ligature, or a radical in place of the character.
_LOOK_ALIKE = re.compile("[\u2f00-\u2fd5\uf900-\ufb06]")
_RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻥⻦⻨⻩⻬⻮⻰⻳⺟⻣⻤⻁", "民西见角贝车长门青韦页风飞食马鱼鸟麦黄齐齿龙龟母骨鬼虎"
)


def paged(name: str, title: str, document: Document) -> PagedText:
    """A line is a line of a text file or a PDF, a paragraph of a Word file, or a value of a JSON file."""
    outline = _json_outline(document)
    starts = pairwise([*(document.pages or [0]), len(document.text)])
    pages = [outline] if outline is not None else [document.text[start:end] for start, end in starts]
    lines = tuple(_lines(page, blanks=document.format == "text") for page in pages)
    if not any(line for page in lines for line in page):
        raise UnreadableDocumentError("This file has no text in it. Check that it is the right one.")
    return PagedText(id=name, name=title, pages=lines)


def _lines(page: str, *, blanks: bool) -> tuple[str, ...]:
    page = _UNSEEN.sub("", unify_lines(page.encode(errors="replace").decode())).translate(_RADICALS)
    page = unicodedata.normalize("NFC", _LOOK_ALIKE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), page))
    lines = (line.rstrip() for line in page.rstrip().split("\n"))
    return tuple(line for line in lines if line or blanks)


def _json_outline(document: Document) -> str | None:
    """Also for JSON that was printed, so that its strings are broken across lines and pages."""
    if not document.text.lstrip().startswith(("{", "[")):
        return None
    printed = re.sub(r"\n[-–— ]*\d{1,4}[-–— ]*\s*(?=\f|\Z)", "\n", document.text)
    printed = re.sub(r"(?<=[!-\[\]-~’”—]) *[\r\n\f]+(?=[A-Za-z$(—“]|(?<=[a-z,].)\d)", " ", printed, flags=re.DOTALL)
    for text in (document.text, re.sub(r"[\r\n\f]", "", printed).replace("\u00a0", " ")):
        with suppress(ValueError, RecursionError):
            return "\n".join(_outline(json.loads(text, strict=text is document.text), 1))
    return None


def _outline(value: object, depth: int) -> Iterator[str]:
    """Keys become labels, and nested values sections, as in Markdown."""
    if isinstance(value, dict):
        for key, each in sorted(value.items(), key=lambda item: isinstance(item[1], dict | list)):
            if isinstance(each, dict | list):
                yield f"{'#' * min(depth, 6)} {key}"
                yield from _outline(each, depth + 1)
            elif each not in (None, ""):
                yield f"{key}: {each}"
    elif isinstance(value, list):
        for index, each in enumerate(value):
            if index and isinstance(each, dict):
                yield "---"
            yield from _outline(each, depth) if isinstance(each, dict | list) else [f"- {each}"]
    elif value is not None:
        yield str(value)
