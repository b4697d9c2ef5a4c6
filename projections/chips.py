"""Moves as a person sees and picks them."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, SerializerFunctionWrapHandler, TypeAdapter, model_serializer

from court_engine.hearing import moves as m
from court_engine.hearing.legality import CounselRules
from court_engine.hearing.side_file import SideFile
from court_engine.hearing.view import CounselView, SeatView
from court_engine.language.excuses import MEETS
from court_engine.procedure.grounds import Admission, Excuse, Ground
from court_engine.procedure.labels import translated
from court_engine.procedure.phrasing import capitalised, clause
from court_engine.proof.evidence import DoubtKind
from projections.wording import ground_name, phraser_of, source_name

MOVE: TypeAdapter[m.Move] = TypeAdapter(m.Move)


class Chip(BaseModel):
    """A move with its label. Which other fields it has depends on `kind`. A chip can be sent back as it is."""

    model_config = ConfigDict(extra="forbid")

    kind: str
    label: str | None = None
    words: str | None = None
    element: str | None = None
    elements: list[str] | None = None
    argument: str | None = None
    evidence: list[str] | None = None
    law: list[str] | None = None
    exhibit: str | None = None
    ground: Ground | None = None
    excuse: Excuse | None = None
    witness: str | None = None
    topic: str | None = None
    line: int | None = None
    motion: str | None = None
    amounts: list[tuple[str, float]] | None = None
    baseless: bool | None = None
    circumstances: list[str] | None = None
    months: int | None = None
    suspended: bool | None = None
    amount: float | None = None
    terms: str | None = None
    minutes: int | None = None
    stance: Literal["yes", "no"] | m.Stance | None = None
    manner: m.Manner | None = None
    fact: str | None = None
    passages: list[str] | None = None
    sustained: bool | None = None
    strikes: str | None = None
    status: Admission | None = None
    granted: bool | None = None
    side: str | None = None
    question: str | None = None
    again: bool | None = None
    fault: m.FaultKind | None = None
    point: str | None = None
    weight: int | None = None
    reason: str | None = None
    silence: bool | None = None
    shows: DoubtKind | None = None
    undoes: str | None = None
    limited_to: list[str] | None = None
    purpose: m.Purpose | None = None
    taking_up: list[str] | None = None

    @model_serializer(mode="wrap")
    def _compact(self, serialise: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]  # noqa: ANN202
        # With a return annotation, the OpenAPI document would show that in place of the fields.
        return {name: value for name, value in serialise(self).items() if value is not None}

    def move(self) -> m.Move:
        """Raises pydantic's `ValidationError`."""
        return MOVE.validate_python(self.model_dump(exclude={"label"}))


def chip(view: SeatView, move: m.Move, side: str | None = None, file: SideFile | None = None) -> Chip:
    file = file or (view.file if isinstance(view, CounselView) else None)
    return Chip(**move.model_dump(mode="json"), label=capitalised(_label(view, move, side, file)))


def _label(view: SeatView, move: m.Move, side: str | None, file: SideFile | None) -> str:
    dossier, ledger, phraser = view.dossier, view.record.ledger, phraser_of(view)
    slots: dict[str, Any] = {}
    key: str = move.kind
    if element := dossier.elements.get(getattr(move, "element", None) or ""):
        slots |= {"statement": element.statement, "issue": element.issue}
        slots["given"] = dossier.contrary(side, element.id) if side else element.statement
    if name := getattr(move, "exhibit", None):
        known = ledger.exhibits.get(name) or (file and (file.exhibits.get(name) or file.theirs.get(name)))
        slots |= {"label": known.paper.label, "title": known.paper.title} if known else {"label": name, "title": ""}
    if ground := getattr(move, "ground", None):
        slots["ground"] = ground_name(view, ground)
    match move:
        case m.Argue(argument=str(name)):
            argument = ledger.points.get(name) or (file.arguments.get(name) if file else None)
            slots["title"] = argument.title if argument else name
            # A reading of unsent words says all that they would be tied to, so that a mistake shows.
            unsent = move.words is not None and name not in ledger.points
            if argument and unsent and (sources := _sources(view, argument.evidence)):
                key, issue = "argue_prepared", dossier.elements[argument.element].issue
                slots |= {"title": clause(argument.title), "sources": sources, "issue": issue}
        case m.Argue():
            slots["sources"] = _sources(view, move.evidence)
            key = "argue_silence" if move.silence else "argue_from" if slots["sources"] else "argue_own"
        case m.Answer(shows=str(kind)):
            key += f"_{kind}"
        case m.Call():
            slots["name"] = dossier.witnesses[move.witness].name
        case m.Ask(topic=str(topic)) if file and topic in file.lines:
            key, slots["topic"] = "ask_about", file.lines[topic].topic
        case m.Respond(excuse=str(excuse)):
            key, slots["excuse"] = "respond_with", phraser.say(f"excuse.{excuse}")
        case m.Motion():
            slots["title"] = translated(dossier.procedure.motions[move.motion].title, view.language)
            changes = [
                phraser.say(
                    "chip.amended" if to else "chip.dropped", title=dossier.claims[name].title, amount=phraser.money(to)
                )
                for name, to in move.amounts or ()
            ]
            key, slots["changes"] = "motion_to" if changes else key, phraser.listed(changes)
        case m.Plead() if rules := dossier.procedure.sentencing:
            sought = [rules.circumstances[name].title for name in move.circumstances]
            sought += [phraser.say("chip.months", months=move.months)] if move.months else []
            slots["list"] = phraser.listed([*sought, *([phraser.say("chip.suspended")] if move.suspended else [])])
        case m.Mediate(amount=float(amount)):
            key = "mediate_on" if move.terms else "mediate_at"
            slots |= {"amount": phraser.money(amount), "terms": move.terms}
        case m.Answer(manner="plain", stance="agrees" | "disagrees" | "does_not_know" as stance):
            key += f"_{stance}"
        case m.Reply(stance=str(variant)) | m.Answer(manner=variant) | m.RuleOnExhibit(status=variant):
            key += f"_{variant}"
        case m.Rule(sustained=yes) | m.RuleOnMotion(granted=yes):
            key += "_yes" if yes else "_no"
        case m.Impeach() | m.Reserve():
            slots |= move.model_dump()
    return phraser.say(f"chip.{key}", **slots)


