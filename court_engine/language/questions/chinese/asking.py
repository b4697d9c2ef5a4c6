"""A Chinese clause, taken apart into the pieces that an open question is built from."""

import re
from dataclasses import dataclass

from court_engine.language.questions.chinese.clauses import Clause, leading_time
from court_engine.language.questions.tables import CHINESE

SHORT = 18
"""The most characters of the passage that one part of a question repeats."""
pattern = CHINESE.pattern


@dataclass(frozen=True)
class Asking:
    """One thing that is said of a subject."""

    clause: Clause
    time: str
    """The time that stands between the subject and what is said of it."""
    said: str
    """Without that time, and without the adverbs that it began with."""
    passage: str
    opening: bool
    """It is among the first passages, where a witness says who they are."""

    @classmethod
    def of(cls, clause: Clause, said: str, passage: str, *, opening: bool) -> "Asking":
        said = without("adverbs", without("connective", said))
        reports = pattern("say").match(said) or pattern("show").match(said)
        time = "" if reports or leading_time(said) == said else leading_time(said)
        return cls(clause, time, without("adverbs", said[len(time) :]), passage, opening)

    @property
    def who(self) -> str:
        return self.clause.subject

    @property
    def scene(self) -> str:
        """The time or place that the sentence opens with, and its comma."""
        scene = "" if pattern("subordinate").match(self.clause.scene) else self.clause.scene
        scene = scene if len(scene) <= SHORT + 8 else scene.partition("，")[0]
        return scene + "，" * (len(scene) > 4)

    @property
    def when(self) -> str:
        if self.scene or not self.time:
            return self.scene
        return (
            self.time + "，" * (len(self.time) > 4)
            if pattern("time").fullmatch(self.time)
            else f"{self.who}{self.time}，"
        )

    def ask(self, frame: str, **slots: str) -> str:
        return CHINESE.frame(frame, self.passage, **{"when": self.when, "who": self.who, **slots})

    def in_place(self, words: str) -> str:
        """The clause in its own order, with these words for what it said. Chinese asks where the answer stood."""
        return f"{self.scene}{self.who}{self.time}{words}"


def without(name: str, text: str) -> str:
    """The text after whatever the named pattern matches at its start."""
    return text[found.end() :] if (found := re.match(pattern(name), text)) else text
