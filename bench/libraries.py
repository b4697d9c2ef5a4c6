"""What the law-library benchmarks share: the reference data, and a library that holds it."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from moot.open_tools import open_law
from moot.settings import Settings
from tools_gateway.assembly import open_library
from tools_gateway.config import GatewayConfig
from tools_gateway.library.importing import import_paths
from tools_gateway.search.building import to_build

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "prc"
QUESTIONS = DATA / "benchmark" / "train.mapped.jsonl"


def read_questions(path: Path = QUESTIONS) -> list[dict[str, Any]]:
    if not path.exists():
        sys.exit(f"{path} is absent. The benchmarks need the reference data in ../shared.")
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


@contextmanager
def library_home(given: Path | None, *paths: Path) -> Iterator[Path]:
    """A data folder that holds these, or else the PRC statutes. One given with a library is used as it is."""
    with tempfile.TemporaryDirectory() as scratch:
        home = given or Path(scratch)
        if not (home / "library").exists():
            import_paths(open_library(GatewayConfig(home, offline=True)), paths or [DATA / "statutes"])
        yield home


def build_vectors(settings: Settings) -> None:
    """Waits until the library is embedded, which the first time takes a quarter of an hour on one core."""
    for collection in to_build(open_law(settings).vectors, "build"):
        collection.build(rebuild=False)
