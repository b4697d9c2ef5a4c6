"""How the passages of a paper bear on the elements of a case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from court_engine.case.passages import Passage
from court_engine.case.preparation import Bearing, Direction
from court_engine.language.meaning import Meaning


@dataclass(frozen=True)
class Issue:
    """An element, and what the parties have said of it in public."""

    element: str
    statement: str
    denial: str | None
    """Only if an author wrote one."""
    holders: tuple[str, ...]
    """The ids of the parties who must prove it."""
    alleged: tuple[str, ...]
    """Their pleadings, whole."""
    answered: tuple[str, ...]
    """Their opponents' pleadings, whole."""


@dataclass(frozen=True)
class Paper:
    """An exhibit, a witness's statement, or the stipulations."""

    title: str
    """An exhibit's title, or a witness's name. The stipulations have none."""
    passages: tuple[Passage, ...]
    role: str = ""
    """A witness's job or part in the case."""
    purpose: str = ""
    """What an exhibit is offered to prove, if the case says."""


def bearings(
    paper: Paper, issues: Sequence[Issue], names: Mapping[str, tuple[str, ...]], language: str, meaning: Meaning
) -> list[Bearing]:
    """The bearing of each passage on each element that it touches. `names` has what each party is called, by id."""
    texts = [passage.text for passage in paper.passages]
    close = [
        (passage, issue, nearness)
        for issue in issues
        for passage, nearness in zip(paper.passages, meaning.nearness(issue.statement, texts), strict=True)
        if nearness >= (0.2 if meaning.source == "words" else 0.4)
    ]
    judged = meaning.judge([(passage.text, issue.statement) for passage, issue, _ in close])
    found = []
    for (passage, issue, nearness), judgement in zip(close, judged, strict=True):
        direct = judgement.relation != "silent"
        helps = judgement.relation == "supports" if direct else passage.party in (None, *issue.holders)
        direction: Direction = "supports" if helps else "opposes"
        found.append(
            Bearing(passage=passage.id, element=issue.element, direction=direction, direct=direct, nearness=nearness)
        )
    return found
