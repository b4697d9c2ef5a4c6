"""Ends any command that raises a `MootError` with its message and its exit code."""

from typing import Any

from typer.core import TyperGroup

from moot.cli.console import fail, printable
from moot_base.errors import MootError


class Reporting(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except MootError as error:
            fail(printable(error.message), error.exit_code)
