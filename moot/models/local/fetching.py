"""Gets a model's published files, checks them, and installs it."""

import errno
import hashlib
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from filelock import Timeout

from moot.models.local.catalogue import LocalModel, PublishedFile, models_in
from moot.models.local.download import download
from moot.models.local.failure import FetchError
from moot.models.local.folder import ModelFolder, size_of


def fetch(folder: ModelFolder, group: str, offline: bool, progress: Callable[[], None]) -> None:
    """Blocks until the group's models are installed, by this process or by one that began earlier.

    `progress` is called whenever the folder may hold more.
    """
    try:
        with _locked(folder, group, progress):
            for model in models_in(group):
                if not folder.has(model):
                    _install(folder, model, offline, progress)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise FetchError("disk_full" if full else "folder", f"{folder.root}: {error.strerror}") from error


def _locked(folder: ModelFolder, group: str, progress: Callable[[], None]) -> AbstractContextManager[object]:
    """Every data folder of a user shares the models' folder, so a lease in one database cannot guard it."""
    while True:
        with suppress(Timeout):
            return folder.lock(group).acquire(timeout=0.25)
        progress()


def _install(folder: ModelFolder, model: LocalModel, offline: bool, progress: Callable[[], None]) -> None:
    missing = [file for file in model.files if folder.held(model, file) < file.size]
    if offline and (absent := [file for file in missing if not folder.supplied(model, file).is_file()]):
        raise FetchError("offline", folder.supplied(model, absent[0]))
    # Checked beforehand, since hearings are often saved on the same disk. No model grows by being installed.
    needed = model.size + sum(file.size - folder.held(model, file) for file in missing)
    if (free := shutil.disk_usage(folder.root).free) < needed:
        raise FetchError("disk_full", f"{folder.root} has {free // 10**6:,} MB free, and needs {needed // 10**6:,}")
    tokenizer, weights = (_checked(folder, model, file, progress) for file in (model.tokenizer, model.weights))
    folder.install(model, weights, tokenizer)


def _checked(folder: ModelFolder, model: LocalModel, file: PublishedFile, progress: Callable[[], None]) -> Path:
    if (supplied := folder.supplied(model, file)).is_file():
        if not _is_published(supplied, file):
            raise FetchError("mismatch", supplied)
        return supplied
    path = folder.downloaded(file)
    path.parent.mkdir(parents=True, exist_ok=True)
    download(model, file, path, progress)
    if not _is_published(path, file):
        path.unlink()
        raise FetchError("mismatch", f"{file.name} of {model.name}, now discarded")
    return path


def _is_published(path: Path, file: PublishedFile) -> bool:
    with path.open("rb") as content:
        return size_of(path) == file.size and hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
