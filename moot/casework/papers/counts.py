"""The counts, charges and counterclaims of a U.S. pleading."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from moot.casework.papers.bundle import Bundle
from moot.casework.papers.count_headings import AGAINST, BROUGHT_BY, COUNT, PRAYER, STATUTE, Count, counts_in, title_of
from moot.casework.papers.damages import price
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import (
    CLOSING,
    ORDINAL,
    entries,
    sentences_in,
    trimmed,
    uncapitalised,
)
from moot.casework.papers.splitting import Paper
from moot.casework.papers.tables import rows_in
from moot.casework.templates import cause_suggested, causes_in
from moot_base.text.figures import sums
from moot_base.text.sentences import prose_sentences

_COLUMNS = {
    "amount": "(?i)amount|damages|sum",
    "by": "(?i)^by$|claimant",
    "title": "(?i)title|name|claim|cause|charge|offen[sc]e|theory",
}
_CLAIMANT = re.compile(r"(?:(?<=[(\[])|(?<=[—–-] ))(?!(?i:by|plaintiffs?) )[A-Z][^()—–]{2,60}?(?= (?i:against) )")
"""What may be the name in "(Ann Lee against all Defendants)"."""
_CAUSES = re.compile("(?i)causes of action|claims(?: for relief)?|legal claims")
_OFFENCE = re.compile(
    r"(?:commit(?:ted)?|guilty of|(?:charges?|accuses?) [^.;]{0,70}?with) the"
    r" (?:\w+ )?(?:crime|offen[sc]e|felony|misdemeanor) of:? ([^,.;(]{4,80})"
    r"|(?:charge[sd]?\b[^.;]{0,70}? with|(?:indicted|arrested|on trial|stands? trial)\b[^.;]{0,30}? (?:for|on)):? "
    r"(?!the following)([^.;]{4,200})",
    re.IGNORECASE,
)


def read_counts(bundle: Bundle) -> None:
    opening = bundle.of("indictment" if bundle.proceeding == "criminal" else "complaint") or bundle.of("complaint")
    amended = [each for each in opening if re.search("(?i)amended|superseding", each.title.text)]
    for paper in amended[-1:] or sorted(opening, key=lambda each: -len(each.body))[:1]:
        _plead(bundle, paper, bundle.cast.lead(first=True))
    for paper in bundle.of("summary", "other", "instructions", "law", "stipulations") if not bundle.pleaded else ():
        if not bundle.pleaded and (counts := counts_in(paper.paragraphs) or _listed(paper)):
            _plead(bundle, paper, bundle.cast.lead(first=True), counts)
    if bundle.proceeding == "criminal" and not bundle.pleaded:
        for paper in bundle.of("summary", "other", "instructions"):
            if not bundle.pleaded and (counts := list(_offences(paper.body))):
                _plead(bundle, paper, bundle.cast.lead(first=True), counts)
    for paper in bundle.of("answer"):
        begins = next(
            (
                at
                for at, x in enumerate(paper.body)
                if re.match(rf"(?i)(?:.{{0,30}} )?{ORDINAL} counter|counter-?claim", x.text) and x.is_heading
            ),
            None,
        )
        if begins is not None:
            _plead(
                bundle, Paper("counterclaim", paper.title, paper.file, body=paper.body[begins:]), bundle.filer(paper)
            )
    for paper in bundle.of("counterclaim"):
        _plead(bundle, paper, bundle.filer(paper))


def _plead(bundle: Bundle, paper: Paper, by: str, counts: list[Count] | None = None) -> None:
    criminal, cast = bundle.proceeding == "criminal", bundle.cast
    numbered = [paper.title] if paper.kind == "counterclaim" and COUNT.match(paper.title.text) else []
    counts = counts or counts_in([*numbered, *paper.body])
    stated = bool(counts)
    if criminal and counts and counts[0].number == 2 and counts[0].at in paper.body:
        # In some states the first count is the indictment's opening words, with no heading.
        counts = [*list(_offences(paper.body[: paper.body.index(counts[0].at)]))[:1], *counts]
    counts = counts or list(_offences(paper.body) if criminal else _unnumbered(paper))
    if cast.is_first(by) and any(each.kind for each in counts):
        if own := [each for each in counts if not each.kind]:
            _plead(bundle, paper, by, own)
        counts, by = [each for each in counts if each.kind], cast.lead(first=False)
    claims = []
    for count in counts:
        count.heading = _CLAIMANT.sub(lambda x: f"by {x[0]}" if cast.named(x[0]) else x[0], count.heading)
        told = " ".join(each.text for each in count.body)
        offence = next(_offences(count.body), None) if criminal else None
        named = title_of(count.heading) if not STATUTE.fullmatch(trimmed(count.heading)) else ""
        title = (
            named
            or (offence and offence.heading)
            or _cause(count.body, paper, criminal=criminal)
            or trimmed(count.heading)
        )
        aimed = AGAINST.search(count.heading)
        aside = re.search(r" \(([^()]+)\)$", title)
        if aside and not aimed and (cast.mentioned(aside[1]) or re.search("(?i)defendants?$", aside[1])):
            title, aimed = title[: aside.start()], aside
        named_in = (
            aimed[1]
            if aimed
            else f"{count.heading} {told}"
            if criminal
            else paper.title.text
            if paper.kind == "counterclaim"
            else ""
        )
        against = [
            x.id
            for x in cast.mentioned(named_in)
            if x.id != by and (cast.is_first(x.id) != cast.is_first(by) or not cast.is_first(by))
        ]
        if (
            paper.kind == "counterclaim"
            and not against
            and re.search("(?i)third|cross.?claim", paper.title.text + count.at.text)
        ):
            third = [
                x.id
                for x in cast.parties
                if x.role == "third_party" and "third" in (paper.title.text + count.at.text).lower()
            ]
            against = third or [x.id for x in cast.side(first=False) if x.id != by]
        title = title or uncapitalised(trimmed(count.at.text))
        brought = BROUGHT_BY.search(count.heading)
        own_side = (
            x.id for x in cast.mentioned(brought[1] if brought else "") if cast.is_first(x.id) == cast.is_first(by)
        )
        claims.append(
            bundle.plead(
                count.at,
                count.body,
                own=not criminal or count.number is not None or paper.kind == "indictment",
                title=title[0].upper() + title[1:],
                by=next(own_side, by),
                against=against,
                guess=not stated and not count.heading,
            )
        )
        bundle.pleaded[-1].cited = STATUTE.findall(f"{count.heading} {told}")[:1] if criminal else []
    if claims:
        bundle.used.add(paper)
    if claims and not criminal:
        price(bundle, paper, counts, claims)


def _cause(told: list[Paragraph], paper: Paper, *, criminal: bool) -> str:
    """For a count with no name: as a form's box gives it, or as its allegations name or suggest it."""
    boxes = (
        x.labelled[1]
        for x in told
        if re.fullmatch(
            r"(?i)(?:\w+ (?:of|for) )?(?:the )?(?:claim|action|suit|case)(?: type)?|cause of action|reason",
            x.labelled[0],
        )
    )
    text = " ".join(each.text for each in told)
    named = next((trimmed(prose_sentences(each)[0]) for each in boxes if each), "") or next(
        iter([] if criminal else causes_in(text)), ""
    )
    if named or paper.kind != "counterclaim":
        return named or cause_suggested(text, "us-criminal-bench" if criminal else "us-civil-bench")
    asked = [each for each in sentences_in(told) if sums(each.text)] or list(sentences_in(told))
    return f"Counterclaim: {trimmed(asked[0].text)}" if asked else ""


