"""Passages that seem not to agree: two figures or dates for one thing, and a witness against the stated facts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from moot.casework.form import Form
from moot.casework.outline import other
from moot.casework.reading.figures import dates, sums
from moot.casework.reading.paragraphs import HAN, is_chinese, sentences
from moot.casework.roles import Role

_SUBJECTS = [
    re.compile(words, re.IGNORECASE)
    for words in (
        r"收到|到账|到手|转账|交付|汇[款入]|receiv|transferr|wired|advanc",
        r"已[还付支]|归还了|偿还了|\bpaid\b|repaid",
        r"总价|价款|货款总|price|invoic",
        r"工资|月薪|salary|wage",
        r"价值|valued|worth",
    )
]
_NEAR = 0.7
_DENIED = re.compile(
    rf"(?i)\b(?:no|never|not|without|un(?!der|til|it|ion)\w+|incomplete) (?:any |an? |the )?(\w{{5,}})"
    rf"|(?:没有|从未|并未)(?:任何)?([{HAN}]{{2}})"
)


@dataclass(frozen=True)
class Clash:
    helps: Role
    one: str
    other: str
    figures: tuple[str, str] | None = None
    """As each passage writes it."""
    exhibit: int | None = None
    """By its place in the form: the exhibit that bears out `other`, or that `other` comes from."""
    witness: int | None = None
    own_words: bool = False
    """Both passages are from one pleading."""


@dataclass(frozen=True)
class _Figure:
    value: float
    written: str
    subject: int
    sentence: str


def clashes(form: Form) -> list[Clash]:
    """Only what both sides have seen is compared, so that no argument gives a private paper away."""
    exhibits = [(at, each.text) for at, each in enumerate(form.exhibits) if each.include and each.exchanged]
    found = [
        *_of_figures("first", form.first.pleading, exhibits),
        *_of_figures("second", form.second.pleading, exhibits),
    ]
    found += [*_of_dates("first", form.first.pleading, exhibits), *_of_dates("second", form.second.pleading, exhibits)]
    for at, witness in enumerate(form.witnesses):
        pairs = [(one, fact) for one in sentences(witness.statement) for fact in sentences(form.facts)[:200]]
        opposed = [(one, fact) for one, fact in pairs if _denies(one, fact) or _denies(fact, one)]
        found += [Clash(other(witness.side), *pair, witness=at) for pair in opposed[:1] if witness.include]
    return found[:8]


def _figures(text: str) -> list[_Figure]:
    found = []
    for sentence in sentences(text):
        # What a party says that the other side claims is not its own figure.
        if re.search(r"(?i)(?:原告|被告|对方)所?(?:主张|诉称|声称)|alleg|\bclaims\b|denies", sentence):
            continue
        for each in sums(sentence):
            before = re.split(r"[，；;]|, (?!\d)| but ", sentence[: each.start])[-1]
            subject = next((at for at, words in enumerate(_SUBJECTS) if words.search(before)), None)
            found += (
                [] if subject is None else [_Figure(each.value, sentence[each.start : each.end], subject, sentence)]
            )
    return found[:200]


def _differ(one: _Figure, two: _Figure) -> bool:
    """Near enough to be the same thing, and not two instalments, each with a date of its own."""
    days = [{each.day for each in dates(figure.sentence)} for figure in (one, two)]
    near = _NEAR <= min(one.value, two.value) / max(one.value, two.value) < 1
    return (
        one.subject == two.subject and near and one.sentence != two.sentence and not (all(days) and days[0] != days[1])
    )


def _of_figures(role: Role, pleading: str, exhibits: list[tuple[int, str]]) -> Iterator[Clash]:
    said, shown = _figures(pleading), [(at, figure) for at, text in exhibits for figure in _figures(text)]
    seen: set[frozenset[float]] = set()
    for one, earlier in ((one, two) for at, one in enumerate(said) for two in said[:at] if _differ(one, two)):
        if (pair := frozenset((one.value, earlier.value))) not in seen:
            seen.add(pair)
            proof = next((at for at, x in shown if (x.subject, x.value) == (earlier.subject, earlier.value)), None)
            yield Clash(
                other(role), one.sentence, earlier.sentence, (one.written, earlier.written), proof, own_words=True
            )
    for one, (at, two) in ((one, each) for one in said for each in shown if _differ(one, each[1])):
        borne_out = any(figure.value == one.value for _, figure in shown)
        if not borne_out and (pair := frozenset((one.value, two.value))) not in seen:
            seen.add(pair)
            yield Clash(other(role), one.sentence, two.sentence, (one.written, two.written), at)


def _of_dates(role: Role, pleading: str, exhibits: list[tuple[int, str]]) -> Iterator[Clash]:
    def dated(text: str) -> list[tuple[str, str, str]]:
        once = [(sentence, found[0]) for sentence in sentences(text) if len(found := dates(sentence)) == 1]
        return [
            (s, s[d.start : d.end], s[: d.start] + s[d.end :])
            for s, d in once
            if d.exact and len(s) > d.end - d.start + 8
        ]

    pleaded = {each.day for each in dates(pleading)}
    proved = {each.day for _, text in exhibits for each in dates(text)}
    unproved = [each for each in dated(pleading) if dates(each[1])[0].day not in proved]
    for at, text in exhibits:
        for sentence, day, rest in (each for each in dated(text) if dates(each[1])[0].day not in pleaded):
            same = (each for each in unproved if fuzz.ratio(each[2].casefold(), rest.casefold()) >= 75)
            if found := next(same, None):
                yield Clash(other(role), found[0], sentence, (found[1], day), at)


def _denies(one: str, two: str) -> bool:
    def denied(text: str) -> set[str]:
        return {(english or chinese).lower() for english, chinese in _DENIED.findall(text)}

    return any(word in two.lower() for word in denied(one) - denied(two) if is_chinese(word) == is_chinese(two))
