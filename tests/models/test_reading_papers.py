"""A chat model reads the papers of a plain case for how they bear on the elements."""

import json
import re

import pytest

from tests.engine.test_bearings import CASE
from tests.models.stand_ins import error, reply

PUDDLE, NO_SIGN = "There was a puddle on the floor.", "I did not see a warning sign."
ADMISSION = "The store gave no warning of the wet floor."


def finds(found, otherwise=None):
    """Gives these bearings, by the words of the passage. `otherwise` is the reply about Boyd's statement."""

    def answer(request):
        paper = request["messages"][1]["content"]
        if otherwise and "Tom Boyd" in paper:
            return otherwise
        numbered = re.findall(r'^(\d+)\. "(.*)"$', paper, re.MULTILINE)
        keys = ("passage", "element", "direction", "strength")
        rows = [dict(zip(keys, (int(at), *found[text]), strict=True)) for at, text in numbered if text in found]
        return reply(json.dumps({"bearings": rows}))

    return answer


async def prepared(api):
    saved = await api.post("/api/own-cases/import", files={"file": ("case.yaml", CASE)})
    branch = await api.open(saved.json()["id"], "ames")
    return (await api.services.court.runner.load(branch["id"])).state.preparation


def weights(preparation):
    return {(each.text, each.element): (each.helps, each.weight) for each in preparation.weighed}


async def test_evidence_weighs_as_the_model_found_and_what_it_passed_over_weighs_nothing(start):
    found = {
        PUDDLE: ("wet", "supports", "strong"),
        NO_SIGN: ("no-warning", "supports", "slight"),
        ADMISSION: ("no-warning", "supports", "direct"),
        "The floor of the aisle was dry at ten.": ("wet", "either", "direct"),
    }
    preparation = await prepared(start(finds(found), also=["reader"]))
    assert preparation.reader == "model"
    assert weights(preparation) == {
        (PUDDLE, "wet"): ("ames", 4),
        (NO_SIGN, "no-warning"): ("ames", 2),
        (ADMISSION, "no-warning"): ("ames", 7),
        ("The floor of the aisle was dry at ten.", "wet"): (None, 2),
    }


async def test_each_paper_is_read_alone_and_the_model_is_told_who_speaks(start, provider):
    await prepared(start(finds({PUDDLE: ("wet", "supports", "strong")}), also=["reader"]))
    sent = [json.dumps(each["messages"]) for each in provider.requests]
    (boyd,) = (each for each in sent if "clerk for two years" in each)
    assert "Tom Boyd" in boyd
    assert "puddle" not in boyd
    assert "dry at ten" not in boyd


@pytest.mark.parametrize(
    "fault",
    [
        reply("Certainly!"),
        reply('{"bearings": [{"passage": 9, "element": "wet", "direction": "opposes", "strength": "direct"}]}'),
        reply('{"bearings": [{"passage": 1, "element": "fraud", "direction": "opposes", "strength": "direct"}]}'),
        error(400, "This model's maximum context length is 10 tokens"),
    ],
)
async def test_a_paper_that_the_model_fails_on_is_read_without_it(start, fault):
    found = weights(await prepared(start(finds({PUDDLE: ("wet", "opposes", "slight")}, fault), also=["reader"])))
    assert found[PUDDLE, "wet"][0] == "market"
    assert found[ADMISSION, "no-warning"][0] == "ames"


async def test_a_model_that_finds_no_evidence_at_all_is_not_believed(start):
    preparation = await prepared(start(finds({}), also=["reader"]))
    assert preparation.reader == "words"
    assert weights(preparation)[ADMISSION, "no-warning"][0] == "ames"
