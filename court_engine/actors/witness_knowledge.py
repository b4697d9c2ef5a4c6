"""Everything that the witness on the stand can draw on, and the move that an answer from it makes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from court_engine.case.model import Fact
from court_engine.case.passages import Passage, pieces
from court_engine.hearing import moves as m
from court_engine.hearing.sitting import Asked
from court_engine.hearing.view import WitnessView
from court_engine.language.content_words import overlap
from court_engine.language.credibility import given_away
from court_engine.language.examination import paragraph_cited
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import exhibits_named, names_of
from court_engine.language.testimony.knowledge import Exchange, Knowledge, Named, Reply
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.tables import table
from court_engine.proof.evidence import Testimony
from moot_base.text.sentences import plain

MANNERS: dict[m.Stance, m.Manner] = {"does_not_know": "unknown", "evades": "evasive"}
SAME_MATTER, SURE, ANSWERS_JUDGED = 0.4, 0.95, 4


class WitnessKnowledge:
    def __init__(self, view: WitnessView) -> None:
        self.view, self.witness, self.ledger = view, view.witness, view.record.ledger
        self.facts = {fact.id: fact for fact in view.witness.testimony}
        self.put = [each for each in view.record.sitting.asked if each.witness == view.witness.id]
        self.passages = {each.id: each for each in self._passages()}

    def knowledge(self) -> Knowledge:
        view, dossier, witness = self.view, self.view.dossier, self.witness
        person = dossier.witnesses[witness.id]
        language, examiner = dossier.procedure.language, self.put[-1].side
        people = self._people()
        asks_for: dict[str, tuple[str, ...]] = {}
        for name, passage in self.passages.items():
            if fact := self._fact_of(name):
                asks_for[name] = (fact.ask, fact.topic, *fact.cues) if name.endswith("/1") else ()
            elif passage.kind == "statement":
                asks_for[name] = witness.cues.get(passage.line, ())
        return Knowledge(
            language=language,
            me=people[person.name],
            role=person.role,
            passages=tuple(self.passages.values()),
            others=tuple(each for name, each in people.items() if name != person.name),
            exhibits={paper.id: Named(paper.title, (paper.label, *paper.aliases)) for paper in view.shown},
            in_hand=self._named_in(self.put),
            earlier=tuple(self._exchanges()),
            asks_for={name: asks for name, asks in asks_for.items() if asks},
            resists=witness.hostile and examiner != witness.party,
            client=dossier.parties[examiner].name if examiner in dossier.parties else "",
            on_direct=examiner == witness.party,
            denies=tuple(self._contested()) if person.is_party else (),
            seed=view.seed,
            paragraph=self._paragraph(),
        )

    def move(self, reply: Reply, meaning: Meaning) -> m.Answer:
        move, knowledge = self._giving(reply), self.knowledge()
        if undone := self._omitted(reply, meaning):
            return move.model_copy(update={"manner": "impeached", "shows": "omission", "undoes": undone})
        if undone := self._contradicted(reply, meaning):
            return move.model_copy(update={"manner": "impeached", "shows": "inconsistency", "undoes": undone})
        denial_put = heard(knowledge, self.put[-1].text).negative
        return move.model_copy(update={"shows": given_away(self.view, reply.text, reply.stance, denial_put=denial_put)})

    def _omitted(self, reply: Reply, meaning: Meaning) -> str | None:
        """What the witness has said today, and now admits that their statement leaves out."""
        written = {name for name, each in self.passages.items() if each.kind == "statement"}
        added = [each for each in self._standing() if each.id not in written]
        return next((x.id for x in _nearest(meaning, reply.omits, added)), None) if reply.omits else None

    def _contradicted(self, reply: Reply, meaning: Meaning) -> str | None:
        """What the witness has said today, against which their own writing has just been read to them."""
        read = [self.passages[name] for name in reply.passages if name in self.passages]
        names = names_of(self.witness.name, self.witness.aliases)
        held = self._named_in(self.put[-2:])
        theirs = {x.id for x in self.view.shown if any(name in plain(f"{x.title} {x.text}") for name in names)} & {held}
        own = (x for x in read if (x.source in theirs if x.kind == "exhibit" else x.line == self.put[-1].line))
        if not (written := " ".join(each.text for each in own)):
            return None
        # A bare "yes" is testimony to the passage that was put.
        given = (
            replace(x, text=self.passages[x.id].text, question=None) if x.id in self.passages else x
            for x in self._standing()
        )
        near = _nearest(meaning, written, [x for x in given if x.id not in reply.passages and not x.question])
        judged = meaning.judge([(written, each.text) for each in near])
        return next((each.id for each, found in zip(near, judged, strict=True) if found.contradicts >= SURE), None)

    def _standing(self) -> list[Testimony]:
        """Their answers that the side now asking could gain by undoing."""
        undone = {each.undoes for each in self.ledger.doubts}
        given = (x for x in self.ledger.testimony.values() if x.witness == self.witness.id and x.status == "in")
        return [each for each in given if each.id not in undone and self.put[-1].side != self.witness.party]

    def _contested(self) -> Iterator[str]:
        dossier, side = self.view.dossier, self.witness.party
        given_up = set(self.ledger.conceded_by(side))
        for name, element in dossier.elements.items():
            if not (dossier.holds(side, name) or element.admitted or name in given_up):
                yield element.statement

    def _paragraph(self) -> int | None:
        words, asked = lexicon(self.view.dossier.procedure.language), self.put[-1]
        shown = (each.text for each in reversed(self.put[-2:]) if words.find("refreshing", plain(asked.text)))
        return asked.line or next(
            filter(None, (paragraph_cited(words, x, self.witness.statement) for x in shown)), None
        )

    def _giving(self, reply: Reply) -> m.Answer:
        given = [self.passages[name] for name in reply.passages if name in self.passages]
        own = [each for each in given if each.kind in ("statement", "knowledge")]
        line = next((each.line for each in own if each.kind == "statement"), None)
        fact = next(filter(None, (self._fact_of(each.id) for each in given)), None) or self._resting_on(line)
        manner = MANNERS.get(reply.stance, "plain")
        if manner == "unknown" and given:
            manner = "plain"  # "I wasn't there" is testimony too.
        names = tuple(each.id for each in own)
        return m.Answer(stance=reply.stance, manner=manner, fact=fact and fact.id, line=line, passages=names)

    def _people(self) -> dict[str, Named]:
        """The parties and witnesses, with what the court calls them. A title that two of them share names neither."""
        dossier = self.view.dossier
        words = table(dossier.procedure.language)
        called: dict[str, list[str]] = {}
        for side, party in dossier.parties.items():
            # A court may speak of the defence where a question speaks of the accused.
            titles = words["called.defendant"] if party.role == "defendant" else ()
            called[party.name] = [*party.aliases, *titles, dossier.called(side)]
        for each in dossier.witnesses.values():
            victim = [title for title in words["called.victim"] if each.role.lower().startswith(title)]
            called.setdefault(each.name, []).extend((*each.aliases, *victim))
        holders = Counter(title for titles in called.values() for title in set(titles))
        return {
            name: Named(name, tuple(title for title in dict.fromkeys(titles) if holders[title] == 1))
            for name, titles in called.items()
        }

    def _passages(self) -> Iterator[Passage]:
        """Where the author has the witness depart from their statement, they hold to that until it is read to them."""
        departures = {name: fact.impeachment for name, fact in self.facts.items() if fact.impeachment}
        exposed = {name for name, said in self.ledger.testimony.items() if said.status == "impeached"}
        denied = {line for name, each in departures.items() if name not in exposed for line in each.lines}
        for each in self.view.passages:
            if each.kind == "testimony":
                parts = enumerate(() if each.id in exposed else pieces(each.text), 1)
                yield from (each.model_copy(update={"id": f"{each.id}/{at}", "text": text}) for at, text in parts)
            elif each.kind != "statement" or each.line not in denied or each.line == self.put[-1].line:
                yield each

    def _fact_of(self, passage: str) -> Fact | None:
        return self.facts[passage.partition("/")[0]] if self.passages[passage].kind == "testimony" else None

    def _resting_on(self, line: int | None) -> Fact | None:
        """The author's testimony that says what this paragraph of the statement says."""
        facts = [f for f in self.facts.values() if line in f.lines and not f.impeachment]
        return min(facts, key=lambda fact: (self.ledger.has(fact.id), len(fact.lines)), default=None)

    def _exchanges(self) -> Iterator[Exchange]:
        for asked in self.put:
            if (answer := asked.answer) and asked.answered_in is not None:
                text = self.view.record.turns[asked.answered_in].text
                known = self.passages.values()
                spoken = [each.id for each in known if each.id in answer.passages or each.text in text]
                from_fact = [each.id for each in known if each.id.startswith(f"{answer.fact}/")]
                yield Exchange(asked.text, text, answer.stance, tuple(spoken or from_fact))

    def _named_in(self, questions: Sequence[Asked]) -> str | None:
        """The exhibit that these questions last named."""
        words = lexicon(self.view.dossier.procedure.language)
        named = (exhibits_named(words, plain(asked.text), self.view.shown) for asked in reversed(questions))
        return next((mentions[-1].id for mentions in named if mentions), None)


def _nearest(meaning: Meaning, text: str, answers: list[Testimony]) -> list[Testimony]:
    said = [f"{each.question or ''} {each.text}".strip() for each in answers]
    fits = (max(near, overlap(text, each)) for near, each in zip(meaning.nearness(text, said), said, strict=True))
    ranked = sorted(zip(fits, answers, strict=True), key=lambda each: -each[0])
    return [answer for fit, answer in ranked[:ANSWERS_JUDGED] if fit >= SAME_MATTER]
