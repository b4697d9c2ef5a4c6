"""What is worked out from the papers once, before they are used, and then stored."""

from typing import Literal

from moot_base.frozen import Frozen

Source = Literal["model", "local", "words"]
"""What read a text for its meaning: a configured model, the local reading models, or shared words alone."""
Direction = Literal["supports", "opposes", "near"]


class Bearing(Frozen):
    """How one passage bears on one element."""

    passage: str
    element: str
    direction: Direction
    """Whether it makes the element's statement more likely or less. `near` is on the subject, for counsel to argue."""
    direct: bool = False
    """It says the element, or its denial, outright. Otherwise it is circumstantial."""
    nearness: float = 0
    """How likely it is that the passage bears on the element, and in this direction if it has one."""


class PlannedQuestion(Frozen):
    """A question that counsel has ready, and the passage that it aims at."""

    passage: str
    witness: str
    ask: str
    """As an open question."""
    lead: str | None = None
    """As a leading question, to which the passage's answer is yes."""
    about: tuple[str, ...] = ()
    """The elements that it goes to. A question that sets the scene has none."""
