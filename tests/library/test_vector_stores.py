"""One contract for every store. Qdrant runs in its client's local mode, and on the server at MOOT_QDRANT_URL."""

import os
import uuid

import numpy as np
import pytest
from qdrant_client import QdrantClient

from tools_gateway.search.qdrant import QdrantStore
from tools_gateway.search.vectors import MatrixStore, Signature, VectorStoreError, keys_of

KEYS = keys_of(["east", "north", "north-east"])
VECTORS = np.array([[1, 0], [0, 1], [0.6, 0.8]], np.float32)
ABSENT = keys_of(["west"])


@pytest.fixture(params=["matrix", "qdrant-local", *(["qdrant-server"] if os.environ.get("MOOT_QDRANT_URL") else [])])
def connect(request, tmp_path):
    """Opens the same store again, as another process would."""
    if request.param == "matrix":
        yield lambda: MatrixStore(tmp_path / "vectors")
        return
    client = QdrantClient(":memory:" if request.param == "qdrant-local" else os.environ["MOOT_QDRANT_URL"])
    name = f"moot-test-{uuid.uuid4().hex}"
    yield lambda: QdrantStore(client, name)
    client.delete_collection(name)


@pytest.fixture
def store(connect):
    store = connect()
    store.reset(Signature("compass", 2))
    store.add(KEYS, VECTORS)
    return store


def test_a_new_store_is_empty(connect):
    store = connect()
    assert (store.signature(), store.count(), store.holds(KEYS).any()) == (None, 0, False)
    assert store.nearest(VECTORS[0], 3).tolist() == []
    assert np.isnan(store.similarities(VECTORS[0], KEYS)).all()


def test_the_nearest_come_first(store):
    assert store.nearest(VECTORS[1], 2).tolist() == [KEYS[1], KEYS[2]]
    assert len(store.nearest(VECTORS[1], 50)) == 3


def test_similarities_are_cosines_and_unknown_for_a_key_without_a_vector(store):
    keys = np.concatenate([KEYS[::-1], ABSENT])
    assert store.similarities(VECTORS[0], keys) == pytest.approx([0.6, 0, 1, np.nan], nan_ok=True)
    assert store.holds(keys).tolist() == [True, True, True, False]


def test_another_reader_sees_the_model_and_each_addition(store, connect):
    reader = connect()
    assert (reader.signature(), reader.count()) == (("compass", 2), 3)
    store.add(ABSENT, -VECTORS[:1])
    assert reader.nearest(-VECTORS[0], 1).tolist() == ABSENT.tolist()


def test_another_dimension_is_refused(store):
    with pytest.raises(VectorStoreError, match="3 dimensions"):
        store.add(ABSENT, np.ones((1, 3), np.float32))
    with pytest.raises(VectorStoreError, match="3 dimensions"):
        store.nearest(np.ones(3, np.float32), 1)
    assert store.count() == 3


def test_a_reset_discards_the_old_model_s_vectors(store, connect):
    assert store.count() == 3
    connect().reset(Signature("globe", 3))
    assert (store.signature(), store.count()) == (("globe", 3), 0)


def test_the_matrix_ignores_a_row_that_was_being_written_at_a_crash(tmp_path):
    store = MatrixStore(tmp_path)
    store.reset(Signature("compass", 2))
    store.add(KEYS[:1], VECTORS[:1])
    for path in (*tmp_path.glob("*.f32"), *tmp_path.glob("*.keys")):
        path.write_bytes(path.read_bytes() + b"torn!")
    store.add(KEYS[1:], VECTORS[1:])
    assert store.similarities(VECTORS[0], KEYS) == pytest.approx([1, 0, 0.6])
