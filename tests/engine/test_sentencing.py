"""A PRC criminal trial: the plea, the need for evidence, and the sentence step by step."""

from datetime import date

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from court_engine.case.check import parse_case
from court_engine.hearing import moves as m
from court_engine.procedure.loading import shipped
from court_engine.proof.terms import last_day, months_in, written
from moot.case_library import Playable
from tests.stories import Story

THEFT = "copper-cable"
PLEA = "被告人自愿认罪认罚。"
PROOF = {"id": "bank", "label": "证据一", "party": "state", "title": "转账记录", "text": "被害人向佟立秋转账。"}


def charged(*titles, told="", exhibits=(PROOF,), details=None, procedure="prc-criminal", admitted=True, **charge):
    data = {"format": "moot-case/2", "id": "x", "title": "佟立秋案", "procedure": procedure}
    data |= {"event_date": "2025-03-06", "hearing_date": "2025-09-01", "exhibits": list(exhibits)}
    accused = {"id": "tong", "name": "佟立秋", "role": "defendant"} | ({"details": details} if details else {})
    data["parties"] = [{"id": "state", "name": "检察院", "role": "prosecution", "pleading": told}, accused]
    data["claims"] = [
        {"id": f"c{at}", "title": title, "by": "state", **charge}
        | {"elements": [{"id": f"e{at}", "statement": "佟立秋实施了指控的行为", "admitted": admitted}]}
        for at, title in enumerate(titles)
    ]
    return Playable(*parse_case("x.yaml", yaml.safe_dump(data), shipped))


def sentence(found, closing=None):
    story = Story(found, "tong").go("closing", passing=True)
    if closing:
        story.say(closing)
    while story.task:
        story.pass_()
    return story.record.ruling.sentences[0], story.turns[-1].text


def test_a_plea_is_heard_with_what_else_is_asked_and_its_voluntariness_is_examined():
    story = Story(THEFT, "defence").go("opening").say("被告人自愿认罪认罚，请求适用简易程序。")
    assert [each.granted for each in story.made("rule_motion")] == [True, False]
    assert not story.made("deny") and "第一百九十条" in story.since[1].text


def test_a_plea_lightens_the_sentence_and_mitigation_without_evidence_is_refused_by_name():
    contested = Story(THEFT, "defence").go("closing", passing=True)
    while contested.task:
        contested.pass_()
    pleaded = Story(THEFT, "defence").go("opening")
    pleaded.say("被告人承认是自己进入仓库窃取了电缆，认罪认罚，已经全额退赔并取得谅解，请求适用缓刑。").finish()
    [after_trial], [after_plea] = contested.record.ruling.sentences, pleaded.record.ruling.sentences
    assert after_plea.months < after_trial.months
    text = pleaded.turns[-1].text
    assert "所提退赔的意见，在案证据不足以证实" in text and "对适用缓刑的意见，本院不予采纳" in text
    assert "即自2025年3月13日起" in text and "予以追缴" in text


def test_a_plea_on_sentence_in_the_alternative_concedes_nothing():
    said = "退一步讲，即便法庭认定有罪，罗小军系初犯，赃物已全部追回，建议在一年以下量刑并适用缓刑。"
    story = Story(THEFT, "defence").go("closing")
    assert m.Plead(circumstances=("recovered", "first_offence"), months=12, suspended=True) in story.read(said)
    assert not story.say(said).since[0].faults and not story.made("concede")


@settings(max_examples=25, deadline=None)
@given(
    procedure=st.sampled_from(["prc-criminal", "us-criminal-bench", "us-criminal-jury"]),
    admitted=st.booleans(),
    conceding=st.booleans(),
    confession=st.booleans(),
    seed=st.integers(0, 99),
)
def test_no_conviction_lacks_evidence(procedure, admitted, conceding, confession, seed):
    own_word = [PROOF | {"title": "被告人佟立秋的供述", "text": "佟立秋实施了指控的行为。"}]
    found = charged(
        "诈骗罪",
        exhibits=own_word * (confession and procedure == "prc-criminal"),
        procedure=procedure,
        admitted=admitted,
    )
    story = Story(found, "tong", seed=seed).go("opening")
    if conceding and not admitted:
        story.say("We did it.", m.Concede(element="e0"))
    ruling = story.finish()
    assert ruling.winner == "tong" and not ruling.claims[0].succeeds and not ruling.sentences


