"""The draft as it is checked: saved as it goes, and in step with the editor."""

import pytest

from court_engine.case.writing import case_data
from moot.case_library import shipped_cases
from tests.casework.papers import COMPLAINT
from tests.casework.test_by_model import finished
from tests.casework.test_routes import CANARY, Desk, drafted, holding, prepared


def stored(desk):
    return desk.api.services.cases.get(desk.id).case


async def changed(desk, change):
    form = await desk.ok("GET", "/form")
    change(form)
    return await desk.ok("PUT", "/form", json=form)


async def test_papers_are_read_in_the_background_with_no_model(api):
    desk = await Desk.begun(api)
    await desk.upload("complaint.txt", COMPLAINT, "public")
    await desk.ok("POST", "/drafting", json={"by": "form", "side": "defendant"})
    status = await finished(desk)
    assert (status["status"], status["done"], status["total"]) == ("done", 1, 1)
    assert (await desk.ok("GET"))["side"] == "defendant"


async def test_an_unfinished_draft_is_kept_and_the_last_whole_case_stands(api):
    desk = await drafted(api)
    before = stored(desk)
    saved = await changed(desk, lambda form: form.update(claims=[], notes="Half a thought"))
    assert saved["standing"]["problems"] and stored(desk) == before
    assert (await desk.ok("GET", "/form"))["notes"] == "Half a thought"


async def test_a_claim_with_nothing_to_prove_is_kept_in_the_draft_and_named(api):
    desk = await drafted(api)
    saved = await changed(desk, lambda form: form["claims"].append({"title": "Fraud", "by": "plaintiff"}))
    assert "Fraud" in str(saved["standing"]["lacks"]) and "Fraud" not in [each.title for each in stored(desk).claims]
    assert (await desk.ok("GET", "/form"))["claims"][-1]["title"] == "Fraud"


async def test_a_second_tab_cannot_overwrite_the_first(api):
    desk = await drafted(api)
    old = await desk.ok("GET", "/form")
    await changed(desk, lambda form: form.update(title="First"))
    assert (await api.put(f"{desk.url}/form", json=old | {"title": "Second"})).json()["code"] == "stale_revision"


async def test_the_draft_and_the_editor_each_keep_the_others_changes(api):
    desk = await prepared(api)
    shown = await desk.ok("GET", "/case")
    shown["case"]["exhibits"][0]["title"] = "The contract"
    await desk.ok("PUT", "/case", json=shown)
    await changed(desk, lambda form: form["exhibits"].pop())
    case = stored(desk)
    assert case.exhibits[0].title == "The contract" and all(each.brief for each in case.parties)
    assert [each.evidence for each in case.arguments] == [("exhibit-1",)]
    assert "The plan of the defendant" not in str(await desk.ok("GET", "/form"))


@pytest.mark.parametrize("name", shipped_cases())
async def test_an_authored_case_goes_through_the_draft_unchanged(api, name):
    desk = await Desk.begun(api, copy_of=name)
    before = case_data(stored(desk))
    assert not (await changed(desk, lambda _: None))["standing"]["problems"]
    assert case_data(stored(desk)) == before


async def test_words_taken_from_a_private_paper_go_when_it_is_deleted_and_other_corrections_stay(api, tmp_path):
    desk = await drafted(api, f"The hinges were the cheap kind, {CANARY}, and we knew it.")
    taken = {"source": {"document": desk.memo}, "text": f"The hinges were the cheap kind, {CANARY}"}

    def select(form):
        form["parties"][0]["name"] = "Harbour Glass LLC"
        form["agreed"].append(taken)
        form["exhibits"].append(taken | {"title": "Note", "party": "plaintiff", "include": False})
        form["elements"].append({"id": "hinges", "statement": taken["text"], "source": taken["source"]})
        form["claims"].append({"title": taken["text"], "by": "plaintiff", "elements": ["hinges"], **taken})

    await changed(desk, select)
    assert CANARY in stored(desk).agreed[-1]
    await desk.ok("DELETE", f"/files/{desk.memo}", params={"hearings": "erase"})
    assert not holding(tmp_path) and stored(desk).parties[0].name == "Harbour Glass LLC"


async def test_a_change_of_side_takes_the_users_papers_along_and_ends_their_leave(api):
    desk = await drafted(api, f"Exhibit 7: Diary\nThe doors were defective, {CANARY}.")
    await changed(desk, lambda form: form["exhibits"][-1].update(include=True))
    assert stored(desk).exhibits[-1].title == "Diary"
    await changed(desk, lambda form: form.update(side="defendant"))
    case = stored(desk)
    assert CANARY not in case.model_dump_json(exclude={"documents"}) and case.documents[-1].seen_by == ("defendant",)
