# ruff: noqa: E501
import pytest

from court_engine.case.check import parse_case
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.procedure.loading import shipped
from moot.case_library import Playable
from projections.playout import apply
from projections.seats import turn_by
from tests.stories import Story

CASE = """
format: moot-case/1
id: loan
title: 甲诉乙
procedure: prc-civil
court: 某法院
docket: 1号
cause: 借贷
event_date: 2024-01-01
hearing_date: 2025-01-01
summary: 借贷。
costs: 100
bench: [{id: j, name: 法官}]
sides:
  lender: {name: 甲, counsel: 丙, pleading: 还钱。, brief: 无。, settles_at: 800}
  borrower: {name: 乙, counsel: 丁, pleading: 不还。, brief: 无。, settles_at: 600}
claims:
  - {id: debt, title: 本金, by: lender, elements: [lent], amount: 1000, order: "乙返还{amount}元"}
  - {id: part, title: 部分清偿, by: borrower, elements: [repaid], against: [debt], reduces_by: 300}
elements:
  - {id: lent, burden: lender, statement: 借款成立, denial: 借款不成立, issue: 借款是否成立, standard: STANDARD}
  - {id: repaid, burden: borrower, statement: 已经还款, denial: 没有还款, issue: 是否还款, denied: [我从没还过钱], affirmed: [我还过钱]}
exhibits:
  - {id: note, label: 证据一, side: lender, title: 借条, text: 借条。, purpose: 借款, about: [lent], DEFECT}
  - {id: slip, label: 证据二, side: lender, title: 回单, text: 回单。, purpose: 付款, about: [lent]}
  - {id: diary, label: 证据三, side: lender, title: 日记, text: 日记。, purpose: 借款, about: [lent]}
arguments:
  - {id: note, side: lender, element: lent, weight: 6, evidence: [note], title: 借条, speech: 有借条。, finding: 有借条。}
  - {id: note-again, side: lender, element: lent, weight: 4, evidence: [note], title: 又, speech: 借条。, finding: 借条。}
  - {id: slip, side: lender, element: lent, weight: 2, evidence: [slip], title: 回单, speech: 有回单。, finding: 有回单。}
  MORE
"""
PAID = "- {id: paid, side: borrower, element: repaid, weight: 5, title: 已还, speech: 还了。, finding: 还了。}"


def gift(weight, answers=""):
    return f"- {{id: gift, side: borrower, element: lent, weight: {weight}, title: 赠, speech: 赠与。, finding: 赠与。, answers: [{answers}]}}"


def loan(standard="preponderance", defect="", more=""):
    defects = f"defects: [{{ground: authenticity, speech: 假的。, reason: 不实, {defect}}}]" if defect else ""
    text = CASE.replace("STANDARD", standard).replace("DEFECT", defects).replace("MORE", more)
    return Playable(*parse_case("loan.yaml", text, shipped))


def argued(*arguments, offering=("note", "slip", "diary"), **case):
    story = Story(loan(**case), "lender").go("present", passing=True)
    story.say("出示。", *(m.Offer(exhibit=name) for name in offering)).go("closing", passing=True)
    moves = [m.Argue(argument=each) if isinstance(each, str) else each for each in arguments]
    speeches = (story.view.file.arguments[each].speech[0] for each in arguments if isinstance(each, str))
    turn = Draft("".join(speeches) or "辩论。", (*moves, m.Rest()), "human")
    story.hearing = apply(story.hearing, turn_by(story.hearing, "user", turn))
    return story.go("last_words", passing=True)


def test_independent_sources_add_up_and_the_same_source_does_not():
    assert argued("note", "slip").standing("lent").support == 8
    assert argued("note", "note-again").standing("lent").support == 6


def test_where_an_author_has_weighed_the_arguments_evidence_alone_does_not_carry_the_burden():
    assert argued().finish().winner == "borrower"


@pytest.mark.parametrize(
    ("standard", "against", "proved"),
    [
        ("preponderance", 5, True),
        ("preponderance", 6, False),
        ("high_probability", 4, True),
        ("high_probability", 5, False),
        ("beyond_reasonable_doubt", 1, True),
        ("beyond_reasonable_doubt", 2, False),
    ],
)
def test_the_standard_sets_the_lead_and_a_tie_goes_against_the_burden(standard, against, proved):
    assert argued("note", standard=standard, more=gift(against)).standing("lent").proved is proved


def test_a_slight_point_does_not_carry_a_burden_even_unopposed():
    assert not argued("slip").standing("lent").proved


def test_an_answer_halves_the_point_that_it_meets():
    assert argued("note", more=gift(1, "note")).standing("lent").support == 3


@pytest.mark.parametrize(
    ("defect", "support"), [("effect: weaken", 3), ("effect: exclude", 0), ("effect: exclude, cured_by: [slip]", 6)]
)
def test_a_challenge_undercuts_unless_its_defect_is_cured(defect, support):
    story = argued("note", defect=defect)
    assert story.finish().findings[0].support == support


def test_unforeseen_points_take_default_weights_up_to_a_cap():
    own = [m.Argue(element="lent", evidence=(name,)) for name in ("diary", "slip")]
    assert argued(own[0]).standing("lent").support == 2
    assert argued(*own).standing("lent").support == 2
    assert argued(m.Argue(element="repaid", evidence=("diary",))).standing("repaid").opposition == 0


def test_an_exhibit_that_is_not_in_cannot_be_argued_from():
    story = Story(loan(), "lender").go("closing", passing=True)
    assert story.refusal(m.Argue(argument="note")).code == "exhibit_not_admitted"


def test_a_partial_defence_reduces_the_award_and_splits_the_costs():
    story = argued("note", more=PAID)
    ruling = story.finish()
    assert (ruling.winner, ruling.amount) == ("lender", 700)
    assert "一、乙返还700元；" in story.turns[-1].text
    assert "由甲负担30元，乙负担70元" in story.turns[-1].text


def test_a_finding_cites_the_turns_that_offered_and_argued_its_evidence():
    story = argued("note")
    cited = [story.turns[index] for index in story.finish().findings[0].turns]
    assert [turn.task for turn in cited] == ["present", "closing"]


def test_a_concession_binds():
    story = Story(loan(), "borrower").go("opening").say("我方承认借款成立。")
    assert story.go("closing", passing=True).refusal(m.Deny(element="lent")).code == "concession_binds"
    assert story.finish().findings[0].basis == "conceded"


def test_i_repaid_it_and_i_never_repaid_it_are_different_moves():
    story = Story(loan(), "borrower").go("opening")
    assert story.read("我还过钱。") == [m.Assert(element="repaid")]
    assert story.read("我从没还过钱。") == [m.Concede(element="repaid")]


@pytest.mark.parametrize(("asked", "settled"), [("支付500元即可。", 500), ("至少要900元。", None)])
def test_mediation_settles_only_within_the_other_sides_limit(asked, settled):
    story = Story(loan(), "lender").go("mediation").say("我方愿意调解。").say(asked)
    ruling = story.finish()
    assert (ruling.amount if ruling.settled else None) == settled
    assert ("民事调解书" in story.turns[-1].text) is bool(settled)
