"""`moot cases draft`: gathers papers from the disk, and asks the form's questions in a terminal."""

import asyncio
import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.prompt import Confirm, Prompt
from rich.text import Text

from court_engine.case.model import Case
from moot.casework.bearing import elements_of
from moot.casework.by_model import ModelDrafter, Step
from moot.casework.form import Form, FormQuestion
from moot.casework.form_case import case_from
from moot.casework.packet import Brought, Packet
from moot.casework.reading.bundle import Reading
from moot.casework.reading.evidence import side_named
from moot.casework.reading.filing import looks_public
from moot.casework.reading.suggestions import suggest
from moot.casework.roles import Role
from moot.casework.settled import ROLES
from moot.casework.templates import template_entry, template_named, templates
from moot.cli import startup
from moot.cli.console import err, fail, printable
from moot.models.contract import UnusableReplyError
from moot_base.errors import NeedsAttentionError, Refusal
from moot_base.text.decoding import decode_short
from tools_gateway.documents.archives import is_litter
from tools_gateway.documents.document import LARGEST_FILE
from tools_gateway.workspace import MOST_FILES, Visibility, Workspace

_MARKS = {"public": "public", "mine": "your side only", "theirs": "the other side only"}
_STEPS = {"reading": "Reading", "framing": "Framing the issues", "checking": "Checking the law", "briefing": "Briefing"}


def gather(unmarked: Sequence[Path], marked: Mapping[Visibility, Sequence[Path]], output: Path) -> Packet:
    """A file that was named must be readable. One in a folder or a zip is skipped with its reason."""
    given: list[tuple[Path, Visibility | None]] = [(path, None) for path in unmarked]
    given += [(path, mark) for mark, paths in marked.items() for path in paths]
    chosen = {file.resolve(): (file, name, mark, file == path) for path, mark in given for file, name in _files(path)}
    if (clash := chosen.pop(output.resolve(), None)) and clash[3]:
        fail(f"{output} is one of the papers. Choose another file to write.")
    if len(chosen) > MOST_FILES:
        fail(f"One case can hold {MOST_FILES} files, and these are {len(chosen)}. Name only those that are needed.")
    marks: dict[str, Visibility | None] = {}
    with TemporaryDirectory() as scratch:
        folder = Workspace(Path(scratch)).folder("", "case", "")
        for file, name, mark, named in chosen.values():
            try:
                with file.open("rb") as opened:
                    added = folder.upload(decode_short(os.fsencode(name)), opened.read(LARGEST_FILE + 1))
            except OSError as error:
                fail(f"{file}: The file cannot be read: {error.strerror}.")
            if named and not added.files:
                fail("\n".join(f"{each.name}: {each.reason}" for each in added.refused))
            notes = [(each.name, f"Skipped. {each.reason}") for each in added.refused]
            for about, note in (*notes, *((each.name, text) for each in added.files for text in each.warnings)):
                err.print(f"{about}: {note}", soft_wrap=True)
            marks |= {each.id: mark for each in added.files}
        texts = folder.texts()
    papers = [Brought(text, marks[text.id] or ("public" if looks_public(text) else "mine")) for text in texts]
    if not papers:
        fail("There is no paper to read. Give PDF, Word, Markdown, text or JSON files, or a folder or zip of them.")
    return Packet(tuple(papers))


def _files(path: Path) -> Iterator[tuple[Path, str]]:
    if not path.is_dir():
        yield path, path.name
        return
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not is_litter(name))
        for file in (Path(folder, name) for name in sorted(names) if not is_litter(name)):
            if file.is_symlink() or not file.is_file():
                err.print(f"{file}: Skipped. This is a link or a device, not a file.", soft_wrap=True)
            elif file.suffix not in (".yaml", ".yml"):
                yield file, file.relative_to(path).as_posix()


def role_named(side: str | None) -> Role | None:
    if side is None:
        return None
    role = next((each for each in ROLES if each == side), "first" if side == "prosecution" else side_named(side))
    return role or fail(f"There is no side `{side}`. Choose plaintiff or defendant, or the like for your procedure.")


