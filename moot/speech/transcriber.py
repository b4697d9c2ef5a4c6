"""From a recording to its words, and how they were delivered."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor

from moot.models.local.catalogue import SPEECH, WHISPER
from moot.models.local.groups import ModelGroups
from moot.speech.names import CaseNames
from moot.speech.recording import Recording
from moot.speech.whisper import Whisper
from moot_base.errors import Refusal, UnavailableError, WrongMomentError
from projections.readable import Readable

MOST_WAITING = 16
_GAP = {"en": "[inaudible]", "zh": "[听不清]"}
_HESITATION = re.compile(r"(?:(?<![\w-])([Uu]+[mh]+|[Ee]rm?|[Aa]h|(?<=, )oh(?=,))(?![\w-])|([嗯呃])+)[,.，。…]*\s*")


class Transcription(Readable):
    text: str
    seconds: float
    """The length of the recording."""
    pauses: list[float]
    """The seconds of each silence between its first word and its last."""
    fillers: list[str]
    """Hesitations such as "um", which are left out of `text`."""


class Transcriber:
    def __init__(self, models: ModelGroups) -> None:
        self._models, self._waiting = models, 0
        self._whisper: Whisper | None = None
        self._loading = threading.Lock()
        # Two, so that a question is heard between the pieces of someone else's long speech.
        self._threads = ThreadPoolExecutor(2, "speech")

    def warm(self) -> None:
        """Returns at once, and loads the model before the first words need it."""
        if self._models.has(SPEECH):
            self._threads.submit(self._loaded)

    async def transcribe(self, audio: bytes, names: CaseNames) -> Transcription:
        if self._waiting >= MOST_WAITING:
            raise UnavailableError("speech-busy")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._transcribed, audio, names))
        finally:
            self._waiting -= 1

    def _transcribed(self, audio: bytes, names: CaseNames) -> Transcription:
        recording = Recording.read(audio)
        heard = [self._loaded().hear(piece, names.language, names.priming) for piece in recording.pieces()]
        if not any(re.search(r"\w", each.text) for each in heard):
            foreign = any(each.foreign for each in heard)
            raise Refusal(f"wrong-language.{names.language}" if foreign else "no-speech.noise")
        said = ("" if names.language == "zh" else " ").join(each.text or _GAP[names.language] for each in heard)
        text, fillers = without_hesitations(names.respelled(said))
        pauses = [round(each, 1) for each in recording.pauses]
        return Transcription(text=text, seconds=round(recording.seconds, 2), pauses=pauses, fillers=fillers)

    def _loaded(self) -> Whisper:
        with self._loading:
            if self._whisper is None:
                if not self._models.has(SPEECH):
                    raise WrongMomentError("speech-model-missing")
                self._whisper = Whisper(self._models.folder.installed(WHISPER))
            return self._whisper


def without_hesitations(said: str) -> tuple[str, list[str]]:
    """ "Um, you left, uh, early." is "You left, early.", with "um" and "uh"."""
    fillers = [(english or chinese).lower() for english, chinese in _HESITATION.findall(said)]
    text = _HESITATION.sub("", said).strip()
    return text[:1].upper() + text[1:], fillers
