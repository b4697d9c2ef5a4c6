"""A host on the bench, and the review that a judge gets."""

from tests.server.belongings import got
from tests.server.school import school
from tests.server.test_guests import Table, at

CUSTODY = "He was in custody, because the agents kept his gate pass."


async def presided(launch, case):
    it = await school(launch)
    opened = await got(it.coach.post("/api/hearings", json={"case": case, "preside": True, "wait": True, "seed": 1}))
    table, sides = Table(it.coach, opened["id"]), it.admin.services.cases.get(case).case.party
    for guest, side in zip((it.ann, it.bob), sides, strict=True):
        await table.seat(guest, f"counsel:{side}")
    await table.do(it.coach, "resume")
    return it, table


async def test_a_host_presides_over_a_guest_on_each_side_and_is_told_what_their_weights_changed(launch):
    it, table = await presided(launch, "ferry-office")
    people = (it.coach, it.ann, it.bob)
    assert "judge" not in [each["id"] for each in await got(it.coach.get(f"/api/branches/{table.id}/seats"))]
    assert await table.play(*people, until=lambda branch: branch["prompt"]["act"] == "argue") is it.ann
    await table.do(it.ann, "turns", text=CUSTODY)
    assert await table.play(*people, until=lambda branch: branch["prompt"]["act"] == "decide") is it.coach
    points = (await table.seen(it.coach))["prompt"]["to_weigh"]
    hers = next(each["party"] for each in points if "appellant" in each["party"])
    weights = [{"kind": "weigh", "point": x["point"], "weight": 10 * (x["party"] == hers)} for x in points]
    preview = await got(it.coach.order(await table.seen(it.coach), "read", text="", moves=weights))
    assert "Lindqvist" in preview["prevails"]
    await table.do(it.coach, "turns", moves=weights)

    review = await got(it.coach.get(f"/api/branches/{table.id}/review"))
    assert review["summary"].startswith("The appellant prevailed. With Moot's own weights, the finding")
    assert len(review["bench"]["weights"]) == sum(
        x["weight"] != y["weight"] for x, y in zip(points, weights, strict=True)
    )
    appellant, appellee = review["bench"]["counsel"]
    assert appellant["tally"].startswith("In person · Turns: 1") and appellee["tally"].startswith("Played by Moot")
    assert all(each["quote"] in CUSTODY for each in appellant["remarks"]) and appellant["remarks"]
    assert review["held"] == {"brief": "", "exhibits": [], "arguments": []}
    chinese = await got(it.coach.get(f"/api/branches/{table.id}/review", headers={"Accept-Language": "zh"}))
    assert chinese["bench"]["counsel"][0]["tally"].startswith("本人出庭")
    document = await it.coach.get(f"/api/branches/{table.id}/export", params={"format": "md", "part": "review"})
    assert "where Moot proposed" in document.text
    link = await got(it.coach.post(f"/api/branches/{table.id}/shares", json={}))
    assert (await got(it.bob.get(f"/api/shared/{link['token']}")))["seat"] == "The judge"
    (listed,) = await got(it.coach.get("/api/hearings"))
    assert not listed["branches"][0]["as_counsel"] and await got(it.coach.get("/api/progress")) == []


async def test_the_notes_on_counsel_give_each_objection_with_its_ruling(launch):
    it, table = await presided(launch, "trail-map")
    people = (it.coach, it.ann, it.bob)
    await table.play(*people, until=at("direct"))
    await table.do(it.ann, "turns", text="You never agreed to the cans, did you?")
    await table.do(it.bob, "turns", text="Objection, leading.")
    await table.do(it.ann, "turns", text="It is only background, Your Honor.")
    await table.do(it.coach, "turns", text="Sustained.")
    await table.do(it.coach, "end")
    await table.play(*people)
    asking, objecting = (await got(it.coach.get(f"/api/branches/{table.id}/review")))["bench"]["counsel"]
    assert [(x["quote"], x["good"]) for x in asking["remarks"]] == [("You never agreed to the cans, did you?", False)]
    assert [(x["quote"], x["good"]) for x in objecting["remarks"]] == [("Objection, leading.", True)]
