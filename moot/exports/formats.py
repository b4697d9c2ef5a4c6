"""Writes an outline as Markdown, HTML or .docx. In each, people's words stay text."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, Literal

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
        head, *rows = ("| " + " | ".join(text(cell, "<br>") for cell in row) + " |" for row in block.rows)
        return "\n".join([head, "|" + " --- |" * len(block.rows[0]), *rows])

    return ("\n\n".join(map(written, outline.blocks)) + "\n").encode()


def html(outline: Outline) -> bytes:
    def written(block: Block) -> str:
        if block.style != "table":
            tag = HTML_TAGS.get(block.style, "p")
            return f'<{tag} class="{block.style}">{escape(_plain(block.text))}</{tag}>'
        tags = ["th", *["td"] * len(block.rows)]
        rows = (
            "".join(f"<{tag}>{escape(_plain(cell))}</{tag}>" for cell in row)
            for tag, row in zip(tags, block.rows, strict=False)
        )
        return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"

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
    from docx import Document
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.shared import Pt

    document = Document()
    document.core_properties.title = _plain(outline.title)[:200]
    document.core_properties.author = document.core_properties.comments = ""
    for name in ("Normal", *WORD_STYLES.values()):
        _set_typeface(document.styles[name])
    for block in outline.blocks:
        if block.style == "table":
            table = document.add_table(0, len(block.rows[0]), "Table Grid")
            for at, row in enumerate(block.rows):
                for cell, value in zip(table.add_row().cells, row, strict=True):
                    cell.paragraphs[0].add_run(_plain(value)).bold = at == 0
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


def _set_typeface(style: Any) -> None:
    """Word takes Chinese from a separate font slot, and a theme font would override both."""
    from docx.oxml.ns import qn
    from docx.shared import RGBColor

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
