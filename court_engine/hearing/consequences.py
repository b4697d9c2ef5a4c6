"""Works out the effects of a turn, once, when it is taken. Here a piece of the case file becomes public."""

from collections.abc import Container, Iterator
from dataclasses import replace

from court_engine.case.dossier import Dossier
from court_engine.case.model import Argument, Case
from court_engine.case.papers import received_as
from court_engine.case.passages import Passage
from court_engine.case.preparation import Bearing
from court_engine.hearing import moves as m
from court_engine.hearing.applications import amendment_for
from court_engine.hearing.preparation import Preparation
from court_engine.hearing.record import Record
from court_engine.hearing.turns import Turn
from court_engine.procedure.phrasing import excerpt
from court_engine.proof import effects as fx
from court_engine.proof.balance import is_disputed
from court_engine.proof.claims import principal_claims
from court_engine.proof.evidence import Doubt, Point, Submission, Testimony
from court_engine.proof.ledger import defects_of
from court_engine.proof.weights import ARGUABLE, SLIGHT, WeighedBearing, weighed

CLOSED = ("agrees", "disagrees")


class Consequences:
    def __init__(
        self,
        case: Case,
        dossier: Dossier,
        preparation: Preparation,
        record: Record,
        raised: Container[str] | None = None,
    ) -> None:
        """An effect names only those of the author's arguments that are in `raised`: by default, the record's."""
        self.case, self.dossier, self.preparation, self.record = case, dossier, preparation, record
        self.raised = record.ledger.points if raised is None else raised

    def of_turn(self, turn: Turn) -> tuple[fx.Effect, ...]:
        heard = [fx.ExhibitsHeard(party=turn.side or "")] if self._closes_challenges(turn) else []
        return (*heard, *(effect for at, move in enumerate(turn.moves) for effect in self.of_move(turn, move, at)))

    def of_move(self, turn: Turn, move: m.Move, at: int) -> Iterator[fx.Effect]:
        party = turn.side or ""
        match move:
            case m.Assert() | m.Deny():
                yield fx.PositionTaken(move=at, party=party, element=move.element)
            case m.Concede():
                yield fx.Conceded(move=at, party=party, element=move.element, words=move.words)
            case m.Plead():
                submission = Submission(party, turn.index, move.circumstances, move.months, move.suspended)
                yield fx.SentenceArgued(move=at, submission=submission)
            case m.Argue() if turn.audience != "sidebar":
                yield from (fx.PointRaised(move=at, point=point) for point in self._points(turn, move, at))
            case m.Offer():
                yield fx.ExhibitOffered(move=at, paper=self.case.exhibit[move.exhibit].paper)
            case m.Challenge():
                hit = tuple(each for each in defects_of(self.case.exhibit[move.exhibit]) if each.ground == move.ground)
                yield fx.ExhibitChallenged(move=at, exhibit=move.exhibit, ground=move.ground, defects=hit)
            case m.Respond() if move.excuse and turn.task == "defend":
                yield fx.ChallengeAnswered(move=at, excuse=move.excuse)
            case m.Answer(manner="plain") | m.Answer(undoes=str()):
                given = list(self._testimony(turn, move))
                yield from (fx.Testified(move=at, testimony=said) for said in given)
                if move.shows and given and given[0].witness:
                    asker = self.record.sitting.asked[-1].side
                    doubt = Doubt(move.shows, given[0].witness, asker, turn.index, given[0].id, move.undoes)
                    yield fx.Doubted(move=at, doubt=doubt)
            case m.Answer(manner="impeached", fact=str(fact)) if impeachment := self.case.fact[fact].impeachment:
                admission = replace(self._fact(turn, fact), id=impeachment.id, objection=None)
                yield fx.Impeached(move=at, evidence=fact, admission=admission)
            case m.Question():
                yield fx.QuestionPut(move=at, seeks=self._sought(turn, move))
            case m.Reply(stance="yes"):
                yield fx.QuestionAffirmed(move=at)
            case m.Rule(sustained=True):
                yield from (fx.Struck(move=at, evidence=name) for name in self._struck(move))
            case m.RuleOnMotion(granted=True):
                yield fx.Dismissed(move=at, elements=move.elements)
                yield from self._allowed(at)
            case m.RuleOnExhibit() | m.Weigh():
                yield assessment(move, at)

    def _allowed(self, at: int) -> Iterator[fx.Effect]:
        """A guilty plea gives up every element of the charges against that party."""
        dossier, moved = self.dossier, self.record.sitting.awaiting_ruling
        if amendment := amendment_for(dossier, moved):
            yield fx.Amended(move=at, amendment=amendment)
        if amendment and amendment.pleads_guilty:
            charged = (name for x in principal_claims(dossier) if moved.side in x.against for name in x.elements)
            for name in dict.fromkeys(charged):
                if is_disputed(dossier, self.record.ledger, name) and not dossier.holds(moved.side, name):
                    yield fx.Conceded(move=at, party=moved.side, element=name, words=moved.words)

    def _closes_challenges(self, turn: Turn) -> bool:
        """Silence on an exhibit waives the challenge, unless the bench is about to ask what counsel meant."""
        if turn.task != "challenge" or any(cue.task == "challenge" for cue in self.record.floor.agenda[1:2]):
            return False
        if turn.only_moves_the_court:
            return False
        return bool(turn.moves) or all(fault.kind != "unclear" for fault in turn.faults)

    def _testimony(self, turn: Turn, move: m.Answer) -> Iterator[Testimony]:
        """Every answer is evidence. It takes the id of each passage that it gives, so repeating it adds nothing."""
        asked = self.record.sitting.asked[-1] if turn.author.witness else None
        question = asked.text if asked and move.stance in CLOSED else None
        limited_to = asked.limited_to if asked else None
        if move.fact:
            yield replace(self._fact(turn, move.fact), question=question)
        given = (self.preparation.passages[name] for name in move.passages)
        names = {each.id: each.source for each in given if each.kind in ("statement", "knowledge")}
        if not names and not move.fact and turn.author.witness:
            names = {f"{turn.author.witness}:t{turn.index + 1}": turn.author.witness}
        for name, witness in names.items():
            side = self.dossier.witnesses[witness].side
            yield Testimony(name, witness, side, turn.text, turn.index, question=question, limited_to=limited_to)

    def _fact(self, turn: Turn, name: str) -> Testimony:
        fact, witness = self.case.fact[name], self.case.witness_to[name]
        return Testimony(name, witness.id, witness.party, turn.text, turn.index, fact.about, objection=fact.objection)

    def _sought(self, turn: Turn, move: m.Question) -> Testimony | None:
        asked = self.case.question.get(move.question or "")
        if asked is None or asked.concession is None:
            return None
        return Testimony(asked.id, None, asked.to, asked.concession, turn.index, (asked.element,))

    def _struck(self, move: m.Rule) -> list[str]:
        sitting = self.record.sitting
        answered_in = sitting.asked[sitting.contested].answered_in if sitting.contested is not None else None
        given = (name for name, said in self.record.ledger.testimony.items() if said.turn == answered_in)
        return list(dict.fromkeys(filter(None, (move.strikes, *given))))

    def _points(self, turn: Turn, move: m.Argue, at: int) -> list[Point]:
        if authored := self.case.argument.get(move.argument or ""):
            return [self._authored(authored, turn, move)]
        side = turn.side or ""
        if planned := self.preparation.arguments.get(move.argument or ""):
            side, move = (
                planned.party,
                move.model_copy(update={"element": planned.element, "evidence": planned.evidence}),
            )
        element, words = move.element or "", _words_of(turn, move)
        ties = [tie for name in move.evidence if (tie := self._tie(name, element, side))]
        ties = ties if planned else [self._explained(each, side) for each in ties]
        if points := [replace(each.point(side, turn.index, each.weight, words), law=move.law) for each in ties]:
            return points
        checked = any(x.of_law and x.verdict == "OK" and x.text in words for x in turn.citations)
        grounded = move.silence or checked or not set(self.dossier.elements[element].law).isdisjoint(move.law)
        weight = SLIGHT if grounded else 0
        own = Point(f"{turn.index}/{at}", side, element, words, "", weight, move.evidence, move.law, turn.index, words)
        return [replace(own, title=excerpt(words, 120), foreseen=False, slight=True, silence=move.silence)]

    def _explained(self, tie: WeighedBearing, side: str) -> WeighedBearing:
        """Where the papers gave no direction, counsel's own explanation counts, the more so of their own evidence."""
        if tie.helps is not None or tie.slight:
            return tie
        passage = self.preparation.passages.get(tie.passage)
        own = passage is not None and passage.party == side
        return tie.model_copy(update={"weight": max(tie.weight, ARGUABLE if tie.nearness else SLIGHT) + own})

    def _tie(self, evidence: str, element: str, side: str) -> WeighedBearing | None:
        """What the evidence is worth to this party on the element, once argued."""
        bearings = self.preparation.bearings.get(received_as(evidence), ())
        named = [b for b in bearings if b.element == element and evidence in (b.passage, received_as(b.passage))]
        if usable := [each for each in named if each.is_open_to(self.dossier, side)]:
            return max(usable, key=lambda each: (each.weight, each.nearness))
        if named:
            # Circumstances can be read two ways, but nobody gains by words that say the opposite outright.
            return named[0].model_copy(update={"weight": 0 if named[0].direct else SLIGHT, "slight": True})
        passage, said = self.preparation.passages.get(evidence), self.record.ledger.testimony.get(evidence)
        if passage is None and said and said.witness:
            passage = Passage(
                id=said.id, kind="statement", source=said.witness, party=said.side, line=0, text=said.text
            )
        if passage is None:
            return None
        slight = any(argument.element == element for argument in self.case.arguments)
        near = Bearing(passage=evidence, element=element, direction="near")
        return weighed(self.dossier, passage, near, slight=slight)

    def _authored(self, a: Argument, turn: Turn, move: m.Argue) -> Point:
        words = move.words or turn.text
        sources = (name for each in turn.statements if each.words == words for name in each.sources)
        cited = next((name for name in sources if name not in self.case.exhibit), None)
        rejoinders = (each.id for each in self.case.arguments if a.id in each.answers)
        return Point(
            *(a.id, a.party, a.element, a.title, a.finding, a.weight, a.evidence, a.law, turn.index, words),
            cited=cited,
            answers=tuple(name for name in a.answers if name in self.raised),
            answered_by=tuple(name for name in rejoinders if name in self.raised),
        )


def _words_of(turn: Turn, move: m.Argue) -> str:
    """A point that counsel has had to find for the bench keeps the words in which it was first made."""
    located = (each.words for each in turn.statements if set(each.sources) & set(move.evidence))
    return move.words or next(located, turn.text)


def assessment(move: m.RuleOnExhibit | m.Weigh, at: int | None = None) -> fx.Effect:
    """These need nothing from the case file, so the judge can see their effect before giving judgment."""
    if isinstance(move, m.Weigh):
        return fx.Weighed(move=at, point=move.point, weight=move.weight, reason=move.reason)
    return fx.ExhibitRuled(move=at, exhibit=move.exhibit, status=move.status, reason=move.reason)
