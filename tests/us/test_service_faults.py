"""What happens when a service fails. Every failing reply here is INVENTED: no error was recorded."""

import asyncio
import logging
import re
import subprocess
import sys

import pytest

from tests.us import invented
from tests.us.replay import Answer, Replay
from tools_gateway.registry import ToolError
from tools_gateway.us.services import web

SECTION = "42 U.S.C. § 1396w-5"
CALLS = {
    "legal_research": {"task": "statutory_scheme", "query": SECTION},
    "legal_analysis verify": {"mode": "verify_citations", "text": f"{SECTION}; 1 CFR 51.1; 1 Alaska 10; 91 FR 41591"},
    "legal_analysis cite_check": {"mode": "cite_check", "citation": "556 U.S. 662"},
    "legal_analysis applicable_law": {"mode": "applicable_law", "citation": "1 CFR 51.1", "date": "2020-01-01"},
    "legal_analysis impact_map": {"mode": "impact_map", "citation": SECTION},
    "search_law": {"query": "disparities"},
    "get_law_text": {"citation": SECTION},
    "search_regulations": {"query": "drone"},
    "get_regulation_text": {"citation": "1 CFR 51.1"},
    "regulatory_radar": {"title": "1", "part": "51"},
    "search_decisions": {"query": "miranda", "limit": 2},
    "get_decision_text": {"citation": "1 Alaska 1"},
    "execute_tool": {"tool": "list_agencies"},
    "get_public_law": {"citation": "Pub. L. 118-108"},
    "get_bill": {"congress": 117, "bill": "HR 3076"},
    "search_bills": {"query": "postal"},
    "compare_cfr_versions": {"citation": "1 CFR 51.1", "fromDate": "2020-01-01"},
    "get_cfr_structure": {"title": "3"},
    "list_agencies": {},
    "get_federal_register_document": {"documentNumber": "2026-13726"},
    "get_statute_history": {"citation": SECTION},
    "list_usc_editions": {"citation": SECTION},
}
FAULTS = {
    "429": (Answer(status=429, headers={"Retry-After": 600}), "fewer requests"),
    "503": (Answer(status=503), r"failing \(503\)"),
    "time-out": (Answer(hangs=True), "did not answer in time"),
    "error page": (Answer(invented.ERROR_PAGE), "error page"),
    "empty page": (Answer(b""), "error page"),
}
KEYS = {"GOVINFO_API_KEY": "g", "COURTLISTENER_TOKEN": "c"}


def told(desk, call):
    try:
        return str(desk(call.split()[0], **CALLS[call]))
    except ToolError as error:
        return str(error)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("call", CALLS)
def test_a_fault_is_named_and_never_taken_for_absence(connect, server, call, fault):
    answer, named = FAULTS[fault]
    server.on("", answer)
    said = told(connect(keys=KEYS, service_timeout=0.05 if answer.hangs else 20), call)
    assert re.search(named, said)
    assert "NOT_FOUND" not in said
    assert "'OK'" not in said


@pytest.mark.parametrize("call", CALLS)
def test_a_failure_is_not_cached_and_a_good_reply_is(connect, server, call):
    desk = connect(keys=KEYS)
    server.on("", invented.ERROR_PAGE)
    told(desk, call)
    server.forget_last_route()
    good = told(desk, call)
    assert "error page" not in good
    assert good.startswith("{")
    if call != "regulatory_radar":
        server.on("", Answer(status=500))
        assert told(connect(keys=KEYS), call) == good


def test_a_404_from_a_search_is_a_fault(online, server):
    server.on("^/courtlistener", Answer(status=404))
    assert "404" in online("search_decisions", query="miranda")["gaps"][0]


def test_a_passing_fault_is_tried_again(online, server):
    server.on("^/ecfr/admin", Answer(status=503, headers={"Retry-After": 0}), Answer(status=429), {"agencies": []})
    assert online("list_agencies")["count"] == 0
    assert len(server.requests) == 3


@pytest.mark.parametrize("retry_after", ["600", "Wed, 21 Oct 2099 07:28:00 GMT"])
def test_retry_after_holds_back_every_process(connect, server, retry_after):
    server.on("^/ecfr", Answer(status=429, headers={"Retry-After": retry_after}))
    for _ in range(2):
        with pytest.raises(ToolError, match="Try again in"):
            connect()("list_agencies")
    assert len(server.requests) == 1


