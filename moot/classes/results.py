"""How each student did at an assignment, and what the class as a whole missed."""

import contextlib
import threading
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal

from cachetools import LRUCache, cached

from court_engine.hearing.events import HearingCutShort, TurnTaken
from court_engine.procedure.model import Language
from moot.classes.assignments import Assignment, Assignments, Try
from moot.classes.feedback import Feedback, Grade
from moot.classes.register import Register, Student
from moot.hearings.court import Court
from moot.hearings.listing import BranchSummary
from moot.hearings.reviews import DimensionScore
from moot.storage.archive import Archive
from moot_base.errors import NotFoundError
from projections.readable import Readable
from projections.review.chances import Chance, Chances, Kind
from projections.review.report import scores_in
from projections.review.steadiness import Steadiness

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
    cut_short: bool
    """The student was to play to the end, and asked for the ruling sooner. Only what they reached is scored."""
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
    """The issue, the ground of objection, the witness, or the paragraph of a statement."""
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
        hearings = self._court.listing.named(each.hearing for each in self._assignments.tries_at(assignment.id))
        summaries = {each.id: each for hearing in hearings for each in hearing.branches}
        for counted in (each.counted for each in self.of(assignment, language)):
            if counted and counted.state == "finished" and counted.spoken and counted.branch in summaries:
                for chance in _marked(self._court.archive, summaries[counted.branch], language)[1]:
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
                played = _marked(self._court.archive, summary, language)[0]
                if played.state != "finished" or played.at not in endings:
                    endings.add(played.at)
                    yield played.model_copy(update={"number": made.number, "late": assignment.is_past(played.at)})


@cached(LRUCache(8192), key=lambda _, each, language: (each.id, each.updated, language), lock=threading.Lock())
def _marked(archive: Archive, summary: BranchSummary, language: Language | None) -> tuple[Playing, list[Chance]]:
    """It is kept until the branch changes, since a class's results would otherwise load every hearing each time."""
    branch = archive.branch(summary.id)
    state, turns = branch.state, branch.state.record.turns
    ending = [x for x in branch.history if isinstance(x.event, TurnTaken)][-1] if state.record.ruling else None
    scores = scores_in(state, language) if ending else []
    played = Playing(
        branch=branch.id,
        number=0,
        state="finished" if ending else "playing",
        at=(ending.timestamp if ending else branch.updated).astimezone(UTC),
        late=False,
        cut_short=state.matter.setup.witness is None
        and any(isinstance(x.event, HearingCutShort) for x in branch.history),
        won=state.won_by(state.side),
        informed=ending.informed if ending else branch.informed,
        spoken=sum(turn.author.is_person for turn in turns),
        assisted=sum(turn.author.role == "assistant" for turn in turns),
        scores=[DimensionScore(id=each.id, title=each.title, score=each.score) for each in scores],
    )
    return played, (Chances if state.user.party else Steadiness)(state, language).chances() if ending else []
