"""`moot cases`: list, show, draft, check and balance case files."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from moot.cli import startup
from moot.cli.console import err, fail, out, print_json

app = typer.Typer(help="List, show, draft and check cases.", no_args_is_help=True)
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
CaseName = Annotated[str, typer.Argument(metavar="CASE", help="An id from `moot cases list`, or a file.")]


@app.command("list")
def list_cases(as_json: AsJson = False) -> None:
    """List the cases that can be played."""
    from court_engine.case.dossier import Dossier
    from projections.catalogue import case_entry

    entries = [case_entry(Dossier.of(each.case, each.procedure)) for each in startup.cases().all().values()]
    if as_json:
        return print_json([entry.model_dump(mode="json") for entry in entries])
    table = Table("Id", "Title", "Procedure", "Sides", box=None, header_style="bold")
    table.columns[0].no_wrap = True
    for entry in entries:
        table.add_row(entry.id, entry.title, entry.procedure, ", ".join(entry.sides))
    return out.print(table)


@app.command()
def show(case: CaseName, as_json: AsJson = False) -> None:
    """Show a case as its author sees it, with both sides' private briefs."""
    from court_engine.case.dossier import Dossier
    from projections.catalogue import case_entry

    found = startup.playable(case)
    briefs = {party.id: party.brief for party in found.case.parties}
    dossier = Dossier.of(found.case, found.procedure)
    if as_json:
        entry = case_entry(dossier).model_dump(mode="json", exclude={"authorities", "witnesses"})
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
def draft(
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
    """Draft a case from papers. With no model and no terminal it takes its own best suggestions."""
    import re
    import sys

    from court_engine.case.writing import case_yaml
    from moot.casework.suggesting import DraftOrder
    from moot.cli import drafting
    from moot_base.datafile import FileProblems
    from tools_gateway.workspace import write_whole

    if output.is_dir():
        fail(f"{output} is a folder. Name the file to write, such as {output / 'case.yaml'}.")
    marked = drafting.gather(paths or [], {"public": public or [], "theirs": theirs or [], "mine": mine or []}, output)
    name = re.sub(r"[^\w.-]+", "-", output.stem).strip(".-")[:64] or "case"
    ask = not yes and sys.stdin.isatty() and sys.stderr.isatty()
    data = drafting.draft(marked, name, DraftOrder(side=side, template=template, matter=matter), form=form, ask=ask)
    try:
        case = startup.cases().parse(str(output), text := case_yaml(data)).case
        if output.exists() and not output.is_file():
            output.write_text(text, encoding="utf-8")
        else:
            write_whole(output.resolve(), text.encode())
    except FileProblems as error:
        fail(str(error), 1)
    except OSError as error:
        fail(f"{output} cannot be written: {error.strerror}.", 1)
    for gap in case.origin.missing if case.origin else ():
        err.print(f"- {gap}", soft_wrap=True)
    err.print(f"Wrote {output}: {case.title}\nPlay it with `moot play {output}`.", soft_wrap=True)


@app.command()
def templates(as_json: AsJson = False) -> None:
    """List the causes of action whose elements Moot knows."""
    from moot.casework import templates as shipped

    entries = [shipped.template_entry(each) for each in shipped.templates().values()]
    if as_json:
        return print_json([entry.model_dump(mode="json") for entry in entries])
    table = Table("Id", "Title", "Procedure", box=None, header_style="bold")
    for entry in sorted(entries, key=lambda each: each.procedure):
        table.add_row(entry.id, entry.title, entry.procedure)
    return out.print(table)


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Case files, or folders of them.")],
) -> None:
    """List every problem in case files, each with its line. Exits 1 if there is one."""
    from moot.case_library import data_files
    from moot_base.datafile import FileProblems

    library, broken = startup.cases(), False
    for given in paths:
        files = data_files(given)
        if not files:
            out.print(f"{given}: This folder holds no .yaml file.", soft_wrap=True)
        broken = broken or not files
        for path in files:
            try:
                library.load(path)
            except FileProblems as error:
                broken = True
                out.print(str(error), soft_wrap=True)
            else:
                out.print(f"{path}: no problems", soft_wrap=True)
    raise typer.Exit(int(broken))


@app.command()
def balance(case: CaseName, games: Annotated[int, typer.Option(min=1, max=1000)] = 40, as_json: AsJson = False) -> None:
    """Play a case many times, and show how often the opponent wins from each side at each level."""
    from court_engine.actors.preparing import prepare
    from court_engine.actors.strategy import SKILLS
    from court_engine.hearing.events import Setup
    from court_engine.hearing.state import Matter
    from projections.balance import opponent_wins

    found = startup.playable(case)
    with err.status(f"Playing {games * len(SKILLS) * len(found.case.parties)} hearings"):
        matter = Matter(found.case, found.procedure, Setup.arguing(found.case.parties[0].id))
        papers = prepare(matter, startup.reading().meaning(found.procedure.language))
        wins = {
            side: {level: opponent_wins(found.case, found.procedure, papers, side, level, games) for level in SKILLS}
            for side in found.case.party
        }
    if as_json:
        return print_json({"games": games, "opponent_wins": wins})
    table = Table("Opponent plays", *SKILLS, box=None, header_style="bold")
    for side, levels in wins.items():
        table.add_row(side, *(f"{won / games:.0%}" for won in levels.values()))
    return out.print(table)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a case file."""
    import json

    from court_engine.case.model import Case

    print(json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **Case.model_json_schema()}, indent=1))
