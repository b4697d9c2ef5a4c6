"""Questions as people put them, answered by words alone, and the index of subjects that leads from them to the law."""

from tests.library.support import Desk
from tools_gateway.prc.retrieval import subjects as prc
from tools_gateway.prc.statutes import Statutes
from tools_gateway.search.embedding import NoEmbedder
from tools_gateway.us import finding as us
from tools_gateway.us.store import provisions

LENDING = "民间借贷案件适用法律若干问题的规定》"
PREGNANT = "Can my employer fire me for being pregnant?"


async def quoted(api, *questions):
    """The first three provisions that the last answer quotes, and the answer."""
    name = await api.begin()
    for question in questions:
        answer = (await api.ask(name, question))["answer"]
    leading = (each for each in answer["citations"] if answer["text"].endswith("\n**", 0, each["span"][0]))
    return [each["normalized"] for each in leading][:3], answer


async def test_prc_questions_lead_with_the_governing_article(start, prc_home):
    api = start(law=prc_home)
    for question, wanted in {
        "我儿子喝了酒开车被查，血液酒精130，没出事故，会坐牢吗？": ["刑法》第一百三十三条之一"],
        "我在公司干了三年半，老板今天口头叫我明天别来了，能拿多少赔偿？": ["合同法》第四十七条", "合同法》第八十七条"],
        "朋友2019年借了我五万块，没写还款日期，现在起诉还来得及吗？": ["第一百八十八条", "第六百七十五条"],
        "老公背着我借的赌债，离婚后我要还吗？": ["第一千零六十四条", "第三十四条"],
        "我爸去世没留遗嘱，房子我和后妈怎么分？": ["第一千一百二十七条", "第一千一百三十条"],
        "被派出所拘留了五天，我不服，多久之内可以告？": ["行政诉讼法》第四十六条", "行政复议法》第二十条"],
    }.items():
        found, _ = await quoted(api, question)
        assert any(each.endswith(tuple(wanted)) for each in found), (question, found)
    assert (await quoted(api, "借钱给朋友，利息最多能要多少"))[0][0].endswith(f"{LENDING}第二十五条")
    assert (await quoted(api, "2019年民间借贷利率上限是多少？"))[0][0].endswith("第二十六条")
    compared = (await quoted(api, "比较指导案例166号和189号"))[1]["text"]
    assert "案例比较" in compared and "结果相反" in compared


async def test_us_questions_lead_with_the_governing_section_or_say_that_it_is_state_law(start, us_home):
    api = start(law=us_home)
    found, answer = await quoted(api, PREGNANT)
    assert {"42 U.S.C. § 2000e(k)", "42 U.S.C. § 2000e-2"} <= set(found)
    assert {each["verdict"] for each in answer["citations"]} == {"OK"}
    found, _ = await quoted(api, PREGNANT, "How long do I have to file a complaint?")
    assert any(each.startswith("42 U.S.C. § 2000e-5") for each in found), found
    _, answer = await quoted(api, "My landlord will not return my security deposit. What can I do?")
    assert "state" in answer["text"] and not answer["citations"]


def test_a_repealed_article_is_found_by_its_citation_and_said_to_be_repealed(prc_home):
    found, successor = Desk(prc_home).search("担保法第19条")["not_in_force"]
    assert (found["article"], found["status"]) == ("第十九条", "已废止")
    assert successor["article"] == "第六百八十六条"


def test_every_prc_subject_names_articles_that_exist(prc_home):
    desk, named = Desk(prc_home), [each for each in prc.subject_index().subjects if each.numbers]
    with Statutes(desk.library, desk.config, NoEmbedder()).reading() as (db, corpus):
        held = {heading: prc._rows_by_number(corpus, db, heading) for heading in {each.heading for each in named}}
    assert [(each.heading, n) for each in named for n in each.numbers if n not in held[each.heading]] == []


def test_every_us_subject_names_sections_that_exist(us_home):
    named = us.subject_index().subjects
    assert [len(us.places_of(each)) for each in named] == [len(each.numbers) for each in named]
    with Desk(us_home).library.reading() as db:
        held = {place: provisions.held_at(db, place.whole) for each in named for place in us.places_of(each)}
    assert [str(place) for place, each in held.items() if each.covering and not each.versions] == []


async def test_a_report_on_a_brief_marks_each_citation_as_it_judged_it(start, us_home):
    api = start(law=us_home)
    name = await api.begin()
    await api.attach(name, "brief.txt", b'17 U.S.C. 507(b) provides: "No action shall be commenced after ten years."')
    answer = (await api.ask(name, "Check this brief"))["answer"]
    assert "does not match" in answer["text"] and "OK" not in {each["verdict"] for each in answer["citations"]}
