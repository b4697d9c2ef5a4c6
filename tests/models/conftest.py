import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from moot.bootstrap import open_services
from moot.settings import Settings
from tests.app.conftest import Client
from tests.models.streams import streamed

OPENING = ("opponent", "opening")


async def opening(api):
    branch = await api.open("trail-map", "defendant", start_at="openings")
    return branch, next((turn for turn in branch["turns"] if (turn["seat"], turn["task"]) == OPENING), None)


class Provider(BaseHTTPRequestHandler):
    """Gives its scripted replies in order, and then the last one again. One may be a function of the request."""

    def do_GET(self):
        self.server.paths.append(self.path)
        self.send(200, self.server.listing)

    def do_POST(self):
        server = self.server
        server.paths.append(self.path)
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.keys.append(self.headers["Authorization"])
        reply = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        if reply == "hang":
            server.release.wait()
            return
        if reply == "cut":
            self.send(200, {"choices": []}, missing=99)
        else:
            self.send(*(reply(server.requests[-1]) if callable(reply) else reply))

    def send(self, status, body, headers=None, missing=0):
        asked = self.server.requests[-1] if self.command == "POST" else {}
        streaming = status == 200 and not body.get("whole") and (asked.get("stream") or ":stream" in self.path)
        data = ("".join(streamed(body)) if streaming else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/event-stream" if streaming else "application/json")
        for name, value in ({"Retry-After": "0"} if headers is None else headers).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(data) + missing))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def provider(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Provider)
    server.requests, server.keys, server.script, server.release = [], [], [], threading.Event()
    root, server.paths = f"http://127.0.0.1:{server.server_port}", []
    server.address = f"{root}/v1"
    server.address_for = lambda name: root if name.startswith(("anthropic", "ollama")) else server.address
    # Where litellm would otherwise ask a real Ollama about a model.
    monkeypatch.setenv("OLLAMA_API_BASE", root)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.release.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
async def start(tmp_path, provider):
    """The application, with the scripted server in the opponent's seat and the rules in all but those named."""
    clients = []

    def started(*script, also=(), model=None, name="openai/scripted", **settings):
        provider.script[:] = script
        seat = {"model": name, "api_base": provider.address_for(name), "api_key": "sk-secret"}
        seats = dict.fromkeys(("opponent", *also), seat)
        if model:
            seats = {name: {"model": "rules"} for name in ("judge", "assistant", "witness", "checker", "reader")}
        clients.append(Client(open_services(Settings(home=tmp_path, offline=True, seats=seats, **settings), model)))
        return clients[-1]

    yield started
    for client in clients:
        await client.services.jobs.close()
        await client.aclose()
