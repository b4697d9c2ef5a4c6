"""Background jobs, as two processes that share a database see them."""

import asyncio

import pytest

from moot.jobs import MOST_ATTEMPTS, Jobs
from moot.settings import Settings
from moot.storage.database import open_database
from moot.storage.job_store import JobStore
from moot.storage.leases import Leases
from moot_base.errors import NotFoundError, Refusal


class Counting:
    """Counts to three, and waits to be let past each number."""

    def __init__(self):
        self.counted, self.reached, self.gate, self.cancelled = [], asyncio.Queue(), asyncio.Queue(), asyncio.Event()

    async def __call__(self, job):
        while job.done < 3:
            self.reached.put_nowait(job.done)
            try:
                if isinstance(let := await self.gate.get(), Exception):
                    raise let
            except asyncio.CancelledError:
                self.cancelled.set()
                raise
            job.done += 1
            self.counted.append(job.done)

    def allow(self, times):
        for _ in range(times):
            self.gate.put_nowait(True)


@pytest.fixture
async def pair(tmp_path, database_url):
    engine, work = open_database(Settings(home=tmp_path, database_url=database_url)), Counting()
    both = [Jobs(JobStore(engine), Leases(engine, 15)) for _ in range(2)]
    for jobs in both:
        jobs.define("count", work)
    yield *both, work
    for jobs in both:
        await jobs.close()
    engine.dispose()


def start(jobs):
    return jobs.start("count", "one", "ann", "case/x", {"to": 3})


async def saved(jobs, done):
    while jobs.get("one", "ann").done != done:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def test_a_job_that_two_processes_start_is_done_once_and_is_its_owners(pair):
    first, second, work = pair
    await asyncio.gather(start(first), start(second))
    await second.take_up_waiting()
    work.allow(6)
    assert ((await second.outcome("one")).status, work.counted) == ("done", [1, 2, 3])
    assert first.get("one", "bob") is None


async def test_another_process_sees_its_progress_stops_it_and_resumes_it(pair):
    first, second, work = pair
    await start(first)
    work.allow(1)
    await saved(second, 1)
    await second.stop("one")
    await work.cancelled.wait()
    stopped = await first.outcome("one")
    assert stopped.status == "stopped"
    work.allow(2)
    await second.resume(stopped)
    assert ((await second.outcome("one")).status, work.counted) == ("done", [1, 2, 3])


async def test_a_job_goes_on_from_its_progress_when_its_process_ends(pair):
    first, second, work = pair
    await start(first)
    work.allow(2)
    await saved(second, 2)
    await first.close()
    work.allow(1)
    await second.take_up_waiting()
    assert ((await first.outcome("one")).status, work.counted) == ("done", [1, 2, 3])


async def test_a_job_that_outlives_every_process_is_given_up(pair):
    first, _, work = pair
    await start(first)
    for _ in range(MOST_ATTEMPTS):
        await work.reached.get()
        await first.interrupt("one")
        await first.take_up_waiting()
    assert (await first.outcome("one")).error.code == "job-interrupted"


@pytest.mark.parametrize(("error", "code"), [(Refusal("zip-empty"), "zip-empty"), (KeyError("secret"), "job-failed")])
async def test_a_failure_is_kept_as_a_message_that_quotes_no_fault(pair, error, code):
    first, second, work = pair
    work.gate.put_nowait(error)
    await start(first)
    job = await second.outcome("one")
    assert (job.status, job.error.code, "secret" in job.error) == ("failed", code, False)


async def test_erasing_what_it_belongs_to_ends_a_job(pair):
    first, second, work = pair
    await start(first)
    await work.reached.get()
    second.store.erase(scope="case/x")
    await work.cancelled.wait()
    with pytest.raises(NotFoundError):
        await first.outcome("one")
