"""The speech model, run on the CPU."""

import math
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from moot.models.local.folder import TOKENIZER
from moot.speech.recording import RATE, Samples

WHOLE_WINDOW, SHORTEST_WINDOW, QUIET_AFTER = 30, 9, 3
"""Seconds. The model's work grows with its window, so a short piece is first tried in a short one."""
_PROMPT_TOKENS = 90
_TOKENS_A_SECOND = 12
_DOUBTFUL, _MADE_UP, _PRIMING_GAIN = -0.65, -1.0, 0.25
"""Mean log-probabilities of a token."""
_LOOPING = 2.4
"""Text that compresses better than this is the model repeating itself."""


class Heard(NamedTuple):
    text: str
    """Empty if no words could be made out."""
    foreign: bool = False


class _Attempt(NamedTuple):
    text: str
    confidence: float


class Whisper:
    def __init__(self, folder: Path) -> None:
        from ctranslate2 import models  # noqa: PLC0415
        from faster_whisper.feature_extractor import FeatureExtractor  # noqa: PLC0415
        from faster_whisper.tokenizer import Tokenizer as Vocabulary  # noqa: PLC0415
        from tokenizers import Tokenizer  # noqa: PLC0415

        self._model = models.Whisper(str(folder), compute_type="int8")
        self._features = FeatureExtractor()
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.encode_special_tokens = True
        # Brackets and notes of music, with which the model would describe a sound, and every special token but the end.
        vocabulary = Vocabulary(self._tokenizer, multilingual=False)
        specials = range(vocabulary.eot + 1, vocabulary.no_timestamps + 1)
        self._suppressed = [*vocabulary.non_speech_tokens, *specials]

    def hear(self, piece: Samples, language: str, priming: str) -> Heard:
        """`priming` is text that the speech is taken to follow. The model borrows its spellings and its style."""
        seconds = len(piece) / RATE
        window = min(max(math.ceil(seconds + QUIET_AFTER), SHORTEST_WINDOW), WHOLE_WINDOW)
        encoded = self._encoded(piece, window)
        # A word or two says too little about its language.
        if seconds > 1.8 and self._is_foreign(encoded, language):
            return Heard("", foreign=True)
        attempt = self._decoded(encoded, language, priming, seconds)
        if attempt.confidence < _DOUBTFUL:
            # Unsure of what it hears, the model recites the priming. In a short window, it may repeat itself.
            looped = attempt.confidence == -math.inf
            plain = self._decoded(self._encoded(piece, WHOLE_WINDOW) if looped else encoded, language, "", seconds)
            if plain.confidence < _MADE_UP:
                return Heard("")
            attempt = plain if plain.confidence > attempt.confidence - _PRIMING_GAIN else attempt
        return Heard(attempt.text)

    def _encoded(self, piece: Samples, window: int) -> Any:
        from ctranslate2 import StorageView  # noqa: PLC0415

        features = self._features(np.pad(piece, (0, window * RATE - len(piece))))[None, :, : window * 100]
        return self._model.encode(StorageView.from_array(np.ascontiguousarray(features)))

    def _is_foreign(self, encoded: Any, language: str) -> bool:
        """Only when it is plain, since an accent can make another language the likeliest."""
        chances: dict[str, float] = dict(self._model.detect_language(encoded)[0])
        return chances[f"<|{language}|>"] < 0.02 and max(chances.values()) > 0.5

    def _decoded(self, encoded: Any, language: str, priming: str, seconds: float) -> _Attempt:
        before = self._tokenizer.encode(f" {priming}", add_special_tokens=False).tokens[-_PROMPT_TOKENS:]
        prompt = ["<|startofprev|>", *before] if priming else []
        prompt += ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        most = 12 + round(seconds * _TOKENS_A_SECOND)
        # CTranslate2 writes at most half of `max_length`, and counts the prompt against the whole.
        length = min(448, max(2 * most, len(prompt) + most))
        found = self._model.generate(
            encoded, [prompt], beam_size=1, max_length=length, return_scores=True, suppress_tokens=self._suppressed
        )[0]
        tokens = found.sequences_ids[0]
        text = self._tokenizer.decode(tokens).replace("\ufffd", "").strip()
        looping = len(tokens) >= most or len(text.encode()) > _LOOPING * len(zlib.compress(text.encode()))
        return _Attempt(text, -math.inf if looping else found.scores[0] * len(tokens) / (len(tokens) + 1))
