"""Whatever a private paper says, every other seat and user receives the same bytes."""

import gzip
import json
import re

import pytest

from court_engine.case.personal import for_others
from court_engine.upcast.cases import case_file
from moot.casework.papers.filing import looks_public
from moot.hearings.papers import papers_of
from moot.models.chat import Completion
from projections.seat_views import view_of
from tests.app.conftest import Client
from tests.casework.drafts import packet_of
from tests.casework.papers import ANSWER, COMPLAINT
from tests.casework.test_by_model import REPLY, finished
from tests.casework.test_routes import CANARY, Desk
from tests.server.conftest import sign_in

MEMOS = (
    "Nothing of note.",
    f"Exhibit A: The client padded the invoice, {CANARY}.\nExhibit 7: Diary\nThe doors were defective, {CANARY}.",
    f"DECLARATION OF MARA QUINN\nI broke the doors myself, {CANARY}.\nFacts\n{CANARY} v. Nobody\nWe owe $500.",
)


class Blurting:
    """A model that works all that it is shown into whatever it writes, and leaves a hearing to the rules."""

    async def complete(self, request):
        kind = request.moment.split("/")[0]
        told = f" {CANARY}" if CANARY in json.dumps(request.messages) else ""
        if kind != "draft":
            return Completion("")
        first = REPLY["claims"][0] | {"elements": [{"statement": f"The doors were not paid for.{told}"}]}
        return Completion(
            json.dumps(REPLY | {"claims": [first], "cause": f"Debt{told}", "advice": f"Take care.{told}"})
        )


async def drafted(launch, home, memo, by):
    api = launch(home=home, accounts_for=["ann", "bob"], model=Blurting() if by == "model" else None)
    await sign_in(api, "ann")
    desk = await Desk.begun(api)
    for paper in (("complaint.txt", COMPLAINT, "public"), ("answer.txt", ANSWER, "public"), ("notes.txt", memo)):
        await desk.upload(*paper)
    if by == "form":
        await desk.draft()
    else:
        await desk.ok("POST", "/drafting", json={})
        await finished(desk)
        api.services.roster._everywhere = None
    assert (await desk.ok("GET"))["playable"]
    return api, desk


async def given_to_seats(api, branch, *seats):
    state = (await api.services.court.branch(branch["id"])).state
    views = [view_of(state, seat) for seat in seats]
    return [repr((papers_of(view), view.dossier.heading, getattr(view, "file", None))) for view in views]


async def received_by_others(api, desk):
    """By the other seats of the owner's hearings, by another user, by a guest, and by whoever is sent an export."""
    seen = []
    for side in ("plaintiff", "defendant"):
        branch = await api.open(desk.id, side, auto=True)
        seen += [branch["turns"], await given_to_seats(api, branch, "judge", "opponent", "reviewer")]
    link = (await api.post(f"/api/branches/{branch['id']}/shares", json={"with_review": True})).json()["token"]
    await api.services.reviews.read(await api.services.court.branch(branch["id"]))
    seen.append((await api.get(f"/api/shared/{link}/review")).json()["held"])
    seen.append((await api.post(f"{desk.url}/export")).text)
    exported = json.loads(gzip.decompress((await api.get(f"/api/hearings/{branch['hearing']}/export")).content))
    seen.append(next(iter(exported["streams"].values()))[0]["data"])
    copy = await Desk.begun(api, copy_of=desk.id)
    await sign_in(bob := Client(api.services), "bob")
    for offered in (desk, copy):
        await offered.ok("PUT", "/offer")
        theirs = await bob.open(offered.id, "plaintiff")
        seen += [(await bob.get(f"/api/branches/{theirs['id']}/{page}")).json() for page in ("desk", "documents")]
        seen.append(api.services.court.archive.opening(theirs["hearing"]).case.model_dump_json())
    return re.sub(r"case-\d{8}-\w{8}", "CASE", json.dumps(seen))


@pytest.mark.parametrize("by", ["form", "model"])
async def test_a_private_paper_changes_nothing_that_another_seat_or_user_receives(launch, by):
    received = []
    for at, memo in enumerate(MEMOS):
        api, desk = await drafted(launch, f"home-{at}", memo, by)
        own = await given_to_seats(api, await api.open(desk.id), "assistant")
        assert (CANARY in own[0]) == (CANARY in memo)
        received.append(await received_by_others(api, desk))
    assert received[0] == received[1] == received[2]


