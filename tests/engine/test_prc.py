import pytest

from court_engine.hearing import moves as m
from court_engine.proof.judgment import form
from tests.stories import CASES, Story


def challenging(case, side, exhibit):
    return Story(case, side).go(
        "challenge", when=lambda story: exhibit in [t.paper.id for t in story.ledger.awaiting("offered")]
    )


@pytest.mark.parametrize(
    ("speech", "grounds"),
    [
        ("对证据三的三性均无异议。", []),
        ("证据三真实性认可，但不能证明被告指示过付款。", ["weight"]),
        ("对证据三的真实性、合法性无异议，对关联性有异议。", ["relevance"]),
        ("证据三的真实性、合法性，我方均不认可。", ["authenticity", "lawfulness"]),
        ("证据三只是截图，没有原始载体。", ["authenticity"]),
    ],
)
def test_each_quality_of_an_exhibit_gets_its_own_position(speech, grounds):
    moves = challenging("cold-store-loan", "defendant", "chat").read(speech)
    assert sorted(move.ground for move in moves if move.kind == "challenge") == grounds
    assert (m.Accept(exhibit="chat") in moves) is (not grounds)


def test_an_admitted_element_is_left_out_of_the_issues():
    story = Story("cold-store-loan", "defendant").go("opening").say("被告承认双方达成了借款合意，但借款没有实际交付。")
    assert story.made("frame")[0].elements == ("delivered", "rate-agreed", "repaid")


def test_recusal_is_granted_only_for_its_true_ground():
    side, ground = next(
        (name, side.recusal) for name, side in CASES["cold-store-loan"].case.party.items() if side.recusal
    )
    for speech, granted in ((f"我方申请回避。{ground}", True), ("我方申请回避，因为我不喜欢他。", False)):
        story = Story("cold-store-loan", side).go("recusal").say(speech)
        assert story.made("rule_motion")[0].granted is granted


def test_a_coerced_confession_is_excluded_only_on_request():
    case = CASES["copper-cable"].case
    coerced = next(
        x
        for x in case.exhibits
        if x.party == "prosecution" and any(d.ground == "lawfulness" and not d.cured_by for d in x.defects)
    )
    objected = challenging("copper-cable", "defence", coerced.id).say(f"{coerced.label}是刑讯逼供取得的，申请排除。")
    assert objected.ledger.exhibits[coerced.id].status == "excluded"
    assert challenging("copper-cable", "defence", coerced.id).pass_().ledger.exhibits[coerced.id].status == "admitted"


def test_a_criminal_court_allows_no_leading_question_even_to_the_other_sides_witness():
    story = Story("copper-cable", "defence").go("cross").say("你根本没看清电缆的编号，对不对？")
    assert [move.ground for move in story.made("object")] == ["leading"]


def test_the_accused_has_the_last_statement_even_when_the_hearing_is_cut_short():
    story = Story("copper-cable", "prosecution").go("opening")
    story.cut_short()
    last = [turn for turn in story.turns if turn.side][-1]
    assert (last.task, last.speaker) == ("last_words", "被告人 罗小军")
    assert "无罪" in story.turns[-1].text


def test_the_agency_goes_first_and_loses_if_nobody_proves_anything():
    story = Story("fire-exit-fine", "agency").go("present", passing=True)
    assert not story.ledger.exhibits
    assert story.cut_short().winner == "plaintiff"


@pytest.mark.parametrize(
    ("case", "kind"), [("cold-store-loan", "民事"), ("copper-cable", "刑事"), ("fire-exit-fine", "行政")]
)
def test_a_judgment_has_its_parts_in_order(case, kind):
    story = Story(case, next(iter(CASES[case].case.party)), auto=True)
    story.finish()
    places = [
        story.turns[-1].text.index(part)
        for part in (f"{kind}判决书", "辩称", "本院认为", "依照", "判决如下", "如不服本判决", "书记员")
    ]
    assert places == sorted(places)


def test_handing_exhibits_up_is_not_arguing_from_them():
    moves = Story("cold-store-loan", "plaintiff").go("present").read("提交借条和36万元银行转账回单，举证完毕。")
    assert [move.kind for move in moves] == ["offer", "offer", "rest"]


def test_the_name_of_a_paper_is_not_a_word_of_concession():
    moves = Story("old-guarantee", "plaintiff").go("closing").read("这不是一般保证，确认书也没有改变原来的连带性质。")
    assert moves
    assert "concede" not in [move.kind for move in moves]


def test_a_judgment_cites_each_instruments_articles_in_order():
    cited = [
        "《民事诉讼法》第六十七条",
        *(f"《民法典》第{n}条" for n in ("六百二十六", "一千零一", "一百七十", "一百零九")),
    ]
    basis = form("{{ cited | basis }}").render(cited=cited)
    assert basis == "《民法典》第一百零九条、第一百七十条、第六百二十六条、第一千零一条，《民事诉讼法》第六十七条"
