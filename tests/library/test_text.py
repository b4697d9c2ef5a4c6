import pytest

from moot_base.text.numerals import number, quantity
from moot_base.text.sentences import prose_spans


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("1,500", 1500),
        ("eighty-four thousand", 84_000),
        ("seventy-two hundred", 7200),
        ("two hundred and ten thousand", 210_000),
        ("1.5 million", 1_500_000),
        ("a dozen", 12),
        ("一百零五", 105),
        ("四千二", 4200),
        ("五八五", 585),
        ("二○二四", 2024),
        ("18万5千", 185_000),
        ("壹拾贰万叁仟", 123_000),
        ("百", 100),
        *((label, None) for label in ("", "A", "1A", "2-3", "十十", "证据")),
    ],
)
def test_a_number_is_read_however_it_is_written(written, value):
    assert (quantity(written), number(written)) == (value, value)


@pytest.mark.parametrize(
    "cut",
    [
        "See Fed. R. Evid. 802 and 135 S. Ct. 2584, at p. 5 of art. 3.| It is so.",
        "It is in Exhibit A.| Dr. Ames said “Stop. Go back.”| He left.",
        "She asked “Why?” and left, e.g. by car.",
        "The use . . . Congress meant is fair.| 17 U.S.C. § 107.",
        "他说“我没借。我不还。”|然后走了。",
        "合同有“逾期不退。”的约定（见附件。）为证。|一、还款；|二、付息。",
    ],
)
def test_prose_is_cut_between_its_sentences_and_nowhere_else(cut):
    text = cut.replace("|", "")
    assert [text[start:end] for start, end in prose_spans(text, semicolons=True)] == cut.split("|")
