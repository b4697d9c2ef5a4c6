"""Every passage of a case, under an id that says where it stands.

`agreed/2.1` is the first passage of the second stipulation, `photo#3` the third of the exhibit `photo`, and `boyd:4.2`
the second in paragraph 4 of Boyd's statement (`boyd:k1.1` if it is something that he left out). An answer that the
author wrote keeps its own id.
"""

from collections.abc import Iterator, Sequence

from court_engine.case.model import Case
from court_engine.case.passages import Passage, PassageKind, pieces

AGREED = "agreed/"


def passages_of(case: Case) -> Iterator[Passage]:
    yield from stipulations(case.agreed)
    for x in case.exhibits:
        for at, text in enumerate(pieces(x.text), 1):
            yield Passage(id=f"{x.id}#{at}", kind="exhibit", source=x.id, party=x.party, line=at, text=text)
    for w in case.witnesses:
        yield from _numbered(f"{w.id}:", "statement", w.id, w.party, w.statement)
        yield from _numbered(f"{w.id}:k", "knowledge", w.id, w.party, w.knows)
        for at, fact in enumerate(w.testimony, 1):
            yield Passage(id=fact.id, kind="testimony", source=w.id, party=w.party, line=at, text=fact.answer)


def stipulations(agreed: Sequence[str]) -> Iterator[Passage]:
    return _numbered(AGREED, "agreed", "", None, agreed)


def _numbered(
    prefix: str, kind: PassageKind, source: str, party: str | None, paragraphs: Sequence[str]
) -> Iterator[Passage]:
    for line, paragraph in enumerate(paragraphs, 1):
        for at, text in enumerate(pieces(paragraph) or [paragraph], 1):
            yield Passage(id=f"{prefix}{line}.{at}", kind=kind, source=source, party=party, line=line, text=text)


def received_as(passage: str) -> str:
    """What must be in evidence for a passage to be: its exhibit, or else the passage itself."""
    return passage.partition("#")[0]
