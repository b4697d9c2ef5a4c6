"""Plays a hearing whose user is scripted, so that the model's replies can be recorded and played back."""

from pathlib import Path

import yaml

from court_engine.events import Setup

FOLDER = Path(__file__).parent


def plan_of(name):
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))


async def play(services, plan):
    """The user types the plan's next speech for each task. When those run out, the rules assistant speaks."""
    court, speeches = services.court, {task: list(said) for task, said in plan["speeches"].items()}
    branch = await court.open(services.cases.get(plan["case"]), Setup(**plan["setup"]), plan["seed"])
    while (branch := await court.runner.settled(branch.id)).state.record.cue and not branch.state.paused:
        waiting = speeches.get(branch.state.record.cue.task)
        await (court.speak(branch, waiting.pop(0)) if waiting else court.delegate(branch))
    return branch
