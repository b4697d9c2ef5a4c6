"""How a passage of a plain case comes to help one side on one element."""

import pytest
import yaml

from bench import proof
from court_engine.actors.preparing import prepare
from court_engine.language.relevance.claims import table, typical
from court_engine.language.shared_words import shared_words
from moot.case_library import CaseLibrary
from projections.playout import step
from projections.seat_views import bench_view, counsel_view
from tests.models.test_local_reading import installed
from tests.stories import Story

CASE = """
format: moot-case/2
id: wet-floor
title: Ames v. Corner Market
procedure: us-civil-bench
event_date: 2025-01-10
hearing_date: 2025-09-15
parties:
  - {id: ames, name: Rita Ames, role: plaintiff, pleading: The store mopped an aisle and gave no warning.}
  - {id: market, name: Corner Market, role: defendant, pleading: A warning sign stood in the aisle.}
claims:
  - id: negligence
    title: Negligence
    by: ames
    against: [market]
    elements:
      - {id: wet, statement: The floor of the aisle was wet.}
      - {id: no-warning, statement: The store gave no warning of the wet floor.}
exhibits:
  - {id: log, label: Exhibit A, party: market, title: Cleaning log, text: The floor of the aisle was dry at ten.}
witnesses:
  - id: rita
    name: Rita Ames
    party: ames
    statement:
      - I am a retired teacher. The floor of the aisle was wet. There was a puddle on the floor.
      - I did not see a warning sign.
  - id: boyd
    name: Tom Boyd
    party: market
    role: The store's clerk
    statement: [I have been a clerk for two years. The store gave no warning of the wet floor.]
"""
ADMISSION = "The store gave no warning of the wet floor.]"


def case(*edits, **fields):
    text = CASE
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return CaseLibrary(proof.TUNING).parse("case.yaml", yaml.safe_dump(yaml.safe_load(text) | fields))


def read(playable, meaning):
    return prepare(proof.matter_of(playable), meaning)


def on(element, words, preparation):
    return next((x for x in preparation.bearings if x.element == element and words in x.text), None)


@pytest.fixture(params=["words", "local"])
def meaning(request):
    return shared_words("en") if request.param == "words" else installed("en")


def test_a_negation_in_one_clause_does_not_deny_another(meaning):
    both = ("There was a puddle on the floor.", "The floor of the aisle is wet and no warning sign is in view.")
    mopped = ("statement: The floor of the aisle was wet.", "statement: The floor of the aisle was wet from mopping.")
    preparation = read(case(both, mopped), meaning)
    assert [on(name, "in view", preparation).helps for name in ("wet", "no-warning")] == ["ames", "ames"]


def test_a_warning_that_came_too_late_shows_that_there_was_none(meaning):
    preparation = read(case((ADMISSION, "I fetched the warning sign after Ms. Ames fell.]")), meaning)
    assert on("no-warning", "fetched", preparation).helps == "ames"


def test_other_sums_and_other_matters_say_nothing_of_an_advance():
    playable = proof.load(proof.TUNING / "fish-counter.yaml")
    (advance,) = (
        name for each in proof.matter_of(playable).dossier.claims.values() if each.reduces_by for name in each.elements
    )
    found = [each for each in read(playable, installed("zh")).bearings if each.element == advance]
    assert [(each.direction, each.text) for each in found] == [("supports", "垫付款转账凭证：被告已垫付8000元")]


def test_an_admission_tells_against_the_side_whose_witness_makes_it(meaning):
    admission = on("no-warning", "gave no warning", read(case(), meaning))
    assert (admission.helps, admission.direct) == ("ames", True)


def test_an_introduction_helps_nobody(meaning):
    assert not [x for x in read(case(), meaning).bearings if x.helps and "retired teacher" in x.text]


def test_reversing_the_decisive_passage_reverses_the_finding(meaning):
    reversal = (ADMISSION, "The store gave a warning of the wet floor.]")
    assert "no-warning" in proof.findings(case(), meaning)
    assert "no-warning" not in proof.findings(case(reversal), meaning)


