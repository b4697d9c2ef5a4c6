"""A result that is too long for a model is still whole JSON, and says how to read on."""

import json

from moot.models.tool_results import written

OPINION = "The Court holds. " * 2000


def test_a_long_text_is_cut_inside_its_json_and_can_be_read_on_from_the_cut():
    shown = written({"text": OPINION[500:], "next_offset": None, "edition": "2024"}, 6000, offset=500)
    read = json.loads(shown)
    assert 5900 < len(shown) <= 6000
    assert read["edition"] == "2024"
    assert read["text"] == f"{OPINION[500 : read['next_offset']]} [Cut short.]"


def test_the_best_passages_are_kept_whole_and_the_rest_are_counted():
    passages = [{"offset": at, "text": OPINION[at : at + 2000]} for at in range(0, 10_000, 2000)]
    read = json.loads(
        written({"citations": ["384 U.S. 436", "86 S. Ct. 1602", "16 L. Ed. 2d 694"], "opinions": passages}, 6000)
    )
    assert read["opinions"] == [*passages[:2], "[3 more left out.]"]
    assert len(read["citations"]) == 3
