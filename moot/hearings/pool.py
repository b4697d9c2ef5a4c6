"""Other processes for long computations, which neither slow the server nor outlive it."""

import gc
import multiprocessing
import os
import threading
from concurrent.futures import ProcessPoolExecutor


def background_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(min(4, os.cpu_count() or 1), multiprocessing.get_context("spawn"), _step_aside)


def _step_aside() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    # Play-outs make many small objects and few cycles, so the usual pace of collection is wasted on them.
    gc.set_threshold(50_000, 20, 100)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A server that is killed tells its pool nothing, and the pool would wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