def test_either_side_beats_an_opponent_who_only_passes(meaning):
    playable = case(("I did not see a warning sign.", "The store gave no warning."))
    outcomes = [outcome for outcome, _ in proof.wins(playable, read(playable, meaning), meaning)]
    assert outcomes == ["claimant wins", "respondent wins"]


@pytest.mark.parametrize(
    ("name", "element", "words", "direction"),
    [
        ("icy-steps", "injury", "I wore a cast", "supports"),
        ("icy-steps", "notice", "No tenant ever complained", "opposes"),
        ("cement-supply", "due", "次月十日前付清", "supports"),  # A term of the contract, and no word of payment.
        ("zuijia-ditu", "drunk", "满身酒气", "supports"),
        ("zuijia-ditu", "drunk", "半斤白酒", "supports"),  # From the defence's own witness.
    ],
)
def test_circumstantial_evidence_has_a_direction(name, element, words, direction):
    playable = proof.load(proof.TUNING / f"{name}.yaml")
    found = on(element, words, read(playable, installed(playable.procedure.language)))
    assert found.direction == direction


@pytest.mark.parametrize(
    ("language", "statement", "evidence", "sign"),
    [
        ("en", "The store gave a warning.", "There was no sign or cone.", -1),
        ("en", "The store gave no warning of the wet floor.", "There was no sign or cone.", 1),
        # That the floor was wet is taken for granted, and is not what is denied.
        ("en", "The store gave no warning of the wet floor.", "It was slippery.", None),
        ("en", "The driver was not negligent.", "He was looking at his phone.", -1),
        ("zh", "被告尚未支付货款。", "钱已经结清了。", -1),
        ("zh", "原告已交付钢材。", "钱已经结清了。", None),
        # A negation belongs to its own clause, and naming a thing does not assert it.
        ("zh", "约定的付款条件已经成就，价款尚未付清", "钱已经结清了。", -1),
        ("zh", "防水不合格，导致漏水", "经鉴定，就是这个原因造成的。", 1),
        ("zh", "合同约定了违约金", "拖了两个月才交。", None),
        ("en", "The seller failed to perform as promised.", "We both signed the agreement.", None),
    ],
)
def test_typical_evidence_follows_the_way_an_element_is_worded(language, statement, evidence, sign):
    assert any(evidence in each for each in table(language).values())
    assert {each.text: each.sign for each in typical(statement, language)}.get(evidence) == sign


def seen_by_others(playable, meaning):
    """The judge's and the plaintiff's bearings at each turn, while the defence only passes and so offers nothing."""
    hearing, seen = Story(playable, "market", reading=meaning.source).hearing, []
    while hearing.record.ruling is None:
        file = counsel_view(hearing, "opponent").file
        seen.append((bench_view(hearing).record.ledger.untied, file.bearings, file.ties, file.lines))
        hearing = (hearing.due.party == "market" and proof.passed(hearing)) or step(hearing, meaning)
    assert all(seen[-1])
    return seen


@pytest.mark.parametrize(
    "secret",
    [
        ("role: defendant,", "role: defendant, brief: The floor was wet and we gave no warning.,"),
        ("The floor of the aisle was dry at ten.", "The floor of the aisle was wet. No warning sign was put out."),
        ("title: Cleaning log", "title: Report of a wet floor with no warning"),
    ],
)
def test_one_party_s_secrets_change_no_other_seat_s_bearings(secret, meaning):
    assert seen_by_others(case(secret), meaning) == seen_by_others(case(), meaning)


def test_a_passage_is_read_without_the_rest_of_its_statement(meaning):
    """The judge hears only the passages that come out in answers."""
    longer = case(("I am a retired teacher.", "The floor was dry. I saw a warning sign."))
    assert on("wet", "puddle", read(longer, meaning)).nearness == on("wet", "puddle", read(case(), meaning)).nearness


def test_the_work_grows_no_faster_than_the_papers():
    def entailments(witnesses):
        said = [
            {"id": f"w{n}", "name": f"Witness {n}", "party": "ames", "statement": [f"The floor was wet at {n}:15."]}
            for n in range(witnesses)
        ]
        read(case(witnesses=said, exhibits=[]), counting := proof.Counting(shared_words("en")))
        return len(counting.asked)

    assert 0 < entailments(12) <= 4 * entailments(3)
