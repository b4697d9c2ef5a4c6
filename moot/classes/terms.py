"""What a coach sets: a hearing, and the conditions on which it is played."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from court_engine.hearing.events import Difficulty, Setup
from moot.case_library import Playable
from moot_base.messages import message
from projections.assigned import Aid
from projections.readable import Readable


def _end_of_day(given: object) -> object:
    return f"{given}T23:59:59Z" if isinstance(given, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", given) else given


def _in_utc(moment: datetime) -> datetime:
    if not 1970 <= moment.year < 3000:
        raise ValueError(message("due-out-of-range"))
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


Due = Annotated[datetime, BeforeValidator(_end_of_day), AfterValidator(_in_utc)]
Name = Annotated[str, Field(max_length=200)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000, pattern=r"^[^\x00]*$")]


class Conditions(Readable):
    """These can be changed after students have begun."""

    due: Due | None = None
    """A time with no zone is in UTC, and a bare date is the end of that day. Late work is taken, and marked late."""
    tries: Annotated[int, Field(ge=1, le=100)] | None = None
    """How many hearings each student may open. Null is any number."""
    assistant: bool = True
    """Whether it is allowed before the work is due, as are the next two. With no due date, that is always."""
    rollback: bool = True
    """Rolling back and forking."""
    review: bool = True
    """The review, and all else that shows the other side's secrets."""
    instructions: Prose = ""
    """Shown with the assignment, and in each of its hearings."""

    @property
    def withheld(self) -> list[Aid]:
        return [] if self.is_past(datetime.now(UTC)) else [aid for aid in get_args(Aid) if not getattr(self, aid)]

    def is_past(self, moment: datetime) -> bool:
        return self.due is not None and moment > self.due


class Terms(Conditions):
    case: Name
    """The id of any case that the coach can play."""
    side: Name
    """A party's id, or its role."""
    drill: Name | None = None
    """An id from the case's `drills`."""
    witness: Name | None = None
    """The assistant plays until the student may question this witness."""
    testify: bool = False
    """The student is that witness, and `side` is the party that calls them."""
    difficulty: Difficulty = "standard"
    """How well the other side is played."""

    def setup(self, playable: Playable, **choices: Any) -> Setup:
        if self.testify:
            return Setup.testifying(self.witness or "", difficulty=self.difficulty, **choices)
        side = playable.side_for(self.side) if self.side else ""
        return Setup.arguing(side, drill=self.drill, witness=self.witness, difficulty=self.difficulty, **choices)
