"""Witnesses, exhibits and stipulations in the layouts that lawyers use, and what is listed when they are not placed."""
# ruff: noqa: E501

import pytest

from tests.casework.drafts import read

COMPLAINT = """SUPERIOR COURT OF TALLIS\n\nANN VENN,\nPlaintiff,\nv.\nORBIT FREIGHT, INC. and CARL DUNN,\nDefendants.\n\nCOMPLAINT\n
1. On May 2, 2024, Dunn drove an Orbit truck into Venn's car.\n\nCOUNT I: NEGLIGENCE\n
2. Defendants were careless, to Venn's damage in the amount of $50,000.\n"""
SUIT = """民事起诉状\n原告：陈建国，男。\n被告：上海悦居餐饮有限公司，住所地上海市。\n被告：王小军，男。\n案由：民间借贷纠纷
诉讼请求：\n1. 判令被告归还借款10万元。\n事实与理由：2023年1月1日被告借款10万元，至今未还。\n此致\n上海市静安区人民法院"""


def read_with(paper):
    return read(COMPLAINT if paper.isascii() else SUIT, paper)


# fmt: off
@pytest.mark.parametrize(("paper", "called"), [
    ("PLAINTIFF'S INITIAL DISCLOSURES\n\nA. Individuals Likely to Have Discoverable Information\n\n1. Rita Ames, 4 Elm St.", {"Rita Ames": "plaintiff"}),
    ("CARL DUNN'S WITNESS LIST\n\nWill Call\n1. Ames, Rita - dispatcher\n2. Lou Park and Mia Chen, mechanics\n3. Custodian, Mercy Hospital", dict.fromkeys(["Rita Ames", "Lou Park", "Mia Chen"], "defendant-2")),
    ("Dear Counsel,\n\nOrbit will call its dispatcher, Lou Park. Plaintiff will not call Tom Reed.", {"Lou Park": "defendant"}),
    ("证人出庭作证申请书\n申请人：王小军\n申请下列证人出庭作证：\n1. 赵德柱，男，会计。\n2. 姓名：孙梅；性别：女。", dict.fromkeys(["赵德柱", "孙梅"], "defendant-2")),
    ("【证人】\n李秀英（原告方）：我当时在场，看见他写借条。\n赵德柱（被告方）：这笔钱从来没有进过公司的账。", {"李秀英": "plaintiff", "赵德柱": "defendant"}),
])
def test_a_witness_is_drafted_with_the_party_that_calls_them(paper, called):
    assert {each.name: each.party for each in read_with(paper).witnesses} == called


@pytest.mark.parametrize(("paper", "offered"), [
    ("PRETRIAL ORDER\n\n5. EXHIBITS.\n(a) Plaintiff: P-1, crash report; P-2, estimate.\n(b) Defendants: D-1, log.", {"crash report": "plaintiff", "estimate": "plaintiff", "log": "defendant"}),
    ("JOINT EXHIBIT LIST\n\nPl. Ex. 1 - Crash report\nDef. Ex. A - Driver log", {"Crash report": "plaintiff", "Driver log": "defendant"}),
    ("被告举证\n悦居公司：1.记账凭证；2.公司章程。\n王小军：1.还款回单。", {"记账凭证": "defendant", "公司章程": "defendant", "还款回单": "defendant-2"}),
    ("质证意见\n对证据1借条：真实性无异议。", {}),
])
def test_an_exhibit_is_drafted_by_its_own_title_with_the_party_that_offers_it(paper, offered):
    assert {each.title: each.party for each in read_with(paper).exhibits} == offered


@pytest.mark.parametrize(("paper", "agreed"), [
    ("UNDISPUTED FACTS\n\nNo. | Fact | Source\n1 | Dunn was on duty on May 2. | Answer\n\nDISPUTED FACTS\n1. The light was red.", ["Dunn was on duty on May 2."]),
    ("Dear Counsel,\n\nWe agreed to stipulate to the following:\n\n- Dunn was on duty.", ["Dunn was on duty."]),
    ("确认书\n原、被告共同确认以下事实：\n第一，原告转账10万元；\n第二，借条系王小军书写。", ["原告转账10万元；", "借条系王小军书写。"]),
])
def test_only_what_is_agreed_is_a_stipulation(paper, agreed):
    assert [each.text for each in read_with(paper).agreed] == agreed


@pytest.mark.parametrize(("paper", "part", "words"), [
    ("WITNESS LIST\n\n1. Rita Ames\n2. Custodian of Records, Mercy Hospital", "witness", "Custodian of Records"),
    ("WITNESS LIST\n\nNo. | Name | Subject\n1 | Rita Ames | Crash\n2 | the tow driver | Damage", "witness", "tow driver"),
    ("AFFIDAVIT OF RITA AMES\n\n1. I saw the crash.\n\n2. I called for help.\n\nI, Lou Park, saw it too.", "witness", "Lou Park"),
    ("MINUTE ORDER\n\nThe Court received Exhibit 9 over objection.", "exhibit", "Exhibit 9"),
    ("MINUTE ORDER\n\nThe parties stipulated to the truck's weight.", "stipulation", "truck's weight"),
    ("ANSWER\n\n1. Dunn denies it all. It is attached as Exhibit 4.", "exhibit", "Exhibit 4"),
    ("庭前会议笔录\n审：双方对以下事实有无异议？一、原告转账10万元；二、借条系王小军书写。", "stipulation", "借条系王小军书写"),
    ("代理词\n原告提交了借条（证据1），足以认定借款。", "exhibit", "借条"),
])
def test_what_looks_like_an_item_and_is_not_drafted_is_listed(paper, part, words):
    assert any(each.part == part and words in each.text for each in read_with(paper).unplaced)
# fmt: on


def test_lists_that_are_read_whole_leave_nothing_unplaced():
    lists = """PLAINTIFF'S WITNESS AND EXHIBIT LISTS\n\nPlaintiff gives notice of her evidence.\n\nA. Witnesses\n\n1. Rita Ames\n2. Any witness listed by Defendants\n
B. Exhibits\n\nNo. | Description\n1 | Crash report\n\nSTIPULATIONS\n\n1. Exhibit 1 is authentic.\n\nSO STIPULATED on June 5, 2025.\n\n/s/ Ida Wells"""
    draft = read_with(lists)
    assert (len(draft.witnesses), len(draft.exhibits), len(draft.agreed), draft.unplaced) == (1, 1, 1, [])
