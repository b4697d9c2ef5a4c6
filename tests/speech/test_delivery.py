"""What a turn's timings do to the clock and the review."""

import pytest

POINT = "Mr. Lindqvist was in custody, because no reasonable person would have felt free to leave."
LONG = "You printed her map on the can " + "and you sold it in the shop " * 3 + "that spring, didn't you?"


async def measures(api, branch, language="en"):
    await api.do(branch, "end")
    report = await api.services.reviews.read(await api.services.court.branch(branch["id"]), language=language)
    return report.delivery and {each.id: each for each in report.delivery.measures}


@pytest.mark.parametrize(
    ("delivery", "more"),
    [
        ({"seconds": 66, "words": 15}, 60),
        ({"seconds": 20, "words": 5}, 18),  # Ten words were typed.
        ({"seconds": 0, "words": 15}, -3),
    ],
)
async def test_the_clock_is_charged_the_seconds_that_a_turn_really_took(api, delivery, more):
    typed = await api.do(await api.open("ferry-office", "appellant"), "turns", text=POINT)
    spoken = await api.do(await api.open("ferry-office", "appellant"), "turns", text=POINT, delivery=delivery)
    assert typed["prompt"]["seconds"] - spoken["prompt"]["seconds"] == more


async def test_the_review_reports_pace_fillers_silences_and_long_questions(api):
    branch = await api.open("trail-map", witness="brandt", objections=False)
    first = len(branch["turns"])
    slow = {"seconds": 11, "words": 9, "pauses": [1.2, 5], "fillers": ["um", "um"]}
    branch = await api.do(branch, "turns", text="You paid her, you know, only once, correct?", delivery=slow)
    branch = await api.do(branch, "turns", text="You read the invoice, didn't you?")
    branch = await api.do(branch, "turns", text=LONG, delivery={"seconds": 6, "words": 33})
    found = await measures(api, branch)
    assert {name: (each.value, each.turns) for name, each in found.items()} == {
        "pace": ("210 words a minute", []),
        "fillers": ("3", [first]),
        "silences": ("1", [first]),
        "questions": ("20 words", [first + 4]),
    }
    assert "Slow down" in found["pace"].comment and "“um” ×2" in found["fillers"].comment
    assert "210 words a minute" in (await api.get(f"/api/branches/{branch['id']}/export?part=review")).text


async def test_time_used_is_set_against_time_allowed_less_what_was_reserved(api):
    branch = await api.open("ferry-office", "appellant")
    assert branch["prompt"]["breaks_in"]
    text = f"{POINT} I reserve three minutes for rebuttal."
    branch = await api.do(branch, "turns", text=text, delivery={"seconds": 800, "words": 21})
    time = (await measures(api, branch, "zh"))["time"]
    assert (time.value.endswith("/ 12:00"), time.comment[:4]) == (True, "超时1:")


async def test_a_typed_hearing_has_no_delivery_and_impossible_timings_are_refused(api):
    branch = await api.open("ferry-office", "appellant")
    assert (await api.order(branch, "turns", text=POINT, delivery={"seconds": -60})).status_code == 422
    assert await measures(api, await api.do(branch, "turns", text=POINT)) is None
