"""What commands that need settings or a case do first, with a plain message if that fails."""

from __future__ import annotations

import sqlite3
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from moot.cli.console import fail

if TYPE_CHECKING:
    from moot.bootstrap import Role, Services
    from moot.case_library import CaseLibrary, Playable
    from moot.models.local.service import ReadingModels
    from moot.settings import Settings


def settings() -> Settings:
    from pydantic import ValidationError

    from moot.settings import Settings, default_home

    try:
        return Settings()
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        fail(f"{default_home() / 'config.toml'} is not valid TOML: {error}.")
    except ValidationError as error:
        fail("\n".join(f"The setting {each['loc'][0]} is wrong: {each['msg']}." for each in error.errors()))


@contextmanager
def storage(chosen: Settings) -> Iterator[None]:
    from sqlalchemy.exc import DatabaseError

    from moot.storage.database import NewerDatabaseError
    from moot.storage.outages import OUTAGES, cause_of

    try:
        yield
    except NewerDatabaseError as error:
        fail(str(error), 1)
    except (OSError, sqlite3.Error, DatabaseError, *OUTAGES) as error:
        cause = (getattr(error, "strerror", None) or cause_of(error)).rstrip(".")
        if chosen.database_url and not isinstance(error, OSError):
            fail(f"Moot cannot use the database at MOOT_DATABASE_URL: {cause}.", 1)
        fail(
            f"Moot cannot use its data folder, {chosen.home}: {cause}. Set MOOT_HOME to a folder that it can write to.",
            1,
        )


def services(role: Role = "command") -> Services:
    from moot.bootstrap import open_services

    with storage(chosen := settings()):
        return open_services(chosen, role=role)


def cases() -> CaseLibrary:
    from moot.case_library import CaseLibrary

    return CaseLibrary(settings().home)


def playable(reference: str) -> Playable:
    from moot_base.datafile import FileProblems
    from moot_base.errors import NotFoundError

    try:
        return cases().find(reference)
    except (NotFoundError, FileProblems) as error:
        fail(str(error))


def reading() -> ReadingModels:
    from moot.models.local.service import ReadingModels

    return ReadingModels(settings())
