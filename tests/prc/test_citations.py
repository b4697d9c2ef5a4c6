import json
import re
import unicodedata
from datetime import date
from pathlib import Path

import pytest

from moot_base.messages import joined
from tests.library.support import Desk

CHECKS = [json.loads(line) for line in (Path(__file__).parent / "checks/prc-verdicts.jsonl").read_bytes().splitlines()]
DAY = date(2024, 3, 1)
PREPAID = "借款的利息不得预先在本金中扣除"


@pytest.mark.parametrize("row", CHECKS, ids=lambda row: row["why"])
def test_each_check_gets_its_verdict(law, row):
    (citation,) = law.verify(row["text"], date.fromisoformat(row["date"]))
    assert citation.verdict == row["verdict"]
    assert "flag" not in row or row["flag"] in citation.flags
    assert row["text"][slice(*citation.span)] == citation.text


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        # Lists and ranges
        (
            "《民法典》第五百七十七条、第五百八十五条第一款、第二款、第一千三百条，《民诉法》第六十七条",
            "OK OK NOT_FOUND OK",
        ),
        ("民法典第577、1300条及第667条至第680条", "OK NOT_FOUND OK"),
        ("《民法典》第1259条至第1261条", "NOT_FOUND"),
        # Paragraphs and items
        ("《民法典》第563条第1款第4项", "OK"),
        ("《民法典》第五百六十三条第一款第（四）项、第（九）项", "MISMATCH"),
        ("《民法典》第五百六十三条第二款第一项", "MISMATCH"),
        ("《民法典》第一百四十三条第（一）至（三）项", "OK"),
        ("《刑法》第133条之1第1款第2项；《刑法》第一百三十三条之九", "OK NOT_FOUND"),
        ("《刑法》第一百九十九条", "MISMATCH"),
        ("《环境保护法》第五十三条", "OK"),  # The source runs it on from a heading.
        # Figures in a paraphrase
        ("《民法典》第188条规定诉讼时效为二年", "UNVERIFIED"),
        ("《民法典》第188条规定，诉讼时效为3年，原告于2年后起诉", "OK"),
        ("根据《民法典》第188条规定，原告在两年内起诉未超过时效", "OK"),
        # Names
        ("《民法点》第188条；《借款合同》第三条", "UNVERIFIED"),
        ("《担保制度解释》第44条；《公司法》司法解释三第13条；《劳动争议解释（一）》第1条", "OK OK OK"),
        ("《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第九十条", "OK"),
        ("《中华人民共和国民法典》（以下简称“法典”）第1条，法典第1300条", "OK NOT_FOUND"),
        ("《民法典》第188条和《民诉法解释》第90条。该法第1200条", "OK OK OK"),
        ("《最高人民法院关于审理民间借贷纠纷案件的规定》第25条", "UNVERIFIED"),
        ("法释〔2023〕13号第65条；《合同编通则解释》（法释〔2023〕14号）第65条", "OK MISMATCH"),
        ("《公司法》（2018年修正）第二十条；《公司法》（2023年修订）第二十条", "OK MISMATCH"),
        # Look-alikes
        ("德国民法典第823条，日本《民法典》第709条", "UNVERIFIED UNVERIFIED"),
        ("根据技术合同法第3条；根据云杉市物业管理条例第八条；根据劳动合同法第十条", "UNVERIFIED UNVERIFIED OK"),
        ("《借款合同》第三条约定，合同第五条、第六条，这是第3条意见", ""),
        ("《民法典》第1条。双方另有约定，见第1300条", "OK UNVERIFIED"),
        ("《合同法》已于2021年废止。", ""),
        ("依据《合同法》，应予支持。", "MISMATCH"),
        # Quotations
        ('《民法典》第188条规定："向人民法院请求……期间为3年"', "OK"),
        ("《民法典》第188条规定：“向人民法院请求保护民事权利的诉讼时效期间为二年。”", "MISMATCH"),
        ("《民法典》第670条规定：“得预先在本金中扣除”", "MISMATCH"),
        (f"《民法典》第670条规定：“{PREPAID}。”“违者加倍返还。”", "MISMATCH"),
        (f"“{PREPAID}”（《民法典》第671条）", "MISMATCH"),
        (f"《民法典》第670条、第577条规定：“{PREPAID}。”", "OK OK"),
        ("《民法典》第585条第2款规定：“当事人可以约定一方违约时应当根据违约情况”", "MISMATCH"),
        ("《民法典》第六百七十条规定，借款的利息可以预先在本金中扣除。", "MISMATCH"),
        ("《民法典》第六百七十条规定，利息不能先扣。", "UNVERIFIED"),
        ("专利法第十一条规定的“使用依照该专利方法直接获得的产品”", "OK"),  # The Court's own abridgement.
        # Cases
        ("指导案例166号，指导性案例第9号，指导案例24号", "OK MISMATCH UNVERIFIED"),
        ("指导案例166号：张某诉李某买卖合同纠纷案", "MISMATCH"),
        ("（2020）沪02民终562号，（2023）京01民初1号", "OK UNVERIFIED"),
    ],
)
def test_citations_are_judged_as_lawyers_write_them(law, text, verdicts):
    assert " ".join(citation.verdict for citation in law.verify(text, DAY)) == verdicts


