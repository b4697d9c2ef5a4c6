"""A long paper in parts, and the passages of a part that a model chose to keep."""

import math
from collections.abc import Iterator

from moot.casework import outline as o
from moot.casework.packet import Brought, Packet
from moot.casework.reading.paragraphs import Paragraph
from projections.memory.recall import tokens_in


class _Span(o.Part):
    at: str
    to: str = ""


class Kept(o.Part):
    passages: list[_Span]


def parts_of(found: list[Paragraph], room: int) -> Iterator[list[Paragraph]]:
    part: list[Paragraph] = []
    used = 0
    for paragraph in found:
        step = math.ceil(len(paragraph.text) / math.ceil((tokens_in(paragraph.text) + 1) / 400))
        for piece in (paragraph.saying(paragraph.text[at : at + step]) for at in range(0, len(paragraph.text), step)):
            if part and used + tokens_in(piece.text) > room:
                yield part
                part, used = [], 0
            part.append(piece)
            used += tokens_in(piece.text)
    if part:
        yield part


def chosen_in(paper: Brought, part: list[Paragraph], reply: Kept, share: int) -> list[Paragraph]:
    """The passages that the model named, the most important first as far as there is room, in the paper's order."""
    pages = (tuple(each.text for each in part),)
    within = Packet((Brought(paper.text.model_copy(update={"pages": pages}), paper.visibility),))
    kept: list[Paragraph] = []
    for paragraph in (p for span in reply.passages for p in within.between(span.at, span.to)):
        if paragraph not in kept and share > 0:
            kept.append(paragraph)
            share -= tokens_in(paragraph.text)
    return sorted(kept, key=lambda each: each.lines[0][1])
