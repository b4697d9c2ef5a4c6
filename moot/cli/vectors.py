"""`moot law vectors`."""

import subprocess
import sys
from typing import Annotated, Any

import typer

from moot.cli import startup
from moot.cli.console import AsJson, err, fail, out, print_json, progress_bar, worded
from moot.open_tools import open_law
from moot_base.messages import joined, message
from tools_gateway.registry import ToolError
from tools_gateway.search.building import to_build, vector_state
from tools_gateway.search.dense import Dense
from tools_gateway.searches import Searches


def vectors(
    rebuild: Annotated[bool, typer.Option(help="Replace the stored vectors, as after a change of model.")] = False,
    background: Annotated[bool, typer.Option(help="Build in a process of its own, and return at once.")] = False,
    status: Annotated[bool, typer.Option(help="Only say how far they are built.")] = False,
    as_json: AsJson = False,
) -> None:
    collections = open_law(startup.settings()).vectors
    if background:
        _detach("--rebuild" if rebuild else "--no-rebuild")
    for each in to_build(collections, "report" if status or background else "rebuild" if rebuild else "build"):
        _build(each, rebuild)
    state = vector_state(collections)
    summary = message("vectors-held", done=f"{state.embedded:,}", total=f"{state.passages:,}", model=state.model)
    if as_json:
        print_json(state.model_dump(mode="json"))
    else:
        out.print(joined(summary, message("vectors-on-the-way") if state.building else None), soft_wrap=True)


def embed_what_is_new(law: Searches) -> None:
    if any(not each.building() for each in to_build(law.vectors, "continue")):
        _detach()


def _build(collection: Dense, rebuild: bool) -> None:
    with progress_bar() as bar:
        task = bar.add_task(worded(message("vectors-embedding", model=collection.embedder.name)), total=None)
        try:
            collection.build(rebuild, lambda done, total: bar.update(task, completed=done, total=total))
        except ToolError as error:
            fail(error.message, 1)


def _detach(*options: str) -> None:
    """Runs this command in a process that outlives this one, since no server may be there to take up a job."""
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    command = [sys.executable, "-m", "moot", "law", "vectors", *options]
    child = subprocess.Popen(command, start_new_session=True, **quiet)
    err.print(message("vectors-detached", process=child.pid), soft_wrap=True)
