"""What a drafted claim is found to need: facts that a court could find, and never a pleading's formulas."""

import re

import pytest

from bench.drafting import TUNING
from moot_base.errors import MootError
from tests.casework.drafts import drafted, packet_of, read


def papers(matter):
    files = (x for x in sorted((TUNING / matter).rglob("*")) if x.is_file() and x.name != "expected.yaml")
    return [(each.name, each.read_bytes(), "public") for each in files]


def needs(draft, title):
    claim = next(each for each in draft.claims if title in each.title)
    return [each.statement for name in claim.elements for each in draft.elements if each.id == name]


@pytest.mark.parametrize(
    ("matter", "title", "elements"),
    [
        # A charge in its own words, less its date, its place and its statute, though a name is set on its own line.
        ("us-18", "Money Laundering", ["DARREN J. PELLERIN knowingly engaged in a monetary transaction"]),
        ("us-21", "Arson", ["The defendant intentionally damaged by fire a building"]),
        ("us-assault-packet", "Mischief", ["The defendant broke a car window"]),
        # A charge that the packet only names.
        ("us-school-packet", "Burglary", ["entered the building without permission", "intended to commit a crime"]),
        ("us-14", "Retaliation", ["protected activity", "because of it"]),
        ("us-14", "mitigate", ["Nadia El-Khoury failed to mitigate the loss"]),
        ("prc-supermarket-fall", "护理费", ["未尽到安全保障义务", "遭受了所主张的损失"]),
        ("prc-11", "律师费", ["约定律师费由违约的一方承担", "已实际支出"]),
        ("prc-19", "盗窃罪", ["覃永康、麻小军窃取了", "非法占有的目的", "数额较大"]),
        ("prc-employer-sues", "无需", ["解除劳动合同的事由和程序合法"]),
    ],
)
def test_a_claim_has_the_elements_of_its_cause(matter, title, elements):
    found = needs(read(*papers(matter)), title)
    assert len(found) == len(elements)
    assert all(words in statement for words, statement in zip(elements, found, strict=True))


def test_no_element_is_a_plea_a_prayer_or_a_rule_of_the_competition():
    formula = re.compile(r"(?i)not guilty|peace and dignity|\bseeks\b|must (prove|call)|\||^判令|提起公诉|出庭作证")
    found = []
    for matter in sorted(TUNING.iterdir()):
        try:
            found += [each.statement for each in read(*papers(matter.name)).elements]
        except MootError:
            continue
    assert len(found) > 400
    assert [each for each in found if formula.search(each)] == []


def test_interest_needs_what_the_debt_needs_and_eviction_falls_with_the_termination():
    works, lease = read(*papers("prc-11")), read(*papers("prc-16"))
    assert needs(works, "利息") == needs(works, "工程款")
    ending, leaving = (next(x for x in lease.claims if word in x.title) for word in ("解除", "腾退"))
    assert leaving.requires == [ending.id]


def test_a_payment_that_both_sides_acknowledge_is_not_deducted_again():
    assert "已付款项应予扣除" not in [each.title for each in read(*papers("prc-11")).claims]


def test_a_statement_leaves_out_the_oath_and_the_caution_and_keeps_a_question_that_its_answer_needs():
    said = " ".join(
        line for matter in ("us-12", "us-21", "prc-12") for x in read(*papers(matter)).witnesses for line in x.statement
    )
    assert "Q: What woke you? A: A truck door" in said
    assert not re.search("penalty for perjury|s/ Dwayne|作伪证", said)


def test_a_prc_answer_is_pleaded_without_its_preamble_and_its_witness_has_a_job():
    complaint = "民事起诉状\n原告：甲装饰有限公司。\n被告：吴梅。\n"
    complaint += "诉讼请求：\n1.判令被告支付尾款86000元。\n事实与理由：工程已完工。"
    answer = "民事答辩状\n答辩人：吴梅。\n就甲装饰有限公司诉答辩人一案，答辩如下：\n工程未经验收，卫生间漏水。"
    witness = "证人证言\n证人：何勇，男，防水维修工，由被告申请出庭。\n我撬开地砖，发现防水只刷了一遍。"
    case = drafted(packet_of(complaint, answer, witness)).case
    assert case.parties[1].pleading == "工程未经验收，卫生间漏水。"
    assert case.witnesses[0].role == "防水维修工"


CRASH = (
    "IN THE COURT OF COMMON PLEAS OF LAKE COUNTY, OHIO\n\nANA ROSS,\nPlaintiff,\nv.\nCARL DUNN,\nDefendant.\n\n"
    "COMPLAINT\n\nCOUNT I - NEGLIGENCE\n\n1. Dunn turned across her lane.\n\nANSWER\n\n1. Denied.\n\n{heading}\n\n"
    "2. Plaintiff rode without a light.\n\nJURY INSTRUCTIONS\n\n"
    "No. 2. Negligence. To recover on her claim in this action, the plaintiff must prove: (1) the defendant failed to "
    "use care; and (2) that failure caused her injuries.\n\n"
    "No. 3. Comparative Negligence. The defendant must prove: (1) that she was careless; and (2) that carelessness of "
    "hers caused the crash."
)


@pytest.mark.parametrize(
    "heading",
    [
        "AFFIRMATIVE DEFENSE - COMPARATIVE NEGLIGENCE",
        "Affirmative Defense: Comparative Negligence",
        "AFFIRMATIVE DEFENSE OF COMPARATIVE NEGLIGENCE",
    ],
)
def test_a_claim_and_its_only_defence_each_take_the_instruction_that_their_own_side_must_prove(heading):
    draft = read(CRASH.format(heading=heading))
    assert [each.title for each in draft.claims] == ["Negligence", "Comparative Negligence"]
    assert needs(draft, "Negligence") == ["Carl Dunn failed to use care", "Carl Dunn's failure caused her injuries"]
    assert needs(draft, "Comparative") == ["She was careless", "Carelessness of hers caused the crash"]


@pytest.mark.parametrize(
    "jurat", ["Sworn and subscribed before me", "Sworn to (or affirmed) before me", "Affirmed before me"]
)
def test_a_notary_s_words_are_not_the_witness_s(jurat):
    affidavit = f"AFFIDAVIT OF ANA ROSS\n\n1. I rode north.\n\n2. I fell.\n\n{jurat} on June 2, 2025."
    assert read(CRASH.format(heading=""), affidavit).witnesses[0].statement == ["I rode north.", "I fell."]
