"""The whole report."""

from typing import Any

from court_engine.case.model import Paper
from court_engine.hearing import moves as m
from court_engine.hearing.participants import Player
from court_engine.hearing.state import Hearing
from court_engine.hearing.turns import CitationNote
from court_engine.procedure.model import Language
from court_engine.procedure.phrasing import capitalised
from moot_base.messages import Message
from projections.readable import Readable
from projections.review.chart import Position, chart
from projections.review.coaching import Remark
from projections.review.delivery import DeliveryReview, delivery_review
from projections.review.from_the_bench import BenchReview, FromTheBench
from projections.review.jurors import JurorView, jurors
from projections.review.marking import Score
from projections.review.round_ballot import PartyBallot, round_ballot
from projections.review.scores import Ballot
from projections.review.speeches import SpeechReview
from projections.review.steadiness import Steadiness
from projections.review.turning_points import TurningPoint, turning_points
from projections.review.witnesses import WitnessReview
from projections.seat_views import reviewer_view
from projections.wording import role_name


class Held(Readable):
    """What the other side was holding."""

    brief: str
    exhibits: list[Paper]
    """Those that it never offered."""
    arguments: list[str]
    """Those that it never made."""


class Unused(Readable):
    exhibits: list[str]
    arguments: list[str]
    questions: list[str]


class FlaggedCitation(Readable):
    turn: int
    citation: CitationNote


class Commentary(Readable):
    """A model's judgement of the advocacy. Each quotation in it has been found in the record."""

    text: str
    brain: Player
    fallback: Message | None = None
    citations: list[CitationNote] = []


class Report(Readable):
    cursor: str
    """The state of the branch that it was written for."""
    side: str
    winner: str | None
    summary: str
    scores: list[Score]
    chart: list[Position]
    turning_points: list[TurningPoint]
    held: Held
    unused: Unused
    missed_objections: list[Remark]
    concessions: list[Remark]
    flagged_citations: list[FlaggedCitation]
    practise: list[str]
    witnesses: list[WitnessReview] = []
    speeches: list[SpeechReview] = []
    jurors: list[JurorView] = []
    ballot: list[PartyBallot] = []
    """In a competition round, one for each party."""
    departures: list[Remark] | None = None
    """For a witness: each place where they left their statement. The parts that are about advocacy are then empty."""
    bench: BenchReview | None = None
    """For the judge, in place of the parts that are about one side's advocacy."""
    delivery: DeliveryReview | None = None
    """If anything was said aloud."""
    commentary: Commentary | None = None
    notice: str | None = None


