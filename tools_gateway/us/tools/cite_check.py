"""`cite_check`: signs that a case has been overruled. It reports a signal and the words behind it, never good law."""

import re
import sqlite3
from typing import Literal

from moot_base.messages import message
from tools_gateway.us import caselaw, courts
from tools_gateway.us.caselaw import Case
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.names import distinctive_words
from tools_gateway.us.records import Decision
from tools_gateway.us.results import Answer, CaseSummary
from tools_gateway.us.services import courtlistener
from tools_gateway.us.services.catalogue import COURTLISTENER
from tools_gateway.us.shape import Shape
from tools_gateway.us.store import decisions
from tools_gateway.us.store.queries import phrase
from tools_gateway.us.tools.decisions import WhichCase, locate, summary_of
from tools_gateway.us.words import excerpt

_WORDS = '(overruled OR overrule OR overruling OR abrogated OR superseded OR disapproved OR "no longer good law")'
_DISPLACING = re.compile(
    r"\b(?:overrul|abrogat|supersed|disapprov)\w+|no longer (?:good law|controlling|binding)", re.I
)
_DENIED = re.compile(
    r"\b(?:not|never|declin\w+|refus\w+|whether|without|would|urg\w+|ask\w+|cannot|need)\b[^.;]{0,40}$", re.I
)
_OF_AN_OBJECTION = re.compile(r"objection|demurrer|motion|exception|assignment", re.I)


class Treatment(Shape):
    case: str
    court: str
    decided: str
    language: str
    can_overrule: bool
    """Its court stands above the case's court, or is that court. A circuit needs to sit en banc."""
    names_the_case: bool
    found_by: str
    url: str | None = None


class CiteCheck(Answer):
    case: CaseSummary
    signal: Literal["NEGATIVE_SIGNAL", "CAUTION", "NO_SIGNAL_FOUND", "INCOMPLETE"]
    with_displacing_language: int
    from_a_court_that_can_overrule: int
    treatments: list[Treatment]
    """The weightiest of the decisions counted."""
    cited_by_at_least: int
    searched: list[str]


async def cite_check(query: WhichCase, law: Law) -> CiteCheck:
    located, gaps = await locate(query, law), list[str]()
    case = located.case
    treatments, cited_by, searched = await law.read(_in_library, case)
    page = next(iter(case.decision.cites), None)
    ids = located.opinion_ids
    if page and not ids:
        own = [
            hit
            for hit in await attempt(courtlistener.at_page(law.web, page), gaps) or ()
            if caselaw.is_same(case, hit.decision)
        ]
        ids, cited_by = (
            tuple(each for hit in own for each in hit.opinion_ids),
            max([cited_by, *(hit.cited_by for hit in own)]),
        )
        case = await law.read(caselaw.case_of, [*case.records, *(hit.decision for hit in own[:1])])
    target = case.decision
    after = {"filed_after": target.decided if len(target.decided) == 10 else target.year and f"{target.year}-01-01"}
    # The graph lacks the edges of some decisions, so the courts that could overrule are also searched by name.
    names = " OR ".join(phrase(courtlistener.plain_words(each)) for each in (target.caption, str(page or "")) if each)
    scans = {
        "name search": {
            "q": f"({names}) AND {_WORDS}",
            "court": " ".join(courts.can_overrule(target.court_id)),
            **after,
        }
    }
    if ids:
        scans["citation graph"] = {"q": f"cites:({' OR '.join(map(str, ids))}) AND {_WORDS}", **after}
    elif law.web.reaches(COURTLISTENER) and not gaps:
        gaps.append(message("graph-not-searched"))
    for scan, filters in scans.items():
        if found := await attempt(courtlistener.search(law.web, filters, 20), gaps):
            searched.append(f"CourtListener ({scan})")
            treatments += filter(
                None, (_treatment(case, hit.decision, " … ".join(hit.passages), scan) for hit in found[0])
            )
    distinct = {(each.case, each.decided): each for each in reversed(treatments)}
    ranked = sorted(
        distinct.values(), key=lambda each: (each.can_overrule, each.names_the_case, each.decided), reverse=True
    )
    negative = any(each.can_overrule and each.names_the_case for each in ranked)
    unfinished = bool(gaps) and (law.web.reaches(COURTLISTENER) or not searched)
    return CiteCheck(
        case=await law.read(summary_of, case),
        signal="NEGATIVE_SIGNAL"
        if negative
        else "CAUTION"
        if ranked
        else "INCOMPLETE"
        if unfinished
        else "NO_SIGNAL_FOUND",
        with_displacing_language=len(ranked),
        from_a_court_that_can_overrule=sum(each.can_overrule for each in ranked),
        treatments=ranked[:15],
        cited_by_at_least=cited_by,
        searched=searched,
        gaps=gaps,
        notes=[*located.notes, message("signal-not-citator")],
    )


def _in_library(db: sqlite3.Connection, case: Case) -> tuple[list[Treatment], int, list[str]]:
    table = "the Constitution Annotated's table of overruled decisions"
    treatments = [
        Treatment(
            case=entry.by,
            court=courts.SUPREME_COURT,
            decided=str(entry.by_year or ""),
            language=f"Listed as overruling {entry.name}, {entry.overruled}{' (in part)' if entry.in_part else ''}.",
            can_overrule=True,
            names_the_case=True,
            found_by=table,
        )
        for entry in case.overrulings
    ]
    cited = " OR ".join(phrase(str(page)) for page in case.decision.cites)
    mentions = decisions.mentioning(db, cited, 200) if cited else []
    for decision, _ in mentions:
        binding = [each.text for each in decisions.with_opinions(db, decision).opinions if each.kind != "dissent"]
        treatment = _treatment(
            case, caselaw.case_of(db, [decision]).decision, "\n".join(binding), "the library's opinions"
        )
        treatments += [treatment] if treatment and treatment.names_the_case else []
    has_table = case.decision.court_id == "scotus" and decisions.has_overrulings(db)
    searched = [*([table] if has_table else []), *(["the library's opinions"] if mentions else [])]
    return treatments, max(len(decisions.citing(db, case.records)), len(mentions)), searched


def _treatment(case: Case, later: Decision, text: str, found_by: str) -> Treatment | None:
    """The passage that comes nearest to saying that this case is overruled, if any displaces anything."""
    target = case.decision
    if set(later.cites) & set(target.cites) or any(later.key == each.key for each in case.records):
        return None
    names = [*distinctive_words(target.name), *map(str, target.cites)]
    named = re.compile(r"\b(?:" + "|".join(map(re.escape, names or ["\0"])) + r")\b", re.I)
    passages = []
    for word in _DISPLACING.finditer(text):
        before, after = text[max(0, word.start() - 120) : word.start()], text[word.end() : word.end() + 120]
        if _DENIED.search(before) or _OF_AN_OBJECTION.search(before[-40:] + after[:30]):
            continue
        # In `X, overruled by Y` it is X that fell, whatever is named afterwards.
        victim = before if re.match(r"[a-z ,]{0,30}\bby\b", after) else before[-80:] + " " + after[:80]
        passages.append((bool(named.search(victim)), f"{before}{word[0]}{after}"))
    if not passages:
        return None
    names_it, language = max(passages, key=lambda passage: passage[0])
    return Treatment(
        case=later.caption,
        court=later.court,
        decided=later.decided,
        language=excerpt(language, 300),
        can_overrule=later.court_id in courts.can_overrule(target.court_id),
        names_the_case=names_it,
        found_by=found_by,
        url=later.url,
    )
