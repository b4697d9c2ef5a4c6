"""A witness knows their own statement and testimony, and never invents anything else."""

from court_engine import moves as m
from court_engine.actors.speaker import Speaker
from court_engine.cases.model import Fact
from court_engine.reading.examination import recall
from court_engine.reading.lexicon import plain
from court_engine.sitting import Asked
from court_engine.turns import Draft
from court_engine.view import WitnessView


class RulesWitness(Speaker[WitnessView]):
    def answer(self) -> Draft:
        witness, question = self.view.witness, self.sitting.asked[-1]
        if question.line is not None:
            return self._confronted(question.line)
        known: Fact | int | None = next((fact for fact in witness.testimony if fact.id == question.topic), None)
        known = known or recall(self.view, self.terms, question.text)
        if known is None and self.terms.lexicon.find("own_name", plain(question.text)):
            return self.draft(self.voice.sentence(self.voice.say("witness.name", name=witness.name)), m.Answer())
        if known is None:
            return self.draft(self.voice.say("witness.unknown"), m.Answer(manner="unknown"))
        if isinstance(known, int):
            return self.draft(witness.statement[known - 1], m.Answer(line=known))
        if self._evades(known, question):
            return self.draft(
                known.evasion or self.voice.say("witness.evasion"), m.Answer(manner="evasive", fact=known.id)
            )
        text = known.answer
        given = self.ledger.testimony.get(known.id)
        if given and given.status == "impeached" and known.impeachment:
            return self.draft(self.voice.say("witness.chastened"), m.Answer(manner="consistent", fact=known.id))
        if question.text == known.lead:
            text = self.voice.join([self.voice.say("witness.yes"), text])
        elif given:
            text = self.voice.join([self.voice.say("witness.again"), text])
        return self.draft(text, m.Answer(fact=known.id))

    def _evades(self, fact: Fact, question: Asked) -> bool:
        """An unwelcome answer is dodged once, unless the question leaves no room."""
        witness = self.view.witness
        reluctant = fact.evasion or (witness.hostile and fact.helps not in (None, witness.side))
        if question.side == witness.side or not reluctant or fact.id in self.ledger.testimony:
            return False
        pinned = question.text == fact.lead or self.terms.lexicon.find("fault.leading", plain(question.text))
        return not pinned and not any(each.answer and each.answer.fact == fact.id for each in self.sitting.asked)

    def _confronted(self, line: int) -> Draft:
        witness = self.view.witness
        for fact in witness.testimony:
            given = self.ledger.testimony.get(fact.id)
            if fact.impeachment and line in fact.impeachment.lines and given and given.status == "in":
                return self.draft(fact.impeachment.answer, m.Answer(manner="impeached", fact=fact.id, line=line))
        text = self.voice.say("witness.statement", line=witness.statement[line - 1])
        # Reading a witness a line that they stand by puts it in evidence as well as asking would.
        fact_id = next(
            (f.id for f in witness.testimony if f.lines == (line,) and not f.impeachment and not f.objection), None
        )
        return self.draft(text, m.Answer(manner="plain" if fact_id else "consistent", fact=fact_id, line=line))
