"""A coach's comments on turns, and their own grade for an assignment. The student sees both at once."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import StringConstraints
from sqlalchemy import Engine, delete, insert, select

from court_engine.hearing.branches import Branch
from court_engine.hearing.events import TurnTaken
from court_engine.hearing.legality import refusal
from court_engine.procedure.phrasing import excerpt
from moot.classes.terms import Prose
from moot.storage.database import upsert
from moot.storage.streams import new_id
from moot.storage.tables import comments, grades
from moot_base.errors import NotFoundError, Refusal
from projections.readable import Readable

MOST_COMMENTS = 500
"""On one hearing."""


class Comment(Readable):
    id: str
    turn: int | None
    """None if its turn is not on this branch, as after a rollback."""
    quote: str
    """The beginning of that turn."""
    text: str
    created: datetime


class Grade(Readable):
    grade: Annotated[str, StringConstraints(strip_whitespace=True, max_length=40, pattern=r"^[^\x00-\x1f]*$")] = ""
    """In the coach's own scale, such as `A-`, `87` or `优`."""
    remarks: Prose = ""
    """On the work as a whole."""


def anchors(branch: Branch) -> list[str]:
    """A name for each turn that holds on every branch that has it, and that no later turn takes over."""
    return [f"{x.originator_id}/{x.originator_version}" for x in branch.history if isinstance(x.event, TurnTaken)]


class Feedback:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def comments_on(self, branch: Branch) -> list[Comment]:
        turns = {anchor: index for index, anchor in enumerate(anchors(branch))}
        found = select(comments).where(comments.c.hearing == branch.opened.hearing).order_by(comments.c.created)
        with self._engine.connect() as connection:
            rows = connection.execute(found).mappings()
            return [Comment.model_validate({**row, "turn": turns.get(row["anchor"])}) for row in rows]

    def comment(self, branch: Branch, turn: int, text: str) -> Comment:
        turns = branch.state.record.turns
        if not 0 <= turn < len(turns):
            raise refusal(branch.state.matter.dossier, "no_such_turn", turns=len(turns))
        if len(self.comments_on(branch)) >= MOST_COMMENTS:
            raise Refusal("too-many-comments", most=MOST_COMMENTS)
        quote = excerpt(turns[turn].text.replace("\0", ""), 160)
        made = Comment(id=new_id(), turn=turn, quote=quote, text=text, created=datetime.now(UTC))
        place = {"hearing": branch.opened.hearing, "anchor": anchors(branch)[turn]}
        with self._engine.begin() as connection:
            connection.execute(insert(comments), made.model_dump(exclude={"turn"}) | place)
        return made

    def retract(self, branch: Branch, comment: str) -> None:
        if all(each.id != comment for each in self.comments_on(branch)):
            raise NotFoundError("no-such-comment")
        with self._engine.begin() as connection:
            connection.execute(delete(comments).where(comments.c.id == comment))

    def commented(self, hearings: list[str]) -> list[str]:
        """A hearing's id for each comment on it."""
        with self._engine.connect() as connection:
            return list(connection.scalars(select(comments.c.hearing).where(comments.c.hearing.in_(hearings))))

    def grades(self, assignment: str) -> dict[str, Grade]:
        """By student."""
        with self._engine.connect() as connection:
            rows = connection.execute(select(grades).where(grades.c.assignment == assignment))
            return {row.student: Grade(grade=row.grade, remarks=row.remarks) for row in rows}

    def grade(self, assignment: str, student: str, grade: Grade) -> None:
        change = upsert(self._engine, grades).values(assignment=assignment, student=student, **dict(grade))
        with self._engine.begin() as connection:
            connection.execute(change.on_conflict_do_update(index_elements=["assignment", "student"], set_=dict(grade)))