def test_a_bare_plea_is_acquitted_under_the_article_that_forbids_it_by_a_panel_that_questioned_the_accused():
    story = Story(charged("诈骗罪", exhibits=(), admitted=False), "tong").go("opening").say(PLEA)
    story.finish()
    text = story.turns[-1].text
    assert "第五十五条，只有被告人供述" in text and "佟立秋无罪" in text and "确实、充分" not in text
    assert "合议庭" in story.turns[1].text and any(turn.task == "question_accused" for turn in story.turns)


@pytest.mark.parametrize(
    ("title", "told", "least", "most"),
    [
        ("诈骗罪", "佟立秋骗得30000元。", 1, 36),
        ("诈骗罪", "佟立秋骗得30000元，数额巨大。", 36, 120),
        ("盗窃罪", "佟立秋窃取财物，价值60万元，销赃得款2万元。", 120, 180),
        ("故意伤害罪", "佟立秋将人打成重伤二级，未造成死亡。", 36, 120),
        ("合同诈骗罪", "佟立秋骗得60万元。", 1, 36),
        ("危险驾驶罪", "佟立秋醉酒驾车。", 1, 6),
    ],
)
def test_the_term_is_within_the_range_that_the_facts_select(title, told, least, most):
    passed, text = sentence(charged(title, told=told))
    assert (passed.counts[0].band.least, passed.counts[0].band.most) == (least, most)
    assert least <= passed.months <= most and f"佟立秋犯{title}，判处" in text


def test_only_a_statutory_circumstance_takes_the_term_below_the_range():
    big = "佟立秋骗得10万元。佟立秋已全额退赔，并取得谅解。"
    assert sentence(charged("诈骗罪", told=big))[0].months == 36
    assert sentence(charged("诈骗罪", told=big + "佟立秋主动投案。"))[0].months == 18


def test_a_suspended_sentence_is_given_when_asked_for_and_never_to_a_repeat_offender():
    told, asking = "佟立秋骗得30000元。佟立秋主动投案，已全额退赔。", "请求对被告人适用缓刑。"
    assert sentence(charged("诈骗罪", told=told))[0].suspended_for is None
    assert sentence(charged("诈骗罪", told=told), asking)[0].suspended_for == 12
    for freed, repeat in (("2023年5月1日", True), ("2015年5月1日", False)):
        details = f"曾因犯盗窃罪被判处有期徒刑一年，{freed}刑满释放"
        assert (sentence(charged("诈骗罪", told=told, details=details), asking)[0].not_suspended == "repeat") == repeat


def test_a_recommendation_accepted_before_trial_is_adopted():
    passed, text = sentence(charged("诈骗罪", told="佟立秋骗得30000元。佟立秋自愿认罪认罚。建议判处有期徒刑十一个月。"))
    assert (passed.months, passed.adopted) == (11, True) and "第二百零一条" in text


def test_several_offences_are_served_between_the_longest_and_the_sum():
    passed, text = sentence(charged("故意伤害罪", "寻衅滋事罪"))
    terms = [each.months for each in passed.counts]
    assert max(terms) < passed.months < sum(terms) and "决定执行有期徒刑" in text


def test_days_in_custody_count_towards_the_term():
    passed, _ = sentence(charged("故意伤害罪", details="2025年3月10日被刑事拘留，同年3月19日被取保候审"))
    assert (passed.months, passed.days_held, passed.ends) == (14, 10, date(2026, 10, 21))


def test_an_offence_whose_range_is_unknown_is_not_given_an_invented_term():
    story = Story(charged("非法狩猎罪"), "tong")
    assert not story.finish().sentences and "只作定罪" in story.turns[-1].text
    assert sentence(charged("非法狩猎罪", penalty={"least": 1, "most": 36, "start": 8}))[0].months == 8


def test_terms_are_read_written_and_counted_as_a_court_does():
    assert months_in("2025年建议判处一年二个月至一年半，或者十个月") == [14, 18, 10]
    assert (written(14), written(36), last_day(date(2025, 3, 13), 14)) == ("一年二个月", "三年", date(2026, 5, 12))


def test_accepting_the_charge_gives_up_no_plea_and_a_request_is_no_statement_of_fact():
    story = Story("school-place", "defence", reading="local").go("opening")
    story.say("辩护人对罪名没有意见，做罪轻辩护。江海涛构成自首，是从犯，请求从宽。")
    assert not story.made("concede")
    story.go("closing").say("他没有前科，建议判处两年以下有期徒刑，并宣告缓刑。")
    assert story.made("plead")[0].months == 24 and not story.since[0].faults
