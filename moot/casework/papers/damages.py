"""Gives each count of a U.S. pleading the sum that it, or the prayer, asks for."""

import re
from collections.abc import Sequence

from moot.casework.draft import DraftClaim
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.count_headings import COUNT, ENDS, PRAYER, Count
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import (
    CARDINAL,
    CLOSING,
    ORDINAL,
    alike,
    counted,
    enumerated,
    sentences_in,
    trimmed,
)
from moot.casework.papers.splitting import Paper
from moot_base.text.figures import sums

_LOSS = re.compile(
    r"(?i)damage|judgment|\bowe|\bloss|\blost\b|entitled|\bdue\b|unpaid|seeks?\b|demands?\b|recover|liable"
    r"|enriched|repay|refund|reimburse|restitution|suffered|injured|claimed|asks?\b|requests?\b"
)
_BOILERPLATE = re.compile(
    r"(?i)(?:.{0,60}\b)?(?:interest|costs|fees|(?:other|further) (?:\w+ ){0,3}relief|jury|dismiss|take nothing)\b"
)
_BARE_ORDINAL = rf"(?<=\bon the ){ORDINAL}(?=[,;.]| and | ?$)"
"""A count that a prayer calls only "the second"."""
_ORDER = re.compile(
    r"(?i)injunct|enjoin|declar|specific performance|\border(?:ing)? (?:that|direct|requir|compel)|rescission"
    r"|reinstat|possession"
)


def _prayed(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Each thing that the last prayer asks for."""
    starts = [at for at, each in enumerate(paragraphs) if PRAYER.match(each.text)]
    asked = []
    for each in paragraphs[starts[-1] :] if starts else ():
        if CLOSING.match(each.text) or (each.is_heading and (ENDS.match(each.text) or COUNT.fullmatch(each.text))):
            break
        lead, within = enumerated(each.text)
        by_count = len(re.findall(rf"(?i)\bcount {CARDINAL}|{ORDINAL} (?:cause|claim|count)|{_BARE_ORDINAL}", lead)) > 1
        between = r"; |,? and (?=\$)|, (?=\$)" if by_count else "; "
        if by_count and not re.search(r"(?i)(?:[;:,]|\band) (?:on|under|as to) ", lead):
            between += "|,(?: and)? (?=for |judgment |damages )"
        elif by_count:
            between = r"; |,? and (?=(?:on|under|as to) )|, (?=(?:on|under|as to) )"
        asked += [each.saying(piece) for text in (lead, *within) for piece in re.split(between, text) if piece.strip()]
    return asked


def _numbers_in(text: str) -> list[int | None]:
    listed = re.search(
        rf"(?i)\b(?:counts?|claims?) ({CARDINAL}(?:(?:,| and|, and| or|-| through) ?{CARDINAL})*)"
        rf"|\b({ORDINAL}(?:(?:,| and|, and) {ORDINAL})*) (?:cause|claim|count)|{_BARE_ORDINAL}",
        text,
    )
    numbers = [counted(each) for each in re.findall(rf"(?i)\b(?:{ORDINAL}|{CARDINAL})", listed[0])] if listed else []
    ranged = listed and re.search("through|-", listed[0]) and len(numbers) == 2
    return list(range(numbers[0] or 1, (numbers[1] or 1) + 1)) if ranged else numbers


def _amount(text: str) -> float | None:
    """The total if one is given. A threshold of jurisdiction and a rate are no sums claimed."""
    if re.search(r"(?i)in controversy|jurisdiction(?!al (?:minimum|limit))|exclusive of interest", text):
        return None
    found = [each for each in sums(text) if not re.match(r" (?:per|an?|each) \w", text[each.end : each.end + 8])]
    total = [
        each
        for each in found
        if re.search(r"(?i)(?:total\w*|amount|sum|balance)(?: \w+){0,3} $", text[max(0, each.start - 40) : each.start])
    ]
    added = [each for each in found if len(found) > 2 and abs(2 * each.amount - sum(x.amount for x in found)) < 0.01]
    return next((each.amount for each in (*added, *total, *found)), None)


def price(bundle: Bundle, paper: Paper, counts: list[Count], claims: list[DraftClaim]) -> None:
    general = []
    last_own = len(counts) > 1 and sum(any(PRAYER.match(x.text) for x in count.body) for count in counts) > 1
    for asked in (
        [] if last_own and not any(x.is_heading and PRAYER.match(x.text) for x in paper.body) else _prayed(paper.body)
    ):
        named = _numbers_in(asked.text)
        aimed = [
            c
            for count, c in zip(counts, claims, strict=True)
            if count.number in named or (len(claims) > 1 and not named and c.title.lower() in asked.text.lower())
        ]
        if (amount := _amount(asked.text)) and aimed and any(claim.amount is None for claim in aimed):
            for claim in aimed:
                claim.amount = claim.amount or amount
        else:
            general.append(asked)
    for count, claim in zip(counts, claims, strict=True):
        own = _prayed(count.body) if last_own else []
        alleged = [
            x
            for x in sentences_in([x.saying(f"{x.text.lower()}.") if x.is_heading else x for x in count.body])
            if _LOSS.search(x.text) and not PRAYER.match(x.text)
        ][::-1]
        alleged.sort(key=lambda each: not re.search(r"(?i)damage|judgment|seeks", each.text))
        whole = len(claims) == 1 and any(
            _amount(each.text) for each in general if not _BOILERPLATE.match(each.text.partition("$")[0])
        )
        claim.amount = claim.amount or next(
            filter(None, (_amount(x.text) for x in (own if whole else [*own, *alleged]))), None
        )
    priced = {each.amount for each in claims}
    for asked in general:
        amount = _amount(asked.text)
        extra = re.search(
            r"(?i)punitive|exemplary|treble|liquidated|statutory|fees|penalt", asked.text.partition("$")[0]
        )
        bare = [each for each in claims if each.amount is None]
        fresh = amount not in priced and amount != sum(each or 0 for each in priced)
        if amount and bare and not extra and (fresh or len(priced - {None}) == 1):
            for claim in (x for x in bare if not _ORDER.search(x.title)):
                claim.amount, claim.guess = amount, claim.guess or len(claims) > 1
            priced.add(amount)
        elif amount and fresh and (extra or len(claims) == 1):
            bundle.plead(
                asked,
                [asked],
                title=_relief(asked.text),
                by=claims[0].by,
                amount=amount,
                secondary=True,
                requires=[claims[0].id],
            )
        elif amount and fresh:
            bundle.leave("sum", asked)
        elif (
            not amount
            and _ORDER.search(asked.text)
            and not any(alike(x.title, asked.text) or _ORDER.search(x.title) for x in claims)
        ):
            bundle.leave("claim", asked)
    for at, claim in enumerate(claims):
        claim.alternative_to = next((x.id for x in claims[:at] if claim.amount and x.amount == claim.amount), None)


def _relief(text: str) -> str:
    named = re.split(
        r"(?i),? (?:in (?:the|an) (?:amount|sum)|of (?:not less than |at least )?\$)",
        re.sub(r"(?i)^(?:for|award(?:ing)?|an award of) ", "", text),
    )[0]
    return trimmed(named[:1].upper() + named[1:])
