"""`moot play`."""

import asyncio
from typing import Annotated

import typer
from pydantic import ValidationError

from court_engine.hearing.events import Setup
from moot.cli import startup
from moot.cli.application import open_application
from moot.cli.console import AsJson, err, fail, out, print_json
from moot.cli.fetch_progress import fetching_meanwhile
from moot.cli.terminal import TerminalHearing
from moot.owners import LOCAL
from moot_base.messages import joined, message


def play(
    case: Annotated[str | None, typer.Argument(metavar="CASE", help="An id from `moot cases list`, or a file.")] = None,
    side: Annotated[
        str | None,
        typer.Option(help="Your party, by its id or its role; else the one that it was drafted for, or the first."),
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Watch: your assistant speaks for you.")] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed and speech give the same hearing.")] = None,
    difficulty: Annotated[str, typer.Option(help="easy, standard or hard.")] = "standard",
    drill: Annotated[str | None, typer.Option(help="Practise one skill, such as cross or objections.")] = None,
    start_at: Annotated[str | None, typer.Option(help="Take over at this stage.")] = None,
    witness: Annotated[str | None, typer.Option(help="Take over when you may question this witness.")] = None,
    objections: Annotated[bool, typer.Option(help="Whether the other side objects to questions.")] = True,
    rules: Annotated[str | None, typer.Option("--round", help="A competition's rules, such as college.")] = None,
    resume: Annotated[str | None, typer.Option(metavar="BRANCH", help="Go on with a stored branch.")] = None,
    as_json: AsJson = False,
) -> None:
    if (case is None) == (resume is None):
        fail(message("name-a-case"))
    found = startup.playable(case) if case is not None else None
    try:
        chosen = {"difficulty": difficulty, "drill": drill, "start_at": start_at, "witness": witness}
        setup = Setup.arguing(found.side_for(side) if found else "", objections=objections, **chosen)
    except ValidationError:
        fail(message("unknown-difficulty"))
    services = open_application()
    court, setup = services.court, setup.model_copy(update={"round": services.cases.round(rules) if rules else None})

    async def run() -> None:
        # A case named by its path is not one whose editor hides anything.
        own = found and services.cases.own(LOCAL).get(case or "")
        playable = await services.casework.editing.take_side(LOCAL, own, setup) if own else found
        branch = await (court.open(playable, setup, seed, auto=auto) if playable else court.branch(resume or ""))
        try:
            language = branch.state.matter.procedure.language
            with fetching_meanwhile(services.model_fetches, [language], prompts=not auto):
                await services.model_fetches.under_way(language)
                branch = await TerminalHearing(services, branch, err if as_json else out, quiet=as_json and auto).run()
        finally:
            await services.jobs.close()
        if as_json:
            print_json((await court.shown(branch)).model_dump(mode="json"))
        if branch.state.paused is not None:
            fail(joined(branch.state.paused, message("to-resume", branch=branch.id), by="between-lines"), 1)

    asyncio.run(run())
