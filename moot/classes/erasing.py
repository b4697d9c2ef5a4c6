"""Erases what a class keeps. A student's hearings are their own, and none of this touches them."""

from sqlalchemy import ColumnElement, Connection, Engine, Select, delete, select, true

from moot.storage.database import purge
from moot.storage.tables import assignments, classes, comments, enrolments, grades, tries


class ClassEraser:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def assignment(self, id: str) -> None:
        with self._engine.begin() as connection:
            _assignments(connection, assignments.c.id == id)
        purge(self._engine)

    def whole_class(self, id: str) -> None:
        with self._engine.begin() as connection:
            _classes(connection, classes.c.id == id)
        purge(self._engine)

    def student(self, id: str, student: str) -> None:
        with self._engine.begin() as connection:
            _work(connection, select(assignments.c.id).where(assignments.c.class_id == id), student)
            connection.execute(delete(enrolments).where(enrolments.c.class_id == id, enrolments.c.student == student))
        purge(self._engine)

    def account(self, account: str) -> None:
        with self._engine.begin() as connection:
            _classes(connection, classes.c.coach == account)
            _work(connection, select(assignments.c.id), account)
            connection.execute(delete(enrolments).where(enrolments.c.student == account))
        purge(self._engine)

    def comments_on(self, hearing: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(comments).where(comments.c.hearing == hearing))


def _classes(connection: Connection, which: ColumnElement[bool]) -> None:
    ids = select(classes.c.id).where(which)
    _assignments(connection, assignments.c.class_id.in_(ids))
    connection.execute(delete(enrolments).where(enrolments.c.class_id.in_(ids)))
    connection.execute(delete(classes).where(which))


def _assignments(connection: Connection, which: ColumnElement[bool]) -> None:
    _work(connection, select(assignments.c.id).where(which), None)
    connection.execute(delete(assignments).where(which))


def _work(connection: Connection, of_assignments: Select[str], student: str | None) -> None:
    made, graded = (
        table.c.assignment.in_(of_assignments) & (table.c.student == student if student else true())
        for table in (tries, grades)
    )
    connection.execute(delete(comments).where(comments.c.hearing.in_(select(tries.c.hearing).where(made))))
    connection.execute(delete(tries).where(made))
    connection.execute(delete(grades).where(graded))
