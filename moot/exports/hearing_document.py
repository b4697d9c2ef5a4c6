"""One branch as a document: its transcript, its decision and its review."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from court_engine.hearing.record import Record
from court_engine.procedure.phrasing import capitalised
from moot.exports.clerks_record import ClerksRecord
from moot.exports.outline import Block, Composer, Outline
from projections.review.coaching import Remark
from projections.review.report import Report
from projections.transcript import BranchState, TurnLine

Part = Literal["transcript", "ruling", "review"]


class HearingDocument(Composer):
    def hearing(self, state: BranchState, record: Record, parts: Sequence[Part], report: Report | None) -> Outline:
        heading = self.dossier.heading
        facts = [
            heading.docket,
            self.say("for", role=self.role(state.side)) if state.role == "counsel" else state.seat,
            state.name,
        ]
        blocks = [Block("note", " · ".join(filter(None, facts)))]
        blocks += [Block("note", self.say("informed"))] if state.informed else []
        decision = state.turns[-1] if state.ruling else None
        if "transcript" in parts:
            clerk = ClerksRecord(self.dossier, record)
            blocks += [Block("section", self.say("transcript")), *clerk.head()]
            for stage, turns in groupby(
                (turn for turn in state.turns if turn is not decision), lambda turn: turn.stage
            ):
                blocks += [Block("heading", self.stage(stage))]
                blocks += [block for turn in turns for block in self._turn(turn)]
            blocks += clerk.foot()
        if "ruling" in parts and decision:
            blocks.append(Block("section", self.say("ruling")))
            for at, paragraph in enumerate(decision.text.split("\n\n")):
                blocks.append(
                    Block("centred" if at < 3 or (paragraph.isupper() and len(paragraph) < 40) else "text", paragraph)
                )
            blocks += [Block("note", doubt) for doubt in self.doubts(decision)]
        return self.outline(heading.title, [*blocks, *(self._review(report) if report else ())])

    def review(self, report: Report) -> Outline:
        return self.outline(self.dossier.heading.title, list(self._review(report)))

    def _turn(self, turn: TurnLine) -> Iterator[Block]:
        yield Block("speaker", self.speaker(turn))
        yield from [Block("note", self.say("sidebar"))] if turn.audience == "sidebar" else []
        yield from (Block("text", paragraph) for paragraph in turn.text.split("\n\n") if paragraph.strip())
        yield from (Block("note", doubt) for doubt in self.doubts(turn))

    def _review(self, report: Report) -> Iterator[Block]:
        yield from (Block("section", self.say("review")), Block("text", report.summary))
        if report.commentary and report.commentary.text:
            yield from self.under(
                "commentary", [Block("text", text) for text in report.commentary.text.split("\n") if text]
            )
        yield from self._remarks(report.departures or ())
        yield from self.under("turning_points", list(self._turning_points(report)))
        for notes in report.bench.counsel if report.bench else ():
            yield from (Block("heading", notes.role), Block("note", notes.tally), *self._remarks(notes.remarks))
        yield from self.under("own_weights", list(self._remarks(report.bench.weights if report.bench else ())))
        yield from [Block("heading", self.say("scores"))] if report.scores else []
        for score in report.scores:
            yield from (
                Block("speaker", self.say("labelled", label=score.title, text=f"{score.score}/10")),
                *self._remarks(score.remarks),
            )
        yield from self.under("ballot", list(self._ballot(report)))
        yield from self.under("jurors", list(self._jurors(report)))
        yield from self.under("witnesses", list(self._witnesses(report)))
        yield from self.under("speeches", list(self._speeches(report)))
        measures = report.delivery.measures if report.delivery else []
        spoken = [[each.title, each.value, each.comment] for each in measures]
        yield from self.under("delivery", [Block("table", rows=spoken, labelled=True)] if spoken else [])
        ends = {position.stage: position for position in report.chart}
        rows = [[self.stage(s), f"{p.margin:+.1f}", f"{p.potential:+.1f}"] for s, p in ends.items()]
        yield from self.under(
            "position",
            [Block("table", rows=[list(map(self.say, ("stage", "margin", "potential"))), *rows])] * bool(rows),
        )
        yield from self.under("missed_objections", list(self._remarks(report.missed_objections)))
        yield from self.under("concessions", list(self._remarks(report.concessions)))
        flagged = [f"#{each.turn + 1} {self.doubt(each.citation)}" for each in report.flagged_citations]
        yield from self.under("flagged", _items(flagged))
        unused, held = report.unused, report.held
        yield from self.under("unused", _items([*unused.exhibits, *unused.arguments, *unused.questions]))
        papers = [self.say("labelled", label=f"{x.label} {x.title}", text=x.text) for x in held.exhibits]
        brief = [Block("text", text) for text in held.brief.split("\n") if text.strip()]
        yield from self.under("held", [*brief, *_items([*papers, *held.arguments])])
        yield from self.under("practise", _items(report.practise))

    def _turning_points(self, report: Report) -> Iterator[Block]:
        for point in report.turning_points:
            yield Block("speaker", self.say("turning_point", number=point.turn + 1, issue=capitalised(point.issue)))
            for change in point.changes:
                better = self.say("better", move=change.say or change.better.label) if change.better else None
                yield Block("item", self.phraser.join([change.description, better]))
            effect = [
                f"{'without' if point.in_my_favour else 'would'}.{'proved' if point.would_be_proved else 'unproved'}",
                "decides" * point.decides_case,
                "estimate" * point.estimate,
            ]
            yield Block("note", self.phraser.join(self.say(key) for key in effect if key))

    def _ballot(self, report: Report) -> Iterator[Block]:
        for party in report.ballot:
            rows = [[" · ".join(filter(None, (x.title, x.witness))), f"{x.score}/10"] for x in party.performances]
            yield Block("table", rows=[[capitalised(party.role), f"{party.mean:g}/10"], *rows], labelled=True)

    def _jurors(self, report: Report) -> Iterator[Block]:
        for each in report.jurors:
            vote = self.say("juror_for" if each.for_me else "juror_against", issue=each.issue or "")
            yield Block("item", self.say("labelled", label=each.title, text=vote))
            yield from [Block("quote", each.moved_by)] if each.moved_by else []

    def _witnesses(self, report: Report) -> Iterator[Block]:
        for each in report.witnesses:
            counts = each.control.model_dump(include={"questions", "leading", "one_fact"})
            yield Block("speaker", self.say("control", name=each.name, **counts))
            yield from self._remarks([*each.drawn, *each.missed, *each.control.remarks])

    def _speeches(self, report: Report) -> Iterator[Block]:
        for speech in report.speeches:
            yield Block("speaker", f"#{speech.turns[0] + 1} {speech.title}")
            for key, cited in (("used", speech.used), ("left", speech.unused)):
                for each in cited:
                    evidence = self.phraser.listed([quote.source for quote in each.evidence])
                    yield Block("item", self.say(key, issue=each.issue, evidence=evidence))
                    yield from [Block("note", self.say("better", move=each.say))] if each.say else []
            yield from self._remarks(speech.remarks)

    def _remarks(self, remarks: Sequence[Remark]) -> Iterator[Block]:
        for remark in remarks:
            yield from (Block("item", remark.comment), Block("quote", f"#{remark.turn + 1} {remark.quote}"))
            yield from [Block("note", self.say("better", move=remark.better))] if remark.better else []


def _items(texts: Sequence[str]) -> list[Block]:
    return [Block("item", text) for text in texts]
