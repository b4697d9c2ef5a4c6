"""Classes: joining, assigned work and its limits, the coach's view, and what each way of parting leaves."""

import asyncio
import csv
import io
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from moot.storage import tables
from moot.storage.backup import back_up, restore
from tests.engine.test_bearings import CASE
from tests.server.belongings import CANARY, got
from tests.server.conftest import PASSWORD, sign_in
from tests.server.school import APPEAL, SPEECH, begin, finish, person, refused, school
from tests.server.test_backups import parts
from tests.server.test_guests import Table

WITHHELD = (403, "withheld")
STRICT = {"assistant": False, "rollback": False, "review": False}


def in_days(days):
    return (datetime.now(UTC) + timedelta(days=days)).isoformat()


def rows_left(api):
    kept = (tables.classes, tables.enrolments, tables.assignments, tables.tries, tables.comments, tables.grades)
    with api.services.database.connect() as connection:
        counts = {table.name: connection.scalar(select(func.count()).select_from(table)) for table in kept}
    return {name: count for name, count in counts.items() if count}


async def marked(it, student, assignment):
    """A finished try, with a comment and a grade."""
    branch = await finish(student, assignment)
    await got(it.coach.post(f"/api/branches/{branch['id']}/comments", json={"turn": 1, "text": f"Slow. {CANARY}"}))
    await got(it.coach.put(f"/api/assignments/{assignment}/grades/{student.account}", json={"grade": "B+"}))
    return branch


async def test_the_coach_sees_who_has_played_and_only_assigned_work(launch, database_url):
    it = await school(launch, database_url)
    await person(it.admin, "not in the class")
    assignment = await it.assign(due=in_days(3), instructions="Lead with custody.")
    assert {name: (x["state"], x["scores"], x["branch"]) for name, x in (await it.results(assignment)).items()} == {
        "ann": ("not_started", [], None),
        "bob": ("not_started", [], None),
    }
    (due,) = await got(it.ann.get("/api/assignments"))
    assert (due["class_name"], due["assignment"]["instructions"]) == ("Trial Advocacy", "Lead with custody.")

    practice = await it.bob.open(**APPEAL)
    playing = await it.bob.do(await begin(it.bob, assignment, notes=CANARY), "advice", text=CANARY)
    ended = await finish(it.ann, assignment)
    assert playing["assigned"]["coach"] == "coach" and practice["assigned"] is None
    results = await it.results(assignment)
    assert [(x["state"], x["branch"]) for x in results.values()] == [
        ("finished", ended["id"]),
        ("playing", playing["id"]),
    ]
    watched = await it.coach.again(playing)
    assert watched["turns"] == playing["turns"] and CANARY not in str(watched)
    assert (await it.coach.get(f"/api/branches/{practice['id']}")).status_code == 404

    review = await got(it.coach.get(f"/api/branches/{ended['id']}/review"))
    assert [(x["id"], x["score"]) for x in results["ann"]["scores"]] == [
        (x["id"], x["score"]) for x in review["scores"]
    ]
    assert review["scores"] and not (await it.ann.open(**APPEAL))["informed"]


async def test_a_student_makes_an_account_with_the_code_only_if_the_administrator_allows(launch):
    it = await school(launch)
    newcomer, typed = it.admin.another(), f" {it.code[:4].lower()}-{it.code[4:]} "
    order = {"name": "王芳", "password": PASSWORD, "code": typed}
    assert await got(newcomer.get(f"/api/joining/{it.code}")) == {"name": "Trial Advocacy", "sign_up": False}
    assert await refused(newcomer.post("/api/sign-up", json=order)) == (403, "forbidden")
    await got(it.admin.patch("/api/settings", json={"sign_up": True}))
    assert await refused(newcomer.post("/api/sign-up", json=order | {"code": "AAAAAAAA"})) == (404, "not_found")
    assert not (await got(newcomer.post("/api/sign-up", json=order)))["account"]["admin"]
    assert [(x["standing"], x["code"]) for x in await got(newcomer.get("/api/classes"))] == [("student", None)]

    assert (await got(it.coach.post(f"/api/classes/{it.id}/code")))["code"] != it.code
    assert await refused(it.admin.post("/api/classes/join", json={"code": it.code})) == (404, "not_found")


@pytest.mark.parametrize(
    "terms",
    [{"side": "nobody"}, {"side": ""}, {"drill": "x"}, {"witness": "x"}, {"due": "soon"}, {"tries": 0}],
    ids=str,
)
async def test_an_assignment_that_could_not_be_played_is_refused(launch, terms):
    it = await school(launch)
    assert (await it.coach.post(f"/api/classes/{it.id}/assignments", json=APPEAL | terms)).status_code == 422
    assert await got(it.ann.get("/api/assignments")) == []


