"""A class on one `moot serve` and the local reading models, each student putting a question every 15 seconds.

python -m bench.class_load [--students N] [--every SECONDS] [--seconds SECONDS] [--language en]

The questions are those of the witnesses' tuning set, and none is put twice, so the models' memory of their results
helps only with the papers, which are read before the clock starts. The other side considers an objection to each
question. A wait runs from the request until the floor is the student's again.
"""

import argparse
import asyncio
import json
import os
import random
import time
from collections import defaultdict
from statistics import mean, quantiles
from typing import Any

import aiohttp

from bench.serving import served
from bench.witness import TUNING, QuestionSet


def seats(language: str, students: int, each: int) -> list[tuple[dict[str, object], list[str]]]:
    """For each student a hearing to open and questions to put, from as few cases as have enough."""
    found, put = QuestionSet(TUNING), defaultdict(dict)
    for row in found.in_language(language):
        if not row.after:
            put[row.case, row.witness][row.question] = None
    shares = []
    for (name, witness), asked in sorted(put.items()):
        case = found.cases[name].case
        side = next(side for side in case.party if side != case.witness[witness].party)
        order = {"case": name, "side": side, "witness": witness, "seed": 1}
        shares += [(order, list(asked)[at : at + each]) for at in range(0, len(asked) - each + 1, each)]
    assert len(shares) >= students, f"There are questions for only {len(shares)} students."
    return shares[:students]


class Student:
    def __init__(self, http: aiohttp.ClientSession) -> None:
        self._http, self._path, self._cursor = http, "", ""
        self.waits: list[float] = []

    async def sit(self, order: dict[str, object]) -> None:
        async with self._http.post("/api/hearings", json=order) as response:
            self._path = f"/api/branches/{(await response.json())['id']}"
        self._events = await self._http.get(f"{self._path}/events")
        await self._floor()

    async def examine(self, questions: list[str], first: float, every: float) -> None:
        """One who is kept waiting puts the next question late. The assistant answers any objection, off the clock."""
        for number, question in enumerate(questions):
            await asyncio.sleep(first + number * every - time.perf_counter())
            started = time.perf_counter()
            await self._say(text=question)
            self.waits.append(time.perf_counter() - started)
            while (await self._branch())["prompt"]["act"] != "examine":
                await self._say(delegate=True)

    async def _say(self, **order: object) -> None:
        async with self._http.post(f"{self._path}/turns", json={"cursor": self._cursor, **order}) as response:
            await response.read()
        await self._floor()

    async def _branch(self) -> dict[str, Any]:
        async with self._http.get(self._path) as response:
            return await response.json()

    async def _floor(self) -> None:
        async for line in self._events.content:
            state = json.loads(line[5:]) if line.startswith(b"data:") else {}
            if state.get("waiting_for", "court") != "court" and state["cursor"] != self._cursor:
                assert state["waiting_for"] == "user", state
                self._cursor = state["cursor"]
                return


async def main(options: argparse.Namespace) -> None:
    shares, chance = seats(options.language, options.students, int(options.seconds / options.every)), random.Random(1)
    async with served({"READING": "local"}, cases=TUNING) as moot:
        students = [Student(moot.http) for _ in shares]
        for student, (order, _) in zip(students, shares, strict=True):
            await student.sit(order)
        started, (used,) = time.perf_counter(), moot.processor_seconds()
        await asyncio.gather(
            *(
                student.examine(questions, started + chance.uniform(0, options.every), options.every)
                for student, (_, questions) in zip(students, shares, strict=True)
            )
        )
        used, elapsed = moot.processor_seconds()[0] - used, time.perf_counter() - started
        cuts = quantiles(waits := [each for student in students for each in student.waits], n=20, method="inclusive")
        print(f"{len(students)} students, {len(waits)} questions, {elapsed:.0f} s. Load: {os.getloadavg()[0]:.1f}")
        print(f"Seconds to an answer: median {cuts[9]:.2f}, p95 {cuts[18]:.2f}, longest {max(waits):.2f}")
        print(f"The worst-served student's mean: {max(mean(each.waits) for each in students):.2f}")
        print(f"Processor time a question: {1000 * used / len(waits):.0f} ms. Memory: {moot.peak_megabytes():.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--every", type=float, default=15)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--language", default="en", choices=["en", "zh"])
    asyncio.run(main(parser.parse_args()))
