import json
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from moot.cli import app
from moot.cli.client_config import parse
from moot.cli.mcp_setup import Client, config_file


def run(*arguments, **env):
    return CliRunner().invoke(app, arguments, env={name: str(value) for name, value in env.items()})


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("17 USC 107", "Limitations on exclusive rights: Fair use"),
        ("Section 230", "47 U.S.C. § 230"),
        ("Roe v. Wade", "Overruled by: Dobbs"),
        ("1 CFR 51.1", "The Director will interpret"),
        ("491 U.S. 397", "I respectfully dissent"),
        ("Pub. L. 113-44", "death gratuities"),
        ("automatic stay", "11 U.S.C. § 362"),
    ],
)
def test_moot_law_routes_what_it_is_given(us_home, words, shown):
    result = run("law", words, MOOT_HOME=us_home)
    assert result.exit_code == 0
    assert shown in result.stdout


def test_moot_law_prints_a_long_section_whole(us_home):
    text = json.loads(run("law", "17", "USC", "114", "--json", MOOT_HOME=us_home).stdout)
    assert len(text["text"]) > 40_000
    assert text["next_offset"] is None


def test_moot_law_tells_missing_from_unchecked(us_home):
    assert [run("law", words, MOOT_HOME=us_home).exit_code for words in ("17 USC 9999", "26 USC 1")] == [1, 3]


def test_the_live_check_calls_only_what_it_may(server, tmp_path):
    assert run("law", "services", MOOT_HOME=tmp_path).exit_code == 3
    result = run("law", "services", "--json", MOOT_HOME=tmp_path, MOOT_ENDPOINTS=json.dumps(server.endpoints("cap")))
    assert result.exit_code == 0
    assert [trial["service"] for trial in json.loads(result.stdout) if trial["outcome"] == "ok"] == ["cap"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def settings_of(client, text):
    path = config_file(client, Path())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def test_windsurf_is_set_up_in_the_users_own_folder(project):
    run("mcp", "setup", "windsurf")
    assert "moot" in json.loads((project / "user/.codeium/windsurf/mcp_config.json").read_text())["mcpServers"]


def test_claude_desktop_on_windows_is_set_up_where_it_reads(project):
    usual = project / "user/Claude/claude_desktop_config.json"
    packaged = project / "user/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/claude_desktop_config.json"
    assert config_file(Client.CLAUDE_DESKTOP, project, "win32") == usual
    packaged.parent.mkdir(parents=True)
    assert config_file(Client.CLAUDE_DESKTOP, project, "win32") == packaged
    usual.parent.mkdir()
    for file in (usual, packaged):
        file.touch()
        assert config_file(Client.CLAUDE_DESKTOP, project, "win32") == file


def test_setup_writes_an_entry_for_every_client(project):
    assert run("mcp", "setup", *Client, GOVINFO_API_KEY="secret").exit_code == 0
    sections = {Client.VSCODE: "servers", Client.ZED: "context_servers"}
    for client in Client:
        text = config_file(client, project).read_text()
        assert json.loads(text)[sections.get(client, "mcpServers")]["moot"]["args"][-2:] == ["moot", "mcp"]
        assert "secret" not in text


@pytest.mark.parametrize(
    "before",
    [
        '{"theme": "dark"}',
        '{"servers": {}, "list": [1, {"servers": 2}]}',
        '\ufeff// mine, with a {\r\n{\r\n\t"servers": {\r\n\t\t/* é */ "other": {"url": "http://x//y"},\r\n\t},\r\n}\r\n',
    ],
)
def test_setup_only_inserts_and_keeps_a_backup(project, before):
    path = settings_of(Client.VSCODE, before)
    run("mcp", "setup", "vscode")
    after = path.read_bytes().decode()
    common = next(at for at, (old, new) in enumerate(zip(before, after, strict=False)) if old != new)
    assert after.endswith(before[common:])
    assert "moot" in parse(after.lstrip("\ufeff"))["servers"]
    assert "up to date" in run("mcp", "setup", "vscode").stdout
    assert [backup.read_bytes().decode() for backup in path.parent.glob("*.bak")] == [before]


def test_the_wizard_asks_for_keys_that_may_be_skipped_and_then_for_clients(project, monkeypatch):
    monkeypatch.setattr("typer.testing._NamedTextIOWrapper.isatty", lambda _: True)
    answers = "\nc-token\n\n" + "".join("y\n" if client == Client.KIRO else "\n" for client in Client)
    result = CliRunner().invoke(app, ["mcp", "setup"], answers)
    env = json.loads(config_file(Client.KIRO, project).read_text())["mcpServers"]["moot"]["env"]
    assert (env["COURTLISTENER_TOKEN"], "GOVINFO_API_KEY" in env, "c-token" in result.output) == (
        "c-token",
        False,
        False,
    )
    assert not config_file(Client.CURSOR, project).exists()


def test_one_collection_that_fails_does_not_stop_the_next(server, shared, tmp_path):
    server.on("constitution.xml", (shared / "data/us/constitution/constitution.xml.gz").read_bytes())
    endpoints = json.dumps(dict.fromkeys(("cap", "us-constitution"), server.url))
    result = run("law", "fetch", "cap-us-1", "us-constitution", MOOT_HOME=tmp_path, MOOT_ENDPOINTS=endpoints)
    assert (result.exit_code, "us-constitution: Files added: 1" in result.stdout) == (1, True)


def test_setup_keeps_what_the_user_added_to_an_earlier_entry(project):
    path = settings_of(
        Client.CURSOR, '{"mcpServers": {"moot": {"command": "old", "disabled": true, "env": {"A": "1"}}}}'
    )
    run("mcp", "setup", "cursor", "--with-keys", COURTLISTENER_TOKEN="t")
    entry = json.loads(path.read_text())["mcpServers"]["moot"]
    assert (entry["command"], entry["disabled"]) == (sys.executable, True)
    assert {"A": "1", "COURTLISTENER_TOKEN": "t"}.items() <= entry["env"].items()


@pytest.mark.parametrize("before", ['{"mcpServers": {', '{"mcpServers": []}', "[]"])
def test_setup_leaves_a_file_that_it_cannot_understand(project, before):
    path = settings_of(Client.KIRO, before)
    result = run("mcp", "setup", "kiro")
    assert (result.exit_code, path.read_text()) == (1, before)
    assert "left alone" in result.stderr
