"""The cases that their authors let everyone on the server play. Each is a small file that names the author."""

import json
from pathlib import Path

from filelock import FileLock

from tools_gateway.workspace import segment, write_whole


class Offers:
    def __init__(self, home: Path) -> None:
        self._folder, self._lock = home / "offered", FileLock(home / "offered.lock")

    def all(self) -> dict[str, str]:
        """Each case's author, by its id."""
        if not self._folder.is_dir():
            return {}
        with self._lock:
            offers = [json.loads(path.read_bytes()) for path in sorted(self._folder.glob("*.json"))]
        return {offer["case"]: offer["author"] for offer in offers}

    def make(self, author: str, case: str) -> bool:
        """False if another author offers a case of this id."""
        with self._lock:
            if self.all().get(case, author) != author:
                return False
            write_whole(self._path(case), json.dumps({"case": case, "author": author}).encode())
        return True

    def withdraw(self, author: str, case: str | None = None) -> None:
        """With no case named, all of this author's."""
        for name, whose in self.all().items():
            if whose == author and case in (None, name):
                with self._lock:
                    self._path(name).unlink(missing_ok=True)

    def _path(self, case: str) -> Path:
        return self._folder / f"{segment(case)}.json"
