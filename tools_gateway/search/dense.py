"""Keeps one collection of texts embedded, and embeds queries to match."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from filelock import FileLock, Timeout

from tools_gateway.config import GatewayConfig
from tools_gateway.search.embedding import Embedder
from tools_gateway.search.vectors import Keys, MatrixStore, Signature, Vectors, VectorStore, VectorStoreError

BATCH = 16
"""Small, because a process that is ending waits for the batch in hand."""


class Wanted(NamedTuple):
    keys: Keys
    """Those that should have vectors, the most useful first."""
    read: Callable[[Keys], dict[int, str]]


@dataclass(frozen=True)
class Nearness:
    """One question, against the vectors held."""

    vector: Vectors
    keys: Keys
    """The nearest first."""
    store: VectorStore

    def to(self, keys: Keys) -> Vectors:
        """The cosine with each, or NaN where it has no vector."""
        return self.store.similarities(self.vector, keys)


class Dense:
    def __init__(
        self, name: str, directory: Path, config: GatewayConfig, embedder: Embedder, wanted: Callable[[], Wanted]
    ) -> None:
        self.embedder = embedder
        self.name = name
        self.called_for = False
        """Set by a search that may have met texts with no vectors, and cleared by whoever then starts a build."""
        self._directory = directory / f"{name}-vectors"
        self._config = config
        self.wanted = wanted
        self._caught_up_with: object = None

    @cached_property
    def store(self) -> VectorStore:
        if not self._config.qdrant_url:
            return MatrixStore(self._directory)
        from qdrant_client import QdrantClient  # noqa: PLC0415

        from tools_gateway.search.qdrant import QdrantStore  # noqa: PLC0415

        url, key = self._config.qdrant_url, self._config.qdrant_api_key
        # For an address that names no port. Qdrant's own speaks plain HTTP, so HTTPS means a proxy on the usual one.
        port = 443 if url.lower().startswith("https:") else 6333
        client = QdrantClient(url, port=port, api_key=key, timeout=10, check_compatibility=False)
        return QdrantStore(client, f"moot-{self.name}")

    def keep_up_with(self, contents: object) -> None:
        """Calls for a build if the library has changed, or the model has arrived, since the last call."""
        if contents is not self._caught_up_with and self.embedder.ready:
            self._caught_up_with, self.called_for = contents, True

    def nearness(self, text: str, limit: int) -> Nearness | None:
        """None until there are vectors and a model. Raises `ToolError` if they are unusable."""
        if not self.embedder.ready or self.checked_signature() is None or not self.store.count():
            return None
        vector: Vectors = self.embedder.embed([text], query=True)[0]
        return Nearness(vector, self.store.nearest(vector, limit), self.store)

    def embedded(self) -> int:
        keys, signature = self.wanted().keys, self.store.signature()
        if signature is None or signature.model != self.embedder.name:
            return 0
        # Counting a remote store's keys one by one is too slow to do at every look at the progress.
        return min(self.store.count(), len(keys)) if self.building() else int(self.store.holds(keys).sum())

    def building(self) -> bool:
        """In this process or any other."""
        if not self._directory.exists():
            return False
        try:
            with self._lock().acquire(timeout=0):
                return False
        except Timeout:
            return True

    def build(self, rebuild: bool, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        """Embeds what is missing, after any other build has ended. Each batch is kept, so a build resumes."""
        self._directory.mkdir(parents=True, exist_ok=True)
        with self._writing(rebuild, progress):
            fresh, tried = rebuild or self.checked_signature() is None, np.zeros(0, np.int64)
            # An import may add to the texts while they are being embedded.
            while not np.isin((wanted := self.wanted()).keys, tried).all():
                keys, read = wanted
                missing, tried = keys if fresh else keys[~self.store.holds(keys)], keys
                for at in range(0, len(missing), BATCH):
                    batch = missing[at : at + BATCH]
                    texts = read(batch)
                    if (held := batch[[key in texts for key in batch.tolist()]]).size:
                        self._add(held, texts, fresh)
                        fresh = False
                    progress(len(keys) - len(missing) + at + len(batch), len(keys))

    def _add(self, keys: Keys, texts: dict[int, str], fresh: bool) -> None:
        vectors = self.embedder.embed([texts[key] for key in keys.tolist()])
        # The old vectors go only once the new model has shown that it works.
        if fresh:
            self.store.reset(Signature(self.embedder.name, vectors.shape[1]))
        self.store.add(keys, vectors)

    def _writing(self, rebuild: bool, progress: Callable[[int, int], None]) -> AbstractContextManager[object]:
        while True:
            try:
                return self._lock().acquire(timeout=1)
            except Timeout:
                if rebuild:
                    raise VectorStoreError("vectors-busy") from None
                progress(self.embedded(), self.wanted().keys.size)

    def checked_signature(self) -> Signature | None:
        """Raises `ToolError` if the stored vectors are another model's."""
        signature = self.store.signature()
        if signature and signature.model != self.embedder.name:
            raise VectorStoreError("vectors-other-model", stored=signature.model, model=self.embedder.name)
        return signature

    def _lock(self) -> FileLock:
        return FileLock(self._directory / "build.lock", thread_local=False)
