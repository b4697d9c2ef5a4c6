"""Real processes, killed and cut off. `MOOT_KILLS` and `MOOT_KILL_SEED` make a longer or another run."""

import os
import random
import socket
import time

from tests.server.crowd import Advocate, Listener, client
from tests.server.processes import eventually

KILLS, SEED = int(os.environ.get("MOOT_KILLS", 50)), int(os.environ.get("MOOT_KILL_SEED", 1))


def test_nothing_acknowledged_is_lost_or_doubled_when_processes_are_killed(processes, database_url):
    server, worker = processes.server(database_url).ready(), processes.worker(database_url)
    advocates, chance = [Advocate(server.url, name) for name in "ab"], random.Random(SEED)
    for _ in range(KILLS):
        time.sleep(chance.uniform(0, 0.25))
        (victim := chance.choice([server, worker])).kill()
        victim.start()
        # Some die again while they are still starting.
        if chance.random() < 0.7:
            server.ready()
    server.ready()
    for advocate in advocates:
        advocate.check()
    with client(server.url) as http:
        opened = len(http.get("/api/hearings?limit=200").json())
    assert opened == sum(len(each.acknowledged) for each in advocates)


def test_two_servers_and_a_worker_carry_on_when_postgresql_restarts(processes, cluster):
    url = cluster.database()
    first, second = (processes.server(url, "--no-work") for _ in range(2))
    processes.worker(url)
    advocates = [Advocate(first.ready().url, "a", second.ready().url), Advocate(second.url, "b", first.url)]
    eventually(lambda: all(each.spoken > 1 for each in advocates))
    cluster.crash()
    try:
        with client(first.url) as http:
            down = http.get("/health")
    finally:
        cluster.start()
    assert (down.status_code, down.json()["code"], down.headers["Retry-After"]) == (503, "unavailable", "2")
    for advocate in advocates:
        advocate.check()


def test_a_listener_that_never_reads_holds_up_nobody(processes, database_url):
    server = processes.server(database_url).ready()
    with client(server.url) as http, socket.socket() as deaf:
        branch = http.post("/api/hearings", json={"case": "ferry-office", "side": "appellant"}).json()
        path = f"/api/branches/{branch['id']}"
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(f"GET {path}/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        listener = Listener(server.url, branch["id"])
        for _ in range(200):
            branch = eventually(lambda: (now := http.get(path).json())["waiting_for"] != "court" and now)
            if branch["ruling"]:
                break
            http.post(f"{path}/turns", json={"cursor": branch["cursor"], "delegate": True})
    listener.join(90)
    assert branch["ruling"]
    assert [turn["text"] for turn in listener.turns] == [turn["text"] for turn in branch["turns"]]
