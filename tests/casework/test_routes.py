import json

from court_engine.case.writing import case_data
from moot.owners import LOCAL
from moot_base.text.sentences import sentences
from tests.casework.papers import ANSWER, COMPLAINT
from tests.documents.files import pdf

CANARY = "zebrafinch7741"


class Desk:
    """One case of the user's, through the API."""

    def __init__(self, api, name):
        self.api, self.id, self.url = api, name, f"/api/own-cases/{name}"

    @classmethod
    async def begun(cls, api, **order):
        return cls(api, (await api.post("/api/own-cases", json=order)).json()["id"])

    async def ok(self, method, route="", **sent):
        response = await self.api.request(method, self.url + route, **sent)
        assert response.status_code < 300, response.text
        return response.json() if response.content else None

    async def upload(self, name, text, visibility=None):
        data = {"visibility": visibility} if visibility else {}
        return await self.ok("POST", "/files", files=[("files", (name, text))], data=data)

    async def draft(self, **query):
        return await self.ok("PUT", "/form", json=(await self.ok("GET", "/suggestions", params=query))["form"])


async def drafted(api, private=f"The client thinks {CANARY} of the hinges."):
    desk = await Desk.begun(api)
    await desk.upload("complaint.txt", COMPLAINT, "public")
    await desk.upload("answer.txt", ANSWER, "public")
    desk.memo = (await desk.upload("memo.txt", private))["files"][0]["id"]
    await desk.draft()
    return desk


async def prepared(api):
    """With a brief and an argument for each side, as an author or the first release leaves a case."""
    desk = await drafted(api)
    case = case_data(api.services.cases.get(desk.id).case)
    for party, exhibit in zip(case["parties"], ("exhibit-1", "exhibit-2"), strict=True):
        said = dict.fromkeys(("title", "speech", "finding"), f"The {party['id']} is right.")
        point = {"id": party["id"], "party": party["id"], "element": "element-2", "weight": 3, "evidence": [exhibit]}
        party["brief"], case["arguments"] = (
            f"The plan of the {party['id']}.",
            [*case.get("arguments", ()), point | said],
        )
    api.services.casework.cases.save(LOCAL, case)
    return desk


def holding(home, canary=CANARY):
    return [path for path in home.rglob("*") if path.is_file() and canary.encode() in path.read_bytes()]


async def test_papers_become_a_hearing_that_ends_in_a_ruling(api):
    desk = await drafted(api)
    [listed] = (await api.get("/api/own-cases")).json()
    assert listed["title"] == "Harbor Glass LLC v. Pine Street Hotels, Inc."
    assert [(file["visibility"], file["looks_public"]) for file in listed["files"]][1:] == [
        ("public", True),
        ("mine", False),
    ]
    branch = await api.open(desk.id, "plaintiff", auto=True)
    assert branch["ruling"]["winner"] and "$96,000" in json.dumps(branch["turns"])


async def test_what_cannot_be_read_is_named_and_the_rest_is_kept(api):
    desk = await Desk.begun(api)
    added = await desk.ok("POST", "/files", files=[("files", ("a.pdf", pdf(None))), ("files", ("诉状.txt", COMPLAINT))])
    assert [file["name"] for file in added["files"]] == ["诉状.txt"] and "OCR" in added["refused"][0]["reason"]
    suggested = await desk.ok("GET", "/suggestions")
    assert "No paper is marked public" in str(suggested["missing"]) and not any(
        each["name"] for each in suggested["form"]["parties"]
    )


async def test_the_editor_hides_the_other_side_and_keeps_it_on_saving(api):
    desk = await prepared(api)
    before, shown = api.services.cases.get(desk.id).case, await desk.ok("GET", "/case")
    assert shown["hidden_side"] == "defendant" and {each["party"] for each in shown["case"]["arguments"]} == {
        "plaintiff"
    }
    assert before.party["defendant"].brief not in json.dumps(shown)
    await desk.ok("PUT", "/case", json=shown)
    assert api.services.cases.get(desk.id).case == before


async def test_problems_are_located_and_an_invalid_or_stale_edit_is_not_saved(api):
    desk = await prepared(api)
    shown = await desk.ok("GET", "/case")
    shown["case"]["arguments"][0] |= {"weight": 11, "element": "nothing"}
    paths = [each["path"] for each in await desk.ok("POST", "/check", json=shown)]
    assert sorted(paths) == [["arguments", 0, "element"], ["arguments", 0, "weight"]]
    refused = await api.put(f"{desk.url}/case", json=shown)
    assert refused.status_code == 422 and len(refused.json()["problems"]) == 2
    shown = await desk.ok("GET", "/case")
    await desk.ok("PUT", "/case", json=shown | {"case": shown["case"] | {"title": "Renamed"}})
    assert (await api.put(f"{desk.url}/case", json=shown)).json()["code"] == "stale_revision"


async def test_editing_leaves_a_begun_hearing_alone_and_looking_labels_later_play(api):
    desk = await drafted(api)
    branch, shown = await api.open(desk.id), await desk.ok("GET", "/case")
    shown["case"]["parties"][0]["name"] = "Someone Else"
    await desk.ok("PUT", "/case", json=shown)
    branch = await api.delegate(branch, 2)
    assert "Someone Else" not in json.dumps(branch) and not branch["informed"]
    assert (await desk.ok("POST", "/curtain"))["hidden_side"] is None
    assert (await api.delegate(branch, 1))["informed"] and (await api.open(desk.id))["informed"]


