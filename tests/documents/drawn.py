"""PDFs in which each piece of text is put at a given place."""

import io

from PIL import Image, ImageDraw, ImageFont
from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject

from tests.documents.files import names


def at(x, y, text, size=12):
    """From the top left corner of a letter page."""
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /F {size} Tf {x} {792 - y} Td ({escaped}) Tj ET"


def lines(x, y, texts, pitch=14, size=12):
    return [at(x, y + pitch * index, text, size) for index, text in enumerate(texts)]


def grid(xs, ys):
    across = [f"{xs[0]} {792 - y} m {xs[-1]} {792 - y} l S" for y in ys]
    return across + [f"{x} {792 - ys[0]} m {x} {792 - ys[-1]} l S" for x in xs]


def drawn(*pages):
    writer = PdfWriter()
    for pieces in pages:
        page, content = writer.add_blank_page(612, 792), StreamObject()
        font = names(Type="/Font", Subtype="/Type1", BaseFont="/Times-Roman", Encoding="/WinAnsiEncoding")
        page[NameObject("/Resources")] = names(Font=names(F=font))
        content.set_data("\n".join(pieces).encode("cp1252"))
        page.replace_contents(content)
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


def scanned(text, form, font=None):
    picture = Image.new("RGB", (850, 1100), "white")
    face = ImageFont.truetype(font, 26) if font else ImageFont.load_default(26)
    ImageDraw.Draw(picture).multiline_text((90, 200), text, "black", face, spacing=16)
    picture.rotate(1, fillcolor="white", resample=Image.Resampling.BICUBIC).save(buffer := io.BytesIO(), form)
    return buffer.getvalue()
