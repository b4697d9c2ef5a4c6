"""Sets cases side by side on one point. It quotes and counts; it does not paraphrase."""

import re
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import combinations
from typing import Any

import numpy as np

from moot_base.messages import Message, joined, message
from moot_base.text.bm25 import KeywordIndex
from moot_base.text.sentences import sentences
from tools_gateway.prc.cases.decisions import find_case
from tools_gateway.prc.cases.index import relevance
from tools_gateway.prc.cases.results import Comparing, Comparison, Decision, Leaning, Relation, Row
from tools_gateway.prc.catalogue import catalogue
from tools_gateway.prc.citing.mentions import mentions
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.retrieval.wording import read_question
from tools_gateway.prc.titles import bracketed
from tools_gateway.registry import NotHeldError
from tools_gateway.search.embedding import Embedder, EmbeddingError

# A case stands for its published holding first, and least for an editor's remarks or its narrative.
_AUTHORITY = {"holdings": 1.0, "reasoning": 0.4, "result": 0.3, "commentary": 0.25, "facts": 0.1}
_REFUSES = re.compile(
    "不予|不[应能得]当?(?:予以|得到|获得)?(?:支持|采纳|认定|调整|适用|视为|作为|免除|主张|请求)|不支持|驳回|难以支持|"
    "不构成|不属于|不承担|无权|不能成立|不成立|无效|违法"
)
_GRANTS = re.compile(
    "[应予可]以?当?予?以?支持|应当?(?:依法)?(?:承担|认定|支付|赔偿)|(?:法院|仲裁委员会)(?:可以|应当)|酌[定情减]|予以(?:调整|减少|准许)|"
    "有权|构成|属于|合法有效|判[令决].{0,30}(?:支付|赔偿|返还)"
)
ON_POINT = 0.25
"""The least share of the focus's character pairs that a sentence must have, out of those that any case has."""
_BESIDE = message("focus-not-addressed")
_METHOD = message("comparison-method")


@dataclass(frozen=True)
class _Sentence:
    case: str
    section: Any
    text: str


def compare(db: sqlite3.Connection, query: Comparing, embedder: Embedder | None = None) -> Comparison:
    """With an embedder, closeness in meaning counts as much as shared words."""
    named = {name: find_case(db, name) for name in query.precedent_ids}
    unknown = [name for name, case in named.items() if case is None]
    cases = {case.id: case for case in named.values() if case}
    missing = message("cases-not-held", ids="、".join(unknown))
    if not cases:
        raise NotHeldError(missing)
    focus = query.focus_point or _common_ground(list(cases.values()))
    sentences = [sentence for case in cases.values() for sentence in _sentences(case)]
    closeness, method = _closeness(sentences, focus, embedder)
    fits = dict(_on_point(sentences, focus))
    if closeness:
        fits = {each: (fit + closeness[each]) / 2 for each, fit in fits.items()}
    rows = [_row(db, case, _ranked(fits, case)) for case in cases.values()]
    on_point = sorted((row for row in rows if row.relevance), key=lambda row: -row.relevance)
    beside = [_by_meaning(row, _ranked(closeness, cases[row.id])) for row in rows if not row.relevance]
    rows = [*on_point, *sorted(beside, key=lambda row: -row.relevance)]
    pairs = list(combinations(on_point, 2))
    return Comparison(
        focus_point=focus,
        matrix=rows,
        agreements=[found for a, b in pairs for found in _agreements(a, b, cases)],
        conflicts=[
            Relation(
                between=(a.id, b.id),
                point=_opposite(a, b),
                passages=[a.holding, b.holding],
            )
            for a, b in pairs
            if {a.leaning, b.leaning} == {"granted", "refused"}
        ],
        unknown_ids=unknown,
        notes=[*([missing] if unknown else []), _METHOD, method],
    )


def _opposite(a: Row, b: Row) -> Message:
    granted, refused = (each.cite_as.partition("：")[0] for each in sorted((a, b), key=lambda row: row.leaning))
    return message("opposite-outcomes", granted=granted, refused=refused)


def _common_ground(cases: list[Decision]) -> str:
    """With no point given: the keywords that every case deals with, or else all of them."""
    # The first keyword of a guiding case is only its branch of law.
    keywords = list(dict.fromkeys(word for case in cases for word in case.keywords[1:]))
    shared = [word for word in keywords if all(word in case.keywords or word in case.text for case in cases)]
    return " ".join(shared or keywords) or " ".join(case.title for case in cases)


