"""`moot serve` to ready with no model, beside `import litellm`.

python bench/start_up.py
"""

import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from statistics import median

from moot.models.client import STAY_LOCAL

REPEATS = 5
PLAIN = {name: value for name, value in os.environ.items() if not name.startswith(("MOOT_", "PYTHONDONTWRITE"))}


def serve(home: str) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "moot", "serve", "--no-browser", "--port", str(port)]
    direct, started = urllib.request.build_opener(urllib.request.ProxyHandler({})), time.perf_counter()
    with subprocess.Popen(
        command, env=PLAIN | {"MOOT_HOME": home, "MOOT_OFFLINE": "1"}, stderr=subprocess.DEVNULL
    ) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), direct.open(f"http://127.0.0.1:{port}/health"):
                    return time.perf_counter() - started
                time.sleep(0.02)
            sys.exit("The server did not start.")
        finally:
            server.kill()


def peer() -> float:
    """With every download at import turned off, which is litellm at its quickest."""
    quiet = PLAIN | dict.fromkeys(STAY_LOCAL, "True") | {"LITELLM_MODE": "PRODUCTION"}
    code = "import time; t = time.perf_counter(); import litellm; print(time.perf_counter() - t)"
    return float(subprocess.run([sys.executable, "-c", code], env=quiet, capture_output=True, check=True).stdout)


def round_() -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as home:
        return serve(home), serve(home), peer()


if __name__ == "__main__":
    round_()
    first, again, litellm = (median(column) for column in zip(*(round_() for _ in range(REPEATS)), strict=True))
    print(f"import litellm: {litellm:.2f} s")
    print(f"moot serve: {again:.2f} s; ratio {again / litellm:.2f}")
    print(f"moot serve on a new data folder: {first:.2f} s; ratio {first / litellm:.2f}")
