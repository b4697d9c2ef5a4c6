"""What the law-library benchmarks share: the reference data, and a library that holds it."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools_gateway.assembly import open_library
from tools_gateway.config import GatewayConfig
from tools_gateway.library.importing import import_paths

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "prc"
QUESTIONS = DATA / "benchmark" / "train.mapped.jsonl"


def read_questions(path: Path = QUESTIONS) -> list[dict[str, Any]]:
    if not path.exists():
        sys.exit(f"{path} is absent. The benchmarks need the reference data in ../shared.")
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


@contextmanager
def statute_home(given: Path | None) -> Iterator[Path]:
    """A data folder with all the statutes: the one given, or a temporary one."""
    with tempfile.TemporaryDirectory() as scratch:
        home = given or Path(scratch)
        import_paths(open_library(GatewayConfig(home, offline=True)), [DATA / "statutes"])
        yield home
