"""Replays model-written replies against the real tools, output check and law."""

from pathlib import Path

from moot.models.recording import Replay
from tests.consultation.replayed import consult

LENDING = "《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》"


async def replayed(start, name, law):
    model = Replay(Path(__file__).parent / "replays" / f"{name}.jsonl")
    state = await consult(start(model, law, seats={}).services, name)
    assert model.unused == []
    for exchange in state.exchanges:
        assert (exchange.status, exchange.answer.brain) == ("answered", "model")
        assert [mark.text for mark in exchange.answer.citations if mark.verdict in ("MISMATCH", "NOT_FOUND")] == []
    assert len(state.exchanges[0].steps) > 1
    return [exchange.answer for exchange in state.exchanges]


async def test_a_2019_loan_sued_on_in_2024(start, prc_home):
    answer, follow_up = await replayed(start, "loan", prc_home)
    wanted = {"（法释〔2015〕18号）第二十六条", "（2020年12月修正）第三十一条"}
    assert {LENDING + each for each in wanted} <= {source.title for source in answer.sources if source.url}
    assert list(map(str, answer.dates)) == ["2019-03-01", "2024-05-06"]
    assert all(words in answer.text for words in ("24%", "2020年8月19日"))
    assert any(words in follow_up.text for words in ("80万", "800,000", "800000"))


async def test_fair_use(start, us_home):
    (answer,) = await replayed(start, "fair-use", us_home)
    assert {"17 U.S.C. § 107", "17 U.S.C. § 504", "510 U.S. 569"} <= {each.key for each in answer.sources if each.url}