@pytest.mark.parametrize(
    ("text", "day", "verdict", "flag"),
    [
        ("《劳动合同法》第十条", "2010-01-01", "UNVERIFIED", "version_not_held"),
        ("《乡镇企业法》第三条", "2020-01-01", "UNVERIFIED", "repeal_date_unknown"),
        ("《刑法》第一百三十三条之一", "2015-01-01", "OK", "amended"),
        ("《刑法》第一百六十五条第二款", "2024-02-29", "MISMATCH", "no_such_paragraph"),
        ("《刑法》第一百六十五条第二款", "2024-03-01", "UNVERIFIED", "version_not_held"),
        ("《刑法》第165条规定：“其他公司、企业的董事、监事、高级管理人员”", "2024-03-01", "OK", "quotation_checked"),
        # The text of 2009 leaves out the amendments that came before it.
        ("《刑法》第二百二十五条第四项", "2019-02-01", "UNVERIFIED", "version_not_held"),
    ],
)
def test_a_text_that_is_missing_or_out_of_date_refutes_nothing(law, text, day, verdict, flag):
    (citation,) = law.verify(text, date.fromisoformat(day))
    assert (citation.verdict, flag in citation.flags) == (verdict, True)


@pytest.mark.parametrize(
    "lead_in",
    [
        "对利息作了明确规定：",
        "（预扣利息）规定：",
        "[1]规定：",
        "①规定：",
        "前段规定：",
        "所规定的：",
        "进一步规定，",
        "关于",
    ],
)
def test_a_quotation_is_checked_however_it_is_introduced(law, lead_in):
    quoted = (PREPAID, "借款的利息经双方同意后可以在本金中扣除")
    found = [law.verify(f"《民法典》第670条{lead_in}“{words}”", DAY)[0].flags for words in quoted]
    assert found == [("quotation_checked",), ("misquoted",)]


@pytest.mark.parametrize(
    ("text", "verdict", "note"),
    [
        (f"《民法典》第670条；《民法典》第667条规定：“{PREPAID}”", "MISMATCH", "第六百七十条"),
        ("《民法典》第670条对被告的“砍头息并不存在的抗辩”同样适用", "OK", ""),
        ("《民法典》第586条规定，定金不得超过主合同标的额的30%。", "UNVERIFIED", "百分之二十"),
        ("《民法典》第586条规定，定金不得超过主合同标的额的20%。", "OK", ""),
        ("《公司法解释三》第13条", "OK", ""),
        ("《民法典》第670条关于“出借人不得预先从本金中扣除利息”的规定", "UNVERIFIED", "The text reads"),
        # In English
        ("See Article 585 of the PRC Civil Code.", "OK", ""),
        ("Civil Code of the People’s Republic of China, art. 1300.", "NOT_FOUND", ""),
        ("China's Contract Law, Article 114(2)", "MISMATCH", "2021-01-01"),
        ("PRC Labour Contract Law art. 47; Article 1300 of the California Civil Code", "OK", ""),
        # As a PDF gives it: radicals for characters, and a page's number inside a quotation
        ("《中华⼈⺠共和国⺠法典》第⼀千三百条", "NOT_FOUND", ""),
        ("《⺠法典》第五⼗六条规定：“个体⼯商⼾的债务，个⼈经营的，以个⼈财产承担”", "OK", "matches"),
        ("《民法典》第670条规定：“借款的利息不得\n- 2 -\n\f预先在本金中扣除”", "OK", "matches"),
        ("《民法典》第6\n第 2 页 共 5 页\n\f70条规定：“借款的利息不得预先在本金中扣除”", "OK", "matches"),
        ("《民法典》第一千三百條", "NOT_FOUND", ""),
        ("《民法典》第670條：“借款的利息不得預先在本金中扣除”", "UNVERIFIED", "not checked"),
        ("《公司法》第20条第3款", "MISMATCH", "2018"),
    ],
)
def test_the_last_citation_gets_its_verdict_and_a_way_on(law, text, verdict, note):
    found = law.verify(text, date(2025, 1, 1))[-1]
    assert (found.verdict, note in found.note) == (verdict, True)


ACTUAL, INVENTED = "应当按照实际借款数额返还借款并计算利息", "出借人应当双倍返还预扣的利息"
FIRST = f"《民法典》第670条规定“{PREPAID}”"


