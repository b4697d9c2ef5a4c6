"""Reads a recording in memory, and finds where someone speaks in it."""

import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from moot_base.errors import Refusal, TooLargeError

Samples = NDArray[np.float32]
RATE = 16_000
MAX_MINUTES = 5
LONGEST_PIECE = 26
"""Seconds. With the quiet that follows it, a piece must fit the model's window of 30."""
_CONTAINERS = "wav,matroska,ogg,mov,mp3,flac,aac"
"""FFmpeg also reads playlists, which would have it open other files and addresses."""
_MARGIN = RATE // 4
_AUDIBLE = 0.003


@dataclass(frozen=True)
class Recording:
    samples: Samples
    spans: list[tuple[int, int]]
    """Where there is speech, in samples."""

    @classmethod
    def read(cls, data: bytes) -> "Recording":
        """Refuses one in which nobody speaks, since the model would make up words for it."""
        from faster_whisper.vad import VadOptions, get_speech_timestamps  # noqa: PLC0415

        samples = decoded(data)
        if (peak := float(np.abs(samples).max(initial=0))) < _AUDIBLE:
            raise Refusal("no-speech.silence")
        samples = samples * np.float32(0.9 / peak)
        options = VadOptions(
            min_speech_duration_ms=120, min_silence_duration_ms=400, speech_pad_ms=0, max_speech_duration_s=25
        )
        if not (spans := [(each["start"], each["end"]) for each in get_speech_timestamps(samples, options)]):
            raise Refusal("no-speech.noise")
        return cls(samples, spans)

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    @property
    def pauses(self) -> list[float]:
        return [(start - end) / RATE for (_, end), (start, _) in pairwise(self.spans)]

    def pieces(self) -> Iterator[Samples]:
        """The speech with its silences shortened, in pieces that end at a pause."""
        cuts = [0, *((end + start) // 2 for (_, end), (start, _) in pairwise(self.spans)), len(self.samples)]
        piece = self.samples[:0]
        for (start, end), (first, last) in zip(self.spans, pairwise(cuts), strict=True):
            said = self.samples[max(start - _MARGIN, first) : min(end + _MARGIN, last)]
            if len(piece) and len(piece) + len(said) > LONGEST_PIECE * RATE:
                yield piece
                piece = piece[:0]
            piece = np.concatenate([piece, said])
        yield piece


def decoded(data: bytes) -> Samples:
    """One channel at `RATE`. A recording that breaks off, as one from a closed tab does, is read as far as it goes."""
    import av  # noqa: PLC0415

    blocks, length = list[Samples](), 0
    resampler = av.AudioResampler("flt", "mono", RATE)
    options = {"format_whitelist": _CONTAINERS, "protocol_whitelist": "none"}
    with suppress(av.FFmpegError, ValueError, OSError), av.open(io.BytesIO(data), "r", options=options) as container:
        if container.streams.audio:
            blocks.append(np.zeros(0, np.float32))
            for frame in container.decode(audio=0):
                if (length := length + frame.samples * RATE // frame.sample_rate) > (MAX_MINUTES * 60 + 1) * RATE:
                    raise TooLargeError("recording-too-long", minutes=MAX_MINUTES)
                blocks += [np.asarray(each.to_ndarray()[0], np.float32) for each in resampler.resample(frame)]
    if not blocks:
        raise Refusal("unreadable-audio")
    return np.nan_to_num(np.concatenate(blocks), posinf=0, neginf=0)
