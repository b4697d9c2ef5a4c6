"""The papers of a case, cut into passages: the pieces that are asked about, received and cited."""

from typing import Literal

from court_engine.case.cutting import cut
from court_engine.case.layout import lines
from moot_base.frozen import Frozen

PassageKind = Literal["agreed", "exhibit", "statement", "knowledge", "testimony"]
"""`knowledge` is what a witness left out of their statement. `testimony` is an answer that an author wrote."""


class Passage(Frozen):
    id: str
    kind: PassageKind
    source: str
    """The id of its exhibit or witness. The stipulations have none."""
    party: str | None
    """Whose exhibit or witness that is."""
    line: int
    """The number of its paragraph in that paper, from 1."""
    text: str


def pieces(paragraph: str) -> list[str]:
    """The passages of one paragraph, each word for word. A heading or a signature has none."""
    return [piece for line in lines(paragraph) for piece in cut(line)]
