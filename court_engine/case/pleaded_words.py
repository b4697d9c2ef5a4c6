"""A pleading's words as the court uses them: in the third person, as a question, or as a share of the fault."""

import re
from collections.abc import Iterable

from court_engine.procedure.phrasing import fill, phrasebook
from moot_base.text.numerals import number

_PERCENT = re.compile(r"(?<![\d.])([1-9]\d?(?:\.\d+)?) ?(?:[%％]|percent\b)|([一二两三四五六七八九])成(?![年立本品])")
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


def share_of_fault(plea: str, language: str) -> float:
    """The claimant's share, in per cent: the figure pleaded, or else the one that goes with the degree pleaded."""
    book = phrasebook("court_engine", language)
    if found := _PERCENT.search(plea):
        share = float(found[1]) if found[1] else 10.0 * (number(found[2]) or 0)
        speaks_of_itself = any(re.search(each, plea[: found.start()]) for each in book.get("implied.own_share", ()))
        return 100 - share if speaks_of_itself else share
    degrees = ((key.removeprefix("implied.degree."), x[0]) for key, x in book.items() if "implied.degree." in key)
    return next(float(share) for share, words in degrees if re.search(words, plea, re.IGNORECASE))


def run_together(statements: Iterable[str]) -> list[str]:
    """Statements that differ only in a closing bracket, as heads of loss do, with one bracket for them all."""
    items: dict[str, list[str]] = {}
    for statement in statements:
        found = re.fullmatch("([^（]+)（(.+)）", statement)
        items.setdefault(found[1] if found else statement, []).extend([found[2]] if found else [])
    return [f"{stem}（{'、'.join(each)}）" if each else stem for stem, each in items.items()]
