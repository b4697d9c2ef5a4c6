"""What an administrator allows each user, and whose name is on an offered case."""

from moot.models.chat import Completion
from tests.server.belongings import got
from tests.server.school import APPEAL, refused, school


class Costly:
    """Says nothing usable, at a dollar a call."""

    calls = 0

    async def complete(self, request):
        self.calls += 1
        return Completion(text="{}", input_tokens=1000, output_tokens=1000, cost=1)


async def test_hearings_are_capped_for_everyone_unless_a_user_has_a_cap_of_their_own(launch, database_url):
    it = await school(launch, database_url)
    assert await refused(it.coach.put("/api/caps", json={"hearings": 9})) == (403, "forbidden")
    assert await refused(it.ann.put(f"/api/accounts/{it.ann.account}/caps", json={})) == (403, "forbidden")
    await got(it.admin.put("/api/caps", json={"hearings": 1}))
    await got(it.admin.put(f"/api/accounts/{it.bob.account}/caps", json={"hearings": 2}))
    first, assignment = await it.ann.open(**APPEAL), await it.assign(tries=1)
    file = (await it.ann.get(f"/api/hearings/{first['hearing']}/export")).content
    for order in (APPEAL, {"assignment": assignment}):
        assert await refused(it.ann.post("/api/hearings", json=order)) == (403, "user_cap")
    assert await refused(it.ann.post("/api/hearings/import", content=file)) == (403, "user_cap")
    assert [(await it.bob.post("/api/hearings", json=APPEAL)).status_code for _ in range(3)] == [200, 200, 403]
    await it.ann.delete(f"/api/hearings/{first['hearing']}")
    await got(it.ann.post("/api/hearings", json={"assignment": assignment}))


async def test_storage_is_capped_across_cases_and_consultations(launch):
    it = await school(launch)
    await got(it.admin.put("/api/caps", json={"megabytes": 0.05}))
    case = f"/api/own-cases/{(await got(it.ann.post('/api/own-cases')))['id']}"
    talk = f"/api/consultations/{(await got(it.ann.post('/api/consultations', json={})))['id']}"
    paper = b"The floor was wet.\n" * 1000
    (kept,) = (await got(it.ann.post(f"{case}/files", files={"files": ("a.txt", paper)})))["files"]
    over = await got(it.ann.post(f"{talk}/files", files={"file": ("b.txt", paper)}))
    assert over["files"] == [] and "0.05 MB" in over["refused"][0]["reason"]
    whole = it.admin.services.cases.get("ferry-office").case.model_dump_json()
    assert await refused(it.ann.post("/api/own-cases/import", files={"file": ("a.json", whole)})) == (400, "user_cap")
    await it.ann.delete(f"{case}/files/{kept['id']}")
    assert (await got(it.ann.post(f"{talk}/files", files={"file": ("b.txt", paper)})))["files"]


async def test_spending_is_capped_across_hearings_and_deleting_one_refunds_nothing(launch):
    it = await school(launch, model=(model := Costly()), max_cost=1000)
    await got(it.admin.put(f"/api/accounts/{it.ann.account}/caps", json={"dollars": 1}))
    first = await it.ann.open(**APPEAL)
    assert await refused(it.ann.order(first, "advice")) == (409, "needs_attention")
    await it.ann.delete(f"/api/hearings/{first['hearing']}")
    branch = await it.ann.open(**APPEAL, auto=True)
    assert (branch["paused_code"], model.calls) == ("user-cap.dollars", 1)
    assert (await got(it.ann.get("/api/me/quota")))["used"]["dollars"] == 1
    await it.bob.do(await it.bob.open(**APPEAL), "advice")
    await got(it.admin.put(f"/api/accounts/{it.ann.account}/caps", json={}))
    assert (await it.ann.do(branch, "resume"))["ruling"]


async def test_offered_cases_of_one_title_name_their_authors(launch):
    it = await school(launch)
    shipped = it.admin.services.cases.get("ferry-office").case
    for author in (it.coach, it.bob):
        own = await got(author.post("/api/own-cases/import", files={"file": ("a.json", shipped.model_dump_json())}))
        await got(author.put(f"/api/own-cases/{own['id']}/offer"))
    listed = [each["author"] for each in await got(it.ann.get("/api/cases")) if each["title"] == shipped.title]
    assert sorted(listed, key=str) == [None, "bob", "coach"]
