"""Turns a seat's view into a prompt. What stays the same all hearing comes first, so that providers can cache it."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from court_engine import moves as m
from court_engine.proof import balances
from court_engine.view import BenchView, CounselView, ReviewerView, SeatView, WitnessView
from moot.brains.client import Message
from projections.chips import chip, moves_on_offer
from tools_gateway.gateway import Handle

RECENT_TURNS = 24
PROMPTS = {CounselView: "counsel", WitnessView: "witness", BenchView: "judge", ReviewerView: "reviewer"}


@cache
def _prompts() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent / "prompts")
    prompts = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    # Speech is quoted as a JSON string, so that it cannot pass itself off as a heading or another speaker's turn.
    prompts.filters["tojson_text"] = lambda text: json.dumps(text, ensure_ascii=False)
    return prompts


def messages_for(view: SeatView, gateway: Handle, *, question: str | None = None) -> list[Message]:
    """The prompt for this seat's turn or, with a `question`, for private advice."""
    context = {
        "view": view,
        "dossier": view.dossier,
        "case": view.dossier.heading,
        "ledger": view.record.ledger,
        "tools": [(tool.name, tool.description, list(tool.input.model_fields)) for tool in gateway.tools()],
        "recent": view.record.turns[-RECENT_TURNS:],
        "standing": balances(view.dossier, view.record.ledger).values(),
        "question": question,
        "moves": [] if question is not None else _described(view, _open_moves(view)),
    }
    template = _prompts().get_template(f"{PROMPTS[type(view)]}.jinja")
    parts = {"system": "standing_orders", "user": "moment"}
    return [
        {"role": speaker, "content": "".join(template.blocks[block](template.new_context(context))).strip()}
        for speaker, block in parts.items()
    ]


def _described(view: SeatView, moves: Iterable[m.Move]) -> list[str]:
    side = view.side if isinstance(view, CounselView) else None
    return [
        f"{json.dumps({'kind': move.kind} | move.model_dump(mode='json', exclude_defaults=True), ensure_ascii=False)}"
        f"  {chip(view, move, side).label}"
        for move in moves
    ]


def _open_moves(view: SeatView) -> list[m.Move]:
    if isinstance(view, CounselView):
        return moves_on_offer(view)
    if not isinstance(view, BenchView):
        return []
    ledger, side = view.record.ledger, view.cue.side or view.dossier.first
    match view.task.act:
        case "inquire":
            return [m.Question(side=side, element=name) for name in view.dossier.elements]
        case "rule_objection":
            return [m.Rule(sustained=True), m.Rule(sustained=False)]
        case "rule_exhibits" | "decide":
            waiting = ("offered", "heard", "reserved") if view.task.act == "decide" else ("offered", "heard")
            statuses: tuple[m.Admission, ...] = ("admitted", "weakened", "excluded")
            return [m.RuleOnExhibit(exhibit=t.paper.id, status=s) for t in ledger.awaiting(*waiting) for s in statuses]
    return []
