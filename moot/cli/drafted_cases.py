"""`moot cases draft` and `moot cases templates`."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from court_engine.case.writing import case_yaml
from moot.casework.suggesting import DraftOrder
from moot.casework.templates import template_entry, templates
from moot.cli import startup
from moot.cli.console import AsJson, err, fail, out, print_json, table_of
from moot.cli.drafting import draft, gather
from moot_base.datafile import FileProblems
from moot_base.messages import joined, message
from tools_gateway.workspace import write_whole


def draft_case(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The case file to write.")],
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PATH...", help="Papers, folders or zips. Only what is plainly filed is public."),
    ] = None,
    public: Annotated[list[Path] | None, typer.Option(help="A paper that both sides and the judge may see.")] = None,
    mine: Annotated[list[Path] | None, typer.Option(help="A paper for your side only.")] = None,
    theirs: Annotated[list[Path] | None, typer.Option(help="A paper for the other side only.")] = None,
    side: Annotated[str | None, typer.Option(help="Your side, such as plaintiff or defendant.")] = None,
    template: Annotated[str | None, typer.Option(help="An id from `moot cases templates`.")] = None,
    matter: Annotated[int, typer.Option(min=1, help="Which case, if the papers hold several.")] = 1,
    form: Annotated[bool, typer.Option("--form", help="Use no model, even if one is configured.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Take every suggestion without asking.")] = False,
) -> None:
    if output.is_dir():
        fail(message("output-is-folder", folder=output, example=output / "case.yaml"))
    marked = gather(paths or [], {"public": public or [], "theirs": theirs or [], "mine": mine or []}, output)
    name = re.sub(r"[^\w.-]+", "-", output.stem).strip(".-")[:64] or "case"
    ask = not yes and sys.stdin.isatty() and sys.stderr.isatty()
    data = draft(marked, name, DraftOrder(side=side, template=template, matter=matter), form=form, ask=ask)
    try:
        case = startup.cases().parse(str(output), text := case_yaml(data)).case
        if output.exists() and not output.is_file():
            output.write_text(text, encoding="utf-8")
        else:
            write_whole(output.resolve(), text.encode())
    except FileProblems as error:
        fail(error.message, 1)
    except OSError as error:
        fail(message("not-written", file=output, cause=error.strerror), 1)
    for gap in case.origin.missing if case.origin else ():
        err.print(f"- {gap}", soft_wrap=True)
    err.print(
        joined(
            message("case-written", file=output, title=case.title),
            message("case-written.next", file=output),
            by="between-lines",
        ),
        soft_wrap=True,
    )


def list_templates(as_json: AsJson = False) -> None:
    entries = [template_entry(each) for each in templates().values()]
    if as_json:
        return print_json([entry.model_dump(mode="json") for entry in entries])
    table = table_of("id", "title", "procedure")
    for entry in sorted(entries, key=lambda each: each.procedure):
        table.add_row(entry.id, entry.title, entry.procedure)
    return out.print(table)
