"""What a text says that an article provides, in words of its own, compared with the article."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tools_gateway.prc.citing.quotations import Quotation, in_digits
from tools_gateway.prc.provisions import Provision

_GROUNDED = re.compile(r"(?:根据|依据|依照|按照|参照|按|依|据)[^。；]{0,150}$")
_THEN_STATES = re.compile(r"(?:[的之]?(?:相关|有关)?规定)?(?:可知)?[，,]([^“「\"。；《]{4,200})")
_OF_THE_CASE = re.compile(
    "原告|被告|本案|本院|上诉|[^被]申请人|[我贵对你][方司]|双方|涉案|案涉|该[笔份款合]|上述|某|如下|特此|故|因此|驳回|予以支持|不予|"
    r"^(?:请求|恳请|提起|提出|现|特|向|应予|判令)|\d{4}年|\d月|[我你您他她]"
)
_A_PARTY = re.compile("原告|被告人?|被?上诉人|[我贵][方司]")
_OFFENCE = re.compile(r"(?:构成|犯|以)了?([一-鿿、]{2,20}?)罪")
_NEGATION = re.compile("[不未无非]|没有|禁止")
_IDLE = re.compile(r"[\W_的了是为在对和与或者其该就也都]")
_FIRST_OFFENCE = 102
"""The Criminal Law's special part, which defines offences, begins here."""


def conclusion_after(text: str, start: int, end: int) -> list[Quotation]:
    """The rule drawn from an article, as in 根据…，诉讼时效为三年. What is said of the case in hand is none."""
    stated = _GROUNDED.search(text, max(0, start - 160), start) and _THEN_STATES.match(text, end)
    if not stated:
        return []
    clauses = re.split("[，,]", stated[1])
    general = next((at for at, clause in enumerate(clauses) if _OF_THE_CASE.search(clause)), len(clauses))
    words = "，".join(clauses[:general])
    if offence := _OFFENCE.search(stated[1]):
        return [Quotation(offence[1], marked=False, offence=True)]
    return [Quotation(words, marked=False, loose=True)] if len(words) >= 6 else []


def rule_in(paraphrase: str) -> str:
    """A paraphrase up to where it turns to the case in hand."""
    clauses = re.split("(?<=[，,；])", paraphrase)
    turn = next((at for at, clause in enumerate(clauses) if at and _OF_THE_CASE.search(clause)), len(clauses))
    return "".join(clauses[:turn]).rstrip("，,；")


def applies_it(source: str, statement: str) -> bool:
    """Whether it tells what a party did, in terms that the article lacks, and so states no rule."""
    party = _A_PARTY.match(statement)
    return bool(party and party[0] not in source and not re.search("应|可以|有权|不得|不能|必须", statement))


def defines_offences(title: str, article: int) -> bool:
    return title.endswith("刑法") and article >= _FIRST_OFFENCE


def denies(words: str) -> bool:
    return bool(_NEGATION.search(words))


def shares_a_word(source: str, words: str) -> bool:
    return not set(pairwise(words)).isdisjoint(pairwise(source))


def agreement(source: str, statement: str) -> float:
    """The share of the statement's characters that the source has, or 0 if only one of them denies."""
    ours, theirs = (set(_IDLE.sub("", in_digits(each))) for each in (statement, source))
    clauses = re.split("[。；\n]", source)
    nearest = max(clauses, key=lambda clause: len(ours.intersection(clause)))
    most = len(ours.intersection(nearest))
    denials = {denies(each) for each in clauses if len(ours.intersection(each)) >= most - 1}
    return len(ours & theirs) / max(1, len(ours)) if denies(statement) in denials else 0


def better_article(provisions: Sequence[Provision], source: str, statement: str) -> Provision | None:
    """Another article that has nearly all of the statement's words, where the one cited has few."""
    pairs = set(pairwise(_IDLE.sub("", statement)))

    def share(text: str) -> float:
        return len(pairs.intersection(pairwise(_IDLE.sub("", text)))) / max(1, len(pairs))

    if len(pairs) < 6 or share(source) > 0.4:
        return None
    best = max(provisions, key=lambda each: share(each.text), default=None)
    return best if best and share(best.text) >= 0.75 else None
