"""Puts a verdict into the witness's words."""

from itertools import groupby

from court_engine.language.particulars import particulars
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.facts import Fact
from court_engine.language.testimony.knowledge import Knowledge, Reply, Stance
from court_engine.language.testimony.tables import pattern, table
from court_engine.procedure.phrasing import capitalised, fill, luck


class Wording:
    def __init__(self, knowledge: Knowledge, asked: Asked) -> None:
        self._knowledge, self._asked = knowledge, asked
        self._language = knowledge.language

    def say(self, key: str, **slots: str) -> str:
        wordings = table(self._language)[f"say.{key}"]
        chance = luck(self._knowledge.seed, len(self._knowledge.earlier), key)
        return capitalised(fill(wordings[int(chance * len(wordings))], **slots))

    def joined(self, *parts: str) -> str:
        return ("" if self._language == "zh" else " ").join(part for part in parts if part)

    def telling(self, stance: Stance, opening: str, *facts: Fact) -> Reply:
        """The opening words, and then these facts, which so become evidence."""
        parts = [opening]
        for source, run in groupby(facts, lambda each: each.kind == "exhibit" and each.passage and each.passage.source):
            spoken = self.joined(*(fact.text for fact in run))
            if source:
                exhibit = self._knowledge.exhibits.get(source)
                label = (*exhibit.aliases, exhibit.name)[0] if exhibit else self.say("the_exhibit")
                spoken = self.say("reads", label=label, text=spoken)
            parts.append(spoken)
        return Reply(self.joined(*parts), stance, ids(*facts))

    def yes(self) -> str:
        if not self._asked.negative:
            return self.say("yes" if self._asked.leading else "plain_yes")
        return (
            self.say("yes_to_negative_echo", echo=self._asked.echo[0])
            if self._asked.echo
            else self.say("yes_to_negative")
        )

    def no(self) -> str:
        if not self._asked.negative:
            return self.say("no_it_did_not" if self._asked.happened else "no")
        return (
            self.say("no_to_negative_echo", echo=self._asked.echo[1])
            if self._asked.echo
            else self.say("no_to_negative")
        )

    def unknown(self) -> str:
        about_me = pattern(self._language, "papers.speaker").match(self._asked.claim)
        return self.say("unknown_of_self" if about_me else "unknown")


def ids(*facts: Fact) -> tuple[str, ...]:
    return tuple(fact.passage.id for fact in facts if fact.passage)


def has_one_figure(fact: Fact) -> bool:
    return len(particulars(fact.text)) == 1
