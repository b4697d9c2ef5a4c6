import json

import pytest
from eventsourcing.persistence import StoredEvent

from moot.consultations.streams import stream_of
from moot_base.text.tokens import tokens
from projections.memory.dialogue import Entry, memories_of
from projections.memory.recall import tokens_in
from tests.consultation.conftest import Scripted, calls

LOAN = "Ames lent Brook $500,000 on March 1, 2019 at 12% interest. The note was signed in Denver."
LOAN_ZH = "2019年3月1日，张某借给李某50万元，月息3%。借条是在杭州签的。"


@pytest.mark.parametrize(
    ("told", "then", "kept", "gone"),
    [
        (LOAN, "Correction: it was $300,000, not $500,000.", ["$300,000 on March 1, 2019 at 12%"], ["500,000"]),
        (LOAN, "I misspoke. The amount was 300,000.", ["300,000 on March 1, 2019"], ["500,000"]),
        (LOAN, "Actually the interest was 9%.", ["$500,000 on March 1, 2019 at 9%"], ["12%"]),
        (LOAN, "Sorry, the loan was in 2018, not 2019.", ["March 1, 2018"], ["2019"]),
        (LOAN, "Correction: the note was signed in Boston, not Denver.", ["Boston", "$500,000"], ["signed in Denver"]),
        (LOAN, "Actually, Ames also lent Cole $7,000.", ["$500,000", "$7,000"], []),
        (LOAN, "Actually, the trial is set for 2025.", ["March 1, 2019", "2025"], []),
        (LOAN, "What should be the rate if it were 20%?", ["12%"], []),
        (LOAN_ZH, "更正一下，借款金额不是50万元，而是30万元。", ["2019年3月1日，张某借给李某30万元，月息3%"], ["50万"]),
        (LOAN_ZH, "我记错了，月息是2%。", ["50万元，月息2%"], ["3%"]),
        (LOAN_ZH, "说错了，借款日期是4月2日。", ["2019年4月2日"], ["3月1日"]),
        (LOAN_ZH, "更正：借条是在南京签的，不是杭州。", ["南京", "50万元"], ["在杭州签"]),
        (LOAN_ZH, "其实他后来又借了5万元。", ["50万元", "5万元"], []),
    ],
)
def test_a_correction_changes_what_it_is_about_and_nothing_else(told, then, kept, gone):
    text = " ".join(each.text for each in memories_of([Entry("asked", 0, told), Entry("asked", 1, then)], tokens))
    assert [words for words in kept if words not in text] == []
    assert [words for words in gone if words in text] == []


async def test_a_fact_corrected_in_turn_3_is_the_one_used_in_turn_40(start):
    echo = "On $500,000 at 12%, a year's interest is $60,000."
    filler = "That turns on the law of the forum, and on what the parties have said and done about it. " * 12
    api = start(model := Scripted({"0/answer": [echo], "1/answer": [echo]}, otherwise=filler))
    name = await api.begin()
    await api.ask(name, f"{LOAN} What is a year's interest?")
    await api.ask(name, "Would you say that again?")
    await api.ask(name, "Correction: the loan was $300,000, not $500,000.")
    for turn in range(3, 39):
        await api.ask(name, f"Witness number {turn} lives far away and is busy. How do I serve a subpoena on them?")
    await api.ask(name, "What do we put in the prayer for relief?")
    (middle,), (last,) = model.sent("19/answer"), model.sent("39/answer")
    assert "$300,000 on March 1, 2019" in last
    assert "500,000" not in last and "60,000" not in last
    assert tokens_in(last) < 1.2 * tokens_in(middle)


async def test_with_no_model_a_corrected_date_chooses_the_law(start):
    api = start()
    await api.ask(name := await api.begin(), f"{LOAN_ZH}利息能支持多少？")
    assert "2021年3月1日，张某" in (await api.ask(name, "更正：借款是2021年，不是2019年。"))["answer"]["text"]
    assert (await api.ask(name, "诉讼时效多久？"))["answer"]["dates"][0] == "2021-03-01"


async def test_the_user_and_the_model_can_inspect_correct_and_forget(start):
    amends = calls(("correct_memory", {"id": "1.1", "text": "Ames lent Brook $9."}), ("forget_memory", {"id": "9.9"}))
    api = start(model := Scripted({"1/answer": [calls(("inspect_memory", {})), amends]}))
    await api.ask(name := await api.begin(), LOAN)
    await api.ask(name, "Put that right, will you?")
    assert "no such memory" in model.sent("1/answer")[-1]
    memories = f"/api/consultations/{name}/memories"
    assert api.ok(await api.get(memories, params={"about": "note signed"}))[0]["id"] == "1.2"
    assert (await api.delete(f"{memories}/1.2")).status_code == 204
    assert (await api.put(f"{memories}/1.2", json={"text": "Back."})).status_code == 404
    await api.ask(name, "Where was the note signed, and for how much?")
    (sent,) = model.sent("2/answer")
    assert "Brook $9." in sent and "Denver" not in sent and "500,000" not in sent


async def test_what_the_first_release_corrected_or_forgot_is_still_those_very_words(start):
    api = start(Scripted())
    told = 'I saw Dr. Ames at noon. He said "Stop. Pay me now." and left. The note is lost. It was for $500.'
    await api.ask(name := await api.begin(), told)
    store, stream = api.services.court.archive.store, stream_of(name)
    # That release cut after "Dr." and within the quotation.
    amends = [("corrected", {"memory": "1.2", "text": "Brook at noon."}), ("forgotten", {"memory": "1.5"})]
    for version, (act, data) in enumerate(amends, len(store.read(stream)) + 1):
        state = json.dumps({"at": "2026-01-01T00:00:00+00:00", "informed": False, "data": data})
        store.load([StoredEvent(stream, version, f"memory_{act}.v1", state.encode())])
    kept = [each["text"] for each in api.ok(await api.get(f"/api/consultations/{name}/memories"))]
    assert kept == ["I saw Dr.", "Brook at noon.", 'He said "Stop. Pay me now." and left.', "It was for $500."]
