"""A witness knows their own statement and testimony, can read an exhibit, and never invents anything else."""

from court_engine.actors.speaker import Speaker
from court_engine.case.model import Fact
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import WitnessView
from court_engine.language.manners import small_talk
from court_engine.language.matching import Tokenise
from court_engine.language.mentions import exhibits_named
from court_engine.language.recall import Known, recall
from court_engine.language.spelling import respelled
from court_engine.procedure.phrasing import excerpt
from moot_base.text.sentences import plain, sentences

READ_WHOLE = 300
SAME_WORDS = 0.85
"""How much of a leading question must be in the witness's own words for the answer to be a plain yes."""


class RulesWitness(Speaker[WitnessView]):
    def __init__(self, view: WitnessView, tokenise: Tokenise) -> None:
        super().__init__(view, tokenise)
        self.witness, self.question = view.witness, self.sitting.asked[-1]
        self.text = self.question.text if self.question.prepared else respelled(view, self.terms, self.question.text)
        self.said = plain(self.text)
        put = (x for x in self.sitting.asked if (x.witness, x.side) == (self.witness.id, self.question.side))
        self.earlier = [each.answer for each in put if each.answer]

    def answer(self) -> Draft:
        if self.question.line is not None:
            return self._confronted(self.question.line)
        if self.question.topic is None and (aside := small_talk(self.dossier, self.terms, self.text)):
            return self.draft(self.voice.say(f"witness.aside.{aside}"), m.Answer())
        known = self._called_for()
        news = isinstance(known, Fact) and known.id not in self.ledger.testimony
        if not news and (passage := self._read_out()):
            return self.draft(passage, m.Answer())
        if isinstance(known, Fact):
            return self._testimony(known)
        if known is None:
            return self._at_a_loss()
        line = self.witness.statement[known - 1]
        return self.draft(self.voice.join([self._assent(line), line]), m.Answer(line=known))

    def _hears(self, key: str) -> bool:
        return bool(self.terms.lexicon.find(key, self.said))

    def _called_for(self) -> Known | None:
        facts = {fact.id: fact for fact in self.witness.testimony}
        last = next((facts.get(each.fact or "") or each.line for each in self.earlier[-1:]), None)
        if planned := facts.get(self.question.topic or ""):
            return planned
        if last and self._dwells_on(last):
            return last
        # "When?" and "Yes or no?" are about whatever was last spoken of.
        return recall(self.view, self.terms, self.text) or (last if self._hears("following_up") else None)

    def _dwells_on(self, known: Known) -> bool:
        """Whether the question has no subject of its own, and takes up words of this answer."""
        asked = self.terms.of(self.text)
        answer = known.answer if isinstance(known, Fact) else self.witness.statement[known - 1]
        shared = self.terms.size(asked & self.terms.of(answer))
        return shared >= 1 and not self.terms.unfamiliar(asked, frozenset()) and not self._hears("onward")

    def _testimony(self, fact: Fact) -> Draft:
        if self._evades(fact):
            evasion = fact.evasion or self.voice.say("witness.evasion")
            return self.draft(evasion, m.Answer(manner="evasive", fact=fact.id))
        given = self.ledger.testimony.get(fact.id)
        if given and given.status == "impeached" and fact.impeachment:
            return self.draft(self.voice.say("witness.chastened"), m.Answer(manner="consistent", fact=fact.id))
        # A fact that departs from the statement does not agree with it.
        lines = [self.witness.statement[line - 1] for line in fact.lines if not fact.impeachment]
        opening = self._assent(fact.lead or "", *sentences(fact.answer), *lines)
        if given and not opening and any(each.fact == fact.id for each in self.earlier):
            opening = self.voice.say("witness.again")
        text = self.voice.join([opening, fact.answer]) if opening else fact.answer
        return self.draft(text, m.Answer(fact=fact.id))

    def _evades(self, fact: Fact) -> bool:
        """An unwelcome answer is dodged once, unless the question leaves no room."""
        reluctant = fact.evasion or (self.witness.hostile and fact.helps not in (None, self.witness.side))
        if self.question.side == self.witness.side or not reluctant or fact.id in self.ledger.testimony:
            return False
        pinned = self.text == fact.lead or self._hears("fault.leading") or self._hears("stating")
        return not pinned and all(each.fact != fact.id for each in self.earlier)

    def _assent(self, *truths: str) -> str | None:
        """A yes, if the question puts one of these to the witness and neither adds to it nor turns it round."""
        lexicon = self.terms.lexicon
        put = " ".join(lexicon.split("tag", self.said))

        def agrees(truth: str) -> bool:
            own = " ".join(lexicon.split("tag", plain(truth)))
            pivots = [{found[0] for found in lexicon.find_all("pivot", text)} for text in (put, own)]
            return (
                all(lexicon.find("of_oneself", text) for text in (put, own))
                and lexicon.negated(put) == lexicon.negated(own)
                and pivots[0] == pivots[1]
                and self.terms.overlap(put, own) >= SAME_WORDS
                and not self.terms.unfamiliar(self.terms.of(put), self.terms.of(own))
            )

        return self.voice.say("witness.yes") if self.text in truths or any(map(agrees, truths)) else None

    def _read_out(self) -> str | None:
        """The passage that is asked about, from an exhibit that is in evidence."""
        papers = {paper.id: paper for paper in self.ledger.received}
        named = exhibits_named(self.terms.lexicon, self.said, papers.values()) if self._hears("reading") else []
        if not named:
            return None
        paper = papers[named[-1].id]
        asked = self.terms.of(self.text) - self.terms.of(f"{paper.label} {paper.title}")
        passages = [paper.text] if len(paper.text) <= READ_WHOLE else sentences(paper.text)
        passage = max(passages, key=lambda each: self.terms.size(asked & self.terms.of(each)), default="")
        return self.voice.say("witness.reads", label=paper.label, passage=excerpt(passage, 2 * READ_WHOLE))

    def _at_a_loss(self) -> Draft:
        if self._hears("own_name"):
            return self.draft(self.voice.sentence(self.voice.say("witness.name", name=self.witness.name)), m.Answer())
        if self._hears("statement"):
            return self.draft(self.voice.say("witness.which_line"), m.Answer(manner="evasive"))
        if self._hears("accusing"):
            return self.draft(self.voice.say("witness.accused"), m.Answer(manner="evasive"))
        return self.draft(self.voice.say("witness.unknown"), m.Answer(manner="unknown"))

    def _confronted(self, line: int) -> Draft:
        witness = self.witness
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
