"""How commands speak: results on standard output, progress and errors on standard error."""

import json
import re
import sys
from typing import NoReturn

import typer
from rich.console import Console

# Markup is off: what is printed often holds users' text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(stderr=True, markup=False, highlight=False, emoji=False)


def print_json(value: object) -> None:
    """One JSON value on one line, in UTF-8 whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
    sys.stdout.buffer.flush()


def printable(text: str) -> str:
    """Text from a person, a file or a service, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def fail(message: str, code: int = 2) -> NoReturn:
    """Ends the command with a message. Code 2 means a wrong call."""
    err.print(message, style="red", soft_wrap=True)
    raise typer.Exit(code)
