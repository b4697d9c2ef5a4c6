"""Statute search through the gateway, beside a plain SQLite FTS5 query and qdrant-client's local mode.

    python bench/statute_search.py [--home DIR] [--model NAME]

All three get STARD's questions, the same provisions and the same in-force filter, in one run. Each engine runs in a
process of its own, so that its memory is its own. Qdrant is given random vectors and its time leaves out embedding
the question: its scan costs the same whatever they hold. Then the import is timed at three sizes.
"""

import argparse
import asyncio
import json
import multiprocessing
import re
import resource
import sqlite3
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
from libraries import DATA, library_home, read_questions
from qdrant_client import QdrantClient, models

from moot.open_tools import open_gateway
from moot.settings import Settings
from moot_base.text.tokens import tokens
from tools_gateway.assembly import open_library
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Caller
from tools_gateway.library.importing import import_sources
from tools_gateway.library.sources import walk
from tools_gateway.prc.catalogue import catalogue
from tools_gateway.prc.versions import IN_FORCE
from tools_gateway.registry import Exposure

DIMENSION = 384


def timed(ask: Callable[[str], Any], questions: list[str]) -> dict[str, float]:
    ask(questions[0])
    times = []
    for question in questions:
        started = time.perf_counter()
        ask(question)
        times.append(1000 * (time.perf_counter() - started))
    median, p99 = np.percentile(times, [50, 99])
    return {"queries": len(times), "median_ms": round(median, 1), "p99_ms": round(p99, 1), "peak_mb": peak_megabytes()}


def peak_megabytes() -> int:
    """On Linux `ru_maxrss` starts from the parent's peak, so the kernel's own figure is read instead."""
    if sys.platform == "linux":
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) >> 10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 20


def provisions(home: Path) -> list[tuple[str, bool]]:
    with open_library(GatewayConfig(home)).reading() as db:
        in_force = {id: version.status(date.today()) in IN_FORCE for id, version in catalogue(db).versions.items()}
        return [(text, in_force[id]) for id, text in db.execute("SELECT instrument, text FROM prc_provisions")]


def moot(home: Path, questions: list[str], model: str | None) -> dict[str, Any]:
    settings = Settings(home=home, embedding_model=model, qdrant_url=None)
    handle = open_gateway(settings).bind(Caller(Exposure.PUBLIC, "bench"))
    with asyncio.Runner() as runner:

        def ask(question: str) -> dict[str, Any]:
            return runner.run(handle.call("query_statutes", {"legal_issue": question})).json()

        return {"method": ask(questions[0])["method"], **timed(ask, questions)}


def fts5(home: Path, questions: list[str]) -> dict[str, Any]:
    def pairs(text: str) -> list[str]:
        return [term for term in tokens(text) if len(term) > 1]

    db = sqlite3.connect(":memory:")
    db.execute("CREATE VIRTUAL TABLE articles USING fts5(pairs, content='')")
    db.execute("CREATE TABLE facts (id INTEGER PRIMARY KEY, in_force)")
    for id, (text, in_force) in enumerate(provisions(home)):
        db.execute("INSERT INTO articles (rowid, pairs) VALUES (?, ?)", (id, " ".join(pairs(text))))
        db.execute("INSERT INTO facts VALUES (?, ?)", (id, in_force))
    db.execute("INSERT INTO articles (articles) VALUES ('optimize')")
    query = (
        "SELECT id FROM articles JOIN facts ON id = articles.rowid WHERE articles MATCH ? AND in_force"
        " ORDER BY bm25(articles) LIMIT 5"
    )
    return timed(lambda q: db.execute(query, (" OR ".join(f'"{p}"' for p in set(pairs(q))),)).fetchall(), questions)


def qdrant(home: Path, questions: list[str]) -> dict[str, Any]:
    warnings.simplefilter("ignore")
    held, random = provisions(home), np.random.default_rng(0)
    client = QdrantClient(":memory:")
    client.create_collection("articles", models.VectorParams(size=DIMENSION, distance=models.Distance.COSINE))
    vectors = random.standard_normal((len(held), DIMENSION), np.float32)
    client.upload_collection("articles", vectors, [{"in_force": flag} for _, flag in held], range(len(held)))
    current = models.Filter(must=[models.FieldCondition(key="in_force", match=models.MatchValue(value=True))])
    ask = random.standard_normal(DIMENSION).tolist()
    return timed(lambda _: client.query_points("articles", ask, query_filter=current, limit=5), questions)


def importing(every: int) -> dict[str, Any]:
    sources = list(walk([DATA / "statutes"]))[::every]
    with tempfile.TemporaryDirectory() as home:
        started = time.process_time()
        report = import_sources(open_library(GatewayConfig(Path(home))), sources)
        seconds = time.process_time() - started
    rate = round(1e6 * seconds / report.provisions)
    return {
        "provisions": report.provisions,
        "cpu_seconds": round(seconds, 1),
        "us_each": rate,
        "peak_mb": peak_megabytes(),
    }


def apart(name: str, work: Callable[..., dict[str, Any]], *arguments: Any) -> dict[str, Any]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        figures = pool.submit(work, *arguments).result()
    print(json.dumps({"measured": name, **figures}), flush=True)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--home", type=Path, help="keep the library here between runs")
    parser.add_argument("--model", help="search with this model's vectors, which the library must already have")
    options = parser.parse_args()
    questions = [question["query"] for question in read_questions()][:500]
    with library_home(options.home) as home:
        ours = apart("moot", moot, home, questions, options.model)
        peers = {"fts5": apart("fts5", fts5, home, questions), "qdrant": apart("qdrant", qdrant, home, questions[:12])}
    for every in (4, 2, 1):
        apart(f"import 1/{every}", importing, every)
    ratios = {
        f"{peer}_{at}": round(figures[f"{at}_ms"] / ours[f"{at}_ms"], 1)
        for peer, figures in peers.items()
        for at in ("median", "p99")
    }
    print(json.dumps({"times_faster_than": ratios}))


if __name__ == "__main__":
    main()
