import re

from hypothesis import given
from hypothesis import strategies as st

from tools_gateway.output_check.sanitiser import sanitise

LAYOUT = ["|", " | ", "\n", "\n\n\n", "---", "**", "```", "[[1]]", "【2】", " ", ":"]
DEBRIS = ["<think>x</think>", "<|im_end|>", "<script>x</script>", "<img src=x>", "\u200b"]
WORDS = [" not ", " paid ", " 借条 ", " 360 "]


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=40).map("".join)


@given(st.text() | texts([*LAYOUT, *DEBRIS, *WORDS, "<", ">", "<thi", "nk>", "[", "]"]))
def test_cleaning_twice_changes_nothing_more(text):
    assert sanitise(sanitise(text)) == sanitise(text)


@given(texts([*LAYOUT, *DEBRIS, *WORDS]))
def test_no_word_is_lost_and_no_debris_is_kept(text):
    assert re.findall("not|paid|借条|360", sanitise(text)) == re.findall("not|paid|借条|360", text)
    assert "x" not in sanitise(text)


def test_a_ragged_table_is_squared():
    assert sanitise("| a | b\n| 1 |") == "| a | b |\n| --- | --- |\n| 1 |  |"
