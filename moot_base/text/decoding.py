"""Bytes to text, for any encoding that people save in.

`decode(data)` reads UTF-8, UTF-16 and UTF-32 (with or without a byte-order mark), GB18030, Big5, Windows-1252 and
Mac Roman. It drops the mark and leaves line ends alone, so that offsets into the text are offsets into the file's own
characters; `unify_lines` is for readers that do not report offsets.
"""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_BINARY = {
    b"\xd0\xcf\x11\xe0": "an old binary Office file (.doc). Open it in Word or LibreOffice and save it as .docx",
    b"%PDF-": "a PDF, not plain text",
    b"PK\x03\x04": "a zip or Office file, not plain text",
    b"{\\rtf": "a Rich Text file (.rtf). Open it in Word or LibreOffice and save it as .docx",
    b"\x89PNG": "a picture, not text",
    b"\xff\xd8\xff": "a picture, not text",
}
_LEGACY = ("gb18030", "big5hkscs", "cp1252", "mac_roman", "utf-16-le", "utf-16-be")
_SAMPLE = 1 << 16
_OTHER_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
# A wrong guess at an encoding gives valid but rare characters, so a guess is judged by how many are ordinary.
_ORDINARY_CHINESE = (
    "的一是不了在人有我他这中大来上国个到说们为子和你地出道也时年得就那要下以生会自着去之过家学对可里后小么心多"
    "天而能好都然没日于起还发成事只作当想看文无开手十用主行方又如前所本见经头面公同三已老从动两长知民样现分将外"
    "但身些与高意进把法此实回二理月明其种全工己部正名定问力机给等几很业最间新位因重被四第门相次政口使平关信并内"
    "加化由却代产入先五六七八九百千万条款项规或者应依照据权利义务责任合违约金院告诉讼证华共典刑罪处罚管单解释"
    "這國個說們為時會過對後發當無開經動長與進實種問機業間關產條項規應據權義務責違約訴訟證華處罰單釋"
    "，。、；：？！“”‘’（）《》〈〉「」　"
)
_ORDINARY = re.compile(
    f"[{_ORDINARY_CHINESE}]"
    r"|(?<![A-Za-z])[§¶©®°£€•“‘]|(?<![\u0080-\u00a6\u00a8-\u2012])[”’–—…\u00a0]"
    r"|(?<=[A-Za-z])[à-öø-ü](?![^\x00-\x7f])|(?<![^\x00-\x7f])[À-ÉÑÖÜà-öø-ü](?=[a-z])"
)


class UndecodableError(ValueError):
    """The bytes are not text. The message says what they seem to be, and what to do."""


def decode(data: bytes) -> str:
    for magic, what in _BINARY.items():
        if data.startswith(magic):
            raise UndecodableError(f"This is {what}.")
    text = _marked(data)
    if text is None:
        text = _unmarked(data)
    opening = text[:4096]
    if len(_CONTROL.findall(opening)) > max(2, len(opening) // 20):
        raise UndecodableError("This is not a text file. Save it as UTF-8 text or as .docx.")
    return text.lstrip("\ufeff")


def unify_lines(text: str) -> str:
    """Every kind of line end as a line feed, without the end-of-file mark of old Windows programs."""
    text = text.rstrip("\x1a\x00")
    if any(end in text for end in _OTHER_LINE_ENDS):
        return re.sub(rf"\r\r?\n?|[{_OTHER_LINE_ENDS}]", "\n", text)
    return text


def _marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError as error:
                raise _damaged(encoding.removesuffix("-sig").upper(), error) from None
    return None


def _unmarked(data: bytes) -> str:
    sample = data[:_SAMPLE]
    even, odd = (sample[::2].count(0), sample[1::2].count(0)) if 0 in sample else (0, 0)
    if max(even, odd) > len(sample) // 4 > min(even, odd) * 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    if not even + odd > 2:
        try:
            return data.decode("utf-8")
        except UnicodeDecodeError as error:
            patched = data.decode("utf-8", errors="replace")
            broken = patched.count("\ufffd")
            if _beyond_ascii(patched) - broken > 8 * broken:
                raise _damaged("UTF-8", error) from None
    readings = [text for encoding in _LEGACY if (text := _read_as(data, encoding)) is not None]
    return max(readings, key=_plausibility)


def _read_as(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _plausibility(text: str) -> float:
    sample = text[:_SAMPLE]
    return (len(_ORDINARY.findall(sample)) - len(_CONTROL.findall(sample))) / (_beyond_ascii(sample) + 1)


def _beyond_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", errors="ignore"))


def _damaged(encoding: str, error: UnicodeDecodeError) -> UndecodableError:
    return UndecodableError(
        f"This is {encoding} text that is damaged or cut short at byte {error.start}. Save or download it again."
    )
