"""Hearings on nothing but papers."""

from pathlib import Path

import pytest
import yaml

from court_engine.hearing import moves as m
from tests import real_papers
from tests.engine.test_small_case import LIBRARY, PLAIN
from tests.stories import Story

SHRIMP = LIBRARY.load(Path(__file__).parents[1] / "cases/shuichan-lengku.yaml")


def wet_floor(**changes):
    return LIBRARY.parse("plain.yaml", yaml.safe_dump(yaml.safe_load(PLAIN) | changes))


def finding(ruling, element):
    return next(each for each in ruling.findings if each.element == element)


def test_an_admission_drawn_out_on_cross_is_cited_in_the_finding():
    story = Story(wet_floor(), "ames", reading="local", witness="boyd", objections=False).go("cross")
    answer = story.say("You only went for the sign once she had fallen, didn't you?").since[-1]
    assert answer.moves[0].stance == "agrees"
    ruling = story.finish()
    assert (ruling.winner, ruling.amount) == ("ames", 12000)
    assert answer.index in finding(ruling, "no-warning").turns


def test_a_chinese_witness_s_admission_is_quoted_in_the_judgment():
    story = Story(SHRIMP, "he", reading="local", witness="deng")
    story.hearing = story.go("cross", witness="deng").hearing
    answer = story.say("7月19日晚上你听到报警以后，是不是把报警器关掉了？").since[-1]
    assert answer.moves[0].stance == "agrees"
    story.go("closing").say("邓国平当庭承认，7月19日晚上听到报警声就把报警器关了，可见顺达公司没有及时抢修。")
    assert set(answer.moves[0].passages) & set(finding(story.finish(), "careless").evidence)
    assert "听到了报警声" in story.turns[-1].text


def test_what_a_witness_admits_is_no_concession_of_counsel_s():
    story = Story(wet_floor(), "market", reading="local").go("closing")
    said = story.say("Mr. Boyd concedes that the store gave no warning of the wet floor.").since[0]
    assert not [move for move in said.moves if move.kind == "concede"]


def test_a_party_with_the_burden_that_puts_in_nothing_loses():
    story = Story(SHRIMP, "he", reading="local")
    assert story.cut_short().winner == "shunda"


@pytest.mark.parametrize(
    ("papers", "winner", "amount"),
    [
        (real_papers.loan_or_investment, "lender", 300_000),
        (real_papers.prepaid_interest, "lender", 500_000),
        (real_papers.avery, "avery", None),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_outside_papers_are_heard_to_a_ruling_that_cites_them(shared, papers, winner, amount):
    found = LIBRARY.parse("outside.yaml", real_papers.as_file(papers(shared)))
    story = Story(found, found.side_for(None), reading="local", auto=True)
    ruling = story.finish()
    assert (ruling.winner, ruling.amount) == (winner, amount)
    assert all(each.evidence and each.turns for each in ruling.findings if each.proved)


def test_a_side_calls_every_witness_that_it_has():
    seen = ["I was in aisle four at noon. I saw no warning sign on the wet floor."]
    shoppers = [{"id": f"w{n}", "name": f"Al {chr(65 + n)}", "party": "ames", "statement": seen} for n in range(13)]
    story = Story(wet_floor(witnesses=shoppers), "ames", auto=True)
    story.finish()
    assert len(story.record.sitting.called) == 13


def with_a_cleaner(**changes):
    plain = yaml.safe_load(PLAIN)
    cleaner = {"id": "shine", "name": "Shine Cleaning", "role": "defendant", "pleading": "Shine put out a sign."}
    claim = plain["claims"][0] | {"against": ["market", "shine"]}
    return wet_floor(parties=[*plain["parties"], cleaner], claims=[claim], **changes)


def test_each_of_three_parties_is_heard_and_has_its_own_result():
    story = Story(with_a_cleaner(), "shine", auto=True)
    ruling = story.finish()
    assert {turn.side for turn in story.turns if turn.task == "closing"} == {"ames", "market", "shine"}
    assert [(each.claim, each.against) for each in ruling.claims] == [("negligence", "market"), ("negligence", "shine")]


def test_one_defendant_s_concession_does_not_bind_the_other():
    story = Story(with_a_cleaner(exhibits=[], witnesses=[]), "shine").go("opening")
    story.say("We concede that no warning was given.", m.Concede(element="no-warning"))
    assert {each.against: each.succeeds for each in story.finish().claims} == {"market": False, "shine": True}


@pytest.mark.parametrize(("objections", "objected"), [(True, True), (False, False)])
def test_the_other_side_objects_only_if_objections_are_on(objections, objected):
    story = Story(wet_floor(), "market", witness="boyd", objections=objections).go("direct")
    story.say("What do you suppose Ms. Ames might have been thinking?")
    assert bool(story.made("object")) == objected
