"""Reads procedure files, and checks what the state machine library lets through."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import TemplateError

from court_engine.procedure.decision_forms import form, form_names
from court_engine.procedure.labels import with_labels
from court_engine.procedure.model import COURT_ACTS, Procedure
from court_engine.upcast.procedures import procedure_file
from moot_base.datafile import Document, Where, suggestion
from moot_base.messages import joined, message

DATA = files("court_engine.procedure") / "data"
TITLES = ("judge", "associate", "clerk", "witness", "accused", "claimant", "respondent")


def shipped_ids() -> list[str]:
    return sorted(name for name in _shipped_names() if not name.startswith("_"))


@cache
def shipped(name: str) -> Procedure:
    return parse_procedure(f"{name}.yaml", _shipped_text(name))


def parse_procedure(name: str, text: str) -> Procedure:
    """Raises `FileProblems`. With `extends`, the file adds to and overrides a shipped one."""
    document = Document(name, text)
    if any(parent not in _shipped_names() for parent in _parents(document.data)):
        document.report(("extends",), joined(message("no-such-procedure"), suggestion("", _shipped_names())))
        del document.data["extends"]
    document.data = _extended(procedure_file(document.data))
    document.data = with_labels(document, document.data)
    procedure = document.validate(Procedure)
    for where, problem in _faults(procedure) if procedure else ():
        document.report(where, problem)
    return document.accept(procedure)


def _shipped_names() -> list[str]:
    return [entry.name.removesuffix(".yaml") for entry in DATA.iterdir() if entry.name.endswith(".yaml")]


def _shipped_text(name: str) -> str:
    return (DATA / f"{name}.yaml").read_text(encoding="utf-8")


def _parents(data: dict[str, Any]) -> list[Any]:
    named = data.get("extends", [])
    return named if isinstance(named, list) else [named]


def _extended(data: dict[str, Any]) -> dict[str, Any]:
    """Each further parent is laid over the first. A file's own `stages` replace theirs whole."""
    inherited: dict[str, Any] = {}
    for parent in _parents(data):
        inherited = _merged(inherited, _extended(Document(parent, _shipped_text(parent)).data))
    data.pop("extends", None)
    if "stages" in data:
        inherited.pop("stages", None)
    return _merged(inherited, data)


def _merged(base: dict[str, Any], extra: dict[str, Any]) -> dict[str, Any]:
    """The word `removed` takes out what was inherited."""
    nested = {key for key, value in extra.items() if isinstance(value, dict) and isinstance(base.get(key), dict)}
    merged = base | {key: _merged(base[key], value) if key in nested else value for key, value in extra.items()}
    return {key: value for key, value in merged.items() if key not in base or value != "removed"}


def _faults(procedure: Procedure) -> Iterator[tuple[Where, str]]:
    if procedure.standard not in procedure.standards:
        yield (
            ("standard",),
            joined(message("no-such-standard"), suggestion(procedure.standard, list(procedure.standards))),
        )
    for field, keys in (("titles", TITLES), ("roles", ("claimant", "respondent"))):
        if missing := [key for key in keys if key not in getattr(procedure, field)]:
            yield (field,), f"Add {', '.join(missing)}."
    for name, motion in procedure.motions.items():
        for cue in motion.cues:
            try:
                re.compile(cue)
            except re.error as error:
                yield ("motions", name, "cues"), message("cue-invalid", cue=cue, error=error)
    try:
        form(procedure.decision)
    except TemplateError as error:
        yield ("decision",), message("template-invalid", error=error)
    if "{" not in procedure.decision and procedure.decision not in form_names():
        yield ("decision",), joined(message("no-such-form"), suggestion(procedure.decision, form_names()))
    yield from _task_faults(procedure)
    yield from _stage_faults(procedure)


def _task_faults(procedure: Procedure) -> Iterator[tuple[Where, str]]:
    needed = {"intervene"}
    needed |= {task for drill in procedure.drills.values() for task in drill.tasks}
    for name, task in procedure.tasks.items():
        steps = (step for move in task.moves for step in procedure.follow_ups.get(move, ()))
        needed |= {step.task for step in steps if step.when != "objectable" or procedure.question_grounds}
        needed |= {step.task for step in task.then}
        needed |= {"interject"} if task.hot else set()
        needed |= {"time_up"} if task.minutes else set()
        if task.act in {"proclaim", "announce", "summon", "formality"} and not task.say:
            yield ("tasks", name), message("task-needs-say")
    for name in sorted(needed - procedure.tasks.keys()):
        yield ("tasks",), message("task-needed", name=name)


def _stage_faults(procedure: Procedure) -> Iterator[tuple[Where, str]]:
    order = list(procedure.stages)
    reached = {procedure.first_stage}
    for name, stage in procedure.stages.items():
        if not name.isidentifier():
            yield ("stages", name), message("stage-name")
        for index, step in enumerate(stage.steps):
            where = ("stages", name, "steps", index)
            if step.task not in procedure.tasks:
                yield (
                    where,
                    joined(message("no-such-task", task=step.task), suggestion(step.task, list(procedure.tasks))),
                )
            elif procedure.tasks[step.task].act not in COURT_ACTS and step.side is None:
                yield where, message("side-needed")
        for transition in stage.transitions:
            if transition.target not in order[order.index(name) + 1 :]:
                yield ("stages", name, "transitions"), message("stage-not-later", target=transition.target)
            reached.add(transition.target)
        last = procedure.tasks.get(stage.steps[-1].task) if stage.steps else None
        if stage.final and (stage.transitions or last is None or last.act != "decide"):
            yield ("stages", name), message("final-stage")
        if not stage.final and not {"next", "judgment"} <= {transition.event for transition in stage.transitions}:
            yield ("stages", name), message("stage-dead-end")
        if name not in reached:
            yield ("stages", name), message("stage-unreachable")
