"""A document as a list of plain blocks, from which each file format is written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from court_engine.cases.dossier import Dossier
from court_engine.phrasing import Voice, capitalised
from projections.comparison import Comparison
from projections.review.report import Report
from projections.review.scores import Remark
from projections.transcript import BranchState, TurnLine

Part = Literal["transcript", "ruling", "review"]


@dataclass(frozen=True)
class Block:
    style: Literal["title", "section", "heading", "speaker", "text", "note", "quote", "item", "centred", "table"]
    text: str = ""
    rows: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class Outline:
    title: str
    language: str
    blocks: list[Block] = field(default_factory=list)


class Composer:
    def __init__(self, dossier: Dossier) -> None:
        self.dossier = dossier
        self.voice = Voice(dossier.procedure, package="projections")

    def hearing(self, state: BranchState, parts: Sequence[Part], report: Report | None) -> Outline:
        heading = self.dossier.heading
        facts = [heading.docket, self._say("for", role=self.dossier.called(state.side)), state.name]
        blocks = [Block("note", " · ".join(filter(None, facts)))]
        blocks += [Block("note", self._say("informed"))] if state.informed else []
        decision = state.turns[-1] if state.ruling else None
        if "transcript" in parts:
            blocks.append(Block("section", self._say("transcript")))
            for stage, turns in groupby(
                (turn for turn in state.turns if turn is not decision), lambda turn: turn.stage
            ):
                blocks += [Block("heading", self.dossier.procedure.stages[stage].title)]
                blocks += [block for turn in turns for block in self._turn(turn)]
        if "ruling" in parts and decision:
            blocks.append(Block("section", self._say("ruling")))
            for at, paragraph in enumerate(decision.text.split("\n\n")):
                blocks.append(
                    Block("centred" if at < 3 or (paragraph.isupper() and len(paragraph) < 40) else "text", paragraph)
                )
        return self._outline(heading.title, [*blocks, *(self._review(report) if report else ())])

    def comparison(self, comparison: Comparison) -> Outline:
        names = [column.name or self._say("branch", number=at) for at, column in enumerate(comparison.branches, 1)]
        proved = {True: self._say("proved"), False: self._say("unproved"), None: "–"}
        tables = {
            "findings": [
                [capitalised(row.title), *(proved[value] for value in row.values)] for row in comparison.findings
            ],
            "remedy": [[row.title, *(value or "–" for value in row.values)] for row in comparison.remedy],
            "evidence": [
                [row.title, *(self._say(f"status.{value}") if value else "–" for value in row.values)]
                for row in comparison.evidence
                if row.differs
            ],
            "scores": [[row.title, *(str(value or "–") for value in row.values)] for row in comparison.scores],
        }
        blocks = [
            Block("section", self._say("comparison")),
            Block("text", self._say("shared", count=comparison.shared_turns)),
        ]
        for name, rows in tables.items():
            blocks += [Block("heading", self._say(name)), Block("table", rows=[["", *names], *rows])] if rows else []
        blocks.append(Block("section", self._say("transcript")))
        for stage in comparison.stages:
            cells = ["\n\n".join(f"#{t.index + 1} {t.speaker}\n{t.text}" for t in turns) for turns in stage.turns]
            blocks += [Block("heading", stage.title), Block("table", rows=[names, cells])]
        return self._outline(comparison.title, blocks)

    def review(self, report: Report) -> Outline:
        return self._outline(self.dossier.heading.title, list(self._review(report)))

    def _outline(self, title: str, blocks: list[Block]) -> Outline:
        return Outline(
            title, self.dossier.procedure.language, [Block("title", title), Block("note", self._say("notice")), *blocks]
        )

    def _say(self, key: str, **slots: object) -> str:
        return self.voice.say(f"document.{key}", **slots)

    def _turn(self, turn: TurnLine) -> Iterator[Block]:
        brain = self._say("fallback" if turn.fallback else f"brain.{turn.brain}")
        yield Block("speaker", f"#{turn.index + 1} {turn.speaker} ({brain})")
        yield from (Block("text", paragraph) for paragraph in turn.text.split("\n\n") if paragraph.strip())
        doubtful = [each for each in turn.citations if each.verdict != "OK"]
        yield from (Block("note", f"{each.text}: {each.verdict}") for each in doubtful)

    def _review(self, report: Report) -> Iterator[Block]:
        yield from (Block("section", self._say("review")), Block("text", report.summary))
        if report.commentary and report.commentary.text:
            yield from self._under(
                "commentary", [Block("text", text) for text in report.commentary.text.split("\n") if text]
            )
        yield from self._under("turning_points", list(self._turning_points(report)))
        yield Block("heading", self._say("scores"))
        for score in report.scores:
            yield from (Block("speaker", f"{score.title}: {score.score}/10"), *self._remarks(score.remarks))
        ends = {position.stage: position for position in report.chart}
        rows = [
            [self.dossier.procedure.stages[s].title, f"{p.margin:+.1f}", f"{p.potential:+.1f}"] for s, p in ends.items()
        ]
        yield from self._under(
            "position", [Block("table", rows=[list(map(self._say, ("stage", "margin", "potential"))), *rows])]
        )
        yield from self._under("missed_objections", list(self._remarks(report.missed_objections)))
        yield from self._under("concessions", list(self._remarks(report.concessions)))
        flagged = [f"#{each.turn + 1} {each.citation.text}: {each.citation.note}" for each in report.flagged_citations]
        yield from self._under("flagged", _items(flagged))
        unused, held = report.unused, report.held
        yield from self._under("unused", _items([*unused.exhibits, *unused.arguments, *unused.questions]))
        papers = [f"{paper.label} {paper.title}: {paper.text}" for paper in held.exhibits]
        brief = [Block("text", text) for text in held.brief.split("\n") if text.strip()]
        yield from self._under("held", [*brief, *_items([*papers, *held.arguments])])
        yield from self._under("practise", _items(report.practise))

    def _turning_points(self, report: Report) -> Iterator[Block]:
        for point in report.turning_points:
            yield Block("speaker", self._say("turning_point", number=point.turn + 1, issue=capitalised(point.issue)))
            for change in point.changes:
                better = self._say("better", move=change.say or change.better.label) if change.better else None
                yield Block("item", self.voice.join([change.description, better]))
            effect = [
                f"would.{'proved' if point.would_be_proved else 'unproved'}",
                "decides" * point.decides_case,
                "estimate" * point.estimate,
            ]
            yield Block("note", self.voice.join(self._say(key) for key in effect if key))

    def _remarks(self, remarks: Sequence[Remark]) -> Iterator[Block]:
        for remark in remarks:
            yield from (Block("item", remark.comment), Block("quote", f"#{remark.turn + 1} {remark.quote}"))

    def _under(self, heading: str, blocks: list[Block]) -> list[Block]:
        return [Block("heading", self._say(heading)), *blocks] if blocks else []


def _items(texts: Sequence[str]) -> list[Block]:
    return [Block("item", text) for text in texts]
