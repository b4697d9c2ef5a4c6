"""Hearings on cases as real papers make them: lists of exhibits, itemised losses, and witnesses who are only named."""

import pytest

from bench import proof
from court_engine.hearing import moves as m
from projections.review.report import write_report
from tests.models.test_local_reading import installed
from tests.stories import CASES, Story


def case(name, *edits):
    return proof.load(proof.TUNING / f"{name}.yaml", [{"from": old, "to": new} for old, new in edits])


def played(playable, side):
    story = Story(playable, side, auto=True)
    story.finish()
    return story


def test_each_head_of_loss_is_proved_by_the_paper_that_speaks_of_it():
    findings = {each.element: each for each in played(case("fish-counter"), "plaintiff").record.ruling.findings}
    medical, nursing, earnings = (findings[f"element-{number}"] for number in (2, 3, 4))
    assert medical.proved and nursing.proved and earnings.proved
    assert set(medical.evidence).isdisjoint(nursing.evidence)


def test_a_loan_is_proved_by_its_contract_its_bank_slip_and_the_messages():
    assert proof.findings(case("orchard-loan"), installed("zh")) == {"agreed", "paid", "owing"}


def test_a_prc_opening_and_judgment_say_what_each_side_asks_for():
    story = played(case("balcony-extras"), "plaintiff")
    claim, answer = (turn.text for turn in story.turns if turn.task == "opening")
    assert claim.startswith("诉讼请求：支付装修尾款86000元") and "反诉请求：赔偿卫生间漏水维修费9500元" in answer
    assert "原告向本院提出诉讼请求：支付装修尾款86000元" in story.turns[-1].text
    assert "被告向本院提出反诉请求：" in story.turns[-1].text


def test_counsel_with_no_evidence_on_a_point_answers_from_the_client_s_pleading():
    story = played(case("balcony-extras"), "plaintiff")
    said = " ".join(turn.text for turn in story.turns if turn.side == "defendant" and turn.task != "opening")
    assert "我方的书面意见已经写明：“" in said


def test_an_answer_that_blames_something_else_admits_no_liability():
    assert not played(case("louxia-loushui"), "plaintiff").ledger.concessions


def test_a_prayer_for_relief_is_not_a_fact_outside_the_record():
    story = Story(case("balcony-extras"), "plaintiff", reading="local").go("opening")
    story.say("我方请求判令被告支付装修尾款86000元和增项款12000元，诉讼费由被告承担。")
    assert [each.support for each in story.since[0].statements] in ([], ["none"])


def test_two_exhibits_are_each_met_by_the_sentence_that_names_their_kind():
    story = Story(case("balcony-extras"), "plaintiff").go("challenge")
    moves = story.read("发票不能证明漏水是我们造成的。照片看不出是哪天拍的，真实性不认可。")
    assert [x.exhibit for x in moves if x.kind == "challenge" and x.ground == "authenticity"] == ["exhibit-4"]


@pytest.mark.parametrize(
    ("question", "stance", "begins"),
    [("你有防水施工资质吗？", "disagrees", "没有。"), ("你去修之前，通知过禾木公司到场吗？", "does_not_know", "")],
)
def test_a_chinese_witness_says_yes_to_nothing_that_the_statement_lacks(question, stance, begins):
    story = Story(case("balcony-extras"), "plaintiff", reading="local", witness="witness-1", objections=False)
    story.go("cross").say(question)
    assert story.made("answer")[0].stance == stance and story.since[-1].text.startswith(begins)


@pytest.mark.parametrize("question", ["You closed lane six?", "What did you have for breakfast that morning?"])
def test_a_witness_neither_agrees_nor_rambles_about_what_the_statement_lacks(question):
    whitby = next(each for each in CASES["climbing-wall"].case.witnesses if "Whitby" in each.name)
    story = Story("climbing-wall", "plaintiff", reading="local", witness=whitby.id, objections=False)
    assert story.go("cross").say(question).made("answer")[0].stance == "does_not_know"


