"""python-statemachine, used as a pure transition table between stages."""

from functools import cache
from typing import Any

from statemachine.exceptions import TransitionNotAllowed
from statemachine.io import load

from court_engine.procedure.model import Procedure


def next_stage(procedure: Procedure, stage: str, event: str) -> str | None:
    """The stage that the event leads to, or None where the procedure does not allow it."""
    return _target(procedure.chart, stage, event)


@cache
def _machine(chart: str) -> Any:

    machine = load(chart, format="json", validate=True)
    # By default the library ignores an illegal event and swallows errors.
    machine.allow_event_without_transition = False
    machine.catch_errors_as_events = False
    return machine


@cache
def _target(chart: str, stage: str, event: str) -> str | None:

    machine = _machine(chart)(start_value=stage)
    try:
        machine.send(event)
    except TransitionNotAllowed:
        return None
    (target,) = machine.configuration_values
    return str(target)
