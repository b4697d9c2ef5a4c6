"""The parts of teaching a class, and the views that draw on several of them."""

from collections.abc import Iterator
from datetime import UTC, datetime

from sqlalchemy import Engine

from moot.case_library import CaseLibrary
from moot.classes.assignments import Assignment, Assignments
from moot.classes.erasing import ClassEraser
from moot.classes.feedback import Feedback
from moot.classes.register import Class, Register
from moot.classes.results import Result, Results
from moot.hearings.court import Court
from moot_base.messages import Language
from projections.assigned import Aid
from projections.readable import Readable

NEVER = datetime.max.replace(tzinfo=UTC)


class Work(Readable):
    """An assignment as one student has it."""

    assignment: Assignment
    class_name: str
    coach: str
    withheld: list[Aid]
    result: Result
    """With no scores while the review is withheld."""


class Marked(Readable):
    assignment: Assignment
    results: list[Result]


class Classes:
    def __init__(self, engine: Engine, cases: CaseLibrary, court: Court) -> None:
        self.register, self.feedback, self.eraser = Register(engine), Feedback(engine), ClassEraser(engine)
        self.assignments = Assignments(engine, self.register, cases, court)
        self.results = Results(self.register, self.assignments, self.feedback, court)

    def work_of(self, student: str, language: Language | None) -> list[Work]:
        """In all their classes, the soonest due first."""
        theirs = (each for each in self.register.of(student) if each.standing == "student")
        found = (work for each in theirs for work in self._work(each, student, language))
        return sorted(found, key=lambda work: work.assignment.due or NEVER)

    def marked(self, assignments: list[Assignment], language: Language | None) -> list[Marked]:
        return [
            Marked(assignment=self.assignments.described(each, language), results=self.results.of(each, language))
            for each in assignments
        ]

    def _work(self, within: Class, student: str, language: Language | None) -> Iterator[Work]:
        enrolled = self.register.student(within.id, student)
        for assignment in self.assignments.of(within.id):
            (result,) = self.results.of(assignment, language, enrolled)
            if "review" in assignment.withheld:
                result.scores = []
                for each in result.played:
                    each.scores = []
            yield Work(
                assignment=self.assignments.described(assignment, language),
                class_name=within.name,
                coach=within.coach,
                withheld=assignment.withheld,
                result=result,
            )
