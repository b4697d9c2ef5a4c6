"""A question, as the witness understands it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Asked:
    kind: Literal["closed", "open", "confirm"]
    """`confirm` asks for the last answer again: "That's a yes?"."""
    words: str
    """The question proper, without its preamble, form of address or tag."""
    claim: str = ""
    """In the witness's own voice: the proposition put, or what an open question takes for granted."""
    negative: bool = False
    """Whether the claim is itself a denial, so that a bare yes or no would be ambiguous."""
    leading: bool = False
    echo: tuple[str, str] | None = None
    """Short ways to affirm and to deny the claim: "I didn't" and "I did"."""
    wants: str = ""
    """The kind of thing that an open question asks for: a key under `hear.wants`. For `confirm`, yes or no."""
    happened: bool = False
    """A Chinese question of whether something happened, which is denied with 没有 and not 不是."""
    setting: str = ""
    """What was said before the question proper."""