def _unnumbered(paper: Paper) -> Iterator[Count]:
    """The causes that headings or the title name, or else the one that the allegations show."""
    end = next((at for at, each in enumerate(paper.body) if at and CLOSING.match(each.text)), len(paper.body))
    body = [each for each in paper.body[:end] if each.number or not each.is_heading or each.labelled[1]]
    headed = [
        at for at, each in enumerate(paper.body) if each.is_heading and len(each.text) < 70 and causes_in(each.text)
    ]
    # Headings that are numbered alike under "Causes of Action" are all causes, whatever they are called.
    under = next((at for at, each in enumerate(paper.body[:-1]) if _CAUSES.fullmatch(each.text)), None)
    if under is not None and (first := paper.body[under + 1]).is_heading and (first.style or first.level):
        following = takewhile(lambda at: not PRAYER.match(paper.body[at].text), range(under + 1, end))
        headed = [
            at
            for at in following
            if (x := paper.body[at]).is_heading and (x.style, x.level) == (first.style, first.level)
        ]
    headed = [at for at in headed if at + 1 < len(paper.body) and not paper.body[at + 1].is_heading]
    for at in headed:
        end = next((n for n in range(at + 1, len(paper.body)) if paper.body[n].is_heading), len(paper.body))
        yield Count(paper.body[at], None, paper.body[at].text, paper.body[at + 1 : end])
    titled = re.search(
        r"(?i)(?:complaint|claims?|petition)(?:(?: against .{2,50}?)? for\b|\s*[:(—–-])(?! damages\W*$)(.+)",
        paper.title.text,
    )
    names = (
        [] if headed or not titled else causes_in(titled[1]) or ([titled[1]] if paper.kind == "counterclaim" else [])
    )
    yield from (Count(paper.title, None, name, body) for name in names)
    if not headed and not names and body:
        yield Count(paper.title, None, "", body)


