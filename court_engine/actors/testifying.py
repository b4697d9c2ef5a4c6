"""Makes a move of a person's answer on the stand: its stance, the passages that it gives, and where it departs.

A contradiction or a lapse is judged against the statement, the stipulations and the record, which every counsel has,
so it tells nothing of what else the witness knows.
"""

from collections.abc import Iterator
from dataclasses import replace

from court_engine.actors.answer_check import AnswerCheck, Heard
from court_engine.actors.assertions import Said, said_in
from court_engine.actors.departures import Departure, answer_id, departures
from court_engine.actors.formulas import formula
from court_engine.actors.reversals import Position, positions, reversed_by
from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.case.passages import Passage
from court_engine.case.preparation import Source
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft, Statement
from court_engine.hearing.view import WitnessView
from court_engine.language.content_words import content_words, negated, overlap, size
from court_engine.language.credibility import given_away
from court_engine.language.lexicon import lexicon
from court_engine.language.manners import small_talk
from court_engine.language.meaning import Meaning
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.formalities import formality
from court_engine.language.testimony.own_papers import OwnPapers
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.tables import pattern
from court_engine.language.testimony.wording import Wording
from moot_base.text.sentences import plain

SAME_MATTER, ALIKE, RETOLD = 0.4, 0.6, 0.7


