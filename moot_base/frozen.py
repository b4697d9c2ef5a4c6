"""The base of every value that is stored or read from a file."""

from pydantic import ConfigDict

from moot_base.documented import Documented


class Frozen(Documented):
    model_config = ConfigDict(frozen=True, extra="forbid")
