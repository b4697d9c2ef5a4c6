"""Routes for assigned work: the student's list, and the coach's results, comments and grades."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import StringConstraints

from moot.api.downloads import download
from moot.api.errors import RESPONSES
from moot.api.fields import Cursor
from moot.api.identity import Owner
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.classes.assignments import Assignment
from moot.classes.feedback import Comment, Grade
from moot.classes.results import Missed, Result
from moot.classes.service import Work
from moot.classes.spreadsheet import as_csv
from moot.classes.terms import Conditions, Prose
from moot.exports.exporter import file_name
from moot.hearings.runner import StaleError
from moot_base.documented import Documented
from moot_base.messages import Language


class NewComment(Documented):
    turn: int
    """The `index` of the turn."""
    text: Annotated[Prose, StringConstraints(min_length=1)]
    """The student sees it at once."""
    cursor: Cursor | None = None
    """With it, the comment is refused if the student has rolled back meanwhile."""


def results_file(services: Services, title: str, of: list[Assignment], language: Language | None) -> Response:
    """One table may cover cases in both languages, so it does not follow the court's."""
    language = language or "en"
    rows = [(each.assignment, result) for each in services.classes.marked(of, language) for result in each.results]
    return download(file_name(title, ".csv"), as_csv(rows, language), "text/csv; charset=utf-8")


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["classes"], responses=RESPONSES)
    classes, assignments, court = services.classes, services.classes.assignments, services.court

    @routes.get("/assignments")
    def list_own_work(owner: Owner, language: ReadsIn) -> list[Work]:
        """What has been set for you, the soonest due first. `POST /api/hearings` with `assignment` begins a try."""
        return classes.work_of(owner, language)

    @routes.get("/assignments/{id}")
    def get_assignment(id: str, owner: Owner, language: ReadsIn) -> Assignment:
        return assignments.described(assignments.get(id, owner), language)

    @routes.patch("/assignments/{id}")
    def change_assignment(id: str, conditions: Conditions, owner: Owner, language: ReadsIn) -> Assignment:
        """What is left out stays as it is. The change holds at once, in hearings that have begun too."""
        assignments.change(id, conditions)
        return assignments.described(assignments.get(id, owner), language)

    @routes.delete("/assignments/{id}", status_code=204)
    def delete_assignment(id: str) -> None:
        """Erases it with its comments and grades. The students keep their hearings."""
        classes.eraser.assignment(id)

    @routes.get("/assignments/{id}/results")
    def get_results(id: str, owner: Owner, language: ReadsIn) -> list[Result]:
        return classes.results.of(assignments.get(id, owner), language)

    @routes.get("/assignments/{id}/results.csv", response_class=Response)
    def export_results(id: str, owner: Owner, language: ReadsIn) -> Response:
        assignment = assignments.get(id, owner)
        return results_file(services, assignment.title, [assignment], language)

    @routes.get("/assignments/{id}/missed")
    def get_missed(id: str, owner: Owner, language: ReadsIn) -> list[Missed]:
        """What at least half of the students who had the chance let pass, in the hearings that count."""
        return classes.results.missed(assignments.get(id, owner), language)

    @routes.put("/assignments/{id}/grades/{student}")
    def give_grade(id: str, student: str, grade: Grade, owner: Owner) -> Grade:
        """`student` is the `student_id` of a result."""
        enrolled = classes.register.student(assignments.get(id, owner).class_id, student)
        classes.feedback.grade(id, enrolled.id, grade)
        return grade

    @routes.get("/branches/{id}/comments")
    def list_comments(id: str) -> list[Comment]:
        """The coach's, on any branch of this hearing."""
        return classes.feedback.comments_on(court.archive.branch(id))

    @routes.post("/branches/{id}/comments")
    async def add_comment(id: str, order: NewComment) -> Comment:
        branch = await court.branch(id)
        if order.cursor and order.cursor.partition(".")[0] != str(branch.epoch):
            raise StaleError(branch.cursor)
        return await asyncio.to_thread(classes.feedback.comment, branch, order.turn, order.text)

    @routes.delete("/branches/{id}/comments/{comment}", status_code=204)
    def retract_comment(id: str, comment: str) -> None:
        classes.feedback.retract(court.archive.branch(id), comment)

    return routes
