"""A judgment on every claim, by and against whom."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from court_engine.case.check import parse_case
from court_engine.case.dossier import Dossier
from court_engine.hearing import moves as m
from court_engine.procedure.loading import shipped
from court_engine.proof.evidence import Concession, Point
from court_engine.proof.findings import rule
from court_engine.proof.judgment import compose
from court_engine.proof.ledger import Ledger
from moot.case_library import Playable
from tests.stories import CASES, Story

PARTIES = {"p": "plaintiff", "a": "defendant", "b": "defendant"}


def case(*claims, parties="pa", procedure="us-civil-bench", **more):
    """Each claim has one element of its own id, unless it lists others."""
    data = {"format": "moot-case/2", "id": "x", "title": "P v. A", "procedure": procedure}
    data |= {"event_date": "2024-01-01", "hearing_date": "2025-01-01"}
    data["parties"] = [{"id": name, "name": name.upper() + " Co", "role": PARTIES[name]} for name in parties]
    data["claims"] = [
        {"title": x["id"], "by": "p", "elements": [{"id": x["id"], "statement": f"{x['id']} is so"}]} | x
        for x in claims
    ]
    return Playable(*parse_case("x.yaml", yaml.safe_dump(data | more), shipped))


def decided(found, *proved, conceded=(), passages=None):
    dossier = Dossier.of(found.case, found.procedure)
    points = {
        name: Point(name, dossier.elements[name].burden, name, "t", "f", 8, (), (), 0, passage="") for name in proved
    }
    points |= {
        name: Point(name, "p", name, "t", "f", 8, ("agreed/1.1",), (), 0, passage=text)
        for name, text in (passages or {}).items()
    }
    ledger = Ledger(points=points, concessions={key: Concession(*key, 0, None) for key in conceded})
    ruling = rule(dossier, ledger, {})
    return ruling, compose(dossier, ledger, ruling, (), {})


def amounts(ruling):
    return {(each.claim, each.against): each.amount for each in ruling.claims if each.amount is not None}


CROSSED = case({"id": "price", "amount": 100}, {"id": "defects", "by": "a", "amount": 50_000})


@pytest.mark.parametrize(
    ("proved", "winner", "amount"),
    [(("price", "defects"), "a", 49_900), (("price",), "p", 100), (("defects",), "a", 50_000), ((), None, None)],
)
def test_the_winner_is_whoever_prevails_on_balance(proved, winner, amount):
    ruling, _ = decided(CROSSED, *proved)
    assert (ruling.winner, ruling.amount) == (winner, amount)


def test_a_claim_and_a_counterclaim_are_each_ordered_and_then_set_off():
    _, text = decided(CROSSED, "price", "defects")
    assert "A Co shall pay P Co $100" in text and "P Co shall pay A Co $50,000" in text
    assert "P Co owes A Co $49,900" in text


def test_a_set_off_is_taken_once_over_several_claims():
    found = case(
        {"id": "one", "amount": 600},
        {"id": "two", "amount": 600},
        {"id": "paid", "by": "a", "defeats": ["one", "two"], "reduces_by": 1000},
    )
    assert amounts(decided(found, "one", "two", "paid")[0]) == {("one", "a"): 0, ("two", "a"): 200}


def test_a_set_off_that_leaves_nothing_wins_the_case():
    found = case({"id": "one", "amount": 600}, {"id": "paid", "by": "a", "defeats": ["one"], "reduces_by": 600})
    assert decided(found, "one", "paid")[0].winner == "a"


def test_alternative_counts_and_a_guarantee_are_recovered_once():
    found = case(
        {"id": "loan", "amount": 500, "against": ["a"]},
        {"id": "enrichment", "amount": 500, "against": ["a"], "alternative_to": "loan"},
        {"id": "guarantee", "amount": 500, "against": ["b"]},
        parties="pab",
    )
    ruling, text = decided(found, "loan", "enrichment", "guarantee")
    assert (ruling.amount, text.count("shall pay")) == (500, 1) and "B Co is liable for the same debt" in text


BLAME = [{"id": f"{x}-careless", "statement": f"{x} was careless", "concerns": x} for x in "ab"]


def test_defendants_who_blame_each_other_pay_in_the_shares_of_those_at_fault():
    found = case(
        {"id": "fall", "amount": 1000, "shares": {"a": 75, "b": 25}, "elements": BLAME},
        {"id": "own", "by": "a", "defeats": ["fall"], "reduces_by_percent": 20},
        parties="pab",
    )
    dossier = Dossier.of(found.case, found.procedure)
    assert "b" in dossier.opponents["a"] and dossier.holds("b", "a-careless") and not dossier.holds("a", "a-careless")
    both, _ = decided(found, "a-careless", "b-careless", "own")
    assert (amounts(both), both.amount) == ({("fall", "a"): 600, ("fall", "b"): 200}, 800)
    one, _ = decided(found, "b-careless")
    assert (amounts(one), one.is_won_by("a"), one.winner) == ({("fall", "b"): 1000}, True, "p")


def test_joint_debtors_each_owe_the_whole_which_is_paid_once():
    ruling, text = decided(case({"id": "debt", "amount": 900}, parties="pab"), "debt")
    assert (amounts(ruling), ruling.amount) == ({("debt", "a"): 900, ("debt", "b"): 900}, 900)
    assert "jointly and severally" in text


def test_compulsory_cover_pays_before_fault_is_shared_and_other_cover_after():
    proved = ("no-yield", "repaired", "speeding")
    ruling, text = decided(CASES["left-turn"], *proved)
    paid = amounts(ruling)
    assert (paid["repairs", "insurer"], paid["repairs", "driver"]) == (2000 + 36_600 * 0.7, 0)
    assert paid["counterclaim", "plaintiff"] == 3600 and "反诉案件受理费50元" in text
    paid = amounts(decided(CASES["left-turn"], *proved, "for-hire")[0])
    assert (paid["repairs", "insurer"], paid["repairs", "driver"]) == (2000, 25_620)


def test_a_sum_is_awarded_as_far_as_it_is_proved():
    element = {"id": "cost", "statement": "The repairs cost $12,000."}
    found = case({"id": "repairs", "amount": 12_000, "elements": [element]}, agreed=["The bill was $9,500."])
    ruling, text = decided(found, passages={"cost": "The bill was $9,500."})
    assert ruling.amount == 9500 and "The evidence supports $9,500." in text


def test_interest_has_its_rate_and_dates():
    found = case({"id": "debt", "amount": 10_000, "interest": {"rate": 7.3, "since": "2024-09-23"}})
    ruling, text = decided(found, "debt")
    assert ruling.claims[0].interest == 200
    assert "interest on $10,000 at 7.3% a year from September 23, 2024" in text


def test_an_order_that_is_not_money_is_made_beside_the_sum():
    found = case({"id": "x", "title": "解除合同，被告退还货款120000元", "amount": 120_000}, procedure="prc-civil")
    assert "一、解除合同；" in decided(found, "x")[1]


def test_one_counsel_cannot_concede_for_the_other_defendant():
    story = Story("left-turn", "driver").go("opening").say("我方承认没有让行。", m.Concede(element="no-yield"))
    repairs = {x.against: x.succeeds for x in story.cut_short().claims if x.claim == "repairs"}
    assert not repairs["insurer"] and not story.standing("no-yield").proved


ELEMENTS = list(CASES["left-turn"].case.elements)
SUBSETS = st.sets(st.sampled_from([each.id for each in ELEMENTS]))
NAMES = ["one", "two", "counter", "cover", "paid", "fault"]
SUMS = st.integers(0, 10**6)


@settings(max_examples=150, deadline=None)
@given(
    failing=st.sets(st.sampled_from(NAMES)),
    asked=st.lists(SUMS, min_size=3, max_size=3),
    limit=SUMS,
    paid=SUMS,
    shown=SUMS,
    shares=st.booleans(),
)
def test_no_award_exceeds_its_claim(failing, asked, limit, paid, shown, shares):
    found = case(
        {"id": "one", "amount": asked[0], **({"shares": {"a": 60, "b": 40}} if shares else {})},
        {"id": "two", "amount": asked[1], "elements": [{"id": "two", "statement": f"It cost ${asked[1]}."}]},
        {"id": "counter", "by": "a", "amount": asked[2]},
        {"id": "cover", "against": ["b"], "covers": ["two"], "limit": limit, "compulsory": shares},
        {"id": "paid", "by": "b", "defeats": ["one", "two"], "reduces_by": paid},
        {"id": "fault", "by": "a", "defeats": ["one", "two"], "reduces_by_percent": 35},
        parties="pab",
        agreed=["It is agreed."],
    )
    chosen = [name for name in NAMES if name not in failing]
    ruling, _ = decided(found, *chosen, passages={"two": f"The bill was ${shown}."} if "two" in chosen else None)
    claimed = {each.id: each.amount for each in found.case.claims}
    assert all(0 <= amount <= claimed[claim] for (claim, _), amount in amounts(ruling).items())
    assert (ruling.amount or 0) <= max(asked[0] + asked[1], asked[2])


@settings(max_examples=100, deadline=None)
@given(proved=SUBSETS, given_up=SUBSETS, conceding=st.sampled_from(["driver", "insurer"]))
def test_one_partys_concession_binds_no_other(proved, given_up, conceding):
    found = CASES["left-turn"]
    dossier, other = Dossier.of(found.case, found.procedure), ({"driver", "insurer"} - {conceding}).pop()
    conceded = [(conceding, name) for name in given_up if conceding in dossier.contesting[name]]

    def liable(ruling):
        return {
            x.claim for x in ruling.claims if x.against == other and x.succeeds and not dossier.claims[x.claim].defeats
        }

    assert liable(decided(found, *proved, conceded=conceded)[0]) <= liable(decided(found, *proved)[0])
