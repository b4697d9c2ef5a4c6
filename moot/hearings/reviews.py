"""Writes a branch's report once, in the background, and keeps it with the state that it was written for."""

import asyncio
from datetime import datetime

from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import wrong_moment
from court_engine.procedure.model import Language
from moot.hearings.court import Court
from moot.hearings.drafting import Drafter
from projections.readable import Readable
from projections.review.report import Commentary, Report, write_report
from projections.review.scores import Ballot
from projections.seats import seat_of

HISTORY = 200


class DimensionScore(Readable):
    id: str
    title: str
    score: int


class Attempt(Readable):
    """One finished branch in which the user spoke."""

    branch: str
    title: str
    role: str
    at: datetime
    won: bool
    informed: bool
    scores: list[DimensionScore]


class Reviews:
    def __init__(self, court: Court, drafter: Drafter) -> None:
        self._court, self._drafter = court, drafter
        self._writing: dict[tuple[str, str], asyncio.Task[Report]] = {}

    async def read(
        self, branch: Branch, patience: float | None = None, language: Language | None = None
    ) -> Report | None:
        """The report, or None if it is still being written after `patience` seconds. Reading it lifts the curtain.

        It is kept in the court's language and worded afresh for another. A model's comments cost a call, so they stay
        in the language of the first reader.
        """
        if branch.state.record.ruling is None:
            raise wrong_moment(branch.state.matter.dossier, "not_ended")
        key, hearing = (branch.id, branch.cursor), branch.opened.hearing
        if written := (await asyncio.to_thread(self._court.archive.docket, hearing)).reviews.get(key):
            self._writing.pop(key, None)
            report = Report.model_validate(written.report)
        else:
            if key not in self._writing:
                self._writing[key] = asyncio.create_task(self._write(branch, language))
            done, _ = await asyncio.wait([self._writing[key]], timeout=patience)
            if not done:
                return None
            self._writing.pop(key, None)
            report = done.pop().result()
        await self._court.lift_curtain(hearing, "review")
        if language in (None, branch.state.matter.procedure.language):
            return report
        reworded = await asyncio.to_thread(write_report, branch.state, branch.cursor, language)
        return reworded.model_copy(update={"commentary": report.commentary})

    def progress(self, owner: str = e.LOCAL, language: Language | None = None) -> list[Attempt]:
        """The oldest first. Scores come from the user's own file and the record, so they lift no curtain."""
        attempts = []
        hearings = self._court.listing.hearings(HISTORY, owner=owner, language=language)
        for summary in (each for hearing in hearings for each in hearing.branches):
            state = self._court.archive.branch(summary.id).state if summary.waiting_for is None else None
            if state and any(seat_of(turn.author) == "user" for turn in state.record.turns[summary.keep :]):
                scores = [
                    DimensionScore(id=each.id, title=each.title, score=each.score)
                    for each in Ballot(state, language).scores()
                ]
                facts = summary.model_dump(include={"title", "role", "informed", "won"})
                attempts.append(Attempt(branch=summary.id, at=summary.updated, scores=scores, **facts))
        return sorted(attempts, key=lambda attempt: attempt.at)

    async def _write(self, branch: Branch, language: Language | None) -> Report:
        report = await asyncio.to_thread(write_report, branch.state, branch.cursor)
        if said := await self._drafter.commentary(branch, language):
            comments = Commentary(
                text=said.text, brain=said.brain, fallback=said.fallback, citations=list(said.citations)
            )
            report = report.model_copy(update={"commentary": comments})
        written = e.ReviewWritten(
            branch=branch.id, cursor=branch.cursor, report=report.model_dump(mode="json", round_trip=True)
        )
        await asyncio.to_thread(self._court.archive.note, branch.opened.hearing, written)
        return report
