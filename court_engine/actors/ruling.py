"""A person on the bench: the rulings open to them, and the turn that their words and choices make."""

from collections.abc import Sequence

from court_engine.actors.formulas import formula, wordings
from court_engine.actors.judge import RulesJudge
from court_engine.hearing import moves as m
from court_engine.hearing.decision import decision
from court_engine.hearing.legality import check_open, refusal
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import BenchView, SeatView
from court_engine.language.excuses import about_states_of_mind
from court_engine.language.meaning import Meaning
from court_engine.procedure.grounds import Admission
from court_engine.procedure.phrasing import Phraser
from court_engine.proof.balance import balances, is_disputed
from court_engine.proof.claims import principal_claims

ON_AN_EXHIBIT: tuple[Admission, ...] = ("admitted", "weakened", "excluded")
ON_AN_ISSUE = 0.2
"""How near a question must be to an element, to be about it."""


def choices(view: SeatView) -> list[list[m.Move]]:
    """For each matter that awaits a ruling, the rulings that may be given."""
    ledger = view.record.ledger
    match view.task.act:
        case "rule_objection":
            return [[_on_objection(view, sustained=each) for each in (True, False)]]
        case "rule_motion":
            return [[*_granting(view), m.RuleOnMotion(granted=False)]]
        case "inquire":
            return [[m.Question(side=side) for side in ([view.cue.side] if view.cue.side else view.dossier.parties)]]
    pending = ledger.awaiting("offered", "heard", *(["reserved"] if view.task.act == "decide" else []))
    contested = (tender.paper.id for tender in pending if tender.challenges)
    return [[m.RuleOnExhibit(exhibit=name, status=status) for status in ON_AN_EXHIBIT] for name in contested]


def ruled(view: BenchView, meaning: Meaning, text: str, chosen: Sequence[m.Move] | None) -> Draft:
    """Without `chosen`, the words must say which way. Whatever is left unsaid in a decision is ruled as Moot would."""
    act, text = view.task.act, text.strip()
    if act == "inquire":
        return _question(view, meaning, text, chosen or ())
    check_open(view.dossier, view.record, chosen or ())
    moves = [move for options in choices(view) if (move := _picked(view, options, text, chosen or ()))]
    if act in ("rule_objection", "rule_motion"):
        return Draft(text or _said(view, moves[0]), tuple(moves), "human")
    judge = RulesJudge(view, meaning)
    own = {_subject(move): move for move in (*moves, *(x for x in chosen or () if isinstance(x, m.Weigh)))}
    proposed = (judge.decide() if act == "decide" else judge.rule_exhibits()).moves
    unargued = (x for x in own.values() if isinstance(x, m.Weigh) and x.point not in view.record.ledger.points)
    whole = (*unargued, *(own.get(_subject(x), x) for x in proposed))
    if act == "decide":
        whole = tuple(_with_reason(view, each) if each in moves else each for each in whole)
        return Draft(judge.phraser.paragraphs([decision(view, whole, "human"), text]), whole, "human")
    return Draft(text or judge.phraser.join(_said(view, each) for each in whole), whole, "human")


def _subject(move: m.Move) -> tuple[str, str | None]:
    return move.kind, getattr(move, "exhibit", None) or getattr(move, "point", None)


def _way(move: m.Move) -> str:
    if isinstance(move, m.RuleOnExhibit):
        return move.status
    return "upholds" if getattr(move, "sustained", False) or getattr(move, "granted", False) else "refuses"


def _picked(view: SeatView, options: list[m.Move], text: str, chosen: Sequence[m.Move]) -> m.Move | None:
    named = [x for x in options if any((_subject(x), _way(x)) == (_subject(each), _way(each)) for each in chosen)]
    if view.task.act == "decide":
        return next(iter(named), None)
    language = view.dossier.procedure.language
    heard = [x for x in options if _way(x) != "weakened" and formula(language, _way(x)).search(text)]
    if len(found := named or heard) != 1:
        raise refusal(view.dossier, "ruling_unclear")
    return found[0]


def _on_objection(view: SeatView, *, sustained: bool) -> m.Rule:
    question = view.record.sitting.in_question
    answer, limited = question.answer, question.excuse == "not_for_truth" and question.objection is None
    return m.Rule(
        sustained=sustained,
        strikes=answer.fact if answer and sustained and answer.manner == "plain" else None,
        limited_to=about_states_of_mind(view.dossier) if limited and not sustained else None,
    )


def _granting(view: SeatView) -> list[m.Move]:
    """A judgment rests on each claim's weakest element. It cannot be granted if a claim has none left in dispute."""
    dossier, ledger = view.dossier, view.record.ledger
    if not dossier.procedure.motions[view.record.sitting.awaiting_ruling.motion].for_judgment:
        return [m.RuleOnMotion(granted=True)]
    standing, lost = balances(dossier, ledger), []
    for claim in principal_claims(dossier):
        open_ = [
            x
            for x in claim.elements
            if dossier.is_claimant(dossier.elements[x].burden) and is_disputed(dossier, ledger, x)
        ]
        if not open_ or (claim.needs != "all" and len(open_) < len(claim.elements)):
            return []
        lost += [min(open_, key=lambda name: standing[name].margin)] if claim.needs == "all" else open_
    return [m.RuleOnMotion(granted=True, elements=tuple(dict.fromkeys(lost)))]


def _question(view: SeatView, meaning: Meaning, text: str, chosen: Sequence[m.Move]) -> Draft:
    if not text:
        return Draft("", tuple(chosen), "human")
    (options,) = choices(view)
    sides = {move.side for move in chosen if isinstance(move, m.Question)}
    put = next((each for each in options if getattr(each, "side", None) in sides), options[0])
    disputed = [each for each in view.dossier.elements.values() if not each.admitted]
    fits = meaning.nearness(text, [f"{each.issue} {each.statement}" for each in disputed])
    fit, element = max(zip(fits, (each.id for each in disputed), strict=True), default=(0, None))
    return Draft(text, (put.model_copy(update={"element": element if fit >= ON_AN_ISSUE else None}),), "human")


def _with_reason(view: SeatView, move: m.Move) -> m.Move:
    """The form of decision gives a reason for each exhibit that was opposed."""
    return move.model_copy(update={"reason": wordings(view).say(f"rule.because.{_way(move)}")})


def _said(view: SeatView, move: m.Move) -> str:
    if isinstance(move, m.RuleOnExhibit):
        return wordings(view).say(f"rule.{move.status}", label=view.record.ledger.exhibits[move.exhibit].paper.label)
    if isinstance(move, m.RuleOnMotion):
        return wordings(view).say("rule.granted" if move.granted else "rule.denied")
    keys = ("strike.granted", "strike.denied") if view.record.sitting.in_question.answer else ("sustain", "overrule")
    return Phraser(view.dossier.procedure).say(f"judge.{keys[_way(move) == 'refuses']}")
