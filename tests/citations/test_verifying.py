"""The verifier through its three doors: the gateway, the command and the HTTP routes."""

import json

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from moot.api import errors
from moot.api.verify import router
from moot.cli import app
from tests.documents.files import pdf, run, word
from tests.us.desk import Desk
from tools_gateway.registry import Exposure


@pytest.fixture
def verify(us_home, tmp_path):
    def command(content, *options):
        (tmp_path / "brief").write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, ["verify", str(tmp_path / "brief"), *options], env={"MOOT_HOME": str(us_home)})

    return command


@pytest.fixture
def client(us_home):
    errors.install(application := FastAPI())
    application.include_router(router(Desk(us_home).gateway))
    return TestClient(application)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", 0),
        ("17 U.S.C. § 107", 0),
        ("17 U.S.C. § 107; 26 U.S.C. § 1", 3),
        ("26 U.S.C. § 1; 17 U.S.C. § 9999", 1),
        ("17 U.S.C. § 601", 1),
        ("Roe v. Wade, 410 U.S. 113 (1973)", 1),
    ],
)
def test_the_exit_code_follows_the_gravest_verdict(verify, text, code):
    assert verify(text).exit_code == code


def test_json_gives_spans_in_characters_of_the_input(verify):
    text = "合理使用😀\r\n见 17 U.S.C.\r\n§ 107；《民法典》第五百八十五条。Id."
    report = json.loads(verify(text, "--json").stdout)
    assert [each["kind"] for each in report["citations"]][:2] == ["usc", "prc_statute"]
    assert all(text[slice(*each["span"])] == each["text"] for each in report["citations"])
    assert {"text", "span", "kind", "normalized", "verdict", "flags", "note", "source"} <= report["citations"][0].keys()


def test_the_text_itself_is_checked_and_reported_worst_first(us_home):
    text = "Under 17 U.S.C. 107 courts weigh four factors. But 17 U.S.C. 9999 imposes treble damages."
    result = CliRunner().invoke(app, ["verify", text], env={"MOOT_HOME": str(us_home)})
    assert result.exit_code == 1
    assert result.stdout.index("[NOT_FOUND]") < result.stdout.index("[OK]")
    assert "[HALLUCINATION_DETECTED] 2 citations checked\n  verified: 1\n" in result.stdout


def test_standard_input_and_a_date(us_home):
    result = CliRunner().invoke(app, ["verify", "-", "--date", "2005-01-01"], "17 USC 601", {"MOOT_HOME": str(us_home)})
    assert result.exit_code == 0
    assert "[OK] 17 USC 601  line 1" in result.stdout


def test_a_citation_is_read_across_the_pages_of_a_pdf_and_placed_on_the_first(verify):
    brief = pdf("Nothing here.", "See Terry v. Ohio, 392\n2", "U.S. 1 \\(1968\\).")
    (citation,) = json.loads(verify(brief, "--json").stdout)["citations"]
    assert (citation["normalized"], citation["verdict"], citation["page"]) == ("392 U.S. 1", "OK", 2)


def test_a_pdf_with_unread_pages_does_not_pass(verify, client):
    brief = pdf("17 U.S.C. § 107", None)
    assert verify(brief).exit_code == 3
    assert client.post("/api/verify/file", files={"file": brief}).json()["summary"]["exit_code"] == 3


def test_a_wrong_call_exits_2_and_prints_no_json(verify):
    for result in (
        verify(pdf(None), "--json"),
        verify("", "--date", "May"),
        CliRunner().invoke(app, ["verify", "Roe v. Wade 2 final.docx"]),
    ):
        assert (result.exit_code, result.stdout) == (2, "")


def test_the_routes_return_the_text_with_its_citations(client):
    pasted = client.post("/api/verify", json={"text": "See 17 U.S.C. § 601.", "date": "2005-01-01"}).json()
    assert (pasted["text"], pasted["citations"][0]["verdict"]) == ("See 17 U.S.C. § 601.", "OK")
    uploaded = client.post("/api/verify/file", files={"file": word(f"<w:p>{run('See 17 U.S.C. § 601.')}</w:p>")}).json()
    assert (uploaded["format"], uploaded["citations"][0]["flags"]) == ("docx", ["repealed"])
    refused = client.post("/api/verify/file", files={"file": pdf(None)})
    assert refused.status_code == 400
    assert "OCR" in refused.json()["detail"]


def test_prc_law_in_force_on_either_date_is_accepted(shared, tmp_path):
    desk = Desk(tmp_path)
    desk.take(*(shared / "data/prc/samples").glob("*民法典*"))
    text = "依照《民法典》第五百八十五条"
    assert desk.one(text, date="2019-01-01")["verdict"] == "MISMATCH"
    either = desk.one(text, date="2019-01-01", other_date="2024-01-01")
    assert either["verdict"] == "OK"
    assert "按 2024-01-01 的法律可以成立，按 2019-01-01 的法律则不成立" in either["note"]


def test_every_caller_but_the_public_may_verify_and_none_has_it_listed(tmp_path):
    desk = Desk(tmp_path)
    for exposure in Exposure:
        handle = desk.handle(exposure)
        assert ("verify_citations" in [tool.name for tool in handle.tools(unadvertised=True)]) == (exposure != "public")
        assert "verify_citations" not in [tool.name for tool in handle.tools()]
