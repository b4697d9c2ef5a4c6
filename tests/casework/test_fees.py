import pytest

from court_engine.procedure.fees import acceptance_fee
from tests.stories import CASES


@pytest.mark.parametrize(
    ("procedure", "cause", "claimed", "fee"),
    [
        ("prc-civil", "买卖合同纠纷", 10_000, 50),
        ("prc-civil", "买卖合同纠纷", 468_000, 8_320),
        ("prc-civil", "民间借贷纠纷", 1_000_000, 13_800),
        ("prc-civil", "合同纠纷", 30_000_000, 191_800),
        ("prc-civil", "追索劳动报酬纠纷", 90_000, 10),
        ("prc-civil", "健康权纠纷", 90_000, None),
        ("prc-civil", "合同纠纷", 0, None),
        ("prc-administrative", "行政处罚", 30_000, 50),
        ("prc-administrative", "专利行政处罚", 0, 100),
        ("prc-criminal", "盗窃罪", 9_000, None),
        ("us-civil-bench", "Breach of contract", 90_000, None),
    ],
)
def test_the_fee_follows_the_article(procedure, cause, claimed, fee):
    assert acceptance_fee(procedure, cause, claimed) == fee


@pytest.mark.parametrize("name", ["cold-store-loan", "old-guarantee", "fire-exit-fine"])
def test_a_shipped_case_states_the_fee_that_the_article_gives(name):
    case = CASES[name].case
    assert case.costs == acceptance_fee(case.procedure, case.cause, sum(each.amount or 0 for each in case.claims))
