"""How well and how fast speech becomes text. The voices are synthetic, so people will fare differently.

    python bench/speech.py [SENTENCES] [--language en|zh] [--only accuracy|speed] [--misses] [--styles DIR]

It needs the `bench` extra and `moot models fetch speech`. The voices are downloaded from Hugging Face.
Each sentence, by default of `speech.yaml`, is posted to `/transcribe` in a hearing of its case, clean and with noise.
Chinese is scored by characters.
"""

import argparse
import asyncio
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import httpx
import yaml
from rapidfuzz.distance import Levenshtein
from voices import VOICES, noisy, spoken, wav

from moot.api.app import create_app
from moot.bootstrap import Services, open_services
from moot.models.local.catalogue import WHISPER
from moot.settings import Settings
from moot.speech.recording import RATE

QUESTION = "Mr. Brandt, you never signed a written agreement with Ms. Quill that spring, did you?"
NAME = re.compile(r"\[(.+?)\]")
SAME = {"miss": "ms", "miz": "ms", "mister": "mr", "doctor": "dr", "honour": "honor", "3": "three"}


def units(text: str) -> list[str]:
    return [SAME.get(each, each) for each in re.findall(r"[\u3400-\u9fff]|[a-z0-9]+", text.lower().replace("-", ""))]


async def route(http: httpx.AsyncClient, services: Services, case: str) -> str:
    side = next(each for each in (await http.get("/api/cases")).json() if each["id"] == case)["sides"][0]
    branch = (await http.post("/api/hearings", json={"case": case, "side": side})).json()["id"]
    await services.court.runner.settled(branch)
    return f"/api/branches/{branch}/transcribe"


async def accuracy(http: httpx.AsyncClient, services: Services, language: str, chosen: argparse.Namespace) -> None:
    tallies = {condition: Counter[str]() for condition in ("clean", "noisy")}
    for case, sentences in yaml.safe_load(chosen.sentences.read_text(encoding="utf-8")).items():
        if sentences[0].isascii() != (language == "en"):
            continue
        path = await route(http, services, case)
        for sentence, voice in ((each, voice) for each in sentences for voice in VOICES[language]):
            said, names = NAME.sub(r"\1", sentence), NAME.findall(sentence)
            clean = spoken(said, voice, chosen.styles)
            for condition, samples in (("clean", clean), ("noisy", noisy(clean))):
                reply = (await http.post(path, content=wav(samples))).json()
                heard = reply.get("text", "")
                wrong = Levenshtein.distance(units(said), units(heard))
                right = sum(re.search(rf"(?<![A-Za-z]){name}(?![a-z])", heard) is not None for name in names)
                tallies[condition].update(units=len(units(said)), wrong=wrong, names=len(names), right=right)
                tallies[condition].update(recordings=1, refused="text" not in reply)
                if chosen.misses and wrong:
                    print(f"  {voice}, {condition}: {heard or reply.get('code')}", flush=True)
    for condition, n in tallies.items():
        print(
            f"{language}, synthetic voices, {condition}: {n['wrong'] / n['units']:.1%} errors in {n['units']} "
            f"{'words' if language == 'en' else 'characters'}; {n['right']} of {n['names']} names right "
            f"({n['right'] / n['names']:.0%}); {n['refused']} of {n['recordings']} recordings refused"
        )


async def speed(http: httpx.AsyncClient, services: Services) -> None:
    """The bare model is the same weights in faster-whisper, decoding greedily, with the language given."""
    from faster_whisper import WhisperModel  # noqa: PLC0415

    bare = WhisperModel(str(services.reading.folder.installed(WHISPER)), device="cpu", compute_type="int8")
    path = await route(http, services, "trail-map")
    samples = spoken(QUESTION, VOICES["en"][0])
    ours, theirs, work = [], [], []
    for _ in range(8):
        start, used = time.perf_counter(), time.process_time()
        (await http.post(path, content=wav(samples))).raise_for_status()
        middle = time.perf_counter()
        work.append(time.process_time() - used)
        list(bare.transcribe(samples, language="en", beam_size=1, without_timestamps=True)[0])
        ours.append(middle - start)
        theirs.append(time.perf_counter() - middle)
    moot, peer = statistics.median(ours[1:]), statistics.median(theirs[1:])
    print(
        f"A question of {len(samples) / RATE:.1f} s: {moot:.2f} s, and {peer:.2f} s for the bare model; ratio "
        f"{moot / peer:.2f}. Processor time {statistics.median(work):.2f} s. "
        f"The first, which loads the model: {ours[0]:.1f} s. Load average {os.getloadavg()[0]:.1f}"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sentences", nargs="?", type=Path, default=Path(__file__).with_suffix(".yaml"))
    parser.add_argument("--language", choices=list(VOICES))
    parser.add_argument("--only", choices=["accuracy", "speed"])
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--styles", type=Path, help="A folder of Kokoro's voice files.")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        services = open_services(Settings(home=Path(home), offline=True, reading="words"))
        transport = httpx.ASGITransport(create_app(services))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
            if chosen.only != "accuracy":
                await speed(http, services)
            for language in [] if chosen.only == "speed" else [chosen.language] if chosen.language else VOICES:
                await accuracy(http, services, language, chosen)
        await services.jobs.close()


if __name__ == "__main__":
    asyncio.run(main())
