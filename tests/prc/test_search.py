import json
from pathlib import Path

import pytest

from tools_gateway.registry import ToolError

CHECKS = [
    json.loads(line) for line in (Path(__file__).parent / "checks/prc-dated-search.jsonl").read_bytes().splitlines()
]
CIVIL_CODE = "中华人民共和国民法典"
LENDING = "最高人民法院关于审理民间借贷案件适用法律若干问题的规定"


def places(found):
    return [(hit["law"], hit["article"]) for hit in found["results"]]


@pytest.mark.parametrize("row", CHECKS, ids=lambda row: row["incident_date"])
def test_the_law_of_the_day_is_found(law, row):
    day = row["incident_date"]
    found = law.search(row["legal_issue"], incident_date=day)
    assert (row["law"], row["article"]) in places(found)
    assert not {hit["law"] for hit in found["results"]} & set(row["never"])
    assert all(hit["effective_date"] <= day < (hit["abolish_date"] or "9999") for hit in found["results"])


def test_law_since_repealed_is_returned_for_its_day_with_what_replaced_it(law):
    hit = law.search("约定的违约金过分高于损失", incident_date="2020/12/31")["results"][0]
    assert (hit["cite_as"], hit["status"]) == ("《中华人民共和国合同法》第一百一十四条", "有效")
    assert (hit["abolish_date"], hit["replaced_by"]) == ("2021-01-01", f"《{CIVIL_CODE}》")
    assert hit["url"].startswith("https://flk.npc.gov.cn/")


def test_repealed_law_is_included_only_on_request(law):
    assert {hit["status"] for hit in law.search("约定的违约金过分高于损失", top_k=10)["results"]} == {"有效"}
    everything = law.search("约定的违约金过分高于损失", effective_only=False, top_k=10)["results"]
    assert (everything[0]["law"], "已废止" in {hit["status"] for hit in everything}) == (CIVIL_CODE, True)


@pytest.mark.parametrize(
    ("query", "day", "place"),
    [
        ("《中华人民共和国民法典》第五百八十五条", None, (CIVIL_CODE, "第五百八十五条")),
        ("民法典 ５８５", None, (CIVIL_CODE, "第五百八十五条")),
        ("民法典第585条第2款的内容是什么？", None, (CIVIL_CODE, "第五百八十五条")),
        ("民间借贷司法解释第25条", None, (LENDING, "第二十五条")),
        ("法释〔2015〕18号第26条", "2016-01-01", (LENDING, "第二十六条")),
        ("刑法133条之一", None, ("中华人民共和国刑法", "第一百三十三条之一")),
        ("消保法", None, ("中华人民共和国消费者权益保护法", "第一条")),
    ],
)
def test_a_citation_or_a_short_title_goes_straight_there(law, query, day, place):
    found = law.search(query, incident_date=day)
    assert (found["method"], places(found)[0]) == ("citation", place)


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("民法典第1300条", "has no 第一千三百条"),
        ("合同法第114条", "Repealed from 2021-01-01"),
        ("《云杉法》第1条", "does not hold"),
    ],
)
def test_a_citation_that_leads_nowhere_says_why_and_offers_no_look_alike(law, query, why):
    found = law.search(query)
    assert found["count"] == 0
    assert why in found["notes"][0]


def test_a_law_named_in_the_question_is_searched_first(law):
    assert {hit["law"] for hit in law.search("《劳动法》 试用期", top_k=3)["results"]} == {"中华人民共和国劳动法"}


def test_a_hole_in_the_history_is_pointed_out(law):
    found = law.search("劳动合同试用期不得超过多久", incident_date="2010-01-01")
    assert "中华人民共和国劳动合同法" not in {hit["law"] for hit in found["results"]}
    assert any("劳动合同法》 may govern this" in note for note in found["notes"])


def test_a_text_that_lacks_an_amendment_says_so_for_the_articles_amended(law):
    amended, untouched = law.search("刑法第165条、第264条", incident_date="2024-03-01")["results"]
    assert ("修正案（十二）" in amended["note"], untouched["note"]) == (True, "")


def test_cross_references_run_both_ways(law):
    assert f"《{CIVIL_CODE}》第五百一十条" in law.search("民法典第674条")["results"][0]["related"]
    assert f"《{CIVIL_CODE}》第五百八十二条" in law.search("民法典第510条")["results"][0]["related"]


