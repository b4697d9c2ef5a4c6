"""Which citation each quotation belongs to, and how surely."""

import re
from bisect import bisect_left
from itertools import pairwise

from moot_base.text.sentences import PROSE_BREAK
from tools_gateway.us.reading.claims import in_a_list
from tools_gateway.us.reading.cleaning import CleanText
from tools_gateway.us.reading.marks import Span, nested_in
from tools_gateway.us.reading.references import Claim, Reference, Tie
from tools_gateway.us.reading.short_forms import OTHER_SOURCE

_Owner = tuple[int, Tie]

_FEWEST_WORDS = 4
_FARTHEST = 400
_THEN_CITED = re.compile(r"[.,;。]? ?\d{0,2} ?[(\[—-]? ?$")
_THEN_SIGNALLED = re.compile(r"[^.;“”\"]{0,70}[.,;]? \(?(?:See,? (?:also )?|see |under |in )?$")
SAYS = (
    r"(?:provid|stat|read|sa[iy]|declar|h[eo]ld|wr[io]t|explain|not|observ|conclud|requir|defin|command|direct"
    r"|list|guarantee|reason|emphasi[sz]|mandat|specif|instruct|rul|announc)[a-z]{0,4}"
)
CITED_THEN_SAYS = re.compile(
    rf",? (?:which |where |in which )?(?:(?:the|this) (?:Supreme )?[Cc]ourt |we |it )?"
    rf"(?:[a-z]+ly |itself |also )?{SAYS}"
    r"(?:,? in (?:relevant |pertinent )?part| as follows)?,?(?: that)?[:,]? $|: $"
    r"| ?[一-鿿]{0,6}(?:规定|指出|认为|写道|载明)[：:，,]? ?$"
)
_CITED_THEN_LATER_SAYS = re.compile(rf"[^.;“”\"]{{0,40}}\b{SAYS}[^.;“”\"]{{0,60}}$")
_UNDER = re.compile(r"\b(?:[Uu]nder|[Aa]ccording to|[Pp]er|[Ii]n the words of) (?:the )?$")
_FURTHER = r"(?:(?:also|further|then|later|goes on to|went on to) )?"
_AND_THEN = re.compile(rf"[,;]? (?:(?:and|or|but|nor) )?(?:it )?{_FURTHER}(?:(?:{SAYS}|add(?:s|ed)?),? )?(?:that )?$")
_IT_SAYS = re.compile(
    r"\.? (?:There,? )?(?:It|(?:[Tt]he|That|This) (?:Court|court|statute|section|provision|[Rr]ule|regulation|opinion))"
    rf" {_FURTHER}(?:{SAYS}|add(?:s|ed)?)(?: that)?[:,]? $"
)
# The figures are the call of a footnote.
_A_SIGNAL = re.compile(r" ?\d{0,2} ?\(?(?:(?:See|Accord|E\.g\.),? (?:also |e\.g\., )?)?$")
_ANOTHERS_CITATION = re.compile(r"\b(?:[Aa]nte|[Pp]ost), at |\bpp?\. \d")
_ANOTHER_SPEAKER = re.compile(
    r"\b(?:plaintiff|defendant|petitioner|respondent|appell(?:ant|ee)|witness|counsel|client|officer|testi[fm]|told|admit"
    r"|contract|agreement|lease|letter|e-?mail|message|exhibit|complaint|affidavit|statement|M[rs]s?\.|Dr\.)",
    re.I,
)
_DEFINES_A_NAME = re.compile(r"\((?:(?:the|an?|hereinafter|collectively|together),? |以?下简?称)*[“\"'][^a-z]")


def attach_quotations(clean: CleanText, references: list[Reference], quoted: list[Span]) -> None:
    """Gives each quotation to the citation whose parenthetical holds it, that follows it, or that introduces it.

    One that is merely near a citation is given to it as possible, so that it does not pass as checked.
    """
    text, starts = clean.text, [reference.start for reference in references]
    around = [(bisect_left(starts, start) - 1, bisect_left(starts, end)) for start, end in quoted]
    owners = [_owner(clean, references, *near, *span) for near, span in zip(around, quoted, strict=True)]
    _pass_along(text, quoted, around, owners)
    for (start, end), near, owner in zip(quoted, around, owners, strict=True):
        words = text[start + 1 : end - 1]
        short = len(re.findall(r"[^\W一-鿿]+(?:'\w+)?|[一-鿿]{1,2}", words)) < _FEWEST_WORDS
        owner = owner or (None if short else _neighbour(clean, references, *near, start, end))
        if not owner or not re.search(r"\w", words) or (short and _is_a_name(text, start, end)):
            continue
        index, tie = owner
        while references[index].parallel and index:
            index -= 1
        if short and tie < Tie.FIRM and (index > near[0] or references[index].in_passing):
            continue
        if short:
            # A word or two in quotation marks is often a term of art, or the writer's irony.
            tie = Tie.INFERRED if tie is Tie.FIRM and index <= near[0] else Tie.POSSIBLE
        tie = min(tie, Tie.INFERRED) if in_a_list(references, index) else tie
        give(references[index], Claim(words, tie, _lead(clean, start)))
        if index >= near[1] and (original := _quoted_by(text, references, index)):
            for inner in nested_in(clean, (start, end)) or [(start, end)]:
                give(original, Claim(text[inner[0] + 1 : inner[1] - 1], Tie.POSSIBLE))


def give(reference: Reference, claim: Claim) -> None:
    if claim not in reference.quotations:
        reference.quotations.append(claim)


def share_among_parallels(references: list[Reference]) -> None:
    for earlier, reference in pairwise(references):
        if reference.parallel:
            reference.quotations = earlier.quotations
    for reference, earlier in zip(references[::-1], references[-2::-1], strict=False):
        if reference.parallel:
            earlier.remarks = reference.remarks


