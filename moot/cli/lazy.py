"""Groups of commands that import a command's module only when it is run, so that none waits for the others' code."""

import gc
import pkgutil
from functools import cache
from typing import Any, ClassVar, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command, get_group


class Listed(NamedTuple):
    where: str
    """`module:name` within `moot.cli`, of a function or of a `Typer`."""
    summary: str
    panel: str | None = None


class LazyGroup(TyperGroup):
    listed: ClassVar[dict[str, Listed]]

    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        for name, each in self.listed.items():
            self.add_command(TyperCommand(name, help=each.summary, rich_help_panel=each.panel))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if each := self.listed.get(args[0]):
            self.add_command(_command(args[0], each))
        return super().resolve_command(ctx, args)


def _command(name: str, listed: Listed) -> Any:
    """Its help is its summary, and then the docstring of its function."""
    if isinstance(found := _imported(listed.where), typer.Typer):
        command: Any = get_group(found)
    else:
        (alone := typer.Typer(add_completion=False)).command()(found)
        command = get_command(alone)
    command.name, command.help = name, f"{listed.summary}\n\n{command.help or ''}".strip()
    command.rich_help_panel = listed.panel
    return command


@cache
def _imported(where: str) -> Any:
    gc.disable()  # Importing makes much and frees little.
    try:
        return pkgutil.resolve_name(f"moot.cli.{where}")
    finally:
        gc.freeze()
        gc.enable()
