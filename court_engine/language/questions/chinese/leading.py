"""A leading question in Chinese: one clause, put to the witness, with a tag."""

import re
from collections.abc import Sequence

from court_engine.language.questions.chinese.clauses import Clause, clauses, resolved
from court_engine.language.questions.chinese.words import to_you
from court_engine.language.questions.tables import CHINESE

COMFORTABLE, LONGEST = 30, 64
"""In characters. Nothing more is added to a question once it is comfortable, and a longer one is not put."""


def leading_question(passage: str, before: Sequence[str]) -> str | None:
    found = clauses(passage)
    if passage.rstrip().endswith(("？", "?")):
        return None
    usable = [resolved(clause, found[:at], before) for at, clause in enumerate(found)]
    put = [text for clause in usable if not _dangles(clause) and 4 < len(text := _put(clause)) <= LONGEST]
    if not put:
        return None
    return f"{to_you(max(put, key=_telling))}，{CHINESE.frame('tag', passage)}？"


def _dangles(clause: Clause) -> bool:
    return clause.subject == "它" or (not clause.subject and bool(re.match("[这那][是就也都]", clause.predicates[0])))


def _put(clause: Clause) -> str:
    first, *rest = clause.predicates
    text = re.sub("^(?:就|便|却|也(?=[没不])|还(?=[说跟对]))(?![是医诊职业读算利宜])", "", first)
    text = f"{clause.scene}{'，' * (len(clause.scene) > 4)}{clause.subject}{text if clause.subject else first}"
    for more in rest:
        last = text.rpartition("，")[2]
        unfinished = (
            re.search("(?:说|表示|称|显示|发现|约定|认为|告诉我)$|如果", last)
            or CHINESE.pattern("scene_end").search(last)
            or CHINESE.pattern("subordinate").match(last)
        )
        if not unfinished and len(text) - len(clause.scene) + len(more) > COMFORTABLE:
            break
        text += f"，{more}"
    return re.sub('[吧啊呢呀嘛]$|[。！](?=[”"]$)', "", text)


def _telling(text: str) -> float:
    """A clause tells more for its length, up to a point, and most for a denial or a sum."""
    return (
        min(len(text), 16)
        + 6 * bool(CHINESE.pattern("denial").search(text))
        + 5 * bool(CHINESE.pattern("money").search(text))
    )
