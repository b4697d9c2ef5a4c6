"""Plays a hearing whose user is scripted, so that the model's replies can be recorded and played back.

To record a plan again, set a model and a law library as usual and run `python -m tests.replays.playing NAME`.
"""

import asyncio
import sys
from pathlib import Path

import yaml

from court_engine.hearing.events import Setup
from moot.bootstrap import open_services
from moot.settings import MODEL_SEATS, Settings

FOLDER = Path(__file__).parent


def plan_of(name):
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))


def on_rules(plan):
    return {seat: {"model": "rules"} for seat in MODEL_SEATS if seat not in plan["model_seats"]}


async def play(services, plan):
    """The user types the plan's next speech for each task. When those run out, the rules assistant speaks."""
    court, speeches = services.court, {task: list(said) for task, said in plan["speeches"].items()}
    setup = dict(plan["setup"])
    branch = await court.open(services.cases.get(plan["case"]), Setup.arguing(setup.pop("side"), **setup), plan["seed"])
    while (branch := await court.runner.settled(branch.id)).state.record.cue and not branch.state.paused:
        waiting = speeches.get(branch.state.record.cue.task)
        await (court.speaking.speak(branch, waiting.pop(0)) if waiting else court.speaking.delegate(branch))
    return branch


async def record(name):
    (recording := FOLDER / f"{name}.jsonl").unlink(missing_ok=True)
    plan = plan_of(name)
    services = open_services(Settings(reading="local", seats=on_rules(plan), record_replies=recording))
    branch = await play(services, plan)
    if "reviewer" in plan["model_seats"]:
        await services.reviews.read(branch)


if __name__ == "__main__":
    asyncio.run(record(sys.argv[1]))
