"""What Moot says about a draft follows the reader. The draft stays in the court's language."""

import re

import pytest

from court_engine.procedure.phrasing import SLOT, phrasebook
from moot.casework.templates import template_entry, template_translations, templates
from tests.casework.test_by_model import Drafter
from tests.casework.test_routes import Desk, drafted

HAN = re.compile("[\u4e00-\u9fff]")
OTHER = {"en": "zh", "zh": "en"}


def is_in(language, text):
    if language == "en":
        return not HAN.search(text)
    return HAN.search(text) and not re.search("[a-z]+ [a-z]+|[{}]", text)


def reading(language):
    return {"headers": {"Accept-Language": language}}


@pytest.mark.parametrize("language", OTHER)
def test_every_template_is_offered_in_the_readers_language(language):
    for template in templates().values():
        entry = template_entry(template, language)
        said = [entry.title, entry.procedure_title, entry.note, *entry.roles.values(), *(x.title for x in entry.claims)]
        said += [text for x in entry.elements for text in (x.issue, x.standard, x.shown_by)]
        assert [text for text in said if text and ("{" in text or not is_in(language, text))] == []


@pytest.mark.parametrize("language", OTHER)
def test_no_translation_outlives_its_text(language):
    used = {
        text
        for each in templates().values()
        for part in (each, *each.claims, *each.elements)
        for text in dict(part).values()
        if isinstance(text, str)
    }
    assert template_translations(language).keys() - used == set()


def test_every_gap_and_refusal_has_both_languages_with_the_same_slots():
    en, zh = (
        {
            key: set(SLOT.findall(wordings[0]))
            for key, wordings in phrasebook("moot.casework", language).items()
            if key.startswith(("missing.", "refusal.", "called."))
        }
        for language in OTHER
    )
    assert en == zh


@pytest.mark.parametrize(("template", "reader"), [("private-lending", "en"), ("wire-fraud", "zh")])
async def test_gaps_follow_the_reader_before_and_after_the_draft_is_stored(api, template, reader):
    desk = await Desk.begun(api)
    suggested = await desk.ok("GET", "/suggestions", params={"template": template}, **reading(reader))
    filled = await desk.ok(
        "PUT", "/form", json=suggested["form"] | {"facts": "Money changed hands."}, **reading(reader)
    )
    [listed] = (await api.get("/api/own-cases", **reading(reader))).json()
    exported = (await api.post(f"{desk.url}/export")).content
    imported = (await api.post("/api/own-cases/import", files={"file": exported}, **reading(reader))).json()
    assert filled["missing"] == listed["missing"] == imported["missing"]
    for missing in (suggested["missing"], filled["missing"]):
        assert len(missing) > 5 and [gap for gap in missing if not is_in(reader, gap)] == []
    for asked in ({}, reading(OTHER[reader])):
        missing = (await desk.ok("GET", **asked))["missing"]
        assert len(missing) == len(filled["missing"]) and all(is_in(OTHER[reader], gap) for gap in missing)
    assert is_in(OTHER[reader], api.services.cases.get(desk.id).case.elements[0].issue)


@pytest.mark.parametrize(
    ("form", "reader", "said"),
    [
        ({"template": "private-lending", "claims": [{"id": "x"}]}, "en", "This template has no `x`."),
        ({"template": "question-on-appeal"}, "zh", "上诉须有提请裁判的问题。"),
        ({"template": "theft", "admitted": ["act", "intent", "value"]}, "en", "Every element is admitted"),
    ],
)
async def test_the_form_is_refused_in_the_readers_language(api, form, reader, said):
    desk = await Desk.begun(api)
    assert (await api.put(f"{desk.url}/form", json=form, **reading(reader))).json()["detail"].startswith(said)


async def test_a_model_is_asked_for_its_gaps_in_the_readers_language(connect):
    api = connect(model=(model := Drafter()))
    desk = await drafted(api)
    await desk.ok("POST", "/drafting", json={}, **reading("zh"))
    await api.services.casework.drafts.settled()
    assert "Write `missing`, and nothing else, in Chinese" in str(model.requests[0].messages)
    assert (
        "以下依据未能核对，使用前请自行查证：28 U.S.C. § 1332。" in (await desk.ok("GET", **reading("zh")))["missing"]
    )


async def test_the_roles_in_a_copyable_or_a_tied_case_follow_the_reader(api):
    cases = (await api.get("/api/copyable-cases", **reading("en"))).json()
    assert all(is_in("en", party["role"]) for each in cases for party in each["parties"])
    tie = {"case": next(each["id"] for each in cases if each["procedure"] == "prc-civil"), "side": "plaintiff"}
    opened = (await api.post("/api/consultations", json={"tie": tie}, **reading("en"))).json()
    assert opened["tie"]["role"] == "the plaintiff"
    assert (await api.get(f"/api/consultations/{opened['id']}")).json()["tie"]["role"] == "原告"
