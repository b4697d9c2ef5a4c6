"""How a witness played by rules answers counsel's own questions, from plain papers."""

import os
from pathlib import Path

import pytest

from court_engine.language.particulars import compare
from court_engine.language.testimony import chinese, english
from moot.case_library import CaseLibrary
from moot.models.local.catalogue import READING
from moot.models.local.folder import ModelFolder
from projections.playout import until_user
from tests.stories import MEANINGS, Story

LIBRARY = CaseLibrary(Path(__file__).parent / "no-home")
MURAL = """
format: moot-case/2
id: mural
title: Okafor v. Dunn
procedure: us-civil-bench
event_date: 2024-05-10
hearing_date: 2025-03-03
parties:
  - {id: okafor, name: Nina Okafor, role: plaintiff, pleading: Dunn printed her mural on shirts without leave.}
  - {id: dunn, name: Peter Dunn, role: defendant, pleading: Okafor sold him the design.}
claims:
  - id: copying
    title: Copying
    by: okafor
    against: [dunn]
    elements:
      - {id: copied, statement: Dunn copied the mural without permission.}
agreed:
  - Peter Dunn paid Nina Okafor $1,500.
witnesses:
  - id: okafor
    name: Nina Okafor
    party: okafor
    role: The plaintiff, a muralist
    statement:
      - I have painted murals for fourteen years.
      - I painted the wall of Mr. Dunn's cafe by hand. The work took five months.
      - I went to the launch party on May 10 and stayed for two hours.
      - I first saw the shirts in July, at a street market. My sister Joy bought one for $25.
      - I did not complain until September, because I was caring for my father.
      - I never gave Mr. Dunn permission to print shirts.
"""
CABLE = """
format: moot-case/2
id: cable
title: 宏达公司诉罗小军
procedure: prc-civil
event_date: 2024-03-08
hearing_date: 2024-09-02
parties:
  - {id: hongda, name: 宏达公司, role: plaintiff, pleading: 罗小军拿走了工地的电缆。}
  - {id: luo, name: 罗小军, role: defendant, pleading: 罗小军没有拿电缆。}
claims:
  - id: loss
    title: 赔偿损失
    by: hongda
    against: [luo]
    elements:
      - {id: took, statement: 罗小军拿走了电缆。}
agreed:
  - 丢失的电缆价值八千元。
witnesses:
  - id: luo
    name: 罗小军
    party: luo
    role: 被告，电工
    statement:
      - 我在宏达公司的工地做了五个月电工。
      - 我没有偷电缆。
      - 3月8日晚上我去过仓库，因为我把手机忘在那里了。仓库的门是老周给我开的。
      - 我九点离开工地，骑电动车回了家。
      - 公司还欠我六千元工资。
"""
CASES = {"en": (LIBRARY.parse("mural.yaml", MURAL), "dunn"), "zh": (LIBRARY.parse("cable.yaml", CABLE), "hongda")}


def on_cross(language, reading="local"):
    if reading == "local" and not all(map(ModelFolder.at(None).has, READING[language])):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `moot models fetch` first.")
    case, side = CASES[language]
    story = Story(case, side, objections=False, witness=case.case.witnesses[0].id)
    story.hearing = until_user(story.hearing)
    story.meaning = MEANINGS[reading](language)
    return story


def answer(story, *questions):
    for question in questions:
        story.say(question)
    (turn,) = (each for each in story.since if each.author.role == "witness")
    return turn.moves[0], turn.text


@pytest.mark.parametrize(
    ("language", "question", "stance", "opens", "says"),
    [
        ("en", "You attended the launch party, didn't you?", "agrees", ("Yes", "That's right"), ""),
        ("en", "You never went to the launch party, did you?", "disagrees", "I did.", "went to the launch party"),
        ("en", "You never allowed him to print shirts, did you?", "agrees", "That's right, I didn't.", ""),
        ("en", "He paid you $1,500, correct?", "agrees", ("Yes", "That's right"), ""),  # stipulated
        ("en", "You've been painting murals for more than a decade.", "agrees", ("Yes", "That's right"), ""),
        ("en", "The work took two months, right?", "disagrees", "No", "five months"),
        ("en", "Isn't it true that you first saw the shirts in May?", "disagrees", "No", "July"),
        ("en", "Does Mr. Dunn own a second restaurant?", "does_not_know", "I ", ""),
        ("en", "You never found a weapon, did you?", "does_not_know", "I ", ""),
        ("en", "Who printed the labels for Mr. Dunn's coffee?", "does_not_know", "I ", ""),
        ("en", "How much does Mr. Dunn pay in rent for the cafe?", "does_not_know", "I ", ""),
        ("en", "How much did your sister pay for the shirt?", "tells", "My sister", "$25"),
        ("en", "That's not what you said in your statement.", "evades", "You would have to show me", ""),
        ("zh", "罗小军，电缆是不是你偷的？", "disagrees", "不是", "没有偷"),
        ("zh", "你当晚有没有去过仓库？", "agrees", ("是的", "对"), ""),
        ("zh", "你从来没有去过仓库，对吧？", "disagrees", "不是这样", "去过仓库"),
        ("zh", "你在工地做了两年电工吗？", "disagrees", ("不是", "没有"), "五个月"),
        ("zh", "丢失的电缆价值八千元，对不对？", "agrees", ("是的", "对"), ""),  # stipulated
        ("zh", "老周的儿子在上大学吗？", "does_not_know", "这", ""),
        ("zh", "老周一个月工资多少？", "does_not_know", "这", ""),
        ("zh", "仓库的电缆是从哪个厂家买的？", "does_not_know", "这", ""),
        ("zh", "公司欠你多少工资？", "tells", "公司", "六千元"),
        ("zh", "你的证言里可不是这么写的。", "evades", "您说的是哪一句", ""),
    ],
)
def test_the_direct_answer_comes_first_and_then_what_the_papers_say(language, question, stance, opens, says):
    move, text = answer(on_cross(language), question)
    assert move.stance == stance
    assert text.startswith(opens)
    assert says in text


