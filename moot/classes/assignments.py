"""Assignments, and the tries that students make at them."""

import asyncio
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Engine, Select, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from court_engine.case.dossier import Dossier
from court_engine.hearing.branches import Branch
from court_engine.hearing.decide import check_setup
from court_engine.procedure.labels import translated
from court_engine.procedure.model import Language
from moot.case_library import CaseLibrary, Playable
from moot.classes.register import Register
from moot.classes.terms import Conditions, Terms
from moot.hearings.court import Court
from moot.hearings.limits import withheld
from moot.storage.archive import hearing_id
from moot.storage.streams import ID, new_id
from moot.storage.tables import accounts, assignments, classes, enrolments, tries
from moot_base.errors import ForbiddenError, NotFoundError, Refusal, WrongMomentError
from moot_base.messages import message
from projections.assigned import Assigned
from projections.wording import party_role

MOST_ASSIGNMENTS = 200
"""In one class."""


class Assignment(Terms):
    id: str
    class_id: str
    created: datetime
    title: str
    """The case's, as it was when this was set."""
    role: str = ""
    """Of the side, in the reader's language."""
    task: str = ""
    """What the student is to do, such as "Cross-examine Carl Whitby", in the reader's language."""
    playable: bool = True
    """False if the case has been deleted or withdrawn, or has lost what the assignment names."""


class Try(NamedTuple):
    hearing: str
    student: str
    number: int


