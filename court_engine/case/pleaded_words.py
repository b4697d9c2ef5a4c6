"""A pleading's words as the court uses them: in the third person, or as a question."""

import re
from collections.abc import Iterable

from court_engine.procedure.phrasing import fill, phrasebook

_PRONOUN = re.compile(
    r"“[^”]*”|(?P<other>被答辩人)|(?P<court>贵院)|(?P<own>答辩人|(?<![自忘])我(?:公司|单位|[司方院行局厂校店])(?!们))"
)


def in_third_person(text: str, own: str, other: str) -> str:
    """A PRC pleading's 我公司 and 被答辩人 as `own` and `other`. What it quotes is left alone."""
    names = {"own": own, "other": other, "court": "法院"}
    return _PRONOUN.sub(lambda found: names.get(found.lastgroup or "", found[0]), text)


def as_question(statement: str, parties: Iterable[str], language: str) -> str | None:
    """The issue that an element raises, if its statement has a form that can safely be turned."""
    names = "|".join(map(re.escape, sorted(parties, key=len, reverse=True)))
    turnings = (x for key, x in phrasebook("court_engine", language).items() if key.startswith("default.turned."))
    for pattern, question in turnings:
        if found := re.fullmatch(fill(pattern, party=names), statement):
            return found.expand(question)
    return None


def run_together(statements: Iterable[str]) -> list[str]:
    """Statements that differ only in a closing bracket, as heads of loss do, with one bracket for them all."""
    items: dict[str, list[str]] = {}
    for statement in statements:
        found = re.fullmatch("([^（]+)（(.+)）", statement)
        items.setdefault(found[1] if found else statement, []).extend([found[2]] if found else [])
    return [f"{stem}（{'、'.join(each)}）" if each else stem for stem, each in items.items()]
