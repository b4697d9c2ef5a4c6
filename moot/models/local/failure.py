"""Why a model could not be fetched."""

from typing import Literal

Cause = Literal["offline", "network", "refused", "mismatch", "disk_full", "folder"]

_ADVICE: dict[Cause, str] = {
    "offline": "Moot is offline, and {} is not there. Unset MOOT_OFFLINE, or put the publisher's file in that place.",
    "network": "The model hub could not be reached, or the download broke off ({}). Fetch again to resume, "
    "or set HF_ENDPOINT to a mirror.",
    "refused": "The model hub refused the download ({}). Try later, or set HF_ENDPOINT to a mirror.",
    "mismatch": "The file is not the one that was published: its SHA-256 differs ({}). Fetch or copy it again.",
    "disk_full": "The disk is too full ({}). Make room and fetch again to resume, or set MOOT_MODELS_DIR.",
    "folder": "The models' folder cannot be used ({}). Set MOOT_MODELS_DIR to a folder that Moot can write to.",
}


class FetchError(Exception):
    def __init__(self, cause: Cause, particulars: object) -> None:
        super().__init__(_ADVICE[cause].format(particulars))
        self.cause = cause
