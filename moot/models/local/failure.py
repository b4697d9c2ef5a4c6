"""Why a model could not be fetched."""

from typing import Literal, get_args

from moot_base.errors import MootError
from moot_base.messages import Message

Cause = Literal["offline", "network", "refused", "mismatch", "disk_full", "folder"]


class FetchError(MootError):
    def __init__(self, cause: Cause, particulars: object) -> None:
        super().__init__(f"models-not-fetched.{cause}", particulars=particulars)


def cause_in(why: Message) -> Cause | None:
    return next((each for each in get_args(Cause) if why.code == f"models-not-fetched.{each}"), None)
