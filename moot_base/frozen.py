"""The base of every value that is stored or read from a file."""

from typing import TYPE_CHECKING

from pydantic import ConfigDict

from moot_base.documented import Documented

__all__ = ["Frozen", "changed"]


class Frozen(Documented):
    model_config = ConfigDict(frozen=True, extra="forbid")


if TYPE_CHECKING:
    from dataclasses import replace as changed
else:

    def changed(value: object, /, **fields: object) -> object:
        """As `dataclasses.replace`, but quicker, for a class with no slots and nothing cached or derived."""
        copy = object.__new__(type(value))
        vars(copy).update(vars(value), **fields)
        return copy
