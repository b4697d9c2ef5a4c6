"""A document as pages of lines, so that a passage can be named by where it stands."""

import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from moot_base.text.decoding import unify_lines
from tools_gateway.documents.document import Document, UnreadableDocumentError
from tools_gateway.glyphs import as_characters
from tools_gateway.papers import PagedText

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


def paged(name: str, title: str, document: Document) -> PagedText:
    """A line is a line of a text file or a PDF, a paragraph of a Word file, or a value of a JSON file."""
    outline = _json_outline(document)
    starts = pairwise([*(document.pages or [0]), len(document.text)])
    pages = [outline] if outline is not None else [document.text[start:end] for start, end in starts]
    lines = tuple(_lines(page, blanks=document.format in ("text", "pdf", "picture")) for page in pages)
    if not any(line for page in lines for line in page):
        raise UnreadableDocumentError("file-no-text")
    return PagedText(id=name, name=title, pages=lines)


def _lines(page: str, *, blanks: bool) -> tuple[str, ...]:
    page = as_characters(_UNSEEN.sub("", unify_lines(page.encode(errors="replace").decode())))
    page = unicodedata.normalize("NFC", _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), page))
    lines = (line.rstrip() for line in page.rstrip().split("\n"))
    return tuple(line for line in lines if line or blanks)


def _json_outline(document: Document) -> str | None:
    """Also for JSON as people keep it: fenced, commented, one object to a line, or printed across lines and pages."""
    text = re.sub(r"(?m)^[ \t]*(?:```\w*[ \t]*(?=\r?$)|//.*|/\*.*\*/)", "", document.text)
    if not re.match(r'[\s\[]*\{\s*"', text):
        return None
    tidied = re.sub(r'("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])', r"\1", text.replace("\u00a0", " "))
    printed = re.sub(r"\n[-–— ]*\d{1,4}[-–— ]*\s*(?=\f|\Z)", "\n", tidied)
    printed = re.sub(r"(?<=[!-\[\]-~’”—]) *[\r\n\f]+(?=[A-Za-z$(—“]|(?<=[a-z,].)\d)", " ", printed, flags=re.DOTALL)
    listed = f"[{','.join(line for line in tidied.splitlines() if line.strip())}]"
    faults = []
    for attempt in (tidied, re.sub(r"[\r\n\f]", "", printed), listed):
        try:
            return "\n".join(_outline(json.loads(attempt.replace("\t", " ")), 1))
        except (ValueError, RecursionError) as error:
            faults.append(getattr(error, "lineno", 1))
    if document.format != "text":
        return None
    raise UnreadableDocumentError("json-damaged", line=faults[0])


def _precedence(item: tuple[str, object]) -> tuple[bool, bool, int]:
    """The title, then values from the shortest, then sections, so that the order of keys makes no difference."""
    nested = isinstance(item[1], dict | list)
    return nested, item[0].lower() not in ("title", "标题"), 0 if nested else len(str(item[1]))


def _outline(value: object, depth: int) -> Iterator[str]:
    """Keys become labels, and nested values sections, as in Markdown."""
    if isinstance(value, dict):
        for key, each in sorted(value.items(), key=_precedence):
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