def _sources(view: SeatView, evidence: Iterable[str]) -> str:
    return phraser_of(view).listed(list(dict.fromkeys(filter(None, (source_name(view, name) for name in evidence)))))


def moves_on_offer(view: CounselView) -> list[m.Move]:
    """Every move that the rules allow this side now, each on its own."""
    rules = CounselRules(view.dossier, view.record, view.side, view.file)
    fresh = (move for move in _candidates(view) if getattr(move, "argument", None) not in view.record.ledger.points)
    return [move for move in fresh if rules.allows(move)]


def _candidates(view: CounselView) -> Iterator[m.Move]:
    procedure, file, record = view.dossier.procedure, view.file, view.record
    yield from (m.Offer(exhibit=name) for name in file.exhibits)
    yield from (m.Call(witness=name) for name in view.dossier.witnesses)
    for tender in record.ledger.awaiting("offered"):
        yield m.Accept(exhibit=tender.paper.id)
        yield from (m.Challenge(exhibit=tender.paper.id, ground=ground) for ground in procedure.exhibit_grounds)
    yield from (
        m.Ask(topic=topic) for topic in (*(name for name in file.lines if name not in record.ledger.testimony), None)
    )
    yield from (m.Impeach(line=at + 1) for at in range(len(file.statements.get(record.sitting.witness or "", ()))))
    yield from (m.Object(ground=ground) for ground in procedure.question_grounds)
    yield from (m.Strike(ground=ground) for ground in ("narrative", "hearsay", "speculation", "extrapolation"))
    grounds = [challenge.ground for tender in record.ledger.awaiting("heard") for challenge in tender.challenges]
    grounds += (
        [ground] if record.sitting.contested is not None and (ground := record.sitting.in_question.ground) else []
    )
    excuses = dict.fromkeys(excuse for ground in grounds for excuse in MEETS.get(ground, ()))
    yield from (m.Respond(excuse=excuse) for excuse in (None, *excuses))
    yield m.Withdraw()
    # An application needs its particulars, which only words can give. The court itself asks about recusal.
    asked_for = (
        name
        for name, x in procedure.motions.items()
        if not x.any_time or (x.test, view.task.act) == ("recusal", "move")
    )
    yield from (m.Motion(motion=name) for name in asked_for)
    yield from (m.Reply(stance=stance) for stance in ("yes", "no", None))
    yield from (m.Argue(argument=argument.id, element=argument.element) for argument in file.arguments.values())
    for element in view.dossier.elements:
        yield from (m.Assert(element=element), m.Deny(element=element), m.Concede(element=element))
    yield from (m.Reserve(minutes=minutes) for minutes in (2, 3))
    theirs = record.sitting.named_by(view.dossier.opponents[view.side])
    terms = record.sitting.payment_by(view.dossier.opponents[view.side])
    yield from (m.Mediate(amount=amount, terms=terms if amount else None) for amount in dict.fromkeys((None, theirs)))
    yield m.Rest()
