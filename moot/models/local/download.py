"""Downloads one published file from the model hub, going on from whatever part of it is already on disk.

The hub's own `hf_hub_download` discards a partial file when it fails, so this uses only its addresses and its session.
"""

import os
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

import httpx2
from huggingface_hub import constants, get_session, hf_hub_url
from huggingface_hub.errors import OfflineModeIsEnabled

from moot.models.local.catalogue import LocalModel, PublishedFile
from moot.models.local.failure import FetchError
from moot.models.local.folder import size_of


def download(model: LocalModel, file: PublishedFile, target: Path, progress: Callable[[], None]) -> None:
    """A connection that breaks is made again, for as long as each one brings more of the file."""
    url = hf_hub_url(model.repository, file.name, revision=model.revision, endpoint=_endpoint())
    named, furthest = f"{file.name} of {model.name}", size_of(target)
    while furthest < file.size:
        fault = "the file ended early"
        try:
            _continue(url, target, file.size, progress)
        except httpx2.HTTPStatusError as error:
            raise FetchError("refused", f"HTTP {error.response.status_code} for {named}") from error
        except (httpx2.RequestError, httpx2.InvalidURL, OfflineModeIsEnabled) as error:
            fault = "HF_HUB_OFFLINE is set" if isinstance(error, OfflineModeIsEnabled) else str(error).rstrip(".")
        if size_of(target) <= furthest:
            raise FetchError("network", f"{named}: {fault}")
        furthest = size_of(target)


def _endpoint() -> str | None:
    return os.environ.get("HF_ENDPOINT", "").rstrip("/") or None


def _continue(url: str, target: Path, size: int, progress: Callable[[], None]) -> None:
    held = size_of(target)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    timeout = max(30, constants.HF_HUB_DOWNLOAD_TIMEOUT)
    with get_session().stream("GET", url, headers=headers, timeout=timeout) as response:
        response.raise_for_status()
        # A mirror that knows no ranges sends the whole file.
        with target.open("ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as out:
            for chunk in response.iter_bytes():
                out.write(chunk)
                progress()
                if out.tell() > size:
                    return