class Assignments:
    def __init__(self, engine: Engine, register: Register, cases: CaseLibrary, court: Court) -> None:
        self._engine, self._register, self._cases, self._court = engine, register, cases, court

    def set(self, class_id: str, coach: str, terms: Terms) -> Assignment:
        """The case may be any that the coach can play. Students need no other right to it."""
        playable = self._cases.get(terms.case, coach)
        check_setup(playable.case, playable.procedure, setup := terms.setup(playable))
        if len(self.of(class_id)) >= MOST_ASSIGNMENTS:
            raise Refusal("too-many-assignments", most=MOST_ASSIGNMENTS)
        stored = terms.model_dump(mode="json") | {
            "side": setup.side or playable.case.witness[terms.witness or ""].party,
            "title": playable.case.title,
        }
        row = {"id": (id := new_id()), "class_id": class_id, "created": datetime.now(UTC), "terms": stored}
        with self._engine.begin() as connection:
            connection.execute(insert(assignments), row)
        return self.get(id, coach)

    def change(self, id: str, conditions: Conditions) -> None:
        """Changes those that are given."""
        with self._engine.begin() as connection:
            terms = connection.scalar(select(assignments.c.terms).where(assignments.c.id == id)) or {}
            terms |= conditions.model_dump(mode="json", exclude_unset=True)
            connection.execute(update(assignments).where(assignments.c.id == id).values(terms=terms))

    def get(self, id: str, account: str) -> Assignment:
        """To anyone who is not in its class, it looks missing."""
        theirs = assignments.c.class_id.in_([each.id for each in self._register.of(account)])
        if not (found := self._where(assignments.c.id == id, theirs) if ID.fullmatch(id) else []):
            raise NotFoundError("no-such-assignment")
        return found[0]

    def of(self, class_id: str) -> list[Assignment]:
        """In the order in which they were set."""
        return self._where(assignments.c.class_id == class_id)

    def described(self, assignment: Assignment, language: Language | None) -> Assignment:
        if (playable := self._playable(assignment)) is None:
            return assignment.model_copy(update={"playable": False, "task": message("assigned-task").into(language)})
        dossier = Dossier.of(playable.case, playable.procedure)
        role, task = party_role(dossier, assignment.side, language), _task(assignment, dossier, language)
        return assignment.model_copy(update={"role": role, "task": task})

    def tries_at(self, id: str, student: str | None = None) -> list[Try]:
        """One whose hearing has been deleted still counts."""
        found = select(*(tries.c[name] for name in Try._fields)).where(tries.c.assignment == id)
        found = found.where(tries.c.student == student) if student else found
        with self._engine.connect() as connection:
            return [Try(*row) for row in connection.execute(found.order_by(tries.c.number))]

    async def begin(
        self, id: str, student: str, seed: int | None, *, notes: str = "", auto: bool = False, key: str | None = None
    ) -> Branch:
        """Opens the student's next try. With the same `key`, it is the same try."""
        assignment, key = await asyncio.to_thread(self.get, id, student), f"{id}/{key or new_id()}"
        coach = await asyncio.to_thread(self._register.coach_of, assignment.class_id)
        if coach == student:
            raise ForbiddenError("forbidden.students-only")
        if auto and "assistant" in assignment.withheld:
            raise withheld("assistant")
        if (playable := await asyncio.to_thread(self._playable, assignment)) is None:
            raise WrongMomentError("assigned-case-gone")
        sealed = not await asyncio.to_thread(self._cases.is_shipped, assignment.case, coach)
        hearing, setup = hearing_id(key, student), assignment.setup(playable, notes=notes)
        fresh = await asyncio.to_thread(self._count_try, assignment, student, hearing)
        try:
            return await self._court.open(playable, setup, seed, auto=auto, owner=student, sealed=sealed, key=key)
        except Exception:
            if fresh:
                await asyncio.to_thread(self._forget_try, hearing)
            raise

    def assigned(self, hearing: str) -> Assigned | None:
        """Its limits hold after the student has left, or leaving for a minute would lift them."""
        with self._engine.connect() as connection:
            if (row := connection.execute(_assigned(), {"hearing": hearing}).first()) is None:
                return None
        conditions = Conditions.model_validate(row.terms)
        return Assigned(
            assignment=row.id,
            class_id=row.class_id,
            class_name=row.name,
            coach=row.coach if row.joined else None,
            student=row.student,
            due=conditions.due,
            instructions=conditions.instructions,
            withheld=conditions.withheld,
        )

    def is_coached_by(self, hearing: str, account: str) -> bool:
        assigned = self.assigned(hearing)
        return bool(assigned and assigned.coach and self._register.coach_of(assigned.class_id) == account)

    def _playable(self, assignment: Assignment) -> Playable | None:
        """As the coach has it today, without their private papers."""
        try:
            playable = self._cases.lent(assignment.case, self._register.coach_of(assignment.class_id))
            check_setup(playable.case, playable.procedure, assignment.setup(playable))
        except (NotFoundError, Refusal):
            return None
        return playable

    def _count_try(self, assignment: Assignment, student: str, hearing: str) -> bool:
        """False if it was counted already. A number is unique, so tries begun at once cannot pass the limit."""
        while True:
            made = self.tries_at(assignment.id, student)
            if any(each.hearing == hearing for each in made):
                return False
            if assignment.tries is not None and len(made) >= assignment.tries:
                raise WrongMomentError("no-tries-left", tries=assignment.tries)
            number = max((each.number for each in made), default=0) + 1
            try:
                with self._engine.begin() as connection:
                    row = {"hearing": hearing, "assignment": assignment.id, "student": student, "number": number}
                    connection.execute(insert(tries), row)
            except IntegrityError:
                continue
            return True

    def _forget_try(self, hearing: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(tries).where(tries.c.hearing == hearing))

    def _where(self, *conditions: ColumnElement[bool]) -> list[Assignment]:
        with self._engine.connect() as connection:
            rows = connection.execute(select(assignments).where(*conditions).order_by(assignments.c.created))
            return [Assignment(id=row.id, class_id=row.class_id, created=row.created, **row.terms) for row in rows]


def _task(terms: Terms, dossier: Dossier, language: Language | None) -> str:
    language = language or dossier.procedure.language
    if witness := dossier.witnesses.get(terms.witness or ""):
        way = "testify" if terms.testify else "cross" if witness.side in dossier.opponents[terms.side] else "direct"
        return message(f"assigned-task.{way}", name=witness.name).into(language)
    if drill := dossier.procedure.drills.get(terms.drill or ""):
        return translated(drill.title, language)
    return message("assigned-task.whole").into(language)


@cache
def _assigned() -> Select[*tuple[Any, ...]]:
    """It is asked at every turn of every hearing, and takes longer to build than to run."""
    coach, student = accounts.alias(), accounts.alias()
    enrolled = (enrolments.c.class_id == classes.c.id) & (enrolments.c.student == tries.c.student)
    names = (classes.c.name, coach.c.name.label("coach"), student.c.name.label("student"))
    return (
        select(assignments, *names, enrolments.c.joined)
        .select_from(tries)
        .join(assignments, assignments.c.id == tries.c.assignment)
        .join(classes, classes.c.id == assignments.c.class_id)
        .join(coach, coach.c.id == classes.c.coach)
        .join(student, student.c.id == tries.c.student)
        .outerjoin(enrolments, enrolled)
        .where(tries.c.hearing == bindparam("hearing"))
    )
