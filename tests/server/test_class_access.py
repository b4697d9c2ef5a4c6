"""Each route that names a class, an assignment or an assigned hearing, against all who are not meant to use it."""

import asyncio

from moot.api.stream import news, so_long_as
from tests.server.belongings import got
from tests.server.school import APPEAL, begin, finish, person, school
from tests.server.test_every_route import BODY, operations

FOR_A_STUDENT = {("GET", "/api/classes/{id}"), ("POST", "/api/classes/{id}/leave")}
FOR_THE_COACH = {
    *(("GET", "/api/branches/{id}" + part) for part in ("", "/events", "/review", "/comments")),
    ("POST", "/api/branches/{id}/comments"),
    ("DELETE", "/api/branches/{id}/comments/{comment}"),
}


async def test_a_stranger_a_classmate_and_another_coach_get_nothing(launch):
    it = await school(launch)
    assignment = await it.assign()
    branch = await finish(it.ann, assignment)
    comment = await got(it.coach.post(f"/api/branches/{branch['id']}/comments", json={"turn": 0, "text": "Good."}))
    rival, stranger = await person(it.admin, "rival"), it.admin.another()
    theirs = await got(rival.post("/api/classes", json={"name": "Another class"}))
    await got(it.ann.post("/api/classes/join", json={"code": theirs["code"]}))
    ids = {"classes": it.id, "assignments": assignment, "branches": branch["id"], "hearings": branch["hearing"]}
    before, tried = await it.results(assignment), set()

    for method, path, _ in operations(it.admin):
        if "{" not in path or (section := path.split("/")[2]) not in ids:
            continue
        tried.add((method, path))

        async def status(who, id=ids[section], method=method, path=path):
            filled = path.format(id=id, student=it.ann.account, comment=comment["id"], token="x", account="x")
            reply = await who.request(method, filled, json=BODY | APPEAL | {"turn": 0})
            return reply.status_code, reply.text

        assert (await status(stranger))[0] == 401, (method, path)
        for outsider in (rival, it.admin):
            assert await status(outsider) == await status(outsider, "0" * 16), (method, path)
            assert (await status(outsider))[0] == 404, (method, path)
        if (method, path) not in FOR_A_STUDENT:
            assert (await status(it.bob))[0] == (403 if section in ("classes", "assignments") else 404), (method, path)
        if section in ("branches", "hearings") and (method, path) not in FOR_THE_COACH:
            assert (await status(it.coach))[0] in (403, 404), (method, path)
        if "/comments" in path and method != "GET":
            assert (await status(it.ann))[0] == 403, (method, path)

    assert tried >= FOR_A_STUDENT | FOR_THE_COACH
    assert (await rival.post("/api/hearings", json={"assignment": assignment})).status_code == 404
    assert (await it.coach.get(f"/api/compare?a={branch['id']}&b={branch['id']}")).status_code == 403
    assert branch["id"] not in (await it.bob.get("/api/assignments")).text
    assert it.code not in (await it.bob.get(f"/api/classes/{it.id}")).text
    assert await it.results(assignment) == before


async def test_a_coach_cannot_reach_into_another_class_through_their_own(launch):
    it = await school(launch)
    rival = await person(it.admin, "rival")
    theirs = (await got(rival.post("/api/classes", json={"name": "Another class"})))["id"]
    assignment = (await got(rival.post(f"/api/classes/{theirs}/assignments", json=APPEAL)))["id"]
    assert (await rival.delete(f"/api/classes/{theirs}/students/{it.ann.account}")).status_code == 404
    assert (await rival.put(f"/api/assignments/{assignment}/grades/{it.ann.account}", json={})).status_code == 404


async def test_the_coach_s_live_view_ends_when_the_student_leaves(launch):
    it = await school(launch)
    branch, services = await begin(it.ann, await it.assign()), it.admin.services
    batches = so_long_as(
        lambda: services.classes.assignments.is_coached_by(branch["hearing"], it.coach.account),
        news(services.court, branch["id"], None, as_guest=True),
    )
    assert "turn" in [event.event for event in await anext(batches)]
    await it.ann.post(f"/api/classes/{it.id}/leave")
    await it.ann.delegate(branch, 1)
    assert [event.event for event in await asyncio.wait_for(anext(batches), 30)] == ["gone"]
    await batches.aclose()
