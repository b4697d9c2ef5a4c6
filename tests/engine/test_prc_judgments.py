"""A PRC civil hearing on a litigator's own pleadings, and the judgment that ends it."""

import pytest

from court_engine.case.dossier import Dossier
from court_engine.case.fault_shares import estimated_share, pleaded_share
from court_engine.case.model import Case
from court_engine.case.passages import Passage
from court_engine.case.pleaded_words import as_question, in_third_person
from court_engine.case.preparation import Bearing
from court_engine.language.lexicon import lexicon
from court_engine.proof.balance import balance
from court_engine.proof.effects import Weighed
from court_engine.proof.evidence import Point
from court_engine.proof.ledger import Ledger, enter
from court_engine.proof.weights import weighed
from moot.case_library import Playable
from projections.transcript import turn_line
from tests.engine.test_awards import amounts, case, decided
from tests.engine.test_drafted_hearings import case as real_case
from tests.engine.test_drafted_hearings import played
from tests.stories import Story


def head(name, title, amount):
    return {"id": name, "title": title, "amount": amount, "elements": [{"id": name, "statement": f"损失为{amount}元"}]}


def defence(title, statement, **more):
    met = {"id": "plea", "by": "a", "defeats": ["loss"], "reduces_by": 0}
    return met | {"title": title, "elements": [{"id": "plea", "statement": statement}]} | more


def injury(*claims, **more):
    return case(head("loss", "赔偿原告残疾赔偿金80000元", 80_000), *claims, procedure="prc-civil", **more)


def between(names, found):
    parties = [{"id": key} | dict(zip(("name", "role", "pleading"), x, strict=False)) for key, x in names.items()]
    return Playable(Case.model_validate(found.case.model_dump() | {"parties": parties}), found.procedure)


@pytest.mark.parametrize(
    ("passage", "awarded"),
    [
        ("原告构成十级伤残，护理期90日；支出鉴定费1,900元", 80_000),
        ("鉴定费发票：金额1,900元", 80_000),
        ("构成十级伤残，收费700元", 80_000),  # The sum of another claim.
        ("残疾赔偿金核定为60,000元，鉴定费1,900元", 60_000),
        ("核定金额60,000元", 60_000),
    ],
)
def test_a_sum_under_one_head_is_no_measure_of_another(passage, awarded):
    ruling, _ = decided(injury(head("copies", "赔偿复印费700元", 700)), passages={"loss": passage})
    assert amounts(ruling) == {("loss", "a"): awarded}


@pytest.mark.parametrize(
    ("plea", "share"),
    [
        ("原告自身也有过错", 30),
        ("原告存在重大过错", 40),
        ("原告有一定过错", 20),
        ("原告负事故的主要责任", 70),
        ("原告有重大过错，被告不应承担主要责任", 40),
        ("原告有重大过错，应承担主要责任", 40),
        ("原告有过错，应自担25%", 25),
        ("原告有过错，应自担四成责任", 40),
        ("原告有过错，我公司最多承担60%的责任", 40),
        ("交警认定被告负事故主要责任，原告负次要责任。", 30),
        ("答辩人负事故次要责任", 70),
        ("原告负次要责任，我公司同意在商业险内按70%的比例赔偿。", 30),
        ("原告自身也有过错。医疗费应扣除10%非医保用药。", 30),
        ("原告有过错，应减轻被告20%的责任", 20),
        ("原告也有过错。其伤情并不严重。", 30),
        ("Plaintiff was at least 60% at fault.", 60),
        ("Plaintiff was negligent, and Defendant's fault was no more than 25 percent.", 75),
        ("Plaintiff was negligent. She has a 10% impairment.", 30),
    ],
)
def test_a_share_of_fault_is_the_one_pleaded_or_goes_by_its_degree(plea, share):
    language = "en" if plea.isascii() else "zh"
    assert (pleaded_share(plea, language) or estimated_share(plea, language)) == share


def test_fault_lessens_the_award_by_the_share_that_the_defence_names():
    ruling, text = decided(injury(defence("原告自身也有过错", "原告存在重大过错，应自担四成责任")), "loss", "plea")
    assert ruling.amount == 48_000
    assert "被告关于“原告自身也有过错”的抗辩成立，本院酌定原告自行承担40%的损失。" in text
    assert "向P Co支付残疾赔偿金48000元" in text


@pytest.mark.parametrize("plea", ["货物不合格，应承担违约责任", "答辩人并无过错，违约金过高"])
def test_a_reduction_with_no_figure_is_not_said_to_be_granted(plea):
    ruling, text = decided(injury(defence("应减少价款", plea)), "loss", "plea")
    assert ruling.amount == 80_000 and "本院不作扣减" in text and "予以采纳" not in text


def test_a_penalty_that_is_still_running_is_ordered_with_a_time_to_pay():
    penalty = {"id": "late", "title": "违约金", "order": "被告支付违约金（按日万分之三计算）"}
    _, text = decided(injury(penalty), "loss", "late")
    assert "A Co于本判决生效之日起十日内向P Co支付违约金（按日万分之三计算）" in text


