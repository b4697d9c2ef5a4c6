"""A class on a server with accounts: a coach, two students, and people who have no part in it."""

from dataclasses import dataclass

from tests.app.conftest import Client
from tests.server.belongings import got
from tests.server.conftest import PASSWORD, sign_in

APPEAL = {"case": "ferry-office", "side": "appellant"}
SPEECH = "He was in custody, because the agents kept his gate pass."


async def person(server, name):
    """A new user of this server, signed in."""
    server.services.accounts.people.add(name, PASSWORD)
    client = server.another()
    client.account = (await sign_in(client, name)).json()["account"]["id"]
    return client


@dataclass
class School:
    admin: Client
    coach: Client
    ann: Client
    bob: Client
    id: str
    code: str

    async def assign(self, **terms):
        return (await got(self.coach.post(f"/api/classes/{self.id}/assignments", json=APPEAL | terms)))["id"]

    async def results(self, assignment):
        return {each["student"]: each for each in await got(self.coach.get(f"/api/assignments/{assignment}/results"))}


async def school(launch, database_url=None, **settings):
    admin = launch(database_url, accounts_for=["admin"], user_rate=10**6, **settings)
    await sign_in(admin, "admin")
    coach, ann, bob = [await person(admin, name) for name in ("coach", "ann", "bob")]
    made = await got(coach.post("/api/classes", json={"name": "Trial Advocacy"}))
    for student in (ann, bob):
        await got(student.post("/api/classes/join", json={"code": made["code"]}))
    return School(admin, coach, ann, bob, made["id"], made["code"])


async def begin(student, assignment, **more):
    return await student.settled(await student.post("/api/hearings", json={"assignment": assignment, "seed": 1} | more))


async def finish(student, assignment):
    return await student.do(await student.do(await begin(student, assignment), "turns", text=SPEECH), "end")


async def refused(request):
    reply = await request
    return reply.status_code, reply.json().get("code") if reply.is_error else None
