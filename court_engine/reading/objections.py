"""Which objections lie against a question. Judge and counsel hear the same words, so all of it is from the record."""

from collections.abc import Iterator
from typing import cast

from court_engine.grounds import Excuse, Ground
from court_engine.reading.lexicon import plain
from court_engine.reading.matching import Terms
from court_engine.reading.mentions import exhibits_named, names_of
from court_engine.sitting import Asked
from court_engine.view import SeatView

MEETS: dict[Ground, tuple[Excuse, ...]] = {
    "hearsay": (
        "not_for_truth",
        "party_opponent",
        "prior_statement",
        "present_sense",
        "excited_utterance",
        "state_of_mind",
        "medical",
        "recorded_recollection",
        "business_record",
        "public_record",
        "unavailable",
    ),
    "character": ("other_purpose", "habit", "credibility"),
    "protected": ("other_purpose",),
    "best_evidence": ("duplicate",),
    "knowledge": ("perception",),
    "speculation": ("perception",),
    "expert": ("qualified", "perception"),
    "leading": ("preliminary", "hostile"),
    "scope": ("credibility",),
    "relevance": ("relevant", "credibility"),
    "prejudice": ("relevant",),
}
"""The answers that can meet each ground, where the facts bear them out."""


class Scrutiny:
    def __init__(self, view: SeatView, terms: Terms, question: Asked) -> None:
        self.view, self.terms, self.lexicon, self.question = view, terms, terms.lexicon, question
        self.witness = view.dossier.witnesses[question.witness]
        self.adverse = self.witness.side != question.side
        self.said = plain(question.text)

    def grounds(self) -> list[Ground]:
        """Those that lie, the gravest first."""
        authored = [self.question.objection.ground] if self.question.objection else []
        found = dict.fromkeys([*authored, *self._heard()])
        return [ground for ground in found if ground in self.view.dossier.procedure.question_grounds]

    def sustains(self, ground: Ground, excuse: Excuse | None) -> bool:
        question = self.question
        if ground == "narrative" and question.answer:
            return question.answer.manner == "evasive"
        if question.answer and question.answer.fact and not question.objection:
            given = self.view.record.ledger.testimony.get(question.answer.fact)
            if given and given.objection and given.objection.ground == ground:
                return given.objection.excuse is None
        if question.objection and question.objection.ground == ground:
            return excuse is None or excuse != question.objection.excuse
        if ground not in self.grounds() or (question.answer and ground in {"leading", "form", "repeated"}):
            return False
        if ground == "leading":
            return not (excuse == "preliminary" and question.topic and not question.about)
        # The file says that this testimony is unobjectionable, so only the wording was at fault.
        return not (question.topic and excuse in MEETS.get(ground, ()))

    def _heard(self) -> Iterator[Ground]:
        question, leading = self.question, self.view.dossier.procedure.leading
        if question.line is not None:
            return
        faults = cast(list[Ground], self.lexicon.named("fault", self.said)) if not question.prepared else []
        yield from (ground for ground in faults if self._lies(ground))
        if self._repeated():
            yield "repeated"
        barred = leading == "never" or (leading == "on_cross" and not self.adverse)
        if barred and self.lexicon.find("fault.leading", self.said):
            yield "leading"
        if question.topic is None:
            yield from self._astray()

    def _lies(self, ground: str) -> bool:
        match ground:
            case "hearsay":
                return not self._from_party_opponent()
            case "expert" | "speculation" if self.witness.expert:
                return False
            case "best_evidence":
                received = [t.paper for t in self.view.record.ledger.awaiting("admitted", "weakened")]
                return not exhibits_named(self.lexicon, self.said, received) and not self.lexicon.find(
                    "label", self.said
                )
            case "character":
                return not (self.adverse and self.question.topic)
        return ground not in {"leading", "contents"}

    def _from_party_opponent(self) -> bool:
        dossier = self.view.dossier
        match = self.lexicon.find("fault.hearsay", self.said)
        speaker = next((name for name in match.groupdict().values() if name), "") if match else ""
        other = dossier.other(self.question.side)
        names = names_of(dossier.parties[other].name, dossier.parties[other].aliases)
        names.add(plain(dossier.called(other)).removeprefix("the "))
        for person in dossier.witnesses.values():
            names |= names_of(person.name, person.aliases) if person.side == other and person.party else set()
        return "'s " not in speaker and any(name in speaker for name in names)

    def _repeated(self) -> bool:
        question = self.question
        for earlier in self.view.record.sitting.asked:
            same_counsel = (earlier.side, earlier.witness) == (question.side, question.witness)
            if same_counsel and earlier.turn < question.turn and earlier.answer and earlier.answer.manner == "plain":
                if question.prepared and earlier.prepared:
                    if earlier.topic == question.topic:
                        return True
                elif (
                    min(
                        self.terms.overlap(a, b)
                        for a, b in ((earlier.text, question.text), (question.text, earlier.text))
                    )
                    > 0.75
                ):
                    return True
        return False

    def _astray(self) -> Iterator[Ground]:
        """Faults of a question that counsel's file did not plan."""
        view, terms = self.view, self.terms
        received = [tender.paper for tender in view.record.ledger.awaiting("admitted", "weakened")]
        labelled = any(mention.by_label for mention in exhibits_named(self.lexicon, self.said, received))
        if self.lexicon.find("label", self.said) and not labelled and self.lexicon.find("fault.contents", self.said):
            yield "foundation"
        own = terms.of(self.question.text)
        if terms.size(own) < 2 or self.lexicon.find("background", self.said):
            return
        dossier, turns = view.dossier, view.record.turns
        heard = [t.text for t in turns if t.index < self.question.turn and (t.seat == "witness" or t.task == "opening")]
        public = [dossier.heading.summary, *dossier.heading.agreed, *(p.pleading for p in dossier.parties.values())]
        public += [w for e in dossier.elements.values() for w in (e.statement, *e.affirmed, *e.denied)]
        known = frozenset().union(*map(terms.of, [*public, *heard, *(paper.text for paper in received)]))
        if terms.size(own & known) < 0.3 * terms.size(own):
            yield "relevance"
        elif self.adverse and self._beyond_direct(own):
            yield "scope"

    def _beyond_direct(self, own: frozenset[str]) -> bool:
        """The question plainly goes to an element that the other side's examination never touched."""
        view, terms = self.view, self.terms
        direct = [said for said in view.record.ledger.testimony.values() if said.witness == self.witness.id]
        if any(terms.size(own & terms.of(said.text)) >= 2 for said in direct):
            return False
        entries = tuple(
            (("element", e.id), (e.statement, *e.affirmed, *e.denied)) for e in view.dossier.elements.values()
        )
        match = terms.index(entries).best(own)
        return bool(match and match.score >= 2 and all(match.id not in said.about for said in direct))
