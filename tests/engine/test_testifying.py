"""A person on the stand, or on the bench."""

import pytest

from bench.witness import TUNING
from court_engine.actors.departures import departures
from court_engine.actors.rules import rules_turn
from court_engine.actors.ruling import choices, ruled
from court_engine.actors.testifying import AnswerReader
from court_engine.hearing import moves as m
from court_engine.hearing.decide import CutShort, TakeTurn
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter, begin
from court_engine.hearing.turns import Draft
from moot.case_library import CaseLibrary
from moot_base.errors import Refusal
from projections.playout import apply, prepared, step, to_the_end, until_user
from projections.review.report import write_report
from projections.seat_views import counsel_view, view_of
from projections.seats import next_seat, turn_by
from projections.transcript import prompt_for
from tests.stories import CASE_FILES, CASES, MEANINGS

ENGLISH = """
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
    elements: [{id: warning, statement: The store gave no warning of the wet floor.}]
witnesses:
  - id: boyd
    name: Tom Boyd
    party: market
    role: The store's clerk
    statement:
      - I have worked at Corner Market for six years.
      - I mopped aisle four at 11:30 a.m. I fetched the sign after Ms. Ames fell.
      - I did not see her fall. I called an ambulance.
"""
CHINESE = """
format: moot-case/2
id: loan
title: 李明诉王强民间借贷纠纷案
procedure: prc-civil
event_date: 2024-03-05
hearing_date: 2025-03-01
parties:
  - {id: li, name: 李明, role: plaintiff, pleading: 被告向原告借款五万元，至今未还。}
  - {id: wang, name: 王强, role: defendant, pleading: 被告没有收到借款。}
claims:
  - {id: loan, title: 返还借款, by: li, against: [wang], elements: [{id: paid, statement: 原告向被告交付了借款。}]}
witnesses:
  - id: boyd
    name: 赵芳
    party: wang
    role: 茶馆老板
    statement:
      - 我在城南开茶馆已经六年了。
      - 2024年3月5日，我看见李明交给王强五万元现金。
      - 我没有看见借条。
"""
PLAIN = {name: CaseLibrary(CASE_FILES).parse("case", text) for name, text in (("en", ENGLISH), ("zh", CHINESE))}


class Stand:
    def __init__(self, found, witness="boyd", reading="words"):
        self.meaning, self.witness = MEANINGS[reading](found.procedure.language), witness
        matter = Matter(found.case, found.procedure, Setup.testifying(witness, objections=False))
        self.hearing = until_user(prepared(begin(matter, 1), self.meaning), self.meaning)

    question = property(lambda self: self.hearing.record.sitting.asked[-1])
    testifying = property(lambda self: next_seat(self.hearing) == "user")

    def take(self, text):
        draft = AnswerReader(view_of(self.hearing, "user"), self.meaning).draft(text)
        self.hearing = apply(self.hearing, turn_by(self.hearing, "user", draft))
        return draft.moves[0]

    def say(self, text):
        move = self.take(text)
        self.hearing = until_user(self.hearing, self.meaning)
        return move

    def truthfully(self):
        return self.say(rules_turn(view_of(self.hearing, "assistant"), self.meaning).text)

    def put(self, question):
        """Counsel's next question on cross is this one."""
        while self.hearing.record.cue.task != "cross":
            self.hearing = step(self.hearing, self.meaning)
        self.hearing = apply(self.hearing, TakeTurn(self.hearing.due, Draft(question, (m.Ask(),))))
        self.hearing = until_user(self.hearing, self.meaning)

    def crossed(self, question, answer):
        self.put(question)
        return self.say(answer)

    def departures(self):
        passages, language = self.hearing.preparation.passages, self.hearing.matter.procedure.language
        return departures(self.hearing.record, self.witness, passages, language)

    def review(self):
        self.hearing = to_the_end(self.hearing)
        return write_report(self.hearing, "")


