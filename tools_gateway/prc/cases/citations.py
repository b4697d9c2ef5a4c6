"""Checks citations of guiding cases and of judgments by their case numbers."""

import re
import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from datetime import date

from moot_base.messages import message
from tools_gateway.citations.verdicts import Citation, Verdict
from tools_gateway.prc.cases.decisions import CASE_NUMBER, GUIDING, case_number, find_case
from tools_gateway.prc.cases.results import WITHDRAWN, Decision
from tools_gateway.prc.citing.observations import MATCHES, Judgment, Observation, named, not_there
from tools_gateway.prc.citing.quotations import Quotation, contains, later_quotations, quotations
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.numerals import NUMBER, to_int

_CAPTION = re.compile(r"[：:（(《“—]+([^，。；：（）()《》“”]{1,40})诉([^，。；：（）()《》“”]{2,60}案)")
_FIRST_OF_SEVERAL = re.compile(rf"指导性?案例第?({NUMBER})(?=(?:[、和及与]第?{NUMBER})+号)")
_JOINT = re.compile("[、和及与跟]|以及|[，,](?=第?\\d+号)")
_NEXT_NUMBER = re.compile(rf"第?({NUMBER})(?:号(?!指导|文)|(?=(?:[、和及与]第?{NUMBER})+号))")
_QUOTED = re.compile(r"[^。“]{0,60}?(?:裁判要点|裁判要旨|指出|认为|载明)[^。“]{0,6}“([^”]{8,1500})”")


def case_citations(db: sqlite3.Connection, squeezed: Squeezed, day: date, statutes: list[int]) -> list[Citation]:
    """`statutes` are the starts of the text's other citations, at which a case's quotations end."""
    found, matches = [], [*_guiding_numbers(squeezed.text), *CASE_NUMBER.finditer(squeezed.text)]
    starts = sorted([*statutes, *(match.start() for match in matches)])
    for match in matches:
        number = None if match.re is CASE_NUMBER else to_int(next(filter(None, match.groups())))
        name = case_number(match) if number is None else f"指导案例{number}号"
        # The Supreme People's Procuratorate numbers its own guiding cases separately.
        procuratorial = re.search("检察院|最高检", squeezed.text[max(0, match.start() - 12) : match.start()])
        decision = None if number and procuratorial else find_case(db, name)
        if number in WITHDRAWN and not procuratorial and day >= WITHDRAWN[number]:
            finding = Observation(Verdict.MISMATCH, "repealed", message("case-withdrawn", day=WITHDRAWN[number]))
        elif decision is None:
            finding = Observation(Verdict.UNVERIFIED, "not_held", message("case-not-held"))
        elif number is None:
            finding = Observation(Verdict.OK, "", message("judgment-reported-in", cite_as=decision.cite_as))
        else:
            finding = _guiding(decision, squeezed.text, match.end(), day)
        judgment = Judgment([finding])
        if decision and finding.verdict is Verdict.OK:
            others = starts[(after := bisect_left(starts, match.end())) : after + 30]
            quoted = _quotations(squeezed.text, *match.span(), others)
            judgment.findings.extend(named(quoted, [_wording(decision, each, number is None) for each in quoted]))
        text, span = squeezed.original(*match.span())
        found.append(
            Citation(
                text=text,
                span=span,
                kind="prc_case",
                normalized=name,
                verdict=judgment.verdict,
                flags=judgment.flags,
                note=judgment.note,
                source=(decision.url or decision.cite_as) if decision else None,
            )
        )
    return found


def _guiding_numbers(text: str) -> Iterator[re.Match[str]]:
    """Each number of a list such as 指导案例166号、189号 or 指导案例166、189号."""
    for match in sorted([*GUIDING.finditer(text), *_FIRST_OF_SEVERAL.finditer(text)], key=re.Match.start):
        following: re.Match[str] | None = match
        while following:
            yield following
            joint = _JOINT.match(text, following.end())
            following = _NEXT_NUMBER.match(text, joint.end()) if joint else None


def _guiding(decision: Decision, text: str, end: int, day: date) -> Observation:
    if decision.issued and day < decision.issued:
        return Observation(Verdict.MISMATCH, "not_yet_in_force", message("issued-on", day=decision.issued))
    caption = _CAPTION.match(text, end)
    if caption and not any(caption[1][at : at + 2] in decision.title for at in _distinctive(caption[1])):
        return Observation(Verdict.MISMATCH, "wrong_name", message("that-case-is", title=decision.title))
    return Observation(Verdict.OK, "", message("that-case-is", title=decision.title))


def _quotations(text: str, start: int, end: int, others: list[int]) -> list[Quotation]:
    caption = _CAPTION.match(text, end)
    if (said := _QUOTED.match(text, end)) and not (others and others[0] < said.start(1)):
        first = Quotation(said[1])
        return [first, *later_quotations(text, said.end(), others, first)]
    found = quotations(text, start, caption.end() if caption else end, start, others)
    return [each._replace(loose=True) for each in found if each.marked and not each.words.endswith("案")]


def _wording(decision: Decision, quoted: Quotation, reported: bool) -> Observation:
    if contains(f"{decision.title}\n{decision.text}", quoted.words):
        return MATCHES
    if quoted.nearby:
        return not_there(quoted)
    if reported:
        note = message("report-lacks-words")
        return Observation(Verdict.UNVERIFIED, "quotation_unchecked", note)
    verdict = Verdict.UNVERIFIED if quoted.loose else Verdict.MISMATCH
    return Observation(verdict, "misquoted", message("case-lacks-words"))


def _distinctive(party: str) -> range:
    """Where in a party's name to look for two characters that tell it from other companies."""
    return range(max(1, len(re.sub("(?:股份)?(?:有限)?(?:责任)?公司$", "", party)) - 1))