def _listed(paper: Paper) -> list[Count]:
    """Under a heading such as CHARGES in a summary."""
    for at, each in enumerate(paper.paragraphs):
        label, rest = each.labelled
        if re.fullmatch(r"(?i)(?:the )?(?:charges?|claims?|causes? of action|offen[sc]es?(?: charged)?)", label):
            under = [each.saying(rest)] if rest else paper.paragraphs[at + 1 : at + 40]
            end = next(
                (n for n, x in enumerate(under) if n and x.is_heading and not x.mark and (x.level or x.text.isupper())),
                len(under),
            )
            if rows := [each for each in rows_in(under[:end], _COLUMNS, "title") if each.named.get("title")]:
                return [
                    Count(
                        x.at,
                        None,
                        x.named["title"],
                        [x.at.saying(f"{x.named.get('by', '')} claimed {_priced(x.named.get('amount', ''))}.")],
                    )
                    for x in rows
                ]
            listed = [
                x
                for x in (entries(under[:end]) if any(x.mark for x in under[:end]) else under[:1])
                if len(title_of(prose_sentences(x.text)[0]).split()) < 10
            ]
            return [
                Count(x, None, prose_sentences(x.text)[0], under[:end] if len(listed) == 1 else [x]) for x in listed
            ]
    return []


def _priced(amount: str) -> str:
    return f"${amount}" if amount[:1].isdigit() else amount


def _offences(paragraphs: Sequence[Paragraph]) -> Iterator[Count]:
    for sentence in sentences_in(paragraphs):
        if found := _OFFENCE.search(sentence.text):
            told = re.sub(r"\s*\([^()]*\)", "", found[1] or found[2])
            told = re.split(
                r"(?i),? (?:in the (?:death|killing)|in connection|after|arising|for (?:allegedly )?\w+ing"
                r"|following|in violation|under|on or about|by \w+ing|stemming|when|because|which)\b",
                told,
            )[0]
            for name in re.split(r",? and (?!battery|entering|abetting)|, ", told):
                name = re.sub(
                    r"(?i)^(?:(?:one|two|three|a|a single|\d) (?:counts?|charges?) of |the (?:crime|offense) of )",
                    "",
                    name,
                )
                name = re.sub(r" of [A-Z][a-z]+ [A-Z][a-z]+$", "", name)
                if 0 < len(name.split()) < 9 and not re.match(r"(?i)(?:an?|the) ", name):
                    yield Count(sentence, None, uncapitalised(name), list(paragraphs))
            return
