"""A direct examination in a litigator's own Chinese, and what the judgment and the review make of it."""

from functools import cache
from pathlib import Path

import pytest

from court_engine.language.questions.chinese.words import tagged
from projections.review.report import write_report
from tests.engine.test_small_case import LIBRARY
from tests.stories import Story

RENOVATION = LIBRARY.load(Path(__file__).parents[2] / "bench/evidence/tuning/renovation-payment.yaml")


@cache
def _called():
    return Story(RENOVATION, "zhou", reading="local").go("present").say("请法庭准许原告本人周建国出庭陈述。").hearing


def direct():
    story = Story(RENOVATION, "zhou", reading="local")
    story.hearing = _called()
    return story


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("你是哪天把房子交给被告的？", "8月20日", "工人"),
        ("为什么比约定的晚了两个月？", "木地板", "不清楚"),
        ("防水做完以后有没有做过试验？结果怎么样？", "没有发现渗漏", "交房"),
        ("被告一家什么时候入住的？", "9月初", "别的工地"),
    ],
)
def test_the_client_answers_what_was_asked_and_volunteers_nothing(question, said, unsaid):
    answer = direct().say(question).since[-1].text
    assert (said in answer, unsaid in answer) == (True, False)


def test_resting_takes_no_position():
    assert [move.kind for move in direct().say("没有其他问题了。").go("present").read("原告举证完毕。")] == ["rest"]


def test_the_review_gives_the_question_that_a_closing_needed_and_the_judgment_recites_the_agreed_exhibit():
    story = direct().say("没有其他问题了。").go("closing").say("闭水试验做了二十四小时，没有渗漏。")
    story.cut_short()
    (remark,) = (each for speech in write_report(story.hearing, "0.0").speeches for each in speech.remarks)
    assert "周建国的书面陈述" in remark.comment
    assert "对证据一，各方在庭前已经认可" in story.turns[-1].text
    assert "未向法庭出示证据" not in story.turns[-1].text


def test_a_noun_before_a_name_is_no_part_of_it():
    assert [word.text for word in tagged("这笔钱林晓梅已经赔给我了") if word.tag == "name"] == ["林晓梅"]


def test_every_fact_of_a_long_sentence_counts_as_argued():
    story = (
        direct().say("交房那天被告是怎么说的？").say("被告一家什么时候入住的？").say("没有其他问题了。").go("closing")
    )
    story.say("交房当天被告看了半个小时，说挺满意，拿走了钥匙，9月初全家入住，应当视为验收合格。")
    argued = " ".join(each.passage for each in story.ledger.points.values() if each.side == "zhou")
    assert ("挺满意" in argued, "搬了进去" in argued) == (True, True)


def test_handing_up_an_exhibit_argues_from_no_line_that_is_beside_the_point():
    story = (
        direct()
        .say("没有其他问题了。")
        .go("present")
        .say("原告出示证据一装修合同，证明双方约定了工期和尾款的支付时间。")
    )
    assert not [each for each in story.ledger.points.values() if "增加项目" in each.passage]
