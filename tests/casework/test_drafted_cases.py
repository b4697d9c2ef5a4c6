"""Outside papers are drafted as a lawyer would read them, and play to a ruling."""

import re
from datetime import date

import pytest

from court_engine.procedure.loading import shipped_ids
from moot.casework.checks import check_authorities
from moot.casework.papers.filing import looks_public
from moot.casework.templates import authorities, pleas, templates
from moot.models.local.reading import local_meaning
from moot.scripts.model import Script
from moot.scripts.player import play_script
from tests.casework.drafts import drafted, packet_of
from tests.stories import Story
from tools_gateway.assembly import build_gateway
from tools_gateway.config import GatewayConfig

CHECKS = [
    "complaint-caption.txt",
    "complaint-mixed-sum.txt",
    "complaint-sum-lost.txt",
    "prc-appeal",
    "prc-boxes-memo-on-exhibits",
    "prc-boxes-with-memo",
    "prc-counterclaim",
    "prc-fraud",
    "prc-labour",
    "prc-no-evidence",
    "prc-old-contract",
    "prc-prior-record",
    "prc-property",
    "prc-traffic",
    "prc-work-injury",
    "us-ovens",
    "us-ovens-with-memo",
]
PROBLEMS = [
    "cn-admin-food-label-fine.json",
    "cn-civil-loan-or-investment.md",
    "cn-civil-loan-prepaid-interest.md",
    "us-appeal-aereo-problem.md",
    "us-criminal-avery",
    "us-trial-two-sketches.json",
]


@pytest.fixture
def case_of(shared):
    def playable(name, **order):
        path = shared / ("checks/papers" if name in CHECKS else "data/cases") / name
        papers = [(x.name, x.read_bytes(), "public") for x in (sorted(path.iterdir()) if path.is_dir() else [path])]
        filed = [looks_public(each.text) or "memo" not in name for each in packet_of(*papers).papers]
        marked = [(*paper[:2], "public" if public else "mine") for paper, public in zip(papers, filed, strict=True)]
        return drafted(packet_of(*marked), **order)

    return playable


def claims(case):
    return [(each.by, each.reduces_by if each.defeats else each.amount) for each in case.claims]


def law(case):
    return " ".join(each.citation for each in case.authorities)


@pytest.mark.parametrize(("name", "matter"), [*((each, 1) for each in (*CHECKS, *PROBLEMS)), (PROBLEMS[-1], 2)])
def test_it_plays_to_a_ruling(case_of, name, matter):
    playable = case_of(name, matter=matter)
    side = playable.case.parties[0].id
    script = Script(name="auto", side=side, seed=1, otherwise="assistant", expect={"winner": side})
    record = play_script(playable, script, local_meaning(playable.procedure.language)).hearing.record
    assert record.ruling.claims and not any("{" in turn.text for turn in record.turns)


def judgment(playable):
    story = Story(playable, playable.case.parties[0].id, auto=True, reading="local")
    return story.finish(), story.turns[-1].text


def test_the_insurer_pays_what_is_proved_and_nothing_else(case_of):
    ruling, text = judgment(case_of("prc-traffic"))
    paid = {(each.claim, each.against): each.amount for each in ruling.claims if each.amount}
    assert paid == {("claim-1", "defendant-2"): 20_000} and "驳回原告郦芳的其他诉讼请求" in text


def test_a_claim_and_a_counterclaim_with_no_evidence_both_fail(case_of):
    ruling, text = judgment(case_of("prc-counterclaim"))
    assert ruling.winner is None and "全部反诉请求" in text and re.search("买卖合同关系[^。]*，各方对此没有争议", text)


def test_a_confession_convicts_only_with_other_evidence(case_of):
    ruling, text = judgment(case_of("prc-no-evidence"))
    assert ruling.winner == "defendant" and "第五十五条，只有被告人供述" in text
    ruling, text = judgment(case_of("prc-fraud"))
    assert "犯诈骗罪，判处" in text and ruling.sentences[0].months <= 10
    assert {x.title for x in ruling.sentences[0].circumstances if x.percent} == {"自首", "退赔", "取得谅解"}


def test_an_appeal_with_nothing_to_show_leaves_the_judgment_standing(case_of):
    playable = case_of("prc-appeal")
    ruling, text = judgment(playable)
    assert (playable.procedure.id, playable.case.below.court) == ("prc-civil-appeal", "云岭市松溪区人民法院")
    assert ruling.winner == "appellee" and "驳回上诉，维持原判" in text


def test_papers_that_instruct_a_jury_are_tried_to_one(case_of):
    assert case_of("us-criminal-avery").procedure.id == "us-criminal-jury"


def test_counts_defences_a_counterclaim_witnesses_and_exhibits(case_of):
    case = case_of("us-ovens").case
    counts, defences = [("plaintiff", 148_800)] * 2, [("defendant", each) for each in (None, 0, 21_400)]
    assert claims(case) == [*counts, ("defendant", 32_000), *defences] and case.claims[1].alternative_to == "claim-1"
    assert [(x.name, x.party, x.role.split()[0]) for x in case.witnesses] == [
        ("Marisol Okonkwo", "plaintiff", "Installation"),
        ("Tobias Renner", "defendant", "Facilities"),
    ]
    assert [each.party for each in case.exhibits] == ["plaintiff"] * 3 + ["defendant"] * 2
    assert not any("balance is due" in each for each in case.agreed)


