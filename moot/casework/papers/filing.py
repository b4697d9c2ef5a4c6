"""Tells a paper that was filed in court from any other. Nothing else is ever taken to be public."""

import re

from tools_gateway.papers import PagedText

TITLE_LINES, CAPTION_LINES, SHORT = 3, 24, 90
_ROLE = "(?:[本反]诉)?(?:原告|被告人?|被?上诉人|第三人)方?"
_TITLE = re.compile(
    r"(?:[^，。：]{2,30}(?:法院|检察院))?(?:民事|行政|刑事(?:附带民事)?)?(?:起诉[状书]|答辩状|反诉状|上诉状|判决书"
    r"|裁定书)"
    rf"|(?:{_ROLE}(?:[（(]{_ROLE}[）)])?(?:提交的?)?)?证据(?:目录|清单)(?:[（(]{_ROLE}(?:提[交供]|举证)?[）)])?"
    r"|(?:(?:first|second|amended|verified|civil|criminal|superseding)\W)*"
    r"(?:complaint|indictment|answer (?:to (?:the )?complaint|and (?:affirmative defen[sc]es|counterclaims?)))",
    re.IGNORECASE,
)
_COURT = re.compile(
    r"(?:in the )?(?:[\w .]{0,24} )?(?:district|superior|circuit|supreme|bankruptcy|county) court\b[^.;]*"
    r"|(?:in the )?(?:united states )?court of [^.;]*",
    re.IGNORECASE,
)
_PARTIES = re.compile(r"(?i)(?:^|[\s|)])vs?\.(?:[\s|)]|$)|\bNo\. ?\w*\d")
_SECRET = re.compile(
    r"(?i)privileged|confidential(?!ity| information)|work[ -]product|do not (?:share|disclose|file)"
    r"|\b(?:memo|strategy|private|secret|notes|draft)\b|^(?:to|from|re):"
    r"|内部|保密(?!协议|条款|义务)|机密|私密|勿外传|不得外传|笔记|备忘|策略|思路|草[稿案拟]|初稿|底线"
)


def looks_public(document: PagedText) -> bool:
    """It opens with a filed title or a court's caption, and neither its name nor its head says that it is private."""
    written = (" ".join(line.strip("#* \t").split()) for page in document.pages[:1] for line in page)
    lines = [re.sub(r"^\d\d? |(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])", "", line) for line in written]
    lines = [line for line in lines if line and not line.isdecimal()][:CAPTION_LINES]
    # A title may run on into the text, as in 某某检察院起诉书。被告人……
    titled = any(_TITLE.fullmatch(line.partition("。")[0]) for line in lines[:TITLE_LINES])
    short = [line for line in lines if len(line) < SHORT]
    captioned = any(map(_COURT.fullmatch, short)) and any(map(_PARTIES.search, short))
    head = [*document.name.split("/")[-2:], *(line for line in lines[: TITLE_LINES + 1] if len(line) < SHORT)]
    return (titled or captioned) and not any(_SECRET.search(text.replace("_", " ")) for text in head)
