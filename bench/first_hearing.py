"""How long a plain case takes to reach a witness on the local reading models: at first, again, and after a restart.

python -m bench.first_hearing

Nothing is read ahead, so the first figure is that of a user who chooses at once.
"""

import asyncio
import tempfile
import time

from bench.class_load import Student
from bench.serving import Served, served
from moot.case_library import shipped_cases

CASE = shipped_cases()["climbing-wall"].case


async def open_one(moot: Served, when: str) -> None:
    side = CASE.parties[0].id
    witness = next(each.id for each in CASE.witnesses if each.party != side)
    started, (used,) = time.perf_counter(), moot.processor_seconds()
    await Student(moot.http).sit({"case": CASE.id, "side": side, "witness": witness, "seed": 1})
    print(
        f"{when}: {time.perf_counter() - started:.1f} s; {moot.processor_seconds()[0] - used:.1f} s of processor time"
    )


async def main(home: str) -> None:
    async with served({"READING": "local", "HOME": home}) as moot:
        await moot.http.get("/health")
        await open_one(moot, "The first hearing")
        await open_one(moot, "A second")
    async with served({"READING": "local", "HOME": home}) as moot:
        await moot.http.get("/health")
        await open_one(moot, "After a restart")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(scratch))
