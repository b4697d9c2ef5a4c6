"""Turns a seat's view into a prompt. What stays the same all hearing comes first, so that providers can cache it."""

from collections import defaultdict
from dataclasses import replace

from court_engine.actors.witness_knowledge import WitnessKnowledge
from court_engine.hearing.view import BenchView, CounselView, ReviewerView, SeatView, WitnessView
from court_engine.proof.balance import balances
from moot.models.chat import Message
from moot.models.choices import applications, described, kinds_open, open_moves
from moot.models.contract import Rejection
from moot.models.lines import AHEAD
from moot.models.prompting import prompts, rendered
from moot.models.routine import ARGUING, JUST_NOW, ON_AN_EXHIBIT, argument, examination, is_routine
from projections.memory.recall import tokens_in
from projections.memory.seats import Recollection, SeatMemory

PROMPTS = {CounselView: "counsel", WitnessView: "witness", BenchView: "judge", ReviewerView: "reviewer"}
WITHOUT_A_FILE = 0.8
"""The share of the budget for a seat that has no arguments of its own to list."""
WHOLE_RECORD = 8
"""Giving judgment and reviewing happen once and need everything, so they get this many times the budget."""
WHOLE = 0.6
"""Evidence that fits in this share of the budget is given whole, and so is argument. Each then only grows at its end,
which a provider can cache. More is recalled from."""
EXAMINATION = 0.5
"""In a routine turn, the share of the budget for the examination under way."""
RECALLED = {
    "answer": 0.12,
    "examine": 0.1,
    "challenge": 0.07,
    "defend": 0.07,
    "rule_objection": 0.1,
    "rule_exhibits": 0.14,
}
"""And the share for the evidence that came before it, by act."""
NOTES = 0.12
ROUTINE_PROMPTS = {"counsel": "examiner", "judge": "ruling", "witness": "witness"}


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
        "known": list(WitnessKnowledge(view).passages.values()) if isinstance(view, WitnessView) else [],
        "question": question,
        "rejected": rejected,
        "short": short,
        "moves": [] if question is not None else described(view, open_moves(view)),
    }
    name = PROMPTS[type(view)]
    if question is None and is_routine(view):
        return rendered(ROUTINE_PROMPTS[name], context | {"mind": _at_hand(view, memory, short), "ahead": AHEAD})
    reviewing = isinstance(view, ReviewerView)
    final = reviewing or (isinstance(view, BenchView) and view.task.act == "decide")
    budget = memory.budget * (WHOLE_RECORD if final else 1) // (WHOLE_RECORD if short else 1)
    evidence = {} if reviewing else _evidence(view)
    whole = not reviewing and tokens_in("".join(evidence.values())) <= budget * WHOLE
    standing = balances(view.dossier, view.record.ledger)
    context |= {"whole": whole, "standing": [x for name, x in standing.items() if name not in view.dossier.moot]}
    if question is None and isinstance(view, CounselView):
        context |= {"particular": kinds_open(view), "applications": applications(view)}
    if whole and question is None and view.task.act in ARGUING:
        argued = argument(view)
        if tokens_in("".join(turn.text for turn in argued)) <= budget * WHOLE:
            mind = _own_notes(memory.recollect(view, budget=int(budget * NOTES), latest=argued, known=_said(view)))
            return rendered(name, context | {"mind": mind, "recalling": False})
    budget = budget if isinstance(view, CounselView) else int(budget * WITHOUT_A_FILE)
    # The lists of exhibits, points and moves come out of the same budget, so the prompt does not grow with them.
    context["recalling"] = True
    bare = rendered(name, context | {"mind": Recollection((), (), ())})
    budget = max(budget // 3, budget - tokens_in(bare[1]["content"]))
    mind = memory.recollect(view, question or "", budget=budget, known=evidence if whole else ())
    return rendered(name, context | {"mind": mind})


def _evidence(view: SeatView) -> dict[str, str]:
    """The words of each exhibit and answer that is before the court, by the id of its memory."""
    ledger, words = view.record.ledger, defaultdict[str, str](str)
    for said in ledger.testimony.values():
        words[f"#{said.turn + 1}"] += f"{said.id} {said.question or ''} {said.text}"
    return words | {f"exhibit {name}": tender.paper.text for name, tender in ledger.exhibits.items()}


def _said(view: SeatView) -> set[str]:
    """The memories of every turn but those that concede something."""
    conceding = {each.turn for each in view.record.ledger.concessions.values()}
    conceding |= {each.turn for each in view.record.ledger.testimony.values() if each.witness is None}
    return {f"#{turn.index + 1}" for turn in view.record.turns if turn.index not in conceding}


def _own_notes(mind: Recollection) -> Recollection:
    """Without what is recalled of the record, other than concessions."""
    kept = (each for each in mind.recalled if each.memory.kind != "fact" or each.memory.episode == "notes")
    return replace(mind, recalled=tuple(kept))


def _at_hand(view: SeatView, memory: SeatMemory, short: bool) -> Recollection:
    budget, act, record = memory.budget // (WHOLE_RECORD if short else 1), view.task.act, view.record
    # What founds an exhibit is recalled, since any witness may have said it. Calling one needs no examination either.
    on_an_exhibit = act in ON_AN_EXHIBIT
    latest = (
        record.turns[-JUST_NOW:] if on_an_exhibit or act == "call" else examination(view, int(budget * EXAMINATION))
    )
    budget = int(budget * RECALLED.get(act, NOTES))
    if isinstance(view, WitnessView):
        mind = memory.recollect(view, budget=budget, latest=latest)
        first = next(each.turn for each in record.sitting.asked if each.witness == view.witness.id)
        return replace(mind, recalled=()) if mind.latest[0].index == first else mind
    evidence, about = set(_evidence(view)), ""
    if on_an_exhibit:
        papers = (each.paper for each in record.ledger.awaiting("offered", "heard"))
        about = " ".join(f"{each.label} {each.title} {each.text}" for each in papers)
        evidence = {name for name in evidence if name.startswith("#")}
    elif isinstance(view, CounselView) and act == "examine":
        # What bears on this witness's statement stays the same from one question to the next.
        about = " ".join(view.file.statements.get(record.sitting.witness or "", ()))
    passed_over = (_said(view) | set(_evidence(view))) - (evidence if act in RECALLED else set())
    return memory.recollect(view, about, budget=budget, latest=latest, known=passed_over)
