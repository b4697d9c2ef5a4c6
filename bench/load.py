"""200 live hearings and 1,000 listeners on one `moot serve`, with a scripted model that answers in a second.

python bench/load.py [--pause SECONDS] [--seconds SECONDS] [--hearings N] [--database-url URL]

Everything is on loopback. The opponent is the model, called through litellm. Each user types a speech, waits for the
court, and pauses for a random time around `--pause`. A turn is timed from the user's request, or from the model's last
turn if that is later, until the last of the hearing's five listeners has it. Linux only, for the memory figure.
"""

import argparse
import asyncio
import json
import os
import random
import re
import resource
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from typing import Any

import aiohttp
from aiohttp import web

DELAY, LISTENERS = 1.0, 5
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


async def scripted(_: web.Request) -> web.Response:
    await asyncio.sleep(DELAY)
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": REPLY}}
    usage = {"prompt_tokens": 4000, "completion_tokens": 40, "total_tokens": 4040}
    return web.json_response(
        {"id": "1", "object": "chat.completion", "model": "m", "choices": [choice], "usage": usage}
    )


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


async def measure(http: aiohttp.ClientSession, options: argparse.Namespace, pid: int) -> None:
    hearings, listeners = [], []
    for seed in range(options.hearings + 1):
        order = {"case": "cold-store-loan", "side": "plaintiff", "seed": seed, "auto": not seed}
        async with http.post("/api/hearings", json=order) as response:
            hearings.append(hearing := Hearing(f"/api/branches/{(await response.json())['id']}"))
        listeners += [asyncio.create_task(listen(http, hearing, number)) for number in range(LISTENERS)]
        if not seed:  # One hearing is played first, so that nothing is loaded for the first time under the clock.
            await advocate(http, hearings.pop(), 0, 0)
            for listener in listeners:
                listener.cancel()
    started, used = time.perf_counter(), processor_seconds(pid)
    await asyncio.gather(*(advocate(http, each, options.pause, started + options.seconds) for each in hearings))
    elapsed, used, lost = time.perf_counter() - started, processor_seconds(pid) - used, 0
    for hearing in hearings:
        async with http.get(hearing.path) as response:
            turns = (await response.json())["turns"]
        lost += sum([turn["text"] for _, turn in heard] != [turn["text"] for turn in turns] for heard in hearing.heard)
        lost += hearing.acknowledged != sum(turn["seat"] == "user" for turn in turns)
        lost += any(turn["fallback"] for turn in turns)
    times = [each for hearing in hearings for each in hearing.turn_times(started)]
    cuts, total = quantiles(times, n=20), sum(len(hearing.heard[0]) for hearing in hearings)
    print(f"{len(hearings)} hearings, {len(hearings) * LISTENERS} listeners, a pause of {options.pause:g} s")
    print(
        f"In {elapsed:.0f} s: {total:,} turns, {len(times):,} by the model; the server used {used / elapsed:.2f} cores"
    )
    print(f"A model's turn over its own delay: median {cuts[9] / DELAY:.2f}, p95 {cuts[18] / DELAY:.2f}")
    print(f"Records or listeners with a turn lost, doubled or fallen back: {lost}; peak memory {peak(pid):.0f} MB")
    for listener in listeners:
        listener.cancel()


def processor_seconds(pid: int) -> float:
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def peak(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


async def main(options: argparse.Namespace, home: str) -> None:
    (provider := web.Application()).router.add_post("/v1/chat/completions", scripted)
    await (runner := web.AppRunner(provider)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    seat = {"model": "openai/scripted", "api_base": f"http://127.0.0.1:{runner.addresses[0][1]}/v1"}
    settings = {
        "HOME": home,
        "OFFLINE": "1",
        "READING": "words",
        "SEATS": json.dumps({"opponent": seat}),
        "DATABASE_URL": options.database_url,
    }
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MOOT_")}
    server = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "moot", "serve", "--no-browser", "--port", "0"),
        env=environment | {f"MOOT_{name}": value for name, value in settings.items()},
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        assert server.stderr
        address = re.findall(r"http://[\d.]+:\d+", (await server.stderr.readline()).decode())[0]
        connector, patient = aiohttp.TCPConnector(limit=0, keepalive_timeout=2), aiohttp.ClientTimeout()
        async with aiohttp.ClientSession(address, connector=connector, timeout=patient, raise_for_status=True) as http:
            await measure(http, options, server.pid)
    finally:
        server.kill()
        await server.wait()
        await runner.cleanup()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pause", type=float, default=30)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--hearings", type=int, default=200)
    parser.add_argument("--database-url", default="")
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(8192, (most := resource.getrlimit(resource.RLIMIT_NOFILE)[1])), most)
    )
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), scratch))
