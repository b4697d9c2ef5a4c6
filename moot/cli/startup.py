"""What commands that need settings or a case do first, with a plain message if that fails."""

from __future__ import annotations

import sqlite3
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError
from sqlalchemy.exc import DatabaseError

from moot.case_library import CaseLibrary, Playable
from moot.cli.console import fail
from moot.models.local.service import ReadingModels
from moot.settings import Settings, default_home
from moot.storage.outages import OUTAGES, cause_of
from moot_base.messages import joined, message


def settings() -> Settings:
    try:
        return Settings()
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        fail(message("settings-not-toml", file=default_home() / "config.toml", cause=error))
    except ValidationError as error:
        fail(
            joined(
                *(message("setting-wrong", name=each["loc"][0], why=each["msg"]) for each in error.errors()),
                by="between-lines",
            )
        )


@contextmanager
def storage(chosen: Settings) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DatabaseError, *OUTAGES) as error:
        cause = (getattr(error, "strerror", None) or cause_of(error)).rstrip(".")
        if chosen.database_url and not isinstance(error, OSError):
            fail(message("database-unusable", cause=cause), 1)
        fail(message("home-unusable", folder=chosen.home, cause=cause), 1)


def cases() -> CaseLibrary:
    return CaseLibrary(settings().home)


def playable(reference: str) -> Playable:
    return cases().find(reference)


def reading() -> ReadingModels:
    return ReadingModels(settings())
