# ruff: noqa: E501
import pytest

from bench.drafting import TUNING, scored
from moot.casework.papers.filing import looks_public
from moot.casework.remarks import remarks
from moot_base.errors import Refusal
from moot_base.text.figures import dates, sums
from tests.casework.drafts import drafted, packet_of, read
from tests.casework.papers import ANSWER, COMPLAINT, SUIT, as_pdf, as_word, plain, wrapped

PLEADING_PAPER = "\n".join(
    f"{number:<3} {line}"
    for number, line in enumerate(
        [
            "SUPERIOR COURT OF THE STATE OF TALLIS",
            "",
            "MARIA LOPEZ, an individual,          )   Case No. 24-CV-00931",
            "           Plaintiff,                )",
            "     vs.                             )   COMPLAINT FOR NEGLIGENCE",
            "FRESHWAY MARKETS, INC., a Delaware   )",
            "corporation,                         )",
            "           Defendant.                )",
            "1. On 4/12/2024, Plaintiff was a customer in Defendant's store when she slipped",
            "on spilled detergent, with no warning sign, and was injured.",
            "PRAYER FOR RELIEF",
            "Plaintiff asks for damages of $120,000 and costs of suit.",
            "INDEX OF EXHIBITS",
            "A. Incident report",
            "B. Hospital bills",
        ],
        1,
    )
)
INDICTMENT = """苏州市姑苏区人民检察院\n起 诉 书\n被告人刘强，男，1990年1月5日出生。\n经依法审查查明：
2024年2月28日，被告人刘强窃取周敏的电脑一台，价值人民币6200元。\n认定上述事实的证据如下：\n1.监控录像；2.价格认定结论书。
本院认为，被告人刘强秘密窃取他人财物，数额较大，应以盗窃罪追究其刑事责任。"""
JUDGMENT = """民事判决书\n原告：陈建国，男。\n被告：悦居餐饮有限公司，住所地上海市。
原告陈建国向本院提出诉讼请求：判令被告支付拖欠租金9.6万元。\n被告悦居公司辩称，因不可抗力不能营业，请求驳回。
本院经审理认定事实如下：2021年3月1日，双方签订租赁合同。\n本院认为，被告败诉。"""
TABLE = """起诉状\n原告王丽，女，汉族。\n被告云帆科技有限公司，住所地杭州市。\n诉讼请求：1、判令被告支付违法解除劳动合同赔偿金144000元。
证据目录\n| 序号 | 证据名称 | 页码 | 证明目的 |\n|---|---|---|---|\n| 1 | 解除通知书 | 7 | 被告单方解除 |"""

MISSED = {
    "prc-18": [("exhibits", "invented")],
    "prc-19": [("witnesses", "flagged")],
    "prc-22": [("claims", "silent"), ("witnesses", "flagged"), ("exhibits", "invented")],
    "us-20": [("cause", "silent"), ("witnesses", "silent")],
    "us-21": [("witnesses", "flagged")],
    "us-22": [("parties", "silent"), ("parties", "invented")],
}
"""What the rules are known to get wrong."""


