"""What is drafted from a PRC complaint, answer and list of evidence as a litigator writes them."""

import pytest

from moot.casework.papers.filing import looks_public
from moot.casework.remarks import lacking
from moot.casework.reopening import draft_of
from tests.casework.drafts import drafted, packet_of, read
from tests.stories import Story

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
    assert [each.text for each in draft.agreed] == ["原告在成都惠邻超市有限公司门店摔倒。"]


@pytest.mark.parametrize(
    ("plea", "percent"),
    [("原告自身存在重大过错。原告边走边看手机。", 40), ("原告对损害的发生也有过错。其应自行承担25%的责任。", 25)],
)
def test_the_claimant_s_fault_has_a_share_and_meets_every_head_of_loss(plea, percent):
    packet = packet_of(FALL, answer(f"一、{plea}"))
    case = drafted(packet).case
    assert (case.claims[-1].reduces_by_percent, case.claims[-1].defeats) == (percent, ("claim-1", "claim-2"))
    assert draft_of(case).claims[-1].percent == percent
    # With its share cleared, it takes nothing off and is no complete bar. A share that was not pleaded is a guess.
    assert case.claims[-1].reduces_by == 0
    assert read(FALL, answer(f"一、{plea}")).claims[-1].guess == ("%" not in plea)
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


def test_a_customer_is_not_the_shop_s_witness():
    draft = read(FALL, "证人证言\n我叫唐小军，是司机。那天我在惠邻超市买鱼，看见她滑倒。\n证人：唐小军")
    assert [each.party for each in draft.witnesses] == ["plaintiff"]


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


LEASE = (
    "民事起诉状\n原告：邓文辉，男。\n委托诉讼代理人：黎嘉欣，广东衡正律师事务所律师。\n被告一：广州茶语时光餐饮管理有限公司。\n被告二：潘俊杰，男。\n案由：房屋租赁合同纠纷\n"
    "诉讼请求：\n1、判令被告一支付租金72000元及逾期利息（以72000元为基数，按年利率3.45%计至付清之日止）；\n"
    "2、判令被告二对上述债务承担连带保证责任。\n事实和理由：\n"
    "2022年3月1日，双方签订租赁合同，拖欠租金的，出租人有权解除。被告二在合同上作为连带责任保证人签字。被告一自2024年5月起未再支付租金。"
)


def test_a_landlord_s_prayers_keep_their_terms_and_name_the_parties():
    draft = read(LEASE)
    assert [each.order for each in draft.claims[1:]] == [
        "支付逾期利息（以72000元为基数，按年利率3.45%计至付清之日止）",
        "潘俊杰对上述债务承担连带保证责任",
    ]
    assert str(draft.event_date) == "2024-05-01" and not draft.unplaced


def test_a_tenant_s_abatement_witness_and_exhibits_are_drafted():
    draft = read(
        LEASE,
        "民事答辩状\n答辩人：广州茶语时光餐饮管理有限公司\n一、商铺漏水导致我司停业47天，依法应当减免租金28200元。",
        "证人证言\n我叫梁晓彤，是茶语时光天河北店的店长。店里漏过水。\n证人：梁晓彤",
        "原告证据清单\n1.租赁合同\n被告证据清单\n1.漏水视频",
    )
    assert (draft.claims[-1].amount, draft.claims[-1].defeats) == (28200, ["claim-1"])
    assert statements(draft, draft.claims[-1]) == ["商铺漏水导致广州茶语时光餐饮管理有限公司停业47天"]
    assert [each.party for each in draft.witnesses] == ["defendant"]
    assert [each.label for each in draft.exhibits] == ["证据1", "被告证据1"]


JOINT = "民事答辩状\n答辩人：广州茶语时光餐饮管理有限公司、潘俊杰\n一、我司未付5月至8月租金属实。\n二、"


def test_a_joint_answer_is_each_defendant_s_and_its_admission_binds_both():
    draft = read(LEASE, JOINT + "商铺漏水。")
    assert draft.parties[2].pleading == "答辩意见与广州茶语时光餐饮管理有限公司相同。"
    assert [each.text for each in draft.agreed] == ["广州茶语时光餐饮管理有限公司未付5月至8月租金。"]
    assert not read(LEASE, JOINT.replace("、潘俊杰", "，法定代表人潘俊杰") + "商铺漏水。").agreed


@pytest.mark.parametrize(
    ("plea", "admitted"),
    [
        ("原告违约在先，无权解除合同。", True),
        ("商铺漏水。", False),
        ("合同无效，原告无权解除合同。", False),
        ("我司不是合同相对方，合同约定与我司无关。", False),
    ],
)
def test_one_contract_is_one_element_and_is_no_issue_for_a_defendant_who_argues_from_it(plea, admitted):
    draft = read(LEASE.replace("2、判令", "2、判令解除租赁合同；\n3、判令"), JOINT + plea)
    assert [each.admitted for each in draft.elements if "之间" in each.statement] == [admitted]


def test_one_defendant_s_reliance_on_the_contract_does_not_bind_another():
    tenant = "民事答辩状\n答辩人：广州茶语时光餐饮管理有限公司\n一、原告违约在先，无权解除合同。"
    draft = read(LEASE, tenant, "民事答辩状\n答辩人：潘俊杰\n一、本人对此事并不知情。")
    assert [each.admitted for each in draft.elements if "之间" in each.statement] == [False]


def test_the_lawyer_whom_a_pleading_names_appears_for_that_party():
    case = drafted(packet_of(LEASE)).case
    assert [each.counsel for each in case.parties] == ["黎嘉欣", "", ""]
    assert draft_of(case).parties[0].counsel == "黎嘉欣"


def test_rent_that_the_tenant_admits_is_unpaid_is_awarded():
    story = Story(drafted(packet_of(LEASE, JOINT + "原告违约在先。")), "plaintiff", auto=True, reading="local")
    assert story.finish().amount == 72000


def test_a_defect_in_both_the_answer_and_the_counterclaim_is_one_element():
    draft = read(
        SALE,
        "民事答辩状\n答辩人：昆山味源食品有限公司\n一、第三批包装袋存在质量问题。",
        "民事反诉状\n反诉原告：昆山味源食品有限公司。\n反诉请求：\n1.判令反诉被告赔偿报废损失7000元；\n"
        "2.判令反诉被告赔偿迟延交货损失900元。\n事实与理由：\n反诉被告迟延交货，且货物质量不符合约定。",
    )
    scrapped, late, defect = draft.claims[2:]
    assert defect.elements[0] in scrapped.elements and defect.elements[0] not in late.elements
