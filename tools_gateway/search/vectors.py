"""Where vectors are kept: the contract, and the embedded store.

A vector's key is a digest of its text. So it outlives any re-import, and articles that are the same in several
versions are embedded once.
"""

import json
import os
import uuid
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from tools_gateway.registry import ToolError

Keys = NDArray[np.int64]
Vectors = NDArray[np.float32]
FORMAT = 1


class Signature(NamedTuple):
    """Vectors can be compared only if both of these agree."""

    model: str
    dimension: int


class VectorStoreError(ToolError):
    """The store cannot be reached, or cannot take these vectors."""


class VectorStore(Protocol):
    """Any number of readers, and one writer at a time."""

    def signature(self) -> Signature | None:
        """None until `reset` has been called."""

    def reset(self, signature: Signature) -> None:
        """Discards every vector."""

    def count(self) -> int: ...

    def holds(self, keys: Keys) -> NDArray[np.bool_]: ...

    def add(self, keys: Keys, vectors: Vectors) -> None: ...

    def nearest(self, vector: Vectors, limit: int) -> Keys:
        """The most similar first."""

    def similarities(self, vector: Vectors, keys: Keys) -> Vectors:
        """The cosine for each key, or NaN where it has no vector."""


def keys_of(texts: Iterable[str]) -> Keys:
    digests = (blake2b(text.encode(errors="replace"), digest_size=8).digest() for text in texts)
    return np.array([int.from_bytes(digest) >> 1 for digest in digests], np.int64)


def check_dimension(signature: Signature | None, vectors: Vectors) -> None:
    if signature is None or vectors.shape[-1] != signature.dimension:
        held = f"{signature.dimension}, from {signature.model}" if signature else "none yet"
        raise VectorStoreError("vectors-dimensions", given=vectors.shape[-1], held=held)


class _View(NamedTuple):
    state: tuple[str, int]
    keys: Keys
    order: NDArray[np.intp]
    matrix: Vectors


class MatrixStore:
    """Two files that only grow, mapped into memory. Keys are written last, so a row counts only once it is whole."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._manifest = directory / "manifest.json"
        self._view = _View(("", 0), np.zeros(0, np.int64), np.zeros(0, np.intp), np.zeros((0, 1), np.float32))

    def signature(self) -> Signature | None:
        return self._read_manifest()[0]

    def reset(self, signature: Signature) -> None:
        self._directory.mkdir(parents=True, exist_ok=True)
        name = uuid.uuid4().hex
        for path in self._files(name):
            path.touch()
        part = self._manifest.with_suffix(".part")
        part.write_text(json.dumps({"format": FORMAT, "name": name, **signature._asdict()}))
        part.replace(self._manifest)
        for path in (*self._directory.glob("*.keys"), *self._directory.glob("*.f32")):
            if path.stem != name:
                # Windows refuses while another process has it mapped; the next reset tries again.
                with suppress(OSError):
                    path.unlink()

    def count(self) -> int:
        return len(self._current().keys)

    def holds(self, keys: Keys) -> NDArray[np.bool_]:
        return _rows(self._current(), keys) >= 0

    def add(self, keys: Keys, vectors: Vectors) -> None:
        signature, name = self._read_manifest()
        check_dimension(signature, vectors)
        key_file, vector_file = self._files(name)
        held = key_file.stat().st_size // 8
        for path, values in ((vector_file, vectors.astype("<f4")), (key_file, keys.astype("<i8"))):
            with path.open("r+b") as file:
                file.seek(held * values[:1].nbytes)
                file.write(values.tobytes())
                file.flush()
                os.fsync(file.fileno())

    def nearest(self, vector: Vectors, limit: int) -> Keys:
        view = self._current()
        if not len(view.keys):
            return view.keys
        check_dimension(self.signature(), vector)
        distances = -(view.matrix @ vector)
        best = np.argpartition(distances, min(limit, len(distances) - 1))[:limit]
        return view.keys[best[np.argsort(distances[best])]]

    def similarities(self, vector: Vectors, keys: Keys) -> Vectors:
        view = self._current()
        rows = _rows(view, keys)
        cosines = np.full(len(keys), np.nan, np.float32)
        if (rows >= 0).any():
            cosines[rows >= 0] = view.matrix[rows[rows >= 0]] @ vector
        return cosines

    def _files(self, name: str) -> tuple[Path, Path]:
        return self._directory / f"{name}.keys", self._directory / f"{name}.f32"

    def _read_manifest(self) -> tuple[Signature | None, str]:
        try:
            manifest = json.loads(self._manifest.read_bytes())
        except (FileNotFoundError, ValueError):
            return None, ""
        if manifest["format"] > FORMAT:
            raise VectorStoreError("vectors-newer", folder=self._directory)
        return Signature(manifest["model"], manifest["dimension"]), manifest["name"]

    def _current(self) -> _View:
        signature, name = self._read_manifest()
        key_file, vector_file = self._files(name)
        try:
            count = key_file.stat().st_size // 8 if signature else 0
            if (name, count) != self._view.state:
                keys, matrix = np.zeros(0, np.int64), np.zeros((0, 1), np.float32)
                if signature and count:
                    keys = np.fromfile(key_file, "<i8", count)
                    matrix = np.asarray(np.memmap(vector_file, "<f4", "r", shape=(count, signature.dimension)))
                self._view = _View((name, count), keys, np.argsort(keys), matrix)
        except (OSError, ValueError) as error:
            raise VectorStoreError("vectors-damaged", error=error) from error
        return self._view


def _rows(view: _View, keys: Keys) -> NDArray[np.intp]:
    """The row of each key, or -1."""
    if not len(view.keys):
        return np.full(len(keys), -1)
    rows = view.order[np.searchsorted(view.keys, keys, sorter=view.order).clip(max=len(view.keys) - 1)]
    return np.where(view.keys[rows] == keys, rows, -1)