@pytest.mark.parametrize(
    "query", ['" OR * NEAR(', "？？？", "'; DROP TABLE prc_provisions; --", "\ud800", "的", "违约金" * 3000]
)
def test_any_text_is_only_words_to_search_for(law, query):
    try:
        found = law.search(query)
    except ToolError as error:
        assert "legal_issue" in str(error)
    else:
        assert found["count"] == len(found["results"]) <= 5


@pytest.mark.parametrize("wrong", [{"incident_date": "2021-13-01"}, {"top_k": 0}, {"date": "2021-01-01"}])
def test_a_wrong_argument_is_named(law, wrong):
    with pytest.raises(ToolError, match=next(iter(wrong))):
        law.search("违约金", **wrong)


def test_the_shipped_weights_still_fit_the_features(law, shared):
    """A guard against drift, on questions that the weights were fitted to. `bench/stard.py` measures quality."""
    rows = (shared / "data/prc/benchmark/train.mapped.jsonl").read_bytes().splitlines()[::6]
    recalls = []
    for question in map(json.loads, rows):
        found = {
            (hit["url"] or "")[-32:] + hit["article"] for hit in law.search(question["query"], top_k=10)["results"]
        }
        hits = [any(id[-32:] + gold["article"] in found for id in gold["doc_ids"]) for gold in question["gold"]]
        recalls.append(sum(hits) / len(hits))
    assert sum(recalls) / len(recalls) > 0.58


@pytest.mark.parametrize(
    ("name", "day", "status", "ends"),
    [
        ("环境保护法", "2026-08-14", "有效", "2026-08-15"),  # The source still calls it 有效.
        ("环境保护法", "2026-08-15", "已废止", "2026-08-15"),
        ("生态环境法典", "2026-08-15", "有效", None),  # The source still calls it 尚未生效.
        ("合同法解释二", "2021-01-01", "已废止", "2021-01-01"),  # Only in a repealing decision's table.
        ("乡镇煤矿管理条例", "2026-03-20", "已废止", "2026-03-20"),  # Only in an annex.
        ("乡镇企业法", "2020-01-01", "未知", None),  # Repealed, but no held text says when.
        ("乡镇企业法", "2026-12-01", "已废止", None),
        ("宪法", "2017-01-01", "有效", "2018-03-11"),
        ("北京市自动驾驶汽车条例", "2025-04-01", "推定有效", None),
        ("个人存款账户实名制规定", "2000-03-31", "尚未生效", None),  # Its effective date is only in its text.
    ],
)
def test_status_is_worked_out_for_the_day_asked(law, name, day, status, ends):
    found = law.call("get_instrument", law=name, incident_date=day)
    assert (found["status"], found["abolish_date"]) == (status, ends)


def test_versions_are_linked_across_a_change_of_title(law):
    titles = [version["law"] for version in law.call("get_instrument", law="物业服务司法解释")["versions"]]
    assert ["具体应用法律" in title for title in titles] == [True, False]


def test_an_article_is_followed_through_renumbering_and_rewriting(law):
    versions = law.call("get_article", law="民间借贷司法解释", article=25, in_full=True)["versions"]
    assert [(v["source"]["effective_date"], v["article"]) for v in versions] == [
        ("2015-09-01", "第二十六条"),
        ("2020-08-20", "第二十六条"),
        ("2021-01-01", "第二十五条"),
    ]
    edits = versions[1]["edits"]
    assert "".join(edit["text"] for edit in edits if edit["change"] != "added") == versions[0]["content"]
    assert "".join(edit["text"] for edit in edits if edit["change"] != "removed") == versions[1]["content"]
    assert versions[2]["edits"] == []


def test_a_repealed_article_leads_to_its_counterpart_in_the_code(law):
    brief = law.call("get_article", law="合同法第114条")
    assert (brief["versions"], "民法典》第五百八十五条" in brief["worded_otherwise_in"][0]) == ([], True)
    last = law.call("get_article", law="合同法第114条", in_full=True)["versions"][-1]
    assert (last["source"]["law"], last["article"], last["matched_by"]) == (
        CIVIL_CODE,
        "第五百八十五条",
        "similar text",
    )
