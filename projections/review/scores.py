"""The ballot: the marks for counsel's performance, apart from the merits."""

from collections.abc import Iterable, Iterator

from court_engine.hearing import moves as m
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import CitationNote, Turn
from court_engine.language.mentions import authorities_named
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import clause
from court_engine.proof.balance import is_stipulated
from moot_base.text.sentences import plain, sentences
from projections.review.marking import Mark, Marker
from projections.review.speeches import Speeches
from projections.review.witnesses import Examinations

DIMENSIONS = ("elements", "evidence", "law", "examination", "responsiveness", "procedure")


class Ballot(Examinations, Speeches, Marker):
    dimensions = DIMENSIONS

    def __init__(self, hearing: Hearing, language: Language | None = None) -> None:
        super().__init__(hearing, language)
        self.conceded = {element for _, element in self.ledger.concessions}
        self.disputed = [
            element
            for element in self.view.dossier.elements.values()
            if not (element.admitted or element.id in self.view.dossier.moot or is_stipulated(self.ledger, element.id))
        ]
        self.points = [p for p in self.ledger.points.values() if p.turn in self.mine and p.words and p.weight]
        self.sought = {x.replied_in for x in self.record.sitting.inquiries if x.purpose == "locate"}
        self.delegated = [p for p in self.ledger.points.values() if p.side == self.side and p.turn not in self.mine]
        self.drilled = hearing.matter.setup.drill is not None
        self.hears_questions = (
            not hearing.matter.setup.drill
            or "object" in hearing.matter.procedure.drills[hearing.matter.setup.drill].tasks
        )

    def marks(self) -> Iterator[Mark]:
        """Those that one turn earned. The mark for keeping order is for the hearing as a whole."""
        for name in DIMENSIONS:
            yield from (each for each in getattr(self, f"_{name}")() if name != "procedure" or not each.earned)

    def _elements(self) -> Iterator[Mark]:
        for element in self.disputed if self.speeches else ():
            point = next((point for point in self.points if point.element == element.id), None)
            stated = [
                (turn, move.words)
                for turn in self.spoken
                for move in turn.moves
                if isinstance(move, m.Assert | m.Deny | m.Argue) and move.element == element.id
                if self.holds_up(turn, move.words)
            ]
            if point:
                yield Mark(1, point.turn, self.say("mark.argued", issue=element.issue), words=point.words)
            elif element.id not in self.conceded and all(p.element != element.id for p in self.delegated):
                key = "mark.only_stated" if stated else "mark.untouched"
                turn, words = stated[-1] if stated else (self.speeches[-1], None)
                better = self.line_on(element.id, self.speeches[-1].index)
                yield Mark(0.3 * bool(stated), turn.index, self.say(key, issue=element.issue), 1, words, better)

    def _evidence(self) -> Iterator[Mark]:
        for point in self.points:
            if point.evidence and point.weight:
                yield Mark(
                    1,
                    point.turn,
                    self.say("mark.from_evidence", title=clause(point.title)),
                    point.weight / 4,
                    point.words,
                )
        for asked in self.record.sitting.asked:
            drawn = {name for name, said in self.ledger.testimony.items() if said.turn == asked.answered_in}
            used = next((p for p in (*self.points, *self.delegated) if drawn.intersection(p.evidence)), None)
            if used and asked.turn in self.mine:
                yield Mark(1, asked.turn, self.say("mark.drawn_out", title=clause(used.title)))
        for missed in self.missed_arguments() if self.speeches else ():
            if missed.turn in self.mine and not missed.elements & self.conceded:
                yield Mark(0, missed.turn, missed.description, better=missed.say)
        for turn in self.spoken:
            for each in (x for x in turn.statements if x.support == "contradicted" and self.acts[turn.task] != "open"):
                yield Mark(0, turn.index, self.say("fault.misstatement"), 1, each.words, self._truth(each.sources))
        for tender in self.ledger.exhibits.values():
            if tender.turns and tender.turns[0] in self.mine:
                key = "mark.exhibit_out" if tender.status == "excluded" else "mark.exhibit_in"
                yield Mark(tender.status != "excluded", tender.turns[0], self.say(key, label=tender.paper.label), 0.5)

    def _truth(self, sources: Iterable[str | None]) -> str | None:
        return next(filter(None, (self.read_out(name) for name in sources if name)), None)

    def _law(self) -> Iterator[Mark]:
        authorities = self.view.dossier.authorities
        said = [
            (t.index, words) for t in reversed(self.spoken) for words in sentences(t.text) if self.holds_up(t, words)
        ]
        cited = {name: each for each in said for name in authorities_named(plain(each[1]), authorities.values())}
        # Law that is cited beside a doubtful fact earns nothing, and is not missed either.
        named = {name for turn in self.spoken for name in authorities_named(plain(turn.text), authorities.values())}
        for element in self.disputed if self.speeches else ():
            of_claims = [name for c in self.view.dossier.claims.values() if element.id in c.elements for name in c.law]
            used = next((name for name in (*element.law, *of_claims) if name in cited), None)
            if used:
                comment = self.say("mark.cited", law=authorities[used].citation, issue=element.issue)
                yield Mark(1, cited[used][0], comment, words=cited[used][1])
            elif element.law and element.id not in self.conceded and named.isdisjoint((*element.law, *of_claims)):
                comment = self.say("mark.uncited", law=authorities[element.law[0]].citation, issue=element.issue)
                point = next((point for point in self.points if point.element == element.id), None)
                better = self.court.sentence(
                    self.court.say("counsel.authority", law=authorities[element.law[0]].citation)
                )
                at, words = (point.turn, point.words) if point else (self.speeches[0].index, None)
                yield Mark(0, at, comment, 1, words, better)
        for turn, citation in self.flagged():
            # A misquotation of the record is a fault of procedure.
            if turn.index in self.mine and citation.of_law:
                # The note is in the language of the speech. Any reader finds it again among the flagged citations.
                note = citation.note.into(self.phraser.language)
                yield Mark(0, turn.index, self.say("mark.bad_citation", note=note).strip(), 2, citation.text)

    def flagged(self) -> list[tuple[Turn, CitationNote]]:
        doubtful = {"MISMATCH", "NOT_FOUND"}
        return [(t, c) for t in self.own for c in t.citations if c.verdict in doubtful or "overruled" in c.flags]

    def _examination(self) -> Iterator[Mark]:
        witnesses = self.witnesses()
        lapses = {remark.turn: remark for each in witnesses for remark in each.control.remarks}
        for asked in self.record.sitting.asked:
            lost = asked.outcome in {"sustained", "withdrawn", "struck"}
            better = self.question_like(asked.text, asked.witness) if asked.turn in self.mine else None
            if asked.turn in self.mine and lost and asked.ground:
                yield Mark(0, asked.turn, self.say("mark.improper", ground=self.ground(asked.ground)), better=better)
            elif asked.turn in self.mine and asked.answer:
                # A courtesy, or an answer that goes to nothing, earns nothing and costs nothing.
                if gain := self.gain(asked):
                    yield Mark(1, asked.turn, gain.comment, 3 if asked.answer.manner == "impeached" else 0.5)
                if lapse := lapses.get(asked.turn):
                    yield Mark(0.3, asked.turn, lapse.comment, 0.5, better=lapse.better)
                elif asked.answer.manner in ("evasive", "unknown"):
                    yield Mark(0.4, asked.turn, self.say(f"mark.answer_{asked.answer.manner}"), 0.5, better=better)
            elif asked.turn + 1 in self.mine and asked.ground and self.record.turns[asked.turn + 1].task == "object":
                yield Mark(lost, asked.turn + 1, self.say("mark.objection_won" if lost else "mark.objection_lost"))
        for tender in self.ledger.exhibits.values():
            for challenge in (each for each in tender.challenges if each.turn in self.mine):
                # A model judge may uphold a ground that the case's author did not foresee.
                upheld = tender.status in ("weakened", "excluded") and not any(x.defect for x in tender.challenges)
                sound = challenge.defect is not None or upheld
                key = "mark.challenge_sound" if sound else "mark.challenge_idle"
                comment = self.say(key, label=tender.paper.label, ground=self.ground(challenge.ground))
                yield Mark(sound, challenge.turn, comment, 1.5 if sound else 0.5)
        for missed in (*self.missed_objections(), *self.missed_cures()):
            if isinstance(missed.better, m.Object) and self.hears_questions:
                yield Mark(0, missed.turn - 1, missed.description, 1.5, better=missed.say)
            elif missed.turn in self.mine:
                yield Mark(0, missed.turn, missed.description, 2, better=missed.say)
        impeachments = {found.ask for found in self.view.file.contradictions}
        for each in (remark for review in witnesses for remark in review.missed if remark.better not in impeachments):
            yield Mark(0, each.turn, each.comment, 0.5, better=each.better)

    def _responsiveness(self) -> Iterator[Mark]:
        for inquiry in self.record.sitting.inquiries:
            if inquiry.replied_in not in self.mine or inquiry.replied_in is None or inquiry.purpose == "locate":
                continue
            reply = self.record.turns[inquiry.replied_in]
            if any(fault.kind == "unheard" for fault in reply.faults):
                continue
            reasoned = any(point.turn == reply.index for point in self.points)
            key = "evaded" if inquiry.evaded else "unfounded" if self.doubtful(reply) else "answered"
            comment = self.say(f"mark.{'reasoned' if reasoned and key == 'answered' else key}", number=inquiry.turn + 1)
            prepared = self.case.question[inquiry.question].answer if inquiry.question else None
            better = None if key == "answered" else prepared or self.line_on(inquiry.element, reply.index)
            yield Mark(key == "answered", reply.index, comment, 1 + reasoned / 2, better=better)
        answerable = {name for argument in self.view.file.arguments.values() for name in argument.answers}
        for point in self.ledger.points.values():
            met = bool(self.ledger.answering(point))
            if point.id in answerable and self.speeches and (met or point.turn < self.speeches[-1].index):
                key = "mark.met" if met else "mark.unmet"
                ours = (x for x in self.view.file.arguments.values() if point.id in x.answers and not met)
                better = next(map(self.line_for, ours), None)
                yield Mark(met, point.turn, self.say(key, title=clause(point.title)), 1, point.words, better)

    def _procedure(self) -> Iterator[Mark]:
        turns, orderly = [turn for turn in self.spoken if turn.index not in self.sought], []
        for turn in turns:
            faults = [fault for fault in turn.faults if fault.kind not in {"evasion", *m.BLAMELESS}]
            if self._gave_nothing(turn) and all(fault.kind != "unclear" for fault in faults):
                faults.append(m.Fault(kind="unclear"))
            for fault in faults:
                better = self._truth([fault.about]) if fault.kind == "misstatement" else None
                better = better or (self.line_on(None, turn.index) if self.acts[turn.task] == "argue" else None)
                worth = 2 if fault.kind == "unclear" else 4
                yield Mark(0, turn.index, self.say(f"fault.{fault.kind}"), worth, fault.words, better)
            orderly += [] if faults else [turn]
        if orderly:
            # It is praise, so it quotes no turn that had a fault of substance.
            clean = [x for x in orderly if not self.doubtful(x) and all(f.kind in m.BLAMELESS for f in x.faults)]
            comment = self.say("mark.orderly", count=len(orderly), total=len(turns))
            yield Mark(1, max(clean or orderly, key=lambda turn: len(turn.text)).index, comment, len(orderly))

    def _gave_nothing(self, turn: Turn) -> bool:
        """A speech whose only substance is facts that are not in the record is as empty as one with none."""
        sound = (move for move in turn.moves if self.holds_up(turn, move.words))
        return self.acts[turn.task] == "argue" and bool(self.doubtful(turn)) and next(sound, None) is None
