"""200 live hearings and 1,000 listeners on one `moot serve`, with a scripted model that answers in a second.

python -m bench.load [--pause SECONDS] [--seconds SECONDS] [--hearings N] [--postgres] [--workers N]

Everything is on loopback. The opponent is the model, called through litellm, and it streams its speeches. Each user
types a speech, waits for the court, and pauses for a random time around `--pause`. A turn is timed from the user's
request, or from the model's last turn if that is later, until the last of the hearing's five listeners has it.
`--postgres` starts a PostgreSQL server of its own.
"""

import argparse
import asyncio
import json
import os
import random
import time
from dataclasses import dataclass, field
from statistics import quantiles
from typing import Any

import aiohttp
from aiohttp import web

from bench.serving import Served, served
from tests.postgres import Cluster

DELAY, LISTENERS, PIECES = 1.0, 5, 10
SPEECH = "借条是被告亲笔所写，写明了金额、用途和还款日期，双方的借款合意清楚。"
REPLY = json.dumps({"speech": "被告的账户没有收到一分钱，请法庭驳回原告的请求。", "moves": [{"kind": "rest"}]})


@dataclass
class Hearing:
    path: str
    heard: list[list[tuple[float, dict[str, Any]]]] = field(default_factory=lambda: [[] for _ in range(LISTENERS)])
    sent: list[float] = field(default_factory=list)
    acknowledged: int = 0
    states: asyncio.Queue[dict[str, Any]] = field(default_factory=asyncio.Queue)

    def turn_times(self, since: float) -> list[float]:
        times, last = [], 0.0
        for each in zip(*self.heard, strict=False):
            if each[0][1]["brain"] == "model":
                first, arrived = min(at for at, _ in each), max(at for at, _ in each)
                began = max([last, *(at for at in self.sent if at < first)])
                times += [arrived - began] if began >= since else []
                last = first
        return times


