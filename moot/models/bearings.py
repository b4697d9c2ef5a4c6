"""A model reads each paper, alone, for how its passages bear on the disputed elements."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import BaseModel

from court_engine.actors.reading_papers import PaperReader
from court_engine.case.passages import Passage
from court_engine.case.preparation import Bearing
from court_engine.language.relevance.inputs import Paper
from court_engine.procedure.phrasing import excerpt
from moot.models.contract import UnreachableError, UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.prompting import rendered

AT_ONCE, PASSAGES_A_CALL, LONGEST_PLEADING = 4, 60, 1200
Strength = Literal["direct", "strong", "slight"]
CHANCES: dict[Strength, float] = {"direct": 0.95, "strong": 0.8, "slight": 0.3}
"""On the scale of `Bearing.nearness`, from which the weight of circumstantial evidence follows."""


class Found(BaseModel):
    passage: int
    element: str
    direction: Literal["supports", "opposes", "either"]
    strength: Strength

    def bearing(self, passage: Passage) -> Bearing:
        return Bearing(
            passage=passage.id,
            element=self.element,
            direction="near" if self.direction == "either" else self.direction,
            direct=self.strength == "direct" and self.direction != "either",
            nearness=CHANCES[self.strength],
        )


class Reply(BaseModel):
    bearings: list[Found]


async def read_papers(
    talk: Conversation, reader: PaperReader, passages: Sequence[Passage], tell: Callable[[float], None]
) -> dict[str, list[Bearing]]:
    """By passage. A paper that got no usable reply is left out, and `AT_ONCE` unanswered calls end the reading.

    A model that finds no evidence in a whole case has not understood the task, and nothing of its reading is kept.
    """
    papers = list(reader.papers(passages)) if reader.disputed else []
    read: dict[str, list[Bearing]] = {}
    waiting = iter(papers)

    async def work() -> None:
        for paper in waiting:
            try:
                read.update(await _read(talk, reader, paper))
            except UnreachableError:
                return
            except UnusableReplyError:
                continue
            tell(len(read) / len(passages))

    workers = [asyncio.create_task(work()) for _ in range(AT_ONCE)]
    try:
        await asyncio.gather(*workers)
    finally:
        for each in workers:
            each.cancel()
    return read if any(read.values()) else {}


async def _read(talk: Conversation, reader: PaperReader, paper: Paper) -> dict[str, list[Bearing]]:
    parties, first = reader.dossier.parties, paper.passages[0]
    context = {
        "parties": [(each, excerpt(each.pleading, LONGEST_PLEADING)) for each in parties.values()],
        "issues": reader.disputed,
        "paper": paper,
        "kind": first.kind,
        "party": parties[first.party].name if first.party else None,
    }
    elements = {each.element for each in reader.disputed}
    found: dict[str, dict[str, Bearing]] = {each.id: {} for each in paper.passages}
    for start in range(0, len(paper.passages), PASSAGES_A_CALL):
        part = paper.passages[start : start + PASSAGES_A_CALL]
        for each in (await talk.ask(rendered("bearings", context | {"passages": part}), Reply, strict=True)).bearings:
            if each.element not in elements or not 1 <= each.passage <= len(part):
                raise UnusableReplyError("reply-field", field="bearings")
            passage = part[each.passage - 1]
            found[passage.id].setdefault(each.element, each.bearing(passage))
    return {name: list(each.values()) for name, each in found.items()}
