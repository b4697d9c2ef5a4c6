"""What is drafted from a PRC complaint, answer and list of evidence as a litigator writes them."""

import pytest

from moot.casework.papers.filing import looks_public
from moot.casework.remarks import lacking
from moot.casework.reopening import draft_of
from tests.casework.drafts import drafted, packet_of, read

FALL = (
    "民事起诉状\n原告：何秀兰，女。\n被告：成都惠邻超市有限公司，住所地成都市。\n诉讼请求\n"
    "一、判令被告赔偿原告医疗费4000元、护理费9000元。\n事实和理由\n2024年4月13日，原告在被告的门店滑倒受伤。"
)
SALE = (
    "民事起诉状\n原告：苏州恒达包装有限公司。\n被告：昆山味源食品有限公司。\n案由：买卖合同纠纷\n诉讼请求：\n"
    "1.判令被告支付货款186400元；\n2.判令被告支付逾期付款违约金5000元。\n事实与理由：\n被告收货后至今未付款。"
)


def answer(*points):
    return "\n".join(
        [
            "民事答辩状\n答辩人：成都惠邻超市有限公司。\n因何秀兰诉我公司违反安全保障义务责任纠纷一案，现答辩如下：",
            *points,
        ]
    )


def statements(draft, claim):
    return [each.statement for each in draft.elements if each.id in claim.elements]


def test_the_cause_and_an_admission_do_not_speak_as_the_defendant():
    draft = read(FALL, answer("一、原告在我公司门店摔倒属实。"))
    assert draft.cause == "违反安全保障义务责任纠纷"
    assert [each.text for each in draft.agreed] == ["原告在成都惠邻超市有限公司门店摔倒属实。"]


@pytest.mark.parametrize(
    ("plea", "percent"),
    [("原告自身存在重大过错。原告边走边看手机。", 40), ("原告对损害的发生也有过错。其应自行承担25%的责任。", 25)],
)
def test_the_claimant_s_fault_has_a_share_and_meets_every_head_of_loss(plea, percent):
    packet = packet_of(FALL, answer(f"一、{plea}"))
    case = drafted(packet).case
    assert (case.claims[-1].reduces_by_percent, case.claims[-1].defeats) == (percent, ("claim-1", "claim-2"))
    assert draft_of(case).claims[-1].percent == percent
    assert "take nothing off" not in " ".join(lacking(draft_of(case)))


@pytest.mark.parametrize("plea", ["我公司已垫付8000元，应予扣除。", "我公司已垫付的8000元应予扣除。"])
def test_a_payment_is_a_fact_to_prove_and_comes_off_all_the_heads(plea):
    draft = read(FALL, answer(f"一、{plea}"))
    paid = draft.claims[-1]
    assert statements(draft, paid) == ["成都惠邻超市有限公司已垫付8000元"]
    assert (paid.amount, paid.defeats) == (8000, ["claim-1", "claim-2"])


def test_a_penalty_for_late_payment_needs_only_the_debt_and_the_clause():
    draft = read(SALE)
    assert (statements(draft, draft.claims[1]), draft.claims[1].requires) == (["合同约定了违约金"], ["claim-1"])


def test_a_firm_s_employee_is_its_witness_though_she_leaves_out_its_city():
    draft = read(FALL, "证人证言\n我叫冯桂芳，52岁，是惠邻超市科华店的保洁员。那天我拖过地。\n证人：冯桂芳")
    assert [each.party for each in draft.witnesses] == ["defendant"]


def test_labels_that_sound_alike_are_told_apart():
    draft = read(SALE, "原告证据目录\n1.购销合同\n2.送货单", "被告证据目录\n证据一：检测报告\n证据二：退货单")
    assert [each.label for each in draft.exhibits] == ["证据1", "证据2", "被告证据一", "被告证据二"]


@pytest.mark.parametrize(("first", "title"), [("原件", "退货单（复印件）"), ("复印件", "退货单")])
def test_a_copy_is_marked_where_the_list_has_originals_too(first, title):
    draft = read(SALE, f"被告证据目录\n证据一：检测报告（{first}）。\n证据二：退货单（复印件）。")
    assert [each.title for each in draft.exhibits] == ["检测报告", title]


@pytest.mark.parametrize(
    ("title", "filed"),
    [
        ("被告（反诉原告）证据目录", True),
        ("证据目录（原告提交）", True),
        ("证据目录（待补充）", False),
        ("我方证据清单", False),
    ],
)
def test_a_list_of_evidence_is_taken_as_filed_when_it_names_a_party_s_role(title, filed):
    assert looks_public(packet_of(f"{title}\n1.购销合同").papers[0].text) == filed
