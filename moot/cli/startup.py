"""What commands that need settings or a case do first, with a plain message if that fails."""

from __future__ import annotations

import sqlite3
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError
from sqlalchemy.exc import DatabaseError

from moot.bootstrap import Role, Services, open_services
from moot.case_library import CaseLibrary, Playable
from moot.cli.console import fail
from moot.models.local.service import ReadingModels
from moot.settings import Settings, default_home
from moot.storage.outages import OUTAGES, cause_of


def settings() -> Settings:

    try:
        return Settings()
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        fail(f"{default_home() / 'config.toml'} is not valid TOML: {error}.")
    except ValidationError as error:
        fail("\n".join(f"The setting {each['loc'][0]} is wrong: {each['msg']}." for each in error.errors()))


@contextmanager
def storage(chosen: Settings) -> Iterator[None]:

    try:
        yield
    except (OSError, sqlite3.Error, DatabaseError, *OUTAGES) as error:
        cause = (getattr(error, "strerror", None) or cause_of(error)).rstrip(".")
        if chosen.database_url and not isinstance(error, OSError):
            fail(f"Moot cannot use the database at MOOT_DATABASE_URL: {cause}.", 1)
        fail(
            f"Moot cannot use its data folder, {chosen.home}: {cause}. Set MOOT_HOME to a folder that it can write to.",
            1,
        )


def services(role: Role = "command") -> Services:

    with storage(chosen := settings()):
        return open_services(chosen, role=role)


def cases() -> CaseLibrary:

    return CaseLibrary(settings().home)


def playable(reference: str) -> Playable:

    return cases().find(reference)


def reading() -> ReadingModels:

    return ReadingModels(settings())
