"""`moot backup`, `moot restore` and `moot rebuild`."""

from pathlib import Path
from typing import Annotated

import typer

from moot.bootstrap import open_storage
from moot.cli import startup
from moot.cli.application import open_application
from moot.cli.console import err, fail
from moot.storage.backup import back_up
from moot.storage.backup import restore as restore_backup
from moot_base.messages import joined, message


def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to write.", dir_okay=False)],
    library: Annotated[bool, typer.Option(help="Include the law library, which may be large.")] = True,
    keys: Annotated[bool, typer.Option(help="Include the keys of models and services, in clear.")] = False,
) -> None:
    with startup.storage(settings := startup.settings()):
        database, store = open_storage(settings)
        try:
            counts = back_up(settings.home, database, store, file, library=library, keys=keys)
        except OSError as error:
            fail(message("not-written", file=file, cause=error.strerror), 1)
    held = message("backed-up.keys" if keys else "backed-up.no-keys")
    err.print(
        joined(message("backed-up", events=f"{counts.events:,}", files=f"{counts.files:,}", file=file), held),
        soft_wrap=True,
    )


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `moot backup`.", exists=True, dir_okay=False)],
) -> None:
    with startup.storage(settings := startup.settings()):
        counts = restore_backup(settings.home, *open_storage(settings), file)
    err.print(message("restored", events=f"{counts.events:,}", files=f"{counts.files:,}"))


def rebuild() -> None:
    services = open_application()
    with startup.storage(services.settings):
        for model in services.read_models:
            model.rebuild()
            err.print(message(f"list-rebuilt.{model.name}"))
