"""Lists, statements and minutes in many layouts, and the side that is only presumed."""

from pathlib import Path

import pytest
import yaml

from tests.casework.drafts import read
from tests.casework.test_evidence import COMPLAINT, SUIT, read_with

PLEADINGS = {
    "us-civil": COMPLAINT,
    "prc-civil": SUIT,
    "us-criminal": "IN THE DISTRICT COURT OF LAKE COUNTY\n\nSTATE OF MIDLAND,\nPlaintiff,\nv.\nTOBY MARSH,\n"
    "Defendant.\n\nINDICTMENT\n\nCOUNT I: BURGLARY\nOn May 2, 2024, Toby Marsh entered a dwelling to steal.\n",
    "prc-criminal": "苏州市姑苏区人民检察院\n起诉书\n被告人刘强，男，1990年1月5日出生。\n经依法审查查明：\n"
    "2024年2月28日，被告人刘强窃取周敏的电脑一台。\n本院认为，被告人刘强秘密窃取他人财物，应以盗窃罪追究其刑事责任。",
}
LAYOUTS = yaml.safe_load(Path(__file__).with_name("layouts.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda each: each["paper"].partition("\n")[0][:40])
def test_all_that_a_paper_lists_is_drafted_and_nothing_else(layout):
    draft = read(PLEADINGS[layout["beside"]], layout["paper"])
    called, offered, agreed = layout.get("witnesses", {}), layout.get("exhibits", {}), layout.get("stipulations", [])
    assert {each.name: called.get(each.name) and each.party for each in draft.witnesses} == called
    assert len(draft.exhibits) == len(offered)
    for words, party in offered.items():
        assert [x for x in draft.exhibits if words.lower() in x.title.lower() and party in (None, x.party)], words
    stipulated = [each.text for each in draft.agreed if each.kind == "stipulation"]
    assert len(stipulated) == len(agreed)
    assert all(words in text for words, text in zip(agreed, stipulated, strict=True))
    assert len(draft.parties) == (3 if "civil" in layout["beside"] else 2)


@pytest.mark.parametrize(
    ("paper", "party", "guess"),
    [
        ("DEFENDANT'S EXHIBIT LIST\n\n1. Driver log", "defendant", True),
        ("DEFENDANT'S WITNESS LIST\n\n1. Lou Park", "defendant", True),
        ("EXHIBIT LIST\n\nDX-1: Driver log", "defendant", True),
        ("被告证据目录\n1.还款回单", "defendant", True),
        ("DEFENDANTS' EXHIBIT LIST\n\n1. Driver log", "defendant", False),
        ("DEFENDANT CARL DUNN'S EXHIBIT LIST\n\nDX-1: Driver log", "defendant-2", False),
        ("DEFENDANT'S WITNESS LIST\n\n1. Lou Park\n\nJoan Ritter, Attorney for Orbit Freight", "defendant", False),
        ("PLAINTIFF'S EXHIBIT LIST\n\n1. Crash report", "plaintiff", False),
    ],
)
def test_an_item_of_one_of_several_defendants_is_a_guess_unless_the_paper_says_whose(paper, party, guess):
    draft = read_with(paper)
    assert [(each.party, each.guess) for each in (*draft.exhibits, *draft.witnesses)] == [(party, guess)]


def test_a_line_of_a_witness_list_in_which_no_name_is_found_is_listed():
    draft = read_with("PLAINTIFF'S WITNESS LIST\n\nRita Ames, guard\nPvt. Lou Park, driver")
    assert "Pvt. Lou Park, driver" in [each.text for each in draft.unplaced]


def test_the_rows_of_a_table_that_is_not_understood_are_listed():
    draft = read_with("| Party | Witnesses | Exhibits |\n|---|---|---|\n| Plaintiff | Rita Ames | Crash report |")
    assert "Plaintiff | Rita Ames | Crash report" in [each.text for each in draft.unplaced]


@pytest.mark.parametrize("between", ",;\t")
def test_a_spreadsheet_is_read_whatever_parts_its_cells_and_however_a_row_is_numbered(between):
    rows = ["No.|Offered by|Description|Purpose", '1|Plaintiff|"Crash\nreport"|Fault', "n/a|Plaintiff|Bills|Loss"]
    sheet = "\n".join([*rows, "|Carl Dunn|Lease|Control"]).replace("|", between)
    exhibits = read(COMPLAINT, ("exhibits.csv", sheet, "public")).exhibits
    offered = {"Crash report": "plaintiff", "Bills": "plaintiff", "Lease": "defendant-2"}
    assert {each.title: each.party for each in exhibits} == offered


def test_a_prayer_and_a_docket_are_read_across_the_breaks_that_printing_makes():
    text = COMPLAINT.replace("v.", "v. No. 2024 L 003318").replace(" in the amount of $50,000", "")
    text += "\nCOUNT II: TRESPASS\n\n3. Dunn entered her yard.\n\n"
    text += "WHEREFORE, Plaintiff demands judgment of $7,400 on her First Claim and $1,900 on her\nSecond Claim."
    draft = read(text)
    assert [each.amount for each in draft.claims] == [7400, 1900]
    assert (draft.docket, draft.parties[1].name) == ("No. 2024 L 003318", "Orbit Freight, Inc.")


def test_an_indictment_whose_first_count_has_no_heading_keeps_it():
    draft = read(
        "STATE OF GEORGIA\nv.\nMARCUS DEAN\n\nBILL OF INDICTMENT\n\n"
        "The Grand Jurors charge and accuse MARCUS DEAN with the offense of MALICE MURDER, for that he killed.\n\n"
        "COUNT 2 of 2\nThe Grand Jurors further charge MARCUS DEAN with the offense of ASSAULT, for that he shot."
    )
    assert [each.title for each in draft.claims] == ["Malice Murder", "Assault"]


def test_a_prayer_is_named_without_its_total_and_ends_where_the_story_goes_on():
    draft = read(
        "民事判决书\n原告：李梅，女。\n被告：张伟，男。\n"
        "李梅向本院提出诉讼请求：1.判令张伟赔偿损失合计7万元（其中：医疗费5万元、误工费2万元）。\n"
        "李梅围绕诉讼请求提交了病历、发票作为证据。证人陈刚出庭陈述：我看见了事故。"
    )
    assert [each.title for each in draft.claims] == ["赔偿医疗费5万元", "赔偿误工费2万元"]
    assert [each.title for each in draft.exhibits] == ["病历", "发票"]
    assert [each.name for each in draft.witnesses] == ["陈刚"]


def test_a_role_beside_a_name_in_the_caption_is_that_party_s():
    draft = read(
        "UNITED STATES COURT OF APPEALS FOR THE SIXTH CIRCUIT\n\nANA ROSS,      Plaintiff-Appellant,\nv.\n"
        "CITY OF ELM,      Defendant-Appellee.\n\nBRIEF OF APPELLANT\n\nSTATEMENT OF THE ISSUES\n\n"
        "I. Whether the court erred in granting immunity.\n\nMost apposite authority: none is reported.\n"
    )
    assert [(each.name, each.role) for each in draft.parties] == [
        ("Ana Ross", "appellant"),
        ("City of Elm", "appellee"),
    ]
    assert [each.title for each in draft.claims] == ["Whether the court erred in granting immunity"]


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("(Wrongful Discharge, Gov. Code § 12940(a))\n\n(Against the Company)", "Wrongful Discharge"),
        ("(Unpaid Wages, Lab. Code §§ 510, 1194)", "Unpaid Wages"),
    ],
)
def test_a_count_is_named_for_its_wrong_and_not_its_statute_or_defendant(heading, title):
    draft = read(
        "SUPERIOR COURT OF CALIFORNIA\n\nANA ROSS,\nPlaintiff,\nv.\nELM FOODS, INC.,\nDefendant.\n\nCOMPLAINT\n\n"
        f"FIRST CAUSE OF ACTION\n\n{heading}\n\n1. Elm Foods dismissed her unpaid."
    )
    assert [each.title for each in draft.claims] == [title]


