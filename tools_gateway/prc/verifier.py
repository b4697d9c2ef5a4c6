"""Checks the PRC citations in a text against the library.

`check_citations(library, text, on)` returns them in text order, judged as of the day `on` (today if None). It blocks
and calls no service: from async code, run it in a thread. Their kinds are `prc_statute` and `prc_case`.
"""

import re
import sqlite3
from datetime import date

from moot_base.messages import message
from tools_gateway.citations.statements import StatementReader
from tools_gateway.citations.verdicts import Citation
from tools_gateway.library.store import Library
from tools_gateway.prc.cases.citations import case_citations
from tools_gateway.prc.catalogue import catalogue
from tools_gateway.prc.citing.appended import set_out_after
from tools_gateway.prc.citing.english import SIGN, english_mentions, english_quotations
from tools_gateway.prc.citing.judging import Judge
from tools_gateway.prc.citing.mentions import Mention, mentions
from tools_gateway.prc.citing.observations import Judgment
from tools_gateway.prc.citing.quotations import Quotation, quotations
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.citing.statements import conclusion_after
from tools_gateway.prc.titles import bracketed

# A law named in order to say when it began or ended is history, not an authority relied on.
_HISTORY = re.compile(r"(?:[、和及]?《[^》]*》)*等?[^，。；《]{0,18}?(?:废止|失效|取代|施行|生效|颁布|出台)")
_TRADITIONAL = message("traditional-characters")
_NOT_ITS_OWN = {"misquoted", "quotation_unconfirmed", "paraphrase_unchecked", "content_differs", "figure_differs"}
_Judged = tuple[Mention, list[Quotation], Judgment]


def check_citations(
    library: Library, text: str, on: date | None = None, reader: StatementReader | None = None
) -> list[Citation]:
    if not (re.search("[一-鿿]", text) or SIGN.search(text)):
        return []
    with library.reading() as db:
        return citations_in(db, text, on or date.today(), reader)


def citations_in(db: sqlite3.Connection, text: str, day: date, reader: StatementReader | None = None) -> list[Citation]:
    # An English text that only mentions China need not be read a second time as Chinese.
    squeezed = Squeezed(text if re.search("[\u2e80-\u2fdf一-鿿]", text) else "")
    judge = Judge(db, catalogue(db), day, reader or StatementReader(None, "zh"))
    judged: list[_Judged] = []
    read = mentions(squeezed.text, judge.catalogue)
    for at, mention in enumerate(read):
        if mention.articles or not _HISTORY.match(squeezed.text, mention.end):
            others = [each.start for each in read[at + 1 : at + 30]]
            quoted = quotations(squeezed.text, mention.start, mention.end, read[at - 1].end if at else 0, others)
            if mention.articles and all(each.nearby or each.loose or not each.marked for each in quoted):
                quoted = set_out_after(squeezed, mention.start, mention.end) or quoted
            quoted = quoted or (conclusion_after(squeezed.text, mention.start, mention.end) if mention.articles else [])
            taken = {each.words for each in judged[-1][1]} if judged else set()
            quoted = [each for each in quoted if not (each.later and each.loose and each.words in taken)]
            if "條" in squeezed.original(mention.start, mention.end)[0]:
                quoted = [each._replace(uncomparable=_TRADITIONAL) if _is_firm(each) else each for each in quoted]
            judgment = judge.judge(mention, quoted)
            if _NOT_ITS_OWN.intersection(judgment.flags):
                own = [each for each in quoted if not _give_to_the_list(squeezed.text, judge, judged, mention, each)]
                judgment, quoted = judgment if own == quoted else judge.judge(mention, own), own
            judged.append((mention, quoted, judgment))
    found = case_citations(db, squeezed, day, [each.start for each in read])
    found += [
        _citation(text, squeezed.original(each.start, each.end)[1], each, judgment) for each, _, judgment in judged
    ]
    found += [
        _citation(text, (each.start, each.end), each, judge.judge(each, english_quotations(text, each)))
        for each in english_mentions(text, judge.catalogue)
    ]
    return sorted(found, key=lambda citation: citation.span)


def _is_firm(quoted: Quotation) -> bool:
    return quoted.marked and not quoted.nearby


def _give_to_the_list(text: str, judge: Judge, judged: list[_Judged], last: Mention, quoted: Quotation) -> bool:
    """A quotation that follows a list of articles may come from any of them."""
    for at in reversed(range(max(0, len(judged) - 20), len(judged))):
        earlier, its_own, _ = judged[at]
        if last.start - earlier.end > 2 or re.search("[。；;]", text[earlier.end : last.start]):
            break
        if {"quotation_checked", "statement_checked"}.intersection(judge.judge(earlier, [quoted]).flags):
            judged[at] = earlier, [*its_own, quoted], judge.judge(earlier, [*its_own, quoted])
            return True
        last = earlier
    return False


def _citation(text: str, span: tuple[int, int], mention: Mention, judgment: Judgment) -> Citation:
    version = judgment.version
    articles = "至".join(map(str, dict.fromkeys((*mention.articles[:1], *mention.articles[-1:]))))
    return Citation(
        text=text[slice(*span)],
        span=span,
        kind="prc_statute",
        normalized=bracketed(version.title if version else mention.law.name)
        + articles
        + "、".join(map(str, mention.places)),
        verdict=judgment.verdict,
        flags=judgment.flags,
        note=judgment.note,
        source=version and (version.url or version.name),
    )