async def test_tries_are_counted_when_sent_at_once_sent_again_or_deleted(launch, database_url):
    it = await school(launch, database_url)
    order = {"assignment": await it.assign(tries=2)}
    first, again = [await got(it.ann.post("/api/hearings", json=order, headers={"Idempotency-Key": "k"})) for _ in "12"]
    assert first["id"] == again["id"]
    await it.ann.delete(f"/api/hearings/{first['hearing']}")
    replies = await asyncio.gather(*(refused(it.ann.post("/api/hearings", json=order)) for _ in range(4)))
    assert sorted(replies) == [(200, None), *[(409, "no_tries_left")] * 3]
    await got(it.coach.patch(f"/api/assignments/{order['assignment']}", json={"tries": 3}))
    await begin(it.ann, order["assignment"])


async def test_every_way_to_a_withheld_aid_is_closed_until_it_is_due(launch):
    it = await school(launch)
    assignment = await it.assign(due=in_days(1), **STRICT)
    ann, branch = it.ann, await begin(it.ann, assignment)
    path = f"/api/branches/{branch['id']}"
    assert await refused(ann.post("/api/hearings", json={"assignment": assignment, "auto": True})) == WITHHELD
    for route, body in (("turns", {"delegate": True}), ("draft", {}), ("advice", {})):
        assert await refused(ann.order(branch, route, **body)) == WITHHELD, route
    branch = await ann.do(await ann.do(branch, "turns", text=SPEECH), "end")

    def hindsight():
        yield from (ann.get(path + part) for part in ("/review", "/export?part=review"))
        yield ann.get(f"/api/hearings/{branch['hearing']}/export")
        yield ann.post(f"{path}/shares", json={"with_review": True})
        yield ann.post(f"{path}/what-if", json={"keep": 0, "games": 1})
        yield from (ann.order(branch, route, keep=1) for route in ("fork", "rollback"))

    assert [await refused(each) for each in hindsight()] == [WITHHELD] * 7
    assert await got(ann.get("/api/progress")) == []
    assert "score'" not in str(await got(ann.get("/api/assignments")))
    await ann.post(f"/api/classes/{it.id}/leave")
    assert await refused(ann.get(f"{path}/review")) == WITHHELD

    await got(it.coach.patch(f"/api/assignments/{assignment}", json={"due": in_days(-1)}))
    assert all([(await each).is_success for each in hindsight()])


async def test_a_fork_cannot_hand_the_case_to_a_withheld_assistant(launch):
    it = await school(launch)
    branch = await begin(it.ann, await it.assign(assistant=False))
    assert await refused(it.ann.order(branch, "fork", keep=0, auto=True)) == WITHHELD


async def test_a_rollback_loses_neither_the_result_nor_the_place_of_a_comment(launch):
    it = await school(launch)
    assignment = await it.assign(due=in_days(1))
    branch = await finish(it.ann, assignment)
    spoken = next(turn["index"] for turn in branch["turns"] if turn["seat"] == "user")
    for turn in (0, spoken):
        await got(it.coach.post(f"/api/branches/{branch['id']}/comments", json={"turn": turn, "text": "Why?"}))
    before = (await it.results(assignment))["ann"]
    await got(it.coach.patch(f"/api/assignments/{assignment}", json={"due": in_days(0)}))
    late = await it.ann.do(
        await it.ann.do(await it.ann.do(branch, "rollback", keep=spoken), "turns", text="Hm."), "end"
    )

    after = (await it.results(assignment))["ann"]
    assert after["scores"] == before["scores"] and [each["late"] for each in after["played"]] == [False, True]
    assert (await it.coach.get(f"/api/branches/{after['branch']}")).json()["turns"] == branch["turns"]
    for id, turns in ((after["branch"], [0, spoken]), (late["id"], [0, None])):
        assert [each["turn"] for each in await got(it.ann.get(f"/api/branches/{id}/comments"))] == turns


