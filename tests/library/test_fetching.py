"""Downloads from a loopback server, through the Library page's routes."""

import hashlib
import json

import pytest
from fastapi.testclient import TestClient

from moot.api.app import create_app
from moot.bootstrap import open_services
from moot.settings import Settings
from tests.library.support import LIFTS, LIFTS_REVISED, Desk, moot, serving, tar_of

CASE = {
    "id": "guiding-7",
    "number": 7,
    "title": "甲诉乙电梯案",
    "gist": ["未保养电梯的，应当承担责任。"],
    "facts": ["甲被困。"],
}


def repository(*texts):
    laws = {f"laws-main/content/法律/{at}.md": text for at, text in enumerate(texts)}
    others = {"laws-main/README.md": LIFTS.replace("电梯", "示例"), "x/guiding-cases/guiding-7.json": json.dumps(CASE)}
    return tar_of(laws | others)


class Mirror:
    def __init__(self):
        self.archive = repository(LIFTS)
        self.fault = None
        self.statuses = []

    def __call__(self, request, body):
        tag = hashlib.sha256(self.archive).hexdigest()
        unchanged = request.headers["If-None-Match"] == tag
        reply = self.fault or ((304, {}, b"") if unchanged else (200, {"ETag": tag}, self.archive))
        self.statuses.append(reply[0])
        return reply


@pytest.fixture
def mirror():
    with serving(mirror := Mirror()) as mirror.address:
        yield mirror


@pytest.fixture
def launch(tmp_path, mirror):
    def start(role="server"):
        settings = Settings(home=tmp_path, offline=True, endpoints={"prc-statutes": mirror.address})
        return TestClient(create_app(open_services(settings, role=role)), base_url="http://127.0.0.1/api/library")

    return start


@pytest.fixture
def page(launch):
    with launch() as client:
        yield client


def fetch(page):
    job = page.post("/fetches", json={"collection": "prc-statutes"}).json()
    return page.get(f"/fetches/{job['id']}", params={"wait": 30}).json()


def test_a_collection_is_downloaded_and_can_then_be_searched_and_read(page):
    assert fetch(page)["report"]["added"] == 1
    assert [(line["name"], line["provisions"]) for line in page.get("/holdings").json()["holdings"]] == [
        ("地方性法规", 4)
    ]
    assert [offer["name"] for offer in page.get("/collections").json()["collections"] if offer["fetched"]] == [
        "prc-statutes"
    ]
    hit = page.get("/search", params={"legal_issue": "保养电梯", "incident_date": "2020-01-01"}).json()["results"][0]
    assert page.get("/instrument", params={"version": hit["version"]}).json()["total"] == 4
    assert (
        len(
            page.get("/article", params={"law": hit["law"], "article": hit["article"], "in_full": True}).json()[
                "paragraphs"
            ]
        )
        == 2
    )
    assert page.get("/instruments", params={"title": "电梯"}).json()["total"] == 1


def test_fetching_again_downloads_only_when_something_changed_and_keeps_old_versions(page, mirror):
    fetch(page)
    assert fetch(page)["report"]["added"] == 0
    mirror.archive = repository(LIFTS_REVISED)
    assert fetch(page)["report"]["added"] == 1
    assert mirror.statuses == [200, 304, 200]
    assert len(page.get("/instrument", params={"law": "云杉市电梯管理条例"}).json()["versions"]) == 2


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((503, {}, b""), "answered 503"),
        ((200, {}, b"<html>Sign in to the network</html>"), "holds no law"),
        ((200, {}, repository(LIFTS, LIFTS_REVISED * 400)[:-900]), "cut short"),
        ((200, {"Content-Length": 99999}, repository(LIFTS)), "could not be downloaded"),
    ],
    ids=["server error", "error page", "half an archive", "dropped connection"],
)
def test_a_failed_download_says_why_changes_nothing_and_can_be_tried_again(page, mirror, fault, cause):
    mirror.fault = fault
    job = fetch(page)
    assert job["state"] == "failed"
    assert cause in job["error"]
    assert page.get("/holdings").json()["holdings"] == []
    mirror.fault = None
    assert fetch(page)["report"]["added"] == 1


def test_offline_only_a_configured_mirror_is_used(page):
    refusal = page.post("/fetches", json={"collection": "prc-guiding-cases"})
    assert refusal.status_code == 400
    assert "offline" in refusal.json()["detail"]


def test_what_is_not_there_is_a_404(page):
    fetch(page)
    assert page.post("/fetches", json={"collection": "nothing"}).status_code == 404
    assert page.get("/fetches/nothing").status_code == 404
    assert page.get("/article", params={"law": "云杉市电梯管理条例", "article": "9"}).status_code == 404
    assert page.get("/precedents/guiding-1").status_code == 404


def test_authorities_that_are_not_held_name_the_collection_that_would_supply_them(page):
    fetch(page)
    citations = [
        "《云杉市电梯管理条例》第二条",
        "《中华人民共和国民法典》第五百八十五条",
        "指导案例166号",
        "《云杉市养犬条例》第一条",
    ]
    reply = page.post("/supplies", json={"citations": citations}).json()
    assert [(each["held"], each["collection"]) for each in reply["authorities"]] == [
        (True, None),
        (False, "prc-statutes"),
        (False, "prc-guiding-cases"),
        (False, None),
    ]
    assert reply["collections"] == ["prc-statutes", "prc-guiding-cases"]


def test_the_command_fetches_the_guiding_cases(tmp_path, mirror):
    endpoints = json.dumps({"prc-guiding-cases": mirror.address})
    run = moot(tmp_path, "law", "fetch", "prc-guiding-cases", "--json", MOOT_ENDPOINTS=endpoints)
    assert json.loads(run.stdout)["prc-guiding-cases"]["formats"] == {"PRC cases (JSON)": 1}
    assert Desk(tmp_path).call("get_precedent", id=7)["title"] == CASE["title"]


def test_uploaded_files_are_imported_whatever_their_names(page):
    files = [
        ("files", ("../../电梯.txt", LIFTS.encode())),
        ("files", ("laws/a.tar.gz", tar_of({"b.txt": LIFTS_REVISED}))),
    ]
    job = page.post("/imports", files=files).json()
    assert page.get(f"/fetches/{job['id']}", params={"wait": 30}).json()["state"] == "done"
    assert [each["documents"] for each in page.get("/holdings").json()["holdings"]] == [2]


def test_what_one_process_was_asked_for_and_left_undone_is_done_by_the_next(launch, tmp_path):
    with launch("api") as first:
        fetching = first.post("/fetches", json={"collection": "prc-statutes"}).json()["id"]
        assert first.post("/fetches", json={"collection": "prc-statutes"}).json()["id"] == fetching
        assert [each["job"] for each in first.get("/collections").json()["collections"] if each["job"]] == [fetching]
        importing = first.post("/imports", files={"files": ("b.txt", LIFTS_REVISED.encode())}).json()["id"]
        assert first.get(f"/fetches/{importing}", headers={"Accept-Language": "zh"}).json()["stage"] == "正在开始"
    with launch() as second:
        jobs = [second.get(f"/fetches/{id}", params={"wait": 30}).json() for id in (fetching, importing)]
    assert [job["report"]["added"] for job in jobs] == [1, 1]
    assert list((tmp_path / "incoming").iterdir()) == []
