"""The business in hand: who is on the stand, and which question, motion or offer of terms awaits an answer."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from court_engine.case.dossier import Dossier
from court_engine.case.model import Case, Objection, Party, QuestionKind
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Turn
from court_engine.procedure.grounds import Excuse, Ground
from moot_base.frozen import changed


@dataclass(frozen=True, slots=True)
class Asked:
    """A question put to a witness, and what became of it."""

    turn: int
    side: str
    witness: str
    text: str
    topic: str | None = None
    line: int | None = None
    """The line of the statement with which the witness is confronted."""
    prepared: bool = False
    """In the words that were planned for its topic, so that it needs no reading."""
    about: tuple[str, ...] = ()
    objection: Objection | None = None
    ground: Ground | None = None
    excuse: Excuse | None = None
    outcome: Literal["pending", "sustained", "withdrawn", "answered", "struck"] = "pending"
    answer: m.Answer | None = None
    answered_in: int | None = None
    limited_to: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Inquiry:
    """A question from the bench."""

    turn: int
    side: str
    text: str
    speaker: str
    element: str | None = None
    question: str | None = None
    kind: QuestionKind | None = None
    concession: str | None = None
    again: bool = False
    purpose: m.Purpose | None = None
    taking_up: tuple[str, ...] = ()
    pressed: bool = False
    """It has been put again because counsel did not answer it."""
    repeated: bool = False
    """It has been put again because counsel asked."""
    replied_in: int | None = None
    evaded: bool = False

    def may_be_put_again(self, *, on_request: bool) -> bool:
        """Once for each reason, so that no exchange can go on for ever."""
        return not (self.repeated if on_request else self.pressed)


@dataclass(frozen=True, slots=True)
class Moved:
    side: str
    motion: str
    turn: int
    words: str
    grounded: bool
    """For recusal: counsel's words state the true ground that the side's file gives."""
    amounts: tuple[tuple[str, float], ...] = ()
    granted: bool | None = None
    witness: str | None = None
    """Who was on the stand."""


@dataclass(frozen=True)
class Sitting:
    called: tuple[str, ...] = ()
    """The last is on the stand."""
    asked: tuple[Asked, ...] = ()
    contested: int | None = None
    """Which of `asked` awaits a ruling."""
    inquiries: tuple[Inquiry, ...] = ()
    motions: tuple[Moved, ...] = ()
    terms: dict[str, float | None] = field(default_factory=dict)
    """The sides that are willing to mediate, with any sum that each has named."""
    payment: dict[str, str] = field(default_factory=dict)
    """How each would have it paid, if it has said."""
    spent: dict[tuple[str, str], int] = field(default_factory=dict)
    """By party and task, the seconds that its clock has run."""
    reserved: int = 0
    last_turns: dict[str, int] = field(default_factory=dict)
    wanted: str | None = None
    examined: frozenset[tuple[str, str]] = frozenset()
    """Each party that has had the floor with a witness, and that witness."""
    names: dict[str, str] = field(default_factory=dict)
    """By party, the name that the person who acts for it has given."""

    def counsel(self, party: Party) -> str:
        return self.names.get(party.id, party.counsel)

    @property
    def in_question(self) -> Asked:
        """The question that awaits a ruling or, if none does, the last."""
        return self.asked[-1 if self.contested is None else self.contested]

    @property
    def awaiting_ruling(self) -> Moved:
        """The first motion that has not been ruled on."""
        return next((each for each in self.motions if each.granted is None), self.motions[-1])

    @property
    def agreed_payment(self) -> str | None:
        return next(reversed(self.payment.values()), None)

    @property
    def witness(self) -> str | None:
        return self.called[-1] if self.called else None

    @property
    def last_answered(self) -> int | None:
        """Which of `asked` has the latest answer of the witness on the stand."""
        for index in range(len(self.asked) - 1, -1, -1):
            if self.asked[index].witness == self.witness and self.asked[index].answer:
                return index if self.asked[index].outcome == "answered" else None
        return None

    @property
    def awaited(self) -> str | None:
        """The witness whom the hearing was opened to examine, until they are called."""
        return self.wanted if self.wanted not in self.called else None

    def named_by(self, sides: Iterable[str]) -> float | None:
        """What these parties ask or offer between them, once each has named a sum."""
        sums = [self.terms.get(side) for side in sides]
        return None if None in sums else sum(filter(None, sums))

    def payment_by(self, sides: Iterable[str]) -> str | None:
        return next(filter(None, map(self.payment.get, sides)), None)

    def settlement(self, dossier: Dossier) -> float | None:
        """The agreed sum, once those who answer the case offer what those who brought it ask."""
        claimants, respondents = dossier.aligned("claimant"), dossier.aligned("respondent")
        asks, offers = self.named_by(claimants), self.named_by(respondents)
        if asks is None or offers is None or offers < asks or len(set(self.payment.values())) > 1:
            return None
        return asks if max(self.terms, key=lambda side: self.last_turns[side]) in respondents else offers


def note(sitting: Sitting, case: Case, turn: Turn, act: str) -> Sitting:
    """Folds a turn into the sitting."""
    if turn.side:
        sitting = changed(sitting, last_turns=sitting.last_turns | {turn.side: turn.index})
    if turn.side and turn.introduces:
        sitting = changed(sitting, names=sitting.names | {turn.side: turn.introduces})
    if act == "examine" and (examining := (turn.side or "", sitting.called[-1])) not in sitting.examined:
        sitting = changed(sitting, examined=sitting.examined | {examining})
    if act == "reply":
        faults = {fault.kind for fault in turn.faults}
        evaded = "evasion" in faults or ("unheard" not in faults and all(v.kind == "rest" for v in turn.moves))
        replied = replace(sitting.inquiries[-1], replied_in=turn.index, evaded=evaded)
        sitting = changed(sitting, inquiries=(*sitting.inquiries[:-1], replied))
    if act == "mediate" and not any(move.kind == "mediate" for move in turn.moves):
        sitting = changed(sitting, terms={side: sum_ for side, sum_ in sitting.terms.items() if side != turn.side})
    for move in turn.moves:
        sitting = _apply(sitting, case, turn, move, act)
    return sitting


def _apply(sitting: Sitting, case: Case, turn: Turn, move: m.Move, act: str) -> Sitting:
    side, last = turn.side or "", len(sitting.asked) - 1
    match move:
        case m.Call():
            return changed(sitting, called=(*sitting.called, move.witness))
        case m.Ask() | m.Impeach():
            return changed(sitting, asked=(*sitting.asked, _asked(sitting, case, turn, move)))
        case m.Object():
            return _amend(sitting, last, replace(sitting.asked[last], ground=move.ground), contested=last)
        case m.Strike() if (at := sitting.last_answered) is not None:
            return _amend(sitting, at, replace(sitting.asked[at], ground=move.ground, excuse=None), contested=at)
        case m.Respond() if act == "respond" and (at := sitting.contested) is not None:
            return _amend(sitting, at, replace(sitting.asked[at], excuse=move.excuse), contested=at)
        case m.Withdraw():
            return _amend(sitting, last, replace(sitting.asked[last], outcome="withdrawn"))
        case m.Rule() if (at := sitting.contested) is not None:
            question = replace(sitting.asked[at], limited_to=move.limited_to)
            if move.sustained:
                question = replace(question, outcome="struck" if question.answer else "sustained")
            return _amend(sitting, at, question)
        case m.Answer():
            answered = replace(sitting.asked[last], outcome="answered", answer=move, answered_in=turn.index)
            return _amend(sitting, last, answered)
        case m.Question():
            return changed(sitting, inquiries=(*sitting.inquiries, _inquiry(sitting, case, turn, move)))
        case m.Motion():
            grounded = case.party[side].recusal is not None and not move.baseless
            moved = Moved(side, move.motion, turn.index, move.words or turn.text, grounded, move.amounts or ())
            return changed(sitting, motions=(*sitting.motions, replace(moved, witness=sitting.witness)))
        case m.RuleOnMotion():
            ruled = sitting.awaiting_ruling
            motions = (replace(each, granted=move.granted) if each is ruled else each for each in sitting.motions)
            return changed(sitting, motions=tuple(motions))
        case m.Mediate():
            named = move.amount if move.amount is not None else sitting.terms.get(side)
            payment = sitting.payment | ({side: move.terms} if move.terms else {})
            return changed(sitting, terms=sitting.terms | {side: named}, payment=payment)
        case m.Reserve():
            return changed(sitting, reserved=move.minutes)
    return sitting


def _amend(sitting: Sitting, index: int, question: Asked, contested: int | None = None) -> Sitting:
    return changed(sitting, asked=(*sitting.asked[:index], question, *sitting.asked[index + 1 :]), contested=contested)


def _asked(sitting: Sitting, case: Case, turn: Turn, move: m.Ask | m.Impeach) -> Asked:
    asked = Asked(turn.index, turn.side or "", sitting.called[-1], turn.text)
    if isinstance(move, m.Impeach):
        return replace(asked, line=move.line)
    if move.topic is None:
        return asked
    if (fact := case.fact.get(move.topic)) is None:
        return replace(asked, topic=move.topic, prepared=turn.brain == "rules")
    prepared = turn.brain == "rules" or turn.text in (fact.ask, fact.lead)
    return replace(asked, topic=fact.id, prepared=prepared, about=fact.about, objection=fact.objection)


def _inquiry(sitting: Sitting, case: Case, turn: Turn, move: m.Question) -> Inquiry:
    inquiry = Inquiry(turn.index, move.side, turn.text, turn.speaker, move.element, move.question)
    inquiry = replace(inquiry, again=move.again, purpose=move.purpose, taking_up=move.taking_up)
    if move.again and sitting.inquiries:
        first, on_request = sitting.inquiries[-1], m.Admonish(fault="unheard") in turn.moves
        inquiry = replace(inquiry, text=first.text, purpose=first.purpose, taking_up=first.taking_up)
        inquiry = replace(inquiry, pressed=first.pressed or not on_request, repeated=first.repeated or on_request)
    if move.question is None:
        return inquiry
    prepared = case.question[move.question]
    return replace(inquiry, element=prepared.element, kind=prepared.kind, concession=prepared.concession)