def _sentences(case: Decision) -> Iterator[_Sentence]:
    for section in _AUTHORITY:
        texts = [text for paragraph in getattr(case, section) for text in sentences(paragraph)]
        yield from (_Sentence(case.id, section, text) for text in (_standing(texts) if section == "result" else texts))


def _standing(result: list[str]) -> list[str]:
    """The sentences of a result from the last reversal on: a judgment that was set aside is no holding."""
    reversals = [at for at, text in enumerate(result) if re.search("撤销.*(?:判决|裁定)|改判", text)]
    return result[max(reversals, default=0) :]


def _on_point(sentences: list[_Sentence], focus: str) -> Iterator[tuple[_Sentence, float]]:
    """The sentences that address the focus, each with how fully it does."""
    terms = read_question(focus).terms
    terms = [term for term in terms if len(term) > 1] or terms
    index = KeywordIndex.build([sentence.text for sentence in sentences])
    found = index.look_up(terms)
    present = index.matches(found, np.arange(len(sentences), dtype=np.int32)) > 0
    enough = max(min(2, len(terms)), ON_POINT * np.count_nonzero(found.spread), 1)
    fit = (present.mean(axis=0) + relevance(index, focus)) / 2 if terms else np.zeros(len(sentences))
    for sentence, count, score in zip(sentences, present.sum(axis=0), fit.tolist(), strict=True):
        if count >= enough:
            yield sentence, score


def _closeness(sentences: list[_Sentence], focus: str, embedder: Embedder | None) -> tuple[dict[_Sentence, float], str]:
    """How near each sentence is to the focus in meaning, and a note on the method."""
    by_words = message("ranked-by-words")
    if not (embedder and sentences):
        return {}, by_words
    try:
        cosines = embedder.embed([each.text for each in sentences]) @ embedder.embed([focus], query=True)[0]
    except EmbeddingError as error:
        return {}, joined(by_words, error.message)
    closeness = dict(zip(sentences, cosines.clip(min=0).tolist(), strict=True))
    return closeness, message("ranked-by-meaning")


def _ranked(fits: dict[_Sentence, float], case: Decision) -> list[tuple[_Sentence, float]]:
    own = ((each, fit * _AUTHORITY[each.section]) for each, fit in fits.items() if each.case == case.id)
    return sorted(own, key=lambda pair: -pair[1])


def _by_meaning(row: Row, ranked: list[tuple[_Sentence, float]]) -> Row:
    """Some sentence is always the nearest, so this one is shown but decides no agreement or conflict."""
    if not (ranked and ranked[0][1]):
        return row
    sentence, score = ranked[0]
    note = joined(message("closest-in-meaning"), *row.note.parts[1:])
    found = {"relevance": round(score / 2, 4), "holding": sentence.text, "holding_from": sentence.section}
    return row.model_copy(update={**found, "note": note})


def _row(db: sqlite3.Connection, case: Decision, ranked: list[tuple[_Sentence, float]]) -> Row:
    holding, score = ranked[0] if ranked else (_Sentence(case.id, None, ""), 0.0)
    return Row(
        id=case.id,
        cite_as=case.cite_as,
        issued=case.issued,
        relevance=round(score, 4),
        holding=holding.text,
        holding_from=holding.section,
        leaning=leaning(holding.text) if holding.section in ("holdings", "reasoning") else "unclear",
        holdings=case.holdings,
        reasons=[sentence.text for sentence, _ in ranked[1:] if sentence.section == "reasoning"][:2],
        result="\n".join(case.result),
        statutes=_statutes(db, case),
        url=case.url,
        note=case.caveat if ranked else joined(_BESIDE, case.caveat),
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
        yield Relation(between=between, point=message(f"same-outcome-{a.leaning}"), passages=[a.holding, b.holding])
    if statutes := [statute for statute in a.statutes if statute in b.statutes]:
        yield Relation(between=between, point=message("both-rest-on", statutes="、".join(statutes)))
    first, second = cases[a.id], cases[b.id]
    # The first keyword of a guiding case is only its branch of law.
    subjects = dict.fromkeys((*first.keywords[1:], *second.keywords[1:]))
    shared = [word for word in subjects if all(word in case.keywords or word in case.text for case in (first, second))]
    if shared:
        yield Relation(between=between, point=message("both-deal-with", subjects="、".join(shared)))
