"""A line of questions: counsel words several at once, and thinks again only when an answer is not the one expected."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache
from pydantic import BaseModel, Field

from court_engine.hearing.turns import MAX_SPEECH
from court_engine.hearing.view import CounselView

AHEAD = 4
KEPT = 1024


class Planned(BaseModel):
    speech: str = Field(max_length=MAX_SPEECH)
    moves: list[dict[str, Any]] = []


@dataclass(frozen=True, slots=True)
class _Line:
    turns: Sequence[Planned]
    contradictions: frozenset[str]
    """Those that counsel knew of when it planned."""


class Lines:
    """Kept in this process only. Where a line is lost, the model is asked again."""

    def __init__(self) -> None:
        self._lines: LRUCache[tuple[object, ...], _Line] = LRUCache(KEPT)

    def plan(self, scope: str, view: CounselView, question: str, then: Sequence[Planned]) -> None:
        """`then` is to follow `question`, which is about to be put. `scope` names the hearing and the seat."""
        said = [*(turn.text for turn in view.record.turns), question]
        self._lines[_key(scope, view, said)] = _Line(then[:AHEAD], _contradictions(view))

    def ahead(self, scope: str, view: CounselView) -> Sequence[Planned]:
        """What is left of the line, if nothing has followed its last question but the expected answer."""
        turns, asked = view.record.turns, view.record.sitting.asked
        if not (asked and (answer := asked[-1].answer) and asked[-1].turn == len(turns) - 2):
            return ()
        line = self._lines.get(_key(scope, view, [turn.text for turn in turns[:-1]]))
        leading = view.dossier.may_lead(view.side, asked[-1].witness)
        expected = answer.manner == "plain" and answer.stance in (("agrees",) if leading else ("agrees", "tells"))
        return line.turns if line and expected and _contradictions(view) <= line.contradictions else ()


def _key(scope: str, view: CounselView, said: Sequence[str]) -> tuple[object, ...]:
    return scope, view.side, view.cue.task, hash(tuple(said))


def _contradictions(view: CounselView) -> frozenset[str]:
    return frozenset(each.id for each in view.file.contradictions)
