"""`moot models`."""

from enum import StrEnum
from typing import Annotated

import typer

from moot.cli import startup
from moot.cli.console import AsJson, out, print_json
from moot.cli.fetch_progress import FetchProgress, described
from moot.models.local.catalogue import SPEECH
from moot.models.local.failure import FetchError
from moot.models.local.service import ReadingModels
from moot_base.messages import Message, message

app = typer.Typer(no_args_is_help=True)


class Kind(StrEnum):
    READING = "reading"
    SPEECH = "speech"


class Language(StrEnum):
    EN = "en"
    ZH = "zh"


@app.command()
def fetch(
    kind: Annotated[Kind | None, typer.Argument(help="Every kind, if none is named.")] = None,
    language: Annotated[Language | None, typer.Option(help="Only this language's reading models.")] = None,
) -> None:
    """Download the models, once, or resume a download. Exits 1 if it fails."""
    reading, failures = ReadingModels(startup.settings()), dict[str, Message]()
    groups = [] if kind is Kind.SPEECH else [each.value for each in ([language] if language else Language)]
    groups += [] if kind is Kind.READING else [SPEECH]
    progress = FetchProgress(lambda group: reading.status_of(group).after_failure(failures.get(group)), groups)
    with progress.showing():
        for each in groups:
            try:
                reading.fetch(each, progress.draw)
            except FetchError as error:
                failures[each] = error.message
    progress.report()
    raise typer.Exit(int(any(each.state not in ("ready", "off") for each in progress.statuses())))


@app.command("list")
def list_models(as_json: AsJson = False) -> None:
    """Show which models are installed, and where."""
    reading = ReadingModels(startup.settings())
    if as_json:
        read, speech = [each.model_dump() for each in reading.status()], reading.status_of(SPEECH).model_dump()
        print_json({"folder": str(reading.folder.root), "reading": read, "speech": speech})
        return
    for group in (*Language, SPEECH):
        status = reading.status_of(group)
        out.print("\n  ".join([described(group, status), *status.models]), soft_wrap=True)
    out.print(message("models-folder", folder=reading.folder.root), soft_wrap=True)
