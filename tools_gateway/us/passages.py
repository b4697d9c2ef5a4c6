"""Places inside a decision: where a page of the reporter begins, and where it speaks of something."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from moot_base.text.sentences import PROSE_BREAK
from moot_base.text.tokens import words
from tools_gateway.us.records import Decision
from tools_gateway.us.store.queries import terms

_PAGE_MARK = re.compile(r"\[(?:p|\*)(\d{1,5})\]|(?<![\w*])(?<!at )\*(\d{1,5})\b")
_MOST_PASSAGES, _SHORTEST, _LONGEST = 5, 400, 2500
_BREAK = re.compile(r"(?<=[.?”\"\d\]]) *\n\s*")


class Stretch(NamedTuple):
    opinion: int
    start: int
    size: int


def _marks(text: str) -> list[tuple[int, int]]:
    return [(mark.start(), int(mark[1] or mark[2])) for mark in _PAGE_MARK.finditer(text)]


def pages_at(decision: Decision, opinion: int, offset: int) -> range:
    """The pages on which a place may be: none if the text marks no pages, and several where its marks skip some."""
    if not (marks := _marks(decision.opinions[opinion].text)):
        return range(0)
    first = next((page for at, page in reversed(marks) if at <= offset), marks[0][1] - 1)
    following = next((0 if at == offset else page for at, page in marks if at >= offset), 0)
    return range(first, max(following, first + 1))


def page_at(decision: Decision, opinion: int, offset: int) -> int | None:
    """None unless the text's own marks leave no doubt."""
    pages = pages_at(decision, opinion, offset)
    return pages[0] if len(pages) == 1 else None


def on_page(decision: Decision, page: int) -> tuple[int, int] | None:
    """The opinion and the offset at which the text marks this page."""
    marked = ((index, at, number) for index, each in enumerate(decision.opinions) for at, number in _marks(each.text))
    return next(((index, at) for index, at, number in marked if number == page), None)


def before_page(decision: Decision, page: int) -> tuple[int, int] | None:
    """The last mark before a page whose own mark the text skips."""
    for index, opinion in enumerate(decision.opinions):
        for (at, number), (_, following) in pairwise(_marks(opinion.text)):
            if number < page < following:
                return index, at
    return None


def near_page(decision: Decision, page: int) -> tuple[int, int] | None:
    """The same by proportion, a little early, for a text whose first and last pages are known."""
    first, last = decision.cites[0].number if decision.cites else None, decision.last_page
    if not (first and last and first <= page <= last):
        return None
    left = sum(len(each.text) for each in decision.opinions) * max(0, page - first - 1) // (last - first + 1)
    for index, opinion in enumerate(decision.opinions):
        if left < len(opinion.text):
            return index, opinion.text.rfind("\n", 0, left) + 1
        left -= len(opinion.text)
    return None


def _paragraphs(text: str) -> Iterator[tuple[int, int]]:
    """Spans of a readable length: short paragraphs run together, and a long one is cut at a sentence."""
    start = 0
    while start < len(text):
        window = (text, start + _SHORTEST, start + _LONGEST)
        cut = _BREAK.search(*window) or PROSE_BREAK.search(text, start + _LONGEST // 2, start + _LONGEST)
        end = cut.end() if cut else min(len(text), start + _LONGEST)
        yield start, end
        start = end


def about(decision: Decision, query: str, only: int | None = None) -> list[Stretch]:
    """The paragraphs with most of the query's rarer words, and of its words side by side. The best comes first."""
    asked = set(words(" ".join(terms(query))))
    wanted: set[object] = {*asked, *pairwise(words(query))}
    held: dict[Stretch, set[object]] = {}
    for index, opinion in enumerate(decision.opinions):
        for start, end in _paragraphs(opinion.text) if only in (None, index) else ():
            own = words(_PAGE_MARK.sub(" ", opinion.text[start:end]))
            held[Stretch(index, start, end - start)] = wanted & {*own, *pairwise(own)}
    spread = Counter(term for found in held.values() for term in found)
    scores = {
        stretch: sum(math.log1p(len(held) / spread[term]) for term in found)
        # Among equals, the court's own words come before a summary or a dissent that repeats them.
        * (1 if decision.opinions[stretch.opinion].kind in ("majority", "plurality", "combined") else 0.95)
        for stretch, found in held.items()
        if 2 * len(found & asked) >= len(asked) > 0
    }
    ranked = sorted(scores, key=lambda stretch: -round(scores[stretch], 6))[:_MOST_PASSAGES]
    return [stretch for stretch in ranked if scores[stretch] >= scores[ranked[0]] / 2]
