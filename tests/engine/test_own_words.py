"""Speeches, objections to exhibits and questions as advocates put them, on the cases that ship."""

import json
from functools import cache
from pathlib import Path

import pytest

from bench.speeches.closing import TUNING, at_closing
from court_engine.language.reader import Reader
from projections.playout import until_user
from tests.stories import Story

SPEECHES = list(map(json.loads, Path(__file__).with_name("speeches.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("row", SPEECHES, ids=range(len(SPEECHES)))
def test_a_closing_is_heard_for_what_it_says(row):
    reading = Reader(*at_closing(TUNING, row["case"], row["side"], "local")).read(row["text"])

    def elements(*kinds):
        return {move.element for move in reading.moves if move.kind in kinds}

    assert elements("concede") == set(row.get("conceded", ()))
    assert elements("argue") >= set(row.get("argued", ()))
    assert elements("argue", "assert", "deny") >= set(row.get("held", ()))
    assert row.get("marked_not") not in {each.support for each in reading.statements}
    if "marked" in row:
        assert row["marked"] in {each.support for each in reading.statements}
    if "marked" in row or "unargued" in row:
        assert not elements("argue")


@cache
def turns_of(case, side):
    """The hearing at each of the user's turns, when the assistant speaks for them."""
    story, found = Story(case, side, reading="local"), []
    while True:
        story.hearing = until_user(story.hearing, story.meaning)
        if not story.task or story.view.task.act == "argue":
            return found
        found.append(story.hearing)
        story.delegate()


def at(case, side, is_the_moment):
    story = Story(case, side, reading="local")
    for story.hearing in turns_of(case, side):
        if is_the_moment(story):
            return story
    pytest.fail("the moment never came")


@pytest.mark.parametrize(
    ("case", "side", "text", "exhibit", "taken"),
    [
        (
            "cold-store-loan",
            "defendant",
            "借条上的名字是我当事人签的，这个我们认。但下面那四个蓝色的字是后来别人添上去的，对这部分的真实性不予认可，申请笔迹形成时间鉴定。",
            "iou",
            [("iou", "authenticity")],
        ),
        (
            "cold-store-loan",
            "defendant",
            "对证据一、证据二的三性均无异议，但都达不到原告的证明目的，钱进的是案外人的口袋。",
            "iou",
            [("iou", "weight"), ("transfer", "weight")],
        ),
        (
            "cold-store-loan",
            "defendant",
            "聊天记录掐头去尾，中间十一秒的语音没有转出来，内容不完整，真实性我方不认可。",
            "chat",
            [("chat", "authenticity")],
        ),
        (
            "cold-store-loan",
            "plaintiff",
            "订货单只是一张翻拍打印件，没有原件可供核对，不能作为定案依据。八万元回单真实性没意见，但和本案没有关系。",
            "order",
            [("order", "authenticity"), ("payment", "relevance")],
        ),
        (
            "copper-cable",
            "defence",
            "这份口供是熬了三十个钟头熬出来的，人还被吊着，录像偏偏坏了。辩护人申请启动排非程序。",
            "confession",
            [("confession", "lawfulness")],
        ),
        (
            "fire-exit-fine",
            "plaintiff",
            "这份笔录是四月份做的，那时候我们已经起诉了。行政机关在诉讼中不得自行向证人取证，不能用来证明处罚合法。",
            "guard",
            [("guard", "lawfulness")],
        ),
        (
            "fire-exit-fine",
            "plaintiff",
            "对现场检查记录没有异议。复核意见没有领导审批，决定书里也只字未提，我们怀疑是应诉以后倒签的。",
            "inspection",
            [],
        ),
        (
            "fire-exit-fine",
            "plaintiff",
            "对现场检查记录没有异议。复核意见没有领导审批，决定书里也只字未提，我们怀疑是应诉以后倒签的。",
            "review",
            [("review", "authenticity")],
        ),
    ],
)
def test_each_objection_goes_to_the_exhibit_that_it_is_about(case, side, text, exhibit, taken):
    def is_on_offer(story):
        offered = {each.paper.id for each in story.ledger.awaiting("offered")}
        return story.view.task.act == "challenge" and exhibit in offered

    moves = at(case, side, is_on_offer).read(text)
    assert [(move.exhibit, move.ground) for move in moves if move.kind == "challenge"] == taken


@pytest.mark.parametrize(
    ("case", "side", "question", "witness", "stance", "words"),
    [
        ("cold-store-loan", "defendant", "你老婆跟沈玉兰是不是表姐妹？", "ma", "agrees", "表妹"),
        ("cold-store-loan", "defendant", "何志刚给沈玉兰打借条那天，你在不在场？", "ma", "disagrees", "不在场"),
        ("cold-store-loan", "defendant", "你跟原告没有任何亲戚关系，对吧？", "ma", "disagrees", "表妹"),
        (
            "cold-store-loan",
            "defendant",
            "这三十六万到账以后，你给何志刚开了收据，是不是？",
            "ma",
            "disagrees",
            "没有给何志刚开收据",
        ),
        ("cold-store-loan", "defendant", "沈玉兰那条分选线的钱，是通过银行付给你的吗？", "ma", "disagrees", "现金"),
        ("copper-cable", "defence", "你收这批货的时候登记了没有？", "cao", "disagrees", "没有登记"),
        ("copper-cable", "defence", "你亲眼看见罗小军进仓库了吗？", "cao", "disagrees", "没有"),
        ("copper-cable", "defence", "你一共给了他多少钱？", "cao", "tells", "9800"),
        ("copper-cable", "defence", "罗小军，电缆是不是你偷的？", "luo", "disagrees", ""),
        ("copper-cable", "defence", "公安问话的时候有没有让你睡觉？", "luo", "disagrees", "不让睡"),
        ("fire-exit-fine", "plaintiff", "检查人员指出问题后，你们多长时间把货搬完的？", "meng", "tells", "二十分钟"),
    ],
)
def test_a_witness_answers_the_question_that_was_put(case, side, question, witness, stance, words):
    story = at(case, side, lambda story: story.record.sitting.witness == witness and "ask" in story.view.task.moves)
    story.say(question)
    assert (story.made("answer")[0].stance, words in story.since[1].text) == (stance, True)
