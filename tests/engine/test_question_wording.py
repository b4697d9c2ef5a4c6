"""With no model, counsel words questions from a witness's passages. One row for each kind of sentence."""

import re
from pathlib import Path

import pytest
import yaml

from court_engine.case.passages import pieces
from court_engine.language.lexicon import lexicon
from court_engine.language.questions.wording import (
    anchored_question,
    in_third_person,
    leading_question,
    open_question,
    quoting_question,
)
from moot_base.text.sentences import plain

CASES = sorted((Path(__file__).parents[2] / "scenarios" / "cases").glob("*.yaml"))
CONFIRMING = re.compile("(, (correct|is that right|isn't that right)[?]|，(对吗|是吗|对不对)？)$")

# The last sentence is the one asked about, and those before it are its context.
OPEN = {
    "age": ("I am thirty-one and work as a hygienist.", "How old are you?"),
    "duration": ("I have driven a van since 2016.", "How long have you driven a van?"),
    "frequency": ("I jog past the house most mornings.", "How often do you jog past the house?"),
    "a sum": ("The county owed us $120,000.", "How much did the county owe you?"),
    "a count": ("I applied for nineteen jobs.", "How many jobs did you apply for?"),
    "a denial": ("We found no pills.", "Did you find any pills?"),
    "two verbs denied": ("I never met or examined Ms. Varga.", "Did you ever meet or examine Ms. Varga?"),
    "an instruction": ("I told Kyle to sound his horn.", "What did you tell Kyle to do?"),
    "a paper": ("The video shows a man in a hood.", "What does the video show?"),
    "a reason": ("I kept the truck because we were busy.", "Why did you keep the truck?"),
    "a place": ("My phone was in the van.", "Where was your phone?"),
    "a feeling": ("I was frightened.", "How did you feel at the time?"),
    "a time": ("I resigned on March 28, 2025.", "When did you resign?"),
    "a scene": ("In May I applied for a loan.", "What did you do in May?"),
    "another's deed": ("Mr. Hale fired me by telephone.", "Who fired you by telephone?"),
    "a value": ("The result was 0.07 percent.", "What was the result?"),
    "a pronoun": ("Mr. Hale stopped me. He said, “I know.”", "What did Mr. Hale say?"),
    "a bound": ("I have investigated more than three hundred fires.", "How many fires have you investigated?"),
    "a circumstance is left out": ("Mr. Hale cut his arm fixing my fence on May 3.", "When did Mr. Hale cut his arm?"),
    "a means": ("I found Ridgeline through a flyer.", "How did you find Ridgeline?"),
    "方式": ("我是司机。我受了伤。我是自己打车去的医院。", "你是怎么去的医院？"),
    "年龄": ("我今年四十八岁。", "你今年多大年纪？"),
    "关系": ("高建国是我丈夫。", "你和高建国是什么关系？"),
    "否认": ("我没有戴头盔。", "你有没有戴头盔？"),
    "宾语提前": ("仓库钥匙我没有交。", "仓库钥匙你有没有交？"),
    "金额": ("范强向我借过八百块钱。", "范强向你借过多少钱？"),
    "时长": ("我在家休息了四十天。", "你在家休息了多长时间？"),
    "速度": ("该路段限速40公里。", "该路段限速是多少？"),
    "所见": ("我走了过去。我看见高磊打了何勇。", "当时你看到了什么？"),
    "没有上文的所见": ("我看见高磊打了何勇。", "事发时你看到了什么？"),
    "是谁": ("合同是我起草的。", "合同是谁起草的？"),
    "何时": ("车是前年买的。", "车是什么时候买的？"),
    "指使": ("教练邓凯让我做卧推。", "教练邓凯让你做什么？"),
}
# A tag that only asks for agreement is left off, since the passage picks one of several.
LEADING = {
    "past": ("I fetched the sign.", "You fetched the sign, didn't you?"),
    "to be": ("I was frightened.", "You were frightened, weren't you?"),
    "the denial is the telling clause": (
        "I made tea and did not call a lawyer.",
        "You did not call a lawyer, did you?",
    ),
    "a preface": ("I admit that I was late.", "You were late, weren't you?"),
    "with another": ("Alan and I have never gotten along.", "You and Alan have never gotten along, have you?"),
    "a quotation keeps its I": ('Mr. Hale said, "I know."', 'Mr. Hale said, "I know", didn\'t he?'),
    "she": ("Mrs. Wall came out. She never replied.", "Mrs. Wall never replied, did she?"),
    "they": ("I found six checks. They total $900.", "The checks total $900, don't they?"),
    "a lawyer who was never consulted is nobody's her": (
        "Ms. Cole was late. I did not consult a lawyer. We filled her position.",
        "You filled Ms. Cole's position, didn't you?",
    ),
    "an it that stands for nothing": ("It was raining.", "It was raining, wasn't it?"),
    "an it that cannot be named": ("I turned it down.", None),
    "a he that cannot be named": ("He ran to the gate.", None),
    "a fragment": ("Two gloves and a cap.", None),
    "否认": ("我没有办营业执照。", "你没有办营业执照"),
    "他和她": ("何勇过来要王婷的微信，王婷没有给。他就骂了她一句。", "何勇骂了王婷一句"),
    "同行的人不是他": ("我和同事小周在宾馆将宋伟抓获。他没有反抗。", "宋伟没有反抗"),
    "后句省略宾语": ("杠铃片是邓凯装的，我没有动过。", "杠铃片是邓凯装的"),
    "名字连着动词": ("我把店租给彭丽开面包店。她没有交租。", "彭丽没有交租"),
    "不知道他是谁": ("他没有出具谅解书。", None),
}