async def test_an_exhibit_from_a_private_paper_is_offered_only_once_ticked_and_only_by_its_own_side(launch):
    api, desk = await drafted(launch, "home", MEMOS[1], "form")
    form = (await desk.ok("GET", "/suggestions"))["form"]
    [diary] = [each for each in form["exhibits"] if each["title"] == "Diary"]
    assert not diary["include"] and CANARY in diary["text"]

    async def spoken(drafted_for, played_as):
        await desk.ok("PUT", "/form", json=form | {"side": drafted_for})
        state = (await api.services.court.branch((await api.open(desk.id, played_as, auto=True))["id"])).state
        offered = [each.paper.title for each in state.record.ledger.exhibits.values()]
        return "Diary" in [each.title for each in state.matter.case.exhibits], "Diary" in offered

    diary |= {"include": True, "text": f"{diary['text']} Pine Street Hotels, Inc. failed to perform as promised."}
    assert await spoken("first", "plaintiff") == (True, True)
    assert await spoken("first", "defendant") == (False, False)
    assert await spoken("second", "defendant") == (False, False)
    assert any("Diary" in gap for gap in (await desk.ok("GET"))["missing"])


async def test_a_copy_lists_the_papers_that_it_carries_and_erasure_names_every_copy_that_stays(launch):
    api, desk = await drafted(launch, "home", MEMOS[1], "form")
    copy = await Desk.begun(api, copy_of=desk.id)
    assert [(x["name"], x["visibility"]) for x in (await copy.ok("GET"))["files"]][-1] == ("notes.txt", "mine")
    await desk.ok("PUT", "/offer")
    await sign_in(bob := Client(api.services), "bob")
    await bob.open(desk.id)
    tied = await api.post("/api/consultations", json={"tie": {"case": desk.id, "side": "plaintiff"}})
    stays = (await api.delete(desk.url)).json()["holders"]["stays"]
    assert [(each["kind"], each["id"], each["whose"]) for each in stays] == [
        ("case", copy.id, None),
        ("consultation", tied.json()["id"], None),
        ("hearing", None, "bob"),
    ]


@pytest.mark.parametrize("private", [False, True])
async def test_notes_given_on_opening_a_hearing_are_exported_only_if_asked(launch, private):
    api = launch()
    url = f"/api/hearings/{(await api.open(notes=CANARY))['hearing']}"
    assert (await api.get(url)).json()["branches"][0]["has_private"]
    file = (await api.get(f"{url}/export", params={"private": private})).content
    assert (CANARY.encode() in gzip.decompress(file)) == private
    assert (await api.services.exporter.import_file(file)).branches[0].has_private == private


async def test_a_disabled_user_s_offers_and_links_stop(launch):
    api = launch(accounts_for=["ann", "bob"])
    await sign_in(api, "ann")
    await sign_in(bob := Client(api.services), "bob")
    text = (await api.post(f"{(await Desk.begun(api, copy_of='trail-map')).url}/export")).text
    case = (await bob.post("/api/own-cases/import", files={"file": ("case.yaml", text)})).json()["id"]
    await Desk(api, case).ok("DELETE")
    await Desk(bob, case).ok("PUT", "/offer")
    link = (await bob.post(f"/api/branches/{(await bob.open())['id']}/shares", json={})).json()["token"]

    async def working():
        listed = [each["id"] for each in (await api.get("/api/cases")).json()]
        return case in listed, (await api.get(f"/api/shared/{link}")).is_success

    assert await working() == (True, True)
    api.services.accounts.people.change(api.services.accounts.people.named("bob").id, disabled=True)
    assert await working() == (False, False)


async def test_a_case_drafted_in_format_1_is_offered_without_the_memo_that_it_copied(launch):
    api, desk = await drafted(launch, "home", memo := f"The client padded the invoice by {CANARY} dollars.", "form")
    case = api.services.cases.get(desk.id).case.model_dump(mode="json", exclude_defaults=True)
    case["documents"][-1].pop("personal")
    case["sides"] = {each.pop("id"): each for each in case.pop("parties")}
    case["sides"]["plaintiff"]["brief"] = case["exhibits"][0]["text"] = memo
    case["origin"].pop("sources")
    for claim in case["claims"]:
        claim["against"] = claim.pop("defeats", [])
    for entry in (*case["exhibits"], *case["witnesses"]):
        entry["side"] = entry.pop("party")
    old = api.services.cases.parse("old", json.dumps(case_file(case | {"format": "moot-case/1"}))).case
    assert CANARY in old.model_dump_json() and CANARY not in for_others(old).model_dump_json()


@pytest.mark.parametrize(
    "folder", ["us-ovens-with-memo", "prc-boxes-with-memo", "prc-boxes-memo-on-exhibits", "prc-traffic", "prc-fraud"]
)
def test_only_a_captioned_or_titled_paper_is_taken_for_public(shared, folder):
    files = sorted((shared / "checks/papers" / folder).iterdir())
    papers = packet_of(*((path.name, path.read_bytes(), "mine") for path in files)).papers
    private = {"Privileged memo.docx", "Okonkwo.docx", "答辩思路.docx", "诉讼策略备忘录.docx"}
    assert {each.text.name for each in papers if not looks_public(each.text)} == private & {x.name for x in files}