@pytest.mark.parametrize(
    ("witness", "passage", "counts"),
    [
        ("唐军", "她手上有没有拿手机，我没注意。", False),
        ("唐军", "那个阿姨怎么摔的我没有看见。", False),
        ("唐军", "我不记得当时有没有警示牌。", False),
        ("唐军", "我在周围没有看到警示牌。", True),
        ("唐军", "货都报废了，损失多少我不清楚。", True),
        ("唐军", "司机倒车时什么都没看。", True),
        ("唐军", "地上有没有水店员根本没注意。", True),
        ("P Co", "地上有没有水，我没注意。", True),
    ],
)
def test_a_witness_who_cannot_tell_proves_nothing(witness, passage, counts):
    found = injury(witnesses=[{"id": "w", "name": witness, "party": "p", "statement": [passage]}])
    dossier = Dossier.of(found.case, found.procedure)
    said = Passage(id="w:1.1", kind="statement", source="w", party="p", line=1, text=passage)
    read = Bearing(passage=said.id, element="loss", direction="supports", nearness=0.8)
    assert bool(weighed(dossier, said, read, slight=False).weight) == counts


@pytest.mark.parametrize(
    ("statement", "issue"),
    [
        ("惠邻超市未尽到安全保障义务", "惠邻超市是否尽到安全保障义务"),
        ("何兰与惠邻超市之间存在买卖合同关系", "何兰与惠邻超市之间是否存在买卖合同关系"),
        ("原告自身存在重大过错", "原告自身是否存在重大过错"),
        ("何兰因此遭受了所主张的损失（护理费10,800元）", "护理费10,800元能否认定"),
        ("何兰已支付的款项是定金", None),
        ("何兰饲养的动物造成了损害", None),
        ("惠邻超市已垫付的8000元应予扣除", None),
        ("何兰对此不知情", None),
        ("违约金约定过高", "违约金约定是否过高"),
        ("第三批货物存在质量问题", "第三批货物是否存在质量问题"),
        ("货物不存在质量问题", None),
    ],
)
def test_an_issue_is_put_as_a_question_where_that_is_safe(statement, issue):
    assert as_question(statement, ["何兰", "惠邻超市"], "zh") == issue


def test_a_judgment_recites_a_pleading_in_the_third_person():
    told = in_third_person("被答辩人在我公司摔倒，答辩人说过“我方会赔”", "被告", "原告")
    assert told == "原告在被告摔倒，被告说过“我方会赔”"
    names = {
        "p": ("何兰", "plaintiff", "原告摔伤。综上，特提起诉讼，望判如所请。"),
        "a": ("惠邻超市", "defendant", "答辩人没有过错。"),
    }
    _, text = decided(between(names, injury()), "loss")
    assert "原告诉称：原告摔伤。\n" in text and "被告辩称：被告没有过错。" in text


def test_a_counterclaim_is_answered_before_the_issues_are_framed():
    story = played(real_case("balcony-extras"), "plaintiff")
    tasks = [turn.task for turn in story.turns]
    answer = story.turns[tasks.index("counter_answer")]
    assert answer.index < tasks.index("frame") and answer.side == "plaintiff"
    assert {move.kind for move in answer.moves} == {"deny"}
    assert "支持我方的反诉请求" in [turn.text for turn in story.turns if turn.task == "last_words"][-1]
    assert "counter_answer" not in [turn.task for turn in played(real_case("fish-counter"), "plaintiff").turns]


def test_no_objection_to_the_issues_admits_nothing_that_is_said_next():
    story = Story(real_case("balcony-extras"), "plaintiff").go("confirm_issues")
    loss = next(x for x in story.view.dossier.elements.values() if x.burden == "defendant" and not x.admitted)
    assert "concede" not in [move.kind for move in story.read(f"没有异议。{loss.statement}。")]
    assert "concede" in [move.kind for move in story.read(f"没有异议：{loss.statement}。")]


def test_an_exhibit_with_two_things_in_its_title_is_known_by_either():
    story = Story(real_case("balcony-extras", ("维修发票", "维修发票及付款回单")), "plaintiff").go("challenge")
    moves = story.read("照片看不出是哪天拍的，真实性不认可。发票三性无异议。")
    assert [x.exhibit for x in moves if x.kind == "challenge"] == ["exhibit-4"]


@pytest.mark.parametrize("said", ["请求支持本诉，驳回吴雪梅的反诉。", "吴雪梅没有提交任何漏水原因的鉴定证明。"])
def test_a_prayer_or_a_want_of_proof_is_not_a_fact_outside_the_record(said):
    story = Story(real_case("balcony-extras"), "plaintiff").go("closing").say(said)
    assert "unsupported" not in [each.support for each in story.since[0].statements]