@pytest.mark.parametrize(
    ("text", "verdict", "flag"),
    [
        (FIRST + "，并规定“{}”。", "MISMATCH", "misquoted"),
        (FIRST + "，同时明确：“{}”", "MISMATCH", "misquoted"),
        (FIRST + "、“{}”", "MISMATCH", "misquoted"),
        (FIRST + "，“{}”。", "MISMATCH", "misquoted"),
        (FIRST + "以及“{}”", "MISMATCH", "misquoted"),
        (FIRST + "。该条还规定：“{}。”", "MISMATCH", "misquoted"),
        (FIRST + "，“利息预先在本金中扣除的”，且“{}”", "MISMATCH", "misquoted"),
        (FIRST + "，否则就“{}”。", "UNVERIFIED", "quotation_unconfirmed"),
        ("《民法典》第670条规定，借款人“{}”。", "UNVERIFIED", "misquoted"),
        (f"“{{}}”，“{PREPAID}”（《民法典》第670条）", "UNVERIFIED", "misquoted"),
        ("“{}”，这正是《民法典》第670条的要求。", "UNVERIFIED", "quotation_unconfirmed"),
        ("Article 670 of the PRC Civil Code provides: “{}”", "MISMATCH", "misquoted"),
    ],
)
def test_every_quotation_of_a_sentence_is_checked(law, text, verdict, flag):
    (right,), (wrong,) = (law.verify(text.format(words), DAY) for words in (ACTUAL, INVENTED))
    assert (right.verdict, right.flags) == ("OK", ("quotation_checked",))
    assert (wrong.verdict, flag in wrong.flags) == (verdict, True)
    assert not re.search("[a-z]+ [a-z]+ ", joined(right.note, wrong.note).into("zh"))


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}，而被告却称“{INVENTED}”。",
        f"{FIRST}。借条上写着“{INVENTED}”。",
        f"{FIRST}，《民法典》第667条规定“借款合同是借款人向贷款人借款”。",
        f"{FIRST}，“借款合同是借款人向贷款人借款”（《民法典》第667条）。",
        "《民法典》第585条第1款规定“当事人可以约定一方违约时”，同时规定“约定的违约金低于造成的损失的”",
        "《民法典》第1147条规定了“实施与管理遗产有关的其他必要行为等”",
    ],
)
def test_other_words_in_the_sentence_are_not_held_against_a_provision(law, text):
    assert {(each.verdict, each.flags) for each in law.verify(text, DAY)} == {("OK", ("quotation_checked",))}


@pytest.mark.parametrize(
    ("text", "verdict", "flag"),
    [
        (
            "Article 670 of the PRC Civil Code says that “interest may be deducted”.",
            "UNVERIFIED",
            "quotation_unchecked",
        ),
        ("“Interest may be deducted.” PRC Civil Code art. 670.", "UNVERIFIED", "quotation_unchecked"),
        ("《民法典》第六百七十条规定，出借人放款时不能先扣利息。", "UNVERIFIED", "paraphrase_unchecked"),
        ("《民法典》规定：“违者加倍返还利息”", "UNVERIFIED", "quotation_unconfirmed"),
        (f"（2020）沪02民终562号判决认为：“{INVENTED}”", "UNVERIFIED", "quotation_unchecked"),
        (f"指导案例166号指出“当事人双方就债务清偿达成和解协议”，并指出“{INVENTED}”", "MISMATCH", "misquoted"),
    ],
)
def test_what_was_not_confirmed_is_never_a_plain_ok(law, text, verdict, flag):
    (found,) = law.verify(text, DAY)
    assert (found.verdict, flag in found.flags) == (verdict, True)
    assert not re.search("[a-z]+ [a-z]+ ", found.note.into("zh"))


def test_right_words_under_an_old_number_are_traced(law):
    (citation,) = law.verify("《公司法》第二十条规定：“公司股东滥用公司法人独立地位和股东有限责任”", date(2024, 8, 1))
    assert "第二十三条" in citation.note


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\r\n".join(text),
        lambda text: " ".join(text),
        lambda text: unicodedata.normalize("NFKC", text),
        lambda text: text.translate({48 + n: 0xFF10 + n for n in range(10)}),
        lambda text: "# 代理词\n\n" + text.replace("《", "**《").replace("》", "》**"),
        lambda text: text.replace("“", "「").replace("”", "」"),
    ],
)
def test_a_text_gets_the_same_verdicts_however_it_was_typed(law, retype):
    text = retype("依照《民法典》第563条第1款第（九）项、第585条，《民法典》第670条规定：“借款的利息可以预先扣除。”")
    found = law.verify(text, DAY)
    assert [(citation.normalized.removeprefix("《中华人民共和国民法典》"), citation.verdict) for citation in found] == [
        ("第五百六十三条第一款第九项", "MISMATCH"),
        ("第五百八十五条", "OK"),
        ("第六百七十条", "MISMATCH"),
    ]
    assert all(text[slice(*citation.span)] == citation.text for citation in found)


def test_an_empty_library_verifies_nothing_and_says_how_to_fill_it(tmp_path):
    found = Desk(tmp_path).verify("《民法典》第585条；根据民法典第670条")
    assert [citation.verdict for citation in found] == ["UNVERIFIED"] * 2
    assert "moot law fetch prc-statutes" in found[0].note
