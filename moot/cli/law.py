"""`moot law`: fill the library, and see what it holds.

Words that name no command, as in `moot law "17 USC 107"`, go to `lookup`.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from moot.cli import startup
from moot.cli.calls import call, open_handle
from moot.cli.console import AsJson, err, fail, out, print_json, progress_bar, table_of, worded
from moot.cli.lazy import LazyGroup, Listed
from moot.cli.vectors import embed_what_is_new
from moot.open_tools import open_law
from moot_base.messages import Message, message
from tools_gateway.library import fetching
from tools_gateway.library.importing import ImportReport, Progress, import_paths
from tools_gateway.registry import ToolError


class _Commands(LazyGroup):
    listed = {
        "vectors": Listed(
            "vectors:vectors",
            "Embed the statutes, so that search goes by meaning as well. It can be stopped, and it resumes.",
        ),
        "lookup": Listed(
            "lookup:lookup",
            'Read or find law: "17 USC 107", "Section 230", "Roe v. Wade". The word `lookup` can be left out.',
        ),
        "services": Listed(
            "lookup:services",
            "Try every endpoint of the U.S. law services once. Exits 1 if one fails, and 3 if none could be tried.",
        ),
    }

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, *ctx.help_option_names):
            args = ["lookup", *args]
        return super().parse_args(ctx, args)


app = typer.Typer(cls=_Commands, no_args_is_help=True)


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders and archives.")], as_json: AsJson = False
) -> None:
    """Add files, folders and archives to the library, telling the format from the content."""
    law = open_law(startup.settings())
    try:
        report = _followed(partial(import_paths, law.library, paths))
    except ToolError as error:
        fail(error.message, 2 if error.code == "import_missing" else 1)
    print_json(report.model_dump(mode="json")) if as_json else _show(report)
    if report.added:
        embed_what_is_new(law)
    elif not report.unchanged:
        fail(message("nothing-imported"), 1)


@app.command()
def fetch(
    collections: Annotated[list[str] | None, typer.Argument(help="Leave out to list what is on offer.")] = None,
    as_json: AsJson = False,
) -> None:
    """Download public collections into the library, or bring them up to date."""
    if not collections:
        offers = call(open_handle("internal"), "list_collections")["collections"]
        rows = [(o["name"], o["title"], (o["fetched"] or "")[:10]) for o in offers]
        print_json(offers) if as_json else _table(("collection", "holds", "fetched"), rows)
        return
    law, reports = open_law(startup.settings()), {}
    wanted = {name: fetching.find_collection(law.library, name) for name in collections}
    for collection in wanted.values():
        fetching.base_address(collection, law.config)
    for name, collection in wanted.items():
        try:
            reports[name] = _followed(partial(fetching.fetch, law.library, collection, law.config))
        except ToolError as error:
            err.print(message("about", subject=name, said=error.message), style="red", soft_wrap=True)
            continue
        if not as_json:
            _show(reports[name], name)
    if as_json:
        print_json({name: report.model_dump(mode="json") for name, report in reports.items()})
    if any(report.added for report in reports.values()):
        embed_what_is_new(law)
    if failed := [name for name in wanted if name not in reports]:
        fail(message("not-fetched", collections=" ".join(failed)), 1)


@app.command()
def holdings(as_json: AsJson = False) -> None:
    """Show what the library holds, and as of when."""
    lines = call(open_handle("internal"), "library_holdings")["holdings"]
    if as_json:
        print_json(lines)
    elif not lines:
        out.print(message("library-empty-hint"))
    else:
        rows = [
            (h["jurisdiction"], h["name"], f"{h['documents']:,}", f"{h['provisions']:,}", h["as_of"] or "", h["note"])
            for h in lines
        ]
        _table(("", "holding", "documents", "provisions", "as-of", "note"), rows)


@app.command()
def search(
    issue: Annotated[str, typer.Argument(help="An issue in Chinese, a citation or a short title.")],
    date: Annotated[str | None, typer.Option(help="Search the law in force on this day.")] = None,
    top: Annotated[int, typer.Option(help="How many articles to show.")] = 5,
    any_status: Annotated[bool, typer.Option("--all", help="Include law that is not in force.")] = False,
    as_json: AsJson = False,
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
        out.print(f"{worded(hit['note'])}\n" if hit["note"] else "", style="yellow", soft_wrap=True)
    for note in found["notes"][: -1 if found["results"] else None]:
        err.print(note, style="dim", soft_wrap=True)


def _followed(work: Callable[[Progress], ImportReport]) -> ImportReport:
    with progress_bar() as bar:
        task = bar.add_task("", total=None)

        def progress(stage: Message, done: float | None) -> None:
            bar.tasks[0].total = None if done is None else 1
            bar.update(task, description=worded(stage), completed=done or 0)

        return work(progress)


def _show(report: ImportReport, collection: str | None = None) -> None:
    for each in report.skipped:
        skipped = message("law-skipped", name=each.name, reason=each.reason)
        err.print(skipped, style="yellow" if each.unreadable else "dim", soft_wrap=True)
    counts = {"added": report.added, "unchanged": report.unchanged, "skipped": len(report.skipped)}
    figures = {name: f"{count:,}" for name, count in (counts | {"provisions": report.provisions}).items()}
    summary = message("law-added" if any(counts.values()) else "law-nothing-new", **figures)
    out.print(message("about", subject=collection, said=summary) if collection else summary, soft_wrap=True)
    for format, count in report.formats.items():
        out.print(f"{count:>8,}  {format}")


def _table(headings: tuple[str, ...], rows: list[Any]) -> None:
    table = table_of(*headings)
    for row in rows:
        table.add_row(*map(worded, row))
    out.print(table)
