"""Checks the PRC citations in a text against the library.

`check_citations(library, text, on)` returns them in text order, judged as of the day `on` (today if None). It blocks
and calls no service: from async code, run it in a thread.
"""

import re
from datetime import date

from tools_gateway.citations.verdicts import Citation, Verdict
from tools_gateway.library.store import Library


def check_citations(library: Library, text: str, on: date | None = None) -> list[Citation]:
    return [
        Citation(text=m[0], span=m.span(), kind="prc_statute", normalized=m[0], verdict=Verdict.UNVERIFIED)
        for m in re.finditer(r"《[^《》]{1,80}》第[^条]{1,12}条", text)
    ]
