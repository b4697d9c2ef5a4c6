"""Users and listeners who carry on through whatever happens to the server, and keep what they were told."""

import json
import threading
import time
from itertools import count

import httpx

from tests.server.processes import eventually


def client(url):
    return httpx.Client(base_url=url, timeout=60, verify=False, trust_env=False)


def events(response):
    """Each whole server-sent event, as a dict of its fields."""
    fields = {}
    for line in response.iter_lines():
        name, _, value = line.partition(": ")
        if name:
            fields[name] = value
        elif not line and fields:
            yield fields
            fields = {}


class Listener(threading.Thread):
    def __init__(self, url, branch):
        super().__init__(daemon=True)
        self._url, self._branch, self._last, self.turns = url, branch, None, []
        self.start()

    def run(self):
        with client(self._url) as http:
            while True:
                headers = {"Last-Event-ID": self._last} if self._last else {}
                try:
                    with http.stream("GET", f"/api/branches/{self._branch}/events", headers=headers) as response:
                        if any(map(self._hear, events(response))):
                            return
                except httpx.TransportError:
                    pass
                time.sleep(0.05)

    def _hear(self, event):
        self._last, data = event.get("id", self._last), json.loads(event["data"])
        if event["event"] == "reset":
            self.turns.clear()
        elif event["event"] == "turn":
            self.turns.append(data)
        return event["event"] == "state" and data["waiting_for"] is None


class Advocate(threading.Thread):
    """Plays one hearing after another. Every speech is different, and is sent again until it gets an answer."""

    def __init__(self, url, name, listen_at=None):
        super().__init__(daemon=True, name=name)
        self._http, self._listen_at, self._numbers = client(url), listen_at or url, count()
        self.acknowledged, self.listeners, self.statuses = {}, {}, set()
        self.winding_up = threading.Event()
        self.start()

    def run(self):
        while not self.winding_up.is_set():
            key = {"Idempotency-Key": f"{self.name} {next(self._numbers)}"}
            branch = self._ask("POST", "/api/hearings", json={"case": "ferry-office", "side": "appellant"}, headers=key)
            path, self.acknowledged[branch["id"]] = f"/api/branches/{branch['id']}", []
            self.listeners[branch["id"]] = Listener(self._listen_at, branch["id"])
            while (branch := self._ask("GET", path))["waiting_for"] in ("user", "court"):
                text = f"The agents kept his gate pass, as note {self.name}-{next(self._numbers)}-end says."
                order = {"cursor": branch["cursor"], "text": text}
                if branch["waiting_for"] == "user" and "turns" in self._ask("POST", f"{path}/turns", json=order):
                    self.acknowledged[branch["id"]].append(text)
                time.sleep(0.05)

    def _ask(self, method, path, **options):
        while True:
            try:
                response = self._http.request(method, path, **options)
                self.statuses.add(response.status_code)
                if response.status_code != 503:
                    return response.json()
            except httpx.TransportError:
                pass
            time.sleep(0.05)

    @property
    def spoken(self):
        return sum(map(len, list(self.acknowledged.values())))

    def check(self):
        """Every hearing reaches its ruling, with each acknowledged turn once, and its listener has all of it."""
        self.winding_up.set()
        eventually(lambda: not self.is_alive())
        assert self.spoken
        assert self.statuses <= {200, 409, 503}
        for stream, acknowledged in self.acknowledged.items():
            branch = self._ask("GET", f"/api/branches/{stream}")
            said = [turn["text"] for turn in branch["turns"] if turn["seat"] == "user"]
            assert branch["ruling"], branch["paused"]
            assert len(said) == len(set(said))
            assert [text for text in said if text in acknowledged] == acknowledged
            assert [turn["index"] for turn in branch["turns"]] == list(range(len(branch["turns"])))
            self.listeners[stream].join(90)
            heard = [(turn["index"], turn["text"]) for turn in self.listeners[stream].turns]
            assert heard == [(turn["index"], turn["text"]) for turn in branch["turns"]]
