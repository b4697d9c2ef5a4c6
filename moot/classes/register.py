"""Classes, their codes, and who is in each."""

import secrets
import unicodedata
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import ColumnElement, Engine, delete, func, insert, select, update

from moot.storage.database import upsert
from moot.storage.streams import ID, new_id
from moot.storage.tables import accounts, classes, enrolments
from moot_base.errors import NotFoundError, Refusal
from projections.readable import Readable

LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None can be taken for another on a whiteboard."""
CODE_LENGTH = 8
MOST_CLASSES = 100
"""For one coach."""

Standing = Literal["coach", "student"]


class Class(Readable):
    id: str
    name: str
    coach: str
    """The name of the coach."""
    standing: Standing
    """The reader's."""
    code: str | None
    """What students join with. Only the coach is told."""
    students: int
    created: datetime


class Student(Readable):
    id: str
    name: str
    joined: datetime


class Register:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def make(self, coach: str, name: str) -> Class:
        if len(self.coached_by(coach)) >= MOST_CLASSES:
            raise Refusal("too-many-classes", most=MOST_CLASSES)
        row = {"id": (id := new_id()), "name": name, "coach": coach, "code": _new_code(), "created": datetime.now(UTC)}
        with self._engine.begin() as connection:
            connection.execute(insert(classes), row)
        return self.get(id, coach)

    def of(self, account: str) -> list[Class]:
        """Those that they coach or study in, the newest first."""
        return self._where(account, _includes(account))

    def coached_by(self, account: str) -> list[Class]:
        return self._where(account, classes.c.coach == account)

    def get(self, id: str, account: str) -> Class:
        """To anyone who is not in it, a class looks missing."""
        if not (found := self._where(account, classes.c.id == id, _includes(account)) if ID.fullmatch(id) else []):
            raise NotFoundError("no-such-class")
        return found[0]

    def coach_of(self, id: str) -> str:
        """Empty if the class has been deleted."""
        with self._engine.connect() as connection:
            return connection.scalar(select(classes.c.coach).where(classes.c.id == id)) or ""

    def with_code(self, code: str, account: str = "") -> Class:
        """Case, width, spaces and dashes do not matter. A disabled coach's code does not work."""
        typed = "".join(each for each in unicodedata.normalize("NFKC", code).upper() if each.isalnum())
        if not (found := self._where(account, classes.c.code == typed, ~accounts.c.disabled)):
            raise NotFoundError("no-such-code")
        return found[0]

    def join(self, code: str, student: str) -> Class:
        """Joining twice changes nothing."""
        found = self.with_code(code, student)
        if found.standing == "coach":
            raise Refusal("own-class")
        row = {"class_id": found.id, "student": student, "joined": datetime.now(UTC)}
        with self._engine.begin() as connection:
            connection.execute(upsert(self._engine, enrolments).on_conflict_do_nothing(), row)
        return self.get(found.id, student)

    def leave(self, id: str, student: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(enrolments).where(enrolments.c.class_id == id, enrolments.c.student == student))

    def rename(self, id: str, name: str) -> None:
        self._change(id, name=name)

    def renew_code(self, id: str) -> None:
        self._change(id, code=_new_code())

    def students(self, id: str) -> list[Student]:
        found = select(accounts.c.id, accounts.c.name, enrolments.c.joined).order_by(accounts.c.folded_name)
        found = found.join(enrolments, enrolments.c.student == accounts.c.id).where(enrolments.c.class_id == id)
        with self._engine.connect() as connection:
            return [Student(**row) for row in connection.execute(found).mappings()]

    def student(self, id: str, student: str) -> Student:
        if (found := next((each for each in self.students(id) if each.id == student), None)) is None:
            raise NotFoundError("no-such-student")
        return found

    def _change(self, id: str, **values: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(update(classes).where(classes.c.id == id).values(values))

    def _where(self, reader: str, *conditions: ColumnElement[bool]) -> list[Class]:
        size = select(func.count()).where(enrolments.c.class_id == classes.c.id).scalar_subquery()
        found = select(classes, accounts.c.name.label("coach_name"), size.label("students"))
        found = found.join(accounts, accounts.c.id == classes.c.coach).where(*conditions)
        with self._engine.connect() as connection:
            return [
                Class(
                    id=row.id,
                    name=row.name,
                    coach=row.coach_name,
                    standing="coach" if row.coach == reader else "student",
                    code=row.code if row.coach == reader else None,
                    students=row.students,
                    created=row.created,
                )
                for row in connection.execute(found.order_by(classes.c.created.desc()))
            ]


def _includes(account: str) -> ColumnElement[bool]:
    return (classes.c.coach == account) | classes.c.id.in_(
        select(enrolments.c.class_id).where(enrolments.c.student == account)
    )


def _new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
