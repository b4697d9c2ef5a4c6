import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import typer
from typer.main import get_command
from typer.testing import CliRunner

from moot.cli import app
from tests.stories import CASE_FILES


@pytest.fixture
def moot(tmp_path):
    def run(*arguments, typed=None, **settings):
        environment = os.environ | {"MOOT_HOME": str(tmp_path / "home"), "COLUMNS": "200"} | settings
        command = [sys.executable, "-m", "moot", *map(str, arguments)]
        return subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", env=environment, cwd=tmp_path
        )

    return run


class Nonsense(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "blorp {{ wibble"}}
        body = json.dumps(
            {"id": "1", "object": "chat.completion", "created": 1, "model": "x", "choices": [choice]}
        ).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


MODELS = {"litellm", "fastembed", "onnxruntime", "rapidocr", "textblob", "qdrant_client"}
APPLICATION = {"moot.bootstrap", "fastapi", "mcp"}


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {*APPLICATION, "court_engine", "tools_gateway", "sqlalchemy", "numpy"}),
        (["cases", "list"], {*APPLICATION, "tools_gateway.assembly", "moot.casework"}),
        (["verify", "Roe v. Wade, 410 U.S. 113 (1973)"], APPLICATION),
        (["hearings", "list"], {"fastapi", "mcp"}),
    ],
    ids=["help", "cases", "verify", "hearings"],
)
def test_a_command_loads_no_model_and_not_the_code_of_the_others(arguments, unwanted):
    probe = "import sys, moot.cli\ntry: moot.cli.main()\nexcept SystemExit: print(*sys.modules, file=sys.stderr)"
    run = subprocess.run([sys.executable, "-c", probe, *arguments], capture_output=True, text=True, check=True)
    loaded = set(run.stderr.split())
    assert (bool(run.stdout), "typer" in loaded, loaded & (MODELS | unwanted)) == (True, True, set())


def test_every_listed_command_loads_and_gives_its_help():
    def paths(group, *above):
        for name in list(getattr(group, "commands", ())):
            yield (*above, name)
            yield from paths(group.resolve_command(typer.Context(group), [name])[1], *above, name)

    helps = {path: CliRunner().invoke(app, [*path, "--help"]) for path in paths(get_command(app))}
    assert [path for path, each in helps.items() if each.exit_code] == []
    assert "--rebuild" in helps["law", "vectors"].output
    assert "Exits 1 if any is wrong" in helps["verify",].output


def test_a_case_plays_itself_by_path_to_a_ruling(moot):
    branch = json.loads(moot("play", CASE_FILES / "old-guarantee.yaml", "--auto", "--seed", 2, "--json").stdout)
    assert branch["ruling"]["winner"] in {"plaintiff", "defendant"}
    assert [turn["index"] for turn in branch["turns"]] == list(range(len(branch["turns"])))
    assert {turn["brain"] for turn in branch["turns"]} == {"rules"}


def test_a_model_that_talks_nonsense_is_replaced_turn_by_turn_and_labelled(moot):
    with ThreadingHTTPServer(("127.0.0.1", 0), Nonsense) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        base = f"http://127.0.0.1:{server.server_port}/v1"
        result = moot("play", "old-guarantee", "--auto", "--json", MOOT_MODEL="openai/x", MOOT_API_BASE=base)
        server.shutdown()
    branch = json.loads(result.stdout)
    argued = [turn for turn in branch["turns"] if turn["task"] in {"opening", "closing", "decide"}]
    assert branch["ruling"]
    assert argued
    assert all(turn["brain"] == "rules" and turn["fallback"] for turn in argued)
    assert "blorp" not in result.stdout


def test_a_person_can_speak_roll_back_leave_and_resume_in_the_terminal(moot):
    typed = "Dana Fox for the plaintiff.\n[bold]She owns the copyright.\x1b[2J\n/issues\n/back 6\n/nonsense\n/quit\n"
    first = moot("play", "trail-map", "--seed", 1, typed=typed)
    assert first.stdout.count("Counsel are reading the papers") == 1
    assert "[bold]She owns the copyright." in first.stdout
    assert "\x1b[2J" not in first.stdout
    assert "Assert: Quill owns a valid copyright" in first.stdout
    assert "/delegate" in first.stdout
    resumed = json.loads(moot("play", "--resume", first.stdout.split()[-1], "--json", typed="/end\n").stdout)
    assert [turn["text"] for turn in resumed["turns"] if turn["seat"] == "user"] == ["Dana Fox for the plaintiff."]
    assert resumed["ruling"]["winner"] == "defendant"


def test_cases_are_listed_shown_and_checked(moot, tmp_path):
    shown = json.loads(moot("cases", "show", "trail-map", "--json").stdout)
    assert shown["sides"] == list(shown["briefs"]) == ["plaintiff", "defendant"]
    (tmp_path / "bad.yaml").write_text("id: bad\nprocedure: prc-civl\n")
    checked = moot("cases", "check", "bad.yaml", "missing.yaml", CASE_FILES / "trail-map.yaml")
    assert checked.returncode == 1
    assert "bad.yaml:2: procedure: There is no procedure `prc-civl`. Did you mean `prc-civil`?" in checked.stdout
    assert "missing.yaml:1: The file cannot be read" in checked.stdout
    assert "trail-map.yaml: no problems" in checked.stdout


@pytest.mark.parametrize("arguments", [("play", "nope", "--json"), ("play", "trail-map", "--side", "judge", "--json")])
def test_a_wrong_call_exits_2_and_says_what_there_is(moot, arguments):
    result = moot(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Choose from" in result.stderr


def test_a_script_that_expects_the_wrong_result_fails_and_is_reported_in_junit(moot, tmp_path):
    script = {"name": "silence <wins>", "side": "plaintiff", "expect": {"winner": "plaintiff"}}
    (tmp_path / "s.yaml").write_text(
        json.dumps({"format": "moot-script/1", "case": "old-guarantee", "scripts": [script]})
    )
    result = moot("scenarios", "run", "s.yaml", "--junit", "out.xml")
    assert result.returncode == 1
    assert (
        'name="silence &lt;wins&gt;"><failure message="The winner should be plaintiff'
        in (tmp_path / "out.xml").read_text()
    )
