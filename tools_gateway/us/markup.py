"""Plain text out of XML and HTML."""

import html
import io
import re
from collections.abc import Container, Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from tools_gateway.library.jurisdiction import UnreadableError

_UNSEEN = re.compile(r"<(script|style)\b.*?</\1\s*>|<!--.*?-->", re.S | re.I)
_BLOCK = re.compile(r"</?(?:p|div|br|h\d|li|tr|blockquote|pre|table|opinion|author|footnote)\b[^<>]*>", re.I)
_PRE = re.compile(r"(<pre\b.*?</pre>)", re.S | re.I)


def squeeze(text: str) -> str:
    return " ".join(text.replace("\xad", "").split())


def html_text(markup: str) -> str:
    """One paragraph a line. Preformatted text keeps its own lines."""
    parts = _PRE.split(_UNSEEN.sub("", markup))
    flowed = "".join(part if number % 2 else re.sub(r"\s+", " ", part) for number, part in enumerate(parts))
    text = html.unescape(re.sub(r"<[^<>]*>", "", _BLOCK.sub("\n", flowed)))
    return "\n".join(filter(None, map(squeeze, text.split("\n"))))


def xml_events(text: str) -> Iterator[tuple[str, Element]]:
    """Start and end events, with namespaces taken off the tags. Entities are never expanded."""

    try:
        for event, element in iterparse(io.StringIO(text.lstrip()), events=("start", "end")):
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
            yield event, element
    except ParseError as error:
        raise UnreadableError("xml-damaged", error=error) from error
    except DefusedXmlException as error:
        raise UnreadableError("xml-entities") from error


def parse_xml(text: str) -> Element:
    events = xml_events(text)
    _, root = next(events)
    for _ in events:
        pass
    return root


def words_of(element: Element | None, without: Container[str] = ()) -> str:
    return "" if element is None else squeeze("".join(_pieces(element, without, ())))


def lines_of(element: Element, blocks: Container[str], without: Container[str] = ()) -> str:
    """The text of an element, with a new line for each of the `blocks` in it."""
    return "\n".join(filter(None, map(squeeze, "".join(_pieces(element, without, blocks)).split("\0"))))


def _pieces(element: Element, without: Container[str], blocks: Container[str]) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag not in without and "footnote" not in child.get("class", "") + child.get("type", ""):
            edge = "\0" if child.tag in blocks else " " if child.tag in ("td", "th", "ENT", "TD", "heading") else ""
            yield edge
            yield from _pieces(child, without, blocks)
            yield edge
        yield child.tail or ""
