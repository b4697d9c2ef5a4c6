"""Prints docs/procedures.md, with each procedure's state machine drawn from its data."""

from collections.abc import Iterator

from court_engine.procedure.loading import shipped, shipped_ids

INTRODUCTION = """\
# Procedures

`python scripts/draw_procedures.py` writes this page from `court_engine/procedure/data/`. A solid arrow is the
ordinary course. `judgment` is an early end or a motion granted, and `settled` is a mediation that succeeds. The
[architecture](architecture.md#procedures) says how to add a procedure.
"""


def lines() -> Iterator[str]:
    yield INTRODUCTION
    for procedure in map(shipped, sorted(shipped_ids())):
        yield f"## `{procedure.id}`: {procedure.title}\n\n```mermaid\nflowchart LR"
        for name, stage in procedure.stages.items():
            yield f'  {name}["{stage.title}<br>{name}"]'
        for name, stage in procedure.stages.items():
            for way in stage.transitions:
                yield f"  {name} {'-->' if way.event == 'next' else f'-. {way.event} .->'} {way.target}"
        yield "```\n"


if __name__ == "__main__":
    print("\n".join(lines()).rstrip())
