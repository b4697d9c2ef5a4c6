"""Plays a typed hearing with a real model in the seats, and prints it to be read.

python bench/rehearsal.py PLAN --api-base http://127.0.0.1:8080/v1

A plan is a file in bench/rehearsals. The user types its speeches, task by task, and then the rules speak for them.
Without `--model`, each request names its seat as the model, which a server of one model ignores.
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from court_engine.hearing.branches import Branch
from court_engine.hearing.events import Setup
from court_engine.hearing.turns import Turn
from moot.bootstrap import open_services
from moot.models.replies import object_in
from moot.settings import Settings

FOLDER = Path(__file__).parent / "rehearsals"


def show(turn: Turn) -> None:
    moves = " ".join(f"{each.kind}:{each.stance}" if each.kind == "answer" else each.kind for each in turn.moves)
    print(f"#{turn.index + 1} {turn.speaker} [{turn.brain}; {moves}]: {turn.text}", flush=True)
    for mark in turn.citations:
        if mark.verdict != "OK":
            print(f"    {mark.verdict}: {mark.text}")
    if turn.fallback:
        print(f"    Fell back: {turn.fallback}")


async def play(plan: dict[str, Any], settings: Settings) -> Branch:
    """In an `excerpt`, the models sit only from the user's first speech until the reply to their last."""
    excerpt = plan.get("excerpt", False)
    services = open_services(settings.model_copy(update={"seats": {}}) if excerpt else settings)
    court, setup, shown = services.court, dict(plan["setup"]), 0
    speeches = {task: list(said) for task, said in plan["speeches"].items()}
    branch = await court.open(services.cases.get(plan["case"]), Setup.arguing(setup.pop("side"), **setup), 1)
    while True:
        state = (branch := await court.runner.settled(branch.id)).state
        for turn in state.record.turns[shown:]:
            show(turn)
        shown = len(state.record.turns)
        if state.paused or not state.record.cue or (excerpt and not any(speeches.values())):
            await services.jobs.close()
            return branch
        if waiting := speeches.get(state.record.cue.task):
            services.roster.configure(settings)
            await court.speaking.speak(branch, waiting.pop(0))
        else:
            await court.speaking.delegate(branch)


def report(plan: dict[str, Any], branch: Branch, replies: list[dict[str, str]]) -> None:
    record = branch.state.record
    seats = Counter(each["moment"].split("/")[1] for each in replies)
    meant = [turn for turn in record.turns if turn.brain == "model" or turn.fallback]
    print(f"\nCalls: {dict(seats)}. Fell back: {sum(bool(turn.fallback) for turn in meant)} of {len(meant)} turns.")
    for asked in record.sitting.asked:
        first = next((each["text"] for each in replies if each["moment"].startswith(f"{asked.answered_in}/wit")), None)
        if first is not None and asked.answer and asked.text in plan.get("stances", {}):
            unchecked = json.dumps(object_in(first, {"speech"}) or first, ensure_ascii=False)
            right = plan["stances"][asked.text]
            print(f"{asked.text}\n    right: {right}; heard: {asked.answer.stance}; first: {unchecked}")
    if branch.state.paused:
        print(f"Paused: {branch.state.paused}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("plan", choices=[path.stem for path in FOLDER.glob("*.yaml")])
    parser.add_argument("--api-base")
    parser.add_argument("--model", help="A litellm name, with its key in the provider's usual variable.")
    parser.add_argument("--reading", default="local", choices=["local", "words"])
    parser.add_argument("--library", type=Path, help="The `library` folder of a MOOT_HOME that holds the law.")
    parser.add_argument("--replies", type=Path, help="A new file in which to keep the model's replies.")
    given = parser.parse_args()
    plan = yaml.safe_load((FOLDER / f"{given.plan}.yaml").read_text(encoding="utf-8"))
    seats = {x: {"model": given.model or f"openai/{x}", "api_base": given.api_base} for x in plan["model_seats"]}
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        (home / "cases").symlink_to(FOLDER.resolve() / "cases")
        if given.library:
            (home / "library").symlink_to(given.library.resolve())
        (replies := given.replies or home / "replies.jsonl").touch(exist_ok=False)
        options = {"model": None, "reading": given.reading, "check_timeout": 900}
        branch = asyncio.run(
            play(plan, Settings(home=home, offline=True, seats=seats, record_replies=replies, **options))
        )
        report(plan, branch, [json.loads(line) for line in replies.read_text(encoding="utf-8").split("\n") if line])


if __name__ == "__main__":
    main()