async def test_the_class_is_shown_what_nobody_made_or_raised(launch):
    it = await school(launch)
    assignment = await it.assign(case="trail-map", side="defendant", drill="objections")
    for student in (it.ann, it.bob):
        branch = await begin(student, assignment)
        while branch["waiting_for"] == "user":
            text = "" if branch["prompt"]["silent"] else "No objection."
            branch = await student.do(branch, "turns", text=text, moves=[{"kind": "rest"}])
    missed = await got(it.coach.get(f"/api/assignments/{assignment}/missed"))
    assert {(each["kind"], each["had"], each["took"]) for each in missed} == {("objection", 2, 0)}
    assert "hearsay" in {each["about"] for each in missed}

    cross = await it.assign(case="trail-map", side="plaintiff", witness="marsh")
    asked = await it.ann.do(await begin(it.ann, cross), "turns", text="You are a designer, aren't you?")
    await it.ann.do(asked, "end")
    kinds = {each["kind"] for each in await got(it.coach.get(f"/api/assignments/{cross}/missed"))}
    assert kinds and "point" not in kinds

    appeal = await it.assign()
    drafted = await begin(it.ann, appeal)
    while not any(move["kind"] == "argue" for turn in drafted["turns"] for move in turn["moves"]):
        drafted = await it.ann.do(drafted, "turns", text=(await got(it.ann.order(drafted, "draft")))["text"])
    await it.ann.do(drafted, "end")
    await it.bob.do(await it.bob.do(await begin(it.bob, appeal), "turns", text="May it please the court."), "end")
    points = await got(it.coach.get(f"/api/assignments/{appeal}/missed"))
    assert (points[0]["took"], points[-1]["took"]) == (0, 1) and {each["kind"] for each in points} == {"point"}


async def test_in_the_export_text_stays_text(launch):
    it = await school(launch)
    names = ['=HYPERLINK("x")', "-2+3", "@王芳", "007", 'O"Neil, Pat']
    for name in names:
        await got((await person(it.admin, name)).post("/api/classes/join", json={"code": it.code}))
    assignment = await it.assign()
    await finish(it.ann, assignment)
    grade = {"grade": "9/10", "remarks": "+ good\nopening, 很好"}
    await got(it.coach.put(f"/api/assignments/{assignment}/grades/{it.ann.account}", json=grade))
    file = await it.coach.get(f"/api/assignments/{assignment}/results.csv")
    assert file.content.startswith(b"\xef\xbb\xbf")
    assert file.content == (await it.coach.get(f"/api/classes/{it.id}/results.csv")).content
    rows = {row["Student"]: row for row in csv.DictReader(io.StringIO(file.content.decode("utf-8-sig")))}
    assert rows.keys() == {"ann", "bob", names[-1], *(f"'{name}" for name in names[:-1])}
    assert (rows["ann"]["Grade"], rows["ann"]["Remarks"]) == ("'9/10", "'+ good\nopening, 很好")
    scores = (await it.results(assignment))["ann"]["scores"]
    assert [rows["ann"][each["title"]] for each in scores] == [str(each["score"]) for each in scores]


async def test_a_coach_s_own_case_is_lent_without_being_offered(launch):
    it = await school(launch)
    text = it.admin.services.cases.get("ferry-office").case.model_dump_json()
    case = (await got(it.coach.post("/api/own-cases/import", files={"file": ("a.json", text)})))["id"]
    assignment = await it.assign(case=case)
    branch = await begin(it.ann, assignment)
    assert case not in (await it.ann.get("/api/cases")).text
    assert await refused(it.ann.get(f"/api/hearings/{branch['hearing']}/export")) == (422, "authors_alone")
    await it.coach.delete(f"/api/own-cases/{case}?hearings=keep")
    assert await refused(it.bob.post("/api/hearings", json={"assignment": assignment})) == (409, "assigned_case_gone")
    assert (await it.results(assignment))["ann"]["state"] == "playing"


async def test_leaving_hides_the_work_and_joining_again_brings_it_back(launch):
    it = await school(launch)
    assignment = await it.assign(tries=1)
    branch = await marked(it, it.ann, assignment)
    before = await it.results(assignment)
    assert (await it.ann.post(f"/api/classes/{it.id}/leave")).status_code == 204
    assert list(await it.results(assignment)) == ["bob"]
    assert (await it.coach.get(f"/api/branches/{branch['id']}")).status_code == 404
    assert (await it.ann.again(branch))["turns"] == branch["turns"]
    assert await got(it.ann.get("/api/assignments")) == []
    await got(it.ann.post("/api/classes/join", json={"code": it.code}))
    assert await it.results(assignment) == before
    assert await refused(it.ann.post("/api/hearings", json={"assignment": assignment})) == (409, "no_tries_left")


