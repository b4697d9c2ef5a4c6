"""How each student did at an assignment, and what the class as a whole missed."""

import contextlib
import threading
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal

from cachetools import LRUCache, cached

from court_engine.hearing.branches import Branch
from court_engine.hearing.events import TurnTaken
from court_engine.procedure.model import Language
from moot.classes.assignments import Assignment, Assignments, Try
from moot.classes.feedback import Feedback, Grade
from moot.classes.register import Register, Student
from moot.hearings.court import Court
from moot.hearings.listing import BranchSummary
from moot.hearings.reviews import DimensionScore
from moot_base.errors import NotFoundError
from projections.readable import Readable
from projections.review.chances import Chance, Chances, Kind
from projections.review.report import scores_in

State = Literal["not_started", "playing", "finished"]


class Playing(Readable):
    """One branch of one try."""

    branch: str
    number: int
    """Of the try."""
    state: State
    at: datetime
    """When it ended, or was last played."""
    late: bool
    won: bool
    informed: bool
    spoken: int
    """Turns in the student's own words."""
    assisted: int
    """Turns that the assistant took for them."""
    scores: list[DimensionScore]
    """Empty until it has ended. If the student spoke no turn, these are the assistant's."""


class Result(Grade):
    student: str
    """The name of the account."""
    student_id: str
    state: State
    scores: list[DimensionScore]
    branch: str | None
    """The one that counts: the last to end on time, or else the last to end, or else the one last played."""
    counted: Playing | None
    played: list[Playing]
    """The oldest first."""
    tries: int
    """Used, with any whose hearing the student has deleted."""
    comments: int


class Missed(Readable):
    kind: Kind
    title: str
    about: str
    """The issue, the ground of objection, or the witness."""
    had: int
    """How many students had the chance."""
    took: int
    branch: str
    """With `turn`, a place where it was missed."""
    turn: int


class Results:
    def __init__(self, register: Register, assignments: Assignments, feedback: Feedback, court: Court) -> None:
        self._register, self._assignments, self._feedback, self._court = register, assignments, feedback, court

    def of(self, assignment: Assignment, language: Language | None, student: Student | None = None) -> list[Result]:
        """For each student in the class, or for this one."""
        made = self._assignments.tries_at(assignment.id, student.id if student else None)
        hearings = [each.hearing for each in made]
        listed = {each.id: each.branches for each in self._court.listing.named(hearings)}
        grades, commented = self._feedback.grades(assignment.id), self._feedback.commented(hearings)

        def result(student: Student) -> Result:
            theirs = [each for each in made if each.student == student.id]
            found = (
                x for each in theirs for x in self._played(assignment, each, listed.get(each.hearing, []), language)
            )
            played = sorted(found, key=lambda each: each.at)
            counted = max(
                played, key=lambda x: (x.state == "finished", x.state == "finished" and not x.late, x.at), default=None
            )
            return Result(
                student=student.name,
                student_id=student.id,
                state=counted.state if counted else "not_started",
                scores=counted.scores if counted else [],
                branch=counted.branch if counted else None,
                counted=counted,
                played=played,
                tries=len(theirs),
                comments=sum(commented.count(each.hearing) for each in theirs),
                **dict(grades.get(student.id, Grade())),
            )

        return [result(each) for each in ([student] if student else self._register.students(assignment.class_id))]

    def missed(self, assignment: Assignment, language: Language | None) -> list[Missed]:
        """What at least half of those who had the chance let pass. What nobody took comes first."""
        chances: dict[tuple[str, ...], list[tuple[str, Chance]]] = {}
        for counted in (each.counted for each in self.of(assignment, language)):
            if counted and counted.state == "finished" and counted.spoken:
                for chance in _marked(self._court.archive.branch(counted.branch), language)[1]:
                    chances.setdefault((chance.kind, *chance.key), []).append((counted.branch, chance))
        found = []
        for had in chances.values():
            if (took := sum(chance.taken for _, chance in had)) * 2 <= len(had):
                branch, chance = next(each for each in had if not each[1].taken)
                named = {name: getattr(chance, name) for name in ("kind", "title", "about", "turn")}
                found.append(Missed(had=len(had), took=took, branch=branch, **named))
        return sorted(found, key=lambda each: (each.took / each.had, -each.had))

    def _played(
        self, assignment: Assignment, made: Try, summaries: list[BranchSummary], language: Language | None
    ) -> Iterator[Playing]:
        """An ending that several branches share is given once."""
        endings = set()
        for summary in summaries:
            with contextlib.suppress(NotFoundError):
                branch = self._court.archive.branch(summary.id)
                state, turns = branch.state, [x for x in branch.history if isinstance(x.event, TurnTaken)]
                ending = turns[-1] if state.record.ruling else None
                at = (ending.timestamp if ending else branch.updated).astimezone(UTC)
                if ending and at in endings:
                    continue
                endings |= {at} if ending else set()
                yield Playing(
                    branch=branch.id,
                    number=made.number,
                    state="finished" if ending else "playing",
                    at=at,
                    late=assignment.is_past(at),
                    won=summary.won,
                    informed=ending.informed if ending else branch.informed,
                    spoken=sum(turn.author.is_person for turn in state.record.turns),
                    assisted=sum(turn.author.role == "assistant" for turn in state.record.turns),
                    scores=_marked(branch, language)[0] if ending else [],
                )


@cached(LRUCache(4096), key=lambda branch, language: (branch.id, branch.cursor, language), lock=threading.Lock())
def _marked(branch: Branch, language: Language | None) -> tuple[list[DimensionScore], list[Chance]]:
    scores = [DimensionScore(id=x.id, title=x.title, score=x.score) for x in scores_in(branch.state, language)]
    return scores, Chances(branch.state, language).chances() if branch.state.user.party else []