@pytest.mark.parametrize(
    ("language", "first", "then", "says"),
    [
        ("en", "You didn't complain until September, did you?", "Why not?", "caring for my father"),
        ("en", "Your sister bought a shirt?", "How much?", "$25"),
        ("en", "You went to the launch party?", "That's a yes?", "That's a yes."),
        ("zh", "你去过仓库，对吧？", "为什么？", "手机"),
        ("zh", "公司还欠你工资，是吗？", "多少钱？", "六千元"),
    ],
)
def test_a_follow_up_is_about_the_last_answer(language, first, then, says):
    assert says in answer(on_cross(language), first, then)[1]


@pytest.mark.parametrize(
    ("language", "request_", "says"),
    [
        ("en", "Please introduce yourself to the court.", "My name is Nina Okafor. I am"),
        ("en", "Would you please introduce yourself?", "My name is Nina Okafor. I am"),
        ("en", "Tell us a little about yourself.", "My name is Nina Okafor. I am"),
        ("zh", "请你先做个自我介绍。", "我叫罗小军。我"),
        ("zh", "请向法庭介绍一下你自己。", "我叫罗小军。我"),
    ],
)
def test_an_introduction_gives_name_and_job(language, request_, says):
    assert says in answer(on_cross(language, reading="words"), request_)[1]


def test_asking_about_an_earlier_introduction_is_not_a_request_for_one():
    assert "My name" not in answer(on_cross("en", reading="words"), "Did you introduce yourself to Mr. Dunn?")[1]


def test_an_answer_names_the_passage_that_it_makes_evidence():
    move, _ = answer(on_cross("en"), "You went to the launch party, didn't you?")
    assert (move.line, len(move.passages)) == (3, 1)


def test_many_questions_draw_no_complaint_of_having_answered():
    story = on_cross("en", reading="words")
    said = [answer(story, "How long did the work take?")[1] for _ in range(3)]
    assert said == ["The work took five months."] * 3


@pytest.mark.parametrize(
    ("language", "question", "stance"),
    [
        ("en", "The work took five months?", "agrees"),
        ("en", "The work took two months?", "disagrees"),
        ("en", "Does he own a yacht?", "does_not_know"),
        ("zh", "公司还欠你六千元工资，对吗？", "agrees"),
        ("zh", "公司还欠你两千元工资，对吗？", "disagrees"),
    ],
)
def test_without_the_models_a_question_in_the_papers_own_words_is_answered(language, question, stance):
    assert answer(on_cross(language, reading="words"), question)[0].stance == stance


@pytest.mark.parametrize(
    ("question", "claim", "negative"),
    [
        ("Now, Ms. Ames, you never went back, did you?", "I never went back.", True),
        ("Didn't he pay you?", "He paid me.", False),  # such a "not" denies nothing
        ("Isn't it true that your light was off?", "My light was off.", False),
        ("you were late", "I was late.", False),
        ("证人，你有没有去过仓库？", "我去过仓库。", False),
        ("电缆是不是你偷的？", "电缆是我偷的。", False),
        ("你不认识被告，对吧？", "我不认识被告。", True),
    ],
)
def test_a_closed_question_is_read_as_a_claim_in_the_witness_s_voice(question, claim, negative):
    asked = english.read(question, ("Rita Ames",), set()) if question.isascii() else chinese.read(question, ("王芳",))
    assert (asked.kind, asked.claim, asked.negative) == ("closed", claim, negative)


@pytest.mark.parametrize(
    ("claim", "papers", "outcome"),
    [
        ("It took more than a decade.", "It took fourteen years.", "matched"),
        ("He paid fifteen hundred dollars.", "He paid $1,500.", "matched"),
        ("It was ten minutes before.", "I mopped aisle four ten minutes before.", "matched"),
        ("It was at nine o'clock.", "It was at 10:30.", "clashing"),
        ("他借了五万元。", "他借了50000元。", "matched"),
        ("利润有两万。", "她欠我两个月的工资。", "missing"),  # too far apart to be one figure, mistaken
    ],
)
def test_figures_are_compared_by_value(claim, papers, outcome):
    assert len(getattr(compare(claim, papers), outcome)) == 1


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "You didn't see anyone take a photograph of the wall, did you?"),
        ("en", "You never watched Mr. Dunn sell a shirt, did you?"),
        ("zh", "你没有看到任何人搬走电缆，对吧？"),
    ],
)
def test_a_witness_does_not_claim_to_have_seen_what_their_papers_never_say(language, question):
    assert answer(on_cross(language), question)[0].stance != "disagrees"
