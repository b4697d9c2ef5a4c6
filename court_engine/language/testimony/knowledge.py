"""What a witness knows when a question is put, and what comes back."""

from dataclasses import dataclass, field
from typing import Literal

from court_engine.case.passages import Passage

Stance = Literal["agrees", "disagrees", "does_not_know", "tells", "evades"]
"""About the proposition put: "No, I didn't" agrees with "You never went, did you?"."""


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: str
    stance: Stance
    passages: tuple[str, ...]


@dataclass(frozen=True)
class Named:
    name: str
    aliases: tuple[str, ...] = ()
    """Such as "the plaintiff", 被告 or "Exhibit 2"."""


@dataclass(frozen=True)
class Knowledge:
    language: str
    me: Named
    role: str
    """Such as "The store's clerk". It may be empty."""
    passages: tuple[Passage, ...]
    """In order: their statement, what an author adds, the stipulations, and the exhibits in evidence or shown."""
    others: tuple[Named, ...] = ()
    """The parties and the other witnesses."""
    exhibits: dict[str, Named] = field(default_factory=dict)
    """By `Passage.source`. The name is the title, and the aliases hold the label."""
    in_hand: str | None = None
    """The exhibit that this question names, or that was last shown."""
    earlier: tuple[Exchange, ...] = ()
    """This witness's answers so far."""
    asks_for: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By passage id, the questions that an author wrote for it."""
    resists: bool = False
    """A hostile witness, before the other side's counsel."""
    on_direct: bool = False
    """Their own side is asking."""
    denies: tuple[str, ...] = ()
    """For a party, the elements that they contest."""
    client: str = ""
    """The party whom the questioner means by "my client"."""
    seed: int = 0
    paragraph: int | None = None
    """Of their statement, if the question points to one."""


@dataclass(frozen=True)
class Reply:
    text: str
    stance: Stance
    passages: tuple[str, ...] = ()
    """The passages whose substance was spoken, or was put and agreed to. They become evidence."""
    omits: str | None = None
    """Something that the witness admits is not in their statement."""