def test_a_file_is_known_by_its_name_after_a_docket_number():
    listed = ("ECF 042 Government Exhibit List.csv", "No.,Description\n101,Invoices\n102,Bank records\n", "public")
    draft = read(PLEADINGS["us-criminal"], listed)
    assert [(x.title, x.party) for x in draft.exhibits] == [
        ("Invoices", "prosecution"),
        ("Bank records", "prosecution"),
    ]


def test_a_builder_s_suit_has_the_issues_that_the_papers_raise():
    draft = read(
        "民事起诉状\n原告：禾木装饰有限公司，住所地杭州市。\n被告：吴雪梅，女。\n案由：装饰装修合同纠纷\n诉讼请求：\n"
        "1.判令被告支付装修尾款86000元；\n2.判令被告支付增项工程款12000元。\n事实与理由：\n被告已支付200000元，余款未付。",
        "民事答辩状\n答辩人：吴雪梅，女。\n一、对签订合同及已付款200000元的事实无异议。\n二、工程未经验收。",
        "民事反诉状\n反诉原告：吴雪梅。\n反诉被告：禾木装饰有限公司。\n反诉请求：\n1.判令反诉被告赔偿漏水维修费9500元；\n"
        "2.判令反诉被告支付逾期完工违约金4100元。\n事实与理由：反诉被告逾期41天完工。卫生间漏水，反诉原告支出维修费9500元。",
    )
    statements = {each.id: each.statement for each in draft.elements}
    price, extras, repairs, penalty = ("".join(map(statements.get, each.elements)) for each in draft.claims)
    assert "付款条件" in price and "增项" in extras and "违约金" in penalty
    assert "漏水" in repairs and "逾期" not in repairs
    assert [each.requires for each in draft.claims] == [[]] * 4
