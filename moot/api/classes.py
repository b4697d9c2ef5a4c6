"""Routes for making, joining and leaving a class, and for the coach's view of the whole of it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import Field, StringConstraints

from moot.api.assignments import results_file
from moot.api.errors import RESPONSES
from moot.api.fields import Label
from moot.api.identity import Owner, with_accounts
from moot.api.language import ReadsIn
from moot.bootstrap import Services
from moot.classes.assignments import Assignment
from moot.classes.register import Class, Student
from moot.classes.service import Marked
from moot.classes.terms import Terms
from moot_base.documented import Documented
from moot_base.errors import Refusal
from projections.readable import Readable


class ClassName(Documented):
    name: Annotated[Label, StringConstraints(min_length=1)]
    """As the students see it."""


class ClassCode(Documented):
    code: Annotated[str, Field(max_length=200)]
    """From the coach."""


class Joining(Readable):
    name: str
    """The class's."""
    sign_up: bool
    """Whether someone with no account may make one."""


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["classes"], responses=RESPONSES, dependencies=[Depends(with_accounts)])
    classes, register = services.classes, services.classes.register

    @routes.get("/classes")
    def list_classes(owner: Owner) -> list[Class]:
        """Those that you coach or study in."""
        return register.of(owner)

    @routes.post("/classes")
    def make_class(order: ClassName, owner: Owner) -> Class:
        """Its maker is its coach."""
        return register.make(owner, order.name)

    @routes.get("/joining/{code}")
    def look_up_code(code: str) -> Joining:
        return Joining(name=register.with_code(code).name, sign_up=services.roster.settings.sign_up)

    @routes.post("/classes/join")
    def join_class(order: ClassCode, owner: Owner) -> Class:
        """As a student. The coach then sees the hearings that you open for its assignments, and no others."""
        return register.join(order.code, owner)

    @routes.get("/classes/{id}")
    def get_class(id: str, owner: Owner) -> Class:
        return register.get(id, owner)

    @routes.patch("/classes/{id}")
    def rename_class(id: str, order: ClassName, owner: Owner) -> Class:
        register.rename(id, order.name)
        return register.get(id, owner)

    @routes.post("/classes/{id}/code")
    def renew_code(id: str, owner: Owner) -> Class:
        """The old code and link stop working. Those who have joined stay."""
        register.renew_code(id)
        return register.get(id, owner)

    @routes.delete("/classes/{id}", status_code=204)
    async def delete_class(id: str) -> None:
        """Erases its assignments, comments and grades. The students keep their hearings, with no limits on them."""
        await asyncio.to_thread(classes.eraser.whole_class, id)

    @routes.post("/classes/{id}/leave", status_code=204)
    def leave_class(id: str, owner: Owner) -> None:
        """The coach stops seeing your work. If you join again it is all there, and used tries still count."""
        if register.get(id, owner).standing == "coach":
            raise Refusal("coach-cannot-leave")
        register.leave(id, owner)

    @routes.get("/classes/{id}/students")
    def list_students(id: str) -> list[Student]:
        return register.students(id)

    @routes.delete("/classes/{id}/students/{student}", status_code=204)
    def erase_student(id: str, student: str) -> None:
        """Erases their place in the class, with their tries, comments and grades. They keep their hearings."""
        classes.eraser.student(id, register.student(id, student).id)

    @routes.post("/classes/{id}/assignments")
    def set_assignment(id: str, terms: Terms, owner: Owner, language: ReadsIn) -> Assignment:
        return classes.assignments.described(classes.assignments.set(id, owner, terms), language)

    @routes.get("/classes/{id}/results")
    def get_class_results(id: str, language: ReadsIn) -> list[Marked]:
        """Each assignment with its results, in the order in which they were set."""
        return classes.marked(classes.assignments.of(id), language)

    @routes.get("/classes/{id}/results.csv", response_class=Response)
    def export_class_results(id: str, owner: Owner, language: ReadsIn) -> Response:
        return results_file(services, register.get(id, owner).name, classes.assignments.of(id), language)

    return routes
