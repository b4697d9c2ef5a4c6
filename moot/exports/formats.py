"""Writes an outline as Markdown, HTML or .docx. In each, people's words stay text."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, Literal

from docx import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from moot.exports.outline import Block, Outline

FormatName = Literal["md", "html", "docx"]
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]")
MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&$]|^#(?=[# ]|$)|^[=+-](?!\d)", re.MULTILINE)
MARKDOWN_FORMS = {
    "title": "# {}",
    "section": "## {}",
    "heading": "### {}",
    "speaker": "**{}**",
    "note": "*{}*",
    "quote": "> {}",
    "item": "- {}",
}
LABEL_SHARE = 0.44
HTML_TAGS = {"title": "h1", "section": "h2", "heading": "h3", "quote": "blockquote"}
WORD_STYLES = {
    "title": "Title",
    "section": "Heading 1",
    "heading": "Heading 2",
    "quote": "Quote",
    "item": "List Bullet",
}


def _plain(text: str) -> str:
    return UNPRINTABLE.sub("", text).strip()


def markdown(outline: Outline) -> bytes:
    def text(value: str, line_break: str) -> str:
        lines = (MARKDOWN.sub(r"\\\g<0>", line.strip()) for line in _plain(value).split("\n"))
        return line_break.join(lines)

    def written(block: Block) -> str:
        if block.style != "table":
            return MARKDOWN_FORMS.get(block.style, "{}").format(
                text(block.text, "  \n" if block.style == "text" else " ")
            )
        cells = (
            [("**{}**" if cell and at in block.stressed else "{}").format(text(cell, "<br>")) for cell in row]
            for at, row in enumerate(block.rows)
        )
        head, *rows = ("| " + " | ".join(row) + " |" for row in cells)
        return "\n".join([head, "|" + " --- |" * len(block.rows[0]), *rows])

    return ("\n\n".join(map(written, outline.blocks)) + "\n").encode()


def html(outline: Outline) -> bytes:
    def written(block: Block) -> str:
        if block.style != "table":
            tag = HTML_TAGS.get(block.style, "p")
            return f'<{tag} class="{block.style}">{escape(_plain(block.text))}</{tag}>'
        head, *rows = (
            ('<tr class="stressed">' if at in block.stressed else "<tr>")
            + "".join(("<td>{}</td>" if at else "<th>{}</th>").format(escape(_plain(cell))) for cell in row)
            + "</tr>"
            for at, row in enumerate(block.rows)
        )
        look = ' class="labelled"' if block.labelled else ""
        return f"<table{look}><thead>{head}</thead><tbody>{''.join(rows)}</tbody></table>"

    page = [
        "<!doctype html>",
        f'<html lang="{outline.language}"><head><meta charset="utf-8">',
        f'<meta name="viewport" content="width=device-width"><title>{escape(outline.title)}</title>',
        f"<style>{(Path(__file__).parent / 'document.css').read_text(encoding='utf-8')}</style></head><body>",
        *map(written, outline.blocks),
        "</body></html>",
    ]
    return "\n".join(page).encode()


def word(outline: Outline) -> bytes:

    document = Document()
    document.core_properties.title = _plain(outline.title)[:200]
    document.core_properties.author = document.core_properties.comments = ""
    document.sections[0].left_margin = document.sections[0].right_margin = Pt(64)
    for name in ("Normal", *WORD_STYLES.values()):
        _set_typeface(document.styles[name])
    document.styles["Title"].font.size = Pt(20)
    for block in outline.blocks:
        if block.style == "table":
            _fill(document.add_table(0, len(block.rows[0]), "Table Grid"), block)
            continue
        paragraph = document.add_paragraph(style=WORD_STYLES.get(block.style))
        run = paragraph.add_run(_plain(block.text))
        paragraph.paragraph_format.space_after = Pt(2 if block.style == "speaker" else 6)
        if block.style in {"speaker", "centred"}:
            run.bold = paragraph.paragraph_format.keep_with_next = True
        if block.style == "centred":
            paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        if block.style == "quote":
            paragraph.paragraph_format.left_indent, run.italic = Pt(36), False
        if block.style == "note":
            run.font.size = Pt(9)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def _fill(table: Any, block: Block) -> None:

    if block.labelled:
        table.autofit, whole = False, sum(column.width for column in table.columns)
        for at, column in enumerate(table.columns):
            column.width = int(whole * (LABEL_SHARE if at == 0 else (1 - LABEL_SHARE) / (len(table.columns) - 1)))
    for at, values in enumerate(block.rows):
        row = table.add_row()
        for cell, value in zip(row.cells, values, strict=True):
            paragraph = cell.paragraphs[0]
            run = paragraph.add_run(_plain(value))
            run.bold, run.font.size = at == 0 or at in block.stressed, Pt(10)
            paragraph.paragraph_format.space_before = paragraph.paragraph_format.space_after = Pt(2)
            paragraph.paragraph_format.keep_with_next = at == 0
        if at == 0:
            # The head repeats on every page. python-docx has no name for this.
            row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))


def _set_typeface(style: Any) -> None:
    """Word takes Chinese from a separate font slot, and a theme font would override both."""

    style.font.color.rgb = RGBColor(0, 0, 0)
    fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
    fonts.attrib.clear()
    for slot, name in (("ascii", "Times New Roman"), ("hAnsi", "Times New Roman"), ("eastAsia", "SimSun")):
        fonts.set(qn(f"w:{slot}"), name)


@dataclass(frozen=True)
class Format:
    media_type: str
    write: Callable[[Outline], bytes]


FORMATS: dict[FormatName, Format] = {
    "md": Format("text/markdown; charset=utf-8", markdown),
    "html": Format("text/html; charset=utf-8", html),
    "docx": Format("application/vnd.openxmlformats-officedocument.wordprocessingml.document", word),
}
