"""A leading question in Chinese: one clause, put to the witness, with a tag."""

import re
from collections.abc import Sequence
from dataclasses import replace

from court_engine.language.questions.chinese.clauses import Clause, clauses
from court_engine.language.questions.chinese.pronouns import dangles, resolved
from court_engine.language.questions.chinese.words import to_you
from court_engine.language.questions.tables import CHINESE

COMFORTABLE, LONGEST = 24, 64
"""In characters. Nothing more is added to a question once it is comfortable, and a longer one is not put."""


def leading_question(passage: str, before: Sequence[str]) -> str | None:
    found = clauses(passage)
    if re.search("[？?]$|^[ -~]*$|^本人.{2,4}，[男女]", passage):
        return None
    usable = [resolved(clause, found[:at], before) for at, clause in enumerate(found) if not (at and _leans(clause))]
    usable = [replace(each, predicates=each.predicates[:1]) if dangles(each) else each for each in usable]
    put = [text for clause in usable if not dangles(clause) and 4 < len(text := _put(clause)) <= LONGEST]
    if not put:
        return None
    # A later clause often leans on the first, so it must tell more to be preferred.
    best = max(put, key=lambda text: _telling(text) + 4 * (text is put[0]))
    return f"{to_you(best)}，{CHINESE.frame('tag', passage)}？"


def _leans(clause: Clause) -> bool:
    """Its subject or its object is in an earlier clause, as in 录像由店长保管，我没有看过."""
    return not clause.subject or bool(re.fullmatch(".{0,6}[过了给]|.{0,3}[没不未].{1,3}", clause.predicates[0]))


def _put(clause: Clause) -> str:
    first, *rest = clause.predicates
    text = re.sub("^(?:就|便|却|也(?=[没不])|还(?=[说跟对]))(?![是医诊职业读算利宜])", "", first)
    pause = "，" * (len(clause.scene) > 4 or clause.scene.startswith(("据", "经")))
    text = f"{clause.scene}{pause}{clause.subject}{text if clause.subject else first}"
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