def language_of(text):
    return "zh" if re.search("[\u4e00-\u9fff]", text) else "en"


def asked(wording, statement):
    *before, passage = pieces(statement)
    return wording(passage, before, "Tom Boyd", language_of(statement))


@pytest.mark.parametrize(("statement", "question"), OPEN.values(), ids=OPEN)
def test_an_open_question_asks_for_what_the_passage_tells(statement, question):
    assert asked(open_question, statement) == question


@pytest.mark.parametrize(("statement", "question"), LEADING.values(), ids=LEADING)
def test_a_leading_question_puts_one_clause_that_can_be_understood_alone(statement, question):
    put = asked(leading_question, statement)
    assert (put and CONFIRMING.sub("", put)) == question


@pytest.mark.parametrize(
    ("witness", "statement", "question"),
    [
        ("Gina Moss", "Gina Moss is a planner. She receives no commission.", "You receive no commission, do you?"),
        ("Gina Moss", "Ms. Moss came. She waited. Mr. Cole called her.", "Mr. Cole called you, didn't he?"),
        ("Gina Moss", "Ms. Moss came. She waited. Mrs. Adler left. She cried.", "Mrs. Adler cried, didn't she?"),
        ("徐海燕", "徐海燕给陈静打过电话。她没有再发短信。", "你没有再发短信"),
    ],
)
def test_a_witness_is_you_even_in_a_summary_written_about_them(witness, statement, question):
    *before, passage = pieces(statement)
    assert CONFIRMING.sub("", leading_question(passage, before, witness, language_of(statement))) == question


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("A realtor has since lowered my listing price by $25,000.", "How long"),
        ("Mr. Kessler's eyebrows were singed when I interviewed him.", "When"),
        ("Martin loved that diner.", "love"),
        ("Eleven of our clients moved to her firm within a month.", "within"),
        ("I am a nurse. I am on salary. I pulled over.", "next|then|after that"),
        ("那几个花盆就搁在台沿上。", "那几个[接做，]"),
        ("小区里常有几条流浪狗。", "小区里"),
        ("公司共有员工八十六人。", "八十六"),
        ("我是老师。我们看了房。我们打算明年搬进去。", "做了什么"),
    ],
)
def test_an_open_question_neither_garbles_nor_gives_the_answer(statement, fault):
    assert not re.search(fault, asked(open_question, statement))


@pytest.mark.parametrize(
    "statement", ["I am a nurse. I saw a deer. I braked and swerved.", "我是司机。他骂了我。我推了他一把。"]
)
def test_what_came_next_is_asked_only_after_what_came_before(statement):
    *before, passage = pieces(statement)
    words = (passage, before, "Tom Boyd", language_of(statement))
    sequel = re.compile("next|then|after that|接下来|之后|后来")
    assert sequel.search(anchored_question(*words, follows=True))
    assert not sequel.search(anchored_question(*words, follows=False) or "")


@pytest.mark.parametrize("passage", ["I turned it down.", "他没有出具谅解书。"])
@pytest.mark.parametrize("leading", [True, False])
def test_a_sentence_that_cannot_be_turned_is_read_to_the_witness(passage, leading):
    language = language_of(passage)
    question = quoting_question(passage, language, leading=leading)
    assert passage[:-1] in question
    assert bool(lexicon(language).find("fault.leading", plain(question))) == leading


def test_the_same_question_is_not_asked_twice_running():
    first = "The video shows a man in a hood."
    assert asked(open_question, first) != asked(open_question, f"{first} The video shows a red van.")


@pytest.mark.parametrize("text", ["", "?", "I", "I was.", "As.", "No, no, no.", "$5", "我", "是的。", "，，", "没有。"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_scrap_gets_a_plain_question(text, language):
    assert open_question(text, [text], "Tom Boyd", language).endswith(("?", "？"))
    assert leading_question(text, [text], "Tom Boyd", language) is None


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_court_hears_each_question_as_counsel_meant_it(path):
    for witness in yaml.safe_load(path.read_text(encoding="utf-8")).get("witnesses", ()):
        passages = [piece for paragraph in witness.get("statement", ()) for piece in pieces(paragraph)]
        for at, passage in enumerate(passages):
            language = language_of(passage)
            for wording, expected in ((open_question, set()), (leading_question, {"leading"})):
                if question := wording(passage, passages[:at], witness["name"], language):
                    faults = set(lexicon(language).named("fault", plain(question)))
                    assert faults & {"leading", "form", "narrative"} == expected, question


@pytest.mark.parametrize(
    ("passage", "witness", "expected"),
    [
        ("I mopped it with my mop.", "Tom Boyd", "Tom Boyd mopped it with Tom Boyd's mop."),
        ("I'm sure that I work late.", "Tom Boyd", "Tom Boyd is sure that Tom Boyd works late."),
        ("我对他说：“我没钱。”", "高磊", "高磊对他说：“我没钱。”"),
    ],
)
def test_a_passage_can_be_said_about_its_witness(passage, witness, expected):
    assert in_third_person(passage, witness, language_of(passage)) == expected