@pytest.mark.parametrize("matter", sorted(TUNING.iterdir()), ids=lambda path: path.name)
def test_every_item_of_a_matter_is_drafted_and_no_other(matter):
    marks = scored(matter)
    assert marks and [mark[:2] for mark in marks if mark[1] != "right"] == MISSED.get(matter.name, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (COMPLAINT + ANSWER, ("Breach of Contract", "Harbor Glass LLC", "Pine Street Hotels, Inc.", 96000, "2025-03-03", ["Supply Agreement", "Invoice", "Email of May 12, 2025"])),
        (SUIT, ("买卖合同纠纷", "澜州恒达包装有限公司", "澜州果多多食品有限公司", 186000, "2024-05-06", ["《纸箱买卖合同》一份", "送货单三张", "对账单复印件", "检测报告"])),
        (PLEADING_PAPER, ("Negligence", "Maria Lopez", "Freshway Markets, Inc.", 120000, "2024-04-12", ["Incident report", "Hospital bills"])),
        (INDICTMENT, ("盗窃罪", "苏州市姑苏区人民检察院", "刘强", None, "2024-02-28", ["监控录像", "价格认定结论书"])),
        (JUDGMENT, ("租赁合同纠纷", "陈建国", "悦居餐饮有限公司", 96000, "2021-03-01", [])),
        (TABLE, ("劳动争议", "王丽", "云帆科技有限公司", 144000, "None", ["解除通知书"])),
        ("张三向李四借了8万元，没打借条。现在李四起诉张三要求还钱。", ("民间借贷纠纷", "李四", "张三", 80000, "None", [])),
        ("Priya Shah, a photographer, sues Bugle Media for copyright infringement. She seeks $15,000.", ("Copyright infringement", "Priya Shah", "Bugle Media", 15000, "None", [])),
        ("Maria Lopez slipped in a shop. She sues Grumbold Grocers for $9,000.", ("Negligence", "Maria Lopez", "Grumbold Grocers", 9000, "None", [])),
    ],
    ids=["federal caption", "起诉状", "pleading paper", "起诉书", "判决书", "table of exhibits", "zh sketch", "en sketch", "a pronoun sues"],
)  # fmt: skip
def test_ordinary_layouts(text, expected):
    draft = read(text)
    names, titles = [each.name for each in draft.parties], [each.title for each in draft.exhibits]
    assert (draft.cause, *names, draft.claims[0].amount, str(draft.event_date), titles) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("标题：青禾置业（集团）有限公司诉罗文海居间合同纠纷案\n基本案情\n罗文海看房后绕开中介买房，房屋买卖已经交货付款。", ("prc-civil", "青禾置业（集团）有限公司", "罗文海")),
        ("韩梅诉北辰百货有限公司东湖店买卖合同纠纷案\n简要案情\n韩梅作为消费者买到过期食品，要求退还货款并十倍赔偿。", ("prc-civil", "韩梅", "北辰百货有限公司东湖店")),
        ("某建材公司与孙磊、周某等买卖合同纠纷案\n案情回顾\n孙磊收货后拖欠货款3万元。", ("prc-civil", "某建材公司", "孙磊")),
        ("钱某某等人诉临江市城北街道办事处不履行补偿协议案\n基本案情\n双方订立协议后，补偿款一直未付。", ("prc-administrative", "钱某某", "临江市城北街道办事处")),
        ("试用期内能否随意辞退\n基本案情\n2022年5月，冯某入职某物流公司。某物流公司次月将其辞退。冯某向仲裁委员会申请仲裁。", ("prc-civil", "冯某", "某物流公司")),
        ("民事判决书\n原告：许丽，女。\n被告：远山科技有限公司。\n原告许丽诉称，请求撤销被告违法解除劳动合同的决定。", ("prc-civil", "许丽", "远山科技有限公司")),
        ("NORA VANCE, Plaintiff, Appellee, v. KESTREL FREIGHT, INC., Defendant, Appellant.\nUnited States Court of Appeals, First Circuit.", ("us-appeal", "Kestrel Freight, Inc.", "Nora Vance")),
        ("THE PEOPLE, Plaintiff and Respondent,\nv.\nOMAR TELL, Defendant and Appellant.\nHis motion to suppress the fruits of a warrantless search was denied.", ("us-appeal", "Omar Tell", "People")),
        ("Slip opinion\n\nSyllabus\n\nSee Gray v. Dunn, 12 U. S. 34.\n\nSUPREME COURT OF THE UNITED STATES\n\nHOLT ET AL. v.\n\nMERIDIAN TOOL CO.", ("us-appeal", "Holt", "Meridian Tool Co.")),
        ("Ames v. Birch Dairy LLC\nCivil Action No. 2:24-cv-118\nMEMORANDUM OPINION\nAmes alleges a breach of contract. The court of appeals has held that such an agreement binds.", ("us-civil-bench", "Ames", "Birch Dairy LLC")),
    ],
    ids=["labelled title", "buyer sues", "several parties", "agency", "hidden names", "civil annulment", "defendant appeals", "state report", "slip", "trial opinion"],
)  # fmt: skip
def test_a_published_judgment_or_digest_gives_its_parties_and_kind(text, expected):
    draft = read(text)
    assert (draft.procedure, draft.parties[0].name, draft.parties[1].name) == expected


