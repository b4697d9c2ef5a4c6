"""`moot cases draft`: gathers papers from the disk, and drafts a case from them."""

import asyncio
import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from rich.prompt import Confirm, Prompt
from rich.status import Status
from rich.text import Text

from court_engine.procedure.loading import shipped
from moot.casework.building import Data, case_from
from moot.casework.by_model import ModelDrafter, Step
from moot.casework.draft import CaseDraft
from moot.casework.packet import Brought, Packet
from moot.casework.papers.cast import Cast
from moot.casework.papers.filing import looks_public
from moot.casework.remarks import obstacles, remarks
from moot.casework.suggesting import DraftOrder, suggest
from moot.cli import startup
from moot.cli.application import open_application
from moot.cli.console import err, fail, printable, worded
from moot.models.contract import UnusableReplyError
from moot_base.errors import NeedsAttentionError
from moot_base.messages import Message, joined, message
from moot_base.text.decoding import decode_short
from tools_gateway.documents.archives import is_litter
from tools_gateway.documents.document import LARGEST_FILE
from tools_gateway.workspace import MOST_FILES, Visibility, Workspace


def gather(unmarked: Sequence[Path], marked: Mapping[Visibility, Sequence[Path]], output: Path) -> Packet:
    """A file that was named must be readable. One in a folder or a zip is skipped with its reason."""
    given: list[tuple[Path, Visibility | None]] = [(path, None) for path in unmarked]
    given += [(path, mark) for mark, paths in marked.items() for path in paths]
    chosen = {file.resolve(): (file, name, mark, file == path) for path, mark in given for file, name in _files(path)}
    if (clash := chosen.pop(output.resolve(), None)) and clash[3]:
        fail(message("output-is-paper", file=output))
    if len(chosen) > MOST_FILES:
        fail(message("too-many-papers", most=MOST_FILES, count=len(chosen)))
    marks: dict[str, Visibility | None] = {}
    with TemporaryDirectory() as scratch:
        folder = Workspace(Path(scratch)).folder("", "case", "")
        for file, name, mark, named in chosen.values():
            try:
                with (
                    file.open("rb") as opened,
                    err.status(Text(printable(message("opening-file", name=name)))) as status,
                ):
                    added = folder.upload(
                        decode_short(os.fsencode(name)),
                        opened.read(LARGEST_FILE + 1),
                        progress=partial(_show_page, status),
                    )
            except OSError as error:
                fail(message("not-read", file=file, cause=error.strerror))
            if named and not added.files:
                fail(joined(*(_about(each.name, each.reason) for each in added.refused), by="between-lines"))
            notes = [(each.name, message("paper-skipped", reason=each.reason)) for each in added.refused]
            for about, note in (*notes, *((each.name, text) for each in added.files for text in each.warnings)):
                err.print(_about(about, note), soft_wrap=True)
            marks |= {each.id: mark for each in added.files}
        texts = folder.texts()
    papers = [Brought(text, marks[text.id] or ("public" if looks_public(text) else "mine")) for text in texts]
    if not papers:
        fail(message("no-papers-given"))
    return Packet(tuple(papers))


def _show_page(status: Status, name: str, done: int, total: int) -> None:
    status.update(Text(printable(message("opening-page", name=name, page=done + 1, pages=total))))


def _about(name: str, said: str) -> Message:
    return message("about", subject=name, said=said)


def _files(path: Path) -> Iterator[tuple[Path, str]]:
    if not path.is_dir():
        yield path, path.name
        return
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not is_litter(name))
        for file in (Path(folder, name) for name in sorted(names) if not is_litter(name)):
            if file.is_symlink() or not file.is_file():
                err.print(message("paper-not-a-file", file=file), soft_wrap=True)
            elif file.suffix not in (".yaml", ".yml"):
                yield file, file.relative_to(path).as_posix()


def draft(packet: Packet, name: str, order: DraftOrder, *, form: bool, ask: bool) -> Data:
    """As the data of a case file."""
    if ask:
        packet = Packet(tuple(map(_marked, packet.papers)))
    for paper in () if ask else packet.papers:
        err.print(_about(paper.text.name, message(f"seen-by.{paper.visibility}")), soft_wrap=True)
    if not packet.texts("public"):
        fail(message("no-public-paper-given"))
    said: set[tuple[Step, int]] = set()

    def progress(step: Step, done: int, total: int) -> None:
        if (step, done * 10 // total) not in said and done < total:
            said.add((step, done * 10 // total))
            err.print(message(f"drafting-step.{step}", done=done, total=total))

    try:
        if not form and startup.settings().endpoint("assistant").model:
            services = open_application()
            read = asyncio.run(ModelDrafter(services.roster, services.gateway, packet, progress, order).draft())
        else:
            read = suggest(packet, order, lambda done, total: progress("reading", done, total)).form
    except (NeedsAttentionError, UnusableReplyError) as error:
        fail(joined(error.message, message("draft-without-model"), by="between-lines"), 1)
    if obstacles(read):
        fail("\n".join([*map(printable, remarks(read)), worded(message("add-the-pleading"))]))
    if ask:
        _confirm(read, packet, side_given=bool(order.side))
    return case_from(read, packet, shipped(read.procedure), name, date.today())


def _ask(question: str, default: str = "", choices: Sequence[str] = ()) -> str:
    return Prompt.ask(
        Text(printable(question)),
        console=err,
        default=default,
        choices=list(choices) or None,
        show_default=bool(default),
    )


def _marked(paper: Brought) -> Brought:
    answer = _ask(message("ask-who-sees", name=paper.text.name), paper.visibility, get_args(Visibility))
    return Brought(paper.text, "public" if answer == "public" else "theirs" if answer == "theirs" else "mine")


def _confirm(read: CaseDraft, packet: Packet, *, side_given: bool) -> None:
    """Asks about each guess, and about whatever a private paper holds."""
    sides = [each.id for each in read.parties]
    for party in read.parties:
        party.name, party.guess = (
            _ask(message("ask-party-name", party=party.id), party.name) if party.guess else party.name,
            False,
        )
        err.print(printable(f"{party.id}: {party.name}"), soft_wrap=True)
    read.side = read.side if side_given else _ask(message("ask-your-side"), read.side, sides)
    found = [
        *((each, f"{each.label} {each.title}", f"{each.text}\n{each.purpose}") for each in read.exhibits),
        *((each, each.name, "\n".join([each.role, *each.statement])) for each in read.witnesses),
    ]
    for evidence, title, text in found:
        if not evidence.include:
            mine = packet.visibility(evidence.source) == "mine"
            evidence.party = read.side if mine else Cast(read.parties).opposite(read.side)
            err.print(printable(f"\n{worded(message('from-private-paper'))}\n{title}\n{text}".rstrip()), soft_wrap=True)
            evidence.include = Confirm.ask(worded(message("ask-use-in-court")), console=err, default=False)
        elif evidence.guess:
            evidence.party, evidence.guess = _ask(message("ask-whose", title=title), evidence.party, sides), False