def _is_a_name(text: str, start: int, end: int) -> bool:
    """`(the "Act")` gives the authority a name, and quotes nothing."""
    bracket = text.rfind("(", max(0, start - 30), start)
    return bracket >= 0 and text[end : end + 1] in ") " and bool(_DEFINES_A_NAME.fullmatch(text, bracket, start + 2))


def _pass_along(text: str, quoted: list[Span], around: list[tuple[int, int]], owners: list[_Owner | None]) -> None:
    """A quotation with no citation of its own takes that of the next in its sentence, or of the one it continues."""
    for at in reversed(range(len(quoted) - 1)):
        later, between = owners[at + 1], text[quoted[at][1] - 2 : quoted[at + 1][0]][:70]
        if not owners[at] and later and later[0] >= around[at + 1][1] and re.fullmatch(r"[^.;:?]{0,60}", between):
            owners[at] = later[0], Tie.INFERRED
    for at in range(1, len(quoted)):
        earlier, gap = owners[at - 1], (quoted[at - 1][1], quoted[at][0])
        if earlier and not owners[at] and earlier[0] <= around[at - 1][0] == around[at][0]:
            if _AND_THEN.match(text, *gap):
                owners[at] = earlier
            elif _IT_SAYS.match(text, *gap):
                owners[at] = earlier[0], Tie.INFERRED


def _owner(
    clean: CleanText, references: list[Reference], before: int, after: int, start: int, end: int
) -> _Owner | None:
    text = clean.text
    previous = references[before] if before >= 0 else None
    following = references[after] if after < len(references) else None
    if following and following.kind == "constitution" and following.short:
        following = None
    if following and following.start - end < 12 and _THEN_CITED.match(text, end, following.start):
        closed = text[end - 2] in ".?!" or text[end : end + 1] == "."
        # After a full stop a citation that opens the next sentence is no source: `"..." Section 107 says ...`.
        if not (closed and _opens_a_sentence(text, following)):
            return after, Tie.FIRM
    if previous and end <= previous.tail:
        return before, Tie.FIRM
    if previous and start - previous.tail < 110:
        if CITED_THEN_SAYS.match(text, previous.tail, start):
            return before, Tie.FIRM
        under = _UNDER.search(text, max(0, previous.start - 20), previous.start)
        if under and text[previous.tail : start] in (", ", " "):
            return before, Tie.FIRM
        between = text[previous.tail : start]
        if _CITED_THEN_LATER_SAYS.match(between) or (under and not re.search(r"[.;“”\"]", between)):
            return before, Tie.INFERRED
    if following and following.start - end < 90 and following.start <= clean.paragraph(end)[1]:
        between = text[end : following.start]
        signalled = _THEN_SIGNALLED.match(between) and not _ANOTHERS_CITATION.search(between)
        if signalled and (text[end - 2] != "." or between.strip().startswith("See")):
            return after, Tie.INFERRED
    said_next = previous and not previous.in_passing and _IT_SAYS.match(text, previous.tail, start)
    if said_next and not OTHER_SOURCE.search(text, end, end + 40):
        return before, Tie.INFERRED
    return None


def _opens_a_sentence(text: str, reference: Reference) -> bool:
    return bool(re.compile(r",? [a-z]{2,} [a-z]|'s ").match(text, reference.tail))


def _neighbour(
    clean: CleanText, references: list[Reference], before: int, after: int, start: int, end: int
) -> _Owner | None:
    """The citation that closes the quotation's sentence, or else one that stands in it or just before it."""
    text, (opens, closes) = clean.text, clean.paragraph(start)
    if OTHER_SOURCE.search(text, end, min(end + 30, references[after].start if after < len(references) else end + 30)):
        return None
    cited = next((at for at in range(after, min(after + 4, len(references))) if not references[at].in_passing), None)
    if cited is not None and (begins := references[cited].start) <= min(closes, end + _FARTHEST):
        stop = PROSE_BREAK.search(text, end - 2, begins + 1)
        closing = not stop or (
            _A_SIGNAL.match(text, stop.end(), begins) and not _opens_a_sentence(text, references[cited])
        )
        if closing and not (OTHER_SOURCE.search(text, end, begins) or _ANOTHERS_CITATION.search(text, end, begins)):
            return cited, Tie.POSSIBLE
    previous = references[before] if before >= 0 else None
    if previous and max(opens, start - _FARTHEST) <= previous.tail:
        prose = previous.kind == "constitution" and previous.short
        between = (text, previous.tail - 1, start + 1)
        if not (prose or PROSE_BREAK.search(*between) or _ANOTHERS_CITATION.search(*between)):
            return before, Tie.POSSIBLE
        lead, sentences = _lead(clean, start), len(PROSE_BREAK.findall(*between))
        goes_on = sentences == 1 or re.search(rf"\b{SAYS}\b", lead)
        if goes_on and not (
            prose or previous.in_passing or _ANOTHER_SPEAKER.search(lead) or OTHER_SOURCE.search(*between)
        ):
            return before, Tie.POSSIBLE
    return None


def _lead(clean: CleanText, start: int) -> str:
    """The words of a quotation's sentence that come before it."""
    return PROSE_BREAK.split(clean.text[max(clean.paragraph(start)[0], start - 200) : start + 1])[-1][:-1]


def _quoted_by(text: str, references: list[Reference], index: int) -> Reference | None:
    """The authority in a citation's `(quoting ...)`."""
    inner = next((each for each in references[index + 1 : index + 5] if not each.parallel), None)
    lead = inner and text[references[index].end : inner.start]
    return inner if lead and len(lead) < 160 and re.search(r"^[^;]*\(quoting $", lead) else None
