"""`moot ask`: a consultation in the terminal."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Annotated

import typer
from rich.markdown import Markdown

from moot.bootstrap import Services
from moot.cli.application import open_application
from moot.cli.console import err, fail, out, print_json, printable
from moot.consultations import service as consulting
from moot.consultations.events import QuestionAsked, Tie
from moot.consultations.exporting import with_sources
from moot.consultations.language import in_chinese
from moot.consultations.phrases import Phrases
from moot.consultations.service import ConsultationService
from moot.consultations.state import Consultation
from moot.consultations.views import steps_of
from moot.owners import LOCAL
from moot_base.errors import Refusal
from moot_base.messages import joined, message
from moot_base.text.decoding import decode
from tools_gateway.documents.document import LARGEST_FILE


def ask(
    question: Annotated[str, typer.Argument(help="In English or Chinese; - is standard input.")],
    plan: Annotated[bool, typer.Option("--plan", help="Plan the research, and work it step by step.")] = False,
    date: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Give the law as it stood on this day.")
    ] = None,
    file: Annotated[
        list[Path] | None, typer.Option(exists=True, dir_okay=False, help="Attach a text, Word or PDF file.")
    ] = None,
    case: Annotated[str | None, typer.Option(help="Tie the consultation to this case. Give --side too.")] = None,
    side: Annotated[str | None, typer.Option(help="Your side in that case.")] = None,
    after: Annotated[str | None, typer.Option("--continue", metavar="ID", help="Go on with a consultation.")] = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", file_okay=False, help="The folder for files that the answer makes.")
    ] = Path(),
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False,
) -> None:
    """Exits 1 if no answer could be given, as with a wrong key."""
    if bool(case) != bool(side):
        fail(message("case-and-side"))
    asked = consulting.question(_text_of(question), "plan" if plan else "direct", date.date() if date else None)
    service = (services := open_application()).consultations
    tie = Tie(case=case, side=side) if case and side else None
    state = asyncio.run(_consult(services, after, asked, tie, file or []))
    _show(state, as_json)
    _save_files(service, state, output)
    err.print(message("to-follow-up", id=state.id), style="dim", soft_wrap=True)


def _text_of(question: str) -> str:
    return decode(sys.stdin.buffer.read()) if question == "-" else question


async def _consult(
    services: Services, after: str | None, asked: QuestionAsked, tie: Tie | None, files: list[Path]
) -> Consultation:
    service = services.consultations
    name = (await (service.get(LOCAL, after) if after else service.open(LOCAL, tie))).id
    if after and tie:
        await service.tie(LOCAL, name, tie)
    for path in files:
        added = await service.upload(LOCAL, name, path.name, _bytes_of(path))
        if added.refused:
            if not after:
                await service.erase(LOCAL, name)
            raise Refusal(
                joined(
                    *(message("about", subject=each.name, said=each.reason) for each in added.refused),
                    by="between-lines",
                )
            )
    await service.ask(LOCAL, name, asked)
    try:
        return await service.settled(name, _reporter())
    finally:
        # After Ctrl-C, no server should go on spending on it.
        await service.stop(LOCAL, name)
        await services.jobs.close()


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def _reporter() -> Callable[[Consultation], None]:
    told: set[str] = set()

    def report(state: Consultation) -> None:
        for step in steps_of(state.exchanges[-1]):
            if (line := printable(f"{step.id}. [{step.status}] {step.title} {step.lacking or ''}")) not in told:
                told.add(line)
                err.print(line.rstrip(), style="yellow" if step.lacking else "dim", soft_wrap=True)

    return report


def _show(state: Consultation, as_json: bool) -> None:
    exchange = state.exchanges[-1]
    if (answer := exchange.answer) is None:
        fail((exchange.stop and exchange.stop.reason) or message("ask-stopped"), 1)
    if answer.fallback:
        err.print(answer.fallback, style="yellow", soft_wrap=True)
    if as_json:
        print_json(answer.model_dump(mode="json", include={"text", "citations"}))
        return
    text = printable("\n\n".join(with_sources(answer, Phrases(in_chinese(exchange.question.text)))))
    out.print(Markdown(text, hyperlinks=False) if out.is_terminal else text, soft_wrap=not out.is_terminal)


def _save_files(service: ConsultationService, state: Consultation, output: Path) -> None:
    """Nothing that is already there is overwritten."""
    folder, made = service.resources.folder(state), {call.file for call in state.exchanges[-1].calls}
    for file in (each for each in folder.files("results") if each.id in made):
        name = Path("".join("_" if each in '<>:"/\\|?*' else each for each in file.name)[-80:])
        paths = (output / (f"{name.stem} {number}{name.suffix}" if number > 1 else name) for number in count(1))
        try:
            output.mkdir(parents=True, exist_ok=True)
            path = next(each for each in paths if not each.exists())
            path.write_bytes(folder.content(file.id, "results"))
        except OSError as error:
            fail(message("result-not-saved", file=file.name, folder=output, cause=error.strerror), 1)
        err.print(message("saved-to", file=path), soft_wrap=True)