@pytest.mark.parametrize("reading", ["words", "local"])
@pytest.mark.parametrize(
    ("language", "question", "answer", "stance", "departure"),
    [
        ("en", "You mopped aisle four, didn't you?", "Yes, I did.", "agrees", None),
        ("en", "You mopped aisle four, didn't you?", "No, sir.", "disagrees", ("contradiction", 2)),
        ("en", "You mopped aisle four, didn't you?", "I don’t recall.", "does_not_know", ("forgetting", 2)),
        ("en", "You mopped aisle four, didn't you?", "Well, it was a busy day.", "evades", None),
        ("en", "You did not see her fall, did you?", "No, I didn't.", "agrees", None),
        ("en", "You did not see her fall, did you?", "That's right.", "agrees", None),
        ("en", "You did not see her fall, did you?", "Yes, I did.", "disagrees", ("contradiction", 3)),
        ("en", "You did not see her fall, did you?", "Yes. I was in the back.", "agrees", None),
        ("en", "When did you mop aisle four?", "At 11:30.", "tells", None),
        ("en", "When did you mop aisle four?", "At about 9:15 a.m.", "tells", ("contradiction", 2)),
        ("en", "How long have you worked at Corner Market?", "Ten years.", "tells", ("contradiction", 1)),
        ("en", "What did you do next?", "I did not call an ambulance.", "tells", ("contradiction", 3)),
        (
            "en",
            "What did you do next?",
            "Two customers told me that she was drunk and running.",
            "tells",
            ("addition", None),
        ),
        (
            "en",
            "What was she wearing?",
            "I don't remember what color her coat or her shoes were.",
            "does_not_know",
            None,
        ),
        ("en", "When did you mop aisle four?", "Could you repeat the question?", "tells", None),
        ("en", "Did you see her fall?", "That's right, I didn't.", "disagrees", None),
        ("en", "Did you see her fall?", "Yes, it does. I did not see her fall.", "disagrees", None),
        ("en", "Who called an ambulance?", "I phoned straight away for paramedics.", "tells", None),
        ("en", "Did you see her fall?", "Of course I did.", "agrees", ("contradiction", 3)),
        ("en", "When did you mop aisle four?", "Oh dear, it has slipped my mind.", "does_not_know", ("forgetting", 2)),
        ("en", "What did you do next?", "I called an ambulance. It was the worst day of my whole life.", "tells", None),
        ("zh", "你看见借条了吗？", "没错，就是没看见。", "disagrees", None),
        ("zh", "你看见借条了吗？", "看见了。", "agrees", ("contradiction", 3)),
        ("zh", "王强的妻子在哪里上班？", "这我哪知道。", "does_not_know", None),
        ("zh", "你看见李明交给王强五万元现金，对吗？", "对。", "agrees", None),
        ("zh", "你看见李明交给王强五万元现金，对吗？", "不是的。", "disagrees", ("contradiction", 2)),
        ("zh", "你看见李明交给王强五万元现金，对吗？", "我记不清了。", "does_not_know", ("forgetting", 2)),
        ("zh", "你没有看见借条，对吗？", "没有。", "agrees", None),
        ("zh", "李明交给王强多少钱？", "三万元。", "tells", ("contradiction", 2)),
        ("zh", "后来怎么样了？", "王强当场喝醉了，还打电话骂他妻子。", "tells", ("addition", None)),
    ],
)
def test_an_answer_is_held_against_the_statement(language, question, answer, stance, departure, reading):
    stand = Stand(PLAIN[language], reading=reading)
    assert stand.crossed(question, answer).stance == stance
    assert [(x.kind, x.written and x.written.line) for x in stand.departures()] == ([departure] if departure else [])
    assert all(each.put == stand.question for each in stand.departures())


