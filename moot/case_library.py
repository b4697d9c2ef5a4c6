"""Finds cases and procedures: those that ship with Moot, those in the data folder, and any file by its path."""

import logging
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from court_engine.archive import NotFoundError
from court_engine.cases.check import parse_case
from court_engine.cases.model import Case
from court_engine.datafile import MAX_CHARACTERS, FileProblems, Problem, suggestion
from court_engine.procedures.loading import parse_procedure, shipped, shipped_ids
from court_engine.procedures.model import Procedure
from tools_gateway.decoding import UndecodableError, decode

_PACKAGE = Path(__file__).parent
SCENARIOS = _PACKAGE / "scenarios" if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent / "scenarios"
"""Inside the package in a wheel, and beside it in a checkout."""
SUFFIXES = (".yaml", ".yml", ".json")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Playable:
    case: Case
    procedure: Procedure


def read_text(path: Path) -> str:
    """Raises `FileProblems` for a file that is missing or is not text."""
    try:
        with path.open("rb") as file:
            return decode(file.read(4 * MAX_CHARACTERS + 4))
    except OSError as error:
        raise FileProblems(str(path), [Problem(1, f"The file cannot be read: {error.strerror}.")]) from None
    except UndecodableError as error:
        raise FileProblems(str(path), [Problem(1, str(error))]) from None


def data_files(path: Path) -> list[Path]:
    """The file itself or, for a folder, the YAML and JSON files in it."""
    if not path.is_dir():
        return [path]
    return sorted(each for each in path.iterdir() if each.suffix.lower() in SUFFIXES and not each.name.startswith("."))


class CaseLibrary:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._parse = lru_cache(maxsize=256)(self._parsed)

    def all(self) -> dict[str, Playable]:
        """A case in the data folder replaces a shipped one of the same id. A broken one is skipped with a warning."""
        found = {}
        for folder in filter(Path.is_dir, (SCENARIOS / "cases", self._home / "cases")):
            for path in data_files(folder):
                try:
                    playable = self.load(path)
                except FileProblems as error:
                    log.warning("Skipping %s; `moot cases check` lists its %d problems.", path, len(error.problems))
                else:
                    found[playable.case.id] = playable
        return found

    def get(self, name: str) -> Playable:
        cases = self.all()
        if name not in cases:
            raise NotFoundError(f"There is no case `{name[:80]}`." + suggestion(name[:80], list(cases)))
        return cases[name]

    def find(self, reference: str, beside: Path = Path()) -> Playable:
        """An id, or a path. Only the command line may name a path."""
        path = beside / Path(reference).expanduser()
        return self.load(path) if path.suffix.lower() in SUFFIXES or path.is_file() else self.get(reference)

    def load(self, path: Path) -> Playable:
        return self._parse(path, read_text(path))

    def _parsed(self, path: Path, text: str) -> Playable:
        return Playable(*parse_case(str(path), text, lambda reference: self._procedure(reference, path.parent)))

    def _procedure(self, reference: str, beside: Path) -> Procedure:
        if reference in shipped_ids():
            return shipped(reference)
        for path in (beside / reference, self._home / "procedures" / f"{reference}.yaml"):
            if path.suffix in SUFFIXES and path.is_file():
                return parse_procedure(str(path), read_text(path))
        raise LookupError(f"There is no procedure `{reference}`." + suggestion(reference, shipped_ids()))
