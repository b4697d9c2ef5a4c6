"""Vectors in Qdrant, for deployments in which several machines share them."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from qdrant_client import QdrantClient, models
from qdrant_client.http.exceptions import ApiException

from tools_gateway.search.vectors import Keys, Signature, Vectors, VectorStoreError, check_dimension

_PAGE = 2000


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except ApiException as error:
        raise VectorStoreError("qdrant-failed", cause=str(error).partition(chr(10))[0][:200]) from error


class QdrantStore:
    """The model's name is kept in the collection's metadata."""

    def __init__(self, client: QdrantClient, collection: str) -> None:
        self._client = client
        self._collection = collection

    def signature(self) -> Signature | None:
        with _reaching():
            if not self._client.collection_exists(self._collection):
                return None
            config = self._client.get_collection(self._collection).config
        shape = config.params.vectors
        return Signature(str((config.metadata or {}).get("model")), getattr(shape, "size", 0))

    def reset(self, signature: Signature) -> None:
        shape = models.VectorParams(size=signature.dimension, distance=models.Distance.DOT)
        with _reaching():
            if self._client.collection_exists(self._collection):
                self._client.delete_collection(self._collection)
            self._client.create_collection(self._collection, shape, metadata={"model": signature.model})

    def count(self) -> int:
        with _reaching():
            return self._client.count(self._collection).count if self._client.collection_exists(self._collection) else 0

    def holds(self, keys: Keys) -> NDArray[np.bool_]:
        held: list[int] = []
        with _reaching():
            for at in range(0, len(keys) if self.count() else 0, _PAGE):
                page = self._client.retrieve(self._collection, keys[at : at + _PAGE].tolist(), with_payload=False)
                held += [int(point.id) for point in page]
        return np.isin(keys, np.array(held, np.int64))

    def add(self, keys: Keys, vectors: Vectors) -> None:
        check_dimension(self.signature(), vectors)
        with _reaching():
            self._client.upsert(self._collection, models.Batch(ids=keys.tolist(), vectors=vectors.tolist()))

    def nearest(self, vector: Vectors, limit: int) -> Keys:
        if (signature := self.signature()) is None:
            return np.zeros(0, np.int64)
        check_dimension(signature, vector)
        return np.array(list(self._query(vector, limit, None)), np.int64)

    def similarities(self, vector: Vectors, keys: Keys) -> Vectors:
        among = models.Filter(must=[models.HasIdCondition(has_id=keys.tolist())])
        found = self._query(vector, len(keys), among) if len(keys) and self.count() else {}
        return np.array([found.get(key, np.nan) for key in keys.tolist()], np.float32)

    def _query(self, vector: Vectors, limit: int, among: models.Filter | None) -> dict[int, float]:
        with _reaching():
            reply = self._client.query_points(
                self._collection, vector.tolist(), query_filter=among, limit=limit, with_payload=False
            )
        return {int(point.id): point.score for point in reply.points}
