import json

import pytest
from typer.testing import CliRunner

from moot.case_library import CaseLibrary
from moot.casework.suggesting import DraftOrder
from moot.cli import app, drafting
from tests.casework.drafts import packet_of
from tests.casework.papers import ANSWER, COMPLAINT, SUIT
from tests.documents.files import pdf


def draft(*arguments):
    return CliRunner().invoke(app, ["cases", "draft", *map(str, arguments)])


def test_a_folder_becomes_a_case_in_which_only_what_was_filed_is_public(tmp_path):
    papers = {
        "complaint.txt": COMPLAINT,
        "old/answer.txt": ANSWER,
        "call.txt": "The client rang about it.",
        "scan.pdf": None,
    }
    (tmp_path / "papers/old").mkdir(parents=True)
    for name, text in papers.items():
        (tmp_path / "papers" / name).write_bytes(text.encode() if text else pdf(None))
    (tmp_path / "outside.txt").write_text("Not for this case.")
    (tmp_path / "papers/link.txt").symlink_to(tmp_path / "outside.txt")
    result = draft(tmp_path / "papers", "--side", "defendant", "-o", output := tmp_path / "我的 案子.yaml")
    assert result.exit_code == 0 and "OCR" in result.stderr and not result.stdout
    case = CaseLibrary(tmp_path).load(output).case
    assert case.id == "我的-案子" and "rang" not in case.party["defendant"].brief
    assert {each.name: len(each.seen_by) for each in case.documents} == {
        "call.txt": 1,
        "complaint.txt": 2,
        "old/answer.txt": 2,
    }
    played = CliRunner().invoke(
        app, ["play", str(output), "--auto", "--json"], env={"MOOT_HOME": str(tmp_path / "home")}
    )
    assert json.loads(played.stdout)["side"] == "defendant"


def test_a_competition_packet_is_made_public_in_one_step(tmp_path):
    (packet := tmp_path / "packet").mkdir()
    (packet / "problem.txt").write_text("Facts\nBolt sold Acme forty doors for $9,000. Acme has not paid.")
    (packet / "exhibits.txt").write_text("Exhibit 1: Invoice\nForty doors, $9,000, due on delivery.")
    refused = draft(packet, "-o", output := tmp_path / "case.yaml")
    assert (refused.exit_code, output.exists()) == (2, False) and "--public" in refused.stderr
    assert draft("--public", packet, "-o", output).exit_code == 0
    documents = CaseLibrary(tmp_path).load(output).case.documents
    assert [(len(each.seen_by), each.personal) for each in documents] == [(2, False)] * 2


@pytest.mark.parametrize(
    ("content", "more", "cause"),
    [
        (None, [], "cannot be read"),
        (b"", [], "no text"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), [], "save it as .docx"),
        (b"Privileged. We have no case.", [], "--public"),
        (b"Facts\nOur client shredded the second invoice.", [], "--public"),
        (SUIT.encode(), ["--template", "sale-of-good"], "sale-of-goods"),
        (SUIT.encode(), ["--side", "witness"], "no side"),
        (SUIT.encode(), ["-o", "paper"], "one of the papers"),
    ],
    ids=range(8),
)
def test_a_wrong_call_names_the_cause_and_writes_nothing(tmp_path, monkeypatch, content, more, cause):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        (tmp_path / "paper").write_bytes(content)
    result = draft("paper", "-o", "case.yaml", *more)
    assert result.exit_code == 2 and cause in result.stderr and not (tmp_path / "case.yaml").exists()


def test_in_a_terminal_the_user_confirms_each_guess_and_sees_what_a_private_paper_holds(monkeypatch, capsys):
    sketch = ("story.txt", "Ann Lee sues Bo Ray for negligence.", "public")
    memo = ("memo.txt", "Exhibit 1: Diary\nThe floor was dry.\n\nExhibit 2: Note\nWe are unsure.", "mine")
    answers = iter(["", "", "Anne Lee", "", "defendant", "y", ""])
    monkeypatch.setattr("builtins.input", lambda *_: next(answers))
    case = drafting.draft(packet_of(sketch, memo), "suit", DraftOrder(), form=True, ask=True)
    assert [each["name"] for each in case["parties"]] == ["Anne Lee", "Bo Ray"]
    assert [(each["title"], each["party"]) for each in case["exhibits"]] == [("Diary", "defendant")]
    assert "The floor was dry." in capsys.readouterr().err


def test_a_template_gives_the_first_claim_its_elements(tmp_path):
    (paper := tmp_path / "paper.txt").write_text(COMPLAINT)
    assert draft(paper, "--template", "negligence", "--form", "-o", output := tmp_path / "case.yaml").exit_code == 0
    assert "reasonable care" in CaseLibrary(tmp_path).load(output).case.elements[0].statement