def test_an_accused_on_the_stand_is_not_shown_as_a_witness():
    story = Story("school-place", "prosecution", auto=True)
    story.finish()
    lines = [turn_line(story.view, turn) for turn in story.turns if turn.author.role == "witness"]
    assert {each.in_person for each in lines if "江海涛" in each.speaker} == {True}
    assert not any(each.in_person for each in lines if "江海涛" not in each.speaker)


def test_many_heads_of_loss_are_ordered_in_one_item_with_their_total():
    found = injury(head("care", "赔偿护理费900元", 900), head("fee", "赔偿鉴定费100元", 100))
    _, text = decided(found, "loss", "care", "fee")
    assert text.count("于本判决生效之日起十日内") == 1
    assert "支付残疾赔偿金80000元、护理费900元、鉴定费100元，合计81000元。" in text


def test_an_opening_names_the_heads_of_loss_in_one_sentence():
    opening = next(x.text for x in played(real_case("fish-counter"), "plaintiff").turns if x.task == "opening")
    assert opening.count("我方将举证证明") == opening.count("遭受了所主张的损失") == 1


@pytest.mark.parametrize(
    "said",
    [
        "我方提交两份证据：家庭装修合同，证明价款；微信聊天记录，证明被告同意增项。",
        "我方提交两份证据：一是家庭装修合同，证明价款；二是微信聊天记录，证明被告同意增项。",
        "我方提交两份证据：一是装修合同，证明价款；二是双方的微信，证明被告同意增加阳台封窗，已经入住。",
    ],
)
def test_each_item_of_a_list_is_offered_by_its_name(said):
    moves = Story(real_case("balcony-extras"), "plaintiff").go("present").read(said)
    assert [each.exhibit for each in moves if each.kind == "offer"] == ["exhibit-1", "exhibit-2"]


@pytest.mark.parametrize("said", ["没有异议。", "以在案证据为准。", "请法庭依法判决。", "坚持第一轮意见。"])
def test_a_form_of_words_takes_no_position(said):
    story = Story(real_case("balcony-extras"), "plaintiff", reading="local").go("closing")
    assert {each.kind for each in story.read(said)} <= {"rest"}


def test_a_want_of_any_evidence_is_not_taken_for_a_sweeping_rule():
    words = lexicon("zh")
    assert words.find("sweeping", "任何人摔倒超市都要赔")
    assert not words.find("sweeping", "原告没有提交任何收入证明,交通费没有票据,都不应支持")


def test_a_landlord_who_wins_possession_and_no_rent_shares_the_fee():
    _, text = decided(injury({"id": "leave", "title": "腾退商铺", "order": "被告腾退商铺"}, costs=1600), "leave")
    assert "由P Co负担800元，A Co负担800元" in text


def test_a_loss_is_not_found_where_nobody_is_liable_for_it():
    elements = [{"id": "breach", "statement": "被告违约"}, {"id": "loss", "statement": "原告因违约损失900元"}]
    found = case({"id": "claim", "amount": 900, "elements": elements}, procedure="prc-civil")
    (_, unfounded), (_, founded) = decided(found, "loss"), decided(found, "loss", "breach")
    assert "本院不再评述" in unfounded and "本院认定原告因违约损失900元" not in unfounded
    assert "本院不再评述" not in founded and "本院认定原告因违约损失900元" in founded


def test_an_insurer_who_is_sued_with_the_driver_pays_first_and_not_jointly():
    names = {"p": ("何兰", "plaintiff"), "a": ("罗平", "defendant"), "b": ("安岭财产保险公司", "defendant")}
    _, text = decided(between(names, injury(head("care", "赔偿护理费人民币900元", 900))), "loss", "care")
    assert "二、罗平于本判决生效之日起十日内向何兰支付护理费900元" in text and "共同" not in text
    assert "三、上述款项中属于保险责任范围的部分，由安岭财产保险公司在保险责任限额内先行赔付" in text


@pytest.mark.parametrize(
    ("said", "challenged"),
    [
        ("合同没有异议。微信是截图，不认可。", ["exhibit-2"]),
        ("合同和微信聊天记录都不认可。", ["exhibit-1", "exhibit-2"]),
    ],
)
def test_an_exhibit_is_challenged_by_the_short_name_that_lawyers_give_it(said, challenged):
    moves = Story(real_case("balcony-extras"), "defendant").go("challenge").read(said)
    assert sorted({each.exhibit for each in moves if each.kind == "challenge"}) == challenged


@pytest.mark.parametrize(("weight", "support"), [(1, 2), (3, 12)])
def test_slight_points_stay_capped_unless_a_person_on_the_bench_changes_their_weights(weight, support):
    dossier = Dossier.of((found := injury()).case, found.procedure)
    points = {x: Point(x, "p", "loss", x, "", 1, (), (), 0, foreseen=False, slight=True) for x in "abcd"}
    ledger = enter(Ledger(points=points), [Weighed(point=x, weight=weight, reason="") for x in points], 1, "human", {})
    assert balance(dossier, ledger, dossier.elements["loss"]).support == support
