"""`moot backup`, `moot restore` and `moot rebuild`."""

from pathlib import Path
from typing import Annotated

import typer

from moot.bootstrap import open_storage
from moot.cli import startup
from moot.cli.console import err, fail
from moot.storage.backup import back_up
from moot.storage.backup import restore as restore_backup


def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to write.", dir_okay=False)],
    library: Annotated[bool, typer.Option(help="Include the law library, which may be large.")] = True,
    keys: Annotated[bool, typer.Option(help="Include the keys of models and services, in clear.")] = False,
) -> None:
    """Copy hearings, consultations, accounts, cases, files and settings into one file. It is safe while serving."""

    with startup.storage(settings := startup.settings()):
        database, store = open_storage(settings)
        try:
            counts = back_up(settings.home, database, store, file, library=library, keys=keys)
        except OSError as error:
            fail(f"{file} was not written: {error.strerror}.", 1)
    held = "It holds your keys and hearings" if keys else "It holds your hearings, and no key"
    err.print(f"Wrote {counts.events:,} events and {counts.files:,} files to {file}. {held}.", soft_wrap=True)


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `moot backup`.", exists=True, dir_okay=False)],
) -> None:
    """Put a backup into a Moot that holds no hearings, on either database. It is safe while serving."""

    with startup.storage(settings := startup.settings()):
        counts = restore_backup(settings.home, *open_storage(settings), file)
    err.print(f"Restored {counts.events:,} events and {counts.files:,} files.")


def rebuild() -> None:
    """Make the lists of hearings and consultations anew from the events. It is safe while serving."""
    services = startup.services()
    with startup.storage(services.settings):
        for model in services.read_models:
            model.rebuild()
            err.print(f"Rebuilt the list of {model.name}.")
