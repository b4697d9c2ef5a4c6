"""Articles that are set out under their titles with no quotation marks, as at the end of a judgment."""

import re

from tools_gateway.prc.citing.quotations import Quotation
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.numerals import NUMERAL

_OPENS_A_LINE = re.compile(rf"[\s>*#-]*(?:(?:\d+|{NUMERAL}+)[.、．]\s*)?")
_SET_OUT = re.compile(
    r"\**(?:\s*【[^】]*】\s*|\s+)(?!\s|规定|[的是中对也则即：:“（(>，,、；;。）)]|明确|关于|要求|第.{1,8}[条款项]|《)"
)
_PARAGRAPH = re.compile(r"\s*((?:(?!\n\s*\n).){4,}?[。；：])[ \t\r]*(?:\n|$)", re.S)
_NEXT = re.compile(rf"\s*(?:(?:\d+|{NUMERAL}+)[.、．]\s*)?(?:《|第{NUMERAL}+条|第\d+条|附|[^。；：\n]*(?:\n\s*\n|$))")


def set_out_after(squeezed: Squeezed, start: int, end: int) -> list[Quotation]:
    """Only the first paragraph is surely the article's, and only under a label that opens its line."""
    before, after = squeezed.around(start, end)
    opening = _OPENS_A_LINE.fullmatch(before) and _SET_OUT.match(after)
    if not opening:
        return []
    under_its_title = squeezed.original(start, end)[0].rpartition("\n")[2].lstrip(" \u3000*").startswith("第")
    found: list[Quotation] = []
    at = opening.end()
    while (paragraph := _PARAGRAPH.match(after, at)) and not (found and _NEXT.match(after, at)):
        found.append(Quotation(Squeezed(paragraph[1]).text, loose=bool(found) or not under_its_title))
        at = paragraph.end()
    return found
