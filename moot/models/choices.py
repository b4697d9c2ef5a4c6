"""The moves that a model is offered in a turn, and how its prompt lists them."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.hearing import moves as m
from court_engine.hearing.legality import CounselRules
from court_engine.hearing.view import BenchView, CounselView, SeatView, WitnessView
from court_engine.procedure.grounds import Admission, Ground
from court_engine.procedure.model import MotionRule
from moot.models.replies import Kinds
from projections.chips import chip, moves_on_offer
from projections.wording import ground_name

ON_AN_ELEMENT = (m.Assert, m.Deny, m.Concede, m.Question)
"""One label does for all of a kind, since the prompt states each element."""
NAMING = ("element", "argument", "exhibit", "witness", "topic", "ground", "excuse", "motion", "side")
ON_SENTENCE = ("open", "argue", "reply", "last_words")
"""The acts in which a model is told that it may argue the sentence, or make an application."""
APPLIED_FOR = ("plea", "limitation")
"""The applications that a model is offered. The rest would change what the user has come to practise, or end it."""


def described(view: SeatView, moves: Sequence[m.Move]) -> list[str]:
    """A line for each move. Of those that differ in one field only, the first is written out."""
    side = view.side if isinstance(view, CounselView) else None
    on_elements: Iterator[list[m.Move]] = ([move for move in moves if isinstance(move, kind)] for kind in ON_AN_ELEMENT)
    the_rest: Iterator[m.Move] = (move for move in moves if not isinstance(move, (*ON_AN_ELEMENT, m.Argue)))
    runs = (list(run) for _, run in groupby(the_rest, lambda move: move.model_dump(exclude={"ground", "line"})))
    alike: list[list[m.Move]] = [*filter(None, on_elements), *runs]
    lines = [f"{_written(first)}  {chip(view, first, side).label}{_or_else(view, others)}" for first, *others in alike]
    # The prompt has said what each prepared argument is.
    if prepared := [move.argument for move in moves if isinstance(move, m.Argue) and move.argument]:
        more = f"  Or, as its `argument`: {', '.join(prepared[1:])}" if prepared[1:] else ""
        lines.append(_written(m.Argue(argument=prepared[0])) + more)
    return lines


def with_element(view: SeatView, move: m.Move) -> m.Move:
    """A prepared argument is named by its id alone."""
    if isinstance(view, CounselView) and isinstance(move, m.Argue) and move.argument in view.file.arguments:
        return move.model_copy(update={"element": view.file.arguments[move.argument].element})
    return move


def _written(move: m.Move) -> str:
    return json.dumps({"kind": move.kind} | move.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False)


def _or_else(view: SeatView, others: Sequence[m.Move]) -> str:
    if not others:
        return ""
    field = next(name for name in ("element", "line", "ground") if hasattr(others[0], name))
    values = (_ground(view, getattr(x, field)) if field == "ground" else f"{getattr(x, field)}" for x in others)
    return f". Or, as its `{field}`: {', '.join(values)}"


def _ground(view: SeatView, ground: Ground) -> str:
    name = ground_name(view, ground)
    return ground if set(name.lower().split()) == set(ground.split("_")) else f"{ground} ({name})"


def kinds_open(view: SeatView) -> Kinds:
    """The kinds of move that the prompt for this turn lists or describes, with the names that each may give."""
    own = {"answer": ["answer"], "decide": ["weigh"]}.get(view.task.act, ["argue"] * ("argue" in view.task.moves))
    if isinstance(view, CounselView) and view.task.act in ON_SENTENCE:
        own += ["plead"] * (view.dossier.procedure.sentencing is not None) + ["motion"] * bool(applications(view))
    kinds: dict[str, dict[str, list[str]]] = {kind: {} for kind in own}
    for move in open_moves(view):
        names = kinds.setdefault(move.kind, {})
        for field in (each for each in NAMING if each in type(move).model_fields):
            named = dict.fromkeys([*names.get(field, ()), getattr(move, field)])
            names[field] = [name for name in named if name]
    return {kind: names | _described_names(view, kind, names) for kind, names in kinds.items()}


def _described_names(view: SeatView, kind: str, listed: dict[str, list[str]]) -> dict[str, list[str]]:
    """For the moves that a model puts together itself."""
    dossier, ledger = view.dossier, view.record.ledger
    if isinstance(view, WitnessView):
        return {"passages": list(WitnessKnowledge(view).passages), "line": []}
    if kind == "argue":
        return {
            "argument": listed.get("argument", []),
            "element": [name for name in dossier.elements if name not in dossier.moot],
            "evidence": [name for name in (*ledger.exhibits, *ledger.testimony) if ledger.has(name)],
            "law": list(dossier.authorities),
        }
    if kind == "motion" and isinstance(view, CounselView):
        return {"motion": list(dict.fromkeys([*listed.get("motion", ()), *applications(view)]))}
    return {"point": list(ledger.points)} if kind == "weigh" else {}


def applications(view: CounselView) -> dict[str, MotionRule]:
    """Those that this side has not made yet."""
    rules = CounselRules(view.dossier, view.record, view.side, view.file)
    made = {each.motion for each in view.record.sitting.motions if each.side == view.side}
    return {
        name: motion
        for name, motion in view.dossier.procedure.motions.items()
        if motion.test in APPLIED_FOR and name not in made and view.task.act in ON_SENTENCE
        if rules.allows(m.Motion(motion=name))
    }


def open_moves(view: SeatView) -> list[m.Move]:
    if isinstance(view, CounselView):
        return moves_on_offer(view)
    if not isinstance(view, BenchView):
        return []
    ledger, side = view.record.ledger, view.cue.side or view.dossier.aligned("claimant")[0]
    match view.task.act:
        case "inquire":
            moot = view.dossier.moot
            return [m.Question(side=side, element=name) for name in view.dossier.elements if name not in moot]
        case "rule_objection":
            return [m.Rule(sustained=True), m.Rule(sustained=False)]
        case "rule_exhibits" | "decide":
            waiting = ("offered", "heard", "reserved") if view.task.act == "decide" else ("offered", "heard")
            statuses: tuple[Admission, ...] = ("admitted", "weakened", "excluded")
            return [m.RuleOnExhibit(exhibit=t.paper.id, status=s) for t in ledger.awaiting(*waiting) for s in statuses]
    return []
