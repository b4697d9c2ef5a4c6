"""`moot doctor`."""

import typer
from rich.text import Text

from moot.cli.application import open_application
from moot.cli.console import AsJson, out, print_json, worded
from moot.doctor import examine
from moot_base.messages import message

STYLES = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor(as_json: AsJson = False) -> None:
    diagnoses = list(examine(open_application()))
    if as_json:
        print_json([each.model_dump() for each in diagnoses])
    for each in () if as_json else diagnoses:
        said = message("about", subject=message(f"doctor-check.{each.check.replace(' ', '-')}"), said=each.detail)
        out.print(Text.assemble((f"{each.status:8}", STYLES[each.status]), worded(said)), soft_wrap=True)
    raise typer.Exit(int(any(each.status == "problem" for each in diagnoses)))
