"""Shows on standard error how the fetch of the local models is going."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.progress_bar import ProgressBar
from rich.table import Table

from moot.cli.console import err, printable, worded
from moot.cli.status_row import StatusRow
from moot.model_fetches import ModelFetches
from moot.models.local.groups import ModelStatus
from moot_base.messages import Message, message

REDRAW_SECONDS = 0.25


def _amount(done: int, total: int) -> Message:
    return message("megabytes-of", done=f"{done // 10**6:,}", total=f"{total // 10**6:,}")


def described(group: str, status: ModelStatus) -> str:
    state = message(f"reading-state.{status.state}", amount=_amount(status.done, status.total), why=status.detail or "")
    return printable(message(f"local-models-of.{group}", state=state))


class FetchProgress:
    """A bar in a terminal, and elsewhere a line for each tenth."""

    def __init__(self, status_of: Callable[[str], ModelStatus], groups: Sequence[str]) -> None:
        self._status_of, self._groups, self._tenths, self._drawn = status_of, groups, -1, 0.0
        self.row = StatusRow(err) if err.is_terminal and not (err.is_dumb_terminal or err.legacy_windows) else None

    def statuses(self) -> list[ModelStatus]:
        return list(map(self._status_of, self._groups))

    def follow(self, stop: threading.Event) -> bool:
        """Whether the fetch ended, well or badly, before `stop` was set."""
        while any(each.state == "fetching" for each in self.statuses()):
            self.draw()
            if stop.wait(REDRAW_SECONDS):
                return False
        return True

    def report(self) -> None:
        self.release()
        for group, each in zip(self._groups, self.statuses(), strict=True):
            err.print(described(group, each), style="red" if each.state == "failed" else None, soft_wrap=True)

    def release(self) -> None:
        if self.row:
            self.row.release()

    def draw(self) -> None:
        if time.monotonic() - self._drawn < REDRAW_SECONDS:
            return
        self._drawn, statuses = time.monotonic(), self.statuses()
        done, total = sum(each.done for each in statuses), sum(each.total for each in statuses)
        title, amount = worded(message("local-models-title")), worded(_amount(done, total))
        if self.row:
            line = Table.grid(padding=(0, 1))
            line.add_row(title, ProgressBar(total, done, width=30), amount)
            self.row.show(line)
        elif (tenths := 10 * done // total) > self._tenths:
            self._tenths = tenths
            err.print(f"{title} [{'#' * tenths:<10}] {amount}", soft_wrap=True)

    @contextmanager
    def showing(self) -> Iterator[None]:
        """Gives the terminal its last row back, even if the process is told to end."""
        previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number)) if self.row else None
        try:
            yield
        finally:
            self.release()
            if previous is not None:
                signal.signal(signal.SIGTERM, previous)


@contextmanager
def fetching_meanwhile(fetches: ModelFetches, languages: Sequence[str], *, prompts: bool = False) -> Iterator[None]:
    """Orders what is missing, and shows its progress. If the body `prompts`, no line is printed over the typing."""
    missing = list(filter(fetches.models.lacks, languages))
    if not (wanted := list(filter(fetches.models.can_fetch, missing))):
        if missing:
            err.print(message("reading-models-offline"), soft_wrap=True)
        yield
        return
    err.print(message("reading-models-fetching", folder=fetches.models.folder.root), soft_wrap=True)
    fetches.order(wanted)
    progress, stop = FetchProgress(fetches.status_of, wanted), threading.Event()

    def watch() -> None:
        if not progress.follow(stop):
            return
        if prompts and progress.row:
            progress.row.show(" ".join(map(described, wanted, progress.statuses())))
            stop.wait()
        progress.report()

    with progress.showing():
        (watcher := threading.Thread(target=watch, daemon=True)).start()
        try:
            yield
        finally:
            stop.set()
            watcher.join()
