import pytest

from moot.speech.names import CaseNames
from moot.speech.transcriber import without_hesitations

ENGLISH = CaseNames(
    "en", ("Abena Osei", "Rosa Villanueva", "Dale Brandt", "Jane Mundy"), "He met Dana Brand at Orvell."
)
CHINESE = CaseNames("zh", ("沈玉兰", "程实", "何志刚"), "何志钢是另一个人。")


@pytest.mark.parametrize(
    ("names", "heard", "written"),
    [
        (ENGLISH, "When did you examine Abina Osay?", "When did you examine Abena Osei?"),
        (ENGLISH, "You saw Ms. Villa Nueva and a Bener.", "You saw Ms. Villanueva and Abena."),
        (ENGLISH, "Mr. Brant went to Orvel.", "Mr. Brandt went to Orvell."),
        (ENGLISH, "Ms. Brand was there.", None),  # The papers have her too.
        (ENGLISH, "It was a Monday in June.", None),
        (ENGLISH, "Rose bushes hid the brand. Did Mr. Thompson see it?", None),
        (CHINESE, "深玉蓝把钱交给了和志刚。", "沈玉兰把钱交给了何志刚。"),
        (CHINESE, "成石，你要诚实回答。", "程实，你要诚实回答。"),
        (CHINESE, "何志钢在场吗？", None),
        (CHINESE, "工程是谁完成的？", None),
        (CHINESE, "对真实性没有意义,对证明目的有意义。", "对真实性没有异议，对证明目的有异议。"),
        (CHINESE, "这份证据对本案没有意义。", None),
    ],
)
def test_a_name_written_by_ear_is_respelled_and_other_words_are_not(names, heard, written):
    assert names.respelled(heard) == (written or heard)


@pytest.mark.parametrize(
    ("said", "text", "fillers"),
    [
        ("Um, you left, uh, early.", "You left, early.", ["um", "uh"]),
        ("Uh-huh. You went to the ER with an umbrella.", "Uh-huh. You went to the ER with an umbrella.", []),
        ("嗯，你当时，呃，在哪里？", "你当时，在哪里？", ["嗯", "呃"]),
    ],
)
def test_hesitations_are_counted_and_kept_off_the_record(said, text, fillers):
    assert without_hesitations(said) == (text, fillers)
