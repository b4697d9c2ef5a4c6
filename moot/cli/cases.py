"""`moot cases`: list, show, draft, check and balance case files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from court_engine.actors.preparing import prepare
from court_engine.actors.strategy import SKILLS
from court_engine.case.dossier import Dossier
from court_engine.case.model import Case
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter
from moot.case_library import data_files
from moot.cli import startup
from moot.cli.console import AsJson, err, out, print_json, table_of, worded
from moot.cli.lazy import LazyGroup, Listed
from moot_base.datafile import FileProblems
from moot_base.messages import message
from projections.balance import opponent_wins
from projections.catalogue import case_entry


class _Commands(LazyGroup):
    listed = {
        "draft": Listed(
            "drafted_cases:draft_case",
            "Draft a case from papers. With no model and no terminal it takes its own best suggestions.",
        ),
        "templates": Listed("drafted_cases:list_templates", "List the causes of action whose elements Moot knows."),
    }


app = typer.Typer(cls=_Commands, no_args_is_help=True)
CaseName = Annotated[str, typer.Argument(metavar="CASE", help="An id from `moot cases list`, or a file.")]


@app.command("list")
def list_cases(as_json: AsJson = False) -> None:
    """List the cases that can be played."""
    entries = [case_entry(Dossier.of(each.case, each.procedure)) for each in startup.cases().all().values()]
    if as_json:
        return print_json([entry.model_dump(mode="json") for entry in entries])
    table = table_of("id", "title", "procedure", "sides")
    table.columns[0].no_wrap = True
    for entry in entries:
        table.add_row(entry.id, entry.title, entry.procedure, ", ".join(entry.sides))
    return out.print(table)


@app.command()
def show(case: CaseName, as_json: AsJson = False) -> None:
    """Show a case as its author sees it, with both sides' private briefs."""
    found = startup.playable(case)
    briefs = {party.id: party.brief for party in found.case.parties}
    dossier = Dossier.of(found.case, found.procedure)
    if as_json:
        entry = case_entry(dossier).model_dump(mode="json", exclude={"authorities", "witnesses", "author"})
        whole = found.case.model_dump(mode="json")
        return print_json(
            whole | entry | {"briefs": briefs, "side_files": {each["id"]: each for each in whole["parties"]}}
        )
    out.print(found.case.title, style="bold")
    out.print(f"{found.procedure.title}\n\n{dossier.heading.summary}\n")
    for element in dossier.elements.values():
        out.print(f"- {element.statement} ({element.burden})")
    for name, brief in briefs.items():
        out.print(f"\n{name}", style="bold")
        out.print(brief)
    return None


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Case files, or folders of them.")],
) -> None:
    """List every problem in case files, each with its line. Exits 1 if there is one."""
    library, broken = startup.cases(), False
    for given in paths:
        files = data_files(given)
        if not files:
            out.print(message("no-case-files", folder=given), soft_wrap=True)
        broken = broken or not files
        for path in files:
            try:
                library.load(path)
            except FileProblems as error:
                broken = True
                out.print(error.message, soft_wrap=True)
            else:
                out.print(message("case-file-sound", file=path), soft_wrap=True)
    raise typer.Exit(int(broken))


@app.command()
def balance(case: CaseName, games: Annotated[int, typer.Option(min=1, max=1000)] = 40, as_json: AsJson = False) -> None:
    """Play a case many times, and show how often the opponent wins from each side at each level."""
    found = startup.playable(case)
    with err.status(worded(message("playing-hearings", count=games * len(SKILLS) * len(found.case.parties)))):
        matter = Matter(found.case, found.procedure, Setup.arguing(found.case.parties[0].id))
        papers = prepare(matter, startup.reading().meaning(found.procedure.language))
        wins = {
            side: {level: opponent_wins(found.case, found.procedure, papers, side, level, games) for level in SKILLS}
            for side in found.case.party
        }
    if as_json:
        return print_json({"games": games, "opponent_wins": wins})
    table = table_of("opponent", *SKILLS)
    for side, levels in wins.items():
        table.add_row(side, *(f"{won / games:.0%}" for won in levels.values()))
    return out.print(table)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a case file."""
    print(json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **Case.model_json_schema()}, indent=1))
