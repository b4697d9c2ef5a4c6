"""A witness answers the question from their own papers, and never invents anything else."""

from dataclasses import replace

from court_engine.actors.speaker import Speaker
from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.case.model import Fact
from court_engine.case.passages import Passage
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import WitnessView
from court_engine.language.content_words import overlap
from court_engine.language.credibility import given_away
from court_engine.language.manners import small_talk
from court_engine.language.meaning import Meaning
from court_engine.language.spelling import respelled
from court_engine.language.testimony.answering import answer
from court_engine.language.testimony.own_papers import OwnPapers
from moot_base.text.sentences import plain

ALL_PUT = 0.7
"""How much of a passage a leading question must hold for a bare yes to give it."""


class RulesWitness(Speaker[WitnessView]):
    def __init__(self, view: WitnessView, meaning: Meaning) -> None:
        super().__init__(view, meaning)
        self.witness, self.question = view.witness, self.sitting.asked[-1]
        self.facts = {fact.id: fact for fact in view.witness.testimony}
        self.led = bool(self.lexicon.find("fault.leading", plain(self.question.text)))

    def answer(self) -> Draft:
        question = self.question
        if question.line is not None and (caught := self._caught_out(question.line)):
            return caught
        if question.prepared and question.topic in self.facts:
            return self._authored(self.facts[question.topic])
        if question.prepared:
            return self._planned(next(each for each in self.view.passages if each.id == question.topic))
        if question.topic is None and (aside := small_talk(self.dossier, self.lexicon, question.text)):
            return self.draft(self.phraser.say(f"witness.aside.{aside}"), m.Answer(manner="consistent"))
        return replace(self._in_own_words(), reader=self.meaning.source)

    def _in_own_words(self) -> Draft:
        knows = WitnessKnowledge(self.view)
        reply = answer(knows.knowledge(), respelled(self.view, self.question.text), self.meaning)
        move = knows.move(reply, self.meaning)
        if move.undoes or self.question.line:
            return self.draft(reply.text, move)
        if reply.stance in ("agrees", "disagrees") or self.led:
            return self.draft(reply.text, move)
        # An open question that counsel's file shows to be a planned one gets the author's whole answer.
        if planned := self.facts.get(self.question.topic or ""):
            return self._authored(planned)
        if (fact := self.facts.get(move.fact or "")) and self._evades(fact):
            return self._authored(fact)
        return self.draft(reply.text, move)

    def _planned(self, passage: Passage) -> Draft:
        """Counsel worded the question from this passage, so no reading is needed."""
        stance: m.Stance = "agrees" if self.led else "tells"
        shows = given_away(self.view, passage.text, "tells", denial_put=False)
        move = m.Answer(stance=stance, line=passage.line, passages=(passage.id,), shows=shows)
        if not self.led:
            return self.draft(self.phraser.sentence(passage.text), move)
        whole = overlap(passage.text, self.question.text) >= ALL_PUT
        return self.draft(self.phraser.join([self.phraser.say("witness.yes"), None if whole else passage.text]), move)

    def _authored(self, fact: Fact) -> Draft:
        led = fact.lead is not None and fact.lead in self.question.text
        if not led and self._evades(fact):
            evasion = fact.evasion or self.phraser.say("witness.evasion")
            return self.draft(evasion, m.Answer(stance="evades", manner="evasive", fact=fact.id))
        given = self.ledger.testimony.get(fact.id)
        if given and given.status == "impeached":
            return self.draft(self.phraser.say("witness.chastened"), m.Answer(manner="consistent", fact=fact.id))
        text = self.phraser.join([self.phraser.say("witness.yes"), fact.answer]) if led else fact.answer
        return self.draft(text, m.Answer(stance="agrees" if led else "tells", fact=fact.id))

    def _evades(self, fact: Fact) -> bool:
        """An unwelcome answer is dodged once."""
        witness, side = self.witness, self.question.side
        reluctant = fact.evasion or (witness.hostile and fact.helps not in (None, witness.party))
        if side == witness.party or not reluctant or fact.id in self.ledger.testimony:
            return False
        return not any(each.side == side and each.answer and each.answer.fact == fact.id for each in self.sitting.asked)

    def _caught_out(self, line: int) -> Draft | None:
        """The author's answer, if the witness has departed from this paragraph and it has not been misread to them."""
        for fact in self.facts.values():
            given = self.ledger.testimony.get(fact.id)
            if fact.impeachment and line in fact.impeachment.lines and given and given.status == "in":
                papers = OwnPapers(WitnessKnowledge(self.view).knowledge(), self.question.text, self.meaning)
                if self.question.text != fact.impeachment.ask and papers.is_misread():
                    return None
                move = m.Answer(stance="agrees", manner="impeached", fact=fact.id, line=line)
                return self.draft(fact.impeachment.answer, move)
        return None
