import httpx
import pytest

from moot.api.app import create_app
from moot.api.stream import news
from moot.bootstrap import open_services
from moot.settings import Settings


class Client(httpx.AsyncClient):
    """The API in this process, with helpers that wait for the court."""

    def __init__(self, services, app=None):
        self.services, self.app = services, app or create_app(services)
        super().__init__(transport=httpx.ASGITransport(self.app), base_url="http://127.0.0.1")

    def another(self):
        """Someone else's browser, on the same server."""
        return Client(self.services, self.app)

    async def settled(self, response):
        assert response.status_code == 200, response.text
        await self.services.court.runner.settled(response.json()["id"])
        return (await self.get(f"/api/branches/{response.json()['id']}")).json()

    async def open(self, case="cold-store-loan", side="plaintiff", seed=1, **setup):
        return await self.settled(
            await self.post("/api/hearings", json={"case": case, "side": side, "seed": seed, **setup})
        )

    async def order(self, branch, route, **body):
        return await self.post(f"/api/branches/{branch['id']}/{route}", json={"cursor": branch["cursor"], **body})

    async def do(self, branch, route, **body):
        return await self.settled(await self.order(branch, route, **body))

    async def delegate(self, branch, times=1000):
        while times and branch["waiting_for"] == "user":
            branch, times = await self.do(branch, "turns", delegate=True), times - 1
        return branch

    async def again(self, branch):
        return (await self.get(f"/api/branches/{branch['id']}")).json()


@pytest.fixture
async def connect(tmp_path):
    """Starts the application on a data folder. Starting it again on the same folder is a restart."""
    clients = []

    def start(home="home", model=None):
        clients.append(Client(open_services(Settings(home=tmp_path / home, offline=True), model)))
        return clients[-1]

    yield start
    for client in clients:
        await client.services.jobs.close()
        await client.aclose()


@pytest.fixture
def api(connect):
    return connect()


async def follow(court, stream, last_seen):
    """A branch's server-sent events, one by one."""
    async for events in news(court, stream, last_seen):
        for event in events:
            yield event
