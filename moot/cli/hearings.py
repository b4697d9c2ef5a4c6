"""`moot hearings`: what has been played, and taking it away."""

import asyncio
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import typer

from moot.cli.application import open_application
from moot.cli.console import AsJson, err, fail, out, print_json, printable, table_of, worded
from moot.exports.exporter import Export
from moot.exports.formats import FORMATS, FormatName
from moot.exports.hearing_document import Part
from moot.storage.event_store import NewerFormatError
from moot_base.errors import Refusal
from moot_base.messages import message

app = typer.Typer(no_args_is_help=True)
Result = TypeVar("Result")
BranchId = Annotated[str, typer.Argument(metavar="BRANCH", help="An id from `moot hearings list`.")]


def _run(work: Coroutine[Any, Any, Result]) -> Result:
    try:
        return asyncio.run(work)
    except (Refusal, NewerFormatError) as error:
        fail(error.message, 1)


@app.command("list")
def list_hearings(as_json: AsJson = False, limit: Annotated[int, typer.Option(min=1)] = 50) -> None:
    """List hearings with their branches, the latest first."""
    hearings = open_application().court.listing.hearings(limit)
    if as_json:
        return print_json([hearing.model_dump(mode="json") for hearing in hearings])
    table = table_of("branch", "case", "side", "turns", "state")
    table.columns[0].no_wrap = True
    for branch in (branch for hearing in hearings for branch in hearing.branches):
        name = branch.name or worded(message("forked-from", keep=branch.keep))
        title = f"└ {name}" if branch.parent else branch.title
        result = "settled" if branch.settled else "won" if branch.won else "lost" if branch.winner else "drawn"
        table.add_row(
            branch.id,
            printable(title),
            branch.side,
            str(branch.turns),
            branch.stage_title if branch.waiting_for else worded(message(f"hearing-result.{result}")),
        )
    return out.print(table)


@app.command()
def export(
    branch: BranchId,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            help="Ending in .md, .html or .docx for a document, .moot for the whole hearing, or .yaml for a script.",
        ),
    ],
    review: Annotated[bool, typer.Option("--review", help="Add the review to a document.")] = False,
    private: Annotated[bool, typer.Option("--private", help="Add your private papers to a .moot file.")] = False,
) -> None:
    """Save a branch as a document or a script, or its whole hearing as one file."""
    suffix = output.suffix.lower().lstrip(".")
    if suffix not in {*FORMATS, "moot", "yaml"}:
        fail(message("export-suffix"))
    services = open_application()

    async def made() -> Export:
        loaded = await services.court.branch(branch)
        if suffix == "moot":
            return await services.exporter.whole_hearing(loaded.opened.hearing, personal=private)
        if suffix == "yaml":
            return await services.exporter.script(loaded)
        parts: list[Part] = ["transcript", "ruling", "review"]
        return await services.exporter.document(loaded, parts if review else parts[:2], cast(FormatName, suffix))

    try:
        output.write_bytes(_run(made()).data)
    except OSError as error:
        fail(message("not-written", file=output, cause=error.strerror))
    err.print(message("saved-to", file=output), soft_wrap=True)


@app.command("import")
def import_hearing(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], as_json: AsJson = False) -> None:
    """Import a .moot file as a new hearing."""
    hearing = _run(open_application().exporter.import_file(file.read_bytes()))
    if as_json:
        return print_json(hearing.model_dump(mode="json"))
    return out.print(message("hearing-imported", branches=", ".join(branch.id for branch in hearing.branches)))


@app.command()
def delete(branch: BranchId, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False) -> None:
    """Erase the hearing that a branch belongs to, with all its branches."""
    court = open_application().court
    hearing = _run(court.branch(branch)).opened.hearing
    if yes or typer.confirm(
        worded(message("ask-erase-hearing", count=len(court.listing.hearing(hearing).branches))), abort=True
    ):
        _run(court.erase(hearing))