def test_elements_come_from_the_jury_instructions(case_of):
    case = case_of("us-criminal-avery").case
    assert (case.cause, len(case.elements), len(case.agreed), len(case.exhibits)) == ("Second Degree Murder", 4, 10, 6)
    assert case.elements[2].statement == "Jordan Avery acted with malice aforethought"
    assert [each.party for each in case.witnesses] == ["prosecution"] * 3 + ["defendant"] * 3
    assert len(case.witnesses[0].statement) == 10 and "skull fracture" in case.exhibits[0].text


def test_a_charge_with_its_pleas_on_sentence(case_of):
    case = case_of("prc-fraud").case
    assert [(x.title[:4], x.sentencing) for x in case.claims] == [
        ("诈骗罪", False),
        *((each, True) for each in ("自首", "退赔", "谅解", "建议判处")),
    ]
    earlier = case_of("prc-prior-record").case
    assert (str(earlier.event_date), earlier.parties[0].name, earlier.court) == (
        "2025-02-10",
        "云岭市松溪区人民检察院",
        "云岭市松溪区人民法院",
    )


def test_an_employer_who_denies_employment_admits_nothing(case_of):
    case = case_of("prc-labour").case
    assert (case.cause, case.costs, [each.amount for each in case.claims]) == ("劳动争议", 10, [None, 24_000, 6000])
    assert "存在劳动关系" in case.elements[0].statement and not case.elements[0].admitted and not case.agreed


def test_an_order_to_vacate_has_no_sum(case_of):
    case = case_of("prc-property").case
    assert (case.cause, claims(case), len(case.parties)) == ("返还原物纠纷", [("plaintiff", None)], 3)
    assert "搬出" in case.claims[0].order


def test_itemised_sums_an_insurer_and_a_counterclaim(case_of):
    case = case_of("prc-traffic").case
    assert sum(each.amount or 0 for each in case.claims) == 28_500 and "保险" in case.parties[2].name
    assert "一千一百八十四" in law(case) and "一千二百一十三" in law(case)
    assert claims(case_of("prc-counterclaim").case) == [("plaintiff", 180_000), ("defendant", 120_000)]


def test_the_law_is_that_of_the_events(case_of):
    case = case_of("prc-old-contract").case
    assert case.cause == "股权转让纠纷" and "合同法" in law(case) and "民法典" not in law(case)


def test_a_third_party_and_an_agencys_burden(case_of):
    case = case_of("prc-work-injury").case
    assert case.parties[2].role == "third_party" and "工伤保险条例" in law(case)
    assert {each.burden for each in case.elements} == {"defendant"}
    fine = case_of("cn-admin-food-label-fine.json").case
    assert [each.title[:2] for each in fine.claims] == ["撤销"] and "本院不予采纳" not in fine.model_dump_json()


def test_an_appeal_is_no_claim_by_the_borrower(case_of):
    case = case_of("prc-appeal").case
    assert [(each.name, each.role) for each in case.parties] == [("佟立秋", "appellant"), ("郦芳", "appellee")]
    assert claims(case) == [("appellant", None)] and "郦芳没有交付借款" in case.elements[0].statement


@pytest.mark.parametrize("name", ["prc-boxes-with-memo", "prc-boxes-memo-on-exhibits"])
def test_the_defendants_list_is_the_defendants_and_a_memo_is_no_exhibit(case_of, name):
    case = case_of(name, side="defendant").case
    assert [each.party for each in case.exhibits] == ["defendant"] * 3
    assert "私下承认" not in case.model_dump_json(exclude={"documents"})


def test_captions_and_sums_in_awkward_forms(case_of):
    assert case_of("complaint-caption.txt").case.title == "Orla Venn v. Tallow Ridge Supply, Inc."
    amounts = [case_of(f"complaint-{each}.txt").case.claims[0].amount for each in ("mixed-sum", "sum-lost")]
    assert amounts == [185_000, 180_000]


def test_the_templates_cover_every_procedure_and_name_only_what_exists():
    assert {each.procedure for each in templates().values()} == {
        x for x in shipped_ids() if not x.endswith(("-jury", "civil-appeal"))
    }
    parts = [x for each in templates().values() for x in (*each.claims, *each.elements)]
    assert {name for each in (*parts, *pleas("defence"), *pleas("sentence")) for name in each.law} == set(authorities())
    assert all(each.element(name) for each in templates().values() for x in each.claims for name in x.elements)


@pytest.mark.parametrize(("home", "chinese"), [("us_home", False), ("prc_home", True)])
async def test_the_templates_cite_real_law_that_was_in_force(request, home, chinese):
    gateway = build_gateway(GatewayConfig(request.getfixturevalue(home), offline=True), lambda _: None)
    checks = []
    for each in (x for x in authorities().values() if x.citation.startswith("《") == chinese):
        checks += await check_authorities(gateway, [each.citation], (date(2019 if each.until else 2025, 6, 1),) * 2)
    assert checks and [each for each in checks if each.verdict != "OK" or "overruled" in each.flags] == []