@pytest.mark.parametrize(
    ("language", "question", "answer", "quoted", "yes", "shows"),
    [
        ("en", "When did you mop aisle four?", "At 9:15 a.m.", "11:30", "Yes.", "inconsistency"),
        ("en", "What then?", "Two customers told me she was drunk and running.", "drunk", "No, it isn't.", "omission"),
        ("en", "When did you mop aisle four?", "At 9:15 a.m.", "11:30", "I misspoke.", "inconsistency"),
        ("en", "You did not see her fall, did you?", "I did.", "did not see", "Yes, it does.", "inconsistency"),
        ("zh", "李明交给王强多少钱？", "三万元。", "五万元", "对。", "inconsistency"),
        ("zh", "后来怎么样了？", "王强当场喝醉了，还打电话骂他妻子。", "喝醉", "对。", "omission"),
    ],
)
def test_a_departure_is_put_once_counts_against_the_witness_and_is_reviewed(
    language, question, answer, quoted, yes, shows
):
    stand = Stand(PLAIN[language])
    stand.crossed(question, answer)
    assert quoted in stand.question.text
    move = stand.say(yes)
    assert (move.manner, move.shows, move.stance) == ("impeached", shows, "agrees")
    assert [each.kind for each in stand.hearing.record.ledger.doubts] == [shows]
    while stand.testifying:
        assert stand.truthfully().manner != "impeached"
    review = stand.review()
    scores = {each.id: each.score for each in review.scores}
    assert [each.quote for each in review.departures] == [answer]
    assert scores["consistency"] < 10 == scores["composure"] and review.held.brief == ""


@pytest.mark.parametrize(
    ("case", "witness", "question", "answer", "quoted"),
    [
        ("cold-store-loan", "ma", "钱是打到你卡上的吗？", "是的，钱是打到我卡上的。", None),
        ("cold-store-loan", "ma", "钱是打到你卡上的吗？", "不是，我没收到过这笔钱。", "我收到沈玉兰转来的36万元"),
        ("cold-store-loan", "ma", "你是原告的亲戚吧？", "是，我爱人是她表妹。", None),
        ("cold-store-loan", "ma", "冷库是什么时候完工的？", "到年底十二月才完工。", "冷库5月完工"),
        ("trail-map", "quill", "What were you paid for?", "They paid me $1,500 for the mural, and nothing else.", None),
        ("greenhouse-deposit", "ibarra", "How much did he send back?", "Ten thousand, and not a penny more.", None),
        ("climbing-wall", "tan", "How far off were you?", "Sixty feet or so, over at the front desk.", None),
        ("climbing-wall", "tan", "Who else was working the floor?", "There were three of us.", "the only attendant"),
    ],
)
def test_other_words_are_read_with_their_question_and_met_with_the_right_sentence(
    case, witness, question, answer, quoted
):
    stand = Stand(CASES[case], witness)
    stand.meaning = MEANINGS["local"](CASES[case].procedure.language)
    stand.put(question)
    stand.take(answer)
    assert [quoted in each.against for each in stand.departures()] == ([True] if quoted else [])


@pytest.mark.parametrize(
    ("case", "witness", "question", "answer", "kind"),
    [
        (
            "charity-funds",
            "ortega",
            "What happened the next day?",
            "Somebody slashed my tires in the parking lot.",
            "addition",
        ),
        (
            "charity-funds",
            "ortega",
            "How did Alan react?",
            "He thanked me calmly and promised to look into it.",
            "contradiction",
        ),
        (
            "renovation-payment",
            "zhou",
            "她对装修说过什么？",
            "她答应年底卖了股票就付钱，还要多给五千奖金。",
            "addition",
        ),
    ],
)
def test_new_matter_is_a_contradiction_only_if_the_statement_cannot_stand_with_it(
    case, witness, question, answer, kind
):
    playable = CaseLibrary(TUNING).load(TUNING / f"{case}.yaml")
    stand = Stand(playable, witness)
    stand.meaning = MEANINGS["local"](playable.procedure.language)
    stand.put(question)
    stand.take(answer)
    assert [each.kind for each in stand.departures()] == [kind]


def test_only_the_part_of_a_sentence_that_is_new_is_said_to_be_nowhere_in_the_statement():
    stand = Stand(PLAIN["en"], reading="local")
    stand.crossed("What then?", "I called an ambulance, and two drunk customers were filming and laughing.")
    assert "two drunk customers were filming" in stand.question.text.lower() and "ambulance" not in stand.question.text