def test_courtlisteners_five_requests_a_minute_are_not_exceeded(connect, server):
    desk = connect(endpoints=server.endpoints("courtlistener"), rate_factors={})
    citations = desk.verify("; ".join(f"{volume} F.4th 100" for volume in range(1, 9)))
    assert len(server.requests) == 5
    assert "allows 5 requests in 60 seconds" in citations[-1]["note"]


def test_cornells_crawl_delay_cannot_be_raised(connect, server, monkeypatch):
    monkeypatch.setattr(web, "PATIENCE", 0.5)
    desk = connect(endpoints=server.endpoints("lii"), rate_factors={"lii": 100})
    notes = [citation["note"] for citation in desk.verify("26 U.S.C. § 1; 26 U.S.C. § 2")]
    assert len(server.requests) == 1
    assert sum("in 10 seconds" in note for note in notes) == 1


def test_a_key_comes_from_the_argument_then_the_request_then_the_settings(connect, server, caplog):
    caplog.set_level(logging.DEBUG)
    desk = connect(keys={"GOVINFO_API_KEY": "secret-setting"})

    async def together():
        requested = desk.handle(GOVINFO_API_KEY="secret-request")
        await asyncio.gather(
            requested.call("search_bills", {"query": "one", "govinfoKey": "secret-argument"}),
            requested.call("search_bills", {"query": "two"}),
            desk.handle().call("search_bills", {"query": "three"}),
        )

    asyncio.run(together())
    sent = [server.asked(word)[0].headers["X-Api-Key"] for word in ("one", "two", "three")]
    assert sent == ["secret-argument", "secret-request", "secret-setting"]
    stored = b"".join(file.read_bytes() for file in desk.config.home.rglob("*") if file.is_file())
    assert "secret" not in f"{caplog.text}{desk.audit}{[request.line for request in server.requests]}"
    assert b"secret" not in stored


def test_a_key_reaches_the_steps_of_a_chain_but_not_its_report(online, server):
    research = online("legal_research", task="litigation_prep", query=SECTION, courtlistenerToken="secret")
    assert {request.headers["Authorization"] for request in server.asked("^/courtlistener")} == {"Token secret"}
    assert "secret" not in str(research)


def test_a_refused_or_garbled_key_is_named_but_not_shown(online, server):
    server.on("^/congress", Answer(status=403))
    for key in ("secret", "sec\r\nret"):
        with pytest.raises(ToolError, match="CONGRESS_API_KEY") as refusal:
            online("get_bill", congress=117, bill="S. 1", congressKey=key)
        assert "sec" not in str(refusal.value)


def test_neither_a_redirect_nor_a_link_leads_a_key_to_another_server(keyed, server):
    other = Replay()
    try:
        server.on("^/congress", Answer(status=302, headers={"Location": other.url}))
        with pytest.raises(ToolError, match="another site"):
            keyed("get_bill", congress=117, bill="S. 1")
        hit = invented.case_hit(1, "A v. B", "1 U.S. 1", "scotus", "1800-01-01", "")
        server.on("^/courtlistener", invented.case_search(hit, following=f"{other.url}/next"))
        assert "another site" in keyed("search_decisions", query="miranda")["gaps"][0]
        assert other.requests == []
    finally:
        other.close()


def test_a_users_text_stays_one_segment_of_a_path(online, server):
    with pytest.raises(ToolError):
        online("get_federal_register_document", documentNumber="../x?y#z")
    assert server.requests[0].target == "/federal_register/api/v1/documents/%2E%2E%2Fx%3Fy%23z.json"


def test_a_damaged_cache_is_replaced(online):
    online("list_agencies")
    databases = list((online.config.home / "cache").rglob("*.db"))
    assert databases
    for file in databases:
        file.write_bytes(b"not a database" * 500)
    assert online("list_agencies")["count"] > 100


def test_processes_that_ask_together_share_one_allowance(tmp_path):
    script = (
        "import pathlib, sys; from tools_gateway.http.state import SharedState;"
        "state = SharedState(pathlib.Path(sys.argv[1]));"
        "print(sum(not state.take_turn('one', ((7, 600), (7, 3600)))[0] for _ in range(6)))"
    )
    running = [subprocess.Popen([sys.executable, "-c", script, tmp_path], stdout=subprocess.PIPE) for _ in range(3)]
    assert sum(int(process.communicate()[0]) for process in running) == 7
