"""Long work reports its progress from another process or a thread, and ends when it is cancelled."""

import asyncio
import time
from functools import partial

import pytest

from moot.pool import apart_with_progress
from moot.threads import in_thread_with_progress
from tests.server.processes import eventually
from tools_gateway.library.importing import import_paths
from tools_gateway.registry import ToolError

RUNNERS = pytest.mark.parametrize(
    "run", [apart_with_progress, partial(in_thread_with_progress, grace=0)], ids=["process", "thread"]
)


def endless(mark, progress):
    try:
        while True:
            progress("counting", 1)
            time.sleep(0.01)
    finally:
        mark.touch()


@RUNNERS
async def test_cancelled_work_ends(run, tmp_path):
    loop, told = asyncio.get_running_loop(), asyncio.Queue()
    progress = lambda *figures: loop.call_soon_threadsafe(told.put_nowait, figures)  # noqa: E731
    task = asyncio.create_task(run(endless, tmp_path / "ended", progress=progress))
    await asyncio.wait([task, first := asyncio.create_task(told.get())], return_when=asyncio.FIRST_COMPLETED)
    assert first.result() == ("counting", 1)
    task.cancel()
    await asyncio.to_thread(eventually, (tmp_path / "ended").exists)


@RUNNERS
async def test_a_refusal_comes_back_with_its_code(run, tmp_path):
    with pytest.raises(ToolError) as refused:
        await run(import_paths, None, [tmp_path / "absent"], progress=print)
    assert refused.value.code == "import_missing"