@pytest.mark.parametrize("said", ["The question before us is whether", "We granted certiorari to decide whether"])
def test_an_opinion_states_its_question_in_passing(said):
    text = f"Holt v. Dunn\nCourt of Appeals\nWho could doubt it? {said} the statute requires written notice."
    assert [each.statement for each in read(text).elements] == ["The statute requires written notice"]


@pytest.mark.parametrize(
    "lead", ["裁判要旨\n", "处理结果\n", "典型意义\n", "法官解读\n", "法院经审理认为，", "本院认为，"]
)
def test_a_trial_is_not_told_how_it_came_out(lead):
    packet = packet_of(f"基本案情\n冯某借给吴某三万元，至今未还。冯某起诉吴某，要求还款。\n{lead}吴某应当败诉。")
    case = drafted(packet).case
    assert "至今未还" in case.documents[0].pages[0] and "败诉" not in case.model_dump_json()


def gist(data):
    untraced = {part: {"__all__": {"source"}} for part in ("exhibits", "witnesses")}
    return drafted(packet_of(data)).case.model_dump(exclude={"documents": True, "origin": True} | untraced)


@pytest.mark.parametrize(
    ("text", "legacy"), [(COMPLAINT + "\n" + ANSWER, "cp1252"), (SUIT, "gb18030")], ids=["en", "zh"]
)
def test_a_pleading_gives_the_same_case_however_it_was_saved(text, legacy):
    usual, hard_wrapped = gist(text), "\n".join(row for line in text.split("\n") for row in wrapped(line, 72) or [""])
    for saved in (
        text.encode(legacy),
        text.replace("\n", "\r\n").encode("utf-16"),
        hard_wrapped,
        as_word(plain(text)),
        as_pdf(plain(text), height=14),
    ):
        assert gist(saved) == usual


@pytest.mark.parametrize(
    ("text", "value"),
    [("人民币伍拾万零叁佰元整", 500_300), ("49.5万元", 495_000), ("18万5千元", 185_000), ("180 000元", 180_000), ("借30万周转", 300_000), ("￥1,200.50", 1200.5), ("壹佰元整（￥100.00元）", 100), ("$1.5 million", 1_500_000), ("nine hundred dollars", 900), ("3万吨", None), ("year 2024", None)],
)  # fmt: skip
def test_sums(text, value):
    assert [each.amount for each in sums(text)] == ([value] if value else [])


@pytest.mark.parametrize(
    "text",
    ["2024年3月8日", "二〇二四年三月八日", "March 8th, 2024", "the 8th day of March, 2024", "3/8/2024", "2024-03-08"],
)
def test_dates(text):
    assert list(map(str, dates(text))) == ["2024-03-08"]


@pytest.mark.parametrize(
    ("relief", "answer", "amounts"),
    [
        ("2.判令被告支付逾期付款违约金108000元（以360000元为基数）", "违约金过分高于损失，请求调减", [108000, 0]),
        ("2.判令被告支付违约金10.8万元", "约定的违约金108000元过高，应调减至20000元", [108000, 88000]),
        ("2.判令被告支付违约金（以360000元为基数，按日千分之一计算）", "违约金过高", [None, 0]),
        ("2.判令被告支付上述360000元的违约金", "请求驳回", [None]),
        ("2.判令被告支付违约金5000元；\n3.判令被告支付利息", "请求驳回", [5000, None]),
    ],
)  # fmt: skip
def test_a_penalty_and_the_plea_to_reduce_it_get_only_sums_that_somebody_gave(relief, answer, amounts):
    suit = f"起诉状\n原告：甲公司。\n被告：乙公司。\n案由：买卖合同纠纷\n诉讼请求：\n1.判令被告支付货款360000元；\n{relief}。\n"
    draft = read(f"{suit}事实与理由：\n原告已经供货。\n答辩状\n答辩人：乙公司。\n答辩意见如下：{answer}。")
    assert [each.amount for each in draft.claims] == [360000, *amounts]
    assert any("take nothing off" in each for each in remarks(draft)) == (0 in amounts)


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("Witness Tom Lee, a clerk, says that the floor was wet for an hour.", [("Tom Lee", "plaintiff", ["The floor was wet for an hour."])]),
        ("Freshway's witness, Ana Ruiz, says she put out a sign.", [("Ana Ruiz", "defendant", ["She put out a sign."])]),
        ("Sam Oak, Freshway's manager, will testify that the aisle was inspected.", [("Sam Oak", "defendant", ["The aisle was inspected."])]),
        ("Lopez says that she fell hard. There is no witness.", []),
    ],
)  # fmt: skip
def test_a_sketch_names_its_witnesses_in_passing(told, expected):
    draft = read(f"Maria Lopez sues Freshway for negligence after she slipped in its store. {told}")
    assert [(each.name, each.party, each.statement) for each in draft.witnesses] == expected


