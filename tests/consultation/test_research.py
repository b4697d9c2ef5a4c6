import json
import shutil
from datetime import date

import pytest
from typer.testing import CliRunner

from moot.cli import app
from moot.consultations.dates import dates_of

TODAY = date(2026, 1, 2)
LENDING = "《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》"


@pytest.mark.parametrize(
    ("question", "chosen", "days"),
    [
        ("2019年3月1日借款，2024年5月起诉", None, ["2019-03-01", "2024-05-01", "2024-05-31"]),
        ("a 2019 loan sued on in 2024", None, ["2019-01-01", "2019-12-31", "2024-01-01", "2024-12-31"]),
        ("We filed on June 3, 2024, over a sale of 1 Feb 2020.", None, ["2020-02-01", "2024-06-03"]),
        ("It was copied on 3/4/1989.", None, ["1989-03-04", "2026-01-02"]),
        ("Does Roe v. Wade, 410 U.S. 113 (1973), or the Act of 1964, or 42 U.S.C. § 1983 apply?", None, []),
        ("法释〔2015〕18号和《公司法》（2018年修正）对2000元有何规定？", None, []),
        ("In June 2023 he parodied a 1990s hit.", None, ["2023-06-01", "2023-06-30", "2026-01-02"]),
        ("What is the cap?", date(2020, 8, 19), ["2020-08-19"]),
        ("2019年3月1日的借款", date(2024, 6, 1), ["2019-03-01", "2024-06-01"]),
        ("2019年借款，2024年5月6日起诉", date(2019, 2, 3), ["2019-02-03", "2024-05-06"]),
    ],
)
def test_the_days_of_a_question(question, chosen, days):
    assert list(map(str, dates_of(question, [], chosen, [], TODAY).days)) == days


async def test_a_bare_year_gets_each_version_of_the_law_in_that_year(start, prc_home):
    api = start(law=prc_home)
    answer = (await api.ask(await api.begin(), "2020年发生的民间借贷，利率上限是多少？"))["answer"]["text"]
    assert "年利率24%" in answer and "2020-08-20 起施行" in answer and "2021-01-01 起施行" in answer


async def test_with_no_model_a_loan_gets_both_versions_and_the_rule_between_them(start, prc_home):
    api = start(law=prc_home)
    for question in (
        "2019年3月，张某借给李某100万元，约定月息3%。2024年5月起诉，利息能支持多少？",
        "In China, a loan was made in 2019 at 36% a year and sued on in 2024. What interest rate can be recovered?",
    ):
        answer = (await api.ask(await api.begin(), question, "plan"))["answer"]
        wanted = {"（法释〔2015〕18号）第二十六条", "（2020年12月修正）第二十五条", "（2020年12月修正）第三十一条"}
        assert {LENDING + each for each in wanted} <= {each["title"] for each in answer["sources"] if each["url"]}
        assert {each["verdict"] for each in answer["citations"]} == {"OK"}
        assert answer["brain"] == "rules"


async def test_with_no_model_us_law_is_found_and_an_overruled_case_is_flagged(start, us_home):
    api = start(law=us_home)
    exchange = await api.ask(await api.begin(), "My client sold a parody of a hit song. Is it fair use?", "plan")
    assert exchange["answer"]["text"].startswith("*No model wrote this.")
    assert {"17 U.S.C. § 107", "510 U.S. 569"} <= {each["key"] for each in exchange["answer"]["sources"] if each["url"]}
    assert "legal_research" in {call["tool"] for call in exchange["calls"]}
    marks = (await api.ask(await api.begin(), "Is Roe v. Wade still good law?"))["answer"]["citations"]
    assert "overruled" in marks[0]["flags"]


def test_the_command_prints_text_and_citations_as_verify_gives_them(few_articles, tmp_path, monkeypatch):
    shutil.copytree(few_articles / "library", tmp_path / "library")
    monkeypatch.setenv("MOOT_HOME", str(tmp_path))
    run = CliRunner().invoke
    asked = run(app, ["ask", "自愿原则是什么？", "--plan", "--date", "2022-01-01", "--json"])
    answer = json.loads(asked.stdout)
    verified = json.loads(run(app, ["verify", "-", "--date", "2022-01-01", "--json"], input=answer["text"]).stdout)
    assert (asked.exit_code, list(answer)) == (0, ["text", "citations"])
    assert answer["citations"] == verified["citations"] != []
    assert [
        run(app, ["ask", *wrong]).exit_code for wrong in ([" "], ["Why?", "--continue", "x"], ["Why?", "--case", "x"])
    ] == [2] * 3


async def test_a_question_with_no_words_of_its_own_is_searched_by_its_facts(start, us_home):
    api = start(law=us_home)
    answer = (await api.ask(await api.begin(), "An employer made us take a lie detector test. What can we do?"))[
        "answer"
    ]
    assert "29 U.S.C. § 2002" in answer["text"]


async def test_an_article_that_answers_two_issues_is_quoted_once(start, prc_home):
    api = start(law=prc_home)
    asked = "买方收货两个月后才提出质量问题，合同约定检验期七天，还能拒付货款吗？检验期限约定过短怎么办？"
    answer = (await api.ask(await api.begin(), asked))["answer"]["text"]
    assert answer.count("买受人怠于通知的") == 1 and "条文见上" in answer
