"""What 100 play-outs cost, and what they do to a live hearing on the same server.

python bench/what_if.py [CASE]
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from court_engine.hearing.events import Setup
from court_engine.hearing.moves import Rest
from moot.bootstrap import Services, open_services
from moot.settings import Settings
from projections import what_if
from projections.seats import next_seat


async def live_turns(services: Services, case: str) -> list[float]:
    """The time from each of a user's turns until the floor is theirs again."""
    playable, court, times = services.cases.get(case), services.court, []
    branch = await court.open(playable, Setup.arguing(next(iter(playable.case.party))), 1)
    branch = await court.runner.settled(branch.id)
    while next_seat(branch.state):
        started = time.perf_counter()
        branch = await court.runner.settled((await court.speaking.delegate(branch)).id)
        times.append(time.perf_counter() - started)
    return times


async def main(case: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        services = open_services(Settings(home=Path(home), offline=True, model=None))
        playable = services.cases.get(case)
        opened = await services.court.open(playable, Setup.arguing(next(iter(playable.case.party))), 1)
        branch = await services.court.runner.settled(opened.id)
        await live_turns(services, case)
        alone = await live_turns(services, case)

        started = time.perf_counter()
        what_if.wins(branch.state, range(100))
        serial = time.perf_counter() - started

        started = time.perf_counter()
        job = await services.play_outs.start(branch, 0, 100, [(Rest(),)])
        await services.jobs.outcome(job.id)
        pooled = time.perf_counter() - started

        job = await services.play_outs.start(branch, 0, 500, [(Rest(),)])
        while not services.play_outs.get(job.id).done:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        beside = await live_turns(services, case)
        still_running = services.play_outs.get(job.id).status == "running"
        await services.jobs.close()

    print(
        f"100 whole play-outs of {case}: {pooled:.1f} s in the pool, start-up included; {serial:.1f} s in one process"
    )
    print(f"A live turn, median: {median(alone) * 1000:.0f} ms alone, {median(beside) * 1000:.0f} ms beside play-outs")
    print(f"Ratio: {median(beside) / median(alone):.2f}; play-outs ran throughout: {still_running}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if sys.argv[1:] else "trail-map"))
