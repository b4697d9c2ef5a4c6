"""Looks for quoted words in a source, as a cite-checker would.

Case, punctuation, ellipses, bracketed changes, page marks, footnote numbers and omitted citations are allowed for.
A word added, dropped or changed is not: `may` is no quotation of `may not`.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice, pairwise
from typing import Literal

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from moot_base.messages import Message, joined, message
from tools_gateway.us.checking.assessments import Assessment, mismatch, ok, unverified
from tools_gateway.us.checking.sense import DENIES, NEGATIONS, denial_before, turns_the_sense
from tools_gateway.us.reading.cleaning import CleanText, clean
from tools_gateway.us.reading.references import Claim, Tie
from tools_gateway.us.records import Decision, Opinion
from tools_gateway.us.words import excerpt

_GAP = re.compile(r"(?:\. ?){3,}|…|[\w']*\[[^\]]*\][\w']*")
_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]{1,2}\b)?")
_CLOSE = 75
_FARTHEST_GAP = 3000
_TELLING = 8
"""So many words do not nearly agree with a source by chance."""
_ACCURATE = ok(message("quotation-accurate"))
_SEPARATE = {"dissent", "concurrence", "in_part", "syllabus"}
_WRITES_APART = re.compile(r"(?:^|; )(?:(?P<author>[A-Z][\w']+), (?:C\. ?)?J\.,? )?(?P<role>dissent|concur)(?:r?ing|$)")


@dataclass(frozen=True)
class Match:
    kind: Literal["exact", "misspelled", "altered", "absent"]
    passage: str = ""
    """The source's own words, where they differ."""
    denial: str = ""
    """The source's words just before an exact match, where they deny it."""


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
    places = list(islice(_in_order(needles, text.line), 20))
    tightest = min((each[-1][1] - each[0][0] for each in places), default=0)
    readings = [_as_placed(quotation, text, each) for each in places if each[-1][1] - each[0][0] <= tightest + 2]
    if readings or not needles:
        return min(readings, key=lambda match: (match.kind != "exact", bool(match.denial)), default=Match("exact"))
    matches = [_closest(needle, text) for needle in needles if f" {needle} " not in text.line]
    if not matches:
        return Match("altered", "")
    order = ["absent", "altered", "misspelled", "exact"]
    return min(matches, key=lambda match: order.index(match.kind))


def _in_order(needles: list[str], line: str) -> Iterator[list[tuple[int, int]]]:
    """Each place where the pieces follow one another, none too far from the last: their first and last words."""
    start = line.find(f" {needles[0]} ") if needles else -1
    while start >= 0:
        found = [start]
        for before, needle in pairwise(needles):
            end = found[-1] + len(before) + 1
            found.append(line.find(f" {needle} ", end, end + _FARTHEST_GAP + len(needle)))
            if found[-1] < 0:
                break
        else:
            firsts = [line.count(" ", 0, at) for at in found]
            yield [(first, first + needle.count(" ")) for first, needle in zip(firsts, needles, strict=True)]
        start = line.find(f" {needles[0]} ", start + 1)


def _as_placed(quotation: str, text: _Text, placed: list[tuple[int, int]]) -> Match:
    """Reads each bracket and ellipsis against the source's words in its place."""
    gaps = [""]
    for at, part in enumerate(re.split(f"({_GAP.pattern})", quotation)):
        if at % 2:
            gaps[-1] += f" {part}"
        elif _WORD.search(_folded(part)):
            gaps.append("")
    before, after = (len(_WORD.findall(re.sub(r"[\[\]]", "", gap.lower()))) for gap in (gaps[0], gaps[-1]))
    first, last = max(0, placed[0][0] - before), min(len(text.words) - 1, placed[-1][1] + after)
    start, end = text.spans[first][0], text.spans[last][1]
    denial = denial_before(text.cleaned.text[max(0, start - 100) : start])
    edges = [first - 1, *(word for piece in placed for word in piece), last + 1]
    for gap, low, high in zip(gaps, edges[::2], edges[1::2], strict=True):
        if gap and turns_the_sense(gap, text.words[low + 1 : high], bool(denial)):
            return Match("altered", text.cleaned.text[start:end])
    return Match("exact", denial="" if DENIES.search(re.sub(r"[\[\]]", "", " ".join(gaps))) else denial)


def _closest(needle: str, text: _Text) -> Match:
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
    one, other = "".join(ours), "".join(theirs)
    if one == other or (one.isalpha() and one == re.sub(r"\d", "", other)):
        return "exact"
    if not ours:
        # What the source has in between: a footnote number or a page mark, or a citation that the writer left out.
        is_citation = sum(word.isdigit() for word in theirs) >= 2 and not NEGATIONS & set(theirs)
        return "exact" if other.isdigit() or is_citation else "altered"
    turned = NEGATIONS & (set(ours) ^ set(theirs)) or re.sub(r"\D", "", one) != re.sub(r"\D", "", other)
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
        return unverified(message("nearby-words-unchecked", words=_named(claim)), "quotation_unconfirmed")
    return unverified(why, flag)


def judge(claim: Claim, match: Match, what: Message, scanned: bool = False) -> Assessment:
    quoted = _named(claim)
    if match.denial and len(claim.words.split()) > 3 and not DENIES.search(claim.lead):
        return unverified(message("denial-omitted", words=quoted, denial=match.denial), "negation_omitted")
    if match.kind == "exact":
        return _ACCURATE
    if claim.tie is Tie.POSSIBLE and (match.kind == "absent" or len(claim.words.split()) < _TELLING):
        return unverified(message("nearby-words-not-in", words=quoted, source=what), "quotation_unconfirmed")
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
    """Also tells whose words they are: a dissent's passed off as the court's, or the court's as a dissent's."""
    matches = [(opinion, find(claim.words, opinion.text)) for opinion in text.opinions]
    having = [(opinion, match) for opinion, match in matches if match.kind == "exact"]
    if not having:
        order = ["misspelled", "altered", "absent"]
        _, nearest = min(matches, key=lambda each: (order.index(each[1].kind), each[0].kind in _SEPARATE))
        return judge(claim, nearest, message("the-opinion"), text.ocr)
    if credited := [match for opinion, match in having if _is_credited(opinion, remarks)]:
        return judge(claim, credited[0], message("the-opinion"))
    opinion = min((opinion for opinion, _ in having), key=lambda each: each.kind == "syllabus")
    if opinion.kind not in _SEPARATE:
        return unverified(message("words-of-the-court"), "wrong_opinion")
    kind = message(f"opinion-kind.{opinion.kind}")
    whose = message("opinion-by", kind=kind, author=opinion.author) if opinion.author else kind
    if _WRITES_APART.search(remarks):
        return unverified(message("words-of-another-opinion", opinion=whose), "wrong_opinion")
    return unverified(message("not-majority", opinion=whose), "not_majority")


def _is_credited(opinion: Opinion, remarks: str) -> bool:
    """Whether the citation's parentheticals point to this opinion. With none, they point to the court's."""
    apart = _WRITES_APART.search(remarks)
    if opinion.kind == "combined":
        return True
    if not apart:
        return opinion.kind not in _SEPARATE or bool(re.search(r"syllabus|opinion of|\bJ\.", remarks))
    named = not (apart["author"] and opinion.author) or apart["author"].lower() in opinion.author.lower()
    return named and (opinion.kind == "in_part" or opinion.kind.startswith(apart["role"]))
