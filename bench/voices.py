"""Synthetic speech for `speech.py` and for the tests' recordings: Piper in English, and Kokoro in Mandarin."""

import io
import json
import wave
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from misaki.zh import ZHG2P
from piper import PiperVoice

from moot.speech.recording import RATE, Samples, decoded

VOICES = {"en": ["en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"], "zh": ["zf_xiaoxiao", "zm_yunyang"]}
KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
NOISE_DB = 10
SAID_AS = {"Ms.": "Miz", "Mr.": "Mister", "Dr.": "Doctor"}


def spoken(text: str, voice: str, styles: Path | None = None) -> Samples:
    """`styles` is a folder of Kokoro's voice files, which are otherwise downloaded."""
    if voice in VOICES["zh"]:
        session, vocabulary = _kokoro()
        tokens = [vocabulary[each] for each in ZHG2P()(text)[0] if each in vocabulary]
        file = styles / f"{voice}.bin" if styles else hf_hub_download(KOKORO, f"voices/{voice}.bin")
        style = np.fromfile(file, np.float32).reshape(-1, 1, 256)[len(tokens)]
        inputs = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.ones(1, np.float32)}
        return decoded(wav(session.run(None, inputs)[0][0], 24_000))
    for short, said in SAID_AS.items():
        text = text.replace(short, said)
    with wave.open(file := io.BytesIO(), "wb") as out:
        _piper(voice).synthesize_wav(text, out)
    return decoded(file.getvalue())


def noisy(samples: Samples) -> Samples:
    """With pink noise, as from a fan or traffic, `NOISE_DB` below the speech."""
    spectrum = np.fft.rfft(np.random.default_rng(len(samples)).standard_normal(len(samples)))
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(hertz, 100)), len(samples))
    return (samples + noise / noise.std() * samples.std() / 10 ** (NOISE_DB / 20)).astype(np.float32)


def wav(samples: Samples, rate: int = RATE) -> bytes:
    with wave.open(file := io.BytesIO(), "wb") as out:
        out.setparams((1, 2, rate, 0, "NONE", ""))
        out.writeframes((samples / np.abs(samples).max() * 26_000).astype("<i2").tobytes())
    return file.getvalue()


@cache
def _piper(name: str) -> PiperVoice:
    region, speaker, quality = name.split("-")
    path = f"en/{region}/{speaker}/{quality}/{name}.onnx"
    return PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", path + ending) for ending in ("", ".json")))


@cache
def _kokoro() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    tokenizer = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_text(encoding="utf-8"))
    return onnxruntime.InferenceSession(hf_hub_download(KOKORO, "onnx/model.onnx")), tokenizer["model"]["vocab"]
