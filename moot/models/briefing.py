"""Turns a seat's view into a prompt. What stays the same all hearing comes first, so that providers can cache it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.hearing import moves as m
from court_engine.hearing.view import BenchView, CounselView, ReviewerView, SeatView, WitnessView
from court_engine.procedure.grounds import Admission
from court_engine.proof.balance import balances
from moot.models.chat import Message
from moot.models.contract import Rejection
from moot.models.prompting import prompts, rendered
from moot.models.routine import examination, is_routine
from projections.chips import chip, moves_on_offer
from projections.memory.recall import tokens_in
from projections.memory.seats import Recollection, SeatMemory
from projections.wording import ground_name

PROMPTS = {CounselView: "counsel", WitnessView: "witness", BenchView: "judge", ReviewerView: "reviewer"}
WITHOUT_A_FILE = 0.8
"""The share of the budget for a seat that has no arguments of its own to list."""
WHOLE_RECORD = 8
"""Giving judgment and reviewing happen once and need everything, so they get this many times the budget."""
EXAMINATION, RECALLED = 0.5, 0.12
"""In a routine turn, the shares of the budget for the examination under way and for all that came before it."""


def messages_for(
    view: SeatView,
    memory: SeatMemory,
    *,
    question: str | None = None,
    rejected: Rejection | None = None,
    short: bool = False,
) -> list[Message]:
    """The prompt for this seat's turn or, with a `question`, for private advice. `short` is for a small context."""
    context = {
        "view": view,
        "dossier": view.dossier,
        "case": view.dossier.heading,
        "ledger": view.record.ledger,
        "manner": prompts().get_template(f"_{view.dossier.procedure.language}.jinja").module,
        "standing": balances(view.dossier, view.record.ledger).values(),
        "known": list(WitnessKnowledge(view).passages.values()) if isinstance(view, WitnessView) else [],
        "question": question,
        "rejected": rejected,
        "short": short,
        "moves": [] if question is not None else described(view, _open_moves(view)),
    }
    name = PROMPTS[type(view)]
    if question is None and is_routine(view):
        return rendered("examiner" if name == "counsel" else name, context | {"mind": _at_hand(view, memory, short)})
    final = isinstance(view, ReviewerView) or (isinstance(view, BenchView) and view.task.act == "decide")
    budget = memory.budget * (WHOLE_RECORD if final else 1) // (WHOLE_RECORD if short else 1)
    budget = budget if isinstance(view, CounselView) else int(budget * WITHOUT_A_FILE)
    # The lists of exhibits, points and moves come out of the same budget, so the prompt does not grow with them.
    bare = rendered(name, context | {"mind": Recollection((), (), ())})
    budget = max(budget // 3, budget - tokens_in(bare[1]["content"]))
    return rendered(name, context | {"mind": memory.recollect(view, question or "", budget=budget)})


def _at_hand(view: SeatView, memory: SeatMemory, short: bool) -> Recollection:
    budget = memory.budget // (WHOLE_RECORD if short else 1)
    latest = examination(view, int(budget * EXAMINATION))
    # An exhibit's foundation may have been laid by an earlier witness.
    recalled = EXAMINATION if view.task.act == "rule_exhibits" else RECALLED
    mind = memory.recollect(view, budget=int(budget * recalled), latest=latest)
    if isinstance(view, WitnessView):
        first = next(each.turn for each in view.record.sitting.asked if each.witness == view.witness.id)
        return replace(mind, recalled=()) if mind.latest[0].index == first else mind
    return mind


def described(view: SeatView, moves: Iterable[m.Move]) -> list[str]:
    """A line for each move. Of those that differ only in their ground or line, the first is written out."""
    side, lines = view.side if isinstance(view, CounselView) else None, []
    for _, alike in groupby(moves, lambda move: move.model_dump(exclude={"ground", "line"})):
        first, *others = alike
        written = json.dumps(
            {"kind": first.kind} | first.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False
        )
        varied = "line" if isinstance(first, m.Impeach) else "ground"
        more = f". Or, as its `{varied}`: {', '.join(_variants(view, others))}" if others else ""
        lines.append(f"{written}  {chip(view, first, side).label}{more}")
    return lines


def _variants(view: SeatView, moves: Iterable[m.Move]) -> Iterator[str]:
    for move in moves:
        if isinstance(move, m.Impeach):
            yield f"{move.line}"
        elif isinstance(move, m.Object | m.Strike | m.Challenge):
            name = ground_name(view, move.ground)
            yield move.ground if name.lower() == move.ground else f"{move.ground} ({name})"


def kinds_open(view: SeatView) -> tuple[str, ...]:
    """The kinds of move that the prompt for this turn lists or describes."""
    own = {"answer": ["answer"], "decide": ["weigh"]}.get(view.task.act, ["argue"] * ("argue" in view.task.moves))
    return tuple(dict.fromkeys([*own, *(move.kind for move in _open_moves(view))]))


def _open_moves(view: SeatView) -> list[m.Move]:
    if isinstance(view, CounselView):
        return moves_on_offer(view)
    if not isinstance(view, BenchView):
        return []
    ledger, side = view.record.ledger, view.cue.side or view.dossier.aligned("claimant")[0]
    match view.task.act:
        case "inquire":
            return [m.Question(side=side, element=name) for name in view.dossier.elements]
        case "rule_objection":
            return [m.Rule(sustained=True), m.Rule(sustained=False)]
        case "rule_exhibits" | "decide":
            waiting = ("offered", "heard", "reserved") if view.task.act == "decide" else ("offered", "heard")
            statuses: tuple[Admission, ...] = ("admitted", "weakened", "excluded")
            return [m.RuleOnExhibit(exhibit=t.paper.id, status=s) for t in ledger.awaiting(*waiting) for s in statuses]
    return []