class AnswerReader:
    def __init__(self, view: WitnessView, meaning: Meaning) -> None:
        self.view, self.meaning, self.language = view, meaning, view.dossier.procedure.language
        self.question = view.record.sitting.asked[-1]
        self.passages = {each.id: each for each in view.passages}
        self.papers = tuple(each for each in view.passages if each.kind in ("statement", "agreed"))
        self.fact = next((each for each in view.witness.testimony if each.id == self.question.topic), None)
        self.departures = departures(view.record, view.witness.id, self.passages, self.language)
        self.put = next((each for each in self.departures if each.put == self.question), None)
        written = view.witness.model_copy(update={"testimony": (), "hostile": False})
        knowledge = WitnessKnowledge(replace(view, witness=written, passages=self.papers)).knowledge()
        self.asked = self._as_put(heard(knowledge, self.question.text))
        self.knowledge = replace(knowledge, on_direct=False)

    @property
    def confronted(self) -> Departure | None:
        """The departure that the other side has just put to them."""
        return self.put if self.question.side in self.view.dossier.opponents[self.view.witness.party] else None

    @property
    def elsewhere(self) -> list[Passage]:
        """What else they may truly say: what an author has them know or answer, and the exhibits before them."""
        false = {each.id for each in self.view.witness.testimony if each.impeachment}
        return [each for each in self.view.passages if each not in self.papers and each.id not in false]

    def earlier(self) -> dict[str, tuple[str, str]]:
        """By id, each question and answer of theirs that they can be held to."""
        record = self.view.record
        undone: set[int | None] = {each.turn for each in self.departures if each.kind != "addition"}
        undone |= {each.put.answered_in for each in self.departures if each.put and each.kind != "forgetting"}
        return {
            answer_id(each): (each.text, record.turns[each.answered_in].text)
            for each in record.sitting.asked
            if each.witness == self.view.witness.id and each.outcome == "answered"
            if each.answered_in is not None and each.answered_in not in undone
        }

    def is_to_be_checked(self, text: str) -> bool:
        """Not so a reply to being confronted or to small talk, nor a request to hear the question again."""
        aside = not self.question.topic and small_talk(self.view.dossier, lexicon(self.language), self.question.text)
        return not (self.confronted or aside or formula(self.language, "unheard").search(text))

    def draft(self, text: str, by_model: Heard | None = None) -> Draft:
        source: Source = "model" if by_model else self.meaning.source
        said = said_in(text, self.asked, self.language)
        if self.confronted:
            return Draft(text, (self._owned_or_fought(self.confronted, said.stance, text),), "human", reader=source)
        if not self.is_to_be_checked(text):
            return Draft(text, (m.Answer(manner="consistent"),), "human", reader=source)
        found = by_model or self._read(text, said)
        return Draft(text, (self._move(text, found),), "human", reader=source, statements=found.statements)

    def _as_put(self, asked: Asked) -> Asked:
        words = plain(self.question.text)
        if self.question.line is not None and (self.confronted or not self.put):
            # Whether a paragraph was read rightly is no denial, whatever the paragraph says.
            return replace(asked, kind="closed", negative=False)
        absent = pattern(self.language, "hear.absent").search(asked.words)
        return replace(asked, negative=True) if absent and lexicon(self.language).find("omitting", words) else asked

    def _aim(self) -> Passage | None:
        """The passage that Moot's counsel made the question from, or has shown them to refresh their memory."""
        if self.put:
            return self.put.written
        planned = self.passages.get(self.question.topic or "") if self.question.prepared else None
        if planned and self.fact and not self.fact.impeachment:
            # An author's answer may go well beyond the paragraphs that it names.
            lines = [each for each in self.papers if each.kind == "statement" and each.line in self.fact.lines]
            put, answer = self.asked.claim, self.fact.answer
            fits = {x: overlap(put, x.text) if self.asked.leading else overlap(x.text, answer) for x in lines}
            return max((each for each in lines if fits[each] >= RETOLD), key=lambda x: fits[x], default=None)
        return planned if planned and planned.kind == "statement" else None

    def _is_led(self) -> bool:
        """Whether the question is the leading form of a true answer that the author wrote."""
        fact = self.fact
        return bool(fact and fact.lead and not fact.impeachment and fact.lead in self.question.text)

    def _read(self, text: str, said: Said) -> Heard:
        aim, asked, knowledge = self._aim(), self.asked, self.knowledge
        if not aim and self._is_a_formality():
            return Heard(said.stance or "tells")
        elsewhere = [each.text for each in self.elsewhere] + [answer for _, answer in self.earlier().values()]
        elsewhere += [each.evasion for each in self.view.witness.testimony if each.evasion]
        found = AnswerCheck(knowledge, asked, self.meaning, aim, elsewhere).read(text, said, is_so=self._is_led())
        if any(each.support == "contradicted" for each in found.statements):
            return found
        if formula(self.language, "mistaken").search(text):
            return found
        kept = bool(found.confirms or found.statements) and not any(each.doubtful for each in found.statements)
        taken = list(positions(asked, said, "", self.language))
        if source := reversed_by(taken, list(self._positions(beyond_the_papers=kept)), self.meaning):
            return Heard(found.stance, (Statement(words=text, support="contradicted", sources=(source,)),))
        return found

    def _is_a_formality(self) -> bool:
        """A question about their name, the statement as a paper, or their last answer, which no passage answers."""
        asked, knowledge = self.asked, self.knowledge
        if asked.kind == "confirm" or self.question.line is not None:
            return True
        reply = OwnPapers(knowledge, self.question.text, self.meaning).reply()
        reply = reply or formality(knowledge, asked, self.meaning, Wording(knowledge, asked))
        return reply is not None and not reply.passages

    def _positions(self, *, beyond_the_papers: bool) -> Iterator[Position]:
        """Two answers that both keep to the papers cannot be at odds."""
        asked = (each for each in self.view.record.sitting.asked if each.answer and each.answered_in is not None)
        kept = {answer_id(each) for each in asked if each.answer and each.answer.passages}
        alone = replace(self.knowledge, earlier=())
        for name, (question, answer) in self.earlier().items():
            if not (beyond_the_papers and name in kept):
                put = heard(alone, question)
                yield from positions(put, said_in(answer, put, self.language), name, self.language)

    def _move(self, text: str, found: Heard) -> m.Answer:
        stance, statements = found.stance, found.statements
        if stance == "does_not_know":
            return m.Answer(stance=stance, manner="unknown")
        if any(each.support == "contradicted" for each in statements):
            return m.Answer(stance=stance if stance in ("agrees", "disagrees") else "tells")
        given = [*found.confirms, *(name for each in statements for name in each.sources)]
        known = (each for each in self.view.passages if each.kind == "knowledge")
        given += [each.id for each in known if overlap(each.text, text) >= RETOLD]
        given = [name for name in dict.fromkeys(given) if self.passages[name].kind in ("statement", "knowledge")]
        fact = self._fact_given(text, stance, given)
        dodged = stance is None and self.asked.kind != "open" and not (given or fact or statements)
        if dodged or stance == "evades":
            return m.Answer(stance="evades", manner="evasive")
        line = next((self.passages[name].line for name in given if self.passages[name].kind == "statement"), None)
        shows = given_away(self.view, text, stance or "tells", denial_put=self.asked.negative)
        return m.Answer(stance=stance or "tells", fact=fact, line=line, passages=tuple(given), shows=shows)

    def _fact_given(self, text: str, stance: m.Stance | None, given: list[str]) -> str | None:
        """The author's testimony that the answer amounts to, so that the arguments that rest on it can be made."""
        lines = {self.passages[name].line for name in given if self.passages[name].kind == "statement"}
        facts = [each for each in self.view.witness.testimony if not each.impeachment]
        if self.fact and self.fact in facts:
            told = max(overlap(text, self.fact.answer), *self.meaning.nearness(text, [self.fact.answer])) >= SAME_MATTER
            told = told and size(content_words(text)) >= 1
            if (stance == "agrees") if stance and self._is_led() else told:
                return self.fact.id
        return next((each.id for each in facts if lines.intersection(each.lines)), None)

    def _owned_or_fought(self, departure: Departure, stance: m.Stance | None, text: str) -> m.Answer:
        """The statement speaks for itself, whatever they make of it."""
        ledger = self.view.record.ledger
        written = departure.written if departure.written and departure.written.kind == "statement" else None
        undone = next((x.id for x in ledger.testimony.values() if (x.turn, x.status) == (departure.turn, "in")), None)
        owned = overlap(departure.against, text) >= ALIKE if departure.against else negated(text)
        mistaken = formula(self.language, "mistaken").search(text)
        stance = "agrees" if mistaken else stance or ("agrees" if owned else "evades")
        move = m.Answer(stance=stance, line=written and written.line)
        if written and stance == "agrees":
            move = move.model_copy(update={"passages": (written.id,)})
        shows = "omission" if departure.kind == "addition" else "inconsistency"
        return move.model_copy(update={"manner": "impeached", "shows": shows, "undoes": undone}) if undone else move
