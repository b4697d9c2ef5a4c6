"""The text of a PDF, page by page."""

import io
import logging
from itertools import accumulate

from tools_gateway.documents.document import MOST_PAGES, Document, UnreadableDocumentError

_PAGE_BREAK = "\n\f"
# A scan that was filed electronically carries a line of real text: the court's stamp.
_STAMP = 150


def read_pdf(data: bytes) -> Document:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    texts, pictured = [], []
    try:
        reader = PdfReader(io.BytesIO(data))
        locked = reader.is_encrypted and not reader.decrypt("")
        too_long = not locked and len(reader.pages) > MOST_PAGES
        for number, page in enumerate(() if locked or too_long else reader.pages, 1):
            texts.append(page.extract_text().encode(errors="replace").decode())
            if len(texts[-1].strip()) < _STAMP and page.images.keys():
                pictured.append(number)
    # pypdf reports a damaged file with nearly any kind of exception.
    except Exception as error:
        raise UnreadableDocumentError(
            f"This PDF is damaged or cut short ({str(error)[:80]}). Download or export it again."
        ) from error
    if locked:
        raise UnreadableDocumentError("This PDF is protected by a password. Open it and save a copy without one.")
    if too_long:
        raise UnreadableDocumentError(f"This PDF has more than {MOST_PAGES:,} pages. Split it.")
    if len(pictured) == len(texts) or not any(text.strip() for text in texts):
        raise UnreadableDocumentError(
            "This PDF has no text to read; it seems to be a scan. Run it through text recognition (OCR) first."
        )
    starts = [0, *accumulate(len(text) + len(_PAGE_BREAK) for text in texts[:-1])]
    listed = ", ".join(map(str, pictured[:20])) + (" and more" if len(pictured) > 20 else "")
    warnings = [f"These pages seem to be scans, and were not read: {listed}."] if pictured else []
    return Document(format="pdf", text=_PAGE_BREAK.join(texts), pages=starts, warnings=warnings)
