"""A transcription may lack any mark, so the moves that are read must be the same without them."""

import re

import pytest

CROSS = [
    ("You never signed a written agreement, did you?", "ask"),
    ("Did you ask her to strike that line from the invoice?", "ask"),
    ("You would like to strike a deal with her, wouldn't you?", "ask"),
    ("You had no further questions for Ms. Quill, did you?", "ask"),
    ("And you heard nothing further from her, correct?", "ask"),
    ("You lied to her, didn't you?", "ask"),
    ("Move to strike, Your Honor. Nonresponsive.", "strike"),
    ("I have no further questions, Your Honor.", "rest"),
    ("Thank you, Mr. Brandt. Nothing further.", "rest"),
]


@pytest.mark.parametrize("bare", [lambda text: text.replace("?", "."), lambda text: re.sub("[,.?]", "", text).lower()])
async def test_a_cross_is_read_the_same_without_its_punctuation(api, bare):
    branch = await api.open("trail-map", witness="brandt", objections=False)
    branch = await api.do(branch, "turns", text="You paid her only once, correct?")
    read = [(await api.order(branch, "read", text=bare(text))).json() for text, _ in CROSS]
    kinds = [[each["kind"] for each in [*x["moves"], *(b["move"] for b in x["blocked"])]] for x in read]
    assert kinds == [[kind] for _, kind in CROSS]
