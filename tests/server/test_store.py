"""The event store's contract, the same in memory, on SQLite and on PostgreSQL."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from eventsourcing.persistence import ConnectionPoolClosedError, StoredEvent
from eventsourcing.sqlite import SQLiteConnection

from court_engine.hearing import events as e
from moot.storage.event_store import ConflictError, EventStore, NewerFormatError, StorageUnavailableError, stamped


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def store(request, tmp_path):
    url = request.getfixturevalue("cluster").database() if request.param == "postgresql" else None
    yield (opened := EventStore(tmp_path / "事件 ?#%41.sqlite" if request.param == "sqlite" else None, url=url))
    opened.close()


def notes(stream, after, *texts):
    return stamped(stream, after, [e.NoteMade(owner="judge", text=text) for text in texts])


def texts(stored):
    return [each.event.text for each in stored]


def test_events_come_back_as_they_were_written(store):
    written = notes("a", 0, "借条 \x00 '); DROP TABLE", "🙂\u2028", "third")
    store.append(written)
    assert store.read("a") == written
    assert texts(store.read("a", after=1, upto=2)) == ["🙂\u2028"]
    assert store.read("missing") == []


def test_an_append_is_all_or_nothing_across_streams(store):
    store.append(notes("a", 0, "first"))
    with pytest.raises(ConflictError):
        store.append([*notes("b", 0, "other"), *notes("a", 0, "second", "third")])
    assert (texts(store.read("a")), store.read("b")) == (["first"], [])


def test_of_racing_writers_exactly_one_wins(store):
    start = threading.Barrier(6)

    def write(number):
        start.wait()
        try:
            store.append(notes("a", 0, f"from {number}"))
        except ConflictError:
            return None
        return f"from {number}"

    with ThreadPoolExecutor(6) as pool:
        winners = list(filter(None, pool.map(write, range(6))))
    assert len(winners) == 1
    assert texts(store.read("a")) == winners


def test_a_write_that_is_sent_again_is_no_conflict(store):
    store.append(written := notes("a", 0, "once"))
    store.append(written)
    assert texts(store.read("a")) == ["once"]


def test_the_log_has_every_event_in_order_from_any_position(store):
    for stream, after in (("a", 0), ("b", 0), ("a", 1), ("b", 1), ("a", 2)):
        store.append(notes(stream, after, "x"))
    log = list(store.notifications(0, page=2))
    assert [(each.stream, each.version) for each in log] == [("a", 1), ("b", 1), ("a", 2), ("b", 2), ("a", 3)]
    assert list(store.notifications(log[2].position)) == log[3:]
    assert store.position() == log[-1].position


def test_erasing_takes_those_streams_and_no_other(store):
    store.append([*notes("a", 0, "gone"), *notes("b", 0, "kept")])
    store.erase(["a"])
    assert (store.read("a"), texts(store.read("b"))) == ([], ["kept"])


def test_a_dump_loads_into_another_store(store):
    store.append([*notes("b", 0, "一"), *notes("a", 0, "two"), *notes("b", 1, "three")])
    (other := EventStore()).load(list(store.dump()))
    assert [each[1:] for each in other.notifications(0)] == [each[1:] for each in store.notifications(0)]
    assert other.read("b") == store.read("b")


def test_an_event_from_a_later_version_is_refused_not_skipped(store):
    store.load([StoredEvent("a", 1, "note_made.v99", b'{"at": "2027-01-01T00:00:00Z", "informed": false, "data": {}}')])
    with pytest.raises(NewerFormatError, match=r"note_made\.v99"):
        store.read("a")


def test_closing_spares_a_read_that_is_under_way(tmp_path):
    (store := EventStore(tmp_path / "events.sqlite")).append(notes("a", 0, "one", "two", "three"))
    next(reading := store.dump())
    store.close()
    assert [next(reading).originator_version, next(reading).originator_version] == [2, 3]
    with pytest.raises(ConnectionPoolClosedError):
        next(reading)


def test_a_write_that_takes_over_the_eraser_s_connection_at_once_is_stored(tmp_path, monkeypatch):
    (store := EventStore(tmp_path / "events.sqlite")).append(notes("a", 0, "gone"))
    pool = store._recorder.datastore.pool

    def put_and_write(connection):
        monkeypatch.undo()
        pool.put_connection(connection)
        store.append(notes("b", 0, "kept"))

    monkeypatch.setattr(pool, "put_connection", put_and_write)
    store.erase(["a"])
    assert texts(store.read("b")) == ["kept"]


def test_a_commit_that_fails_does_not_hold_up_the_next_write(tmp_path, monkeypatch):
    def refuse(_):
        raise sqlite3.OperationalError("disk I/O error")

    store = EventStore(tmp_path / "events.sqlite")
    with monkeypatch.context() as patch, pytest.raises(StorageUnavailableError):
        patch.setattr(SQLiteConnection, "commit", refuse)
        store.append(notes("a", 0, "refused"))
    store.append(notes("a", 0, "stored"))
    assert texts(store.read("a")) == ["stored"]


def test_postgresql_carries_a_signal_to_another_connection(cluster):
    first, second = (EventStore(url=url) for url in [cluster.database()] * 2)
    next(heard := second.listen())
    first.signal("借条")
    assert next(filter(None, heard)) == "借条"
    heard.close()
