"""The acceptance fee that a PRC judgment apportions, by 《诉讼费用交纳办法》第十三条."""

import re
from itertools import pairwise

SCALE = (
    (10_000, 0.025),
    (100_000, 0.02),
    (200_000, 0.015),
    (500_000, 0.01),
    (1_000_000, 0.009),
    (2_000_000, 0.008),
    (5_000_000, 0.007),
    (10_000_000, 0.006),
    (20_000_000, 0.005),
    (float("inf"), 0),
)
"""The rate on the part of a claim above each sum."""
LABOUR = re.compile("劳动|工伤|社会保险")
SET_LOCALLY = re.compile("离婚|人格|生命|身体|健康|姓名|名称|肖像|名誉|荣誉|隐私|个人信息|侵权|责任纠纷")
"""The article gives only a range for these, and a cause of action in tort may be one of them."""


def acceptance_fee(procedure: str, cause: str, claimed: float) -> int | None:
    """None where the article does not fix one figure."""
    if procedure == "prc-administrative":
        return 100 if re.search("商标|专利|海事", cause) else 50
    if procedure != "prc-civil":
        return None
    if LABOUR.search(cause):
        return 10
    if not claimed or SET_LOCALLY.search(cause):
        return None
    return on_the_scale(claimed)


def on_the_scale(claimed: float) -> int:
    return round(50 + sum(rate * max(0, min(claimed, top) - floor) for (floor, rate), (top, _) in pairwise(SCALE)))
