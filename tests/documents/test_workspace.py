import io
import json
import zipfile

import pytest

from moot.reading_apart import read_apart
from tests.documents.drawn import at, drawn
from tests.documents.files import pdf
from tools_gateway.documents import packets
from tools_gateway.documents.reading import read_document
from tools_gateway.documents.tools import TOOLS
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.papers import Papers
from tools_gateway.registry import Exposure, Registry, ToolError
from tools_gateway.workspace import NoSuchFileError, Workspace

ODD = ["../../x.txt", "/etc/passwd", "C:\\Users\\x.txt", "..", "", "con", "a\0b", "起诉状.txt", "x" * 999, "\udcff"]


@pytest.fixture
def folder(tmp_path):
    return Workspace(tmp_path / "home").folder("ann", "case", "one")


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members:
            archive.writestr(name, data)
    return buffer.getvalue()


@pytest.mark.parametrize("odd", ODD, ids=range(len(ODD)))
def test_no_name_or_id_leads_out_of_the_workspace(tmp_path, odd):
    folder = Workspace(tmp_path / "home").folder(odd, "consultation", odd)
    [file] = folder.upload(odd, b"Some words.").files
    folder.write_note(odd, "kept")
    folder.add_result(odd, b"made")
    assert folder.content(file.id) == b"Some words." and ".." not in file.name.split("/")
    assert all(path.is_relative_to(tmp_path / "home/workspace") for path in tmp_path.rglob("*") if path.is_file())
    with pytest.raises(NoSuchFileError):
        folder.content(odd)
    folder.erase()
    assert not any(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file())


def test_a_link_is_not_followed(tmp_path, folder):
    [file] = folder.upload("a.txt", b"Some words.").files
    (tmp_path / "outside").write_text("secret")
    [content] = tmp_path.rglob("content")
    content.unlink()
    content.symlink_to(tmp_path / "outside")
    with pytest.raises(NoSuchFileError):
        folder.content(file.id)
    folder.erase()
    assert (tmp_path / "outside").read_text() == "secret"


def test_owners_matters_and_results_are_kept_apart(tmp_path, folder):
    [file], result = folder.upload("a.txt", b"Some words.").files, folder.add_result("a.txt", b"Other words.")
    assert (folder.files(), folder.files("results")) == ([file], [result])
    for other in (("Ann", "case", "one"), ("ann", "hearing", "one"), ("ann", "case", "two")):
        with pytest.raises(NoSuchFileError):
            Workspace(tmp_path / "home").folder(*other).text(file.id)


def test_two_files_may_share_a_name_and_are_private_until_marked(folder):
    for data in (b"First.", b"Second.", b"First."):
        folder.upload("证据.txt", data)
    assert [(file.name, file.visibility) for file in folder.files()] == [("证据.txt", "mine")] * 2


def test_a_zip_gives_what_can_be_read_and_names_the_rest(folder):
    packet = zipped([("NAME.txt", "借条"), ("scan.pdf", pdf(None)), ("__MACOSX/._a", "x"), ("../up.md", "Up.")])
    added = folder.upload("papers.zip", packet.replace(b"NAME", "借条".encode("gbk")))
    assert [file.name for file in added.files] == ["up.md", "借条.txt"]
    assert [(each.name, "OCR" in each.reason) for each in added.refused] == [("scan.pdf", True)]


def test_a_zip_that_unpacks_too_large_is_refused_unread(folder, monkeypatch):
    monkeypatch.setattr(packets, "LARGEST_UNPACKED", 1 << 20)
    [refused] = folder.upload("big.zip", zipped([("a.txt", "a" * (2 << 20))])).refused
    assert "unpacks to more than" in refused.reason


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"证人": {"姓名": "王五"}, "原告": "张三"}),
        '```json\n// A note.\n{"原告": "张三",\r\n"证人": {"姓名": "王五",},}\n```',
    ],
    ids=["plain", "as kept by hand"],
)
def test_json_is_read_as_labelled_lines(folder, text):
    folder.upload("a.json", text.encode())
    assert folder.texts()[0].pages == (("原告: 张三", "# 证人", "姓名: 王五"),)


def test_json_that_is_cut_short_is_refused_with_its_line(folder):
    assert "line 2" in folder.upload("a.json", b'{"a": 1,\n"b": ').refused[0].reason


@pytest.mark.parametrize("exposure", [Exposure.COURT, Exposure.AGENT, Exposure.PLAN_AND_SOLVE])
async def test_tools_quote_by_page_and_line_and_reach_only_the_callers_documents(folder, exposure):
    folder.upload("lease.pdf", pdf("Title", "Rent is due monthly.\nThe deposit is $4,500."))
    folder.upload("memo.txt", b"The deposit was never paid.")
    seen, hidden = folder.texts()
    handle = Gateway(Registry(TOOLS), lambda _: None).bind(Caller(exposure, "test", Papers(documents=(seen,))))
    found = await handle.call("search_documents", {"query": "deposit 4500"})
    assert found.untrusted and [(each["name"], each["page"]) for each in found.json()["passages"]] == [("lease.pdf", 2)]
    read = await handle.call("read_document", {"document": seen.id, "page": 2, "line": 2})
    assert read.json()["lines"] == [{"page": 2, "line": 2, "text": "The deposit is $4,500."}]
    with pytest.raises(ToolError, match="no one document"):
        await handle.call("read_document", {"document": hidden.id})


async def test_a_very_long_line_is_read_to_its_end_in_pieces(folder):
    folder.upload("long.txt", (text := "word " * 3000 + "end").encode())
    handle = Gateway(Registry(TOOLS), lambda _: None).bind(Caller(Exposure.AGENT, "", Papers(documents=folder.texts())))
    read, at = "", {}
    while at is not None:
        extract = (await handle.call("read_document", {"document": "long.txt", **at})).json()
        read, at = read + extract["lines"][0]["text"], extract["next"]
    assert read == text


@pytest.mark.parametrize("read", [read_document, read_apart])
def test_an_upload_reports_the_page_that_it_has_reached(tmp_path, read):
    seen, pages = [], ([at(72, 200, f"The {word} page of the packet.")] for word in ("first", "second", "third"))
    folder = Workspace(tmp_path, read).folder("ann", "case", "one")
    assert folder.upload("packet.pdf", drawn(*pages), progress=lambda *figures: seen.append(figures)).files
    assert (seen[0], seen[-1]) == (("packet.pdf", 0, 3), ("packet.pdf", 2, 3))
