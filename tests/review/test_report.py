import re
from dataclasses import replace

import pytest

from court_engine.hearing import moves as m
from court_engine.hearing.consequences import Consequences
from court_engine.procedure.phrasing import phrasebook
from court_engine.proof.findings import rule
from court_engine.proof.ledger import enter, opening_ledger, with_bearings
from projections.review.report import write_report
from tests.stories import CASES, Story

GAMES = [(case, side, seed) for case, found in CASES.items() for side in found.case.party for seed in (1, 2)]


def finished(case, side, seed):
    story = Story(case, side, seed=seed, auto=True, difficulty="standard")
    story.finish()
    return story


def ruling_after(story, edits):
    """Replays the record with these edits and no other change, without the review's own code."""
    matter, preparation = story.hearing.matter, story.hearing.preparation
    ledger = with_bearings(opening_ledger(matter.case, matter.procedure), preparation.bearings)
    for turn in story.turns:
        own = [edit for edit in edits if edit.turn == turn.index]
        dropped = {at for edit in own for at in edit.drop}
        record = replace(story.record, ledger=ledger)
        consequences = Consequences(matter.case, matter.dossier, preparation, record, matter.case.argument)
        effects = [effect for effect in turn.effects if effect.move not in dropped]
        for at, move in enumerate((move for edit in own for move in edit.add), len(turn.moves)):
            effects += consequences.of_move(turn, move, at)
        ledger = enter(ledger, effects, turn.index, turn.brain, preparation.bearings)
    return rule(matter.dossier, ledger, story.record.sitting.last_turns)


@pytest.mark.parametrize(("case", "side", "seed"), GAMES)
def test_a_report_keeps_its_promises_and_quotes_only_the_record(case, side, seed):
    story = finished(case, side, seed)
    report, ruling = write_report(story.hearing, "0.0"), story.record.ruling
    assert ruling_after(story, []) == ruling
    assert report.turning_points or ruling.winner != side
    for point in report.turning_points:
        changed = ruling_after(story, point.edits)
        before, after = (next(f.proved for f in r.findings if f.element == point.element) for r in (ruling, changed))
        assert (before, after) == (point.proved, point.would_be_proved) == (before, not before)
        assert (changed.winner != ruling.winner) is point.decides_case
        assert point.estimate or not any(move.kind == "argue" for edit in point.edits for move in edit.add)
    remarks = [
        *report.missed_objections,
        *report.concessions,
        *(each for score in report.scores for each in score.remarks),
    ]
    assert all(remark.quote and remark.quote in story.turns[remark.turn].text for remark in remarks)
    assert all(score.remarks and 1 <= score.score <= 10 for score in report.scores)
    assert len(report.chart) == len(story.turns)
    assert (report.chart[-1].margin > 0) is ruling.is_won_by(side)
    assert len(report.practise) == 3


def test_the_concession_that_lost_the_case_is_named_and_play_from_there_reaches_it():
    story = Story("old-guarantee", "plaintiff", difficulty="easy").go("last_words")
    story.say("我方放弃这项主张。", m.Concede(element="personal"))
    conceded = story.since[0].index
    assert story.finish().winner == "defendant"
    first = write_report(story.hearing, "0.0").turning_points[0]
    assert (first.turn, first.decides_case, first.estimate, first.changes[0].kind) == (conceded, True, False, "harmful")


def test_where_no_one_move_would_do_the_fewest_that_would_are_found():
    story = Story("copper-cable", "prosecution").go("rebuttal", passing=True)
    story.finish()
    (point,) = [each for each in write_report(story.hearing, "0.0").turning_points if each.element == "taker"]
    assert len(point.changes) > 1


def scores(story):
    story.cut_short()
    return {score.id: score.score for score in write_report(story.hearing, "0.0").scores}


def test_a_move_that_the_words_do_not_bear_out_earns_nothing_for_advocacy():
    move = m.Argue(argument="p-registered")
    spoken, clicked = (
        Story("trail-map", "plaintiff", reading="local").go("closing").say(text, move)
        for text in ("She registered it with the Copyright Office.", "Well.")
    )
    assert spoken.standing("valid").support > clicked.standing("valid").support
    spoken, clicked = scores(spoken), scores(clicked)
    assert spoken["elements"] > clicked["elements"]
    assert spoken["procedure"] > clicked["procedure"]


def test_a_missed_objection_is_listed_at_its_question():
    story = Story("trail-map", "defendant").go("object", when=lambda story: "printer" in story.turns[-1].text)
    asked = story.turns[-1].index
    story.pass_().finish()
    assert [remark.turn for remark in write_report(story.hearing, "0.0").missed_objections] == [asked]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_review_reads_as_well_to_a_coach_as_to_counsel(language):
    wordings = [text for key, (text,) in phrasebook("projections", language).items() if key.startswith("review.")]
    assert wordings
    assert not [text for text in wordings if re.search(r"(?i)\byour?\b|[你您]", text)]


def test_a_cross_is_credited_with_the_answers_that_it_drew_and_not_with_its_courtesies():
    story = Story("trail-map", "plaintiff", drill="cross").go("cross")
    story.say("Good morning.").say("Ridge Runner brought in $210,000, right?").say("Nothing further.").finish()
    marked = {score.id: score for score in write_report(story.hearing, "0.0").scores}
    assert [each.quote for each in marked["evidence"].remarks if each.good] == [
        "Ridge Runner brought in $210,000, right?"
    ]
    assert "Good morning." not in [each.quote for each in marked["examination"].remarks]


def test_an_article_cited_in_short_earns_its_credit():
    story = Story("cold-store-loan", "plaintiff", reading="local").go("closing")
    story.say("借款已经按被告的指示交付，依据民法典679条，借款合同成立。")
    story.finish()
    law = next(score for score in write_report(story.hearing, "0.0").scores if score.id == "law")
    assert any(remark.good and "六百七十九" in remark.comment for remark in law.remarks)


def test_a_statement_put_as_a_question_counts_as_leading():
    story = Story("climbing-wall", "plaintiff", objections=False).go("cross", witness="whitby")
    story.say("The device was due for its service in August?").say("When did you send it in?").cut_short()
    [examined] = [x for x in write_report(story.hearing, "0.0").witnesses if x.name == "Carl Whitby"]
    assert (examined.control.questions, examined.control.leading) == (2, 1)
