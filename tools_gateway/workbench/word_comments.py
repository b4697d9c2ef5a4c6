"""Word comments, anchored to the very words, in a copy of a .docx. No character or formatting of it changes."""

import io
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from docx import Document
from docx.oxml import OxmlElement, parse_xml
from docx.text.run import Run

from tools_gateway.documents.document import UnreadableDocumentError
from tools_gateway.workbench.comments import AUTHOR, Comment

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr"})
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = ("footnote", "endnote")
_QUOTED = 200

Piece = tuple[str, Any]
"""Some text, and the element of the body that holds it or calls the note that does. None for a gap."""


class WordFile:
    suffix = "docx"

    def __init__(self, data: bytes) -> None:
        try:
            self._document = Document(io.BytesIO(data))
            related = {rel.reltype.rpartition("/")[2]: rel for rel in self._document.part.rels.values()}
            parts = [parse_xml(related[f"{kind}s"].target_part.blob) for kind in _NOTES if f"{kind}s" in related]
        # python-docx reports a file that it does not know with nearly any kind of exception.
        except Exception as error:
            raise UnreadableDocumentError("word-kind-unwritable") from error
        self._notes = {(_name(note), note.get(f"{_W}id")): note for part in parts for note in part}
        pieces = list(self._pieces(self._document.element.body, []))
        self.text = "".join(text for text, _ in pieces)
        self._places = [(element, offset) for text, element in pieces for offset in range(len(text))]

    def with_comments(self, comments: Sequence[Comment]) -> bytes:
        held = [(each, [at for at in range(each.start, each.end) if self._anchored(at)]) for each in comments]
        held = sorted((pair for pair in held if pair[1]), key=lambda pair: pair[1][0])
        cuts = {cut for _, places in held for cut in ((places[0], 0), (places[-1], 1))}
        # From the end backwards, so that a cut never moves what an earlier one refers to.
        for at, after in sorted(cuts, key=sum, reverse=True):
            self._cut(at, after)
        for comment, places in held:
            elements = [self._places[at][0] for at in (places[0], places[-1])]
            in_a_note = _name(elements[0]).endswith("noteReference")
            words = " ".join(self.text[comment.start : comment.end].split())[:_QUOTED]
            runs = [Run(_run_of(element), self._document) for element in elements]
            self._document.add_comment(runs, f"“{words}”\n{comment.text}" if in_a_note else comment.text, AUTHOR, "M")
        self._document.save(saved := io.BytesIO())
        return saved.getvalue()

    def _anchored(self, at: int) -> bool:
        return self._places[at][0] is not None

    def _cut(self, at: int, after: int) -> None:
        """Makes a run begin at this character, or just after it."""
        element, offset = self._places[at]
        run = element.getparent()
        if _name(element) != "t" or _name(run) != "r":
            return
        text, cut = element.text or "", offset + after
        moved = [element] * (cut == 0) + list(element.itersiblings())
        if 0 < cut < len(text):
            rest = deepcopy(element)
            element.text, rest.text = text[:cut], text[cut:]
            for each in (element, rest):
                each.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
            self._places[at + after : at + after + len(text) - cut] = [(rest, k) for k in range(len(text) - cut)]
            moved.insert(0, rest)
        if moved and any(_name(child) != "rPr" and child not in moved for child in run):
            second = OxmlElement("w:r")
            second.extend([*map(deepcopy, run.findall(f"{_W}rPr")), *moved])
            run.addnext(second)

    def _pieces(self, parent: Any, due: list[Piece], anchor: Any = None) -> Iterator[Piece]:
        """A comment on a note or a text box goes where the body refers to it, which is where every viewer shows it."""
        for element in parent:
            name = _name(element)
            if name == "t":
                yield element.text or "", element if anchor is None else anchor
            elif name in _MARKS:
                yield _MARKS[name], None
            elif name.endswith("noteReference") and anchor is None:
                note = self._notes.pop((name.removesuffix("Reference"), element.get(f"{_W}id")), ())
                due += self._pieces(note, [], element)
            elif name == "p":
                called: list[Piece] = []
                yield from self._pieces(element, called, anchor)
                yield from (("\n\n", None), *called)
            elif name not in _UNSEEN:
                boxed = name == "txbxContent" and anchor is None
                yield from self._pieces(element, due, element if boxed else anchor)


def _name(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _run_of(element: Any) -> Any:
    """The run that holds an element or, in an equation, the nearest thing to one."""
    for run in element.iterancestors(f"{_W}r"):
        return run
    paragraph = next(element.iterancestors(f"{_W}p"))
    paragraph.append(run := OxmlElement("w:r"))
    return run
