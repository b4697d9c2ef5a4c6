"""What a hearing that a coach has set says of itself."""

from datetime import datetime
from typing import Literal

from projections.readable import Readable

Aid = Literal["assistant", "rollback", "review"]
"""With the rollback go forks, and with the review all else that shows the other side's secrets."""


class Assigned(Readable):
    assignment: str
    class_id: str
    class_name: str
    coach: str | None
    """Who can watch it. None once the student has left the class."""
    student: str
    due: datetime | None
    instructions: str
    withheld: list[Aid]
    """Until it is due."""
