"""Real `moot` processes. They are forked from one that has imported everything, so that fifty restarts are quick."""

import multiprocessing
import os
import sys
import time
from pathlib import Path
from unittest import mock

import httpx

from moot.cli import app
from tests.postgres import free_port

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.server.preloaded"])


def _run(arguments, environment, log):
    for name in [name for name in os.environ if name.startswith("MOOT_")]:
        del os.environ[name]
    os.environ.update(environment)
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), sys.stderr.fileno())
    app(arguments)


def eventually(condition, seconds=90):
    """The limit only keeps a broken run from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came about."
        time.sleep(0.02)
    return result


class Process:
    def __init__(self, arguments, environment, log, port=None):
        self._what, self.port, self.url = (arguments, environment, str(log)), port, f"http://127.0.0.1:{port}"
        self.start()

    def start(self):
        self._process = FORKS.Process(target=_run, args=self._what)
        # The process that forks them finds what it preloads by its own path, wherever the test has moved to.
        with mock.patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[2])):
            self._process.start()

    def kill(self):
        self._process.kill()
        self._process.join()

    def ready(self):
        def answers():
            assert self._process.is_alive()
            try:
                return httpx.get(f"{self.url}/health", verify=False, trust_env=False).status_code == 200
            except httpx.TransportError:
                return False

        eventually(answers)
        return self


class Processes:
    def __init__(self, folder):
        self.home, self.log, self._all = folder / "home", folder / "log", []

    def server(self, database_url=None, *arguments, **settings):
        port = free_port()
        return self._start(["serve", "--no-browser", "--port", str(port), *arguments], database_url, settings, port)

    def worker(self, database_url=None, **settings):
        return self._start(["worker"], database_url, settings)

    def close(self):
        for process in self._all:
            process.kill()

    def _start(self, arguments, database_url, settings, port=None):
        settings = {"home": self.home, "offline": 1, "database_url": database_url or "", **settings}
        environment = {f"MOOT_{name.upper()}": str(value) for name, value in settings.items()}
        self._all.append(Process(arguments, environment, self.log, port))
        return self._all[-1]
