"""Applications are ruled on, with the reason and the rule, and a granted one has its effect."""

import pytest

from court_engine.hearing import moves as m
from tests.stories import CASES, Story

LOAN, THEFT = "cold-store-loan", "copper-cable"


def ruled(story):
    return [(x.moves[0].granted, x.text) for x in story.since if x.task == "rule_motion"]


def claims(ruling):
    return {each.claim: each for each in ruling.claims}


@pytest.mark.parametrize(
    ("case", "side", "task", "text", "granted", "words"),
    [
        (LOAN, "plaintiff", "opening", "原告申请撤回起诉。", True, "第一百四十八条"),
        (LOAN, "plaintiff", "present", "审判长，我们决定撤诉。", True, "第一百四十八条"),
        (LOAN, "defendant", "opening", "被告申请撤诉。", False, "无诉可撤"),
        (LOAN, "plaintiff", "opening", "原告要变更诉讼请求。", False, "没有说明"),
        (LOAN, "plaintiff", "opening", "原告增加一项诉讼请求：判令被告赔偿催讨借款的交通费2000元。", True, "合并审理"),
        (LOAN, "defendant", "opening", "被告当庭提起反诉，请求判令原告返还8万元不当得利。", True, "第二百三十三条"),
        (LOAN, "defendant", "opening", "我方提出反诉，要求原告赔偿宠物狗咬伤的医药费3000元。", False, "另行起诉"),
        (LOAN, "defendant", "last_words", "被告提起反诉，请求判令原告返还8万元。", False, "辩论结束前"),
        (LOAN, "defendant", "opening", "申请追加马会东为本案第三人。", False, "出庭作证"),
        (LOAN, "defendant", "opening", "请求追加王大锤为被告。", False, "利害关系"),
        (LOAN, "defendant", "opening", "本案已超过诉讼时效，请求驳回。", False, "不满三年"),
        (LOAN, "defendant", "opening", "被告提出管辖权异议。", False, "第一百三十条"),
        (LOAN, "defendant", "challenge", "申请对借条上月息一分四个字作笔迹鉴定。", True, "模拟庭审无法"),
        (LOAN, "defendant", "challenge", "申请对原告家的字画做鉴定。", False, "无关联"),
        (LOAN, "defendant", "present", "申请法院调取马会东的银行流水。", True, "第六十七条"),
        (LOAN, "defendant", "confirm_issues", "有异议，请求增加一个争议焦点：原告与马会东是否恶意串通。", True, "增列"),
        (
            LOAN,
            "defendant",
            "recusal",
            "申请审判员回避，审判员是原告代理人的大学同学，两人上周一起吃过饭。",
            False,
            "大学同学",
        ),
        (LOAN, "defendant", "recusal", "申请审判员回避，他说话太凶。", False, "不属于"),
        (LOAN, "defendant", "recusal", "申请回避。", False, "未能说明"),
        (THEFT, "defence", "challenge", "申请侦查人员出庭说明讯问情况。", True, "第五十九条"),
        (THEFT, "defence", "present", "申请对电缆的价格重新鉴定。", True, "第一百九十七条"),
        ("fire-exit-fine", "plaintiff", "opening", "原告自愿撤回起诉。", True, "第六十二条"),
        ("tile-payment", "appellant", "opening", "上诉人申请撤回上诉。", True, "第三百三十五条"),
        ("tile-payment", "appellee", "opening", "我方提起反诉，请求判令支付违约金5000元。", False, "第三百二十六条"),
        ("trail-map", "plaintiff", "opening", "Your Honor, we move for a continuance.", False, "denied"),
        ("trail-map", "plaintiff", "call", "The plaintiff voluntarily dismisses this action.", True, "41(a)(2)"),
    ],
)
def test_an_application_is_ruled_on_with_its_reason(case, side, task, text, granted, words):
    story = Story(case, side).go(task).say(text)
    [(allowed, said)] = ruled(story)
    assert (allowed, words in said) == (granted, True), said
    assert not story.since[0].faults
    assert story.finish()


@pytest.mark.parametrize(
    ("case", "side", "text"),
    [
        (LOAN, "defendant", "被告不申请鉴定，也不提起反诉。"),
        (LOAN, "defendant", "原告曾申请撤诉，后来又起诉。"),
        (LOAN, "defendant", "被告保留提起反诉的权利。"),
        (LOAN, "plaintiff", "本案没有超过诉讼时效。请求法庭采信鉴定意见。"),
        (THEFT, "defence", "被告人不认罪。他在侦查阶段认罪认罚是被迫的。"),
        (THEFT, "defence", "退一步讲，即使被告人表示认罪，也不能只凭口供定案。"),
        ("left-turn", "driver", "我方的反诉请求是判令方晓芸赔偿修理费12000元。"),
        ("trail-map", "plaintiff", "We will not ask for a continuance, and we do not withdraw our complaint."),
    ],
)
def test_talk_of_an_application_makes_none(case, side, text):
    assert not [move for move in Story(case, side).go("opening").read(text) if move.kind == "motion"]