async def test_playing_the_hidden_side_labels_all_later_play(api):
    desk = await drafted(api)
    earlier, order = await api.open(desk.id), {"case": desk.id, "side": "defendant"}
    refused = await api.post("/api/hearings", json=order | {"drill": "no-such"})
    assert refused.is_client_error and not (await desk.ok("GET", ""))["informed"]
    assert (await api.open(desk.id, side="defendant"))["informed"]
    assert (await api.delegate(earlier, 1))["informed"] and (await api.open(desk.id))["informed"]


async def test_an_exported_case_imports_as_it_was_and_overwrites_nothing(api):
    desk = await drafted(api)
    text = (await api.post(f"{desk.url}/export", params={"private": True})).text
    copy = (await api.post("/api/own-cases/import", files={"file": ("case.yaml", text.encode("utf-16"))})).json()
    cases = api.services.cases
    assert (
        copy["id"] != desk.id
        and cases.get(copy["id"]).case.model_copy(update={"id": desk.id}) == cases.get(desk.id).case
    )
    broken = await api.post("/api/own-cases/import", files={"file": ("x", text.replace("us-civil-bench", "../x.yaml"))})
    assert [(each["line"], each["path"]) for each in broken.json()["problems"]] == [(4, ["procedure"])]


async def test_deleting_a_case_asks_about_its_hearings_and_leaves_no_trace(api, tmp_path):
    desk = await drafted(api)
    branch = await api.open(desk.id, auto=True)
    held = await api.delete(desk.url)
    assert held.status_code == 409 and [each["id"] for each in held.json()["holders"]["hearings"]] == [
        branch["hearing"]
    ]
    assert holding(tmp_path)
    await desk.ok("DELETE", params={"hearings": "erase"})
    assert (
        not holding(tmp_path) and not holding(tmp_path, "Pine Street") and (await api.get(desk.url)).status_code == 404
    )


async def test_deleting_a_private_file_leaves_the_case_and_no_trace(api, tmp_path):
    desk = await drafted(api)
    await api.open(desk.id)
    assert (await api.delete(f"{desk.url}/files/{desk.memo}")).json()["holders"]["hearings"]
    await desk.ok("DELETE", f"/files/{desk.memo}", params={"hearings": "erase"})
    assert not holding(tmp_path) and (await desk.ok("GET"))["playable"]


async def test_deleting_a_pleading_shows_and_removes_only_what_came_from_it(api, tmp_path):
    desk = await prepared(api)
    shown = await desk.ok("GET", "/case")
    shown["case"]["parties"][0]["brief"] = "My own edit, which no paper holds."
    await desk.ok("PUT", "/case", json=shown)
    before, answer = api.services.cases.get(desk.id).case, (await desk.ok("GET"))["files"][1]["id"]
    held = await api.delete(f"{desk.url}/files/{answer}")
    assert held.status_code == 409 and api.services.cases.get(desk.id).case == before
    removes = [(each["part"], each["text"]) for each in held.json()["holders"]["removes"]]
    assert {"exhibits", "parties", "claims", "agreed"} <= dict(removes).keys() and len(set(removes)) == len(removes)
    visible = {each["title"] for each in shown["case"]["arguments"]}
    assert {text for part, text in removes if part == "arguments"} <= visible
    await desk.ok("DELETE", f"/files/{answer}", params={"hearings": "keep"})
    after = api.services.cases.get(desk.id).case
    assert after.party["plaintiff"] == before.party["plaintiff"] and after.claims == before.claims[:1]
    assert [each.by for each in before.claims[1:]] == ["defendant"] and before.agreed and not after.agreed
    longest = max(sentences(before.party["defendant"].pleading), key=len)
    assert not holding(tmp_path, longest[:50]) and (await api.open(desk.id, auto=True))["ruling"]


async def test_a_file_added_later_joins_the_case_and_leaves_it_standing_when_deleted(api, tmp_path):
    desk = await drafted(api, "Nothing much.")
    [file] = (await desk.upload("later.txt", CANARY, "theirs"))["files"]
    assert api.services.cases.get(desk.id).case.documents[-1].seen_by == ("defendant",)
    await desk.ok("DELETE", f"/files/{file['id']}")
    assert not holding(tmp_path) and (await desk.ok("GET"))["playable"]


async def test_a_paper_is_taken_from_the_other_side_only_with_what_came_from_it(api):
    desk = await drafted(api)
    route, mark = f"/files/{(await desk.ok('GET'))['files'][0]['id']}", {"visibility": "mine"}
    assert (await api.patch(desk.url + route, json=mark)).status_code == 409
    assert (await desk.ok("PATCH", route, json=mark, params={"discard": True}))["playable"]
    case, form = api.services.cases.get(desk.id).case, await desk.ok("GET", "/form")
    form["exhibits"] = [each for each in form["exhibits"] if each["include"]]
    assert "installed all forty doors" not in case.model_dump_json(exclude={"documents"}) + json.dumps(form)


async def test_another_owner_finds_nothing(api):
    desk, casework = await drafted(api), api.services.casework.cases
    theirs = casework.begin("someone", "trail-map")
    assert [each.id for each in casework.all("someone")] == [theirs.id] and desk.id not in api.services.cases.all(
        "someone"
    )
    found, missing = await api.get(f"/api/own-cases/{theirs.id}"), await api.get("/api/own-cases/none")
    assert (found.status_code, found.text) == (404, missing.text)


async def test_the_checks_report_on_the_saved_case(api):
    desk = await Desk.begun(api, copy_of="cold-store-loan")
    assert sum(side["wins"] for side in (await desk.ok("POST", "/balance", params={"games": 2}))["sides"]) == 2
    assert {each["verdict"] for each in await desk.ok("GET", "/authorities")} == {"UNVERIFIED"}
    assert (await api.post(f"{desk.url}/drafting", json={})).json()["code"] == "no_model"
