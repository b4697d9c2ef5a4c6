"""Looks for quoted words in a source, as a cite-checker would.

Case, punctuation, ellipses, bracketed changes, page marks, footnote numbers and omitted citations are allowed for.
A word added, dropped or changed is not: `may` is no quotation of `may not`.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from moot_base.messages import Message, joined, message
from tools_gateway.us.checking.assessments import Assessment, mismatch, ok, unverified
from tools_gateway.us.reading.cleaning import CleanText, clean
from tools_gateway.us.reading.references import Claim, Tie
from tools_gateway.us.records import Decision
from tools_gateway.us.words import excerpt

_GAP = re.compile(r"(?:\. ?){3,}|…|[\w']*\[[^\]]*\][\w']*")
_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]{1,2}\b)?")
_NEGATIONS = frozenset({"not", "no", "never", "nor", "cannot"})
_CLOSE = 75
_FARTHEST_GAP = 3000
_TELLING = 8
"""So many words do not nearly agree with a source by chance."""
_ACCURATE = ok(message("quotation-accurate"))
_SEPARATE = {"dissent", "concurrence", "in_part", "syllabus"}


@dataclass(frozen=True)
class Match:
    kind: Literal["exact", "misspelled", "altered", "absent"]
    passage: str = ""
    """The source's own words, where they differ."""


@dataclass(frozen=True)
class _Text:
    cleaned: CleanText
    spans: list[tuple[int, int]]
    words: list[str]
    line: str
    letters: str


@lru_cache(maxsize=64)
def _text(source: str) -> _Text:
    cleaned = clean(source)
    found = list(_WORD.finditer(_folded(cleaned.text)))
    words = [match[0].replace("'", "") for match in found]
    return _Text(cleaned, [match.span() for match in found], words, f" {' '.join(words)} ", "".join(words))


def _folded(text: str) -> str:
    """Lower case without accents, character for character."""
    return (
        text.lower() if text.isascii() else "".join(unicodedata.normalize("NFD", char)[0].lower()[0] for char in text)
    )


def _needles(quotation: str) -> list[str]:
    """The runs of words between a quotation's ellipses and bracketed changes."""
    pieces = [words for piece in _GAP.split(quotation) if (words := _WORD.findall(_folded(piece)))]
    return [" ".join(word.replace("'", "") for word in words) for words in pieces]


def offsets(quotation: str, source: str) -> list[int]:
    """Each place in the source at which the quotation's longest run of words begins."""
    text, needle = _text(source), max(_needles(quotation), key=len, default=None)
    found = re.finditer(f" {needle} ", text.line) if needle else ()
    return [text.cleaned.span(*text.spans[text.line.count(" ", 0, each.start())])[0] for each in found]


@lru_cache(maxsize=1024)
def find(quotation: str, source: str) -> Match:
    text = _text(source)
    needles = _needles(quotation)
    for one, other in pairwise(needles):
        # An ellipsis that stands for `not` reverses the source.
        negated = re.search(f" {one} (?:{'|'.join(_NEGATIONS)}) {other} ", text.line)
        if negated and f" {one} {other} " not in text.line:
            return Match("altered", negated[0].strip())
    if _in_order(needles, text.line):
        return Match("exact")
    matches = [_closest(needle, text) for needle in needles if f" {needle} " not in text.line]
    if not matches:
        return Match("altered", "")
    order = ["absent", "altered", "misspelled", "exact"]
    return min(matches, key=lambda match: order.index(match.kind))


def _in_order(needles: list[str], line: str) -> bool:
    """Whether the pieces follow one another, none too far from the last."""
    start = line.find(f" {needles[0]} ") if needles else -1
    while start >= 0:
        end = start + len(needles[0]) + 1
        for needle in needles[1:]:
            at = line.find(f" {needle} ", end, end + _FARTHEST_GAP + len(needle))
            if at < 0:
                break
            end = at + len(needle) + 1
        else:
            return True
        start = line.find(f" {needles[0]} ", start + 1)
    return not needles


def _closest(needle: str, text: _Text) -> Match:
    from rapidfuzz import fuzz

    # Words that were hyphenated or run together at a line's end.
    letters = needle.replace(" ", "")
    if letters in text.letters and re.search(f" {' ?'.join(letters)} ", text.line):
        return Match("exact")
    alignment = fuzz.partial_ratio_alignment(needle[:300], text.line, score_cutoff=_CLOSE - 15)
    if alignment is None:
        return Match("absent")
    wanted = needle.split()
    first = max(0, text.line.count(" ", 0, alignment.dest_start) - 16)
    nearby = text.words[first : first + 2 * len(wanted) + 60]
    edits = SequenceMatcher(None, wanted, nearby, autojunk=False).get_opcodes()
    agreed = [edit for edit in edits if edit[0] == "equal"]
    if not agreed or sum(end - start for _, start, end, _, _ in agreed) < 0.6 * len(wanted):
        return Match("absent")
    low, high = max(0, agreed[0][3] - agreed[0][1]), min(len(nearby), agreed[-1][4] + len(wanted) - agreed[-1][2])
    differences = [
        (wanted[a:b], nearby[max(c, low) : min(d, high)])
        for tag, a, b, c, d in edits
        if tag != "equal" and (a < b or low < c < high)
    ]
    kinds = {_difference(ours, theirs) for ours, theirs in differences}
    passage = text.cleaned.text[text.spans[first + low][0] : text.spans[first + high - 1][1]]
    return Match("altered" if "altered" in kinds else "misspelled" if "misspelled" in kinds else "exact", passage)


