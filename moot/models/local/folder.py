"""The folder in which models are installed, which any number of processes share."""

import gzip
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_cache_path

from moot.models.local import whisper_weights
from moot.models.local.catalogue import LocalModel, PublishedFile
from moot.models.local.weights import Layout, fill

GRAPHS = Path(__file__).parent / "graphs"
GRAPH, WEIGHTS, TOKENIZER = "graph.onnx", "weights.bin", "tokenizer.json"
_FORMAT = 2
"""Raised when the graphs or the form of the weights change, so that an older installation is not mistaken for it."""


@dataclass(frozen=True)
class ModelFolder:
    root: Path

    @classmethod
    def at(cls, chosen: Path | None) -> "ModelFolder":
        return cls(chosen.expanduser().absolute() if chosen else user_cache_path("moot", appauthor=False) / "models")

    def installed(self, model: LocalModel) -> Path:
        return self.root / "installed" / f"{model.name}-{model.revision[:8]}-{_FORMAT}"

    def supplied(self, model: LocalModel, file: PublishedFile) -> Path:
        """Where a user may put a published file. Moot only reads it."""
        return self.root / model.name / file.name

    def downloaded(self, file: PublishedFile) -> Path:
        return self.root / "downloads" / file.sha256

    def has(self, model: LocalModel) -> bool:
        return all(size_of(self.installed(model) / part) for part in _parts(model))

    def held(self, model: LocalModel, file: PublishedFile) -> int:
        """How many of the file's bytes need no downloading."""
        if self.has(model):
            return file.size
        return min(file.size, size_of(self.supplied(model, file)) or size_of(self.downloaded(file)))

    def lock(self, name: str) -> BaseFileLock:
        return FileLock(self.root / "downloads" / f"{name}.lock")

    def is_locked(self, name: str) -> bool:
        lock = self.lock(name)
        try:
            if Path(lock.lock_file).exists():
                lock.acquire(blocking=False)
                lock.release()
        except OSError as error:
            return isinstance(error, Timeout)
        return False

    def install(self, model: LocalModel, checkpoint: Path, tokenizer: Path) -> None:
        """The model appears whole or not at all, and then what was downloaded for it is removed."""

        target = self.installed(model)
        draft = target.with_name(f"{model.name}.partial")
        draft.mkdir(parents=True, exist_ok=True)
        try:
            if model.task == "speech":
                whisper_weights.convert(checkpoint, tokenizer, draft)
            else:
                fill(Layout.validate_json(_shipped(f"{model.name}.layout.json.gz")), checkpoint, draft / WEIGHTS)
                (draft / GRAPH).write_bytes(_shipped(f"{model.name}.onnx.gz"))
            shutil.copyfile(tokenizer, draft / TOKENIZER)
            for part in _parts(model):
                with (draft / part).open("ab") as written:
                    os.fsync(written.fileno())
            # A cache cleaner may have left some of an earlier installation.
            shutil.rmtree(target, ignore_errors=True)
            draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        for file in model.files:
            self.downloaded(file).unlink(missing_ok=True)


def size_of(path: Path) -> int:
    """Zero for a file that is absent or out of reach."""
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _parts(model: LocalModel) -> tuple[str, ...]:
    return (*whisper_weights.PARTS, TOKENIZER) if model.task == "speech" else (GRAPH, WEIGHTS, TOKENIZER)


def _shipped(name: str) -> bytes:
    return gzip.decompress((GRAPHS / name).read_bytes())
