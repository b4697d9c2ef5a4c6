"""The rules of a competition round: how long each side has for each kind of performance, and what is scored."""

from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import Field

from court_engine.procedure.labels import Label, with_labels
from moot_base.datafile import Document
from moot_base.fields import Id, Ids
from moot_base.frozen import Frozen

ROUNDS = files("court_engine.procedure") / "round_rules"


class Performance(Frozen):
    title: Label
    tasks: Annotated[Ids, Field(min_length=1)]
    minutes: Annotated[float, Field(gt=0, le=600)] | None = None
    """For each party, over all its witnesses."""
    scored: bool = True


class Round(Frozen):
    format: Literal["moot-round/1"]
    id: Id
    title: Label
    procedures: Annotated[Ids, Field(min_length=1)]
    """The ids of those that it can be played in."""
    performances: Annotated[tuple[Performance, ...], Field(min_length=1)]

    def performance(self, task: str) -> Performance | None:
        return next((each for each in self.performances if task in each.tasks), None)


def parse_round(name: str, text: str) -> Round:
    """Raises `FileProblems`."""
    document = Document(name, text)
    document.data = with_labels(document, document.data)
    if isinstance(listed := document.data.get("performances"), list):
        document.data["performances"] = [with_labels(document, x, ("performances", at)) for at, x in enumerate(listed)]
    return document.accept(document.validate(Round))


@cache
def shipped_rounds() -> tuple[Round, ...]:
    entries = sorted(ROUNDS.iterdir(), key=lambda entry: entry.name)
    return tuple(parse_round(entry.name, entry.read_text(encoding="utf-8")) for entry in entries)
