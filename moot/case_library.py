"""Finds cases and procedures: those that ship with Moot, those in the data folder, and any file by its path."""

import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from pathlib import Path

from court_engine.case.check import parse_case
from court_engine.case.model import Case
from court_engine.case.personal import for_others, usual_side
from court_engine.procedure.loading import parse_procedure, shipped, shipped_ids
from court_engine.procedure.model import Procedure
from court_engine.procedure.rounds import Round, parse_round, shipped_rounds
from moot.offers import Offers
from moot.owners import LOCAL
from moot_base.datafile import MAX_CHARACTERS, FileProblems, Problem, suggestion
from moot_base.errors import NotFoundError
from moot_base.messages import joined, message
from moot_base.text.decoding import UndecodableError, decode
from tools_gateway.workspace import CheckRoom, Workspace, segment, write_whole

_PACKAGE = Path(__file__).parent
SCENARIOS = _PACKAGE / "scenarios" if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent / "scenarios"
"""Inside the package in a wheel, and beside it in a checkout."""
SUFFIXES = (".yaml", ".yml", ".json")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Playable:
    case: Case
    procedure: Procedure

    def side_for(self, name: str | None) -> str:
        """The party with this id, or the first in this role. Any other name is left for `check_setup` to refuse."""
        if not name:
            return usual_side(self.case)
        return name if name in self.case.party else next((p.id for p in self.case.parties if p.role == name), name)


def read_text(path: Path) -> str:
    """Raises `FileProblems` for a file that is missing or is not text."""
    try:
        with path.open("rb") as file:
            return decode(file.read(4 * MAX_CHARACTERS + 4))
    except OSError as error:
        raise FileProblems(str(path), [Problem(1, message("file-unreadable", cause=error.strerror))]) from None
    except UndecodableError as error:
        raise FileProblems(str(path), [Problem(1, error.message)]) from None


def data_files(path: Path) -> list[Path]:
    """The file itself or, for a folder, the YAML and JSON files in it."""
    if not path.is_dir():
        return [path]
    return sorted(each for each in path.iterdir() if each.suffix.lower() in SUFFIXES and not each.name.startswith("."))


@cache
def _shipped_cases() -> tuple[Playable, ...]:
    return tuple(Playable(*parse_case(str(path), read_text(path), shipped)) for path in data_files(SCENARIOS / "cases"))


def shipped_cases() -> dict[str, Playable]:
    return {each.case.id: each for each in _shipped_cases()}


def _for_another(playable: Playable) -> Playable:
    """What the author has seen says nothing of what the player has."""
    return Playable(for_others(playable.case).model_copy(update={"informed": False}), playable.procedure)


