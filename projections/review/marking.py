"""How marks become a score from 1 to 10, with the turns that explain it."""

from dataclasses import dataclass
from typing import ClassVar

from projections.readable import Readable
from projections.review.coaching import Coach, Remark


class Score(Readable):
    id: str
    title: str
    score: int
    remarks: list[Remark]


@dataclass(frozen=True, slots=True)
class Mark:
    """One chance, and how much of it was taken."""

    earned: float
    turn: int
    comment: str
    worth: float = 1
    words: str | None = None
    better: str | None = None


class Marker(Coach):
    """A dimension in which there was no chance to act is left out."""

    dimensions: ClassVar[tuple[str, ...]]
    """Each has a method, `_<name>`, that gives its marks."""

    def scores(self) -> list[Score]:
        marked = ((name, list(getattr(self, f"_{name}")())) for name in self.dimensions)
        return [self._score(name, marks) for name, marks in marked if marks]

    def _score(self, name: str, marks: list[Mark]) -> Score:
        share = sum(mark.earned * mark.worth for mark in marks) / sum(mark.worth for mark in marks)
        ranked = sorted(marks, key=lambda mark: -mark.worth)
        shown = [mark for mark in ranked if mark.earned < 1][:4] + [mark for mark in ranked if mark.earned >= 1][:2]
        remarks = [self.remark(x.turn, x.comment, good=x.earned >= 1, words=x.words, better=x.better) for x in shown]
        return Score(id=name, title=self.say(f"title.{name}"), score=round(1 + 9 * share), remarks=remarks)
