"""How commands speak: results on standard output, progress and errors on standard error."""

import json
import os
import re
import sys
from typing import Annotated, Any, NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from moot_base.messages import Message, message

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def worded(text: str) -> str:
    """A message in the language of the user's locale. Any other text stays as it is."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return text.into("zh") if isinstance(text, Message) and locale.startswith("zh") else text


class _Console(Console):
    def print(self, *objects: Any, **options: Any) -> None:
        super().print(*(worded(each) if isinstance(each, str) else each for each in objects), **options)


# Markup is off: what is printed often holds users' text.
out = _Console(markup=False, highlight=False, emoji=False)
err = _Console(stderr=True, markup=False, highlight=False, emoji=False)


def table_of(*headings: str) -> Table:
    """Each heading is an attribute of `column` in the catalogue."""
    return Table(*(each and worded(message(f"column.{each}")) for each in headings), box=None, header_style="bold")


def progress_bar() -> Progress:
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    return Progress(*columns, console=err, transient=True, disable=not err.is_terminal)


def print_json(value: object) -> None:
    """One JSON value on one line, in UTF-8 whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
    sys.stdout.buffer.flush()


def printable(text: str) -> str:
    """Text from a person, a file or a service, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", worded(text))


def fail(why: str, code: int = 2) -> NoReturn:
    """Ends the command with a message. Code 2 means a wrong call."""
    err.print(why, style="red", soft_wrap=True)
    raise typer.Exit(code)
