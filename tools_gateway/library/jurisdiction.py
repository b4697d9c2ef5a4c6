"""How a jurisdiction plugs into the library.

Subclass `Jurisdiction`, give it tables (`migrations`) and `importers`, and list it in `assembly.py`. The library
does the rest: it offers each source to every importer until one recognises it, skips what it has already imported,
undoes a source whose importer raises, and commits the whole import or none of it. So an importer only executes
statements: it never commits, and never calls `executescript`, which does.
"""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from moot_base.messages import NOTHING, Message
from tools_gateway.library.sources import Source
from tools_gateway.registry import ToolError


class UnreadableError(ToolError):
    """A source is of this format but cannot be used. The message names the cause and the remedy."""


@dataclass(frozen=True)
class Importer:
    format: str
    """What it reads, for the import report: `U.S. Code (USLM XML)`."""
    recognises: Callable[[Source], bool]
    """Tells the format from the content, cheaply: see `Source.head`."""
    add: Callable[[Source, sqlite3.Connection], int]
    """Stores the source, replacing any earlier copy of the same text, and returns how many provisions it held."""
    revision: int = 1
    """Raise it when the importer learns to read more, so that a file already imported is read again."""
    identity: Callable[[Source], str] | None = None
    """What tells two files of the same content apart, where the file's name alone does not."""


class Holding(BaseModel):
    """One line of the holdings report."""

    jurisdiction: str
    name: Message
    documents: int
    provisions: int
    as_of: date | None = None
    """The day up to which the texts are known to be current."""
    note: Message = NOTHING


class Collection(BaseModel):
    """A public collection that `moot law fetch` can download and import."""

    model_config = ConfigDict(frozen=True)

    name: str
    jurisdiction: str
    title: Message
    licence: Message
    base: str
    """The address that `paths` continue. The `endpoints` setting can replace it, under `service` or else `name`."""
    paths: tuple[str, ...]
    service: str | None = None
    link: str = ""
    """A regular expression: each path is then a page, and its first link in which this is found is downloaded."""
    only: str = ""
    """A regular expression: within the download, import only the sources whose name it is found in."""


class Supply(BaseModel):
    """Whether the library holds the text that a citation names and, if not, which collection would supply it."""

    citation: str
    held: bool
    collection: str | None = None
    also: list[str] = []
    """Collections that the library lacks and that would tell more about it, such as whether it was overruled."""


class Jurisdiction:
    name: str
    """The jurisdiction, `prc` or `us`. It also prefixes the jurisdiction's tables."""
    migrations: Sequence[Sequence[str]] = ()
    """Lists of SQL statements, each applied once and in order. Append to it; never edit a released one."""
    importers: Sequence[Importer] = ()
    collections: Sequence[Collection] = ()

    def finish(self, db: sqlite3.Connection, directory: Path) -> None:
        """Derives whatever depends on the whole jurisdiction. Runs before the commit of any import that added to it."""

    def holdings(self, db: sqlite3.Connection) -> list[Holding]:
        return []

    def collection(self, name: str) -> Collection | None:
        """Override to serve families too large to list, such as one collection for each volume of a reporter."""
        return next((collection for collection in self.collections if collection.name == name), None)

    def supply(self, citation: str, db: sqlite3.Connection) -> Supply | None:
        """None if the citation is not of this jurisdiction."""
        return None
