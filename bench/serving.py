"""Moot's own processes on loopback, for the load benchmarks. Linux only, for the processor and memory figures."""

import asyncio
import contextlib
import os
import re
import resource
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

import aiohttp


@dataclass(frozen=True)
class Served:
    http: aiohttp.ClientSession
    pids: list[int]
    """The server's, and then each worker's."""

    def processor_seconds(self) -> list[float]:
        ticks = (Path(f"/proc/{pid}/stat").read_text().split()[13:15] for pid in self.pids)
        return [sum(map(int, each)) / os.sysconf("SC_CLK_TCK") for each in ticks]

    def peak_megabytes(self) -> float:
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in self.pids)
        return sum(int(re.findall(r"VmHWM:\s*(\d+)", each)[0]) for each in statuses) * 1024 / 1e6


@contextlib.asynccontextmanager
async def served(settings: dict[str, str], workers: int = 0, cases: Path | None = None) -> AsyncIterator[Served]:
    """With workers, the server leaves the court's turns to them."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most), most))
    kept = {name: x for name, x in os.environ.items() if not name.startswith("MOOT_") or name == "MOOT_MODELS_DIR"}
    serve = ["serve", "--no-browser", "--port", "0", "--no-work" if workers else "--work"]
    async with contextlib.AsyncExitStack() as stack:
        own = {"HOME": stack.enter_context(tempfile.TemporaryDirectory()), "OFFLINE": "1", **settings}
        if cases:
            shutil.copytree(cases, Path(own["HOME"], "cases"), ignore=shutil.ignore_patterns("*.jsonl"))
        environment, processes = kept | {f"MOOT_{name}": value for name, value in own.items()}, []
        for command in (serve, *[["worker"]] * workers):
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-m", "moot", *command, env=environment, stderr=asyncio.subprocess.PIPE
            )
            stack.push_async_callback(process.wait)
            stack.callback(process.kill)
            processes.append(process)
        ready = [(await each.stderr.readline()).decode() for each in processes]
        for each in processes:
            stack.callback(asyncio.create_task(_passed_on(each.stderr)).cancel)
        address = re.findall(r"http://[\d.]+:\d+", ready[0])[0]
        connector, patient = aiohttp.TCPConnector(limit=0, keepalive_timeout=2), aiohttp.ClientTimeout()
        async with aiohttp.ClientSession(address, connector=connector, timeout=patient, raise_for_status=True) as http:
            yield Served(http, [each.pid for each in processes])


async def _passed_on(errors: asyncio.StreamReader) -> None:
    async for line in errors:
        sys.stderr.write(line.decode())
