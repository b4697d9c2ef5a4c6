"""Lets a model's speech be heard sentence by sentence while it is written, each once the output check has passed it."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Awaitable, Callable

from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView
from court_engine.language.meaning import Meaning
from court_engine.language.reader import SPEECHES
from moot.hearings.checking import Checked, OutputCheck
from moot.models.checker import Findings
from moot.models.replies import speech_so_far
from moot.models.speech import checked_speech
from moot_base.errors import Refusal
from moot_base.text.sentences import prose_spans

Show = Callable[[str], None]
"""Given all that may be heard of the speech so far. Nothing takes back what was shown."""
Review = Callable[[Checked, Findings, int | None], Awaitable[Checked]]

HELD_BACK = 14
"""Words, or Chinese characters. A sentence waits for so many to follow it, since they could make it the start of a
recited brief, or name the source of its quotation."""
WORD = re.compile(r"[\u3400-\u9fff]|(?<!\S)[^\s\w]*[A-Za-z0-9]")
STOP = re.compile(r'[.?!。？！"\\]')
"""No sentence and no speech ends far from one of these, and most pieces of a reply have none."""
OPEN_QUOTATION = re.compile(r'“[^”]*\Z|「[^」]*\Z|\A(?:[^"]*+"[^"]*+")*+[^"]*+"[^"]*+\Z')


class Delivery:
    """One attempt at a speech. It stops for good at the first sentence that the check would send back."""

    def __init__(self, check: OutputCheck, meaning: Meaning, review: Review, show: Show | None) -> None:
        """With no `show`, nobody is listening, and the reply is not streamed."""
        self._check, self._meaning, self._review = check, meaning, review
        self._show, self._heard = show or (lambda _: None), show is not None
        self.findings: Findings = {}
        """The reviewer's, so that the whole speech is not put to it again."""
        self._written, self._ready = "", ("", False)
        self._checking: asyncio.Task[None] | None = None
        self._stopped = False

    @contextlib.asynccontextmanager
    async def under_way(self) -> AsyncIterator[Callable[[str], None] | None]:
        """Takes back any earlier attempt, and gives what hears this one. Nothing more is shown after it."""
        self._show("")
        try:
            yield self._hear if self._heard else None
        finally:
            if self._checking:
                self._checking.cancel()
                await asyncio.gather(self._checking, return_exceptions=True)

    def _hear(self, written: str) -> None:
        """Takes the model's reply so far. One that does not go on from the last takes the last back."""
        if not written.startswith(self._written):
            self._take_back()
        fresh, self._written = written[max(0, len(self._written) - 4) :], written
        if not STOP.search(fresh):
            return
        speech, ended = speech_so_far(written)
        ready = (speech if ended else _whole_sentences(speech), ended)
        # A speech too short to have been heard in parts is not worth checking twice.
        long = len(WORD.findall(ready[0])) > HELD_BACK and (self._checking is not None or not ended)
        if long and ready != self._ready and not self._stopped:
            self._ready = ready
            if self._checking is None or self._checking.done():
                self._checking = asyncio.create_task(self._keep_up())

    def _take_back(self) -> None:
        if self._checking:
            self._checking.cancel()
        self.findings, self._ready, self._checking, self._stopped = {}, ("", False), None, False
        self._show("")

    async def _keep_up(self) -> None:
        done = None
        while done != self._ready and not self._stopped:
            speech, ended = done = self._ready
            passed = await self._passed(speech, ended)
            self._stopped = passed is None
            if passed:
                self._show(passed)

    async def _passed(self, speech: str, ended: bool) -> str | None:
        """As much of it as may be heard, or None if the check has something against it."""
        checked, view = await self._check.run(Draft(speech, brain="model")), self._check.view
        if checked.recites_brief or checked.problems:
            return None
        text = checked.draft.text
        upto = len(text) if ended else _settled(text)
        if not upto:
            return ""
        if isinstance(view, CounselView) and view.task.act in SPEECHES:
            try:
                await asyncio.to_thread(checked_speech, view, Draft(text[:upto]), self._meaning, last_try=False)
            except Refusal:
                return None
        return None if (await self._review(checked, self.findings, upto)).problems else text[:upto]


def _whole_sentences(speech: str) -> str:
    """A quotation cannot be checked until it is closed."""
    starts = (start for start, _ in reversed(prose_spans(speech)))
    return speech[: next((start for start in starts if not OPEN_QUOTATION.search(speech[:start])), 0)]


def _settled(text: str) -> int:
    """Where the last sentence ends that enough words follow."""
    starts = (start for start, _ in reversed(prose_spans(text)))
    return next((start for start in starts if len(WORD.findall(text[start:])) >= HELD_BACK), 0)
