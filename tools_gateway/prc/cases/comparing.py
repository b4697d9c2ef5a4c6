"""Sets cases side by side on one point. It quotes and counts; it does not paraphrase, and no model is called."""

import re
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import combinations
from typing import Any

from tools_gateway.prc.cases.decisions import Decision, find_case
from tools_gateway.prc.cases.index import relevance
from tools_gateway.prc.cases.results import Comparing, Comparison, Leaning, Relation, Row
from tools_gateway.prc.catalogue import catalogue
from tools_gateway.prc.citing.mentions import mentions
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.titles import bracketed
from tools_gateway.registry import ToolError
from tools_gateway.search.keywords import KeywordIndex
from tools_gateway.search.tokens import tokens

# A case stands for its published holding first, and least for an editor's remarks or its narrative.
_AUTHORITY = {"holdings": 2.0, "reasoning": 1.0, "result": 0.9, "commentary": 0.6, "facts": 0.3}
_REFUSES = re.compile(
    "不予|不[应能得]当?(?:予以|得到|获得)?(?:支持|采纳|认定|调整|适用|视为|作为|免除|主张|请求)|不支持|驳回|难以支持|"
    "不构成|不属于|不承担|无权|不能成立|不成立|无效|违法"
)
_GRANTS = re.compile(
    "[应予可]以?当?予?以?支持|应当?(?:依法)?(?:承担|认定|支付|赔偿)|(?:法院|仲裁委员会)(?:可以|应当)|酌[定情减]|予以(?:调整|减少|准许)|"
    "有权|构成|属于|合法有效|判[令决].{0,30}(?:支付|赔偿|返还)"
)
ON_POINT = 0.25
"""The least share of the focus's character pairs that a case must have for it to be said to address the focus."""
_METHOD = (
    "Agreements and conflicts are read from the wording of the passages quoted. Opposite outcomes may rest on "
    "different facts: read the cases before relying on either."
)


@dataclass(frozen=True)
class _Sentence:
    case: str
    section: Any
    text: str


def compare(db: sqlite3.Connection, query: Comparing) -> Comparison:
    named = {name: find_case(db, name) for name in query.precedent_ids}
    unknown = [name for name, case in named.items() if case is None]
    cases = {case.id: case for case in named.values() if case}
    missing = (
        f"The library holds no case {'、'.join(unknown)}. Find ids with `search_precedents`; "
        "`moot law fetch prc-guiding-cases` adds the guiding cases."
    )
    if not cases:
        raise ToolError(missing)
    sentences = [sentence for case in cases.values() for sentence in _sentences(case)]
    scores = relevance(KeywordIndex.build([sentence.text for sentence in sentences]), query.focus_point).tolist()
    ranked = sorted(zip(sentences, scores, strict=True), key=lambda pair: -pair[1] * _AUTHORITY[pair[0].section])
    rows = [
        _row(db, case, [pair for pair in ranked if pair[0].case == case.id], query.focus_point)
        for case in cases.values()
    ]
    rows.sort(key=lambda row: -row.relevance)
    pairs = list(combinations([row for row in rows if row.relevance], 2))
    return Comparison(
        focus_point=query.focus_point,
        matrix=rows,
        agreements=[found for a, b in pairs for found in _agreements(a, b, cases)],
        conflicts=[
            Relation(
                between=(a.id, b.id),
                point=f"Opposite outcomes: {a.leaning} in {a.id}, {b.leaning} in {b.id}.",
                passages=[a.holding, b.holding],
            )
            for a, b in pairs
            if {a.leaning, b.leaning} == {"granted", "refused"}
        ],
        unknown_ids=unknown,
        notes=[missing, _METHOD] if unknown else [_METHOD],
    )


def _sentences(case: Decision) -> Iterator[_Sentence]:
    for section in _AUTHORITY:
        for paragraph in getattr(case, section):
            yield from (_Sentence(case.id, section, text) for text in re.findall("[^。]+。?”?", paragraph))


def _row(db: sqlite3.Connection, case: Decision, ranked: list[tuple[_Sentence, float]], focus: str) -> Row:
    wanted = {term for term in tokens(focus) if len(term) > 1} or set(tokens(focus))
    on_point = len(wanted & set(tokens(" ".join((case.text, *case.keywords))))) >= ON_POINT * len(wanted)
    holding, score = ranked[0] if ranked else (_Sentence(case.id, "holdings", ""), 0.0)
    on_point = on_point and score > 0
    reasons = [sentence.text for sentence, fit in ranked[1:] if fit and sentence.section == "reasoning"]
    return Row(
        id=case.id,
        cite_as=case.cite_as,
        issued=case.issued,
        relevance=round(score * _AUTHORITY[holding.section] / 2, 4) if on_point else 0,
        holding=holding.text if on_point else "",
        holding_from=holding.section,
        leaning=leaning(holding.text) if on_point and holding.section != "facts" else "unclear",
        holdings=case.holdings,
        reasons=reasons[:2] if on_point else [],
        result="\n".join(case.result)[:600],
        statutes=_statutes(db, case),
        url=case.url,
        note=case.caveat if on_point else f"It does not address the focus. {case.caveat}".strip(),
    )


def leaning(sentence: str) -> Leaning:
    """The clauses up to the last 的， give the conditions; what follows them is the ruling."""
    found = set()
    for part in re.split("[；;]", sentence):
        ruling = part.rpartition("的，")[2]
        if _REFUSES.search(ruling):
            found.add("refused")
        elif _GRANTS.search(ruling):
            found.add("granted")
    return "mixed" if len(found) > 1 else "refused" if "refused" in found else "granted" if found else "unclear"


def _statutes(db: sqlite3.Connection, case: Decision) -> list[str]:
    cited = mentions(Squeezed("。".join(case.statutes or case.reasoning or case.result)).text, catalogue(db))
    day = case.issued or date.today()
    names = (
        bracketed(version.title if (version := mention.law.version(day)) else mention.law.name) + str(article)
        for mention in cited
        for article in mention.articles
    )
    return list(dict.fromkeys(names))


def _agreements(a: Row, b: Row, cases: dict[str, Decision]) -> Iterator[Relation]:
    between = (a.id, b.id)
    if a.leaning == b.leaning and a.leaning in ("granted", "refused"):
        yield Relation(between=between, point=f"The same outcome: {a.leaning}.", passages=[a.holding, b.holding])
    if statutes := [statute for statute in a.statutes if statute in b.statutes]:
        yield Relation(between=between, point=f"Both rest on {'、'.join(statutes)}.")
    first, second = cases[a.id], cases[b.id]
    # The first keyword of a guiding case is only its branch of law.
    subjects = dict.fromkeys((*first.keywords[1:], *second.keywords[1:]))
    shared = [word for word in subjects if all(word in case.keywords or word in case.text for case in (first, second))]
    if shared:
        yield Relation(between=between, point=f"Both deal with {'、'.join(shared)}.")
