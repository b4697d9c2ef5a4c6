"""Bytes to text, by charset-normalizer.

`decode` drops a byte-order mark and leaves line ends alone, so that offsets into the text are offsets into the file's
own characters; `unify_lines` is for readers that do not report offsets.
"""

import codecs
import math
import re
from collections.abc import Sequence

from charset_normalizer import from_bytes

from moot_base.errors import Refusal

UNICODE = ("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
# Offered every code page, the library takes English with a § for DOS text; offered Shift JIS, it takes that.
ENCODINGS = (*UNICODE, "gb18030", "big5", "euc_jp", "cp949", "cp1251", "cp1252", "koi8_r")
_SHORT_TEXT = ("ascii", "utf_8", "gb18030", "cp1252", "latin_1")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "doc",
    b"%PDF-": "pdf",
    b"PK\x03\x04": "zip",
    b"{\\rtf": "rtf",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
}
_OTHER_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"


class UndecodableError(Refusal, ValueError):
    """The bytes are not text. The message says what they seem to be, and what to do."""


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    """A few characters read well in many encodings, so a caller who knows where they came from offers fewer."""
    for magic, what in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise UndecodableError(f"not-text.{what}")
    if (best := from_bytes(data, steps=16, chunk_size=2048, cp_isolation=list(encodings)).best()) is None:
        raise UndecodableError("not-text")
    return str(best).lstrip("\ufeff")


def declared(charset: str | None) -> Sequence[str]:
    """The encodings to offer for a page that names its own. Pages called GB2312 or GBK are often GB18030."""
    try:
        name = codecs.lookup(charset or "").name
    except LookupError:
        return ENCODINGS
    return (*UNICODE, name, "gb18030" if name.startswith("gb") else "cp1252")


def decode_short(raw: bytes) -> str:
    """A file's name or one typed line: UTF-8, or as Chinese or Western Windows writes it. It is never refused."""
    return str(from_bytes(raw, threshold=math.inf, cp_isolation=list(_SHORT_TEXT)).best())


def unify_lines(text: str) -> str:
    """Every kind of line end as a line feed, without the end-of-file mark of old Windows programs."""
    text = text.rstrip("\x1a\x00")
    if any(end in text for end in _OTHER_LINE_ENDS):
        return re.sub(rf"\r\r?\n|[{_OTHER_LINE_ENDS}]", "\n", text)
    return text