async def scripted(request: web.Request) -> web.StreamResponse:
    head, due = {"id": "1", "model": "m"}, time.perf_counter() + DELAY
    usage = {"prompt_tokens": 4000, "completion_tokens": 40, "total_tokens": 4040}
    if not (await request.json()).get("stream"):
        await asyncio.sleep(due - time.perf_counter())
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": REPLY}}
        return web.json_response(head | {"object": "chat.completion", "choices": [choice], "usage": usage})
    await (response := web.StreamResponse(headers={"Content-Type": "text/event-stream"})).prepare(request)

    async def send(choices: list[dict[str, Any]], **more: object) -> None:
        chunk = head | {"object": "chat.completion.chunk", "choices": choices, **more}
        await response.write(f"data: {json.dumps(chunk)}\n\n".encode())

    for piece in range(PIECES):
        await asyncio.sleep(due - DELAY * (PIECES - 1 - piece) / PIECES - time.perf_counter())
        text = REPLY[len(REPLY) * piece // PIECES : len(REPLY) * (piece + 1) // PIECES]
        await send([{"index": 0, "delta": {"content": text}}])
    await send([{"index": 0, "delta": {}, "finish_reason": "stop"}])
    await send([], usage=usage)
    await response.write(b"data: [DONE]\n\n")
    return response


async def listen(http: aiohttp.ClientSession, hearing: Hearing, number: int) -> None:
    async with http.get(f"{hearing.path}/events") as response:
        name = b""
        async for line in response.content:
            if line.startswith(b"event:"):
                name = line[6:].strip()
            elif line.startswith(b"data:") and name == b"turn":
                hearing.heard[number].append((time.perf_counter(), json.loads(line[5:])))
            elif line.startswith(b"data:") and name == b"state" and number == 0:
                hearing.states.put_nowait(json.loads(line[5:]))


async def advocate(http: aiohttp.ClientSession, hearing: Hearing, pause: float, until: float) -> None:
    """Returns when the time is up and the court has nothing more to say."""
    wait = random.uniform(0, pause)
    while (state := await hearing.states.get())["waiting_for"] in ("user", "court"):
        if state["waiting_for"] == "user":
            if time.perf_counter() + wait > until:
                return
            await asyncio.sleep(wait)
            hearing.sent.append(time.perf_counter())
            order = {"cursor": state["cursor"], "text": SPEECH, "moves": [{"kind": "rest"}]}
            async with http.post(f"{hearing.path}/turns", json=order) as response:
                await response.read()
            hearing.acknowledged, wait = hearing.acknowledged + 1, random.uniform(pause / 2, pause * 1.5)


async def measure(moot: Served, options: argparse.Namespace) -> None:
    http, hearings, listeners = moot.http, [], []
    for seed in range(options.hearings + 1):
        order = {"case": "cold-store-loan", "side": "plaintiff", "seed": seed, "auto": not seed}
        async with http.post("/api/hearings", json=order) as response:
            hearings.append(hearing := Hearing(f"/api/branches/{(await response.json())['id']}"))
        listeners += [asyncio.create_task(listen(http, hearing, number)) for number in range(LISTENERS)]
        if not seed:  # One hearing is played first, so that nothing is loaded for the first time under the clock.
            await advocate(http, hearings.pop(), 0, 0)
            for listener in listeners:
                listener.cancel()
    for hearing in hearings:  # Its papers are read, too.
        while (state := await hearing.states.get())["waiting_for"] != "user":
            pass
        hearing.states.put_nowait(state)
    started, used = time.perf_counter(), moot.processor_seconds()
    await asyncio.gather(*(advocate(http, each, options.pause, started + options.seconds) for each in hearings))
    elapsed, lost = time.perf_counter() - started, 0
    used = [now - before for now, before in zip(moot.processor_seconds(), used, strict=True)]
    for hearing in hearings:
        async with http.get(hearing.path) as response:
            turns = (await response.json())["turns"]
        lost += sum([turn["text"] for _, turn in heard] != [turn["text"] for turn in turns] for heard in hearing.heard)
        lost += hearing.acknowledged != sum(turn["seat"] == "user" for turn in turns)
        lost += any(turn["fallback"] for turn in turns)
    times = [each for hearing in hearings for each in hearing.turn_times(started)]
    cuts, total = quantiles(times, n=20), sum(len(hearing.heard[0]) for hearing in hearings)
    print(f"{len(hearings)} hearings, {len(hearings) * LISTENERS} listeners, a pause of {options.pause:g} s")
    print(f"In {elapsed:.0f} s: {total:,} turns, {len(times):,} by the model. Load average {os.getloadavg()[0]:.1f}")
    cores, each = " + ".join(f"{x / elapsed:.2f}" for x in used), 1000 * sum(used) / len(times)
    print(f"Cores used by each process: {cores}; {each:.0f} ms of processor time for each of the model's turns")
    print(f"A model's turn over its own delay: median {cuts[9] / DELAY:.2f}, p95 {cuts[18] / DELAY:.2f}")
    print(f"Records or listeners with a turn lost, doubled or fallen back: {lost}")
    print(f"Peak memory: {moot.peak_megabytes():.0f} MB")
    for listener in listeners:
        listener.cancel()


async def main(options: argparse.Namespace, database_url: str) -> None:
    (provider := web.Application()).router.add_post("/v1/chat/completions", scripted)
    await (runner := web.AppRunner(provider)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    seat = {"model": "openai/scripted", "api_base": f"http://127.0.0.1:{runner.addresses[0][1]}/v1"}
    settings = {"READING": "words", "SEATS": json.dumps({"opponent": seat}), "DATABASE_URL": database_url}
    try:
        async with served(settings, options.workers) as moot:
            await measure(moot, options)
    finally:
        await runner.cleanup()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pause", type=float, default=30)
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--hearings", type=int, default=200)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--workers", type=int, default=0)
    given = parser.parse_args()
    cluster = Cluster() if given.postgres else None
    try:
        asyncio.run(main(given, cluster.database() if cluster else ""))
    finally:
        if cluster:
            cluster.remove()
