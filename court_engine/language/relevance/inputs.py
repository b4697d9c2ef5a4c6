"""What is read, and what it is read against."""

from dataclasses import dataclass

from court_engine.case.passages import Passage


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
    settled: bool = False
    """It is admitted, and needs no evidence. A passage about it is still the less likely to be about another."""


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
