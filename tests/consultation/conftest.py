import asyncio
import json
import shutil
from collections import defaultdict

import httpx
import pytest
from fastapi import FastAPI

from moot.api import audit, consultations, errors
from moot.api.language import InReadersLanguage
from moot.api.rates import Rates
from moot.api.signing_in import AccountsRequired, SignedIn
from moot.bootstrap import open_services
from moot.models.chat import Completion, ToolCall
from moot.settings import Settings
from tests.app.conftest import Client


def calls(*made):
    return Completion(calls=tuple(ToolCall(f"c{at}", name, json.dumps(asked)) for at, (name, asked) in enumerate(made)))


class Scripted:
    """Replies by moment: text, JSON data, a `Completion`, an error to raise, or an event to wait for first."""

    def __init__(self, script=None, otherwise="Noted."):
        self.script, self.otherwise = {moment: list(each) for moment, each in (script or {}).items()}, otherwise
        self.requests, self.reached, self.abandoned = [], defaultdict(asyncio.Event), asyncio.Event()

    async def complete(self, request):
        self.requests.append(request)
        self.reached[request.moment].set()
        replies = self.script.get(request.moment)
        reply = replies.pop(0) if replies else self.otherwise
        if isinstance(reply, asyncio.Event):
            try:
                await reply.wait()
            except asyncio.CancelledError:
                self.abandoned.set()
                raise
            reply = replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        if isinstance(reply, Completion):
            return reply
        return Completion(reply if isinstance(reply, str) else json.dumps(reply))

    def sent(self, moment):
        return [json.dumps(each.messages, ensure_ascii=False) for each in self.requests if each.moment == moment]


class Consulter(Client):
    def __init__(self, services, whole):
        """Building every route takes longer than most of these tests, so only ours are, unless `whole`."""
        if whole:
            super().__init__(services)
            return
        errors.install(app := FastAPI())
        app.add_middleware(InReadersLanguage)
        app.include_router(consultations.router(services.consultations, services.casework))
        app.include_router(audit.router(services.audit, services.court.archive))
        required = AccountsRequired(services.accounts.people, always=False)
        app.add_middleware(SignedIn, services.accounts.credentials, Rates(services.settings), required)
        httpx.AsyncClient.__init__(self, transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
        self.services = services

    async def begin(self, **order):
        return self.ok(await self.post("/api/consultations", json=order))["id"]

    def ok(self, response):
        assert response.is_success, response.text
        return response.json()

    async def put_to(self, name, text, mode="direct", **order):
        return self.ok(
            await self.post(f"/api/consultations/{name}/questions", json={"text": text, "mode": mode, **order})
        )

    async def read(self, name):
        return self.ok(await self.get(f"/api/consultations/{name}"))

    async def outcome(self, name):
        await self.services.consultations.settled(name)
        return (await self.read(name))["exchanges"][-1]

    async def ask(self, name, text, mode="direct", **order):
        await self.put_to(name, text, mode, **order)
        return await self.outcome(name)

    async def attach(self, name, filename, data):
        return self.ok(await self.post(f"/api/consultations/{name}/files", files={"file": (filename, data)}))["files"][
            0
        ]


@pytest.fixture
async def start(tmp_path):
    """Starts the application, with the library of another data folder if one is given. Again is a second process."""
    clients = []

    def started(model=None, law=None, whole=False, **settings):
        if law and not (tmp_path / "library").exists():
            shutil.copytree(law / "library", tmp_path / "library")
        settings = {"seats": {"checker": {"model": "rules"}}} | settings
        clients.append(Consulter(open_services(Settings(home=tmp_path, offline=True, **settings), model), whole))
        return clients[-1]

    yield started
    for client in clients:
        await client.services.jobs.close()
        await client.aclose()


@pytest.fixture(scope="session")
def few_articles(imported_once, pytestconfig):
    """The first five articles of the Civil Code."""
    return imported_once("few-articles", pytestconfig.rootpath / "frontend/e2e/law")
