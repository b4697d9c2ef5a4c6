import re

import pytest

from tests.casework.papers import COMPLAINT, SUIT
from tests.casework.test_routes import Desk


def reading(language):
    return {"headers": {"Accept-Language": language}}


def is_in(language, text):
    return bool(re.search("[\u4e00-\u9fff]", text)) == (language == "zh")


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_every_template_is_offered_in_the_readers_language(api, language):
    listed = (await api.get("/api/templates", **reading(language))).json()
    assert listed and all(
        is_in(language, each["title"]) and is_in(language, each["procedure_title"]) for each in listed
    )


@pytest.mark.parametrize("paper", [COMPLAINT, SUIT], ids=["en", "zh"])
@pytest.mark.parametrize(("reader", "said"), [("en", "do not hold them"), ("zh", "没有其内容")])
async def test_remarks_follow_the_reader_before_and_after_the_draft_is_stored(api, paper, reader, said):
    desk = await Desk.begun(api)
    await desk.upload("paper.txt", paper, "public")
    suggested = await desk.ok("GET", "/suggestions", **reading(reader))
    saved = await desk.ok("PUT", "/form", json=suggested["form"], **reading(reader))
    later = await desk.ok("GET", **reading(reader))
    assert said in str(suggested["missing"]) and suggested["missing"] == saved["missing"] == later["missing"]
    assert said in str((await desk.ok("GET", "/form", **reading(reader)))["standing"]["lacks"])


async def test_the_roles_in_a_copyable_or_a_tied_case_follow_the_reader(api):
    cases = (await api.get("/api/copyable-cases", **reading("en"))).json()
    assert all(is_in("en", party["role"].removesuffix(party["name"])) for each in cases for party in each["parties"])
    tie = {"case": next(each["id"] for each in cases if each["procedure"] == "prc-civil"), "side": "plaintiff"}
    opened = (await api.post("/api/consultations", json={"tie": tie}, **reading("en"))).json()
    assert opened["tie"]["role"] == "the plaintiff"
    assert (await api.get(f"/api/consultations/{opened['id']}")).json()["tie"]["role"] == "原告"