def write_report(hearing: Hearing, cursor: str, language: Language | None = None) -> Report:
    if hearing.user.role == "witness":
        stand = Steadiness(hearing, language)
        parts = {"scores": stand.scores(), "departures": stand.departed(), "practise": stand.practise()}
        return _without_advocacy(hearing, cursor, summary=stand.summary(), **parts)
    if hearing.user.role == "judge":
        bench = FromTheBench(hearing, language)
        return _without_advocacy(hearing, cursor, summary=bench.summary(), bench=bench.review(), scores=[], practise=[])
    view, ballot = reviewer_view(hearing), Ballot(hearing, language)
    ledger, ruling = view.record.ledger, view.record.ruling
    assert ruling is not None
    ours, theirs = view.files[view.side], [view.files[x] for x in view.dossier.opponents[view.side] if x in view.files]
    scores, points = ballot.scores(), turning_points(hearing, language)

    given = [(c.turn, view.dossier.contrary(c.side, name)) for name, c in ledger.conceded_by(view.side).items()]
    given += [
        (said.turn, said.text) for said in ledger.testimony.values() if said.witness is None and said.side == view.side
    ]
    return Report(
        cursor=cursor,
        side=view.side,
        winner=ruling.winner,
        summary=_summary(ballot, ruling.winner, points),
        scores=scores,
        chart=chart(hearing),
        turning_points=points,
        held=Held(
            brief="\n\n".join(filter(None, (file.client.brief for file in theirs))),
            exhibits=[x.paper for file in theirs for name, x in file.exhibits.items() if name not in ledger.exhibits],
            arguments=[a.title for file in theirs for name, a in file.arguments.items() if name not in ledger.points],
        ),
        unused=Unused(
            exhibits=[
                f"{x.paper.label} {x.paper.title}" for name, x in ours.exhibits.items() if name not in ledger.exhibits
            ],
            arguments=[argument.title for name, argument in ours.arguments.items() if name not in ledger.points],
            questions=[line.topic for name, line in ours.lines.items() if line.about and name not in ledger.testimony],
        ),
        missed_objections=[
            ballot.remark(each.turn - isinstance(each.better, m.Object), each.description, good=False, better=each.say)
            for each in ballot.missed_objections()
        ],
        concessions=[
            ballot.remark(turn, ballot.say("harmful.concession", given=what), good=False)
            for turn, what in sorted(given)
        ],
        flagged_citations=[FlaggedCitation(turn=turn.index, citation=citation) for turn, citation in ballot.flagged()],
        practise=_practise(ballot, scores),
        witnesses=ballot.witnesses(),
        speeches=ballot.speeches_made(),
        jurors=jurors(ballot.view, view.side),
        ballot=(ballots := round_ballot(hearing, language)),
        delivery=delivery_review(hearing, ballot, ballots, language),
        notice=ballot.phraser.say("notice.earlier_rules") if hearing.matter.upcast else None,
    )


def scores_in(hearing: Hearing, language: Language | None = None) -> list[Score]:
    """The user's, from their own file and the record. A judge has none."""
    role = hearing.user.role
    return [] if role == "judge" else (Steadiness if role == "witness" else Ballot)(hearing, language).scores()


def _without_advocacy(hearing: Hearing, cursor: str, **parts: Any) -> Report:
    ruling = hearing.record.ruling
    return Report(
        cursor=cursor,
        side=hearing.side,
        winner=ruling and ruling.winner,
        held=Held(brief="", exhibits=[], arguments=[]),
        unused=Unused(exhibits=[], arguments=[], questions=[]),
        chart=[],
        turning_points=[],
        missed_objections=[],
        concessions=[],
        flagged_citations=[],
        **parts,
    )


def _summary(ballot: Ballot, winner: str | None, points: list[TurningPoint]) -> str:
    phraser = ballot.phraser
    assert ballot.record.ruling is not None
    result = ballot.record.ruling.result_for(ballot.side)
    role = capitalised(role_name(ballot.view, ballot.side))
    decisive = next((point for point in points if point.decides_case), None)
    if (
        winner
        and "argue" not in (ballot.acts[turn.task] for turn in ballot.record.turns)
        and not ballot.ledger.dismissed
    ):
        return phraser.say(f"review.summary.{result}_early", role=role)
    if winner is None or decisive is None:
        return phraser.say(f"review.summary.{result}_plainly", role=role)
    said = phraser.say(f"review.summary.{result}", role=role, issue=decisive.issue, number=decisive.turn + 1)
    more = len(decisive.changes) - 1
    rest = phraser.say("review.summary.more", count=more) if more > 1 else None
    return phraser.join([said, *(change.description for change in decisive.changes[: 1 if rest else 2]), rest])


def _practise(ballot: Ballot, scores: list[Score]) -> list[str]:
    """Three things: the weakest dimensions, each with its worst moment, and then ways to raise the stakes."""
    phraser, advice = ballot.phraser, []
    for score in sorted(scores, key=lambda score: score.score):
        if worst := next((remark for remark in score.remarks if not remark.good), None):
            start = phraser.say("review.practise.start", number=worst.turn + 1)
            advice.append(phraser.join([phraser.say(f"review.practise.{score.id}"), start, worst.comment]))
    return [*advice, *(phraser.say(f"review.practise.{key}") for key in ("other_side", "harder", "shorter"))][:3]
