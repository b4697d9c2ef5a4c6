"""Sets Markdown as a .docx in the form of a legal paper. HTML and pictures stay text."""

import io
import re
from collections.abc import Sequence
from typing import Any, Literal

from docx import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Mm, Pt, RGBColor
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

Form = Literal["memo", "complaint", "brief"]
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SIZES = {"Normal": 12, "Title": 16, "Heading 1": 14, "Heading 2": 13, "Heading 3": 12, "Quote": 11}
_INDENT = 24
# CommonMark does not close emphasis between Chinese punctuation and a character.
_LEFT_BOLD = re.compile(r"\*\*(?=[^\s*])(.+?)(?<=[^\s*])\*\*")


def typeset(title: str, markdown: str, form: Form, chinese: bool) -> bytes:
    document = _blank(title, chinese)
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(_NOT_XML.sub("", markdown)))
    _Setter(document, filed=form != "memo", chinese=chinese).blocks(tree.children)
    return _saved(document)


def as_written(text: str) -> bytes:
    """Plain text as a Word file, line for line."""
    document = _blank("", not text.isascii() and bool(re.search("[一-鿿]", text)))
    for paragraph in re.split(r"\n\s*\n", _NOT_XML.sub("", text.replace("\r\n", "\n"))):
        document.add_paragraph(paragraph)
    return _saved(document)


def _saved(document: Any) -> bytes:
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def _blank(title: str, chinese: bool) -> Any:
    document, title = Document(), _NOT_XML.sub("", title)
    about, section = document.core_properties, document.sections[0]
    about.title, about.author, about.comments = title[:200], "", ""
    section.page_width, section.page_height = (Mm(210), Mm(297)) if chinese else (Inches(8.5), Inches(11))
    section.left_margin = section.right_margin = Inches(1.1 if chinese else 1)
    for name, size in _SIZES.items():
        style: Any = document.styles[name]
        style.font.size, style.font.color.rgb, style.font.italic = Pt(size), RGBColor(0, 0, 0), False
        style.font.bold = name.startswith(("Title", "Heading"))
        faces = {"ascii": "Times New Roman", "hAnsi": "Times New Roman", "eastAsia": "SimSun"}
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()
        fonts.attrib.update({qn(f"w:{slot}"): face for slot, face in faces.items()})
        for border in style.element.xpath("w:pPr/w:pBdr"):
            border.getparent().remove(border)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(number := OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
    number.append(footer.add_run("1")._r)
    if title:
        document.add_paragraph(title, "Title").alignment = WD_ALIGN_PARAGRAPH.CENTER
    return document


class _Setter:
    def __init__(self, document: Any, *, filed: bool, chinese: bool) -> None:
        self._document, self._filed, self._chinese = document, filed, chinese

    def blocks(
        self, nodes: Sequence[SyntaxTreeNode], depth: int = 0, style: str | None = None, label: str = ""
    ) -> None:
        for node in nodes:
            if node.type == "heading":
                level = min(3, max(1, int(node.tag[1]) - 1))
                self._inline(self._document.add_paragraph(style=f"Heading {level}"), node.children)
            elif node.type in ("bullet_list", "ordered_list"):
                # Numbers are written out: a pleading's paragraphs are cited by them, and run on across its headings.
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    self.blocks(item.children, depth + 1, style, f"{number}." if node.type == "ordered_list" else "•")
            elif node.type == "blockquote":
                self.blocks(node.children, depth + 1, "Quote")
            elif node.type == "table":
                self._table([row for part in node.children for row in part.children])
            elif node.type != "hr":
                self._paragraph(node, depth, style, label)
            label = ""

    def _paragraph(self, node: SyntaxTreeNode, depth: int, style: str | None, label: str) -> None:
        paragraph = self._document.add_paragraph(f"{label}\t" if label else "", style)
        layout = paragraph.paragraph_format
        layout.left_indent, layout.space_after = Pt(_INDENT * depth), Pt(6)
        several_lines = any(each.type.endswith("break") for each in node.walk())
        if label:
            layout.first_line_indent = Pt(-_INDENT)
        elif self._filed and not (depth or several_lines):
            layout.first_line_indent = Pt(_INDENT if self._chinese else 36)
        if self._filed and not (style or several_lines):
            layout.line_spacing = 1.5 if self._chinese else 2
        if node.children:
            self._inline(paragraph, node.children)
        else:
            paragraph.add_run(node.content.rstrip("\n"))

    def _table(self, rows: Sequence[SyntaxTreeNode]) -> None:
        table = self._document.add_table(0, len(rows[0].children), "Table Grid")
        for row in rows:
            for cell, node in zip(table.add_row().cells, row.children, strict=False):
                self._inline(cell.paragraphs[0], node.children, ("strong",) * (node.type == "th"))
        self._document.add_paragraph()

    def _inline(self, paragraph: Any, nodes: Sequence[SyntaxTreeNode], within: tuple[str, ...] = ()) -> None:
        for node in nodes:
            if node.type == "link" and (address := str(node.attrs["href"])).startswith(("http://", "https://")):
                before = len(paragraph.runs)
                self._inline(paragraph, node.children, (*within, "linked"))
                relation = paragraph.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
                link = OxmlElement("w:hyperlink", {qn("r:id"): relation})
                link.extend(run._r for run in paragraph.runs[before:])
                paragraph._p.append(link)
            elif node.children or node.type in ("strong", "em", "link"):
                self._inline(paragraph, node.children, (*within, node.type))
            else:
                for at, text in enumerate(_LEFT_BOLD.split("\n" if node.type.endswith("break") else node.content)):
                    run = paragraph.add_run(_NOT_XML.sub("", text))
                    run.bold = ("strong" in within or at % 2 == 1) or None
                    run.italic, run.underline = ("em" in within) or None, ("linked" in within) or None
