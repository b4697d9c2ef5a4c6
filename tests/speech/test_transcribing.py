"""`/transcribe`, with the real speech model."""

import io
import os
import wave
from pathlib import Path

import av
import numpy as np
import pytest

from moot.models.local.catalogue import WHISPER
from moot.models.local.folder import ModelFolder
from moot.speech.recording import RATE, Recording, decoded

RECORDINGS = Path(__file__).parent / "recordings"
QUESTION = "Mr. Brandt, you never signed a written agreement with Ms. Quill, did you?"


@pytest.fixture
def model():
    if not ModelFolder.at(None).has(WHISPER):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `moot models fetch speech` first.")


def recorded(name):
    return (RECORDINGS / f"{name}.webm").read_bytes()


def wav(samples, rate=RATE, channels=1):
    with wave.open(file := io.BytesIO(), "wb") as out:
        out.setparams((channels, 2, rate, 0, "NONE", ""))
        out.writeframes((np.repeat(samples, channels) * 32_000).astype("<i2").tobytes())
    return file.getvalue()


def encoded(samples, container, codec, **options):
    with av.open(file := io.BytesIO(), "w", format=container, options=options) as out:
        stream = out.add_stream(codec, rate=48_000, layout="mono")
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate, frame.pts = RATE, 0
        out.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


async def heard(api, branch, audio):
    return await api.post(f"/api/branches/{branch['id']}/transcribe", content=audio)


async def test_speech_becomes_words_with_the_case_s_names_and_nothing_is_kept(api, model, tmp_path):
    trial, appeal = await api.open("trail-map"), await api.open("ferry-office", "appellant")
    files = set(tmp_path.rglob("*"))
    # Over the limit for an ordinary body.
    large = wav(np.pad(np.repeat(decoded(recorded("agreement")), 3), 96_000), 48_000, channels=2)
    reply = (await heard(api, trial, large)).json()
    assert (reply["text"], reply["seconds"]) == (QUESTION, pytest.approx((len(large) - 44) / 192_000, abs=0.1))
    speech = (await heard(api, appeal, recorded("custody"))).json()
    assert "Lindqvist was in custody" in speech["text"] and speech["text"].endswith("stood at the door.")
    assert (speech["fillers"], max(speech["pauses"])) == (["um"], pytest.approx(4.2, abs=0.5))
    assert (set(tmp_path.rglob("*")), await api.again(trial)) == (files, trial)


async def test_each_court_hears_its_own_language_and_names_the_other(api, model):
    chinese, english = await api.open("cold-store-loan"), await api.open("trail-map")
    text = (await heard(api, chinese, recorded("mandarin"))).json()["text"]
    assert all(name in text for name in ("马会东", "沈玉兰", "何志刚", "亲眼看到"))
    for branch, recording, named in ((chinese, "agreement", "普通话"), (english, "mandarin", "English")):
        api.headers["Accept-Language"] = branch["language"]
        reply = await heard(api, branch, recorded(recording))
        assert (reply.status_code, reply.json()["code"], named in reply.json()["detail"]) == (
            422,
            "wrong_language",
            True,
        )


async def test_a_voice_that_says_nothing_does_not_become_the_words_that_the_model_was_primed_with(api, model):
    backwards = wav(decoded(recorded("strike"))[::-1])
    assert "hearsay" not in (await heard(api, await api.open("trail-map"), backwards)).text


async def test_what_is_not_speech_is_refused_with_its_cause(api):
    branch, time = await api.open("trail-map"), np.arange(3 * RATE) / RATE
    for audio, status, words in [
        (wav(np.zeros(3 * RATE)), 422, "Nothing was heard"),
        (wav(np.zeros(0)), 422, "Nothing was heard"),
        (wav(np.random.default_rng(0).uniform(-0.5, 0.5, 3 * RATE)), 422, "no words"),
        (wav(np.sin(time * 2765) * (time % 1 < 0.3)), 422, "no words"),
        (encoded(np.zeros(302 * RATE, np.float32), "flac", "flac"), 413, "longer than 5 minutes"),
        (b"", 422, "not a recording"),
        (b"RIFF, and then nothing of the kind", 422, "not a recording"),
        (f"ffconcat version 1.0\nfile {RECORDINGS / 'done.webm'}\n".encode(), 422, "not a recording"),
    ]:
        reply = await heard(api, branch, audio)
        assert (reply.status_code, words in reply.json()["detail"]) == (status, True), reply.text


async def test_without_the_model_the_reply_says_how_to_get_it(connect, monkeypatch, tmp_path):
    monkeypatch.setenv("MOOT_MODELS_DIR", str(tmp_path / "models"))
    api = connect()
    reply = await heard(api, await api.open("trail-map"), recorded("done"))
    assert (reply.status_code, "moot models fetch speech" in reply.json()["detail"]) == (409, True)


def test_every_browser_s_recording_is_read_even_if_it_breaks_off():
    samples = decoded(recorded("agreement"))
    safari = encoded(samples, "mp4", "aac", movflags="frag_keyframe+empty_moov")
    for audio in (safari, encoded(samples, "ogg", "libopus"), wav(samples[::2], 8000)):
        assert Recording.read(audio).seconds == pytest.approx(len(samples) / RATE, abs=0.15)
    assert 1 < Recording.read(recorded("agreement")[:8000]).seconds < len(samples) / RATE


def test_a_long_speech_is_cut_at_its_pauses_and_no_word_is_left_out():
    recording = Recording.read(wav(np.tile(np.pad(decoded(recorded("agreement")), RATE), 12)))
    pieces = list(recording.pieces())
    assert len(pieces) > 1 and all(len(piece) <= 26 * RATE for piece in pieces)
    assert sum((piece**2).sum() for piece in pieces) == pytest.approx((recording.samples**2).sum(), rel=0.001)