@pytest.mark.parametrize("gone", ["student", "class", "assignment", "coach's account", "student's account"])
async def test_erasing_takes_the_marks_and_leaves_the_hearings_that_it_says(launch, gone):
    it = await school(launch)
    assignment = await it.assign(**STRICT)
    branch = await marked(it, it.ann, assignment)
    whole = {"classes": 1, "enrolments": 1, "assignments": 1}
    by, path, left = {
        "student": (it.coach, f"classes/{it.id}/students/{it.ann.account}", whole),
        "class": (it.coach, f"classes/{it.id}", {}),
        "assignment": (it.coach, f"assignments/{assignment}", {"classes": 1, "enrolments": 2}),
        "coach's account": (it.admin, f"accounts/{it.coach.account}", {}),
        "student's account": (it.admin, f"accounts/{it.ann.account}", whole),
    }[gone]
    assert (await by.delete(f"/api/{path}")).status_code == 204
    assert rows_left(it.admin) == left
    assert not any(CANARY.encode() in file.read_bytes() for file in it.admin.services.settings.home.glob("*.sqlite*"))
    assert (await it.coach.get(f"/api/branches/{branch['id']}")).status_code in (401, 404)
    if gone != "student's account":
        assert (await it.ann.again(branch))["turns"] == branch["turns"]
        assert (await it.ann.get(f"/api/branches/{branch['id']}/review")).is_success


async def test_a_backup_carries_a_class_to_either_database(launch, database_url, tmp_path):
    it = await school(launch, home="old")
    assignment = await it.assign(due=in_days(1))
    await got(it.ann.get(f"/api/branches/{(await marked(it, it.ann, assignment))['id']}/review"))
    await got(it.admin.put("/api/caps", json={"hearings": 9}))
    back_up(*parts(it.admin), tmp_path / "backup.zip")
    new = launch(database_url, home="new", accounts=True)
    restore(*parts(new), tmp_path / "backup.zip")
    await sign_in(new, "ann")
    for page in ("assignments", "classes", "me/quota"):
        assert await got(new.get(f"/api/{page}")) == await got(it.ann.get(f"/api/{page}"))
    assert rows_left(new) == rows_left(it.admin) and (await new.open(**APPEAL))["informed"]


async def test_the_reading_of_evidence_is_not_corrected_in_an_assignment_or_in_company(launch):
    it = await school(launch)
    text = CASE + "agreed: [Her trousers had a dark patch.]\n"
    case = (await got(it.coach.post("/api/own-cases/import", files={"file": ("a.yaml", text)})))["id"]
    assigned = await begin(it.ann, await it.assign(case=case, side="ames"))
    alone, shared = await it.coach.open(case, "ames"), await it.coach.open(case, "ames")
    await Table(it.coach, shared["id"]).seat(it.bob, "counsel:market")
    for player, branch, status in ((it.coach, alone, 200), (it.ann, assigned, 403), (it.coach, shared, 422)):
        desk = await got(player.get(f"/api/branches/{branch['id']}/desk"))
        assert [each["correctable"] for each in desk["issues"]] == [status == 200] * 2
        order = {"element": "wet", "passage": "agreed/1.1", "direction": "supports"}
        assert (await player.order(await player.again(branch), "bearings", **order)).status_code == status
    invitation = await it.coach.post(f"/api/branches/{alone['id']}/invitations", json={"seat": "counsel:market"})
    assert "was corrected" in invitation.json()["detail"]


async def test_assignments_on_one_case_are_told_apart_by_their_tasks(launch):
    it, trial = await school(launch), {"case": "climbing-wall", "side": "plaintiff"}
    terms = ({}, {"witness": "whitby"}, {"witness": "roark"}, {"witness": "whitby", "testify": True})
    ids = [await it.assign(**trial, **each, instructions="Be brief.") for each in (*terms, {"drill": "closing"})]
    tasks = [
        "The whole hearing",
        "Cross-examine Carl Whitby",
        "Examine Devin Roark",
        "Testify as Carl Whitby",
        "Closing argument only",
    ]
    assert [each["assignment"]["task"] for each in await got(it.ann.get("/api/assignments"))] == tasks
    exported = (await it.coach.get(f"/api/classes/{it.id}/results.csv")).text
    assert all(f'"{task}","Osei v. Highline Climbing, LLC"' in exported for task in tasks)
    assert (await begin(it.ann, ids[0]))["assigned"]["instructions"] == "Be brief."


async def test_the_coach_is_told_of_a_hearing_that_was_ended_before_its_end(launch):
    it = await school(launch)
    assignment = await it.assign()
    await finish(it.ann, assignment)
    await begin(it.bob, assignment, auto=True)
    results = await it.results(assignment)
    assert [(results[x]["state"], results[x]["counted"]["cut_short"]) for x in ("ann", "bob")] == [
        ("finished", True),
        ("finished", False),
    ]


async def test_with_no_language_asked_for_an_export_is_in_english_throughout(launch):
    it = await school(launch)
    assignment = await it.assign(case="cold-store-loan", side="plaintiff")
    await begin(it.ann, assignment, auto=True)
    for route in (f"classes/{it.id}", f"assignments/{assignment}"):
        heading = (await it.coach.get(f"/api/{route}/results.csv")).content.decode("utf-8-sig").splitlines()[0]
        assert "Use of evidence" in heading and heading.isascii()