def test_a_chinese_sketch_names_its_witness_and_its_claim_for_overtime():
    draft = read(
        "王丽在云帆公司工作，经常加班，后被解除劳动合同。王丽起诉云帆公司要求支付加班费3万元。被告的证人赵小刚称，公司从未安排加班。"
    )
    assert [(each.title, each.amount, each.guess) for each in draft.claims] == [("支付加班费3万元", 30000, True)]
    assert [(each.name, each.party) for each in draft.witnesses] == [("赵小刚", "defendant")]


@pytest.mark.parametrize(
    ("answer", "admitted"),
    [
        ("1. Defendant admits paragraph 3.", ["Harbor Glass installed all forty doors"]),
        ("3. Admitted.", ["Harbor Glass installed all forty doors"]),
        ("1. Defendant admits that it signed and denies that it owes anything.", ["Pine Street Hotels, Inc. signed."]),
        ("1. Defendant does not admit paragraph 3.", []),
        ("1. Defendant neither admits nor denies paragraph 3.", []),
        ("3. Admitted in part and denied in part.", []),
        ("1. Defendant denies paragraph 4.", []),
    ],
)
def test_only_what_an_answer_admits_is_admitted(answer, admitted):
    draft = read(f"{COMPLAINT}\nANSWER\n\n{answer}")
    assert [each.text[:38] for each in draft.agreed] == admitted and not any(each.admitted for each in draft.elements)


def test_a_witness_keeps_their_own_paragraph_numbers_without_oath_or_jurat():
    told = "I, Ann Lee, being duly sworn, state:\n\n1. I am a clerk.\n\n2. I saw two things:\n(a) a spill; and\n(b) no sign.\n\n3. I left.\n\nSworn to before me."
    [witness] = read(f"{COMPLAINT}\nAFFIDAVIT OF ANN LEE\n\n{told}").witnesses
    assert witness.statement == ["I am a clerk.", "I saw two things: (a) a spill; and (b) no sign.", "I left."]
    assert (witness.role, witness.guess) == ("Clerk", True)


def test_what_is_not_placed_is_listed_and_each_item_points_to_its_passage():
    packet = packet_of(("complaint.txt", COMPLAINT, "public"), ("menu.txt", "Soup of the day.\nBread.", "public"))
    case, [lines] = drafted(packet).case, packet.papers[0].text.pages
    assert "Nothing was taken from: menu.txt" in case.origin.missing
    [claim] = [each for each in case.origin.sources if each.part == "claims"]
    assert lines[claim.source.line - 1] == "COUNT I: BREACH OF CONTRACT"
    assert not case.arguments and not case.questions and not any(each.brief for each in case.parties)


@pytest.mark.parametrize("title", ["刑事上诉状", "仲裁申请书", "民事再审申请书", "PETITION FOR WRIT OF HABEAS CORPUS"])
def test_a_proceeding_that_cannot_be_heard_is_refused_by_name(title):
    with pytest.raises(Refusal, match=title):
        read(f"{title}\n申请人：甲公司。")


@pytest.mark.parametrize(
    ("name", "text", "public"),
    [("a.txt", SUIT, True), ("Exhibit B.txt", "An invoice.", False), ("a.txt", ANSWER, True), ("a.txt", "Answer\nWe should deny it.", False), ("a.txt", "Call me.", False), ("a.txt", f"Privileged\n{ANSWER}", False), ("办案笔记.txt", SUIT, False)],
    ids=range(7),
)  # fmt: skip
def test_in_doubt_a_paper_does_not_look_public(name, text, public):
    assert looks_public(packet_of((name, text, "mine")).papers[0].text) == public
