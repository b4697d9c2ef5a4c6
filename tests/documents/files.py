"""Small Word and PDF files, made to order."""

import io
import zipfile

from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, NumberObject, StreamObject

_W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def word(body, footnotes=""):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {_W}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/footnotes.xml", f"<w:footnotes {_W}>{footnotes}</w:footnotes>")
    return buffer.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def names(**entries):
    return DictionaryObject(
        {NameObject(f"/{k}"): NameObject(v) if isinstance(v, str) else v for k, v in entries.items()}
    )


def pdf(*pages, password=None):
    """A page given as None is a picture, as a scanner makes."""
    writer = PdfWriter()
    for text in pages:
        page, content = writer.add_blank_page(612, 792), StreamObject()
        if text is None:
            picture, one = StreamObject(), NumberObject(1)
            picture.update(names(Subtype="/Image", Width=one, Height=one, ColorSpace="/DeviceGray"))
            picture.set_data(b"\0")
            resources = names(XObject=names(Im=writer._add_object(picture)))
            content.set_data(b"/Im Do")
        else:
            font = names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
            resources = names(Font=names(F=font))
            lines = "".join(f"({line}) Tj 0 -20 Td " for line in text.split("\n"))
            content.set_data(f"BT /F 12 Tf 72 720 Td {lines}ET".encode("cp1252"))
        page[NameObject("/Resources")] = resources
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()
