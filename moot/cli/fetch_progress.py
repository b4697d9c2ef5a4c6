"""Shows on standard error how the fetch of the reading models is going."""

import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.progress_bar import ProgressBar
from rich.table import Table

from moot.cli.console import err, printable
from moot.cli.status_row import StatusRow
from moot.models.local.service import ReadingModels, ReadingStatus

LANGUAGES = {"en": "English", "zh": "Chinese"}
BY_WORDS = "Moot reads by shared words, and understands less."


def described(status: ReadingStatus) -> str:
    amount = f"{status.done // 10**6:,} of {status.total // 10**6:,} MB"
    state = {
        "ready": "ready.",
        "off": "not used, since MOOT_READING=words.",
        "absent": f"not installed; {amount} are here. Run `moot models fetch`.",
        "fetching": f"fetching, {amount}.",
        "failed": f"not fetched. {printable(status.detail or '')}",
    }[status.state]
    return f"{LANGUAGES[status.language]} reading models: {state}"


class FetchProgress:
    """A bar in a terminal, and elsewhere a line for each tenth."""

    def __init__(self, reading: ReadingModels, languages: Sequence[str]) -> None:
        self._reading, self._languages, self._tenths = reading, languages, -1
        self.row = StatusRow(err) if err.is_terminal and not (err.is_dumb_terminal or err.legacy_windows) else None

    def statuses(self) -> list[ReadingStatus]:
        return [each for each in self._reading.status() if each.language in self._languages]

    def follow(self, stop: threading.Event) -> bool:
        """Whether the fetch ended, well or badly, before `stop` was set."""
        while any(each.state == "fetching" for each in self.statuses()):
            self._draw(self.statuses())
            if stop.wait(0.25):
                return False
        return True

    def report(self) -> None:
        self.release()
        for each in self.statuses():
            err.print(described(each), style="red" if each.state == "failed" else None, soft_wrap=True)

    def release(self) -> None:
        if self.row:
            self.row.release()

    def _draw(self, statuses: list[ReadingStatus]) -> None:
        done, total = sum(each.done for each in statuses), sum(each.total for each in statuses)
        amount = f"{done // 10**6:,} of {total // 10**6:,} MB"
        if self.row:
            line = Table.grid(padding=(0, 1))
            line.add_row("Reading models", ProgressBar(total, done, width=30), amount)
            self.row.show(line)
        elif (tenths := 10 * done // total) > self._tenths:
            self._tenths = tenths
            err.print(f"Reading models [{'#' * tenths:<10}] {amount}", soft_wrap=True)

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
def fetching_meanwhile(reading: ReadingModels, languages: Sequence[str], *, prompts: bool = False) -> Iterator[None]:
    """Fetches what is missing while the body runs. If it `prompts`, no line is printed over what the user types."""
    missing = [each for each in reading.status() if each.language in languages and each.state not in ("ready", "off")]
    wanted = [each.language for each in missing if reading.can_fetch(each.language)]
    if not wanted:
        if missing:
            err.print(f"Offline and without its reading models, {BY_WORDS}", soft_wrap=True)
        yield
        return
    err.print(f"Fetching the reading models into {reading.folder.root}. Until then, {BY_WORDS}", soft_wrap=True)
    reading.start_fetch(wanted[0] if len(wanted) == 1 else None)
    progress, stop = FetchProgress(reading, wanted), threading.Event()

    def watch() -> None:
        if not progress.follow(stop):
            return
        if prompts and progress.row:
            progress.row.show(" ".join(map(described, progress.statuses())))
            stop.wait()
        progress.report()

    with progress.showing():
        (watcher := threading.Thread(target=watch, daemon=True)).start()
        try:
            yield
        finally:
            stop.set()
            watcher.join()
