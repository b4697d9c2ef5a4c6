"""What a sentence of a closing is found to be, on plain cases with every paper in evidence."""

from datetime import date

import pytest

from bench.speeches.closing import TUNING, at_closing
from court_engine.language.argument.spans import without_true_span
from court_engine.language.reader import Reader


def read(case, side, text):
    return Reader(*at_closing(TUNING, case, side, "local")).read(text)


@pytest.mark.parametrize(
    ("case", "side", "text", "support"),
    [
        # The record calls him by name, and counsel by his job.
        ("louxia-loushui", "plaintiff", "维修工上楼检查过，水是从602室厨房的软管漏出来的。", "supported"),
        # A tagger takes 赵敏家 for a stranger's name.
        ("louxia-loushui", "plaintiff", "原告家卧室的地板都泡鼓了。", "supported"),
        # The papers know the plaintiff as 安居公司.
        ("zhongjie-fei", "plaintiff", "被告的妻子也承认，他们没有给过原告钱。", "supported"),
        # Facts of several papers in one breath, with counsel's comment among them.
        ("renovation-payment", "zhou", "工期拖延是因为被告中途把地砖改成木地板，不能怪原告。", "supported"),
        ("renovation-payment", "zhou", "尾款没付是事实，合同总价十八万五，被告只付了十二万。", "supported"),
        ("zhongjie-fei", "plaintiff", "二月初是被告自己走进门店，请丁悦帮他找三居室的。", "supported"),
        ("renovation-payment", "zhou", "审判长，原告发表三点代理意见。", "none"),
        ("renovation-payment", "zhou", "被告没有申请鉴定，应当承担举证不能的后果。", "none"),
        # 故 and 吧 inside a word draw no conclusion and ask nothing.
        ("renovation-payment", "lin", "事故发生后周建国连夜逃离了工地。", "unsupported"),
        ("renovation-payment", "lin", "五月份周建国的工人天天泡在网吧。", "unsupported"),
        ("zhongjie-fei", "plaintiff", "丁悦带被告看了五次房。", "contradicted"),
    ],
)
def test_a_statement_is_checked_against_the_record(case, side, text, support):
    assert [each.support for each in read(case, side, text).statements] == [support]


@pytest.mark.parametrize(
    ("case", "side", "text"),
    [
        ("pawned-camera", "state", "He pawned the camera for $2,800."),
        ("missed-appendix", "plaintiff", "She was off work for seven months."),
        ("jiuba-shanghai", "jianchayuan", "被害人住院六十天。"),
    ],
)
def test_a_true_story_with_another_figure_is_never_credited(case, side, text):
    assert {each.support for each in read(case, side, text).statements} <= {"contradicted", "unsupported"}


@pytest.mark.parametrize(
    ("claim", "passage", "left"),
    [
        (
            "Two months before the sale, she showed him the crack.",
            "On April 3 I showed him.",
            "she showed him the crack.",
        ),
        ("She showed him the crack two months after the sale.", "On April 3 I showed him.", None),
        ("Two years before the sale, she showed him the crack.", "On April 3 I showed him.", None),
        ("She wrote back seven minutes later.", "He wrote at 4:02 p.m. She wrote at 4:09 p.m.", "She wrote back."),
        ("She wrote back an hour later.", "He wrote at 4:02 p.m. She wrote at 4:09 p.m.", None),
        ("案发两天后,他就来卖手机。", "6月3日中午,他来卖手机。", "他就来卖手机。"),
    ],
)
def test_a_span_of_time_is_worked_out_from_the_dates(claim, passage, left):
    assert without_true_span(claim, passage, lambda _: "It was sold on June 1.", date(2024, 6, 1)) == (left or claim)


@pytest.mark.parametrize(
    ("case", "side", "text", "conceded"),
    [
        ("late-flour", "mills", "We admit the flour was delivered late.", ["late"]),
        ("renovation-payment", "zhou", "防水没做好，原告认这个账。", ["leak"]),
        ("renovation-payment", "zhou", "我们承认，防水是原告的外甥做的。", []),
        ("cangku-daoqie", "xu", "黑子已经到案，承认手机是他偷的。", []),
    ],
)
def test_only_counsel_s_own_plain_words_give_an_element_up(case, side, text, conceded):
    assert [move.element for move in read(case, side, text).moves if move.kind == "concede"] == conceded
