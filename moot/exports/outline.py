"""A document as a list of plain blocks, from which each file format is written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from court_engine.case.dossier import Dossier
from court_engine.hearing.turns import CitationNote
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import Phraser
from projections.transcript import TurnLine


@dataclass(frozen=True)
class Block:
    style: Literal["title", "section", "heading", "speaker", "text", "note", "quote", "item", "centred", "table"]
    text: str = ""
    rows: Sequence[Sequence[str]] = ()
    """Of a table, with its head first."""
    stressed: frozenset[int] = frozenset()
    """Which of the rows are in bold."""
    labelled: bool = False
    """The first column says what each row is, and is the widest."""


@dataclass(frozen=True)
class Outline:
    title: str
    language: str
    blocks: list[Block] = field(default_factory=list)


class Composer:
    """What every document shares: the reader's language, a title, and the notice that it is practice."""

    def __init__(self, dossier: Dossier, language: Language | None = None) -> None:
        self.dossier = dossier
        self.phraser = Phraser(dossier.procedure, package="projections", language=language)

    def outline(self, title: str, blocks: list[Block]) -> Outline:
        head = [Block("title", title), Block("note", self.say("notice"))]
        return Outline(title, self.phraser.language, [*head, *blocks])

    def say(self, key: str, **slots: object) -> str:
        return self.phraser.say(f"document.{key}", **slots)

    def role(self, side: str) -> str:
        return translated(self.dossier.called(side), self.phraser.language)

    def stage(self, name: str) -> str:
        return translated(self.dossier.procedure.stages[name].title, self.phraser.language)

    def under(self, heading: str, blocks: list[Block]) -> list[Block]:
        return [Block("heading", self.say(heading)), *blocks] if blocks else []

    def branch_name(self, name: str | None, parent: str | None, keep: int) -> str:
        """As the app calls it."""
        return name or self.say("main" if parent is None else "fork" if keep else "afresh", keep=keep)

    def speaker(self, turn: TurnLine) -> str:
        brain = self.say("fallback" if turn.fallback else f"brain.{turn.brain}")
        return self.say("speaker", number=turn.index + 1, speaker=turn.speaker, brain=brain)

    def doubt(self, citation: CitationNote) -> str | None:
        """What is wrong with a citation, in words."""
        keys = [*(f"flag.{flag}" for flag in citation.flags), f"verdict.{citation.verdict}"]
        keys += ["unconfirmed"] if "quotation_unconfirmed" in citation.flags else []
        key = next((key for key in keys if self.phraser.has(f"document.{key}")), None)
        return self.say("labelled", label=citation.text, text=self.say(key)) if key else None

    def doubts(self, turn: TurnLine) -> list[str]:
        """An exhibit that is named before it is in, and the like, needs no note."""
        found = (self.doubt(each) for each in turn.citations if each.of_law or each.verdict != "UNVERIFIED")
        return list(dict.fromkeys(filter(None, found)))