def test_exhibits_stipulated_to_be_authentic_need_no_witness():
    story = played(case("playhouse-fire"), "defendant")
    assert story.ledger.exhibits
    assert not [x for tender in story.ledger.exhibits.values() for x in tender.challenges if x.ground == "foundation"]
    assert not [turn for turn in story.turns if "Do you recognize" in turn.text]


def test_the_same_question_about_another_exhibit_has_not_been_asked_and_answered():
    story = played(case("playhouse-fire", ("All exhibits are authentic copies", "The jury has copies")), "defendant")
    shown = [each for each in story.record.sitting.asked if "Do you recognize" in each.text]
    assert len(shown) > 3 and {each.outcome for each in shown} == {"answered"}


def test_nobody_calls_a_witness_who_is_only_named():
    story = played(case("hotel-fit-out"), "plaintiff")
    assert not [move for turn in story.turns for move in turn.moves if isinstance(move, m.Call)]


def test_a_state_s_prosecution_is_not_signed_by_a_federal_judge_and_nobody_shares_the_accused_s_name():
    story = played(case("playhouse-fire"), "defendant")
    assert "United States District Judge" not in story.turns[-1].text and "Fed. R." not in story.turns[-1].text
    assert not [turn for turn in story.turns if turn.author.role == "counsel" and "Jordan" in turn.speaker]


def test_a_hearing_that_is_ended_early_is_not_marked_down_for_a_closing_that_never_came():
    story = Story(case("icy-steps"), "okafor").go("cross").say("Nothing further.").go("challenge").pass_()
    story.cut_short()
    report = write_report(story.hearing, "0.0")
    assert "ended before closing argument" in report.summary
    assert not [x for score in report.scores for x in score.remarks if "never argued" in x.comment]


def test_facts_go_to_the_conclusion_that_follows_them_and_a_plea_for_the_verdict_is_no_fact():
    story = Story(case("hayride"), "plaintiff", reading="local").go("closing")
    facts = "Teddy Marchetti texted Gwen Halvorsen about the pin five days before the accident. She told him to wait."
    story.say(f"{facts} That is not reasonable care. Find for Marisol Okonkwo.")
    argued = {x.element for x in story.since[0].moves if x.kind == "argue" and x.words in facts}
    assert argued and argued <= {"element-1", "element-4"}
    assert "unsupported" not in [each.support for each in story.since[0].statements]


def test_a_party_tells_her_job_and_her_reason_and_reads_nobody_else_s_papers():
    story = Story(case("hayride"), "plaintiff", reading="local", objections=False).go("call")
    story.say("We call Marisol Okonkwo.")
    assert "clean teeth" in story.say("What do you do for a living?").since[-1].text
    story.say("Tell the jury what happened on the hill.")
    assert "to put Lucia on the floor" in story.say("Why did you stand up?").since[-1].text
    story.go("cross", witness="witness-2").say("You're not a mechanic, are you?")
    assert "Exhibit" not in story.since[-1].text


def test_an_opening_to_the_jury_leaves_out_the_answer_s_paragraph_numbers():
    story = played(case("hayride"), "plaintiff")
    opening = next(turn.text for turn in story.turns if (turn.task, turn.side) == ("opening", "defendant"))
    assert "stood up in a moving wagon" in opening and "paragraphs 1 and 2" not in opening


def test_a_monthly_wage_is_not_taken_for_the_earnings_that_were_lost():
    ruling = played(case("fish-counter"), "plaintiff").record.ruling
    assert 21_000 in [each.amount for each in ruling.claims]


def test_two_offers_in_one_sentence_are_both_heard():
    story = Story(case("fish-counter"), "plaintiff").go("present")
    moves = story.read("出示现场照片四张，证明地上有积水；出示医疗费发票、司法鉴定意见书和误工证明，证明损失。")
    assert len([each for each in moves if each.kind == "offer"]) == 4


def test_a_finding_gives_the_sum_that_was_proved_and_not_the_one_that_was_claimed():
    story = played(case("fish-counter", ("支出医疗费46,382.50元", "支出医疗费40,000元")), "plaintiff")
    assert "本院认定邵桂芬因此遭受了所主张的损失（赔偿原告医疗费40000元）" in story.turns[-1].text
    assert "、护理费10800元" in story.turns[-1].text
