"""A hearing in the terminal: the transcript as it happens, a prompt, and a few slash commands."""

import asyncio
import contextlib
import signal
import sys

from rich.console import Console
from rich.markdown import Markdown
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.text import Text

from court_engine.hearing import moves as m
from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import refusal
from court_engine.procedure.phrasing import Phraser
from moot.bootstrap import Services
from moot.cli.console import printable
from moot.cli.pages import PAGES
from moot.exports.formats import markdown
from moot.exports.hearing_document import HearingDocument
from moot.hearings.runner import StaleError
from moot_base.errors import NeedsAttentionError, Refusal
from moot_base.messages import joined, message
from moot_base.text.decoding import decode_short
from projections.chips import chip, moves_on_offer
from projections.desk import desk
from projections.seat_views import counsel_view
from projections.seats import next_seat, seat_of
from projections.transcript import branch_state, prompt_for, turn_line, waiting_for

with contextlib.suppress(ImportError):
    import readline  # noqa: F401  Gives `input` line editing and history.

COLOURS = {"judge": "yellow", "clerk": "bright_black", "witness": "magenta", "opponent": "red"}
UNLABELLED = {"ask", "rest", "respond", "reply", "question", "frame", "weigh", "decide", "admonish", "answer", "call"}


class TerminalHearing:
    def __init__(self, services: Services, branch: Branch, console: Console, *, quiet: bool = False) -> None:
        self.court, self.branch, self.console, self.quiet = services.court, branch, console, quiet
        self.reviews = services.reviews
        self._language = branch.state.matter.procedure.language
        self.shown = 0
        self.interactive = sys.stdin.isatty()

    async def run(self) -> Branch:
        if self.branch.state.paused is not None:
            self.branch = await self.court.resume(self.branch)
        self._introduce()
        while True:
            await self._follow_court()
            ended = next_seat(self.branch.state) is None
            if self.branch.state.paused is not None or (ended and (self.branch.state.auto or not self.interactive)):
                return self.branch
            self._prompt()
            line = self._typed("> ")
            if line.strip() in {"/quit", "/q", "/exit"} or (ended and not line.strip()):
                self._tell(self._say("terminal-saved", branch=self.branch.id))
                return self.branch
            try:
                await self._obey(line.strip())
            except (Refusal, StaleError, NeedsAttentionError) as error:
                self._tell(str(error), "red")

    async def _follow_court(self) -> None:
        with self.court.notifier.listening(self.branch.id) as changed:
            while True:
                changed.clear()
                self.branch = self.court.runner.wake(await self.court.branch(self.branch.id))
                self._print_new_turns()
                if waiting_for(self.branch.state) != "court":
                    return
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), 1)

    async def _obey(self, line: str) -> None:
        court, branch, view = self.court, self.branch, counsel_view(self.branch.state)
        command, _, rest = line.partition(" ") if line.startswith("/") else ("", "", line)
        if not command and (line or not view.task.silent):
            await self._speak(line)
        elif command in {"", "/pass"}:
            silent = view.record.cue is not None and view.task.silent
            await court.speaking.speak(
                branch, "" if silent else Phraser(view.dossier.procedure).say("counsel.pass"), [m.Rest()]
            )
        elif command == "/delegate":
            await court.speaking.delegate(branch)
        elif command == "/advice":
            self._panel((await court.speaking.advise(branch, rest)).state.advice[-1].text, "assistant")
        elif command == "/draft":
            self._panel((await court.speaking.draft(branch)).text or self._say("terminal-silent"), "assistant")
        elif command in {"/back", "/fork"} and rest.strip().lstrip("#").isdecimal():
            keep = int(rest.strip().lstrip("#")[:9])
            self._moved(
                await (court.tree.rollback(branch, keep) if command == "/back" else court.tree.fork(branch, keep)), keep
            )
        elif command == "/undo":
            undone = await court.tree.undo_rollback(branch)
            self._moved(undone, len(undone.state.record.turns))
        elif command == "/end":
            await court.end(branch)
        elif command == "/review" and (report := await self.reviews.read(branch)):
            self.console.print(Markdown(printable(markdown(HearingDocument(view.dossier).review(report)).decode())))
        elif command == "/moves" and view.record.cue:
            self._panel("\n".join(chip(view, move, view.side).label or "" for move in moves_on_offer(view)), "moves")
        elif command[1:] in PAGES:
            self._panel(PAGES[command[1:]](desk(view), self._language), command[1:])
        else:
            self._panel(self._say("terminal-help"), "help")

    async def _speak(self, text: str) -> None:
        view, reading = counsel_view(self.branch.state), await self.court.speaking.read(self.branch, text)
        for move, code in reading.blocked:
            self._tell(f"{chip(view, move, view.side).label}. {refusal(view.dossier, code)}", "yellow")
        conceded = [move for move in reading.moves if move.kind == "concede"]
        moves = None
        if conceded and self.interactive:
            labels = joined(*[chip(view, move, view.side).label or "" for move in conceded], by="between-clauses")
            if self._typed(self._say("terminal-confirm", labels=labels)).strip().lower() not in {"y", "yes", "是"}:
                moves = [move for move in reading.moves if move not in conceded]
        await self.court.speaking.speak(self.branch, text, moves)

    def _typed(self, prompt: str) -> str:
        """It blocks, which is safe: while the user has the floor, nothing else in this process has work to do."""
        # asyncio's own handler would wait for this call to return before it honoured Ctrl+C.
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return input(prompt) if self.interactive else _piped_line()
        except (EOFError, KeyboardInterrupt):
            return "/quit"
        finally:
            signal.signal(signal.SIGINT, previous)

    def _moved(self, branch: Branch, keep: int) -> None:
        self.branch, self.shown = branch, max(0, keep - 1)
        self.console.print(Rule(Text(self._say("terminal-moved", keep=keep, branch=branch.id)), style="cyan"))

    def _introduce(self) -> None:
        if self.quiet:
            return
        view = counsel_view(self.branch.state)
        heading, party = view.dossier.heading, view.dossier.parties[view.side]
        you = self._say("terminal-you", role=view.dossier.called(view.side), name=party.name)
        self.console.print(
            Panel(Text(printable(f"{heading.summary}\n\n{you}")), title=Text(printable(heading.title), "bold"))
        )
        if notice := branch_state(self.branch, None).notice:
            self._tell(notice, "yellow")
        if not self.branch.state.auto:
            if view.file.client.brief:
                self._panel(view.file.client.brief, "brief")
            self._tell(self._say("terminal-hint"))
        if view.record.cue and not self.branch.state.is_prepared:
            self._tell(self._say("terminal-preparing"))

    def _print_new_turns(self) -> None:
        view = counsel_view(self.branch.state)
        turns, stages = view.record.turns, view.dossier.procedure.stages
        for turn in () if self.quiet else turns[self.shown :]:
            if turn.index == 0 or turns[turn.index - 1].stage != turn.stage:
                self.console.print(Rule(Text(stages[turn.stage].title), style="bright_black"))
            brain = (
                self._say("terminal-fallback", why=turn.fallback)
                if turn.fallback
                else self._say(f"terminal-brain.{turn.brain}")
            )
            name = Text(printable(turn.speaker), f"bold {COLOURS.get(seat_of(turn.author), 'cyan')}")
            self.console.print(Text.assemble((f"#{turn.index + 1} ", "dim"), name, (f"  {brain}", "dim")))
            self.console.print(Padding(Text(printable(turn.text)), (0, 0, 0, 3), expand=False))
            said = [
                each
                for each in turn_line(view, turn).moves
                if each.kind not in UNLABELLED or each.manner == "impeached"
            ]
            notes = [
                each.label or ""
                for each in said
                if seat_of(turn.author) == "user" or each.kind in {"concede", "answer"}
            ]
            wrong = (each for each in turn.citations if each.verdict != "UNVERIFIED")
            notes += filter(None, map(HearingDocument(view.dossier).doubt, wrong))
            for note in notes:
                self.console.print(Text(f"   · {printable(note)}", "green"))
            self.console.print()
        if (ruling := view.record.ruling) and self.shown < len(turns) and not self.quiet:
            result = ruling.result_for(view.side)
            self._tell(self._say(f"terminal-result.{result}"), "bold")
        self.shown = len(turns)

    def _prompt(self) -> None:
        view = counsel_view(self.branch.state)
        if view.record.cue is None:
            return self._tell(self._say("terminal-over"))
        prompt = prompt_for(view)
        clock = f" {prompt.seconds // 60}:{prompt.seconds % 60:02}" if prompt.seconds is not None else ""
        hint = f" {self._say('terminal-let-pass')}" if prompt.silent else ""
        return self.console.print(
            Text.assemble((prompt.title, "bold cyan"), (f" [{prompt.task}]{clock} {prompt.text}{hint}", "dim"))
        )

    def _say(self, code: str, /, **params: object) -> str:
        return message(code, **params).into(self._language)

    def _panel(self, text: str, title: str) -> None:
        self.console.print(
            Panel(
                Text(printable(text)),
                title=self._say(f"terminal-title.{title}"),
                title_align="left",
                border_style="dim",
            )
        )

    def _tell(self, text: str, style: str = "dim") -> None:
        self.console.print(Text(printable(text), style))


def _piped_line() -> str:
    if not (line := sys.stdin.buffer.readline()):
        raise EOFError
    return decode_short(line)
