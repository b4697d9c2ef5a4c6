"""Block quotations, which have no quotation marks: what follows a colon, with its citation below or in the lead-in."""

import re
from bisect import bisect_left
from dataclasses import replace
from itertools import pairwise

from tools_gateway.us.places import Place
from tools_gateway.us.reading.attribution import CITED_THEN_SAYS, SAYS, give
from tools_gateway.us.reading.cleaning import CleanText
from tools_gateway.us.reading.marks import Span
from tools_gateway.us.reading.references import Claim, Reference, Tie
from tools_gateway.us.reading.short_forms import OTHER_SOURCE

_FEWEST_WORDS, _FEWEST_IN_DOUBT = 4, 12
_LONGEST = 6000
_MOST_PARAGRAPHS, _FARTHEST_LEAD_IN = 40, 300
_INTRODUCES = re.compile(rf"\b{SAYS}\b[^.;]{{0,60}}:$")
_ENDS_A_CITATION = re.compile(r"[.;]|$")
_CLOSED = re.compile(r"[.?!”\"')\]…] ?\d{0,3} $")
_AN_ITEM = re.compile(r"\(\w{1,4}\) |(?:\. ?){3}|…")
_EDITORIAL = re.compile(r" ?[(\[](?i:emphas|italics|footnotes?|citations?|internal)[^()\[\]]{0,60}[)\]]\.?$")


def attach_block_quotations(clean: CleanText, references: list[Reference], quoted: list[Span]) -> None:
    text, starts, marked, done = clean.text, [each.start for each in references], set(clean.set_off), 0
    in_marks = dict(quoted)
    for start in sorted({*marked, *(end + 1 for end in clean.line_ends if text[end - 1 : end] == ":")}):
        if start < done or in_marks.get(start, 0) >= clean.paragraph(start)[1] - 1:
            continue
        after = bisect_left(starts, start)
        within = references[after : bisect_left(starts, start + _LONGEST)]
        if within and within[0].start == start and _ENDS_A_CITATION.match(text, within[0].tail):
            continue
        leading = references[after - 1] if after and start not in in_marks else None
        if leading and not CITED_THEN_SAYS.match(text, leading.tail, start):
            leading = None
        if block := _block(clean, start, marked, leading, within):
            cited, claim, done = block
            if claim.tie is Tie.FIRM:
                cited.quotations[:] = [each for each in cited.quotations if each.words not in claim.words]
            if start not in in_marks or not cited.quotations:
                give(cited, replace(claim, tie=Tie.POSSIBLE) if start in in_marks else claim)
        elif start in marked and start not in in_marks:
            done = _give_to_a_neighbour(clean, start, marked, references[after - 1] if after else None, within)


def _give_to_a_neighbour(
    clean: CleanText, start: int, marked: set[int], before: Reference | None, within: list[Reference]
) -> int:
    """A block that nothing introduces may be of the citation that ends or follows it, or else of the one above it."""
    text, ends = clean.text, _paragraph_ends(clean, start)
    end = next((each for each in ends if each + 1 not in marked), ends[-1])
    closing = (x for x in within if x.start <= end + 6 and not x.in_passing and end - 2 <= x.tail)
    # One that opens a sentence or a heading below belongs to what follows it.
    closing = (x for x in closing if x.start < end or _ENDS_A_CITATION.match(text, x.tail))
    if cited := next(
        (x for x in closing if _CLOSED.search(text, start, x.start - 4 * text.endswith("See ", 0, x.start))), None
    ):
        words = text[start : min(end, cited.start)]
    elif before and start - before.tail < _FARTHEST_LEAD_IN and not OTHER_SOURCE.search(text, end, end + 40):
        cited, words = before, text[start:end]
    if cited and len(words.split()) >= _FEWEST_IN_DOUBT:
        give(cited, Claim(words, Tie.POSSIBLE))
    return end


