import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from moot.bootstrap import open_services
from moot.settings import Settings
from tests.app.conftest import Client


class Provider(BaseHTTPRequestHandler):
    """An OpenAI-compatible server that gives its scripted replies in order, and then the last one again."""

    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.keys.append(self.headers["Authorization"])
        reply = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        if reply == "hang":
            server.release.wait()
            return
        status, body = (200, {"choices": []}) if reply == "cut" else reply
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After", "0")
        self.send_header("Content-Length", str(len(data) + 99 * (reply == "cut")))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def provider():
    server = ThreadingHTTPServer(("127.0.0.1", 0), Provider)
    server.requests, server.keys, server.script, server.release = [], [], [], threading.Event()
    server.address = f"http://127.0.0.1:{server.server_port}/v1"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.release.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
async def start(tmp_path, provider):
    """The application, with the scripted server in the opponent's seat and the rules in all but those named."""
    clients = []

    def started(*script, also=(), model=None, **settings):
        provider.script[:] = script
        seat = {"model": "openai/scripted", "api_base": provider.address, "api_key": "sk-secret"}
        seats = dict.fromkeys(("opponent", *also), seat)
        if model:
            seats = {name: {"model": "rules"} for name in ("judge", "assistant", "witness", "checker", "reader")}
        clients.append(Client(open_services(Settings(home=tmp_path, offline=True, seats=seats, **settings), model)))
        return clients[-1]

    yield started
    for client in clients:
        await client.services.jobs.close()
        await client.aclose()