def _difference(ours: list[str], theirs: list[str]) -> str:
    from rapidfuzz.distance import Levenshtein

    one, other = "".join(ours), "".join(theirs)
    if one == other or (one.isalpha() and one == re.sub(r"\d", "", other)):
        return "exact"
    if not ours:
        # What the source has in between: a footnote number or a page mark, or a citation that the writer left out.
        is_citation = sum(word.isdigit() for word in theirs) >= 2 and not _NEGATIONS & set(theirs)
        return "exact" if other.isdigit() or is_citation else "altered"
    turned = _NEGATIONS & (set(ours) ^ set(theirs)) or re.sub(r"\D", "", one) != re.sub(r"\D", "", other)
    prefixed = one in (f"un{other}", f"in{other}") or other in (f"un{one}", f"in{one}")
    return "misspelled" if theirs and not (turned or prefixed) and Levenshtein.distance(one, other) <= 2 else "altered"


def check_each(claims: Sequence[Claim], check: Callable[[Claim], Assessment]) -> list[Assessment]:
    """Where only some of a citation's quotations are accurate, the note says which."""
    findings = [_translated(claim) or check(claim) for claim in claims]
    if all(finding == _ACCURATE for finding in findings):
        return [ok(message("quotations-accurate", count=len(findings)))] if len(findings) > 1 else findings
    return [
        ok(message("words-accurate", words=_named(claim))) if finding == _ACCURATE else finding
        for claim, finding in zip(claims, findings, strict=True)
    ]


def _named(claim: Claim) -> str:
    return excerpt(re.sub("[“”]", '"', claim.words), 70)


def _translated(claim: Claim) -> Assessment | None:
    foreign = sum(letter.isalpha() and not letter.isascii() for letter in _folded(claim.words))
    if foreign <= len(_WORD.findall(_folded(claim.words))):
        return None
    return unchecked(claim, message("words-not-english", words=_named(claim)))


def unchecked(claim: Claim, why: str, flag: str = "quotation_unchecked") -> Assessment:
    if claim.tie is Tie.POSSIBLE:
        return ok(message("nearby-words-unchecked", words=_named(claim)), "quotation_unconfirmed")
    return unverified(why, flag)


def judge(claim: Claim, match: Match, what: Message, scanned: bool = False) -> Assessment:
    quoted = _named(claim)
    if match.kind == "exact":
        return _ACCURATE
    if claim.tie is Tie.POSSIBLE and (match.kind == "absent" or len(claim.words.split()) < _TELLING):
        return ok(message("nearby-words-not-in", words=quoted, source=what), "quotation_unconfirmed")
    reads = message("source-reads", source=what.code, words=excerpt(match.passage, 300)) if match.passage else ""
    if match.kind == "misspelled" and scanned:
        return unverified(joined(message("words-misscanned", words=quoted), reads), "quotation_unchecked")
    if match.kind == "absent":
        finding = mismatch(message("words-not-in", words=quoted, source=what), "misquoted")
    else:
        pieces = message("pieces-apart")
        finding = mismatch(joined(message("words-altered", words=quoted), reads or pieces), "misquoted")
    return finding if claim.tie is Tie.FIRM else finding.doubted(message("quoted-from-elsewhere"))


def in_opinions(claim: Claim, text: Decision, remarks: str) -> Assessment:
    """Also tells a quotation that passes a dissent off as the court's."""
    by_weight = sorted(text.opinions, key=lambda opinion: opinion.kind in _SEPARATE)
    matches = []
    for opinion in by_weight:
        matches.append(match := find(claim.words, opinion.text))
        if match.kind != "exact":
            continue
        if opinion.kind not in _SEPARATE or re.search(r"dissent|concur|syllabus|opinion of|\bJ\.", remarks):
            return judge(claim, match, message("the-opinion"))
        kind = message(f"opinion-kind.{opinion.kind}")
        whose = message("opinion-by", kind=kind, author=opinion.author) if opinion.author else kind
        return ok(message("not-majority", opinion=whose), "not_majority")
    order = ["misspelled", "altered", "absent"]
    return judge(claim, min(matches, key=lambda match: order.index(match.kind)), message("the-opinion"), text.ocr)