@pytest.mark.parametrize(
    ("text", "principal", "interest"),
    [
        ("原告变更诉讼请求：本金变更为28万元，利息不再主张。", 280_000, False),
        ("我方调整诉请。第一项请求由36万元减为20万元。", 200_000, True),
        ("原告放弃本金中的10万元。", 260_000, True),
    ],
)
def test_an_amendment_caps_the_award_and_counsel_keeps_the_floor(text, principal, interest):
    story = Story(LOAN, "plaintiff", difficulty="easy").go("opening").say(text)
    assert story.task == "opening"
    decided = claims(story.finish())
    assert decided["principal"].amount == principal
    assert decided["interest"].withdrawn != interest
    assert f"{principal}元" in story.turns[-1].text and "本金360000" not in story.turns[-1].text


def test_heads_of_loss_are_amended_by_their_everyday_names():
    said = "审判长，贬值损失这一项我们不要了，租车费改为1800元。其余按起诉状。"
    moves = Story("left-turn", "plaintiff").go("opening").read(said)
    assert m.Motion(motion="amendment", amounts=(("value", 0), ("hire", 1800))) in moves


def test_a_raised_claim_gets_no_more_than_the_evidence_shows():
    story = Story(LOAN, "plaintiff", difficulty="easy").go("opening").say("原告变更诉讼请求，本金增加至90万元。")
    assert claims(story.finish())["principal"].amount <= 360_000


def test_withdrawal_ends_the_case_with_no_winner():
    story = Story(LOAN, "plaintiff").go("opening").say("原告申请撤回起诉。")
    assert (story.record.ruling.result_for("plaintiff"), story.record.ruling.withdrawn) == ("drawn", True)
    assert "民事裁定书" in story.turns[-1].text and "减半收取3350元" in story.turns[-1].text


def test_a_counterclaim_outlives_the_withdrawal_of_the_claim():
    story = Story("left-turn", "plaintiff").go("opening").say("原告申请撤诉。")
    assert "继续审理" in ruled(story)[0][1]
    decided = claims(story.finish())
    assert decided["repairs"].withdrawn and decided["commercial"].withdrawn and not decided["counterclaim"].withdrawn


def test_a_party_that_is_losing_may_not_withdraw_after_the_debate():
    story = Story(LOAN, "plaintiff").go("last_words", passing=True).say("原告申请撤诉。")
    assert ruled(story)[0][0] is False and story.finish().winner == "defendant"


def test_a_counterclaim_made_in_court_is_decided():
    story = Story(LOAN, "defendant").go("opening").say("被告当庭提起反诉，请求判令原告返还8万元不当得利。")
    [added] = [each for each in story.finish().claims if each.claim.startswith("added")]
    assert added.against == "plaintiff" and (added.amount or 0) <= 80_000
    assert "返还8万元不当得利”的反诉请求" in story.turns[-1].text


def test_a_new_issue_is_found_on_but_defeats_nothing_unless_it_is_a_defence():
    story = Story(LOAN, "defendant").go("confirm_issues").say("请求补充一个焦点：冷库是否已经投入使用。")
    assert len(story.hearing.matter.dossier.claims) == len(CASES[LOAN].case.claims)
    assert story.finish() and "冷库是否已经投入使用" in story.turns[-1].text


def test_an_application_does_not_waive_the_challenge_to_an_exhibit():
    story = Story(LOAN, "defendant").go("challenge").say("申请对借条作笔迹鉴定。")
    assert story.task == "challenge" and story.ledger.awaiting("offered")


def test_only_a_partys_own_claim_can_be_amended():
    story = Story(LOAN, "defendant").go("opening")
    assert story.refusal(m.Motion(motion="amendment", amounts=(("principal", 1),))).code == "unknown_claim"


@pytest.mark.parametrize(
    ("offer", "amount", "terms"),
    [
        ("愿意调解，我们出25万元，分三期，每半年一期。", 250_000, "分三期，每半年一期"),
        ("先付10万元，余款15万元年底前付清。", 250_000, "先付10万元，余款15万元年底前付清"),
        ("分五期，每期5万元。", 250_000, "分五期，每期5万元"),
    ],
)
def test_an_offer_keeps_its_terms(offer, amount, terms):
    assert Story(LOAN, "defendant").go("mediation").read(offer) == [m.Mediate(amount=amount, terms=terms)]


def test_the_settlement_is_on_the_instalments_that_were_offered():
    story = Story(LOAN, "defendant").go("mediation").say("愿意调解，我们出25万元，分三期，每半年一期。")
    story.say("接受对方的方案。")
    assert story.record.ruling.terms == "分三期，每半年一期" and "一次性" not in story.turns[-1].text
    assert "付款方式为：分三期，每半年一期" in story.turns[-1].text
