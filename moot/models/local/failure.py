"""Why a model could not be fetched."""

from typing import Literal

from moot_base.errors import MootError

Cause = Literal["offline", "network", "refused", "mismatch", "disk_full", "folder"]


class FetchError(MootError):
    def __init__(self, cause: Cause, particulars: object) -> None:
        super().__init__(f"models-not-fetched.{cause}", particulars=particulars)
        self.cause = cause