def _block(
    clean: CleanText, start: int, marked: set[int], leading: Reference | None, within: list[Reference]
) -> tuple[Reference, Claim, int] | None:
    """The citation of a block that starts here, its words, and where they end."""
    text, ends = clean.text, _paragraph_ends(clean, start)
    announced = start in marked or bool(_INTRODUCES.search(text, max(0, start - 91), start - 1))
    set_apart = start in marked or clean.paragraph(start)[0] == start
    # A block plainly goes on through paragraphs that are marked as quoted, or are the items of its list.
    own_end = next((end for end in ends if not (end + 1 in marked or _AN_ITEM.match(text, end + 1))), ends[-1])
    next_lead_in = next((end for end in ends if end >= own_end and text[end - 1] == ":"), ends[-1])
    farthest = own_end if leading or start in marked or not announced else next_lead_in
    if cited := _cited_below(clean, within, own_end, farthest):
        end = cited.start - 1
        # Where no blank line shows its end, as in a PDF, it is only supposed to run to the citation.
        tie = Tie.FIRM if set_apart and end == own_end else Tie.INFERRED
        like_prose = cited.quotations or clean.paragraph(within[0].start)[1] < end
        if not announced or (tie is Tie.INFERRED and like_prose):
            tie = Tie.POSSIBLE
    elif leading and (announced or not leading.in_passing):
        cited, end = leading, own_end
        own_words = start not in marked and _writes_of(leading, text[start:end], [x for x in within if x.start < end])
        tie = Tie.INFERRED if set_apart and announced and not own_words else Tie.POSSIBLE
    elif announced and (cited := next((x for x in within if x.start <= own_end + 1 and _is_alone(clean, x)), None)):
        end, tie = cited.start - 1, Tie.POSSIBLE
    else:
        return None
    cuts = [start - 1, *(each for each in ends if each < end), end]
    words = " … ".join(_EDITORIAL.sub("", text[one + 1 : other]) for one, other in pairwise(cuts))
    long_enough = len(words.split()) >= (_FEWEST_WORDS if set_apart and announced else _FEWEST_IN_DOUBT)
    return (cited, Claim(words, tie), end) if long_enough and (announced or set_apart) else None


def _paragraph_ends(clean: CleanText, start: int) -> list[int]:
    ends = [clean.paragraph(start)[1]]
    while len(ends) < _MOST_PARAGRAPHS and ends[-1] < len(clean.text) and ends[-1] - start < _LONGEST:
        ends.append(clean.paragraph(ends[-1] + 1)[1])
    return ends


def _cited_below(clean: CleanText, within: list[Reference], own_end: int, farthest: int) -> Reference | None:
    """The first citation that is a sentence of its own and begins a paragraph, or else a line of the block."""
    closed = (x for x in within if x.start == own_end + 1 or _CLOSED.search(clean.text, max(0, x.start - 6), x.start))
    alone = [each for each in closed if each.start <= farthest + 1 and _is_alone(clean, each)]
    apart = [each for each in alone if clean.paragraph(each.start)[0] == each.start]
    nearest = [each for each in apart if each.start <= own_end + 1] or [x for x in alone if x.start <= own_end]
    return next(iter(nearest or apart), None)


def _is_alone(clean: CleanText, reference: Reference) -> bool:
    return clean.starts_a_line(reference.start) and bool(_ENDS_A_CITATION.match(clean.text, reference.tail))


def _writes_of(leading: Reference, paragraph: str, cited: list[Reference]) -> bool:
    """Whether a paragraph reads as the writer's own, as it does where a copy has lost the block that was announced.

    Enacted law cites no cases, seldom the Code in full, and never itself. An opinion does not call itself by name.
    """
    if isinstance(leading.target, Place):
        others = [each for each in cited if each.kind in ("case", "id", "supra") or each.target == leading.target]
        return bool(others) or sum(each.kind == "usc" and not each.short for each in cited) > 1
    name = (leading.plaintiff or "").partition(" ")[0]
    return bool(name and re.match(rf"(?:In |The )?{re.escape(name)}\b", paragraph))
