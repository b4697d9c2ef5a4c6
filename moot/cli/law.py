"""`moot law`: fill the library, and see what it holds.

Other modules add commands with `@law.app.command()`. Words that name no command, as in `moot law "17 USC 107"`, go to
the command named `lookup`.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from moot.cli.calls import call, open_handle
from moot.cli.console import err, fail, out, print_json

if TYPE_CHECKING:
    from rich.progress import Progress

    from tools_gateway.gateway import Handle

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


class _LookupByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, *ctx.help_option_names) and "lookup" in self.commands:
            args = ["lookup", *args]
        return super().parse_args(ctx, args)


app = typer.Typer(cls=_LookupByDefault, help="Import, download, search and read the law.", no_args_is_help=True)


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders and archives.")], as_json: Json = False
) -> None:
    """Add files, folders and archives to the library, telling the format from the content."""
    handle = open_handle("internal")
    job = _follow(handle, call(handle, "import_law", paths=paths))
    report = job["report"] or fail(job["error"], 1)
    _show(report, as_json)
    if not report["added"] + report["unchanged"]:
        fail("Nothing was imported.", 1)


@app.command()
def fetch(
    collections: Annotated[list[str] | None, typer.Argument(help="Leave out to list what is on offer.")] = None,
    as_json: Json = False,
) -> None:
    """Download public collections into the library, or bring them up to date."""
    handle = open_handle("internal")
    if not collections:
        offers = call(handle, "list_collections")["collections"]
        rows = [(o["name"], o["title"], (o["fetched"] or "")[:10]) for o in offers]
        print_json(offers) if as_json else _table(("Collection", "Holds", "Fetched"), rows)
        return
    reports, failed = {}, []
    for name in collections:
        job = _follow(handle, call(handle, "fetch_law", collection=name))
        if job["error"]:
            failed.append(name)
            err.print(f"{name}: {job['error']}", style="red", soft_wrap=True)
            continue
        reports[name] = job["report"]
        if not as_json:
            _show(job["report"], as_json, f"{name}: ")
    if as_json:
        print_json(reports)
    if failed:
        fail(f"Not fetched: {' '.join(failed)}.", 1)


@app.command()
def holdings(as_json: Json = False) -> None:
    """Show what the library holds, and as of when."""
    lines = call(open_handle("internal"), "library_holdings")["holdings"]
    if as_json:
        print_json(lines)
    elif not lines:
        out.print("The library is empty. `moot law fetch` lists what can be downloaded.")
    else:
        rows = [
            (h["jurisdiction"], h["name"], f"{h['documents']:,}", f"{h['provisions']:,}", h["as_of"] or "", h["note"])
            for h in lines
        ]
        _table(("", "Holding", "Documents", "Provisions", "As of", "Note"), rows)


@app.command()
def search(
    issue: Annotated[str, typer.Argument(help="An issue in Chinese, a citation or a short title.")],
    date: Annotated[str | None, typer.Option(help="Search the law in force on this day.")] = None,
    top: Annotated[int, typer.Option(help="How many articles to show.")] = 5,
    any_status: Annotated[bool, typer.Option("--all", help="Include law that is not in force.")] = False,
    as_json: Json = False,
) -> None:
    """Search the PRC statutes."""
    arguments = {"legal_issue": issue, "incident_date": date, "top_k": top, "effective_only": not any_status}
    found = call(open_handle("public"), "query_statutes", **arguments)
    if as_json:
        print_json(found)
        return
    for hit in (*found["not_in_force"], *found["results"]):
        out.print(f"{hit['cite_as']}  {hit['status']}", style="bold", soft_wrap=True)
        out.print(hit["content"], soft_wrap=True)
        out.print(f"{hit['note']}\n" if hit["note"] else "", style="yellow", soft_wrap=True)
    for note in found["notes"][: -1 if found["results"] else None]:
        err.print(note, style="dim", soft_wrap=True)


@app.command()
def vectors(
    rebuild: Annotated[bool, typer.Option(help="Replace the stored vectors, as after a change of model.")] = False,
    background: Annotated[bool, typer.Option(help="Build in a process of its own, and return at once.")] = False,
    status: Annotated[bool, typer.Option(help="Only say how far they are built.")] = False,
    as_json: Json = False,
) -> None:
    """Embed the statutes, so that search goes by meaning as well. It can be stopped, and it resumes."""
    handle = open_handle("internal")
    if background:
        _embed_in_background("--rebuild" if rebuild else "--no-rebuild")
        status = True
    state = call(handle, "statute_vectors", action="report" if status else "rebuild" if rebuild else "build")
    with _progress_bar() as bar:
        task = bar.add_task(f"Embedding with {state['model']}", total=state["passages"])
        while state["building"] and not status:
            time.sleep(1)
            state = call(handle, "statute_vectors")
            bar.update(task, completed=state["embedded"])
    if state["error"]:
        fail(state["error"], 1)
    summary = f"{state['embedded']:,} of {state['passages']:,} passages have vectors from {state['model']}."
    print_json(state) if as_json else out.print(summary + " More are on the way." * state["building"], soft_wrap=True)


def _embed_in_background(*options: str) -> None:
    import subprocess

    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    child = subprocess.Popen(
        [sys.executable, "-m", "moot", "law", "vectors", *options], start_new_session=True, **quiet
    )
    err.print(f"Process {child.pid} is building vectors; `moot law vectors --status` shows how far.", soft_wrap=True)


def _keep_vectors_current(handle: Handle) -> None:
    import asyncio

    from tools_gateway.registry import ToolError

    try:
        state = asyncio.run(handle.call("statute_vectors", {})).json()
    except ToolError as error:
        err.print(f"The import is complete, but has no vectors. {error}", style="yellow", soft_wrap=True)
        return
    same_model = all(name in state["model"] for name in (state["stored_model"] or "").split(", "))
    if state["asked_for"] and same_model and state["embedded"] < state["passages"] and not state["building"]:
        _embed_in_background()


def _progress_bar() -> Progress:
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    return Progress(*columns, console=err, transient=True, disable=not err.is_terminal)


def _follow(handle: Handle, job: dict[str, Any]) -> dict[str, Any]:
    """Shows a job's progress until it ends, and returns it with its report or its error."""
    with _progress_bar() as bar:
        task = bar.add_task(job["stage"], total=None)
        while job["state"] == "running":
            job = call(handle, "library_job", id=job["id"], wait=0.5 if err.is_terminal else 60)
            bar.tasks[0].total = None if job["done"] is None else 1
            bar.update(task, description=job["stage"], completed=job["done"] or 0)
    if job["report"] and job["report"]["added"]:
        _keep_vectors_current(handle)
    return job


def _show(report: dict[str, Any], as_json: bool, prefix: str = "") -> None:
    if as_json:
        print_json(report)
        return
    for skipped in report["skipped"]:
        style = "yellow" if skipped["unreadable"] else "dim"
        err.print(f"Skipped {skipped['name']}: {skipped['reason']}", style=style, soft_wrap=True)
    if not report["added"] + report["unchanged"] + len(report["skipped"]):
        out.print(f"{prefix}Nothing new.")
        return
    out.print(
        f"{prefix}Files added: {report['added']:,}, with {report['provisions']:,} provisions. "
        f"Already held: {report['unchanged']:,}. Skipped: {len(report['skipped']):,}.",
        soft_wrap=True,
    )
    for format, count in report["formats"].items():
        out.print(f"{count:>8,}  {format}")


def _table(headings: tuple[str, ...], rows: list[Any]) -> None:
    from rich.table import Table

    table = Table(*headings, box=None)
    for row in rows:
        table.add_row(*row)
    out.print(table)
