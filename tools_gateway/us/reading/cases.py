"""Case citations: each reporter reference with its own name, pin page, court and year."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tools_gateway.us.places import Page
from tools_gateway.us.reading.captions import VERSUS, caption_before, party_end, party_start
from tools_gateway.us.reading.cleaning import CleanText
from tools_gateway.us.reading.references import Reference
from tools_gateway.us.reading.reporters import Token, court_id, reporter_tokens

_PAGES = r"\*{0,2}\d{1,5}(?:-\*?\d{1,5})?(?![\dA-Za-z])"
_NOTE = r"(?:,? (?:and |& )?nn?\. ?\d+(?:-\d+)?)?"
PIN = re.compile(rf",? ?(?:at |pp?\. ?|at pp?\. ?|at page )(?P<pin>{_PAGES}){_NOTE}(?:, ?{_PAGES}(?= ?[(,.;]){_NOTE})*")
_PINS = re.compile(
    rf"(?:-\d{{1,5}})?{_NOTE}(?:(?:, ?(?:at )?| at )(?P<pin>{_PAGES})(?! ?[A-Za-z]{{3}}(?<!and)){_NOTE}"
    rf"(?:, ?{_PAGES}(?= ?[(,.;]){_NOTE})*)?"
)
_YEAR = r"(?P<year>1[6-9]\d\d|20\d\d)"
_DATED = re.compile(rf",? ?[(\[](?P<court>[^()\[\]]{{0,50}}?)(?<![\d-]){_YEAR}[)\]]")
_MONTH = re.compile(r"\b(?:Jan|Feb|Mar|Apr|May|June?|July?|Aug|Sept?|Oct|Nov|Dec)[a-z]*\.? \d.*")
_BEFORE = re.compile(
    rf"(?:,? (?:Nos?\.|Civ\. (?:A\. )?No\.|Case No\.) ?\d*[:A-Za-z-]*\d+[:-][\w:-]+(?: \(\w+\))?"
    rf"|,? supra|,? \([^()]{{0,25}}{_YEAR}\))?"
    r"(?:,? ?| [(\[])$"
)
_HISTORY = re.compile(
    r",? ?\(?(?:cert(?:\.|iorari)|aff(?:'d|irmed|'g)|rev(?:'d|ersed|'g)"
    r"|vacated|reh(?:'g|earing|\.)|appeal dismissed|modified)"
    r"[A-Za-z.,' ]{0,50}$"
)
_SAME_REPORTER = re.compile(r"(?<![\w.])(\d{1,4}) [Ii]d\.,? (\d{1,5})\b")
# The caption of the paper itself: `Jane Roe, Plaintiff, v. ...`.
_ROLE = re.compile(r"(?:plaintiff|petitioner|appell(?:ant|ee)|respondent|defendant)s?,?$", re.I)
_IN_NO_REPORTER = re.compile(
    r", \d{1,4} (?P<reporter>[A-Z][\w.'&]*(?: (?:[A-Z&][\w.'&]*|\d[a-z]{1,2})){0,4}) \d{1,5}\b(?:, \d+)?"
)
_SUPREME = ("U.S.", "S. Ct.", "L. Ed.", "L. Ed. 2d")


def read_cases(clean: CleanText, taken: list[Reference]) -> list[Reference]:
    """`taken` are the other citations, in order: no case overlaps one or reads its name across one."""
    text = clean.text
    masked = _blanked(text, taken)
    tokens = _with_same_reporter(masked, reporter_tokens(masked))
    found: list[Reference] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        previous = found[-1] if found else None
        reference = _reference(masked, token, following.start if following else len(text))
        if previous and previous.kind == "case":
            _link(masked, previous, reference)
        if reference.kind == "case" and not (reference.parallel or reference.history):
            _name(clean, masked, reference, previous.end if previous else 0)
        found.append(reference)
    for later, earlier in zip(found[::-1], found[-2::-1], strict=False):
        if later.parallel:
            earlier.year, earlier.court = earlier.year or later.year, earlier.court or later.court
    return found


def _blanked(text: str, references: list[Reference]) -> str:
    pieces, done = [], 0
    for reference in references:
        pieces += [text[done : reference.start], ";" * (reference.end - reference.start)]
        done = reference.end
    return "".join(pieces) + text[done:]


def _with_same_reporter(text: str, tokens: list[Token]) -> list[Token]:
    """Adds the old form `372 id. 335`, which borrows the reporter before it."""
    borrowed = [Token(*match.span(), Page(match[1], "", match[2])) for match in _SAME_REPORTER.finditer(text)]
    starts = {token.start for token in borrowed}
    merged: list[Token] = []
    for token in sorted([*(t for t in tokens if t.start not in starts), *borrowed], key=lambda token: token.start):
        if merged and token.start < merged[-1].end:
            continue
        if token.page.reporter:
            merged.append(token)
        elif merged:
            reporter, journal = merged[-1].page.reporter, merged[-1].journal
            merged.append(replace(token, page=replace(token.page, reporter=reporter), journal=journal))
    return merged


def _reference(text: str, token: Token, ceiling: int) -> Reference:
    reference = Reference("journal" if token.journal else "case", token.start, token.end, token.page, short=token.short)
    pins = _PINS.match(text, token.end, ceiling)
    assert pins
    reference.end = pins.end()
    reference.pin = token.page.number if token.short else pin_number(pins["pin"])
    reference.more_pins = (
        further_pins(text[token.end - len(token.page.page) if token.short else pins.start("pin") : pins.end()])
        if reference.pin
        else []
    )
    if dated := _DATED.match(text, reference.end, ceiling):
        reference.year, reference.end = int(dated["year"]), dated.end()
        reference.court = court_id(_MONTH.sub("", dated["court"])) if dated["court"].strip() else None
    if not reference.court and token.page.official.reporter in _SUPREME:
        reference.court = "scotus"
    return reference


def pin_number(written: str | None) -> int | None:
    """The first page of a pin cite. A star page belongs to a database, not to the reporter."""
    first = (written or "").partition("-")[0]
    return int(first) if first.isdecimal() else None


def further_pins(written: str) -> list[int]:
    """Every page but the first of `345-46 n.2, 399`."""
    pages = []
    for first, last in re.findall(r"(?<![\d*-])(\d+)(?:-(\d+))?", re.sub(r"nn?\. ?[\d-]+", "", written)):
        pages += [int(first), *([int(first[: -len(last)] + last)] if last else [])]
    return pages[1:]


def _link(text: str, previous: Reference, reference: Reference) -> None:
    assert isinstance(previous.target, Page) and isinstance(reference.target, Page)
    between = text[previous.end : reference.start] if reference.start - previous.end < 80 else "."
    another_reporter = previous.target.reporter != reference.target.reporter
    if between in (", ", ",", " [", " (") and another_reporter and not text.endswith(")", 0, previous.end):
        reference.parallel, reference.history = True, previous.history
        reference.year = reference.year or previous.year
    elif _HISTORY.match(between) and not VERSUS.search(between):
        reference.history = True
    else:
        return
    reference.plaintiff, reference.defendant = previous.plaintiff, previous.defendant


def _name(clean: CleanText, text: str, reference: Reference, floor: int) -> None:
    before = _BEFORE.search(text, max(floor, reference.start - 60), reference.start)
    assert before
    floor = max(floor, clean.paragraph(before.start() - 1)[0]) if before.start() else 0
    caption = caption_before(text, floor, before.start())
    if caption and (caption.defendant or before[0].strip() or caption.plaintiff.startswith(("In re", "Ex "))):
        reference.start, reference.plaintiff, reference.defendant = caption.start, caption.plaintiff, caption.defendant
        if before["year"] and not reference.year:
            reference.year = int(before["year"])


def read_names(clean: CleanText, taken: list[Reference]) -> Iterator[Reference]:
    """Cases that are named without a reporter: `Roe v. Wade (1973)`."""
    text = _blanked(clean.text, taken)
    floor = 0
    for versus in VERSUS.finditer(text):
        start = party_start(text, max(floor, clean.paragraph(versus.start())[0]), versus.start())
        end = party_end(text, versus.end())
        if start is None or end is None or _ROLE.search(text, start, versus.start()):
            continue
        end = min(end, clean.paragraph(versus.end())[1])
        reference = Reference("case_name", start, end, plaintiff=text[start : versus.start()].rstrip(","))
        reference.defendant = text[versus.end() : end]
        reference.label = reference.name
        if (
            (cited := _IN_NO_REPORTER.match(text, end))
            and "." in cited["reporter"]
            and not _MONTH.match(cited[0], cited.start("reporter") - end)
        ):
            reference.unknown_reporter, reference.end = cited["reporter"], cited.end()
        if dated := _DATED.match(text, reference.end):
            reference.year, reference.end = int(dated["year"]), dated.end()
        floor = reference.end
        yield reference
