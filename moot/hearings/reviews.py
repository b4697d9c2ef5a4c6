"""Writes a branch's report once, in the background, and keeps it with the state that it was written for."""

import asyncio
from datetime import datetime

from court_engine.hearing import events as e
from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import wrong_moment
from court_engine.procedure.model import Language
from moot.hearings.court import Court, job_scope
from moot.hearings.drafting import Drafter
from moot.jobs import Job, Jobs
from moot_base.errors import MootError
from projections.readable import Readable
from projections.review.report import Commentary, Report, scores_in, write_report

KIND = "review"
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


def shows_secrets(branch: Branch) -> bool:
    """Only counsel who played alone is shown what the other side held."""
    return branch.state.user.role == "counsel" and not branch.state.seating.shared


def _reader(branch: Branch) -> str | None:
    return branch.state.viewer and f"{branch.state.viewer}/{branch.state.user.seat}"


class Reviews:
    def __init__(self, court: Court, drafter: Drafter, jobs: Jobs) -> None:
        self._court, self._drafter, self._jobs = court, drafter, jobs
        jobs.define(KIND, self._write)

    async def read(
        self, branch: Branch, patience: float | None = None, language: Language | None = None, coach: str | None = None
    ) -> Report | None:
        """The report, or None if it is still being written after `patience` seconds. Reading it lifts the curtain.

        It is kept in the court's language and worded afresh for another. A model's comments cost a call, so they stay
        in the language of the first reader. A `coach` may always read it, and so informs only themselves.
        """
        if coach is None:
            await self._court.limits.require(branch.opened.hearing, "review")
        if branch.state.record.ruling is None:
            raise wrong_moment(branch.state.matter.dossier, "not_ended")
        if (report := await self._written(branch)) is None:
            report = await self._ordered(branch, patience, language)
        if report is None:
            return None
        if shows_secrets(branch):
            await self._court.lift_curtain(branch.opened.hearing, "review", coach)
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
            if state and state.user.role == "judge":
                continue
            if state and any(x.author.is_person and not x.author.account for x in state.record.turns[summary.keep :]):
                if (assigned := self._court.limits.assignment_of(summary.hearing)) and "review" in assigned.withheld:
                    continue
                scores = [
                    DimensionScore(id=each.id, title=each.title, score=each.score)
                    for each in scores_in(state, language)
                ]
                facts = summary.model_dump(include={"title", "role", "informed", "won"})
                attempts.append(Attempt(branch=summary.id, at=summary.updated, scores=scores, **facts))
        return sorted(attempts, key=lambda attempt: attempt.at)

    async def _written(self, branch: Branch) -> Report | None:
        docket = await asyncio.to_thread(self._court.archive.docket, branch.opened.hearing)
        written = docket.reviews.get((branch.id, branch.cursor, _reader(branch)))
        return Report.model_validate(written.report) if written else None

    async def _ordered(self, branch: Branch, patience: float | None, language: Language | None) -> Report | None:
        owner, order = self._court.archive.owner_of(branch), {"branch": branch.id, "cursor": branch.cursor}
        id, viewer = "-".join(filter(None, (KIND, branch.id, branch.cursor, _reader(branch)))), branch.state.viewer
        scope = job_scope(branch.opened.hearing)
        await self._jobs.start(KIND, id, viewer or owner, scope, order | {"language": language, "viewer": viewer})
        if error := (await self._jobs.outcome(id, patience)).error:
            raise MootError(error)
        return await self._written(branch)

    async def _write(self, job: Job) -> None:
        branch, language = (
            await self._court.branch(job.order["branch"], job.order["cursor"], job.order.get("viewer")),
            job.order["language"],
        )
        if await self._written(branch):
            return
        report = await asyncio.to_thread(write_report, branch.state, branch.cursor)
        if branch.state.user.party and (said := await self._drafter.commentary(branch, language)):
            comments = Commentary(
                text=said.text, brain=said.brain, fallback=said.fallback, citations=list(said.citations)
            )
            report = report.model_copy(update={"commentary": comments})
        written = e.ReviewWritten(
            branch=branch.id,
            cursor=branch.cursor,
            reader=_reader(branch),
            report=report.model_dump(mode="json", round_trip=True),
        )
        await asyncio.to_thread(self._court.archive.note, branch.opened.hearing, written)
