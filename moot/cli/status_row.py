"""The last row of the terminal, kept for one line of status while a prompt and other output scroll above it."""

from rich.console import Console, RenderableType

_SAVE, _RESTORE, _DOWN_AND_UP, _CLEAR_ROW, _SCROLL_ALL = "\x1b7", "\x1b8", "\x1bD\x1bM", "\x1b[2K", "\x1b[r"


class StatusRow:
    """rich's own live display redraws where the cursor is, which would wipe out what the user is typing."""

    def __init__(self, console: Console) -> None:
        self._console, self._row = console, 0

    def show(self, status: RenderableType) -> None:
        width, height = self._console.size
        with self._console.capture() as drawn:
            self._console.print(status, width=width - 1, no_wrap=True, overflow="ellipsis")
        if height != self._row:
            self.release()
            self._write(f"{_DOWN_AND_UP}{_SAVE}\x1b[1;{height - 1}r{_RESTORE}")
            self._row = height
        self._write(f"{_SAVE}\x1b[{height};1H{_CLEAR_ROW}{drawn.get().splitlines()[0]}{_RESTORE}")

    def release(self) -> None:
        if self._row:
            self._write(f"{_SAVE}{_SCROLL_ALL}\x1b[{self._row};1H{_CLEAR_ROW}{_RESTORE}")
            self._row = 0

    def _write(self, text: str) -> None:
        self._console.file.write(text)
        self._console.file.flush()
