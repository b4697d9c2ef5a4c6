"""`moot scenarios`."""

from pathlib import Path
from typing import Annotated

import typer

from moot.case_library import SCENARIOS, data_files
from moot.cli import startup
from moot.cli.console import fail, out, printable
from moot.scripts import suite
from moot.scripts.player import outline
from moot_base.messages import message

app = typer.Typer(no_args_is_help=True)


@app.command()
def run(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH...]", help="Script files or folders.")] = None,
    only: Annotated[str, typer.Option(help="Only scripts whose name holds this.")] = "",
    show: Annotated[bool, typer.Option("--show", help="Print each transcript, with its moves.")] = False,
    junit: Annotated[Path | None, typer.Option(help="Write JUnit XML to this file.")] = None,
) -> None:
    """Play the shipped scripts, or those given. Exits 1 on a difference."""
    cases, reading, results = startup.cases(), startup.reading(), []
    folders = [path / "scripts" if (path / "scripts").is_dir() else path for path in paths or [SCENARIOS]]
    for path in (file for folder in folders for file in data_files(folder)):
        for result in suite.run_file(path, cases, reading.meaning, only):
            results.append(result)
            for turn in result.played.hearing.record.turns if show and result.played.hearing else ():
                notes = [*outline(turn.moves), *(fault.kind for fault in turn.faults)] if turn.task != "decide" else []
                out.print(
                    printable(f"#{turn.index + 1} [{turn.task}] {turn.speaker}: {turn.text} {notes or ''}"),
                    soft_wrap=True,
                )
            failed = bool(result.played.differences)
            title = printable(f"{'FAIL' if failed else 'ok  '} {path.stem}: {result.name}")
            out.print(title, style="red" if failed else None, soft_wrap=True)
            for difference in result.played.differences:
                out.print(f"       {printable(difference)}", soft_wrap=True)
    if not results:
        fail(message("no-scripts"))
    if junit:
        try:
            junit.write_bytes(suite.junit(results))
        except OSError as error:
            fail(message("not-written", file=junit, cause=error.strerror))
    failures = sum(bool(result.played.differences) for result in results)
    out.print(message("scripts-run", passed=len(results) - failures, failed=failures))
    raise typer.Exit(int(failures > 0))
