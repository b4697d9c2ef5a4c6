"""Runs the manual's commands, and follows its links."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import docx
import pytest
from typer.testing import CliRunner

from moot.cli import app
from tests.casework.papers import COMPLAINT
from tests.server.conftest import processes  # noqa: F401
from tests.stories import CASE_FILES

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
NOT_RUN = ("scripts/", "docker ", "for name in", "llama-server ")
"""The scripts are what runs this test, and there is no container engine and no chat model."""
DOWNLOADS = ("moot law fetch", "moot models fetch speech")
VERDICTS = ("moot verify", "moot law", "moot tool")
"""With little law to hand, these may answer that they found nothing."""


def commands(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    lines = (line for block in blocks for line in re.split(r"\n(?=\S)", block.replace("\\\n", "")))
    return [line.strip() for line in lines if not line.startswith(NOT_RUN)]


@pytest.fixture
def moot(tmp_path, monkeypatch):
    """The command, in a folder with the files that the manual names."""
    monkeypatch.chdir(tmp_path)
    folders = {"MOOT_HOME": "home", "HOME": "user", "XDG_CONFIG_HOME": "user/config", "XDG_CACHE_HOME": "user/cache"}
    for name, folder in folders.items():
        monkeypatch.setenv(name, str(tmp_path / folder))
    shutil.copy(CASE_FILES / "ferry-office.yaml", "my-case.yaml")
    Path("pleadings").mkdir()
    Path("pleadings/complaint.txt").write_text(COMPLAINT, encoding="utf-8")
    (brief := docx.Document()).add_paragraph("See 17 U.S.C. § 107.")
    for name in ("brief.docx", "notes.docx", "代理词.docx"):
        brief.save(name)
    return lambda arguments, typed="": CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_the_commands_of_a_page_run(page, moot, processes, monkeypatch, tmp_path):  # noqa: F811
    if "BRANCH" in "".join(commands(page)):
        branch = re.search(r'"id": "(\w+)"', moot(["play", "ferry-office", "--auto", "--json"]).stdout)[1]
    for line in commands(page):
        words = [branch if word == "BRANCH" else word for word in shlex.split(line, comments=True)]
        if words[0] == "curl":
            asked = [
                word.replace("PORT", str(processes.server().ready().port)) if "PORT" in word else word for word in words
            ]
            assert '"result"' in subprocess.run([*asked, "--noproxy", "*"], capture_output=True, text=True).stdout
        elif words[-2:] == ["moot", "serve"]:
            # A model is only named here, and never called.
            named = {name[5:]: value for name, _, value in (word.partition("=") for word in words[:-2])}
            processes.server(**named).ready().kill()
        else:
            typed = (
                words[1]
                if words[0] == "echo"
                else "/quit\n"
                if "play" in words
                else "y\n"
                if "delete" in words
                else "a long password\n"
            )
            if "restore" in words:
                monkeypatch.setenv("MOOT_HOME", str(tmp_path / "empty"))
            result = moot(words[words.index("moot") + 1 :], typed)
            if "--rebuild" in words:
                assert "holds no PRC statutes" in result.output
            elif line.startswith(DOWNLOADS):
                assert "offline" in result.output.lower(), line
            else:
                allowed = (0, 1, 3) if any(each in line for each in VERDICTS) else (0,)
                assert result.exit_code in allowed, f"{line}\n{result.output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for target, heading in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        found = page.parent / target if target else page
        assert found.exists(), target
        titles = re.findall(r"^#+ (.*)", found.read_text(encoding="utf-8"), re.M) if heading else []
        assert not heading or heading in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in titles]


def test_the_state_machines_are_drawn_from_today_s_data():
    command, utf8 = [sys.executable, ROOT / "scripts/draw_procedures.py"], os.environ | {"PYTHONUTF8": "1"}
    drawn = subprocess.run(command, capture_output=True, check=True, env=utf8, encoding="utf-8").stdout
    assert drawn == (ROOT / "docs/procedures.md").read_text(encoding="utf-8")
