"""What a text says of each authority it cites: the words it quotes, and the subject it gives a provision."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from tools_gateway.us.places import Place
from tools_gateway.us.reading.cleaning import CleanText
from tools_gateway.us.reading.references import Claim, Reference

_FEWEST_WORDS, _FEWEST_IN_A_BLOCK = 4, 12
_LONGEST_BLOCK = 3000
_PARENTHETICAL = re.compile(r",? ?\(((?:[^()]|\((?:[^()]|\([^()]{0,40}\)){0,200}\)){1,600})\)")
_EDITION = re.compile(r"(?:[A-Z][\w.&]* ){0,3}(1[89]\d\d|20\d\d)(?: ed\.)?(?:[, ][^a-z]*(?:Supp|ed)?[^a-z]*)?$")
_EDITORIAL = re.compile(
    r"(?i:emphas|as amended|amended|repealed|quot|citing|cit(ation|ed)|internal|alteration|footnote|herein|the [“\"]"
    r"|see |cf\.|same|current|former|now |codified|effective|added|enacted|originally|cleaned|omitt|collectively"
    r"|if any|where|which|to the extent|as |and |or |but |in |e\.g|i\.e|not |supp\b|west\b|lexis|advisory|count )"
    r"|.*(?:\d|[“\"])|[^a-z\u0370-\u1fff\u3040-\ud7ff]*$|.*(?:简称|下称)"
)
_APPOSITIVE = re.compile(
    r",? which (?:governs|covers|concerns|prohibits|criminalizes|punishes|defines|regulates|deals with|addresses"
    r"|sets(?: out| forth)?|establishes|imposes) ([a-z][a-z' -]{8,90})[,.;]"
)
_REPORTING = re.compile(r"(?:noting|finding|explaining|recognizing|observing|showing) ")
_QUOTE_MARK = re.compile(r"[“”\"]")
_THEN_CITED = re.compile(r"[.,;]? ?\d{0,2} ?[(\[—-]? ?$")
_THEN_SIGNALLED = re.compile(r"[^.;“”\"]{0,70}[.,;]? \(?(?:See,? (?:also )?|see |under |in )?$")
_SAYS = (
    r"(?:provid|stat|read|sa[iy]|declar|h[eo]ld|wr[io]t|explain|not|observ|conclud|requir|defin|command|direct"
    r"|list|guarantee|reason|emphasi[sz]|mandat|specif|instruct|rul|announc)[a-z]{0,4}"
)
_CITED_THEN_SAYS = re.compile(
    rf",? (?:which |where |in which )?(?:(?:the|this) (?:Supreme )?[Cc]ourt |we |it )?"
    rf"(?:[a-z]+ly |itself |also )?{_SAYS}"
    r"(?:,? in (?:relevant |pertinent )?part| as follows)?,?(?: that)?[:,]? $|: $"
)
_CITED_THEN_LATER_SAYS = re.compile(rf"[^.;“”\"]{{0,40}}\b{_SAYS}[^.;“”\"]{{0,60}}$")
_INTRODUCES_A_BLOCK = re.compile(rf"\b{_SAYS}\b[^.;]{{0,60}}:$")
_ENDS_A_CITATION = re.compile(r"[.;]|$")
_UNDER = re.compile(r"\b(?:[Uu]nder|[Aa]ccording to|[Pp]er|[Ii]n the words of) (?:the )?$")


def read_remarks(text: str, references: list[Reference]) -> None:
    """Notes each citation's parentheticals, and from them a provision's edition and subject."""
    for index, reference in enumerate(references):
        reference.tail = reference.end
        remarks: list[str] = []
        while len(remarks) < 5 and (match := _PARENTHETICAL.match(text, reference.tail)):
            remarks.append(match[1])
            reference.tail = match.end()
        reference.remarks = "; ".join(remarks)
        if not isinstance(reference.target, Place):
            continue
        for remark in remarks:
            if edition := _EDITION.match(remark):
                reference.year = int(edition[1])
            elif not reference.subject and not _EDITORIAL.match(remark):
                loose = len(remark.split()) > 12 or _REPORTING.match(remark) or _in_a_list(references, index)
                reference.subject = Claim(remark, firm=not loose)
        if not reference.subject and (appositive := _APPOSITIVE.match(text, reference.tail)):
            reference.subject = Claim(appositive[1], firm=False)


def _in_a_list(references: list[Reference], index: int) -> bool:
    """What is said of `§§ 101, 103` may be true of either."""
    return any(reference.listed for reference in references[index : index + 2])


def attach_quotations(clean: CleanText, references: list[Reference], quoted: list[tuple[int, int]]) -> None:
    """Gives each quotation to the citation whose parenthetical holds it, that follows it, or that introduces it."""
    text, starts = clean.text, [reference.start for reference in references]
    # Read backwards, so that a quotation can pass to the citation of the next one in its sentence.
    later: tuple[int, int] | None = None
    for start, end in reversed(quoted):
        before, after = bisect_left(starts, start) - 1, bisect_left(starts, end)
        owner = _owner(clean, references, before, after, start, end)
        if not owner and later and re.fullmatch(r"[^.;:?]{0,60}", text[end - 2 : later[0]][:70]):
            owner = later[1], False
        later = (start, owner[0]) if owner and owner[0] >= after else None
        words = text[start + 1 : end - 1]
        if owner and len(re.findall(r"[A-Za-z0-9']+", words)) >= _FEWEST_WORDS:
            index, firm = owner
            while references[index].parallel and index:
                index -= 1
            references[index].quotations.insert(0, Claim(words, firm and not _in_a_list(references, index)))
    for earlier, reference in pairwise(references):
        if reference.parallel:
            reference.quotations = earlier.quotations
    for reference, earlier in zip(references[::-1], references[-2::-1], strict=False):
        if reference.parallel:
            earlier.remarks = reference.remarks


def attach_block_quotations(clean: CleanText, references: list[Reference]) -> None:
    """A block has no quotation marks: it is the paragraph after a colon, and its citation follows or introduces it.

    Where no blank line shows its end, as in a PDF, it is only supposed to run to the citation.
    """
    text, starts, line_ends = clean.text, [reference.start for reference in references], set(clean.line_ends)
    for opening in clean.line_ends:
        introduced = text[opening - 1 : opening] == ":" and _INTRODUCES_A_BLOCK.search(
            text, max(0, opening - 90), opening
        )
        if not introduced or text[opening + 1 : opening + 2] in ("“", '"'):
            continue
        (begins, close), after = clean.paragraph(opening + 1), bisect_left(starts, opening)
        within = references[after : bisect_left(starts, min(close, opening + _LONGEST_BLOCK) + 2)]
        below = (
            each
            for each in within
            if each.start - 1 in line_ends
            and text[each.start - 2] in '.?!”"'
            and _ENDS_A_CITATION.match(text, each.tail)
        )
        cited, set_apart = next(below, None), begins == opening + 1
        words = text[opening + 1 : cited.start - 1 if cited else close]
        if len(words.split()) < _FEWEST_IN_A_BLOCK:
            continue
        if cited and not cited.quotations:
            cited.quotations = [Claim(words, firm=set_apart and cited.start == close + 1)]
        elif set_apart and after and _CITED_THEN_SAYS.match(text, references[after - 1].tail, opening + 1):
            references[after - 1].quotations.append(Claim(words, firm=False))


def _owner(
    clean: CleanText, references: list[Reference], before: int, after: int, start: int, end: int
) -> tuple[int, bool] | None:
    text = clean.text
    previous = references[before] if before >= 0 else None
    following = references[after] if after < len(references) else None
    if following and following.kind == "constitution" and following.short:
        following = None
    if following and following.start - end < 12 and _THEN_CITED.match(text, end, following.start):
        closed = text[end - 2] in ".?!" or text[end : end + 1] == "."
        # After a full stop a citation that opens the next sentence is no source: `"..." Section 107 says ...`.
        if not (closed and re.compile(r",? [a-z]{2,} [a-z]|'s ").match(text, following.tail)):
            return after, True
    if previous and end <= previous.tail:
        return before, True
    if previous and start - previous.tail < 110:
        if _CITED_THEN_SAYS.match(text, previous.tail, start):
            return before, True
        under = _UNDER.search(text, max(0, previous.start - 20), previous.start)
        if under and text[previous.tail : start] in (", ", " "):
            return before, True
        between = text[previous.tail : start]
        if _CITED_THEN_LATER_SAYS.match(between) or (under and not re.search(r"[.;“”\"]", between)):
            return before, False
    if following and following.start - end < 90 and following.start <= clean.paragraph(end)[1]:
        between = text[end : following.start]
        if _THEN_SIGNALLED.match(between) and (text[end - 2] != "." or between.strip().startswith("See")):
            return after, False
    return None


def quotations_in(clean: CleanText) -> Iterator[tuple[int, int]]:
    """The outermost pairs of double quotation marks. An unclosed one ends with its paragraph."""
    text, opened, depth = clean.text, 0, 0
    for mark in _QUOTE_MARK.finditer(text):
        at = mark.start()
        if depth and (at > clean.paragraph(opened)[1] or at - opened > 3000):
            depth = 0
        opens = mark[0] == "“" or (
            mark[0] == '"' and (at == 0 or text[at - 1] in " ([—") and text[at + 1 : at + 2].strip()
        )
        if opens or (mark[0] == '"' and not depth and text[at + 1 : at + 2].isalpha()):
            nested = depth and text[max(0, at - 3) : at].strip().endswith("'")
            opened, depth = (opened, depth + 1) if nested else (at, 1)
        elif depth:
            depth -= 1
            if not depth:
                yield opened, at + 1
