"""How a turn was said aloud, as the speaker's browser measured it."""

from typing import Annotated

from pydantic import Field

from moot_base.frozen import Frozen

Seconds = Annotated[float, Field(ge=0, le=3600)]


class Delivery(Frozen):
    seconds: Seconds = 0
    """With its silences."""
    words: Annotated[int, Field(ge=0, le=100_000)] = 0
    """Those said aloud, which may be more or fewer than the turn has once it is corrected. Two characters of Chinese
    count as one."""
    pauses: Annotated[tuple[Seconds, ...], Field(max_length=4000)] = ()
    fillers: Annotated[tuple[Annotated[str, Field(max_length=40)], ...], Field(max_length=4000)] = ()
    objected_after: Seconds | None = None
    """From when the other side began its question until counsel rose."""
    interrupted: bool = False
    """The question had not been finished then."""
