"""Tells a file's format from its content, and reads it."""

import re

from moot_base.text.decoding import UndecodableError, decode
from tools_gateway.documents.document import LARGEST_FILE, Document, PageProgress, UnreadableDocumentError, unwatched
from tools_gateway.documents.hypertext import hypertext, is_hypertext
from tools_gateway.documents.marks import located
from tools_gateway.documents.pdf import read_pdf, read_pictures
from tools_gateway.documents.word import read_word

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*")


def read_document(data: bytes, progress: PageProgress = unwatched) -> Document:
    """Plain text keeps every character, line ends included, so that positions in it are positions in the file."""
    if len(data) > LARGEST_FILE:
        raise UnreadableDocumentError("file-too-large", megabytes=LARGEST_FILE >> 20)
    is_pdf = data.startswith(b"%PDF-") or (b"%PDF-" in data[:1024] and b"%%EOF" in data[-1024:])
    if is_pdf or data.startswith(_PICTURES):
        return read_pdf(data, progress) if is_pdf else read_pictures([data], progress)
    if data.startswith(b"PK\x03\x04"):
        return read_word(data)
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise UnreadableDocumentError("word-password")
    try:
        if is_hypertext(data):
            return Document(format="html", **located(hypertext(data)) | {"pages": []})
        text = decode(data)
    except UndecodableError as error:
        raise UnreadableDocumentError(error.message) from error
    breaks = [mark.end() for mark in re.finditer("\f", text)]
    return Document(format="text", text=text, pages=[0, *breaks] if breaks else [])
