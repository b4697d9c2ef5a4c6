"""Branches side by side, for a reader who was not there: how each ended, where they part, and what differs."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from court_engine.case.dossier import Dossier
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import capitalised, excerpt
from moot.exports.outline import Block, Composer, Outline
from projections.comparison import Column, Comparison, Row
from projections.transcript import TurnLine

NOTHING = "–"
OPENING_WORDS = 400


class ComparisonDocument(Composer):
    def __init__(self, dossier: Dossier, comparison: Comparison, language: Language | None = None) -> None:
        super().__init__(dossier, language)
        self.comparison = comparison
        names = [self.branch_name(each.name, each.parent, each.keep) for each in comparison.branches]
        self.names = [
            self.say("numbered", name=name, number=at) if names.count(name) > 1 else name
            for at, name in enumerate(names, 1)
        ]

    def written(self) -> Outline:
        title = self.say("labelled", label=self.say("comparison"), text=self.comparison.title)
        heading = self.dossier.heading
        caption = Block("note", f"{heading.court} · {heading.docket}")
        return self.outline(title, [caption, *self._result(), *self._parting(), *self._details(), *self._record()])

    def _result(self) -> Iterator[Block]:
        columns = self.comparison.branches
        facts = {
            "outcome": [self._outcome(each) for each in columns],
            "side": [capitalised(self.role(each.side)) for each in columns],
        }
        if any(each.informed for each in columns):
            facts["seen"] = [self.say("yes" if each.informed else "no") for each in columns]
        rows = [
            Row[str](id=key, title=self.say(key), values=list(values), differs=len(set(values)) > 1)
            for key, values in facts.items()
        ]
        yield from (Block("section", self.say("result")), Block("note", self.say("differing")), *self._table(rows, str))
        yield from self.under("remedy", self._table(self.comparison.remedy, str))
        findings = self._table(self.comparison.findings, lambda proved: self.say("proved" if proved else "unproved"))
        issues = [self.dossier.elements[name].issue for name in self.comparison.reweighed]
        notes = [Block("note", self.say("reweighed", issue=issue)) for issue in issues]
        yield from self.under("findings", [*findings, *notes])

    def _outcome(self, column: Column) -> str:
        if column.winner is None:
            return self.say("no_winner" if column.ended else "unfinished")
        return self.say("won", role=self.role(column.winner), name=self.dossier.parties[column.winner].name)

    def _parting(self) -> Iterator[Block]:
        shared, stages = self.comparison.shared_turns, self.comparison.stages
        yield Block("section", self.say("parting"))
        yield Block("text", self.say("identical" if not stages else "shared" if shared else "unshared", count=shared))
        if stages:
            after = ([turn for stage in stages for turn in stage.turns[at]] for at in range(len(self.names)))
            yield Block("table", rows=[self.names, [self._begun(turns[0]) if turns else "" for turns in after]])

    def _begun(self, turn: TurnLine) -> str:
        start = excerpt(turn.text, OPENING_WORDS)
        return f"{self.speaker(turn)}\n{start}{'' if start == turn.text.strip() else '…'}"

    def _details(self) -> Iterator[Block]:
        comparison = self.comparison
        points = [row for row in comparison.points if row.differs]
        evidence = [row for row in comparison.evidence if row.differs]
        made = self._table(points, lambda made: self.say("made") if made else NOTHING, stress=False)
        yield from self.under("points", made)
        statuses = self._table(evidence, lambda status: self.say(f"status.{status}"), stress=False)
        yield from self.under("evidence", statuses)
        yield from self.under("scores", self._table(comparison.scores, lambda score: f"{score}/10"))

    def _record(self) -> Iterator[Block]:
        if self.comparison.stages:
            yield Block("section", self.say("since"))
        for stage in self.comparison.stages:
            rows = [[self._spoken(turn) for turn in turns] for turns in zip_longest(*stage.turns)]
            yield from (Block("heading", stage.title), Block("table", rows=[self.names, *rows]))

    def _spoken(self, turn: TurnLine | None) -> str:
        return (
            "\n".join([self.speaker(turn), turn.text, *(f"[{doubt}]" for doubt in self.doubts(turn))]) if turn else ""
        )

    def _table(self, rows: Sequence[Row[Any]], words: Callable[[Any], str], *, stress: bool = True) -> list[Block]:
        filled = [row for row in rows if any(value is not None for value in row.values)]
        cells = [["", *self.names]]
        for row in filled:
            cells.append(
                [capitalised(row.title), *(NOTHING if value is None else words(value) for value in row.values)]
            )
        stressed = frozenset(at for at, row in enumerate(filled, 1) if stress and row.differs)
        return [Block("table", rows=cells, stressed=stressed, labelled=True)] if filled else []
