"""Statutes cited without a section sign: a state's by its initials, and a section of an act or code by name."""

import re
from collections.abc import Iterator

from tools_gateway.us.places import Place
from tools_gateway.us.reading.codes import LEVELS, USC_NUMBER, levels
from tools_gateway.us.reading.references import Reference

_INITIALS = (
    "RCW WAC ILCS ORS OAR NRS MCL MCLA KRS OCGA NJSA NJAC CRS ARS CPLR CPL NYCRR RSA HRS KSA SDCL NDCC NMSA MCA RSMo "
    "TCA ORC NCGS CGS MGL GL VSA MRS MRSA LSA CCP CCR TAC COMAR"
)
_DOTTED = "|".join(r"\.? ?".join(each) for each in _INITIALS.split())
_NUMBER = rf"\d[\w/:-]*(?:\.\d[\w/:-]*)*{LEVELS}"
_WORD = r"(?:[Ss]ections?|[Ss]ec\.|[Aa]rt(?:icle|\.)|[Cc]h?\.|[Tt]it\.)"
_NAME = r"(?:(?!See |Under |The |In )[A-Z][A-Za-z.']* (?:& |and )?){1,5}"
_CODE = r"(?:Code|Stats?\.|Statutes?|Laws?|Rev\. Stat\.|C\.S\.)(?: Ann\.)?"
_STATE = re.compile(
    rf"(?<![\w.])(?:(?:\d{{1,3}} )?(?:{_DOTTED})\.? (?:{_WORD} ?)?|{_NAME}{_CODE},? (?:{_WORD} ?|(?=\d+[.:-]\d))"
    rf"|{_NAME}Code (?!(?:19|20)\d\d\b)){_NUMBER}(?!,? ?§)"
)
_SECTION = rf"(?:§ ?|\b[Ss]ec(?:tion|\.) )(?P<number>{USC_NUMBER})(?P<levels>{LEVELS})"
_OF_A_TITLE = re.compile(rf"{_SECTION} of (?P<title>\d{{1,2}}) U\.? ?S\.? ?C\.?(?! ?§? ?\d)")
_OF_AN_ACT = re.compile(
    rf"(?:§ ?|\b[Ss]ec(?:tion|\.) ){_NUMBER} of (?:the )?"
    r"(?P<act>(?:[A-Z][\w.'-]* (?:(?:and|of|with|in|&) )?){1,8}(?:Act|Code|Law|Statutes)\b(?: of \d{4})?)"
)
# Acts whose own section numbers are those of a title of the Code.
_TITLES = {
    "Copyright Act": "17",
    "Copyright Act of 1976": "17",
    "Bankruptcy Code": "11",
    "Patent Act": "35",
    "Federal Arbitration Act": "9",
    "Internal Revenue Code": "26",
}


def read_other_laws(text: str) -> Iterator[Reference]:
    for match in _OF_A_TITLE.finditer(text):
        yield Reference("usc", *match.span(), Place("usc", match["title"], match["number"], levels(match["levels"])))
    for match in _OF_AN_ACT.finditer(text):
        section = re.compile(_SECTION + " ").match(text, match.start())
        if section and (title := _TITLES.get(match["act"])):
            # An earlier act of the same name had other numbers.
            place = Place("usc", title, section["number"], levels(section["levels"]))
            yield Reference("usc", *match.span(), place, inferred=True)
        elif not match[0].startswith("§"):
            yield Reference("unresolved", *match.span(), label=match[0], of_another_law=True)
    for match in _STATE.finditer(text):
        yield Reference("unresolved", *match.span(), label=match[0], of_another_law=True)