def draft(
    packet: Packet, name: str, side: Role | None, template: str | None, matter: int, *, form: bool, ask: bool
) -> Case:
    if ask:
        packet = Packet(tuple(map(_marked, packet.papers)))
    for paper in () if ask else packet.papers:
        err.print(f"{paper.text.name}: {_MARKS[paper.visibility]}", soft_wrap=True)
    if not packet.only("public").papers:
        fail("None of these has a court's caption or a filed title. Name what both sides have seen with --public.")
    try:
        if not form and startup.settings().endpoint("assistant").model:
            return asyncio.run(_by_model(packet, name, side, template, matter))
        filled = _asked(packet, side, template, matter) if ask else suggest(packet, template, side, matter).form
        remarks = Reading(packet, matter).remarks(template_named(filled.template))
        return case_from(filled, packet, name, date.today(), remarks)
    except Refusal as error:
        fail(str(error))
    except (NeedsAttentionError, UnusableReplyError) as error:
        fail(f"{error}\nWith --form, the case is drafted without a model.", 1)


async def _by_model(packet: Packet, name: str, side: Role | None, template: str | None, matter: int) -> Case:
    services, said = startup.services(), set()

    def progress(step: Step, done: int, total: int) -> None:
        if (step, done) not in said and done < total:
            said.add((step, done))
            err.print(f"{_STEPS[step]} ({done} of {total} steps done)")

    drafter = ModelDrafter(services.roster, services.gateway, packet, progress, side, template, matter)
    return await drafter.draft(name, date.today())


def _ask(question: str, default: str = "", choices: Sequence[str] = ()) -> str:
    return Prompt.ask(
        Text(question), console=err, default=default, choices=list(choices) or None, show_default=bool(default)
    )


def _marked(paper: Brought) -> Brought:
    answer = _ask(f"Who may see {paper.text.name}?", paper.visibility, list(_MARKS))
    return Brought(paper.text, "public" if answer == "public" else "theirs" if answer == "theirs" else "mine")


def _asked(packet: Packet, side: Role | None, template: str | None, matter: int) -> Form:
    form = suggest(packet, template, side, matter).form
    chosen = template_named(template or _ask("Cause of action", form.template, list(templates())))
    entry = template_entry(chosen)
    side = side or role_named(_ask(f"Your side: first is {entry.roles['first']}", form.side, ROLES))
    form = suggest(packet, chosen.id, side, matter).form
    for role in ROLES:
        getattr(form, role).name = _ask(f"Name of {entry.roles[role]}", getattr(form, role).name)
    if entry.asks_questions and not form.questions:
        form.questions = [FormQuestion(text=_ask("The question presented"))]
    for question in form.questions:
        err.print(question.text)
        question.appellant_says_yes = Confirm.ask("Does the appellant say yes?", console=err, default=True)
    elements = elements_of(chosen, form)
    issues = {each.id: each.issue for each in entry.elements}
    for number, element in enumerate(elements if form.exhibits else (), 1):
        err.print(f"  {number}. {issues.get(element.id, element.issue)}")
    numbers = {str(number): element.id for number, element in enumerate(elements, 1)}
    for exhibit in form.exhibits:
        usual = " ".join(number for number, name in numbers.items() if name in exhibit.proves and exhibit.include)
        if not exhibit.exchanged:
            err.print("\nFrom a private paper. If you give it a number, these words may be read in court:")
            err.print(printable(f"{exhibit.title}\n{exhibit.text}\n{exhibit.purpose}".strip()), soft_wrap=True)
        asked = f"What does {exhibit.label} {exhibit.title} go to prove? Numbers, or 0 to leave it out"
        while not {*(answer := _ask(asked, usual or "0").replace(",", " ").replace("，", " ").split())} <= {
            *numbers,
            "0",
        }:
            err.print(f"Give numbers from 1 to {len(numbers)}, or 0.")
        exhibit.proves = [numbers[each] for each in answer if each != "0"]
        exhibit.include = bool(exhibit.proves)
    return form