def test_a_question_that_an_objection_has_pushed_out_of_sight_is_shown_again():
    found = CASES["climbing-wall"]
    hearing = begin(Matter(found.case, found.procedure, Setup.testifying("whitby")), 1)
    while hearing.record.cue.task != "direct" or hearing.record.sitting.witness != "whitby":
        hearing = step(hearing)
    hearing = apply(hearing, TakeTurn(hearing.due, Draft(question := "You run the gym, don't you?", (m.Ask(),))))
    hearing = apply(hearing, TakeTurn(hearing.due, Draft("Objection, relevance.", (m.Object(ground="relevance"),))))
    hearing = apply(hearing, TakeTurn(hearing.due, Draft("It is background.", (m.Respond(),))))
    hearing = until_user(apply(hearing, TakeTurn(hearing.due, Draft("Overruled.", (m.Rule(sustained=False),)))))
    assert question in prompt_for(counsel_view(hearing)).text


@pytest.mark.parametrize("reading", ["words", "local"])
@pytest.mark.parametrize(
    ("language", "question", "first", "second", "changed"),
    [
        ("en", "Was the manager on duty?", "Yes.", "No, he wasn't.", True),
        ("en", "Was the manager on duty?", "Yes.", "He was.", False),
        ("en", "Was the manager on duty?", "Yes.", "No. I misspoke before.", False),
        ("en", "How many customers were in the store?", "Five.", "About thirty.", True),
        ("zh", "那天下雨了吗？", "下了。", "没有。", True),
        ("zh", "那天下雨了吗？", "没下。", "没有。", False),
    ],
)
def test_a_witness_is_held_to_their_own_earlier_answer(language, question, first, second, changed, reading):
    stand = Stand(PLAIN[language], reading=reading)
    stand.crossed(question, first)
    assert stand.departures() == []
    stand.crossed(question, second)
    assert [(x.kind, x.against, x.put) for x in stand.departures()] == [("reversal", first, stand.question)] * changed
    if changed:
        assert first[:-1] in stand.question.text and second[:-1] in stand.question.text
        assert stand.say("Yes." if language == "en" else "对。").shows == "inconsistency"
        scores = {each.id: each.score for each in stand.review().scores}
        assert scores["consistency"] < 10


def test_one_sentence_is_read_out_once_however_often_it_was_denied():
    stand = Stand(PLAIN["en"])
    first = stand.question
    stand.say("I have worked at Corner Market for ten years.")
    assert stand.question.text == f"Take your time, and think back. {first.text}"
    stand.say("I have worked at Corner Market for nine years.")
    while stand.testifying:
        stand.truthfully()
    assert len({each.put for each in stand.departures()}) == 1 < len(stand.departures())
    assert sum(each.line is not None for each in stand.hearing.record.sitting.asked) == 1


@pytest.mark.parametrize(
    ("answer", "kind"),
    [("I was Switchback's graphic designer from 2017 until June 2024.", "contradiction"), ("I forget.", "forgetting")],
)
def test_an_author_s_question_is_held_to_the_paragraph_that_answers_it(answer, kind):
    stand = Stand(CASES["trail-map"], "marsh")
    stand.say(answer)
    assert [(each.kind, each.line) for each in stand.departures()] == [(kind, 1)]


def test_a_dodged_question_is_put_again():
    stand = Stand(PLAIN["en"])
    while stand.question.side != "ames" or "didn't" not in stand.question.text:
        stand.truthfully()
    dodged = stand.question.text
    stand.say("Why does that matter?")
    assert stand.question.text == f"That was not my question. {dodged}"


def test_a_witness_who_forgets_on_direct_has_their_memory_refreshed():
    stand = Stand(PLAIN["en"])
    first = stand.question
    stand.say("I don't remember.")
    assert (stand.question.side, stand.question.line) == ("market", 1) and first.text in stand.question.text
    assert stand.say("I have worked there for six years.").passages == (first.topic,)
    assert not stand.hearing.record.ledger.doubts


@pytest.mark.parametrize(
    ("case", "witness"),
    [(name, w.id) for name, each in CASES.items() if "call" in each.procedure.follow_ups for w in each.case.witnesses],
)
def test_each_shipped_witness_is_examined_and_is_not_faulted_for_reading_their_statement(case, witness):
    stand = Stand(CASES[case], witness)
    facts, passages = CASES[case].case.fact, stand.hearing.preparation.passages
    assert stand.testifying
    while stand.testifying:
        fact, planned = facts.get(stand.question.topic), passages.get(stand.question.topic)
        if fact and fact.impeachment:
            stand.hearing = until_user(step(stand.hearing, stand.meaning), stand.meaning)
        elif fact and fact.lead != stand.question.text:
            stand.say(fact.answer)
        else:
            stand.truthfully()
        assert stand.departures() == [], planned
    put = [each for each in stand.hearing.record.sitting.asked if each.witness == witness]
    party = CASES[case].case.witness[witness]
    assert sum(each.side != party.party for each in put) >= min(6, len(party.statement))
    assert stand.review().scores


