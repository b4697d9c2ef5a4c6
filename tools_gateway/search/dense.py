"""Keeps one collection of texts embedded, in the background, and embeds queries to match."""

import atexit
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from moot_base.messages import Message, message
from tools_gateway.config import GatewayConfig
from tools_gateway.registry import ToolError
from tools_gateway.search.embedding import Embedder
from tools_gateway.search.vectors import Keys, MatrixStore, Signature, Vectors, VectorStore, VectorStoreError

log = logging.getLogger(__name__)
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
        self.error: Message | None = None
        """Why this process's last build stopped."""
        self._name = name
        self._directory = directory / f"{name}-vectors"
        self._config = config
        self.wanted = wanted
        self._caught_up_with: object = None
        self._stopping = threading.Event()

    @cached_property
    def store(self) -> VectorStore:
        if not self._config.qdrant_url:
            return MatrixStore(self._directory)
        from qdrant_client import QdrantClient

        from tools_gateway.search.qdrant import QdrantStore

        url, key = self._config.qdrant_url, self._config.qdrant_api_key
        # For an address that names no port. Qdrant's own speaks plain HTTP, so HTTPS means a proxy on the usual one.
        port = 443 if url.lower().startswith("https:") else 6333
        client = QdrantClient(url, port=port, api_key=key, timeout=10, check_compatibility=False)
        return QdrantStore(client, f"moot-{self._name}")

    def keep_up_with(self, contents: object) -> None:
        """Starts a build if the library has changed, or the model has arrived, since the last call."""
        if contents is not self._caught_up_with and self.embedder.ready:
            self._caught_up_with = contents
            # The search that follows reports whatever is wrong with the vectors.
            with suppress(ToolError):
                self.start()

    def nearness(self, text: str, limit: int) -> Nearness | None:
        """None until there are vectors and a model. Raises `ToolError` if they are unusable."""
        if not self.embedder.ready or self._checked_signature() is None or not self.store.count():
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

    def start(self, *, rebuild: bool = False) -> None:
        """Embeds what is missing, unless that is already under way. Each batch is kept, so a build resumes."""
        if not rebuild:
            self._checked_signature()
        self._directory.mkdir(parents=True, exist_ok=True)
        lock = self._lock()
        try:
            lock.acquire(timeout=0.1)
        except Timeout:
            if rebuild:
                raise VectorStoreError("vectors-busy") from None
            return
        self.error = None
        thread = threading.Thread(target=self._run, args=(lock, rebuild), daemon=True)
        thread.start()
        atexit.register(self._stop, thread)

    def _run(self, lock: FileLock, rebuild: bool) -> None:
        try:
            self._build(rebuild)
        except ToolError as error:
            self.error = error.message
        except Exception as error:
            log.exception("Vectors could not be built")
            self.error = message("vectors-failed", error=repr(error))
        finally:
            lock.release()

    def _build(self, rebuild: bool) -> None:
        keys, read = self.wanted()
        fresh = rebuild or self.store.signature() is None
        missing = keys if fresh else keys[~self.store.holds(keys)]
        for at in range(0, len(missing), BATCH):
            if self._stopping.is_set():
                return
            batch = missing[at : at + BATCH]
            texts = read(batch)
            if not (batch := batch[[key in texts for key in batch.tolist()]]).size:
                continue
            vectors = self.embedder.embed([texts[key] for key in batch.tolist()])
            # The old vectors go only once the new model has shown that it works.
            if fresh:
                self.store.reset(Signature(self.embedder.name, vectors.shape[1]))
                fresh = False
            self.store.add(batch, vectors)

    def _stop(self, thread: threading.Thread) -> None:
        """Ending the process in the middle of a model's native code can crash it."""
        self._stopping.set()
        thread.join(10)

    def _checked_signature(self) -> Signature | None:
        signature = self.store.signature()
        if signature and signature.model != self.embedder.name:
            raise VectorStoreError("vectors-other-model", stored=signature.model, model=self.embedder.name)
        return signature

    def _lock(self) -> FileLock:
        return FileLock(self._directory / "build.lock", thread_local=False)
