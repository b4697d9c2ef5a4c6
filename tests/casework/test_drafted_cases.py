from datetime import date
from pathlib import Path

import pytest
import yaml

from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter, begin
from court_engine.procedure.loading import shipped_ids
from moot.casework.builder import build
from moot.casework.by_form import outline_of
from moot.casework.checks import check_authorities
from moot.casework.form import Form, FormClaim, FormQuestion
from moot.casework.reading.suggestions import suggest
from moot.casework.templates import templates
from moot_base.errors import Refusal
from projections.playout import to_the_end
from tests.casework.drafts import drafted, packet_of, typed
from tests.casework.papers import ANSWER, COMPLAINT, SUIT, as_pdf, as_word, plain
from tests.stories import Story
from tools_gateway.assembly import build_gateway
from tools_gateway.config import GatewayConfig

LINES = yaml.safe_load((Path(__file__).parent / "lines.yaml").read_text(encoding="utf-8"))
WITH_A_FEE = ("prc-civil", "prc-administrative")


def test_the_templates_cover_every_procedure():
    assert len(templates()) >= 12 and {each.procedure for each in templates().values()} == set(shipped_ids())


@pytest.mark.parametrize("name", templates())
def test_a_template_with_no_papers_gives_a_hearing_that_ends(name):
    claims = [FormClaim(id=each.id, amount=100 if each.against else 900) for each in templates()[name].claims]
    playable = drafted(packet_of(), Form(template=name, claims=claims, questions=[FormQuestion(text="Is it valid?")]))
    matter = Matter(playable.case, playable.procedure, Setup.arguing(next(iter(playable.case.party))))
    record = to_the_end(begin(matter, 1, auto=True)).record
    assert record.ruling.winner and not any("{" in turn.text for turn in record.turns) and playable.case.origin.missing
    assert ("案件受理费" in record.turns[-1].text) == (playable.procedure.id in WITH_A_FEE and name != "prc-tort")


@pytest.mark.parametrize(("home", "language"), [("us_home", "en"), ("prc_home", "zh")])
async def test_the_templates_cite_real_law(request, home, language):
    gateway = build_gateway(GatewayConfig(request.getfixturevalue(home), offline=True), lambda _: None)
    cited = {x.citation for each in templates().values() if each.language == language for x in each.authorities}
    held = sorted(each for each in cited if not each.startswith("Restatement"))
    checks = await check_authorities(gateway, held, (date(2025, 6, 1),) * 2)
    assert [each for each in checks if each.verdict != "OK" or "overruled" in each.flags] == []


@pytest.mark.parametrize("problem", LINES)
def test_either_side_wins_a_reference_problem_with_typed_speech_in_any_format(shared, problem):
    name, _, matter = problem.partition("#")
    text = (shared / "data/cases" / name).read_text(encoding="utf-8")
    saved = [text, as_word(plain(text)), as_pdf(plain(text))]
    usual, *others = [drafted(packet_of(each), matter=int(matter or 1)) for each in saved]
    for other in others:
        assert [(a.speech, a.weight) for a in other.case.arguments] == [
            (a.speech, a.weight) for a in usual.case.arguments
        ]
    for side, lines in LINES[problem].items():
        assert not typed(others[-1], side, lines, 0).differences


def test_the_two_figures_in_the_answer_are_an_argument_for_the_lender(shared):
    problem = "cn-civil-loan-prepaid-interest.md"
    playable = drafted(packet_of((shared / "data/cases" / problem).read_bytes()))
    [point] = [each for each in playable.case.arguments if "50万元" in each.title and "495,000元" in each.title]
    record = typed(playable, "plaintiff", LINES[problem]["plaintiff"], 1).hearing.record
    assert point.id in record.ledger.points and record.ruling.amount == 500_000
    assert typed(playable, "defendant", LINES[problem]["defendant"], 1).hearing.record.ruling.amount <= 495_000


def test_only_a_hard_opponent_makes_every_point_of_a_drafted_case():
    playable = drafted(packet_of(COMPLAINT + ANSWER))

    def points_made(level):
        matter = Matter(playable.case, playable.procedure, Setup.arguing("plaintiff", difficulty=level))
        points = to_the_end(begin(matter, 1, auto=True)).record.ledger.points.values()
        return [point.element for point in points if point.side == "defendant"]

    standard, hard = points_made("standard"), points_made("hard")
    assert set(standard) == set(hard) and len(standard) < len(hard)


def test_a_bare_question_makes_an_appeal_and_says_what_is_missing():
    case = drafted(packet_of("Does the statute require notice?")).case
    assert case.procedure == "us-appeal" and case.elements[0].denial == "the statute does not require notice"
    assert any("no facts" in gap for gap in case.origin.missing) and any(
        "no record" in gap for gap in case.origin.missing
    )


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"template": "no-such"}, "no_template"),
        ({"claims": [FormClaim(id="prepaid")]}, "not_in_template"),
        ({"claims": [], "admitted": ["sale-agreed", "goods-delivered", "price-due"]}, "nothing_in_dispute"),
    ],
)
def test_a_form_that_cannot_be_used_says_why(change, code):
    with pytest.raises(Refusal) as refused:
        drafted(packet := packet_of(SUIT), suggest(packet).form.model_copy(update=change))
    assert refused.value.code == code


def test_a_name_with_a_capital_inside_it_is_no_invention():
    sketch = (
        "BrightPath sues CodeWorks for breach of contract. The site was late due to unclear changes from BrightPath."
    )
    story = Story(drafted(packet_of(sketch)), "defendant").go("closing", passing=True)
    assert "argue" in [move.kind for move in story.read("It was late because BrightPath's changes were unclear.")]


@pytest.mark.parametrize(
    ("written", "ordered"),
    [
        ("被告向原告支付货款{amount}元", "被告于本判决生效之日起十日内向原告支付货款{amount}"),
        ("被告于判决生效后三十日内返还{amount}", "被告于判决生效后三十日内返还{amount}"),
        ("解除合同", "解除合同"),
    ],
)
def test_an_order_to_pay_fixes_its_period(written, ordered):
    outline = outline_of(Form(template="sale-of-goods", claims=[FormClaim(id="main", amount=900)]))
    outline.frame.claims[0].order = written
    assert build(outline, packet_of(), "drafted", "model", date(2026, 1, 5)).claims[0].order == ordered


@pytest.mark.parametrize(
    ("plea", "comes_off"), [("违约金过高，请求调减。", []), ("违约金过高，请求调减至3000元。", [7000])]
)
def test_a_plea_to_reduce_takes_off_only_a_figure_that_somebody_gave(plea, comes_off):
    claim = "民事起诉状\n原告：甲公司\n被告：乙公司\n案由：买卖合同纠纷\n"
    claim += "诉讼请求：\n1.判令被告支付货款50000元；\n2.判令被告支付违约金10000元。"
    case = drafted(packet_of(claim, f"民事答辩状\n答辩意见：\n被告不同意原告的请求。{plea}")).case
    assert [each.reduces_by for each in case.claims if each.reduces_by] == comes_off
    assert any("没有写明数额" in gap for gap in case.origin.missing) == (not comes_off)
