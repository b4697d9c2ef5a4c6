"""What the court lets a party change in its pleadings during a hearing."""

from court_engine.case.model import Claim, Element
from moot_base.frozen import Frozen


class Amendment(Frozen):
    asked: dict[str, float] = {}
    """By claim, the sum that is asked for from here on."""
    withdrawn: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()
    elements: tuple[Element, ...] = ()
    pleads_guilty: str | None = None
