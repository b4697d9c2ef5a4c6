"""What commands that need settings or a case do first, with a plain message if that fails."""

from __future__ import annotations

import sqlite3
import tomllib
from typing import TYPE_CHECKING

from moot.cli.console import fail

if TYPE_CHECKING:
    from moot.case_library import CaseLibrary, Playable
    from moot.settings import Settings
    from moot.wiring import Services


def settings() -> Settings:
    from pydantic import ValidationError

    from moot.settings import Settings, default_home

    try:
        return Settings()
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        fail(f"{default_home() / 'config.toml'} is not valid TOML: {error}.")
    except ValidationError as error:
        fail("\n".join(f"The setting {each['loc'][0]} is wrong: {each['msg']}." for each in error.errors()))


def services() -> Services:
    from sqlalchemy.exc import DatabaseError

    from moot.wiring import open_services

    chosen = settings()
    try:
        return open_services(chosen)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        fail(
            f"Moot cannot use its data folder, {chosen.home}: {cause}. Set MOOT_HOME to a folder that it can write to.",
            1,
        )


def cases() -> CaseLibrary:
    from moot.case_library import CaseLibrary

    return CaseLibrary(settings().home)


def playable(reference: str) -> Playable:
    from court_engine.archive import NotFoundError
    from court_engine.datafile import FileProblems

    try:
        return cases().find(reference)
    except (NotFoundError, FileProblems) as error:
        fail(str(error))
