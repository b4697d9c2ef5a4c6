from tests.casework.test_routes import CANARY, Desk, drafted


async def test_a_hearing_keeps_its_papers_and_shows_each_side_only_its_own(api):
    desk = await drafted(api)
    mine, theirs = [f"/api/branches/{(await api.open(desk.id, side))['id']}" for side in ("plaintiff", "defendant")]
    await desk.ok("DELETE", params={"hearings": "keep"})

    listed = {each["name"]: each["public"] for each in (await api.get(f"{mine}/documents")).json()}
    assert listed == {"complaint.txt": True, "answer.txt": True, "memo.txt": False}
    assert CANARY in (await api.get(f"{mine}/document?file={desk.memo}")).text
    assert "memo" not in (await api.get(f"{theirs}/documents")).text
    hidden, missing = [await api.get(f"{theirs}/document?file={name}") for name in (desk.memo, "none")]
    assert (hidden.status_code, hidden.text) == (404, missing.text)


async def test_the_passages_of_a_copied_case_can_still_be_read(api):
    desk = await drafted(api)
    copy = await Desk.begun(api, copy_of=desk.id)
    assert await copy.ok("GET", f"/files/{desk.memo}") == await desk.ok("GET", f"/files/{desk.memo}")
