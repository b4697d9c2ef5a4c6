"""The papers of one case, who may see each, and the finding of a quotation in them."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz

from court_engine.case.model import Location
from moot.casework.reading.paragraphs import Paragraph, paragraphs
from moot_base.text.sentences import squeezed
from tools_gateway.papers import PagedText
from tools_gateway.workspace import Visibility

_NEAR_ENOUGH, _SHORTEST_INEXACT, _OPENING = 90, 12, 80


@dataclass(frozen=True)
class Brought:
    text: PagedText
    visibility: Visibility

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        return paragraphs(self.text)

    @cached_property
    def _letters(self) -> tuple[str, list[int]]:
        starts, pieces = [0], [squeezed(paragraph.text) for paragraph in self.paragraphs]
        for piece in pieces:
            starts.append(starts[-1] + len(piece))
        return "".join(pieces), starts

    def span(self, words: str, after: int = 0, *, exact: bool = True) -> tuple[int, int] | None:
        letters, wanted = self._letters[0], squeezed(words)[:_OPENING]
        if len(wanted) > 1 and (start := letters.find(wanted, after)) >= 0:
            return start, start + len(wanted)
        if exact or not _SHORTEST_INEXACT <= len(wanted) <= len(letters) - after:
            return None
        near = fuzz.partial_ratio_alignment(wanted, letters[after:], score_cutoff=_NEAR_ENOUGH)
        # A near miss that changes a figure is another fact.
        if near and set(re.findall(r"\d+", wanted)) <= set(
            re.findall(r"\d+", letters[max(0, after + near.dest_start - 4) : after + near.dest_end + 4])
        ):
            return after + near.dest_start, after + near.dest_end
        return None

    def index(self, offset: int) -> int:
        """Of the paragraph that holds this letter."""
        return bisect_right(self._letters[1], offset) - 1

    def passage(self, offset: int) -> Location:
        index = self.index(offset)
        paragraph, left = self.paragraphs[index], offset - self._letters[1][index]
        for page, line, text in paragraph.lines:
            left -= len(squeezed(text))
            if left < 0:
                return Location(document=self.text.id, page=page, line=line)
        return paragraph.source


@dataclass(frozen=True)
class Packet:
    papers: tuple[Brought, ...] = ()

    def only(self, *visibilities: Visibility) -> "Packet":
        return Packet(tuple(paper for paper in self.papers if paper.visibility in visibilities))

    def locate(self, words: str) -> Location | None:
        found = self._find(words)
        return found and found[0].passage(found[1])

    def between(self, first: str, last: str) -> list[Paragraph]:
        """The paragraphs from the one that holds the first words to the next that holds the last."""
        if not (found := self._find(first)):
            return []
        paper, start = found
        end = paper.span(last, start) or paper.span(last, start, exact=False)
        return paper.paragraphs[paper.index(start) : paper.index(end[1] - 1 if end else start) + 1]

    def cited(self, passage: Location | None) -> tuple[str, int, int] | None:
        names = {paper.text.id: paper.text.name for paper in self.papers}
        return (names[passage.document], passage.page, passage.line) if passage and passage.document in names else None

    def _find(self, words: str) -> tuple[Brought, int] | None:
        spans = ((paper, paper.span(words, exact=exact)) for exact in (True, False) for paper in self.papers)
        return next(((paper, span[0]) for paper, span in spans if span), None)
