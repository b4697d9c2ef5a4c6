"""Verdicts on the pages that a case citation points to, and on whether the words quoted are there."""

from moot_base.messages import message
from tools_gateway.us.checking import quotations
from tools_gateway.us.checking.assessments import Assessment, combined, mismatch, ok, unverified
from tools_gateway.us.passages import on_page, pages_at
from tools_gateway.us.reading.references import Reference
from tools_gateway.us.records import Decision

_LONGEST_CASE = 200
"""In pages. A wider gap in an index is the end of a volume's opinions, or a hole in the index."""


def check_pins(
    reference: Reference, first: int | None, last: int | None, next_start: int | None, text: Decision | None
) -> Assessment:
    """`first` and `last` are the case's pages in the reporter cited, and `next_start` the next listed case's."""
    finding = combined([ok(), *(_pin(pin, first, last, next_start, text) for pin in reference.pages)])
    return finding.doubted(message("short-form-elsewhere")) if reference.kind in ("id", "supra") else finding


def _pin(pin: int, first: int | None, last: int | None, next_start: int | None, text: Decision | None) -> Assessment:
    if first and (pin < first or (last and pin > last)):
        code = "pin-outside" if last else "pin-outside.before"
        return mismatch(message(code, pin=pin, first=first, last=last), "wrong_pin")
    if first and not last and next_start and pin > next_start:
        return unverified(message("pin-seems-outside", pin=pin, next_start=next_start), "wrong_pin")
    bounded = first and (last or pin == first or (next_start and next_start - first <= _LONGEST_CASE))
    return (
        ok()
        if bounded or (text and on_page(text, pin))
        else unverified(message("pin-unchecked", pin=pin), "pin_unchecked")
    )


def check_page_of(words: str, reference: Reference, text: Decision) -> Assessment:
    """A copy may print footnotes apart from their pages, so words found elsewhere contradict nothing."""
    having = [each for each in enumerate(text.opinions) if quotations.find(words, each[1].text).kind == "exact"]
    places = [(index, at) for index, each in having for at in quotations.offsets(words, each.text)]
    if not (reference.pin and places):
        return ok()
    possible = [pages for place in places if (pages := pages_at(text, *place))]
    marked = [pages[0] for pages in possible if len(pages) == 1]
    if marked:
        # A quotation can begin on the page before the one on which most of it stands.
        if any(-1 <= page - pin <= 1 for page in marked for pin in reference.pages):
            return ok()
        if min(reference.pages) <= marked[0] <= max(reference.pages):
            return ok()
    if skipped := next((pages for pages in possible if any(pin in pages for pin in reference.pages)), None):
        return unverified(
            message("pages-skipped", pin=reference.pin, first=skipped[0], last=skipped[-1]), "pin_unchecked"
        )
    if marked:
        return unverified(message("words-on-other-page", page=marked[0], pin=reference.pin), "other_page")
    if possible:
        pages = possible[0]
        return unverified(message("pages-skipped", pin=reference.pin, first=pages[0], last=pages[-1]), "other_page")
    first, last = text.cites[0].number if text.cites else None, text.last_page
    if not (first and last and first <= reference.pin <= last):
        return unverified(message("pages-unmarked", pin=reference.pin), "pin_unchecked")
    sizes = [len(each.text) for each in text.opinions]
    about = [first + (last - first + 1) * (sum(sizes[:index]) + at) // sum(sizes) for index, at in places]
    # The syllabus fills the first pages, and is not in the text.
    if any(-2 <= pin - page <= 3 + (last - first) // 8 for page in about for pin in reference.pages):
        return ok(message("page-by-proportion", pin=reference.pin), "pin_unchecked")
    return unverified(message("page-far-by-proportion", pin=reference.pin, page=about[0]), "other_page")