def on_the_bench(case):
    found = CASES[case]
    return prepared(begin(Matter(found.case, found.procedure, Setup.presiding(difficulty="easy")), 2))


@pytest.mark.parametrize("way", [0, -1])
@pytest.mark.parametrize("case", CASES)
def test_a_person_on_the_bench_can_take_any_hearing_to_its_end_by_either_ruling(case, way):
    hearing, meaning = on_the_bench(case), MEANINGS["words"](CASES[case].procedure.language)
    while next_seat(hearing := until_user(hearing)):
        view = view_of(hearing, "user")
        assert prompt_for(counsel_view(hearing)).title
        words = (
            view.dossier.elements[next(iter(view.dossier.elements))].issue + "?" if view.task.act == "inquire" else ""
        )
        hearing = apply(hearing, turn_by(hearing, "user", ruled(view, meaning, words, [x[way] for x in choices(view)])))
    assert hearing.record.ruling and any(turn.author.is_person for turn in hearing.record.turns)


def test_the_judge_s_words_rule_and_their_weights_decide():
    hearing, meaning = on_the_bench("trail-map"), MEANINGS["words"]("en")
    while hearing.task.act != "rule_objection":
        hearing = step(hearing)
    view = view_of(hearing, "user")
    assert [ruled(view, meaning, x, None).moves[0].sustained for x in ("Sustained.", "Overruled; go on.")] == [
        True,
        False,
    ]
    with pytest.raises(Refusal, match="which way"):
        ruled(view, meaning, "Hmm.", None)
    while hearing.task.act != "decide":
        hearing = step(hearing)
    for side in ("plaintiff", "defendant"):
        weights = [m.Weigh(point=x.id, weight=10 * (x.side == side)) for x in hearing.record.ledger.points.values()]
        draft = ruled(view_of(hearing, "user"), meaning, "So ordered, with regret.", weights)
        assert apply(hearing, turn_by(hearing, "user", draft)).record.ruling.winner == side
        assert draft.text.endswith("with regret.")


def test_the_judge_weighs_evidence_that_nobody_argued_from():
    hearing, meaning = on_the_bench("trail-map"), MEANINGS["words"]("en")
    while hearing.task.act != "argue":
        hearing = step(hearing)
    hearing = until_user(apply(hearing, CutShort()))
    listed = [x for x in prompt_for(counsel_view(hearing)).to_weigh if "owns a valid copyright" in x.issue]
    assert listed and not any(each.argued for each in listed)

    def is_proved(weight):
        weights = [m.Weigh(point=x.point, weight=weight * ("plaintiff" in x.party)) for x in listed]
        ended = apply(hearing, turn_by(hearing, "user", ruled(view_of(hearing, "user"), meaning, "", weights)))
        assert any(f"given {weight} out of 10" in each.comment for each in write_report(ended, "").bench.weights)
        return ended.record.ruling.findings[0].proved

    assert is_proved(9) and not is_proved(0)


@pytest.mark.parametrize(
    ("fault", "presiding", "taken_up"),
    [("misstatement", True, False), ("flattery", True, False), ("unclear", True, True), ("misstatement", False, True)],
)
def test_moot_rebukes_nobody_in_the_name_of_a_person_on_the_bench(fault, presiding, taken_up):
    found = CASES["ferry-office"]
    hearing = begin(Matter(found.case, found.procedure, Setup.presiding() if presiding else Setup.arguing("appellee")))
    while hearing.task.act != "argue":
        hearing = step(hearing)
    hearing = apply(hearing, TakeTurn(hearing.due, Draft("He was in chains.", faults=(m.Fault(kind=fault),))))
    assert (hearing.task.act == "intervene") == taken_up