class CaseLibrary:
    def __init__(
        self, home: Path, disabled: Callable[[], set[str]] = set, check_room: CheckRoom = lambda *_: None
    ) -> None:
        """`disabled` gives the accounts whose offers are suspended."""
        self._home, self._disabled, self._check_room = home, disabled, check_room
        self.offers = Offers(home)
        self._parse = lru_cache(maxsize=256)(self._parsed)

    def all(self, owner: str = LOCAL) -> dict[str, Playable]:
        """An owner's case replaces a shipped one of the same id. A broken one is skipped with a warning."""
        return shipped_cases() | self._offered_to(owner) | self.own(owner)

    def own(self, owner: str) -> dict[str, Playable]:
        return {each.case.id: each for _, each in self._held(self._folder(owner))}

    def get(self, name: str, owner: str = LOCAL) -> Playable:
        if name in (own := self.own(owner)):
            return own[name]
        cases = self.all(owner)
        if name not in cases:
            raise NotFoundError(joined(message("no-such-case", name=name[:80]), suggestion(name[:80], list(cases))))
        return cases[name]

    def rounds(self) -> dict[str, Round]:
        """Those that ship, and those in `rounds` in the data folder. A broken file is skipped with a warning."""
        found, folder = {each.id: each for each in shipped_rounds()}, self._home / "rounds"
        for path in data_files(folder) if folder.is_dir() else ():
            try:
                rules = parse_round(str(path), read_text(path))
                found[rules.id] = rules
            except FileProblems as error:
                log.warning("Skipping the rules of a round: %s", error)
        return found

    def round(self, name: str) -> Round:
        if name not in (known := self.rounds()):
            raise NotFoundError(joined(message("unknown-round", name=name[:80]), suggestion("", list(known))))
        return known[name]

    def is_anothers(self, name: str, owner: str) -> bool:
        """It can be played because its author offers it, and may be seen whole by that author alone."""
        return name not in shipped_cases() and name not in self.own(owner)

    def is_shipped(self, name: str, owner: str) -> bool:
        return name in shipped_cases() and name not in self.own(owner)

    def lent(self, name: str, owner: str) -> Playable:
        """A case that this owner can play, as another receives it from them."""
        return _for_another(self.get(name, owner))

    def authors(self, owner: str) -> dict[str, str]:
        """The author of each case that is offered to this owner, by its id."""
        ours = {*shipped_cases(), *self.own(owner)}
        return {name: author for name, author in self.offers.all().items() if name not in ours}

    def _offered_to(self, owner: str) -> dict[str, Playable]:
        found, offers = {}, self.offers.all()
        withheld = {owner, *(self._disabled() if offers else ())}
        for name, author in offers.items():
            if author not in withheld and (theirs := self.own(author).get(name)):
                found[name] = _for_another(theirs)
        return found

    def parse(self, name: str, text: str) -> Playable:
        """For text that is not a file of this machine's, and so may name a procedure by its id alone."""
        return Playable(*parse_case(name, text, lambda reference: self._procedure(reference, None)))

    def save(self, owner: str, text: str) -> Playable:
        """Replaces the owner's case of the same id. Raises `FileProblems`, having written nothing."""
        playable = self.parse("case", text)
        path, *others = self._paths(owner, playable.case.id)
        if not path.exists():
            self._check_room(owner, len(text.encode()))
        write_whole(path, text.encode())
        for other in others:
            other.unlink(missing_ok=True)
        return playable

    def erase(self, owner: str, name: str) -> None:
        for path in self._paths(owner, name):
            path.unlink(missing_ok=True)
        self.offers.withdraw(owner, name)
        self._parse.cache_clear()

    def _folder(self, owner: str) -> Path:
        return self._home / "cases" if owner == LOCAL else Workspace(self._home).cases(owner)

    def _paths(self, owner: str, name: str) -> list[Path]:
        """The files that hold this case or, if there are none, the one that would."""
        held = dict(self._held(folder := self._folder(owner)))
        free = next(path for n in count() if not (path := folder / f"{segment(name)}{'_' * n}.yaml").exists())
        return [path for path, each in held.items() if each.case.id == name] or [free]

    def _held(self, folder: Path) -> Iterator[tuple[Path, Playable]]:
        for path in data_files(folder) if folder.is_dir() else ():
            try:
                yield path, self.load(path)
            except FileProblems as error:
                log.warning("Skipping %s; `moot cases check` lists its %d problems.", path, len(error.problems))

    def find(self, reference: str, beside: Path = Path()) -> Playable:
        """An id, or a path. Only the command line may name a path."""
        path = beside / Path(reference).expanduser()
        return self.load(path) if path.suffix.lower() in SUFFIXES or path.is_file() else self.get(reference)

    def load(self, path: Path) -> Playable:
        return self._parse(path, read_text(path))

    def _parsed(self, path: Path, text: str) -> Playable:
        return Playable(*parse_case(str(path), text, lambda reference: self._procedure(reference, path.parent)))

    def _procedure(self, reference: str, beside: Path | None) -> Procedure:
        if reference in shipped_ids():
            return shipped(reference)
        named = [self._home / "procedures" / f"{reference}.yaml"] if re.fullmatch(r"\w[\w.-]{0,99}", reference) else []
        for path in [beside / reference, *named] if beside else named:
            if path.suffix in SUFFIXES and path.is_file():
                return parse_procedure(str(path), read_text(path))
        raise NotFoundError(
            joined(message("unknown-name.procedure", name=reference), suggestion(reference, shipped_ids()))
        )
