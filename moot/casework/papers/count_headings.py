"""Finds the counts of a U.S. pleading by their headings, and names each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import (
    CARDINAL,
    CLOSING,
    ORDINAL,
    counted,
    trimmed,
    uncapitalised,
)
from moot_base.text.sentences import prose_sentences

_WORD = (
    r"(?:counter-?claim|cross-?claim|third.party claim|cause of action|claim for relief|count|claim|charge"
    r"|division(?= [IVX]+\b))"
)
COUNT = re.compile(
    rf"(?i)(?:(?:counter-?claim|cross-?claim|third.party) )?{_WORD}s? (?:no\.? ?|#)?(?P<number>{CARDINAL})"
    rf"(?:(?:-|–| through | to | and | & )(?P<last>{CARDINAL})(?![\w'’]| [a-z]))?(?: of \d+\b)?"
    r"|(?:as (?:and )?for (?:a|an|its|his|her|their) )?(?:(?:plaintiff|defendant)['’]?s?['’]? )?"
    rf"(?P<ordinal>{ORDINAL}) {_WORD}(?: for relief)?"
    r"|(?:defendant['’]s )?counter-?claim(?=\s*[(:—–-])"
)

PRAYER = re.compile(
    r"(?i)wherefore|(?:prayer|request|demand)s? for (?:relief|judgment)|prayer$|relief (?:requested|sought)"
    r"|requested relief|ad damnum"
)
ENDS = re.compile(
    r"(?i)jury (?:trial )?demand|demand for (?:a )?(?:jury|trial)|forfeiture|(?:\w+ )?(?:affirmative )?defenses?\b"
    r"|verification"
)
STATUTE = re.compile(
    r"(?:\d+ U\.?S\.?C\.?(?:A\.)?|(?:[A-Z][\w.]* ){1,5}(?:Code|Stat\.|Statutes|Law|Ann\.))(?: Ann\.)?,? "
    r"(?:§§ ?(?:\d[\w.:-]*\w(?:\(\w{1,3}\))*, )*|(?:§|[Ss]ec(?:tion|\.)) ?)\d[\w.:-]*\w(?:\(\w{1,3}\))*"
)
AGAINST = re.compile(
    r"(?i)[(\[,;—–-]*\s*\b(?:(?:by |brought by )?(?:plaintiffs? )?(?:against|as to)\b|v\. )"
    r"(?! (?:a|an|the) (?!def))(.*?)(?:[)\]]|$|(?= [—–-] )|(?=: ))"
)
BROUGHT_BY = re.compile(
    r"(?:^|(?<=[(\[—–-]) ?)(?:(?i:(?:brought )?by |on behalf of |(?=plaintiffs? \w.* against )))([A-Z].*?)"
    r"(?= (?i:against)\b|[)\]]|$)"
)


@dataclass
class Count:
    at: Paragraph
    number: int | None
    heading: str
    body: list[Paragraph] = field(default_factory=list)

    @property
    def kind(self) -> str:
        """Empty for a claim by whoever brought the case."""
        found = re.match(r"(?i).{0,30}?(counter|cross|third.party)", self.at.text.partition("(")[0].partition(":")[0])
        return found[1].lower() if found and COUNT.match(self.at.text) else ""


def counts_in(paragraphs: Sequence[Paragraph]) -> list[Count]:
    found: list[Count] = []
    current: list[Count] = []
    for each in paragraphs:
        head = COUNT.match(each.text)
        rest = each.text[head.end() :] if head else ""
        if head and (each.is_heading or re.match(r"\s*(?:[:.(|—–-]|$)", rest) or re.match(r", [A-Z]", rest)):
            first = counted(head["number"] or head["ordinal"] or "1") or 1
            last = min(counted(head["last"] or "0") or first, first + 50)
            heading, *more = prose_sentences(rest.lstrip(" ,:.|—–-")) or [""]
            while more and heading.count("(") > heading.count(")"):
                heading = f"{heading} {more.pop(0)}"
            if (parted := heading.partition(", in that "))[2]:
                heading, more = parted[0], [parted[2], *more]
            if len(heading.split()) > 18 and not re.match(r"[^,]{4,60}, (?:in violation|a |contrary)", heading):
                heading, more = "", [heading, *more]
            body = [each.saying(" ".join(more))] if more else []
            current = [Count(each, number, heading, body) for number in range(first, max(first, last) + 1)]
            found += current
        elif (
            (PRAYER.match(each.text) and (each.is_heading or not current))
            or CLOSING.match(each.text)
            or (each.is_heading and ENDS.match(each.text))
        ):
            current = []
        elif current and not current[0].body and _is_subtitle(each, current[0].heading):
            for count in current:
                count.heading = f"{count.heading} — {trimmed(each.text)}" if count.heading else trimmed(each.text)
        elif current and each.is_heading and 0 < each.level <= current[0].at.level < 7:
            current = []
        elif current:
            current[0].body.append(each)
    # A caption or a summary may list the counts that are then pleaded in full.
    fullest: dict[tuple[str, int | None], Count] = {}
    for count in found:
        key = (count.kind, count.number)
        if key not in fullest or len(count.body) >= len(fullest[key].body):
            count.heading, fullest[key] = count.heading or fullest.get(key, count).heading, count
    return list(fullest.values())


def _is_subtitle(paragraph: Paragraph, heading: str) -> bool:
    text = paragraph.text
    if re.match(r"(?i)the grand jury\b|statute\b", text):
        return False
    short = not heading and len(text.split()) <= 12 and not re.search(r"[a-z]{3}[.:]$", text)
    return not paragraph.number and (paragraph.is_heading or short or bool(re.fullmatch(r"[(\[].*[)\]]", text)))


def title_of(heading: str) -> str:
    """The name of the wrong, without whom it is against and the statute."""
    heading = re.sub(
        r"(?i)^(?:charge|offen[sc]e): |, against the .*|\s*\(against the [^()]*\)| — violation of .*", "", heading
    )
    pieces = [trimmed(each) for each in re.split(r"\s[—–-]+\s|\s?[—|]\s?|(?<=\)) (?=\()", heading)]
    pieces = [trimmed(AGAINST.sub("", BROUGHT_BY.sub("", x))) for x in pieces if not x.lower().startswith("against ")]
    if pieces and (bracketed := re.fullmatch(r"\((.*)\)", pieces[0])):
        pieces[0] = bracketed[1]
    whole = " — ".join(each for each in pieces if each)
    bare = re.sub(
        r"(?i)\s*[(\[](?:[^()]|\([^()]*\))*(?:§|\d{2}|alternativ|felony|misdemeanor)(?:[^()]|\([^()]*\))*[)\]]",
        "",
        whole,
    )
    bare = re.split(
        r"(?i),? (?:in violation of|contrary to|under|pursuant to) (?=.*\d)|, an? (?:class|felony|misd|\w+.degree)",
        STATUTE.sub("§0", bare),
    )[0]
    if re.search(r"(?i)\b(?:of|under) §0", bare):
        return uncapitalised(whole)
    bare = trimmed(re.sub(r"(?:^|[,;:—–-]* ?)§0(?: et seq\.?)?[,:]?", " ", bare).strip(" —"))
    return uncapitalised(bare or whole)
