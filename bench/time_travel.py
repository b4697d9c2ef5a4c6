"""Going back in a hearing of 1,000 turns, beside LangGraph with SqliteSaver and DeltaChannel; and the cost of a turn.

pip install -e '.[bench]' && python bench/time_travel.py
"""

import asyncio
import sqlite3
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Annotated, Any, TypedDict

from eventsourcing.persistence import StoredEvent
from langchain_core.messages import AIMessage
from langgraph.channels import DeltaChannel
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from long_hearing import CHARACTERS, lengthened, next_turn, speeches

from court_engine.hearing.branches import Branch
from court_engine.hearing.events import Setup
from moot.api.stream import news
from moot.bootstrap import Services, open_services
from moot.settings import Settings
from moot.storage.archive import Archive
from moot.storage.backends import Sqlite

TURNS, REPEATS, WINDOW = 1000, 15, 50


def extended(messages: list[AIMessage], writes: Sequence[list[AIMessage]]) -> list[AIMessage]:
    return [*messages, *(message for write in writes for message in write)]


class Messages(TypedDict):
    messages: Annotated[list[AIMessage], DeltaChannel(extended)]


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def size(path: Path) -> int:
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return path.stat().st_size


def peer(path: Path) -> tuple[Any, Any]:
    """A graph that has taken 1,000 steps, one turn and one checkpoint each."""
    texts, builder = speeches(), StateGraph(Messages)
    builder.add_node("speak", lambda _: {"messages": [AIMessage(next(texts))]})
    builder.add_edge(START, "speak")
    builder.add_conditional_edges("speak", lambda state: END if len(state["messages"]) == TURNS else "speak")
    graph = builder.compile(checkpointer=SqliteSaver(sqlite3.connect(path, check_same_thread=False)))
    thread = {"configurable": {"thread_id": "hearing"}, "recursion_limit": 2 * TURNS}
    graph.invoke({"messages": []}, thread, durability="sync")
    return graph, thread


async def play(services: Services, bare: Sqlite) -> tuple[Branch, list[float], list[float]]:
    """Each turn is timed from the decision until a listener has it, and is followed by one bare append."""
    court, turns, appends = services.court, [], []
    services.jobs.working = False
    playable = lengthened(services.cases.get("cold-store-loan"), TURNS)
    branch = await court.open(playable, Setup.arguing("plaintiff"), 1, auto=True)
    listener, texts = news(court, branch.id, None), speeches()
    await anext(listener)
    while len(branch.state.record.turns) < TURNS:
        command = next_turn(branch.state, text := next(texts))
        started = time.perf_counter()
        branch = await court.runner.commit(branch, command)
        if command.draft.text:
            while not any(each.event == "turn" and each.encode() for each in await anext(listener)):
                pass
            turns.append(time.perf_counter() - started)
            row = StoredEvent("bare", len(turns), "said", text.encode())
            appends.append(seconds(lambda: bare.recorder.insert_events([row])))  # noqa: B023
    return branch, turns, appends


def report(what: str, ours: float, theirs: float, unit: str = "ms", scale: float = 1000) -> None:
    print(f"{what}: {ours * scale:,.2f} {unit} against {theirs * scale:,.2f} {unit}; ratio {ours / theirs:.3f}")


def main(home: Path) -> None:
    services = open_services(Settings(home=home, offline=True, model=None, database_url=None))
    branch, turns, appends = asyncio.run(play(services, Sqlite(home / "bare.sqlite")))
    graph, thread = peer(home / "peer.sqlite")
    archive, store = services.court.archive, services.court.archive.store
    print(f"{TURNS:,} turns of {CHARACTERS} characters. Moot first, then its peer.")
    report("Size on disk", size(home / "events.sqlite"), size(home / "peer.sqlite"), "MB", 1e-6)
    states: list[Any] = []
    visit = seconds(lambda: states.extend(graph.get_state_history(thread)))
    middle = next(each.config for each in states if len(each.values.get("messages", ())) == TURNS // 2)
    del states[:]

    def visit_ours() -> None:
        assert sum(1 for _ in Archive(store).branch(branch.id).past()) == TURNS + 1

    def fork_theirs() -> None:
        assert len(graph.get_state(graph.update_state(middle, {"messages": []})).values["messages"]) == TURNS // 2

    def fork_ours() -> Branch:
        fork = archive.fork(archive.branch(branch.id), TURNS // 2, name=None, seed=1, auto=True)
        assert len(archive.branch(fork.id).state.record.turns) == TURNS // 2
        return fork

    report("Every past state, read from disk", median(seconds(visit_ours) for _ in range(3)), visit)
    rounds = [
        (seconds(fork_ours), seconds(lambda: Archive(store).branch(fork_ours().id)), seconds(fork_theirs))
        for _ in range(REPEATS)
    ]
    warm, cold, theirs = (median(column) for column in zip(*rounds, strict=True))
    report("Fork and load at the middle, in the process that holds the hearing", warm, theirs)
    report("The same, loaded again from disk by a process that has never seen it", cold, theirs)
    early, late = (median(islice(turns, end - WINDOW, end)) for end in (100 + WINDOW // 2, TURNS))
    report("A turn at 1,000 against one at 100", late, early)
    report("A turn at 1,000 against a bare durable append", late, median(appends[-WINDOW:]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
