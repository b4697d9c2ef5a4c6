"""An English clause, taken apart into the pieces that an open question is built from."""

from dataclasses import dataclass

from court_engine.language.questions.english.clauses import Clause
from court_engine.language.questions.english.persons import to_you
from court_engine.language.questions.english.phrases import as_topic, first_part, is_place, is_time, time_at
from court_engine.language.questions.english.words import Word, Words
from court_engine.language.questions.tables import ENGLISH

SHORT = 11
"""The most words of the passage that one part of a question repeats."""


@dataclass(frozen=True)
class Asking:
    clause: Clause
    passage: str
    opening: bool
    """It is among the first passages, where a witness says who they are."""

    @property
    def core(self) -> Words:
        """What follows the verb, without its time and afterthoughts."""
        rest = first_part(self.clause.rest)
        return rest[: time_at(rest)]

    @property
    def later_time(self) -> Words:
        """The time that follows the core, if it is the time of the main verb."""
        time = first_part(self.clause.rest)[len(self.core) :]
        simple = not any(word.tag.startswith(("VB", "MD")) and word.tag != "VBG" for word in self.core)
        return time if simple and len(time) <= SHORT else ()

    @property
    def front(self) -> Words:
        """The time or place that the sentence opens with."""
        front = first_part(self.clause.front)
        if not front or len(front) > SHORT or any(word.among("negative") for word in front):
            return ()
        timed = time_at(front) == 0 or is_time(front) or front[-1].names("time", "event")
        placed = is_place(front) and front[1].lower not in ("a", "my")
        return front if timed or placed or (front[0].lower in ("as", "once", "upon") and front[1].lower != "a") else ()

    @property
    def when(self) -> Words:
        """The time that a question may be set at. A limit or a manner, as "within a month" or "on time", is none."""
        when = self.front or self.later_time
        return () if when and (when[0].lower in ("within", "until") or to_you(when) == "on time") else when

    @property
    def topic(self) -> Words:
        """The subject as counsel may name it. Empty if it is the witness, a pronoun or nobody."""
        whole, topic = first_part(self.clause.subject), as_topic(self.clause.subject)
        if self.clause.own or not whole or whole[0].among("negative"):
            return ()
        named = whole[0].tag in ("NNP", "PRP$") or (topic and topic[0] is whole[0])
        return whole if named and len(whole) <= SHORT - 2 else topic

    def ask(self, frame: str, **slots: Words | str) -> str:
        given: dict[str, Words | str] = {"when": self.when, **slots}
        filled = {name: slot if isinstance(slot, str) else to_you(slot) for name, slot in given.items()}
        return ENGLISH.frame(frame, self.passage, **filled)

    def inverted(self, *rest: Word | str, verb: str = "", ever: bool = False) -> str:
        """The clause in a question's order, with other words after its verb: "did you fetch the sign"."""
        clause = self.clause
        operator, helpers = clause.operator, clause.helpers
        supported = clause.finite is clause.verb and not clause.verb.among("be")
        if operator in ("may", "might", "must") and not clause.passive and any(x.lower == "have" for x in helpers):
            helpers, operator, supported = (), "did", True
        if clause.own:
            operator = {"am": "are", "was": "were"}.get(operator, operator)
        kept = [
            word.text
            for word in helpers
            if word is not clause.finite and (word.tag != "RB" or word.lower in ("first", "last", "usually", "still"))
        ]
        main = clause.verb.verb if supported else "" if clause.verb is clause.finite else clause.verb.text
        after = [Word(word, "") if isinstance(word, str) else word for word in rest]
        for at in range(1, len(after) if supported else 0):
            joined = after[at - 1].lower == "or" or (after[at - 1].lower == "and" and at == 1)
            if joined and after[at].verb and (at == 1 or after[at].tag in ("VBD", "VBN")):
                after[at] = Word(after[at].verb, "VB")
        subject = to_you(first_part(clause.subject))
        return " ".join([operator, subject, "ever" * ever, *kept, verb or main, to_you(tuple(after))])
