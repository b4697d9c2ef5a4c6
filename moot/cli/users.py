"""`moot users`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from moot.accounts.registry import Accounts
from moot.bootstrap import open_accounts
from moot.cli import startup
from moot.cli.console import AsJson, err, print_json, worded
from moot_base.messages import message

app = typer.Typer(no_args_is_help=True)


@contextmanager
def _accounts() -> Iterator[Accounts]:
    with startup.storage(settings := startup.settings()):
        yield open_accounts(settings)


def _password() -> str:
    """Never an argument, which other users of the machine could read."""
    if sys.stdin.isatty():
        return str(typer.prompt(worded(message("ask-password")), hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.readline().rstrip("\r\n")


@app.command()
def add(
    name: str, admin: Annotated[bool, typer.Option(help="May manage users, models and the library.")] = False
) -> None:
    """Make an account. The password is asked for, or read from standard input. The first is an administrator."""
    with _accounts() as accounts:
        first = not accounts.people.all()
        made = accounts.people.add(name, _password(), admin=admin)
    err.print(message("account-made.administrator" if made.admin else "account-made", name=made.name))
    if first:
        err.print(message("account-made.first"))


@app.command("list")
def list_users(as_json: AsJson = False) -> None:
    """List the accounts."""
    with _accounts() as accounts:
        people = accounts.people.all()
    if as_json:
        print_json([each.model_dump(mode="json") for each in people])
    for each in () if as_json else people:
        marks = [worded(message(f"account-mark.{mark}")) for mark in ("admin", "disabled") if getattr(each, mark)]
        print("  ".join([each.name, *marks]))


@app.command()
def password(name: str) -> None:
    """Set a new password. It lifts a lock-out, enables the account, and ends its sign-ins and tokens."""
    with _accounts() as accounts:
        accounts.people.change(accounts.people.named(name).id, password=_password(), disabled=False)


@app.command()
def token(name: str, label: Annotated[str, typer.Option(help="What it is for.")] = "") -> None:
    """Print a new API token for an account, for MCP or the HTTP API."""
    with _accounts() as accounts:
        print(accounts.credentials.issue(accounts.people.named(name).id, "token", label[:200]).secret)
